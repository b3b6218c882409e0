// Counts who is ticked, and ticks everyone or nobody.

const group = /** @type {HTMLElement} */ (document.querySelector("[data-ticks]"));
const boxes = [...group.querySelectorAll("input")].filter((box) => box.type === "checkbox");

function count() {
  const line = group.querySelector("[data-count]");
  if (line && boxes.length) line.textContent = `${boxes.filter((box) => box.checked).length} of ${boxes.length}`;
}

for (const button of group.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    for (const box of boxes) box.checked = button.dataset.tick === "all";
    group.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
group.addEventListener("input", count);
boxes[0]?.form?.addEventListener("reset", () => setTimeout(count));
addEventListener("pageshow", count);
count();

export {};
