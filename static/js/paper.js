// Logging a game from paper: a number pad for points, with the minus that an iPhone's pad lacks.

for (const box of document.querySelectorAll("[data-points]")) {
  const key = Object.assign(document.createElement("button"), { type: "button", className: "plain", textContent: "±", tabIndex: -1 });
  key.setAttribute("aria-label", "Change the sign");
  // Keeping the focus in the box keeps the number pad up.
  key.addEventListener("mousedown", (event) => event.preventDefault());
  key.addEventListener("click", () => {
    const typed = box.value.trim();
    box.value = /^[-−]/.test(typed) ? typed.slice(1) : `−${typed}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  });
  const row = Object.assign(document.createElement("div"), { className: "signed" });
  box.replaceWith(row);
  row.append(box, key);
  box.inputMode = "numeric";
}
