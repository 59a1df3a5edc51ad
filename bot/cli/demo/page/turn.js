// Says whose move it is, where the messages alone would not: it is another player's, or out of sight.

import { byId } from "./dom.js";

const cue = byId("cue");
let buttons = null; // the first row of the message that waits for a move

const sight = new IntersectionObserver(
  (changes) => {
    const change = changes.findLast(({ target }) => target === buttons);
    if (!change) return;
    cue.hidden = change.intersectionRatio > 0.5;
    cue.dataset.arrow = change.boundingClientRect.top < change.rootBounds.top ? "↑" : "↓";
  },
  { root: byId("timeline"), threshold: [0, 0.5, 1] },
);

// The last mention is whoever must act. A party's round mentions nobody.
export function showTurn(view, become) {
  const table = [...document.querySelectorAll("article.moves")].at(-1);
  const mention = [...(table?.querySelectorAll(".message-content [data-user]") ?? [])].at(-1);
  const other = view.players.find(({ id }) => id === mention?.dataset.user && id !== view.player);
  Object.assign(byId("awaited"), { hidden: !other, textContent: `Play as ${other?.name}`, onclick: () => become(other.id) });

  cue.textContent = mention ? "Your turn" : "A round is open";
  cue.onclick = () => table.scrollIntoView({ block: "end" });
  const wanted = table && !other ? table.querySelector(".row") : null;
  if (wanted === buttons) return;
  buttons = wanted;
  cue.hidden = true;
  sight.disconnect();
  if (buttons) sight.observe(buttons);
}
