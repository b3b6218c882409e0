// Sends the secret in the address, and leaves it out of this tab's history.

function sendSecret() {
  const secret = location.hash.slice(1);
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLInputElement} */ (document.getElementById("link")).value = secret;
  /** @type {HTMLFormElement} */ (document.getElementById("open")).submit();
}

sendSecret();
addEventListener("hashchange", sendSecret);
