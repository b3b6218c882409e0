// Counts down every [data-timer], by the site's clock, and warns near the end.
// A script that redraws one fires "timer" on the document.

const MINUTE = 60;
// The Date header is in whole seconds, and arrives late. A clock that is nearer than this is right.
const LEAST_DRIFT = 3000;
let drift = 0;

/** @param {HTMLElement} timer */
function show(timer) {
  const { ends, seconds, warning } = timer.dataset;
  const left = ends ? Math.max(0, Math.ceil(Number(ends) - (Date.now() + drift) / 1000)) : Number(seconds);
  const isOver = left === 0;
  const isNear = !isOver && left <= Number(warning) * MINUTE;
  const [figure, words] = timer.children;
  figure.textContent = `${Math.floor(left / MINUTE)}:${String(left % MINUTE).padStart(2, "0")}`;
  timer.classList.toggle("warning", isNear);
  timer.classList.toggle("over", isOver);
  const said = isOver ? "Time is up" : !ends ? "Paused" : isNear ? "Nearly time" : "";
  // Only when it changes, since a screen reader says it aloud.
  if (words.textContent !== said) words.textContent = said;
}

function tick() {
  for (const timer of document.querySelectorAll("[data-timer]"))
    if (timer instanceof HTMLElement) show(timer);
}

// The page may be a kept copy, so the time is asked for apart from it.
async function setClock() {
  const asked = Date.now();
  const reply = await fetch("/healthz", { cache: "no-store" });
  const [theirs, answered] = [Date.parse(reply.headers.get("Date") ?? ""), Date.now()];
  if (!theirs || answered - asked > LEAST_DRIFT) return;
  drift = Math.abs(theirs - answered) < LEAST_DRIFT ? 0 : theirs - answered;
}

const trySettingClock = () => setClock().catch(() => {});

tick();
trySettingClock();
setInterval(tick, 500);
addEventListener("online", trySettingClock);
document.addEventListener("timer", tick);

export {};
