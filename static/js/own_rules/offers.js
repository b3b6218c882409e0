// Where a family's page says more than one thing, a tap puts one of them in the boxes.

document.addEventListener("click", ({ target }) => {
  const offer = /** @type {Element} */ (target).closest(".offer button");
  const texts = offer?.getAttribute("value")?.split("|") ?? [];
  offer?.closest(".value")?.querySelectorAll("input, select").forEach((box, index) => {
    Object.assign(box, { value: texts[index] ?? texts[0] });
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
});
