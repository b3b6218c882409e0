// Sets the text size that was chosen on this phone, which a kept or static page can't have been drawn with.

import { onPhone } from "../storage.js";

export const TEXT_SIZE = "scorer/text-size";

export function applyTextSize() {
  const size = onPhone.read(TEXT_SIZE);
  if (size) document.documentElement.className = `text-${size}`;
}

addEventListener("pageshow", applyTextSize);
applyTextSize();
