// Hands a file to the browser, to keep.

import { element } from "../dom.js";
import { fileDialog } from "./hand_over.js";
import { isInstalledOnIphone } from "./installed.js";
import { today } from "./starting.js";

/** @type {(name: string, text: string) => File} */
export const jsonFile = (name, text) =>
  new File([text], `hand-and-foot-${name}-${today()}.json`, { type: "application/json" });

/** @param {File} file */
export function download(file) {
  if (isInstalledOnIphone()) fileDialog("").offer(file);
  else element("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
