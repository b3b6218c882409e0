// The rules page: the way back to a half-typed score.

const back = document.querySelector(".rules-of-game .back");
if (back && document.referrer.startsWith(`${back.href}rounds/`)) {
  back.href = document.referrer;
  back.setAttribute("aria-label", "Back to scoring");
}
