// The card counter. It multiplies counts by the values that the server gave, and no more.

import { byId } from "../dom.js";
import { cardsInBooks } from "../engine/profile.js";
import { form, pointBoxes } from "./fields.js";
import { focusAtEnd, setValue } from "./keypad.js";
import { currentBoard } from "./source.js";

const dialog = byId("counter");
const part = (name) => byId(`counter-${name}`);
const figure = (number) => number.toLocaleString("en-US");
const MOST = 999;
let counting;

// Each row is [key, count, points, label], as the hidden field beside the box has them.
const pointsOf = (rows) => rows.reduce((sum, [, count, points]) => sum + count * points, 0);

export function openCounter(name, resumed) {
  const box = form.elements[name];
  const field = box.closest(".sum");
  const earlier = JSON.parse(form.elements[`${name}.cards`].value || "[]");
  const counted = resumed ?? (String(pointsOf(earlier)) === box.value ? earlier : []);
  const rows = [...field.querySelectorAll("data")].map((group) => {
    const count = counted.find(([key]) => key === group.value)?.[1] ?? 0;
    return [group.value, count, Number(group.dataset.points), group.dataset.label];
  });
  rows.push(...counted.filter(([key]) => !rows.some(([offered]) => offered === key)));
  // After a + or − the count goes on with the sum; otherwise it takes the box's place.
  const sumSoFar = /[-+−]\s*$/.test(box.value) ? box.value : "";
  const replaces = !sumSoFar && String(pointsOf(earlier)) !== box.value && box.value;
  counting = { name, rows, sumSoFar, replaces };
  part("title").textContent = box.labels[0].textContent;
  part("hint").textContent = box.placeholder;
  part("rows").replaceChildren(...rows.map(drawRow));
  drawSums();
  if (!dialog.open) dialog.showModal();
}

// What is counted so far, for the form's draft.
export const countInProgress = () => (dialog.open ? counting : null);
export const closeCounter = () => dialog.close();

function drawRow(row) {
  const drawn = part("row").content.firstElementChild.cloneNode(true);
  const offered = [...form.querySelectorAll("data")].find(({ value }) => value === row[0]);
  drawn.querySelector("[data-cards]").innerHTML = offered?.innerHTML ?? "";
  drawn.querySelector("[data-label]").textContent = row[3];
  drawn.querySelector("[data-worth]").textContent = `${figure(row[2])} each`;
  drawn.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    row[1] = Math.min(MOST, Math.max(0, row[1] + Number(target.value)));
    drawSums();
    form.dispatchEvent(new Event("counting"));
  });
  return drawn;
}

function drawSums() {
  const { name, rows, sumSoFar, replaces } = counting;
  part("rows")
    .querySelectorAll("output")
    .forEach((output, index) => {
      const [, count, points] = rows[index];
      output.classList.toggle("counted", count > 0);
      output.textContent = count ? `${count} × ${figure(points)} = ${figure(count * points)}` : "0";
    });
  const cards = rows.reduce((sum, [, count]) => sum + count, 0);
  const books = name === "melded" && !sumSoFar ? booksCalled() : 0;
  const least = cardsInBooks(currentBoard().profile, books);
  const need = books === 1 ? "Your book needs" : `Your ${books} books need`;
  const advice = books ? ` ${need} at least ${least}.` : "";
  part("cards").textContent = `${cards} card${cards === 1 ? "" : "s"}.${advice}`;
  const instead = replaces ? ` instead of ${replaces}` : "";
  part("use").textContent = `Use ${sumSoFar}${figure(pointsOf(rows))}${instead}`;
}

function booksCalled() {
  const fields = form.querySelectorAll("[data-book] :is(:checked, .counts > input)");
  return [...fields].reduce((sum, field) => sum + (Number(field.value) || 0), 0);
}

form.addEventListener("click", ({ target }) => {
  if (target.matches("[data-count]")) openCounter(target.dataset.count);
});

part("use").addEventListener("click", () => {
  const { name, rows, sumSoFar } = counting;
  dialog.close();
  form.elements[`${name}.cards`].value = sumSoFar
    ? ""
    : JSON.stringify(rows.filter(([, count]) => count));
  const box = form.elements[name];
  // A whole count finishes its box, so the keypad goes on to the next, if that is still blank.
  const next = pointBoxes()[pointBoxes().indexOf(box) + 1];
  focusAtEnd(next && !next.value && !sumSoFar ? next : box);
  setValue(box, sumSoFar + pointsOf(rows));
});

dialog.querySelector("[data-close]").addEventListener("click", () => {
  dialog.close();
  form.dispatchEvent(new Event("counting"));
});
