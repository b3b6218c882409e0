// Asks the browser to keep what is stored. Where it may erase it all the same, says so once.

import { element } from "../dom.js";
import { isInstalled } from "../shared/installed.js";
import { saveUnsent } from "./save_unsent.js";
import { onPhone } from "../storage.js";

const TOLD = "safekeeping/told";

// Only on an iPhone or an iPad does the home screen's app have storage of its own.
const isIos = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

/**
 * Asks for persistent storage. If that is refused, adds a notice, until it has been put away once.
 * @param {Element} place
 * @param {{saveFile?: () => unknown}} [offers] Without it, the scores are a family's, and wait to be sent.
 */
export async function keepSafe(place, { saveFile } = {}) {
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  if (isPersistent || isInstalled() || onPhone.read(TOLD)) return;
  if (document.getElementById("safekeeping")) return;

  const risk = isIos()
    ? "This browser erases them after a week without a visit."
    : "This browser may erase them, as when the phone runs short of space.";
  const buttons = element("div", { className: "buttons-row" });
  const notice = element(
    "div",
    { id: "safekeeping", className: "notice stack tight" },
    element("p", {}, element("b", {}, "These scores are only on this phone. "), risk),
    element("p", {}, advice(!saveFile)),
    buttons,
  );
  const putAway = () => {
    onPhone.write(TOLD, true);
    notice.remove();
  };
  const save = () => (putAway(), (saveFile ?? saveUnsent)());
  buttons.append(button("Save a file", save), button("Got it", putAway));
  place.append(notice);
}

/** @param {boolean} areWaiting True if they wait for the site. */
function advice(areWaiting) {
  if (areWaiting) return "Open this site soon after you are back in reach, or save a file to be safe.";
  const first = "Save a file to be safe.";
  // With no service worker, an icon on the home screen would open only while in reach.
  if (!isSecureContext) return first;
  return isIos()
    ? `${first} Or tap Share, then Add to Home Screen. That app keeps its own games, so open the file there.`
    : `${first} Or choose Add to Home screen, in the browser's menu.`;
}

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const button = (label, onclick) => element("button", { type: "button", onclick }, label);
