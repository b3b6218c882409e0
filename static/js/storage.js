// JSON kept on the phone, in the format of docs/formats.md. A browser may refuse to keep anything,
// so a write says if it worked. What was refused can still be read for as long as the page lasts.

export const FORMAT = 2;
// Only a move in the outbox has this one, so that a tab of release 1.1.0 doesn't try to send it.
export const LATEST_FORMAT = 3;
// A page that was kept from before an upgrade must leave such a record alone.
export const isFromLaterRelease = (record) => record?.format > LATEST_FORMAT;

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function store(area) {
  const unstored = new Map();
  const parsed = new Map();
  const attempt = (action, otherwise) => {
    try {
      return action(window[area]);
    } catch {
      return otherwise;
    }
  };
  const announce = () => globalThis.document?.dispatchEvent(new Event("unstored"));

  const textAt = (key) => unstored.get(key) ?? attempt((kept) => kept.getItem(key), null);
  const read = (key) => parse(textAt(key));

  // For what is read often: gives the same object for as long as the stored text is the same.
  function readShared(key) {
    const text = textAt(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parse(text) });
    return parsed.get(key).value;
  }

  function write(key, value) {
    const text = JSON.stringify(value);
    const isStored = attempt((kept) => (kept.setItem(key, text), true), false);
    if (!isStored) unstored.set(key, text);
    if (!isStored || unstored.delete(key)) announce();
    return isStored;
  }

  const dropUnstored = (key) => unstored.delete(key) && announce();

  function remove(key) {
    parsed.delete(key);
    attempt((kept) => kept.removeItem(key));
    dropUnstored(key);
  }

  const keys = () => [...new Set([...attempt(Object.keys, []), ...unstored.keys()])];
  const keysUnder = (prefix) => keys().filter((key) => key.startsWith(prefix));

  return {
    read,
    readShared,
    write,
    remove,
    dropUnstored,
    keys,
    keysUnder,
    removeUnder: (prefix) => keysUnder(prefix).forEach(remove),
    unstoredKeys: () => [...unstored.keys()],
  };
}

export const onPhone = store("localStorage");
export const inTab = store("sessionStorage");

// Everything kept for a family starts with this, so that leaving can clear it all.
export const familyKey = (family) => `family-${family}/`;
export const ownSideKey = (family) => `${familyKey(family)}own-side`;
