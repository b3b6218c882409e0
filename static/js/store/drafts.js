// Lets a game's unsaved forms follow it to another key.

import { onSite } from "../outbox/moved.js";
import { onPhone } from "../storage.js";
import { anyCopyAt } from "./records.js";

/** @type {(from: string, to: string, idThere: (sideId: number) => number | undefined) => void} */
export function moveDrafts(from, to, idThere) {
  for (const draft of onPhone.keysUnder(`${from}/draft/`)) {
    const [round, id] = draft.split("/").slice(-2).map(Number);
    const there = `${to}/draft/${round}/${idThere(id)}`;
    // One that was typed there since is the later.
    if (onPhone.read(there) || onPhone.write(there, onPhone.read(draft))) onPhone.remove(draft);
  }
}

/**
 * Takes over the drafts from when the phone had only begun one of the site's games, or kept it with no family.
 * @type {(key: string, copy: Pick<import("./records.js").Copy, "game" | "url">) => void}
 */
export function gatherDrafts(key, { game, url }) {
  for (const from of onPhone.keys().flatMap((each) => each.match(/^(.*)\/draft\//)?.[1] ?? [])) {
    const [copy, begun] = [anyCopyAt(from), onSite(from)];
    if ((begun ?? copy?.moved)?.url !== url) continue;
    const sides = (begun ?? copy?.game)?.sides;
    moveDrafts(from, key, (id) => (game.sides.find(({ uid }) => uid === sides?.[id - 1]?.uid) ?? game.sides[id - 1])?.id);
  }
}
