// The button on a sheet that opened as a page instead of a PDF.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());
