// The phone's own rules: templates/on_phone/no_family/our_rules.html. The fragment says what to show.

import { copyAt, gameKey } from "../store/records.js";
import { shownGame } from "../no_family/way_back.js";
import { html, nothing, render } from "../shared/html.js";
import { part, say } from "../shared/page_parts.js";
import { inTab } from "../storage.js";
import { codeOf, linkTo } from "./code.js";
import { dropDraft, fillIn, refuse, typedRules } from "./form.js";
import { given } from "./given.js";
import { aboutTheTable, glance } from "./glance.js";
import { BadLink, asOurOwn, unpack } from "./link.js";
import { searchPage } from "./search.js";
import { deleteSet, keepSet, namedApart, ownSets } from "./sets.js";
import { cheatSheet, scoreSheet } from "./sheets.js";

/** @import { Rules } from "./types.d.ts" */

const asked = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const newGame = part("#short-form").dataset.next ?? "";
const pageSearch = /** @type {HTMLInputElement} */ (part("#page-search"));
const home = part(".bar .back").getAttribute("href") ?? "";

/** @type {(value?: string) => import("./types.d.ts").OwnRules | undefined} */
const ownSet = (value) => ownSets().find((set) => set.value === value);

/**
 * Finds one of the phone's sets, rules on offer, or with "game" those of the game that was last shown.
 * @type {(value: string) => Rules}
 */
const rulesCalled = (value) =>
  (value === "game" ? copyAt(gameKey("", shownGame().split(/[#/]/).at(-2) ?? ""))?.game : (ownSet(value) ?? given.offered.find((each) => each.value === value)))
    ?.profile;

/** @type {(view: string, heading: string, back: string) => void} */
function show(view, heading, back) {
  for (const each of document.querySelectorAll("[data-view]")) each.toggleAttribute("hidden", each.id !== view);
  part("h1").textContent = heading;
  part(".bar .back").setAttribute("href", back);
  scrollTo(0, 0);
}

function showList() {
  const link = (/** @type {import("./types.d.ts").OwnRules} */ { value, profile }) =>
    html`<li><a href="#set=${value}"><span><b>${profile.name}</b><br /><span class="quiet">${aboutTheTable(profile)}</span></span></a></li>`;
  render(ownSets().length ? html`<ul class="menu">${ownSets().map(link)}</ul>` : nothing, part("#sets"));
  part("#trouble").hidden = true;
  show("list", "Our own rules", home);
}

/** @type {(profile: Rules, back: string) => void} */
function showForm(profile, back) {
  fillIn(profile);
  show("short-form", "Check our rules", back);
}

/** @param {Rules} profile */
function showPage({ own_page = "" }) {
  const found = searchPage(own_page, pageSearch.value);
  part("#own-page p").textContent = found || "Those words are not on your page.";
}

/** @type {(value: string, profile: Rules) => void} */
function showSet(value, profile) {
  render(html`<p class="quiet">${aboutTheTable(profile)}</p>${glance(profile)}`, part("#glance"));
  render(codeOf(profile), part("#code"));
  Object.assign(part("#rules-link"), { value: linkTo(profile) });
  part("#own-page").hidden = !profile.own_page;
  pageSearch.value = "";
  showPage(profile);
  part("#delete").hidden = !ownSet(value);
  part("#delete").removeAttribute("open");
  part("#play").hidden = value === "game";
  part("#play").setAttribute("href", `${newGame}#rules=${value}`);
  for (const link of document.querySelectorAll("[data-to]"))
    link.setAttribute("href", link.getAttribute("data-to")?.replace("*", value) ?? "");
  show("set", profile.name, value === "game" ? shownGame() : "#");
}

/** @type {(value: string, profile: Rules, sheet: string) => void} */
function showSheet(value, profile, sheet) {
  const sides = Number(/** @type {HTMLSelectElement} */ (part("#sides")).value);
  part("#how-many").hidden = sheet !== "score";
  const page = html`<h2>${profile.name}</h2><p class="as-written">${profile.own_page}</p>`;
  render(sheet === "score" ? scoreSheet(profile, sides) : sheet === "page" ? page : cheatSheet(profile), part("#paper"));
  show("sheet", "Print", `#set=${value}`);
}

function follow() {
  const { rules, set, change, sheet, then } = asked();
  const profile = rulesCalled(set ?? change ?? "");
  try {
    if (rules !== undefined) showForm(namedApart(unpack(given, rules)), "#");
    else if (!profile) showList();
    else if (set) (sheet ? showSheet : showSet)(set, profile, sheet);
    else if (ownSet(change)) showForm(profile, then ? newGame : `#set=${change}`);
    else showForm(namedApart({ ...asOurOwn(profile), name: given.first_name }), then ? newGame : "#");
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    showList();
    say(part("#trouble"), error.message, "error");
  }
}

/** @param {Rules} profile */
function offerToFamily(profile) {
  inTab.write("scorer/rules-for-a-family", profile);
  location.assign(part("#to-a-family").getAttribute("value") ?? "");
}

part("#short-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const [profile, { change, then }] = [typedRules(), asked()];
  if (!profile) return;
  try {
    const { value } = keepSet(profile, ownSet(change)?.value);
    dropDraft();
    location.replace(then ? `${newGame}#rules=${value}` : `#set=${value}`);
  } catch (error) {
    refuse(/** @type {Error} */ (error).message);
  }
});
part("#open-link").addEventListener("submit", (event) => {
  event.preventDefault();
  const pasted = /** @type {HTMLInputElement} */ (part("#pasted")).value.replace(/\s/g, "");
  location.hash = `rules=${pasted.split("#rules=").at(-1)}`;
  follow();
});
part("#delete button").addEventListener("click", () => {
  deleteSet(asked().set);
  location.replace("#");
});
document.querySelector("#to-a-family")?.addEventListener("click", () => offerToFamily(rulesCalled(asked().set)));
pageSearch.addEventListener("input", () => showPage(rulesCalled(asked().set)));
part("#sides").addEventListener("change", follow);
part("#print").addEventListener("click", () => print());
addEventListener("hashchange", follow);
follow();
