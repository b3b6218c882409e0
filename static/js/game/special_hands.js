// A tap on a special hand, which is a side's whole score, also says that the side went out.

import { form as entryForm } from "./fields.js";

const form = /** @type {HTMLFormElement} */ (entryForm);

// This comes before the form's other listeners, so that the total and the draft see all of it.
form.addEventListener(
  "input",
  ({ target }) => {
    const hands = [...form.querySelectorAll(".special-hands input")];
    if (!(target instanceof HTMLInputElement) || !hands.includes(target)) return;
    for (const other of hands) if (other !== target) /** @type {HTMLInputElement} */ (other).checked = false;
    form.went_out.checked = target.checked && "goesOut" in target.dataset;
  },
  { capture: true },
);
