// The installed app has no Back button, and a file would take its whole screen for good. So there
// a file is handed to the phone's share sheet, while the page stays where it is.

import { element } from "../dom.js";

/** Opens a dialog that says `words` until it is given a file to offer. @param {string} words */
export function fileDialog(words) {
  const status = element("p", { role: "status" }, words);
  const back = element("button", { type: "button", onclick: () => dialog.close() }, "Back");
  const dialog = element("dialog", { className: "card", ariaLabel: "File" }, element("div", { className: "stack" }, status, back));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  /** @param {File} file */
  function offer(file) {
    status.textContent = `${file.name} is ready.`;
    back.before(buttonFor(file));
  }
  return { dialog, status, offer };
}

/**
 * Returns a button for the share sheet, which Safari opens only straight from a tap.
 * @param {File} file
 */
function buttonFor(file) {
  const className = "button primary";
  if (!navigator.canShare?.({ files: [file] })) {
    const href = URL.createObjectURL(file);
    return element("a", { className, href, download: file.name }, "Open or save it");
  }
  const onclick = () => navigator.share({ files: [file] }).catch(() => {});
  const words = file.type === "application/pdf" ? "Print, save or send it" : "Save or send it";
  return element("button", { className, type: "button", onclick }, words);
}
