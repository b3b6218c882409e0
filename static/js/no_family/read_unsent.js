// Reads a file of a family's unsent scores, described in docs/formats.md.

import { counted } from "../engine/words.js";
import { UNSENT_KEY } from "../outbox/save_unsent.js";
import { FORMAT, onPhone } from "../storage.js";
import { allOrNone } from "../store/all_or_none.js";
import { FROM_LATER_VERSION, WrongFile, canBeScored, damaged } from "./read_file.js";

// The outbox posts as this phone, so a file may name no address but these.
const GAME = /^\/games\/\d+\/$/;
const START = /^\/families\/\d+\/offline\/start\/$/;
const IN_A_GAME =
  /^\/(games\/\d+|families\/\d+\/offline\/games\/\w+\/#[\w-]+)\/(declare|rounds\/\d+\/\d+)\/$/;

/** @type {(item: any) => boolean} */
function isItem({ url, values, step, slot, title, summary }) {
  const hasWords = typeof title === "string" && typeof summary === "string";
  if (!hasWords || typeof values?.save_id !== "string") return false;
  if (step?.type === "start") return START.test(url);
  return IN_A_GAME.test(url) && Boolean(values.game_uid && (step || /^\d+\/\d+$/.test(slot)));
}

/** @type {(key: string, record: any) => boolean} */
function isSound(key, record) {
  if (!UNSENT_KEY.test(key) || record?.constructor !== Object) return false;
  if (key.includes("/outbox/")) return record.key === key && isItem(record);
  if (key.endsWith("/record")) return !record.url && canBeScored(record.game);
  if (!key.endsWith("/on-site")) return isItem(record);
  const hasId = (/** @type {any} */ side) => side === null || Number.isInteger(side?.id);
  return GAME.test(record.url) && Array.isArray(record.sides) && record.sides.every(hasId);
}

/**
 * Puts what this phone lacks in its outbox, and says so in words. Throws WrongFile.
 * @type {(file: any) => string}
 */
export function addUnsent(file) {
  const records = recordsIn(file);
  const lacking = records.filter(([key]) => !onPhone.read(key));
  if (!allOrNone(() => lacking.forEach(([key, record]) => onPhone.write(key, record))))
    throw new WrongFile("There was no room: this browser's storage is full or turned off.");
  const scores = records.filter(([key, { step }]) => key.includes("/outbox/") && !step);
  return `${counted(scores.length, "score")} will be sent to the family, and none twice.`;
}

/** @type {(file: any) => [string, any][]} */
function recordsIn({ format, kept }) {
  if (format > FORMAT) throw new WrongFile(FROM_LATER_VERSION);
  if (kept?.constructor !== Object) throw damaged("Its “kept” can't be read.");
  const records = Object.entries(kept);
  const wrong = records.findIndex(([key, record]) => !isSound(key, record));
  if (wrong >= 0) throw damaged(`Record ${wrong + 1} can't be read.`);
  return records;
}
