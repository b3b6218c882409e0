// Closes a sheet by its button or by Escape.

function close() {
  const sheet = document.querySelector(".sheet[open]");
  sheet?.removeAttribute("open");
  sheet?.querySelector("summary")?.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest(".sheet [data-close]"))) return;
  event.preventDefault();
  close();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
