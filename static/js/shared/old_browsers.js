// Turns scripts off in a browser that is too old for ours, so that it gets the pages that need none.
// This is ES5, and runs before any other script. Browsers with :has() have all else that we use.

if (!(window.CSS && CSS.supports && CSS.supports("selector(:has(*))"))) {
  document.write("<meta http-equiv=Content-Security-Policy content=\"script-src 'none'\">");
  addEventListener("DOMContentLoaded", function () {
    var each;
    while ((each = document.querySelector("noscript"))) each.outerHTML = each.textContent;
    // As join.js would, since a link from a QR code is hard to paste.
    var box = /** @type {HTMLInputElement?} */ (document.querySelector("#join [name=invitation]"));
    if (box && location.hash) {
      box.value = location.hash.slice(1).replace(/%20/g, " ");
      history.replaceState(null, "", location.pathname + location.search);
    }
  });
}
