// Keeps the second half of a double tap off whatever the first half opened.
//
// When the control under the last tap gives way to another, on this page or the next, that spot is
// covered for a moment. The rest of the screen works at once, and so does a key tapped twice.

const COVER_MS = 400;
// Looking at the spot makes the browser lay the page out, so a change is left to be painted first.
const LOOK_AFTER_MS = 50;
const RADIUS_PX = 32;
// On slow Wi-Fi, a tap may change the screen this much later.
const WATCH_MS = 10_000;
const CONTROL = "a, button, input, label, select, summary, textarea";
const KEY = "last-tap";

/** @type {{x: number, y: number, at: number} | null} */
let tap = null;
/** @type {{path: string, control?: Element | null}} */
let under = { path: "" };
let timer = 0;
let extended = false;
let lookTimer = 0;

const cover = document.createElement("div");
cover.style.cssText = `position: fixed; z-index: 99; width: ${2 * RADIUS_PX}px;
  height: ${2 * RADIUS_PX}px; margin: -${RADIUS_PX}px; border-radius: 50%;
  touch-action: manipulation; -webkit-tap-highlight-color: transparent`;
// With listeners it counts as a target, so a phone doesn't pass the tap to the nearest button.
cover.onmousedown = cover.onclick = () => false;

/** @param {{x: number, y: number}} spot */
function look({ x, y }) {
  const top = document.elementsFromPoint(x, y).find((each) => each !== cover);
  return { path: location.pathname, control: top?.closest(CONTROL) };
}

/** @param {number} ms */
function uncoverAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), ms);
}

function lookSoon() {
  if (tap) lookTimer ||= setTimeout(() => coverIfChanged(COVER_MS - LOOK_AFTER_MS), LOOK_AFTER_MS);
}

function coverIfChanged(ms = COVER_MS) {
  clearTimeout(lookTimer);
  lookTimer = 0;
  // The clock may have been set back since.
  if (!tap || Math.abs(Date.now() - tap.at) > WATCH_MS) return;
  const before = under;
  under = look(tap);
  // A control that was only drawn again is the same one.
  const isSame = before.control?.isEqualNode(under.control ?? null) ?? !under.control;
  if (isSame && before.path === under.path) return;
  Object.assign(cover.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  (document.querySelector("dialog[open]") ?? document.documentElement).append(cover);
  extended = false;
  uncoverAfter(ms);
}

function forget() {
  tap = null;
  cover.remove();
}

/** @param {PointerEvent} event */
function notePress({ target, clientX: x, clientY: y }) {
  // On a busy phone, the second tap may come before the look.
  if (lookTimer) coverIfChanged();
  if (target !== cover && document.elementFromPoint(x, y) !== cover) {
    cover.remove();
    tap = { x, y, at: Date.now() };
    under = look(tap);
  } else if (!extended) {
    // The cover has to last until this finger lifts.
    extended = true;
    uncoverAfter(COVER_MS);
  }
}

// A browser may refuse storage. The guard then works within each page.
function handOver() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tap));
  } catch {
    forget();
  }
}

function takeOver() {
  try {
    tap = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    forget();
  }
  under = { path: "" };
  coverIfChanged();
}

addEventListener("pointerdown", notePress, true);
// Scrolling and typing show that the hand has moved on.
for (const sign of ["pointercancel", "keydown", "beforeinput"]) addEventListener(sign, forget, true);
addEventListener("scroll", lookSoon, true);
new MutationObserver(lookSoon).observe(document.body, {
  attributes: true,
  childList: true,
  subtree: true,
});
addEventListener("pagehide", handOver);
addEventListener("pageshow", ({ persisted }) => persisted && takeOver());
takeOver();
