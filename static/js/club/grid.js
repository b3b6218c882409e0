// The grid of paper totals, by keyboard: Enter and the arrows move, and Enter in the last box saves.

const grid = document.getElementById("grid");

const boxes = () =>
  [...(grid?.querySelectorAll("input") ?? [])].filter(
    (box) => "points" in box.dataset && !box.closest("details:not([open])"),
  );

/** @param {HTMLInputElement | undefined} box */
function goTo(box) {
  box?.focus();
  box?.select();
}

grid?.addEventListener("keydown", (event) => {
  const all = boxes();
  const at = all.findIndex((box) => box === event.target);
  const back = event.key === "ArrowUp" || (event.key === "Enter" && event.shiftKey);
  if (at < 0 || !(back || event.key === "ArrowDown" || event.key === "Enter")) return;
  const next = all[back ? at - 1 : at + 1];
  if (!next && event.key === "Enter" && !back) return;
  event.preventDefault();
  goTo(next);
});

const shown = boxes();
goTo(shown.find((box) => box.matches("[aria-invalid]")) ?? shown.find((box) => !box.value) ?? shown[0]);

export {};
