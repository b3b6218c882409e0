// The rules page: the way back to a half-typed score, and a word when search can't be reached.

const back = document.querySelector(".rules-of-game .back");
if (back && document.referrer.startsWith(`${back.href}rounds/`)) {
  back.href = document.referrer;
  back.setAttribute("aria-label", "Back to scoring");
}

for (const trouble of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.getElementById("search").addEventListener(trouble, () => {
    document.getElementById("found").replaceChildren();
    document.querySelector(".search-status").textContent = "Search can't be reached just now. All the rules are below.";
  });
}
