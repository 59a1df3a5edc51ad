// The list of messages. It stays at the bottom, as a chat does, and keeps the newest turn whole on the screen.

import { byId } from "./dom.js";
import { messageElement } from "./messages.js";

const NEAR_BOTTOM_PX = 40;
const PICTURE_SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6];

const timeline = byId("timeline");
const list = byId("messages");
const opened = new WeakSet();
let shown = new Map(); // a message's JSON to its element, so that an unchanged one is left alone
let following = true;
let lastTop = 0;

timeline.onscroll = () => {
  const atBottom = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < NEAR_BOTTOM_PX;
  following = atBottom || (following && timeline.scrollTop >= lastTop);
  lastTop = timeline.scrollTop;
};
// The window changes, and so does the list when a font arrives or a countdown wraps.
const sizes = new ResizeObserver(settle);
sizes.observe(timeline);
sizes.observe(list);

export function follow() {
  following = true;
}

// Makes a change without moving what someone is reading, unless they follow the newest message.
export function keepingPlace(change) {
  const topOf = (each) => each.getBoundingClientRect().top;
  const inSight = following ? [] : [...list.children].filter((each) => each.offsetTop + each.offsetHeight > timeline.scrollTop + 1);
  const tops = inSight.map((each) => [each, topOf(each)]);
  change();
  const [anchor, top] = tops.find(([each]) => each.isConnected) ?? [];
  if (anchor) lastTop = timeline.scrollTop += topOf(anchor) - top;
}

export function showMessages(messages, act) {
  const before = shown;
  shown = new Map(messages.map((message) => {
    const json = JSON.stringify(message);
    return [json, before.get(json) ?? messageElement(message, act)];
  }));
  const wanted = [...shown.values()];
  for (const child of [...list.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((each, index) => list.children[index] === each || list.insertBefore(each, list.children[index] ?? null));
}

// Shrinks the newest pictures until their message and all below it fit. If they never do, a last turn stays small.
function fit() {
  const pictured = [...list.querySelectorAll("article:has(.attached img)")].at(-1);
  if (!pictured) return;
  const fits = (scale) => {
    pictured.style.setProperty("--scale", scale);
    return list.getBoundingClientRect().bottom - pictured.getBoundingClientRect().top <= timeline.clientHeight;
  };
  if (!PICTURE_SCALES.some(fits) && !pictured.matches(":last-child:not(.private)")) pictured.style.setProperty("--scale", 1);
}

export function settle() {
  fit();
  if (!following) return;
  const last = list.lastElementChild;
  // A long private answer, such as the rules, opens at its start.
  if (last?.matches(".private") && last.offsetHeight > timeline.clientHeight && !opened.has(last)) {
    opened.add(last);
    following = false;
  }
  timeline.scrollTop = following ? timeline.scrollHeight : last.offsetTop;
  lastTop = timeline.scrollTop;
}
