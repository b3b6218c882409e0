// What every page of a static build has, in place of site.js.

import "../shared/copy_buttons.js";
import { isInstalled } from "../shared/installed.js";
import { leadBackToGame } from "../no_family/way_back.js";
import "../outbox/storage_trouble.js";
import "../viewport.js";
import "../shared/text_size.js";

if (isInstalled()) import("../shared/pdf_viewer.js");
if (document.querySelector(".tabs a:first-child:not([aria-current])")) leadBackToGame();

/** @param {string} words */
const report = (words) => document.getElementById("offline-state")?.replaceChildren(words);

async function keepForOffline() {
  if (!navigator.serviceWorker) {
    report("This page needs a connection to open. At an https address it wouldn't.");
    return;
  }
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const script = new URL("service-worker.js", manifest.href);
  const registration = await navigator.serviceWorker.register(script).catch(() => null);
  const { active, installing } = registration ?? {};
  function tell() {
    // WebKit can leave a working worker's `state` at "installing", so that can't say when it is ready.
    const isInCharge = navigator.serviceWorker.controller?.scriptURL === script.href;
    if (active || isInCharge) report("Ready to use with no connection.");
    else if (installing && installing.state !== "redundant") report("Getting ready for no connection…");
    else report("Not ready to use with no connection. Reload this page to try again.");
  }
  navigator.serviceWorker.addEventListener("controllerchange", tell);
  installing?.addEventListener("statechange", tell);
  tell();
}

// After the page, so that keeping the whole site doesn't slow the first screen.
addEventListener("load", keepForOffline);
