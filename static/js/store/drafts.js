// Lets a game's unsaved forms follow it to the site's page for it.

import { onSite } from "../outbox/moved.js";
import { onPhone } from "../storage.js";
import { anyCopyAt } from "./records.js";

/**
 * Takes over the drafts from when the phone had only begun this game, or kept it with no family.
 * @type {(key: string, copy: Pick<import("./records.js").Copy, "game" | "url">) => void}
 */
export function gatherDrafts(key, { game, url }) {
  for (const draft of onPhone.keys()) {
    const [, from, round, place] = draft.match(/^(.*)\/draft\/(\d+)\/(\d+)$/) ?? [];
    if (!from) continue;
    const [copy, begun] = [anyCopyAt(from), onSite(from)];
    if ((begun ?? copy?.moved)?.url !== url) continue;
    const index = Number(place) - 1;
    const side = game.sides.find(({ uid }) => uid === (begun ?? copy?.game)?.sides[index]?.uid) ?? game.sides[index];
    const to = `${key}/draft/${round}/${side?.id}`;
    // One that was typed here since is the later.
    if (onPhone.read(to) || onPhone.write(to, onPhone.read(draft))) onPhone.remove(draft);
  }
}
