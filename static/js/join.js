// Moves an invitation from the address into the form. Left there, it would follow the redirect.

import "./out_of_reach/put_out.js";
import { fetchFromSite } from "./shared/site_replies.js";

const form = document.getElementById("join");
const box = form.elements.invitation;
const invited = document.getElementById("invited");

function askForOne(asking) {
  for (const part of document.querySelectorAll("#paste-box, #no-invitation")) part.hidden = !asking;
}

function takeInvitation() {
  const invitation = location.hash.slice(1) || history.state?.invitation;
  if (!invitation || (!location.hash && box.value)) return;
  history.replaceState({ invitation }, "", location.pathname + location.search);
  // Words sent after a link may have been taken for part of it.
  box.value = invitation.replaceAll("%20", " ");
  askForOne(false);
  invited.hidden = false;
  sayWhatItOpens().catch(() => {});
}

// Join doesn't wait for this.
async function sayWhatItOpens() {
  const asked = box.value;
  const reply = await fetchFromSite(form.dataset.preview, { method: "POST", body: new FormData(form) });
  const html = await reply.text();
  if (box.value !== asked || !(reply.ok || reply.status === 429)) return;
  invited.innerHTML = html;
  if (!invited.querySelector("[data-refused]")) return;
  history.replaceState(null, "");
  box.value = "";
  askForOne(true);
}

takeInvitation();
addEventListener("hashchange", takeInvitation);
