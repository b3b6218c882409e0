// The server drops a file that is far too big without a page of its own, so say it here first.

const field = document.querySelector("[data-largest]");

field.addEventListener("change", () => {
  const largest = Number(field.dataset.largest);
  const tooBig = field.files[0]?.size > largest;
  const { otherWay = "" } = field.dataset;
  field.setCustomValidity(tooBig ? `The file is too big: the most is ${largest / 2 ** 20} MB. ${otherWay}` : "");
  field.reportValidity();
});
