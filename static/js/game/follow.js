// Takes a board that nobody is holding on to the next game, when the table plays again.

import { fetchInTime } from "../outbox.js";

const RETRY_AFTER = 2000;

const followForm = () => document.querySelector("form#follow");

async function follow() {
  const form = followForm();
  if (!(form instanceof HTMLFormElement)) return;
  const sent = { method: "POST", body: new FormData(form) };
  const reply = await fetchInTime(form.action, sent).catch(() => null);
  if (!reply || reply.status >= 500) setTimeout(follow, RETRY_AFTER);
  // Replaced, or Back would lead to a page that comes straight here again.
  else if (reply.ok) location.replace(reply.url);
}

// A watcher who opens an earlier game means to read it, and has the button.
let wasOffered = Boolean(followForm());
if (followForm()?.hasAttribute("data-at-once")) follow();
document.addEventListener("drawn", () => {
  // A score that is being typed comes first.
  if (document.getElementById("board-view")?.hidden) return;
  if (!wasOffered) follow();
  wasOffered = Boolean(followForm());
});
