// JSON kept on the phone. A browser may refuse to keep anything, so a write says if it worked.

function store(area) {
  const attempt = (action, otherwise) => {
    try {
      return action(window[area]);
    } catch {
      return otherwise;
    }
  };
  return {
    read: (key) => attempt((kept) => JSON.parse(kept.getItem(key)), null),
    write: (key, value) =>
      attempt((kept) => (kept.setItem(key, JSON.stringify(value)), true), false),
    remove: (key) => attempt((kept) => kept.removeItem(key)),
    keys: () => attempt(Object.keys, []),
  };
}

export const onPhone = store("localStorage");
export const inTab = store("sessionStorage");

// Everything kept for a family starts with this, so that leaving can clear it all.
export const familyKey = (family) => `family-${family}/`;
export const ownSideKey = (family) => `${familyKey(family)}own-side`;
