// A second tap on a button at the foot of the screen would land on whatever has taken its place.

const SLOW_DOUBLE_TAP = 1000;
const FINGER_WIDTH = 30;
let lastTap = null;

function isEcho({ x, y, timeStamp, detail }) {
  if (!lastTap || !detail || timeStamp - lastTap.timeStamp > SLOW_DOUBLE_TAP) return false;
  return Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_WIDTH;
}

function dropEcho(event) {
  if (isEcho(event) && event.target.closest("#save, .tabs")) event.preventDefault();
  else lastTap = event.target.matches("#save, #counter-use") ? event : null;
}

document.addEventListener("click", dropEcho, { capture: true });
document.addEventListener("input", ({ isTrusted }) => isTrusted && (lastTap = null));
