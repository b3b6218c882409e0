// The page's game: as the site last sent it or the phone began it, with whatever has changed since.

import { changed } from "../engine/changes.js";
import { sideName } from "../engine/words.js";
import { discard, outboxKey, send, unlessSlow, waitingFor } from "../outbox.js";
import { newUid } from "../shared/starting.js";
import { pageFor } from "../store/addresses.js";
import { playAgain, titleOf } from "../store/beginning.js";
import { addChange, asItStands, changesTo, keyOf } from "../store/changes.js";
import { copyAt, gameKey } from "../store/records.js";
import { isOutOfReach, refresh, state } from "./live.js";

/** @import { Declaration, GameRecord, SideRecord } from "../engine/record_types.d.ts" */
/** @import { Copy } from "../store/records.js" */

export const CHANGED_IN_ANOTHER_TAB =
  '<p class="notice error" role="alert"><b>Not saved yet.</b> This score was changed in another tab after you began. Save again to use this one.</p>';
// A hidden page is never painted, so its save is sent after this long.
const UNPAINTED = 200;
const page = /** @type {Record<string, string>} */ (document.getElementById("game")?.dataset);

/**
 * Resolves once the next screen is painted, so that a request and its reply don't hold that up.
 * @returns {Promise<void>}
 */
const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, UNPAINTED);
  });

/** Returns the game that the site last drew this page for. */
export function servedCopy() {
  const { game, version } = /** @type {any} */ (state);
  return /** @type {Omit<Copy, "at">} */ ({ game, version, url: page.url });
}

/** @param {string} [uid] Left out for the game that the site drew this page for. */
export function gameSource(uid) {
  const { family = "" } = page;
  const key = uid ? keyOf(family, uid) : gameKey(family, page.uid);

  // A page that the service worker kept is older than the phone's copy.
  function base() {
    const [kept, served] = [copyAt(key), uid || !family ? null : servedCopy()];
    return served?.game && served.version >= (kept?.version ?? 0) ? served : kept;
  }
  /** Returns the game as it stands, or null if this phone hasn't got it. */
  function game() {
    const copy = base();
    return copy && asItStands(key, copy);
  }
  const current = () => /** @type {GameRecord} */ (game());
  const isCutOff = () => isOutOfReach() || waitingFor(key).some(({ trouble }) => trouble === "unreachable");

  /**
   * Keeps a change, for an address under the game's. Returns the answer, unless the site is out of reach.
   * @type {(name: string, path: string, item: Record<string, any>) => Promise<any> | null}
   */
  function queue(name, path, item) {
    const [copy, waits] = [/** @type {Copy} */ (base()), isCutOff()];
    addChange(family, key, {
      ...item,
      key: outboxKey(key, name),
      url: family && (copy.url ?? pageFor(family, copy.game)) + path,
      values: { ...item.values, game_uid: copy.game.uid },
      trouble: waits ? "unreachable" : undefined,
    });
    if (!family) return Promise.resolve({ saved: true });
    return waits ? null : afterPaint().then(() => send(outboxKey(key, name)));
  }

  return {
    key,
    url: uid ? `#${uid}/` : (page.url ?? "#"),
    game,
    isCutOff,
    isAhead() {
      const copy = base();
      return Boolean(uid) || !copy || copy.version > servedCopy().version || changesTo(key, copy).length > 0;
    },
    /**
     * Keeps the form's values at once. Resolves to the answer of rounds/views/entering.py, or null if none came soon.
     * @type {(round: number, side: SideRecord, values: Record<string, string | undefined>, summary: string) => Promise<any>}
     */
    async save(round, side, values, summary) {
      const slot = `${round}/${side.id}`;
      const { seats, entries } = current();
      const version = entries[slot]?.version ?? 0;
      // A site would ask which is right.
      if (!family && version !== Number(values.version))
        return { saved: false, version, html: CHANGED_IN_ANOTHER_TAB, invalid: [] };
      const players = seats.filter((seat) => seat.side === side.id).map(({ name }) => name);
      // A score that is only for the log is not the side's score, and no later one replaces it.
      const name = values.set_aside ? `${slot}/aside-${Date.now()}` : slot;
      const sent = queue(name, `rounds/${slot}/`, {
        slot,
        round,
        values: { ...values, side_uid: side.uid },
        before: entries[slot]?.tally ?? null,
        summary,
        title: `${sideName(players)}, round ${round}`,
        // A declaration that is waiting took the earlier score out, and must not do the same to this one.
        isLate: Boolean(entries[slot]?.left_out ?? entries[slot]?.rewritten),
      });
      if (values.set_aside) discard(outboxKey(key, slot));
      const reply = sent && (await unlessSlow(outboxKey(key, name), sent));
      // Only the site knows what two scores come to together.
      if (reply?.saved && values.add_to) await refresh();
      return reply;
    },
    /** @param {Declaration} declaration Throws Refused. */
    declare(declaration) {
      const before = current();
      if (changed(before, declaration) === before) return;
      const rounds = Object.entries(before.entries).map(([slot, { tally }]) => (tally ? parseInt(slot) : 0));
      const step = { ...declaration, uid: newUid(), scored: Math.max(0, ...rounds) };
      queue(step.uid, "declare/", { round: 0, step, title: titleOf(before), summary: DECLARATIONS[step.type] });
    },
    playAgain: copyAt(key)?.no_rematch ? undefined : () => `#${playAgain(family, key, current()).uid}/`,
  };
}

export const DECLARATIONS = {
  end: "Ended early",
  another_round: "One more round",
  abandon: "Abandoned",
  resume: "Taken up again",
};
