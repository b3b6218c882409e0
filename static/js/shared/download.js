// Hands a file to the browser, to keep.

import { element } from "../dom.js";
import { today } from "./starting.js";

/** @type {(name: string, text: string) => File} */
export const jsonFile = (name, text) =>
  new File([text], `hand-and-foot-${name}-${today()}.json`, { type: "application/json" });

/** @param {File} file */
export const download = (file) =>
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
