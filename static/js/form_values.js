// A form's fields as plain values, and back.

export function readValues(fields) {
  const values = {};
  for (const field of fields) {
    if (!isToggle(field) || field.checked) (values[field.name] ??= []).push(field.value);
  }
  return values;
}

// `values` has a string or a list of strings for each name; other fields are emptied.
export function writeValues(fields, values) {
  const used = {};
  for (const field of fields) {
    const given = [values[field.name] ?? []].flat();
    if (isToggle(field)) {
      field.checked = given.includes(field.value);
    } else {
      used[field.name] = (used[field.name] ?? -1) + 1;
      field.value = given[used[field.name]] ?? "";
    }
  }
}

const isToggle = (field) => field.type === "checkbox" || field.type === "radio";
