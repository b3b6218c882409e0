// What the page comes with, from on_phone/own_rules_page.py.

import { part } from "../shared/page_parts.js";

/**
 * @type {import("./types.d.ts").LinkFormat & {
 *   values: import("./types.d.ts").Value[],
 *   offered: { value: string, profile: import("./types.d.ts").Rules }[],
 *   first_name: string,
 *   most_on_paper: number,
 * }}
 */
export const given = JSON.parse(part("#given").textContent ?? "");
