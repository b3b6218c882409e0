// ESLint's settings that hold scripts and styles to the oldest browsers that run our scripts.

import { createRequire } from "node:module";

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

// The first versions with :has(), by which static/js/shared/old_browsers.js tells them. MDN's names.
const OLDEST = { safari_ios: 15.4, chrome_android: 105, samsunginternet_android: 20, firefox_android: 121 };
// Browserslist has past versions of Chrome and Firefox only for the desktop.
const BROWSERSLIST = [
  `ios_saf ${OLDEST.safari_ios}`,
  `chrome ${OLDEST.chrome_android}`,
  `samsung ${OLDEST.samsunginternet_android}`,
  `firefox ${OLDEST.firefox_android}`,
];

// A member with a name of one word, such as `side`, is more often ours. These are the browser's.
const ONE_WORD = ["bytes", "difference", "inert", "intersection", "popover", "union", "vibrate", "with"];

/** Returns the first of the oldest browsers that lacks a feature of MDN's, if any does. */
function lacking({ __compat: { support } }) {
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added: added, prefix, alternative_name: alias, flags }) =>
      added && !prefix && !alias && !flags && parseFloat(added.replace("≤", "")) <= OLDEST[browser]);
  return Object.keys(OLDEST).find((browser) => !has(browser));
}

/**
 * Lists the methods and properties that are too new on everything that has them.
 * The plugins can't tell that `form` is a form, so they would pass `form.requestSubmit()`.
 */
function membersTooNew() {
  const old = new Set();
  const tooNew = [];
  for (const [owner, features] of Object.entries({ ...mdn.api, ...mdn.javascript.builtins })) {
    // A class that is itself too new is caught by its own name.
    if (lacking(features)) continue;
    for (const [key, feature] of Object.entries(features)) {
      const [, property, isStatic] = key.match(/^([a-z][a-zA-Z0-9]*)(_static)?$/) ?? [];
      if (!property || !feature.__compat) continue;
      const browser = lacking(feature);
      const message = browser && `${mdn.browsers[browser].name} ${OLDEST[browser]} has no ${owner}.${property}.`;
      if (message) tooNew.push({ property, message, ...(isStatic && { object: owner }) });
      else old.add(property);
    }
  }
  const isTelling = (name) => !old.has(name) && (/[A-Z]/.test(name) || ONE_WORD.includes(name));
  return tooNew.filter(({ object, property }) => object || isTelling(property));
}

// What came after 2021, but the oldest browsers have or can do without.
const NEWER_CSS = {
  allowSelectors: ["backdrop", "focus-visible", "has", "marker"],
  allowUnits: ["dvh"],
  allowMediaConditions: ["forced-colors"],
  allowPropertyValues: { "overflow-wrap": ["anywhere"] },
  allowProperties: [
    ...["accent-color", "appearance", "color-scheme", "outline"],
    ...["font-variant-emoji", "overflow-anchor", "overscroll-behavior", "resize", "text-wrap", "user-select"],
  ],
};

export default [
  {
    files: ["static/**/*.js"],
    plugins: { compat, "es-x": es },
    settings: { targets: BROWSERSLIST, lintAllEsApis: true },
    rules: {
      ...es.configs["flat/restrict-to-es2022"].rules,
      // Safari had these only after 15.4, or with faults.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...membersTooNew()],
    },
  },
  {
    files: ["static/js/shared/old_browsers.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["static/css/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", { available: 2021, ...NEWER_CSS }] },
  },
];
