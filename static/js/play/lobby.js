// An online table's pages, apart from its cards.

import { followChanges, replaceParts } from "../shared/changes.js";
import { say } from "../shared/connection.js";

// Where a phone has a share sheet, the invitation goes straight to it.
document.addEventListener("click", (event) => {
  const url = /** @type {Element} */ (event.target).closest("[data-share]")?.getAttribute("data-share");
  if (!url || !navigator.share) return;
  event.preventDefault();
  navigator.share({ text: "Come and play Hand & Foot.", url }).catch(() => {});
});

// A redraw would take a button from under a finger, and the tap would be lost.
let isPressed = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (isPressed = type === "pointerdown"));

const seats = () => document.getElementById("seats")?.dataset ?? {};
if (seats().poll)
  followChanges({
    url: () => seats().poll ?? "",
    evenHidden: true,
    fail: (failures) => failures > 1 && say("No connection, so these seats may be behind."),
    take({ status }, html) {
      say("");
      // A phone that has been signed out is told so by the page itself.
      if (status === 404) location.reload();
      // This phone has gained or lost a seat or hosting, or the cards were dealt.
      if (status === 205) location.assign(seats().table ?? "");
      if (status === 200 && !isPressed) replaceParts(html);
      return status !== 200 || !isPressed;
    },
  });
