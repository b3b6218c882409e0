import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

import oldestBrowsers from "./scripts/eslint_oldest_browsers.js";

const { exemptScripts } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default [
  { ignores: [".venv*/", "static/dist/", ...exemptScripts] },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["static/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js", "scripts/*.js", "*.js"], languageOptions: { globals: globals.node } },
  ...oldestBrowsers,
];
