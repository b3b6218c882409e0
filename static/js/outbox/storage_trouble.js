// Says so when the browser won't store a score, and goes on trying.

import { element } from "../dom.js";
import { onPhone } from "../storage.js";

const RETRY_EVERY = 3000;
// Losing one of these loses no score: a preference, or a copy of what the site has.
const SPARE = /\/(kind|own-side|text-size|told|kept|rematch|move|sent\/\w+)$|^family-\d+\/game-[^/]+\/record$/;

const atRisk = () => onPhone.unstoredKeys().filter((key) => !SPARE.test(key));
const notice = element(
  "p",
  { id: "storage-trouble", className: "notice error", role: "alert" },
  element("b", {}, "Keep this page open. "),
  "This browser's storage is full or turned off, so closing it would lose scores.",
);

document.addEventListener("unstored", () => {
  if (!atRisk().length) notice.remove();
  else if (!notice.isConnected) document.body.prepend(notice);
});
addEventListener("beforeunload", (event) => atRisk().length && event.preventDefault());
setInterval(() => atRisk().forEach((key) => onPhone.write(key, onPhone.read(key))), RETRY_EVERY);
