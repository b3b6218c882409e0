// Opens the folded section that a link leads to.

/** @param {string} hash */
function open(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

open(location.hash);
addEventListener("hashchange", () => open(location.hash));
// A link to where the address already points changes nothing, so it fires no event.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.pathname === location.pathname) open(target.hash);
});
