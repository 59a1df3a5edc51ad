// Keeps the page in step with the simulation, as one player in one channel. Each tab remembers its own.

import { offer, setCommands, startComposer } from "./composer.js";
import { pause, request } from "./connection.js";
import { openModal, openProfile } from "./dialogs.js";
import { byId, fillSelect } from "./dom.js";
import { follow, settle, showMessages } from "./timeline.js";
import { showTimes } from "./times.js";

const POLL_MS = 250;
const MISTAKE_MS = 8000;

let place = JSON.parse(sessionStorage.getItem("place")) ?? { player: "", channel: "" };
let view = null;
let acting = false;
let mistakeTimer;

const me = () => view.players.find(({ id }) => id === view.player);

function setBusy() {
  document.body.ariaBusy = acting || view?.player !== place.player || view?.channel !== place.channel;
}

// `asked` is the place that the answer is for. The player may have moved on, or a later answer come first.
function show(answer, asked) {
  if (asked !== place || answer.revision < view?.revision) return;
  if (answer.messages) {
    view = answer;
    sessionStorage.setItem("place", JSON.stringify(Object.assign(place, { player: view.player, channel: view.channel })));
    const players = view.players.map(({ id, name, moderator }) => [id, moderator ? `${name} (moderator)` : name]);
    fillSelect(byId("player"), players, view.player);
    fillSelect(byId("channel"), view.channels.map(({ id, name }) => [id, name]), view.channel);
    byId("profile").textContent = `🌐 ${me().locale.split("-")[0].toUpperCase()}`;
    setCommands(view.commands);
    showMessages(view.messages, act);
    showAwaited();
  }
  showTimes(answer.now, me().locale);
  if (answer.messages) settle();
  setBusy();
}

// The last mention in the newest message with buttons is whoever must act.
function showAwaited() {
  const live = [...document.querySelectorAll("article:not(.private):has(.row)")].at(-1);
  const mention = [...(live?.querySelectorAll(".message-content [data-user]") ?? [])].at(-1);
  const player = view.players.find(({ id }) => id === mention?.dataset.user && id !== view.player);
  Object.assign(byId("awaited"), {
    hidden: !player || !live.querySelector("img[width]"),
    textContent: `Play as ${player?.name}`,
    onclick: () => move({ player: player.id }),
  });
}

function showMistake(text) {
  Object.assign(byId("mistake"), { textContent: text ?? "", hidden: !text });
  clearTimeout(mistakeTimer);
  mistakeTimer = setTimeout(() => (byId("mistake").hidden = true), MISTAKE_MS);
}

async function refresh() {
  const asked = place;
  const current = view?.player === place.player && view?.channel === place.channel;
  show(await request("view", current ? { ...place, after: view.revision } : place), asked);
}

function move(change) {
  place = { ...place, ...change };
  showMistake(null);
  follow();
  setBusy();
  refresh();
}

// Tells whether it was done. A second click while the first is on its way is dropped, as in Discord.
async function act(action) {
  if (acting) return false;
  acting = true;
  setBusy();
  const asked = place;
  const answer = await request("action", { ...place, id: crypto.getRandomValues(new Uint32Array(2)).join("-") }, action);
  acting = false;
  showMistake(answer.mistake);
  follow();
  if (answer.view) show(answer.view, asked);
  if (answer.modal && asked === place) openModal(answer.modal, (values) => act({ kind: "submit", values }));
  setBusy();
  return !answer.mistake;
}

byId("player").onchange = (event) => move({ player: event.target.value });
byId("channel").onchange = (event) => move({ channel: event.target.value });
byId("profile").onclick = () => view && openProfile(me(), view.languages, (profile) => act({ kind: "profile", ...profile }));
byId("messages").onclick = (event) => {
  const { command, channel } = event.target.closest("a.mention")?.dataset ?? {};
  if (!command && !channel) return;
  event.preventDefault();
  if (command) offer(command);
  else move({ channel });
};
byId("messages").addEventListener("focusin", (event) => event.target.closest(".spoiler")?.classList.add("revealed"));
// The notice lies over the newest buttons, so it must be easy to be rid of.
byId("mistake").onclick = byId("channel-composer").oninput = () => showMistake(null);
startComposer(act);

for (;;) {
  await refresh();
  await pause(POLL_MS);
}
