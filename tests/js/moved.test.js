import assert from "node:assert/strict";
import { test } from "node:test";

import { atNewAddress } from "../../static/js/outbox/moved.js";

const item = { key: "family-1/game-abc/outbox/2/7", url: "/games/3/rounds/2/7/", slot: "2/7" };

test("a score whose game has moved is kept where that game's page looks", () => {
  const headers = new Headers({
    "Content-Location": "/games/40/rounds/2/81/",
    "Handfoot-Family": "5",
  });
  assert.deepEqual(atNewAddress(item, headers), {
    key: "family-5/game-abc/outbox/2/81",
    url: "/games/40/rounds/2/81/",
    slot: "2/81",
  });
});

test("any other score stays where it is", () => {
  assert.equal(atNewAddress(item, new Headers()), item);
});
