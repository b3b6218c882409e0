// Saves a family's unsent scores as a file, described in docs/formats.md.

import { download, jsonFile } from "../shared/download.js";
import { FORMAT, onPhone } from "../storage.js";

export const UNSENT_KIND = "handfoot unsent";
// What waits, and all that the phone knows of a game that it began.
export const UNSENT_KEY =
  /^family-\d+\/((game|begun)-[\w-]+\/outbox\/[\w/-]+|begun-[\w-]+\/(record|on-site|sent\/\w+))$/;

export function saveUnsent() {
  const keys = onPhone.keys().filter((key) => UNSENT_KEY.test(key));
  const kept = Object.fromEntries(keys.map((key) => [key, onPhone.read(key)]));
  download(jsonFile("unsent", JSON.stringify({ kind: UNSENT_KIND, format: FORMAT, kept })));
}
