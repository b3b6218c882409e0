// Sends taps to the referee in order, without a reload, and keeps the address a link to the ruling.

import { fetchFromSite } from "./shared/site_replies.js";
import { onPhone, ownSideKey } from "./storage.js";

const form = document.getElementById("referee");
const noConnection = document.getElementById("no-connection");
const taps = [];
let address = form.dataset.address;

// Boxes whose text the referee has yet to be sent.
function typedBoxes() {
  return [...form.querySelectorAll("input[type=text]")].filter((box) => box.value !== box.defaultValue);
}

function tap(name, value) {
  const typed = typedBoxes().map((box) => [box.name, (box.defaultValue = box.value)]);
  if (taps.push([...typed, [name, value]]) === 1) send();
}

async function send() {
  const url = new URL(address, location.href);
  for (const [name, value] of taps[0]) url.searchParams.set(name, value);
  let page;
  try {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 8000);
    const reply = await fetchFromSite(url, { signal: patience.signal });
    page = new DOMParser().parseFromString(await reply.text(), "text/html");
  } catch {
    noConnection.hidden = false;
    return setTimeout(send, 1500);
  }
  // Anything but a ruling, such as word that the game is gone, is shown as the page that it is.
  if (!page.getElementById("referee")) return location.assign(url);
  address = page.getElementById("referee").dataset.address;
  taps.shift();
  if (taps.length) send();
  else show(page);
}

function show(page) {
  const focused = document.activeElement;
  const typing = typedBoxes();
  for (const part of form.querySelectorAll("[data-part]")) {
    const fresh = page.getElementById(part.id);
    if (fresh.innerHTML === part.innerHTML) continue;
    const { scrollTop } = part;
    part.innerHTML = fresh.innerHTML;
    part.scrollTop = scrollTop;
  }
  // What was typed while the answer was on its way stays in its box.
  for (const { id, value } of typing) {
    const box = document.getElementById(id);
    if (!box) continue;
    box.value = value;
    box.closest("details").open = true;
  }
  noConnection.hidden = true;
  history.replaceState(null, "", address);
  if (!focused.isConnected) {
    (document.getElementById(focused.id) ?? form.querySelector(".active .name"))?.focus({ preventScroll: true });
  }
  if (!focused.matches("[type=checkbox], [type=radio]")) showActiveTray();
  pickOwnSide();
}

function showActiveTray() {
  form.querySelector(".tray.active")?.scrollIntoView({ block: "nearest" });
}

// The game's page remembers the phone's own side by a player on it.
function pickOwnSide() {
  const sides = form.querySelector("select[name=side]");
  if (!sides || new URL(address, location.href).searchParams.has("side")) return;
  const own = String(onPhone.read(ownSideKey(sides.dataset.family))?.player);
  const side = [...sides.options].find((option) => option.dataset.players?.split(" ").includes(own));
  if (side) tap("side", side.value);
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("button[name]");
  if (!button) return;
  event.preventDefault();
  tap(button.name, button.value);
});

form.addEventListener("change", ({ target }) => {
  if (target.type === "text") return;
  tap(target.name, target.type === "checkbox" && !target.checked ? "" : target.value);
});

showActiveTray();
pickOwnSide();
