// The chart of a game's totals. The twin of totals_chart, and of line_chart in pictures/charts.py.

import { formatNumber } from "../engine/words.js";

/** @typedef {{at: number, label: string}} Tick */

const [WIDTH, HEIGHT, TOP, RIGHT, BOTTOM] = [320, 150, 10, 14, 27];
const LETTER_WIDTH = 9;
const MAX_LABELS = 6;
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];
const MARKS = ["", "m-3,-3h6v6h-6z", "m0,-4.5l4.5,8h-9z"];

/**
 * Rounds a half to the even number, as Python does.
 * @param {number} number
 */
const round = (number) => (number % 2 === 0.5 ? number - 0.5 : Math.round(number));

/** @param {import("../engine/board.js").Board} board */
export function totalsChart({ scoreboard, played, game }) {
  const rounds = scoreboard.rounds.filter(({ waiting }) => !waiting.length);
  if (!rounds.length || game.totals_only) return null;
  const series = played.map(({ index }) => [0, ...rounds.map((each) => each.running_totals[index])]);
  const levels = roundLevels(Math.min(...series.flat()), Math.max(...series.flat()));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const left = LETTER_WIDTH * Math.max(...levels.map((level) => formatNumber(level).length)) + 8;
  /** @param {number} index */
  const x = (index) => round(left + (index * (WIDTH - left - RIGHT)) / rounds.length);
  /** @param {number} value */
  const y = (value) => round(TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM));
  const labels = ["Start", ...rounds.map(({ number }) => String(number))];
  return {
    description: `Totals after each round, up to round ${labels.at(-1)}`,
    lines: played.map(({ name, position }, place) => ({
      name,
      points: series[place].map((value, index) => `${x(index)},${y(value)}`),
      last: series[place].at(-1),
      colour: position,
      dashes: DASHES[place % DASHES.length],
      mark: MARKS[Math.floor(place / DASHES.length) % MARKS.length],
    })),
    across: withRoom(labels.map((label, index) => ({ at: x(index), label }))),
    up: levels.map((level) => ({ at: y(level), label: formatNumber(level) })),
    left,
    thickness: played.length > DASHES.length ? 1.5 : 2.5,
    width: WIDTH,
    height: HEIGHT,
    right: WIDTH - RIGHT,
  };
}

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
