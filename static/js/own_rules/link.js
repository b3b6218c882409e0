// Rules in a link, as rules/link/ writes them. A link comes from anybody, so nothing in it is trusted.

import { Inflate, deflate } from "pako";

import { areSound } from "./checks.js";

/** @import { LinkFormat, Rules } from "./types.d.ts" */

const VERSION = 1;
// The wordiest rules that the site allows come to less than either.
const MAX_CODE_LENGTH = 200_000;
const MAX_UNPACKED_BYTES = 400_000;
const DAMAGED = "That link is damaged, or was cut short. Ask for it again, or scan its code once more.";
const TOO_BIG = "That link is far too big to be a set of rules.";
const NEWER = "Those rules are from a newer version of the scorer, which this one can't read. Open them where they were made.";
const NOT_RULES = "That link holds rules that can't be used here. They may be from a newer version of the scorer.";

export class BadLink extends Error {}

/**
 * Leaves out a preset's credit, advice and notes on sources.
 * @type {(profile: Rules) => Rules}
 */
export const asOurOwn = (profile) => ({ ...profile, credit: "", table: { ...profile.table, advice: "" }, assumed: {} });

/**
 * Packs rules, but for their own page. Without `words`, written rules and notes stay behind.
 * @type {(format: LinkFormat, profile: Rules, words?: boolean) => string}
 */
export function pack(format, profile, words = true) {
  const data = structuredClone({ ...asOurOwn(profile), own_page: undefined });
  if (!words) {
    data.written = [];
    for (const kind of [...data.books, ...data.bonuses]) kind.note = "";
  }
  const packed = deflate(JSON.stringify(data), { level: 9, dictionary: new TextEncoder().encode(format.dictionary) });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Reads the rules in a code, or throws BadLink.
 * @type {(format: LinkFormat, code: string) => Rules}
 */
export function unpack(format, code) {
  if (code.length > MAX_CODE_LENGTH) throw new BadLink(TOO_BIG);
  // A message may end the link with a full stop or a bracket.
  const [, version, packed] = code.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) throw new BadLink(NEWER);
  if (Number(version) !== VERSION) throw new BadLink(DAMAGED);
  let data;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    data = JSON.parse(inflated(bytes, format.dictionary));
  } catch (error) {
    throw error instanceof BadLink ? error : new BadLink(DAMAGED);
  }
  if (!areSound(format.schema, data)) throw new BadLink(NOT_RULES);
  return data;
}

/** @type {(bytes: Uint8Array, dictionary: string) => string} */
function inflated(bytes, dictionary) {
  const stream = new Inflate({ windowBits: 15, dictionary: new TextEncoder().encode(dictionary) });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  stream.onData = (chunk) => {
    size += chunk.length;
    if (size > MAX_UNPACKED_BYTES) throw new BadLink(TOO_BIG);
    text += decoder.decode(chunk, { stream: true });
  };
  stream.push(bytes, true);
  // Only a stream that has ended has had its checksum compared.
  if (stream.err || !stream.ended) throw new BadLink(DAMAGED);
  return text;
}
