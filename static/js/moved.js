// A waiting score whose game the site has found at another address.

import { familyKey } from "./storage.js";

/** @typedef {{key: string, url: string, slot: string}} Addressed */

/**
 * Returns a waiting score as the game's page at the new address would have kept it, so that a
 * question about it can be answered there. If the game has not moved, returns it as it is.
 * @template {Addressed} Item
 * @param {Item} item
 * @param {Headers} headers those of the site's reply
 * @returns {Item}
 */
export function atNewAddress(item, headers) {
  const url = headers.get("Content-Location");
  const slot = url?.match(/\/rounds\/(\d+\/\d+)\/$/)?.[1];
  if (!url || !slot) return item;
  const key = item.key
    .replace(/^[^/]*\//, familyKey(headers.get("Handfoot-Family")))
    .replace(`/outbox/${item.slot}`, `/outbox/${slot}`);
  return { ...item, key, url, slot };
}
