// What every page has.

import "./shared/copy_buttons.js";
import { logDiscarded } from "./outbox/discarded.js";
import { isInstalled } from "./shared/installed.js";
import { startSending } from "./outbox.js";
import "./outbox_banner.js";
import "./shared/sent_drafts.js";
import "./outbox/storage_trouble.js";
import "./shared/text_size.js";
import "./viewport.js";

startSending();
logDiscarded();
if (isInstalled()) import("./shared/pdf_viewer.js");
if (document.referrer.includes("/scorer/games/"))
  import("./no_family/way_back.js").then(({ leadBackToGame }) => leadBackToGame());

for (const field of document.querySelectorAll("[data-time-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

// A second tap would abandon the first one's reply. Downloads leave the page up, so it wears off.
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (event.timeStamp - sentAt.get(event.target) < 1000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});

// Back may bring a page out of memory, with buttons for a score that has since changed.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("[data-reload-on-back]")) location.reload();
});

// Only a secure context has these. They wait, so as not to compete with the page's own files.
addEventListener("load", () => {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  // Home is where a member's phone gets ready to be out of reach, if it hasn't a game open.
  const homeOf = location.pathname.match(/^\/families\/(\d+)\/$/)?.[1];
  if (homeOf && window.caches)
    import("./out_of_reach/keep.js").then(({ keepFamily }) => keepFamily(homeOf)).catch(() => {});
});
