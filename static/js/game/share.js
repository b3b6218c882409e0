// Send to the family: by the phone's share sheet, or else as a picture to save and a text to copy.

import { part } from "../shared/page_parts.js";

const FILE_NAME = "hand-and-foot.png";
let pictureUrl = "";

/** A new game has no need of this yet, so it is no part of the page's first load. */
export const loadPainter = () => import("./result_picture.js").catch(() => null);

/**
 * Makes the sheet of board_view.js send this result.
 * @param {HTMLDetailsElement} sheet
 * @param {import("./result_picture.js").Result} result
 */
export async function offerResult(sheet, result) {
  const canvas = (await loadPainter())?.drawResult(result, sideColour);
  if (!canvas) return;
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture || !sheet.isConnected) return;
  showPicture(sheet, picture);

  const files = [new File([picture], FILE_NAME, { type: picture.type })];
  const shared = { files, text: result.text };
  // Only a secure context has a share sheet, and not every one takes pictures.
  if (!navigator.canShare?.(shared)) return;
  // The sheet may outlast a result, so this takes the place of the last one's handler.
  part("summary", sheet).onclick = (event) => {
    if (sheet.open) return;
    event.preventDefault();
    navigator.share(shared).catch(({ name }) => {
      // These two are a change of mind, and a second tap while the share sheet opens.
      sheet.open = !["AbortError", "InvalidStateError"].includes(name);
    });
  };
}

/**
 * @param {HTMLElement} sheet
 * @param {Blob} picture
 */
function showPicture(sheet, picture) {
  URL.revokeObjectURL(pictureUrl);
  pictureUrl = URL.createObjectURL(picture);
  const frame = part(".picture", sheet);
  // An image, unlike a canvas, can be pressed and held to save it to the phone's photos.
  frame.replaceChildren(Object.assign(new Image(), { src: pictureUrl, alt: "The result" }));
  frame.hidden = false;
  Object.assign(part("#save-picture", sheet), { href: pictureUrl, download: FILE_NAME, hidden: false });
}

/** @param {number} position */
function sideColour(position) {
  const sample = document.body.appendChild(document.createElement("span"));
  sample.className = `colour-${position}`;
  const colour = getComputedStyle(sample).getPropertyValue("--side").trim();
  sample.remove();
  return colour;
}
