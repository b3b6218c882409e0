// Keeps a night's page up to date by polling.

const PAUSE = 2000;
const PATIENCE = 8000;
const line = /** @type {HTMLElement} */ (document.getElementById("connection"));
let failures = 0;
let timer = 0;

async function refresh() {
  clearTimeout(timer);
  const url = document.getElementById("room")?.dataset.poll ?? "";
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE);
  try {
    const reply = await fetch(url, { cache: "no-store", signal: controller.signal });
    if (reply.status === 200) show(await reply.text());
    else if (![204, 404].includes(reply.status)) throw new Error(reply.statusText);
    failures = 0;
    say(reply.status === 404 ? "This phone can no longer see this night. Ask for the code." : "");
  } catch {
    if (++failures > 1) say("No connection, so these tables may be behind.");
  }
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(refresh, PAUSE);
}

/** @param {string} words */
function say(words) {
  if (line.textContent !== words) line.textContent = words;
}

/** @param {string} html */
function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const focused = document.activeElement?.id;
  for (const part of [...fresh.content.children]) document.getElementById(part.id)?.replaceWith(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("timer"));
}

const wake = () => document.hidden || refresh();
addEventListener("pageshow", wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);

export {};
