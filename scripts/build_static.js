// Writes static/dist/ with esbuild. With --check, it only says whether that folder is up to date.
// Each script and stylesheet is minified under its own name, and a *.bundle.js or .css comes with its imports.

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const STATIC = fileURLToPath(new URL("../static", import.meta.url));
const DIST = join(STATIC, "dist");
// The oldest browsers that run our scripts, as in eslint_oldest_browsers.js.
const SCRIPTS = { minify: true, target: ["ios15.4", "chrome105", "firefox121"] };

/** @type {(path: string) => string} */
const slashed = (path) => path.replaceAll(sep, "/");

/** @type {(folder: string) => string[]} */
function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => statSync(join(folder, name)).isFile()).map(slashed).sort();
}

/** @type {(name: string) => import("esbuild").BuildOptions} */
function optionsFor(name) {
  // Styles keep their syntax, since browsers too old for our scripts read them too.
  if (name.endsWith(".css")) return { minifyWhitespace: true, bundle: name.endsWith(".bundle.css") };
  if (name.endsWith("/old_browsers.js")) return { minify: true, target: "es5", format: "iife" };
  if (name.endsWith("/service_worker.js")) return { ...SCRIPTS, format: "iife", bundle: true };
  return { ...SCRIPTS, format: "esm", bundle: true, plugins: [leaveImports(name)] };
}

/**
 * Leaves our own imports to the browser: in a bundle, only those that are made later, by import().
 * @type {(name: string) => import("esbuild").Plugin}
 */
const leaveImports = (name) => ({
  name: "leave-imports",
  setup: (builder) =>
    builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const isJoined = resolveDir.includes("node_modules") || (name.endsWith(".bundle.js") && kind !== "dynamic-import");
      if (kind === "entry-point" || isJoined) return null;
      const way = slashed(relative(dirname(join(STATIC, name)), join(resolveDir, path)));
      return { path: way.startsWith(".") ? way : `./${way}`, external: true };
    }),
});

/** @type {(name: string) => Promise<{name: string, text: string, imports: string[]}>} */
async function built(name) {
  const { outputFiles, metafile } = await build({
    ...optionsFor(name),
    absWorkingDir: STATIC,
    entryPoints: [`./${name}`],
    charset: "utf8",
    metafile: true,
    write: false,
  });
  const [{ imports }] = Object.values(metafile.outputs);
  const names = imports.map(({ path }) => posix.join(posix.dirname(name), path));
  return { name, text: outputFiles[0].text, imports: [...new Set(names)].sort() };
}

const sources = filesIn(STATIC).filter((name) => /^(css|js)\/.*\.(css|js)$/.test(name));
const outputs = await Promise.all(sources.map(built));
const lines = outputs
  .filter(({ imports }) => imports.length)
  .map(({ name, imports }) => `${JSON.stringify(name)}: ${JSON.stringify(imports)}`);
const wanted = new Map(outputs.map(({ name, text }) => [name, text]));
wanted.set("imports.json", `{\n${lines.join(",\n")}\n}\n`);

const held = new Map(filesIn(DIST).map((name) => [name, readFileSync(join(DIST, name), "utf8")]));
const stale = [...new Set([...wanted.keys(), ...held.keys()])].filter((name) => wanted.get(name) !== held.get(name));
if (!process.argv.includes("--check")) {
  for (const name of stale) {
    const [file, text] = [join(DIST, name), wanted.get(name)];
    mkdirSync(dirname(file), { recursive: true });
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
  }
} else if (stale.length) {
  console.error(`static/dist is out of date: run \`npm run build\`, and commit it. It differs in ${stale.join(", ")}.`);
  process.exitCode = 1;
}
