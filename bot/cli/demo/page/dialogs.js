// What opens over the channel: a menu's choices, a bot's form, a player's profile, a picture at full size.

import { element, fillSelect, labelOf } from "./dom.js";

const TEXT_INPUT = 4;
const PARAGRAPH = 2;

const isChosen = (option) => option.ariaSelected === "true";

function open(label, ...children) {
  const dialog = element("dialog", { ariaLabel: label }, ...children);
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function openForm(title, fields, submitLabel, submit) {
  const form = element(
    "form.sheet",
    {},
    element("h2", {}, title),
    fields,
    element(
      "div.row",
      {},
      element("button.button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      element("button.button.primary", { type: "submit" }, submitLabel),
    ),
  );
  const dialog = open(title, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submit(Object.fromEntries(new FormData(form)));
  };
  return form;
}

function choice(option, onclick) {
  return element(
    "button.choice",
    { type: "button", role: "option", value: option.value, ariaSelected: Boolean(option.default), onclick },
    element("strong", {}, labelOf(option)),
    option.description && element("small", {}, option.description),
  );
}

function openMenuOfOne(title, menu, choose) {
  const choices = menu.options.map((option) =>
    choice(option, () => {
      dialog.close();
      choose([option.value]);
    }),
  );
  const dialog = open(title, element("div.sheet", {}, element("h2", {}, title), element("div", { role: "listbox" }, choices)));
  choices.find(isChosen)?.focus();
}

function openMenuOfSeveral(title, menu, choose) {
  const choices = menu.options.map((option) =>
    choice(option, ({ currentTarget }) => {
      currentTarget.ariaSelected = !isChosen(currentTarget);
      keepWithinLimits();
    }),
  );
  const chosen = () => choices.filter(isChosen).map(({ value }) => value);
  const list = element("div", { role: "listbox", ariaMultiSelectable: true }, choices);
  const form = openForm(title, list, "Select", () => choose(chosen()));
  function keepWithinLimits() {
    form.querySelector("[type=submit]").disabled = chosen().length < menu.min_values;
    for (const each of choices) each.disabled = !isChosen(each) && chosen().length >= menu.max_values;
  }
  keepWithinLimits();
}

export function openMenu(menu, choose) {
  const several = menu.max_values > 1 || menu.min_values === 0;
  (several ? openMenuOfSeveral : openMenuOfOne)(menu.placeholder ?? "Make a selection", menu, choose);
}

export function openModal(modal, submit) {
  const fields = modal.components.map((part) => {
    const input = part.component ?? part.components?.[0];
    if (input?.type !== TEXT_INPUT) return element("p", {}, part.content);
    const box = element(input.style === PARAGRAPH ? "textarea" : "input", {
      rows: 10,
      name: input.custom_id,
      value: input.value ?? "",
      placeholder: input.placeholder ?? "",
      required: input.required ?? true,
      minLength: input.min_length ?? 0,
      maxLength: input.max_length ?? 4000,
      autocomplete: "off",
      spellcheck: false,
    });
    return element("label", {}, part.label ?? input.label, part.description && element("small", {}, part.description), box);
  });
  openForm(modal.title, fields, "Submit", submit);
}

export function openProfile(player, languages, save) {
  const fields = [
    element(
      "label",
      {},
      "Client language",
      element("small", {}, "For commands, private replies and the games that this player starts."),
      fillSelect(element("select", { name: "locale" }), languages, player.locale),
    ),
    element("label", {}, "Nickname", element("input", { name: "name", value: player.name, required: true, pattern: ".*\\S.*", maxLength: 32 })),
  ];
  openForm(player.name, fields, "Save", save);
}

export function openPicture({ src, alt }) {
  const dialog = open("Picture", element("figure", { onclick: () => dialog.close() }, element("img", { src, alt }), element("figcaption", {}, alt)));
  dialog.classList.add("picture");
}
