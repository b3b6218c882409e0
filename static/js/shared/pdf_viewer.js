// The installed app has no Back button, and a PDF would take its whole screen for good. So there
// a PDF is fetched, and handed to the phone to show or print, while the page stays where it is.

import { element } from "../dom.js";
import { isInstalled } from "./installed.js";

/** @param {URL} url */
const isPdf = (url) => url.origin === location.origin && url.pathname.endsWith(".pdf");

/** @param {URL} url */
async function open(url) {
  const status = element("p", {}, "Getting the PDF…");
  status.setAttribute("role", "status");
  const back = element("button", { type: "button", onclick: () => dialog.close() }, "Back");
  const dialog = element("dialog", { className: "card" }, element("div", { className: "stack" }, status, back));
  dialog.setAttribute("aria-label", "PDF");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  try {
    const reply = await fetch(url);
    if (reply.ok && reply.headers.get("Content-Type")?.startsWith("application/pdf")) {
      const file = new File([await reply.blob()], nameOf(reply), { type: "application/pdf" });
      status.textContent = `${file.name} is ready.`;
      back.before(handOver(file));
    } else if (dialog.open) {
      // A page that says why there is no PDF, and has its own way back.
      dialog.close();
      location.assign(url);
    }
  } catch {
    status.textContent = "That PDF needs a connection.";
  }
}

/** @param {Response} reply */
const nameOf = (reply) =>
  reply.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1] ??
  reply.url.replace(/\?.*/, "").replace(/.*\//, "");

/**
 * Returns a button for the share sheet, which Safari opens only straight from a tap.
 * @param {File} file
 */
function handOver(file) {
  const className = "button primary";
  if (!navigator.canShare?.({ files: [file] })) {
    const href = URL.createObjectURL(file);
    return element("a", { className, href, download: file.name }, "Open or save it");
  }
  const onclick = () => navigator.share({ files: [file] }).catch(() => {});
  return element("button", { className, type: "button", onclick }, "Print, save or send it");
}

/** @type {(event: Event, url: URL) => void} */
function divert(event, url) {
  if (event.defaultPrevented || !isInstalled() || !isPdf(url)) return;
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
