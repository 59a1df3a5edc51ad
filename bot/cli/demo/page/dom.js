// Building elements. Text given here is never read as HTML.

export const byId = (id) => document.getElementById(id);

// Of a button, or of a menu's option.
export const labelOf = (part) => [part.emoji?.name, part.label].filter(Boolean).join(" ");

// `spec` is a tag with its classes, such as "button.primary". Children that are false or null are left out.
export function element(spec, properties = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

// Rebuilding a select closes it under the finger, so it is done only for a change.
export function fillSelect(select, items, chosen) {
  const wanted = JSON.stringify(items);
  if (select.dataset.items !== wanted) {
    select.dataset.items = wanted;
    select.replaceChildren(...items.map(([value, label]) => new Option(label, value)));
  }
  if (select.value !== chosen) select.value = chosen;
  return select;
}
