// The button on a sheet that opened as a page instead of a PDF.

import { element } from "./dom.js";
import { isInstalled } from "./shared/installed.js";

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());
if (isInstalled()) button.before(element("button", { onclick: () => history.back() }, "Back"), " ");
