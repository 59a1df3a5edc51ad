// One message as elements, in Discord's order: content, loose attachments, embeds, controls.

import { address } from "./connection.js";
import { openMenu, openPicture } from "./dialogs.js";
import { element, labelOf } from "./dom.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const RETRY_MS = 1000;

// `innerHTML` is given only what markup.py has escaped.
const text = (spec, html) => html && element(spec, { innerHTML: html });

function picture({ url, alt, width, height }) {
  const src = address("upload", { url });
  const image = element("img", { alt, width, height, src, onclick: () => openPicture(image) });
  image.style.setProperty("--ratio", width / height);
  image.style.setProperty("--natural", `${width}px`);
  image.onerror = () => setTimeout(() => image.isConnected && (image.src = src), RETRY_MS);
  return image;
}

function file({ url, name, size }) {
  const link = element("a", { href: address("upload", { url }), download: name }, name);
  return element("div.file", {}, "📄", link, element("small", {}, `${Math.ceil(size / 1024)} KB`));
}

function embed(part) {
  const card = element(
    "div.embed",
    {},
    text("div.text", part.html),
    part.picture && picture(part.picture),
    part.footer && element("small", {}, part.footer),
  );
  card.style.borderColor = part.colour;
  return card;
}

function control(part, click) {
  const disabled = Boolean(part.disabled);
  if (part.url) return element("a.button", { href: part.url, target: "_blank", rel: "noopener" }, labelOf(part));
  if (part.type === BUTTON) {
    const name = part.custom_id.split(":")[1]; // its action, which outlasts the move
    const properties = { disabled, name, onclick: () => click(part.custom_id) };
    return element(`button.button.component-button.${BUTTON_STYLES[part.style]}`, properties, labelOf(part));
  }
  const chosen = part.options.filter((option) => option.default).map(labelOf).join(", ");
  const onclick = () => openMenu(part, (values) => click(part.custom_id, values));
  const properties = { disabled, onclick, role: "combobox", ariaHasPopup: "listbox", ariaLabel: part.placeholder };
  return element("button.menu", properties, chosen || element("span.placeholder", {}, part.placeholder));
}

export function messageElement(message, act) {
  const click = (control, values) => act({ kind: "click", message: message.id, control, values });
  const dismiss = () => act({ kind: "dismiss", message: message.id });
  const made = element(
    "article.channel-message",
    { tabIndex: -1 },
    message.bot ? element("img.avatar", { src: "/avatar.png", alt: "" }) : element("div.avatar", { ariaHidden: true }, [...message.author].at(0)),
    element("div.author", {}, element("bdi", {}, message.author), message.bot && element("span.app", {}, "APP")),
    text("div.text.message-content", message.html),
    message.files.map(file),
    element("div.attached", {}, message.pictures.map(picture), message.embeds.map(embed)),
    message.rows.map((row) => element("div.row", {}, row.map((part) => control(part, click)))),
    message.private && element("small.only-you", {}, "Only you can see this · ", element("button", { onclick: dismiss }, "Dismiss")),
  );
  made.classList.toggle("private", message.private);
  made.classList.toggle("moves", message.moves);
  return made;
}
