// Sends a move into a family. A game leaves the phone's lists only once the site has all of it.

import { currentGames, removeGame } from "../no_family/games.js";
import { fileOf } from "../no_family/write_file.js";
import { discard } from "../outbox.js";
import { copyAt } from "../store/records.js";

/** @typedef {{family: string, games: string[]}} Move `games` are their keys. */
/** @typedef {Record<string, { family: string, url: string, whole: boolean }>} Places By uid. */

const PATIENCE = 60_000;

/** @param {Move} move */
export const gamesToMove = ({ games }) => currentGames().filter(({ key }) => games.includes(key));

/**
 * Posts the games as they are by now, with any answers. Rejects if the move has to wait.
 * @param {{key: string, step: Move, values: Record<string, string>}} item
 * @param {(url: string, body: FormData, patience: number) => Promise<Response>} post
 */
export async function postMove({ key, step, values }, post) {
  const copies = gamesToMove(step);
  if (!copies.length) discard(key);
  const isScoring = () => document.getElementById("entry")?.hidden === false;
  if (!copies.length || isScoring()) throw new Error("Not now.");

  const body = new FormData();
  for (const [name, value] of Object.entries({ ...values, file: fileOf(copies) })) body.append(name, value);
  const response = await post(`/families/${step.family}/move-in/`, body, PATIENCE);
  /** @type {Places | undefined} */
  const places = response.ok ? (await response.clone().json()).games : undefined;
  if (!places) return response;
  if (isScoring() || copies.some(({ key, at }) => copyAt(key)?.at !== at)) throw new Error("Scored meanwhile.");
  for (const { key, game } of copies) {
    const { whole, ...moved } = places[game.uid];
    if (whole) removeGame(key, moved);
  }
  return response;
}
