// Searches the rules page as you type, with no server. Until its data comes, the form is sent.

import { search } from "../engine/search.js";

/** @import { Own, Shared } from "../engine/search.js" */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const form = byId("search");
const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const status = byId("id_q_error");
/** @type {Own} */
const own = JSON.parse(byId("own-search-data").textContent ?? "");
/** @type {Shared | undefined} */
let shared;
/** @type {Promise<void> | undefined} */
let loading;

function load() {
  loading ??= fetch(form.dataset.searchData ?? "")
    .then(async (reply) => {
      if (!reply.ok) throw new Error(reply.statusText);
      shared = await reply.json();
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

async function answer() {
  if (!shared) await load();
  const query = box.value.trim();
  const keys = shared ? search(shared, own, query) : [];
  const results = /** @type {HTMLElement} */ (copyOf("found-card").firstElementChild);
  results.append(...keys.map(copyOfRule));
  byId("found").replaceChildren(...(keys.length ? [results] : []));
  status.textContent = query && summary(query, [...results.querySelectorAll(".rule")]);
  const writeDown = document.querySelector("#write-down a");
  if (!(writeDown instanceof HTMLAnchorElement)) return;
  const asked = new URLSearchParams(writeDown.search);
  asked.set("q", query);
  writeDown.search = String(asked);
}

/** @type {(query: string, rules: Element[]) => string} */
function summary(query, rules) {
  const count = rules.length;
  if (!shared) return "Search can't be reached just now. All the rules are below.";
  if (!count) return `Your rules don't say: nothing fits “${query}”.`;
  // A written rule may settle a slip in words that weren't recognised.
  const hasWritten = rules.some((rule) => rule.matches("[data-rule^=written]"));
  if (rules[0].matches(".suggested") && !hasWritten) return "Your rules don't say. Here is a suggestion.";
  return `${count} ${count === 1 ? "answer" : "answers"} for “${query}”`;
}

/** @type {(id: string) => DocumentFragment} */
const copyOf = (id) => document.importNode(/** @type {HTMLTemplateElement} */ (byId(id)).content, true);

/**
 * Copies a rule from further down the page, with a link to its section.
 * @param {string} key
 */
function copyOfRule(key) {
  const rule = /** @type {HTMLElement} */ (document.querySelector(`details > [data-rule="${key}"]`));
  const section = /** @type {HTMLElement} */ (rule.parentElement);
  const link = Object.assign(document.createElement("a"), {
    className: "within",
    href: `#${section.id}`,
    textContent: `More in “${section.querySelector("h2")?.textContent}”`,
  });
  const copy = rule.cloneNode(true);
  copy.appendChild(link);
  return copy;
}

// So that Back and a reload keep the search. Not at each key, since Safari limits how often.
function keepInAddress() {
  const address = new URL(location.href);
  const query = box.value.trim();
  if (query === (address.searchParams.get("q") ?? "")) return;
  address.searchParams.set("q", query);
  history.replaceState(history.state, "", address);
}

box.addEventListener("change", keepInAddress);
document.addEventListener("click", keepInAddress);
form.addEventListener("input", answer);
form.addEventListener("submit", (event) => {
  if (!shared && navigator.onLine) return;
  event.preventDefault();
  answer();
});
// Words may be there already: typed before this ran, put back by Back, or in a kept page's address.
box.value ||= new URLSearchParams(location.search).get("q")?.slice(0, box.maxLength) ?? "";
load().then(() => (box.value === box.defaultValue ? undefined : answer()));
