// A button marked data-copy copies the box that it names.

// Plain http has no clipboard API, but the old command works everywhere.
document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-copy]");
  if (!button) return;
  const box = document.getElementById(button.getAttribute("data-copy") ?? "");
  /** @type {HTMLInputElement} */ (box).select();
  if (document.execCommand("copy")) button.textContent = "Copied";
});
