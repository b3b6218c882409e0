// A draft outlives Save until the server has answered it, which web/answered_forms.py says in a cookie.

import { element } from "../dom.js";
import { inTab } from "../storage.js";

/** @param {string} key */
const answeredKey = (key) => `answered ${key}`;

/**
 * Keeps a form's draft when it is sent, until a later page sees the answer.
 * @param {HTMLFormElement} form
 * @param {string} key Where the draft is kept.
 * @param {() => void} keepDraft Writes the draft afresh.
 */
export function keepUntilAnswered(form, key, keepDraft) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("x");
  const field = element("input", { type: "hidden", name: "sending_id", value: id });
  form.addEventListener("submit", () => {
    keepDraft();
    form.append(field);
    inTab.write(key, { ...inTab.read(key), sendingId: id });
  });
}

/**
 * Says whether the form with this draft key has ever been answered in this tab.
 * @param {string} key
 */
export const wasAnswered = (key) => Boolean(inTab.read(answeredKey(key)));

function dropAnsweredDraft() {
  const id = document.cookie.match(/(?:^|; )answered=(\w+)/)?.[1];
  if (!id) return;
  for (const key of inTab.keys()) {
    if (inTab.read(key)?.sendingId !== id) continue;
    inTab.remove(key);
    inTab.write(answeredKey(key), true);
    document.cookie = "answered=; max-age=0; path=/";
  }
}

dropAnsweredDraft();
addEventListener("pageshow", dropAnsweredDraft);
