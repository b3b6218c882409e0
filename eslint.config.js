import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const { exemptScripts } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default [
  { ignores: [".venv*/", ...exemptScripts] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "*.js"], languageOptions: { globals: globals.node } },
];
