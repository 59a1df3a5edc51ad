// The message box. It lists the commands that match, and gives a whole command its options as a form.

import { byId, element, fillSelect } from "./dom.js";

const box = byId("channel-composer-input");
const suggestions = byId("suggestions");
const options = byId("options");
let commands = [];
let askFor; // the labels that the bot suggests for an option
let highlighted = 0;
let formFor = ""; // the JSON of the command whose options are shown

const typed = () => box.value.toLowerCase().replace(/\s+/g, " ").trimStart();
const written = () => ({ text: box.value, options: Object.fromEntries(new FormData(options)) });
const whole = () => commands.find(({ name }) => `${typed()} `.startsWith(`/${name} `));

function matching() {
  if (!typed().startsWith("/") || whole()) return [];
  const words = typed().slice(1).trim();
  const starts = ({ name }) => name.startsWith(words);
  return [...commands.filter(starts), ...commands.filter((each) => !starts(each) && each.name.includes(words))];
}

// The bot's suggestions for an option, kept up to date as it is typed.
function suggestionsFor(input) {
  const list = element("datalist", { id: `suggestions-${input.name}` });
  input.setAttribute("list", list.id);
  input.onfocus = input.oninput = async () => {
    const asked = input.value;
    const labels = await askFor({ ...written(), option: input.name });
    if (asked === input.value && Array.isArray(labels)) list.replaceChildren(...labels.map((label) => new Option(label)));
  };
  return list;
}

function field({ name, label, about, required, choices, numeric, autocomplete }) {
  const input = choices.length
    ? fillSelect(element("select", { name }), [["", "—"], ...choices.map(({ key, label }) => [key, label])], "")
    : element("input", { name, inputMode: numeric ? "numeric" : "text", autocomplete: "off" });
  const title = element("strong", {}, label, required && " *");
  return element("label", {}, title, element("small", {}, about), input, autocomplete && suggestionsFor(input));
}

function suggestion({ name, about }, index) {
  const properties = { type: "button", role: "option", ariaSelected: index === highlighted, onclick: () => offer(name) };
  return element("button.choice", properties, element("strong", {}, `/${name}`), element("small", {}, about));
}

function refresh() {
  suggestions.replaceChildren(...matching().map(suggestion));
  suggestions.hidden = !suggestions.children.length;
  suggestions.children[highlighted]?.scrollIntoView({ block: "nearest" });
  const command = whole();
  options.hidden = !command;
  if (formFor === JSON.stringify(command)) return;
  formFor = JSON.stringify(command);
  if (!command) return options.replaceChildren();
  const hint = command.options.some((option) => !option.required) ? "Press Send. You may leave the options empty." : "Press Send.";
  options.replaceChildren(
    element("p", {}, element("strong", {}, `/${command.name}`), ` ${command.about}`, element("small", {}, hint)),
    ...command.options.map(field),
    element("button", { type: "submit", hidden: true }), // lets Enter in a field send
  );
}

function write(text) {
  box.value = text;
  highlighted = 0;
  refresh();
}

// Puts a command in the box, as clicking one does in Discord.
export function offer(name) {
  write(`/${name} `);
  // On a phone the focus would raise a keyboard over the options.
  if (matchMedia("(hover: hover)").matches) box.focus();
}

export function setCommands(offered) {
  if (JSON.stringify(offered) === JSON.stringify(commands)) return;
  commands = offered;
  refresh();
}

export function startComposer(act, suggest) {
  askFor = suggest;
  box.oninput = () => write(box.value);
  byId("slash").onclick = () => write(box.value === "/" ? "" : "/");
  byId("timeline").addEventListener("pointerdown", () => box.value === "/" && write(""));
  addEventListener("keydown", (event) => event.key === "Escape" && !document.querySelector("dialog") && write(""));
  box.onkeydown = (event) => {
    const count = matching().length;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (!count || (step === undefined && event.key !== "Tab")) return;
    event.preventDefault();
    if (event.key === "Tab") return offer(matching()[highlighted].name);
    highlighted = (highlighted + step) % count;
    refresh();
  };
  options.onsubmit = byId("channel-composer").onsubmit = async (event) => {
    event.preventDefault();
    if (matching().length) return offer(matching()[highlighted].name);
    const text = box.value;
    if (!text.trim()) return;
    const done = await act({ kind: "send", ...written() });
    if (done && box.value === text) write("");
  };
}
