// Keeps the page in step with the simulation, as one player in one channel. Each tab remembers its own.

import { offer, setCommands, startComposer } from "./composer.js";
import { pause, request } from "./connection.js";
import { openModal, openProfile } from "./dialogs.js";
import { byId, fillSelect } from "./dom.js";
import { keepFocus } from "./focus.js";
import { follow, keepingPlace, settle, showMessages } from "./timeline.js";
import { showTimes } from "./times.js";
import { showTurn } from "./turn.js";

const POLL_MS = 250;
const MISTAKE_MS = 8000;

let viewer = JSON.parse(sessionStorage.getItem("viewer")) ?? { player: "", channel: "" };
let view = null;
let acting = false;
let mistakeTimer;

const me = () => view.players.find(({ id }) => id === view.player);

function setBusy() {
  document.body.ariaBusy = acting || view?.player !== viewer.player || view?.channel !== viewer.channel;
}

// `asked` is the viewer that the answer is for. The player may have moved on, or a later answer come first.
function show(answer, asked) {
  if (asked !== viewer || answer.revision < view?.revision) return;
  keepingPlace(() => {
    if (answer.messages) showView(answer);
    showTimes(answer.now, me().locale);
    if (answer.messages) settle();
  });
  setBusy();
}

function showView(answer) {
  view = answer;
  document.body.dataset.revision = view.revision;
  Object.assign(viewer, { player: view.player, channel: view.channel });
  sessionStorage.setItem("viewer", JSON.stringify(viewer, ["player", "channel"]));
  const players = view.players.map(({ id, name, moderator }) => [id, moderator ? `${name} (moderator)` : name]);
  fillSelect(byId("player"), players, view.player);
  fillSelect(byId("channel"), view.channels.map(({ id, name }) => [id, name]), view.channel);
  byId("profile").textContent = `🌐 ${me().locale.split("-")[0].toUpperCase()}`;
  byId("earlier").hidden = !view.earlier;
  setCommands(view.commands);
  showMessages(view.messages, act);
  showTurn(view, (player) => move({ player }));
  keepFocus();
}

function showMistake(text) {
  Object.assign(byId("mistake"), { textContent: text ?? "", hidden: !text });
  clearTimeout(mistakeTimer);
  mistakeTimer = setTimeout(() => (byId("mistake").hidden = true), MISTAKE_MS);
}

async function refresh() {
  const asked = viewer;
  const current = view?.player === viewer.player && view?.channel === viewer.channel;
  show(await request("view", current ? { ...viewer, after: view.revision } : viewer), asked);
}

function move(change) {
  viewer = { player: viewer.player, channel: viewer.channel, ...change };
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
  const asked = viewer;
  const answer = await request("action", { ...viewer, id: crypto.getRandomValues(new Uint32Array(2)).join("-") }, action);
  acting = false;
  showMistake(answer.mistake);
  follow();
  if (answer.view) show(answer.view, asked);
  if (answer.modal && asked === viewer) openModal(answer.modal, (values) => act({ kind: "submit", values }));
  setBusy();
  return !answer.mistake;
}

async function showEarlier() {
  const asked = (viewer = { ...viewer, history: "all" });
  show(await request("view", viewer), asked);
}

function setPhoneSized(wanted) {
  byId("phone").ariaPressed = wanted;
  sessionStorage.setItem("phone", wanted);
}

setPhoneSized(sessionStorage.getItem("phone") === "true");
byId("phone").onclick = () => setPhoneSized(byId("phone").ariaPressed !== "true");
byId("earlier").onclick = showEarlier;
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
startComposer(act, (typing) => request("suggestions", viewer, typing));

for (;;) {
  await refresh();
  await pause(POLL_MS);
}
