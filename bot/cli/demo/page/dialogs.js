// What opens over the channel: a menu's choices, a bot's form, a player's profile, a picture at full size.

import { element, fillSelect } from "./dom.js";

const TEXT_INPUT = 4;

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
}

export function openMenu(menu, choose) {
  const choices = menu.options.map((option) =>
    element(
      "button.choice",
      { role: "option", ariaSelected: Boolean(option.default), autofocus: option.default, onclick: () => pick(option) },
      element("strong", {}, [option.emoji?.name, option.label].filter(Boolean).join(" ")),
      option.description && element("small", {}, option.description),
    ),
  );
  const title = menu.placeholder ?? "Make a selection";
  const dialog = open(title, element("div.sheet", {}, element("h2", {}, title), element("div", { role: "listbox" }, choices)));
  function pick(option) {
    dialog.close();
    choose([option.value]);
  }
}

export function openModal(modal, submit) {
  const fields = modal.components.map((part) => {
    const input = part.component ?? part.components?.[0];
    if (input?.type !== TEXT_INPUT) return element("p", {}, part.content);
    const box = element("input", {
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
