// Shrinks the big board's type until every side is on the screen, since nobody scrolls a television.

const SMALLEST = 0.4;
const STEP = 0.04;

function fit() {
  const board = document.getElementById("board");
  const page = document.documentElement;
  for (let scale = 1; board && scale >= SMALLEST; scale -= STEP) {
    board.style.setProperty("--fit", String(scale));
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

addEventListener("resize", fit);
for (const change of ["board", "reach"]) document.addEventListener(change, fit);
fit();
