// Each move replaces the message whose button was pressed. This keeps a keyboard's focus in the game.

import { byId } from "./dom.js";

const list = byId("messages");
let pressed = null; // the name of the button last pressed by keyboard, until the player turns elsewhere
let placed = null; // where the focus was last put, by them or by us

list.addEventListener("click", ({ target, detail }) => {
  pressed = detail === 0 && target.matches(".component-button") ? target.name : null;
  placed = target;
});

// To the same button if it is back, as Roll is. Otherwise to the message, so that a second Enter guesses nothing.
export function keepFocus() {
  if (!pressed) return;
  if (![document.body, placed].includes(document.activeElement) || document.querySelector("dialog")) return;
  const newest = [...list.querySelectorAll("article:has(.row)")].at(-1);
  const same = newest?.querySelectorAll(`[name="${pressed}"]`);
  if (placed.isConnected && placed.matches("button") && newest?.contains(placed)) return;
  placed = same?.length === 1 ? same[0] : (newest ?? placed);
  placed.focus({ preventScroll: true });
}
