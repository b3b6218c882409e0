// Keeps the screen on. Only a secure context can, and an iPhone only once the page has been tapped.

const button = Object.assign(document.createElement("button"), {
  className: "gold stay-awake",
  textContent: "Keep the screen on",
});
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let isWanted = false;
let isOffered = false;

/**
 * @param {boolean} wanted
 * @param {{offer?: boolean}} [how] With `offer`, a page that nobody need touch asks for the tap.
 */
export function stayAwake(wanted, { offer = true } = {}) {
  if (wanted === isWanted) return;
  [isWanted, isOffered] = [wanted, offer];
  update();
}

/** @param {Event} [event] */
function update(event) {
  button.remove();
  if (!isWanted || document.hidden) {
    lock?.then((held) => held?.release());
    lock = undefined;
    return;
  }
  // eslint-disable-next-line no-restricted-properties, compat/compat -- A browser with none goes without.
  lock ??= navigator.wakeLock?.request("screen").catch(() => {
    lock = undefined;
    // If a tap didn't help, another won't.
    if (isWanted && isOffered && event?.type !== "click") document.body.append(button);
    return undefined;
  });
}

for (const type of ["click", "visibilitychange"]) document.addEventListener(type, update);
