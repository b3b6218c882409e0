// In the installed app, a link to a PDF or an export is fetched, and the file is handed over.

import { fileDialog } from "./hand_over.js";
import { isInstalled, isInstalledOnIphone } from "./installed.js";

const DOWNLOAD = /\.(json|csv|xlsx|toml|sqlite3)$|\/export\.html$/;

/** @param {URL} url */
const isFile = ({ origin, pathname }) =>
  origin === location.origin && (pathname.endsWith(".pdf") || (isInstalledOnIphone() && DOWNLOAD.test(pathname)));

/** @param {URL} url */
async function open(url) {
  const { dialog, status, offer } = fileDialog("Getting the file…");
  try {
    const reply = await fetch(url);
    const type = reply.headers.get("Content-Type")?.split(";")[0];
    const disposition = reply.headers.get("Content-Disposition") ?? "";
    if (reply.ok && (type === "application/pdf" || disposition.startsWith("attachment"))) {
      offer(new File([await reply.blob()], nameOf(disposition, url), { type }));
    } else if (dialog.open) {
      // A page that says why there is no file, and has its own way back.
      dialog.close();
      location.assign(url);
    }
  } catch {
    status.textContent = "That file needs a connection.";
  }
}

/** @type {(disposition: string, url: URL) => string} */
const nameOf = (disposition, url) =>
  disposition.match(/filename="(.+?)"/)?.[1] ??
  decodeURIComponent(disposition.match(/filename\*=utf-8''(.+)/)?.[1] ?? url.pathname.replace(/.*\//, ""));

/** @type {(event: Event, url: URL) => void} */
function divert(event, url) {
  if (event.defaultPrevented || !isInstalled() || !isFile(url)) return;
  event.preventDefault();
  open(url);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (link instanceof HTMLAnchorElement) divert(event, new URL(link.href));
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") === "post") return;
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const url = new URL(action, location.href);
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  if (submitter instanceof HTMLButtonElement && submitter.name) query.append(submitter.name, submitter.value);
  url.search = String(query);
  divert(event, url);
});
