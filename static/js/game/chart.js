// The chart of a game's totals. It looks like those that pictures/charts.py draws on the server.

import { formatNumber } from "../engine/words.js";
import { html, svg } from "../shared/html.js";

/** @typedef {{at: number, label: string}} Tick */

const [WIDTH, HEIGHT, TOP, RIGHT, BOTTOM] = [320, 150, 10, 14, 27];
const LETTER_WIDTH = 9;
const MAX_LABELS = 6;
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];
const MARKS = ["", "m-3,-3h6v6h-6z", "m0,-4.5l4.5,8h-9z"];

/** @param {import("../engine/board.js").Board} board */
export function totalsChart({ scoreboard, played }) {
  const rounds = scoreboard.rounds.filter(({ waiting }) => !waiting.length);
  // After one round it would only repeat the totals.
  if (rounds.length < 2) return "";
  const series = played.map(({ index }) => [0, ...rounds.map((each) => each.running_totals[index])]);
  const levels = roundLevels(Math.min(...series.flat()), Math.max(...series.flat()));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const left = LETTER_WIDTH * Math.max(...levels.map((level) => formatNumber(level).length)) + 8;
  /** @param {number} index */
  const x = (index) => Math.round(left + (index * (WIDTH - left - RIGHT)) / rounds.length);
  /** @param {number} value */
  const y = (value) => Math.round(TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM));
  const labels = ["Start", ...rounds.map(({ number }) => String(number))];
  const across = withRoom(labels.map((label, index) => ({ at: x(index), label })));

  /** @type {(place: number, points: string[]) => unknown} */
  function line(place, points) {
    const mark = MARKS[Math.floor(place / DASHES.length) % MARKS.length];
    return svg`<g class="colour-${played[place].position}" fill="currentColor">
      <polyline points=${points.join(" ")} fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"
        stroke-width=${played.length > DASHES.length ? 1.5 : 2.5} stroke-dasharray=${DASHES[place % DASHES.length]} />
      <path d=${points.slice(1).map((point) => `M${point}${mark}`).join("")} />
    </g>`;
  }

  const key = played.map(
    ({ name }, place) => html`<span>
      <svg width="36" height="10" aria-hidden="true">${line(place, ["2,5", "31,5"])}</svg>
      ${name} <b>${formatNumber(series[place][rounds.length])}</b>
    </span>`,
  );
  return html`<figure class="card chart">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Totals after each round, up to round ${labels.at(-1)}"
      font-size="15" fill="currentColor">
      <path d=${levels.map((level) => `M${left},${y(level)}H${WIDTH - RIGHT}`).join("")} stroke="#bbb" stroke-width="0.5" />
      ${levels.map((level) => text(left - 6, y(level) + 5, "end", formatNumber(level)))}
      ${across.map(({ at, label }) => text(at, HEIGHT - 4, "middle", label))}
      ${series.map((totals, place) => line(place, totals.map((total, index) => `${x(index)},${y(total)}`)))}
    </svg>
    <figcaption>${key}</figcaption>
  </figure>`;
}

/** @type {(x: number, y: number, anchor: string, label: string) => unknown} */
const text = (x, y, anchor, label) => svg`<text x=${x} y=${y} text-anchor=${anchor}>${label}</text>`;

/**
 * Picks evenly spaced labels that neither touch nor run off the edge.
 * @param {Tick[]} ticks
 */
function withRoom(ticks) {
  /** @param {Tick} tick */
  const half = ({ label }) => Math.floor((LETTER_WIDTH * label.length) / 2);
  const inside = ticks.map((tick) => ({ ...tick, at: Math.min(tick.at, WIDTH - half(tick)) }));
  for (let every = Math.ceil(ticks.length / MAX_LABELS); ; every++) {
    const some = inside.filter((_, index) => index % every === 0);
    const gaps = some.slice(1).map((tick, n) => tick.at - some[n].at - half(tick) - half(some[n]));
    if (gaps.every((gap) => gap > LETTER_WIDTH)) return some;
  }
}

/** @type {(low: number, high: number) => number[]} */
function roundLevels(low, high) {
  const rough = Math.max((high - low) / 4, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => unit * times >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
