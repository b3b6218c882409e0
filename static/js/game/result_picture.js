// Draws a game's result as a picture to send. It takes plain data, and reads nothing from the page.

/**
 * @typedef {object} RankedSide
 * @property {number | null} place None for a side that left.
 * @property {string} name
 * @property {string} total As it is written: "9,805".
 * @property {string} note Such as "Left after round 2", or empty.
 * @property {number} colour The side's position at the table.
 *
 * @typedef {object} Result
 * @property {string} title "Ann & Walt win"
 * @property {string} margin "by 1,100", or empty.
 * @property {string} occasion The date and place, or empty.
 * @property {string} text The message that goes with the picture.
 * @property {RankedSide[]} sides Best first.
 *
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{ lines: string[], size: number, font: string, height: number }} Paragraph
 */

const WIDTH = 1080;
const MARGIN = 48;
const GAP = 20;
const LEADING = 1.18;
const FONTS = '-apple-system, BlinkMacSystemFont, Roboto, "Segoe UI", Arial, sans-serif';
// The light scheme, whatever the phone's: the picture is for other people.
const FELT = "#14503a";
const PALE = "#dcebe2";
const PAPER = "#f7f3ea";
const GOLD = "#f3c64e";
const PINK = "#ff9a90";
const INK = "#1c1f1d";
const QUIET = "#535b56";
const WHITE = "#fff";
// On a grid of 24, like the site's icons. Suits are paths, since a font may draw them as emoji.
const TROPHY = "M7 3h10v6c0 8-10 8-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8";
const DIAMOND = "M12 2l8 10-8 10-8-10z";
const HEART = "M12 21C-6 9 7-2 12 8c5-10 18 1 0 13z";
const SPADE = "M12 2C-4 14 6 22 11 16l-2 6h6l-2-6c5 6 15-2-1-14z";
const CONFETTI = [
  { path: SPADE, x: 90, y: 70, turn: -0.4, colour: GOLD },
  { path: DIAMOND, x: 215, y: 160, turn: 0.4, colour: PINK },
  { path: HEART, x: 340, y: 75, turn: -0.3, colour: WHITE },
  { path: SPADE, x: 735, y: 160, turn: 0.4, colour: WHITE },
  { path: DIAMOND, x: 850, y: 70, turn: -0.4, colour: GOLD },
  { path: HEART, x: 980, y: 140, turn: 0.35, colour: PINK },
];
const TITLE_TOP = 240;
const NAME_LEFT = MARGIN + 140;
const TOTAL_RIGHT = WIDTH - MARGIN - 32;

/**
 * @param {Result} result
 * @param {(position: number) => string} sideColour Gives a side's colour, as CSS writes it.
 * @returns {HTMLCanvasElement} 1080 pixels wide, and as tall as the result needs.
 */
export function drawResult(result, sideColour) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const room = WIDTH - 2 * MARGIN;
  const title = paragraph(pen, result.title, result.title.length > 40 ? 68 : 100, room);
  const margin = paragraph(pen, result.margin, 60, room);
  const rows = result.sides.map((side) => layOutRow(pen, side, result.sides.length > 5));
  const caption = ["Hand & Foot", result.occasion].filter(Boolean).join(" · ");
  const footer = paragraph(pen, caption, 38, room, 400);
  const felt = TITLE_TOP + title.height + margin.height + MARGIN;
  const table = rows.reduce((sum, row) => sum + row.height + GAP, 0);
  canvas.width = WIDTH;
  canvas.height = Math.ceil(felt + table + footer.height + 2 * MARGIN);

  fill(pen, PAPER, box(0, 0, WIDTH, canvas.height, 0));
  fill(pen, FELT, box(0, -60, WIDTH, felt + 60, 60));
  drawTrophy(pen);
  write(pen, title, WHITE, "center", WIDTH / 2, TITLE_TOP);
  write(pen, margin, GOLD, "center", WIDTH / 2, TITLE_TOP + title.height);
  let top = felt + MARGIN - 8;
  for (const row of rows) {
    drawRow(pen, row, sideColour(row.side.colour), top);
    top += row.height + GAP;
  }
  write(pen, footer, QUIET, "center", WIDTH / 2, top + GAP);
  return canvas;
}

/**
 * Breaks a text into lines at its spaces. A word that is too long has a line to itself.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
export function wrap(text, fits) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Wraps a text to a width, in smaller type if one of its words needs that.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} size
 * @param {number} width
 * @returns {Paragraph}
 */
function paragraph(pen, text, size, width, weight = 700) {
  const font = (pen.font = `${weight} ${size}px ${FONTS}`);
  const fits = (/** @type {string} */ line) => pen.measureText(line).width <= width;
  const lines = wrap(text, fits);
  if (size > 12 && !lines.every(fits)) return paragraph(pen, text, size - 2, width, weight);
  return { lines, size, font, height: lines.length * size * LEADING };
}

/**
 * @param {Pen} pen
 * @param {RankedSide} side
 * @param {boolean} compact
 */
function layOutRow(pen, side, compact) {
  const total = paragraph(pen, side.total, compact ? 62 : 80, WIDTH / 3);
  const room = TOTAL_RIGHT - pen.measureText(side.total).width - GAP - NAME_LEFT;
  const name = paragraph(pen, side.name, compact ? 48 : 56, room);
  const note = paragraph(pen, side.note, 36, room, 400);
  const place = paragraph(pen, String(side.place ?? ""), 44, 72);
  const height = Math.max(total.height, name.height + note.height) + (compact ? 28 : 56);
  return { side, place, name, note, total, height };
}

/**
 * @param {Pen} pen
 * @param {ReturnType<typeof layOutRow>} row
 * @param {string} colour
 * @param {number} top
 */
function drawRow(pen, { side, place, name, note, total, height }, colour, top) {
  const middle = top + height / 2;
  const card = box(MARGIN, top, WIDTH - 2 * MARGIN, height, 32);
  fill(pen, WHITE, card);
  pen.save();
  pen.clip(card);
  fill(pen, colour, box(MARGIN, top, 22, height, 0));
  pen.restore();
  if (side.place) fill(pen, side.place === 1 ? GOLD : PALE, box(MARGIN + 44, middle - 38, 76, 76, 38));
  write(pen, place, INK, "center", MARGIN + 82, middle - place.height / 2);
  const nameTop = middle - (name.height + note.height) / 2;
  write(pen, name, colour, "left", NAME_LEFT, nameTop);
  write(pen, note, QUIET, "left", NAME_LEFT, nameTop + name.height);
  write(pen, total, INK, "right", TOTAL_RIGHT, middle - total.height / 2);
}

/** @param {Pen} pen */
function drawTrophy(pen) {
  for (const { path, x, y, turn, colour } of CONFETTI) {
    pen.setTransform(2.4, 0, 0, 2.4, x, y);
    pen.rotate(turn);
    pen.translate(-12, -12);
    fill(pen, colour, new Path2D(path));
  }
  pen.setTransform(8, 0, 0, 8, WIDTH / 2 - 96, 36);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 1.6, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(TROPHY));
  pen.resetTransform();
}

/**
 * @param {Pen} pen
 * @param {Paragraph} text
 * @param {string} colour
 * @param {CanvasTextAlign} align
 * @param {number} x
 * @param {number} top
 */
function write(pen, { lines, size, font }, colour, align, x, top) {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align });
  lines.forEach((line, index) => pen.fillText(line, x, top + size * (index * LEADING + 0.94)));
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Path2D} shape
 */
function fill(pen, colour, shape) {
  pen.fillStyle = colour;
  pen.fill(shape);
}

/**
 * A rectangle with round corners. The canvas's own `roundRect` needs iOS 16.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
function box(x, y, width, height, radius) {
  const shape = new Path2D();
  const [right, bottom] = [x + width, y + height];
  shape.moveTo(x + radius, y);
  shape.arcTo(right, y, right, bottom, radius);
  shape.arcTo(right, bottom, x, bottom, radius);
  shape.arcTo(x, bottom, x, y, radius);
  shape.arcTo(x, y, right, y, radius);
  return shape;
}
