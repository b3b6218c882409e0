// Reads pairs of scripts as JSON, by name, and writes the names of those that differ in meaning.

import { readFileSync } from "node:fs";

import ts from "typescript";

const shape = (node) => {
  const parts = [node.kind, node.operator, node.flags & ts.NodeFlags.BlockScoped, node.parent && node.text];
  ts.forEachChild(node, (child) => void parts.push(shape(child)));
  return parts;
};
const read = (text) => JSON.stringify(shape(ts.createSourceFile("a.js", text, ts.ScriptTarget.Latest, true)));

const pairs = Object.entries(JSON.parse(readFileSync(0, "utf8")));
process.stdout.write(JSON.stringify(pairs.filter(([, [a, b]]) => read(a) !== read(b)).map(([name]) => name)));
