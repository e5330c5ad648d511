// Which screen is shown, and where each message goes.
import { openDialog } from "./dialog.js";
import { button, field, fill, html, refill } from "./dom.js";
import { Game } from "./game.js";
import { Line } from "./line.js";
import { Lobby } from "./lobby.js";
import { signInScreen } from "./signin.js";
import { Table } from "./table.js";
import { words } from "./words.js";

/** @typedef {import("./protocol.js").Arguments} Arguments */
/** @typedef {import("./protocol.js").Answer} Answer */

const TICK_MS = 100;
const TOAST_MS = 6000;

// What this tab was doing, to take up again after a drop or a reload.
const ROOM = "tachiai.room";
const GAME = "tachiai.game";

const bar = html("header");
const banner = html("p", { class: "banner", role: "alert" });
const screen = html("div", { class: "screen" });
const toast = html("p", { class: "toast", role: "alert" });
let toastTimer = 0;

/** @type {Lobby | null} */
let lobby = null;
/** @type {Table | null} Kept behind the lobby while it is one's own running game. */
let table = null;
let isAtTable = false;
let hasBoardSinceLogin = false;
/** @type {string | undefined} The name of the old server, if this one stands in front of it. */
let upstream;

const line = new Line({ onMessage, onUp, onDown, onSignedOut });

/** @param {string} text */
function showToast(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

/** @param {Answer} answer */
const problemOf = (answer) => (answer.type === "ok" ? "" : answer.text || words.bar.unreachable);

/** @param {string} command @param {Arguments} args */
const ask = async (command, args) => problemOf(await line.request(command, args));

/** @type {import("./protocol.js").Send} */
async function send(command, args) {
  const answer = await line.request(command, args);
  if (answer.type === "error" && answer.code !== "offline") showToast(answer.text);
  return answer.type === "ok";
}

const isPlaying = () => Boolean(table?.game.seat && table.game.isUnderWay);

function stopWatching() {
  if (table?.game.isUnderWay && !table.game.seat) line.request("unobserve", { game: table.game.summary.id });
}

function register() {
  const password = html("input", { type: "password", required: true, autocomplete: "new-password" });
  const submit = () => ask("register", { password: password.value });
  const hint = html("p", { class: "muted" }, words.bar.registerHint);
  openDialog(
    words.bar.register,
    words.bar.registerAction,
    submit,
    hint,
    field(words.signIn.password, password),
  );
}

function drawBar() {
  if (!lobby) return;
  const { name, role } = lobby.self;
  refill(
    bar,
    html("h1", {}, html("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), words.name),
    isAtTable && button(words.bar.lobby, showLobby),
    !isAtTable && isPlaying() && button(words.bar.toGame, showTable, { class: "primary" }),
    html("span", { class: "self" }, name),
    role === "guest" && !upstream && !isAtTable && button(words.bar.register, register),
    !isPlaying() && button(words.bar.signOut, () => line.signOut()),
  );
  const call = table?.game.isOwnTurn ? words.bar.yourMove : lobby.isChallenged && words.bar.challenged;
  document.title = [call, name, words.name].filter(Boolean).join(" · ");
}

function showLobby() {
  if (!isPlaying()) {
    stopWatching();
    table = null;
    sessionStorage.removeItem(GAME);
  }
  isAtTable = false;
  fill(screen, lobby?.challenges, lobby?.element);
  drawBar();
}

function showTable() {
  isAtTable = true;
  fill(screen, lobby?.challenges, table?.element);
  drawBar();
}

/** @param {import("./protocol.js").Board} board */
function onBoard(board) {
  const earlier = table?.game.summary.id === board.game.id ? table : undefined;
  // Leaving one's own game off the screen would lose it on time.
  if (!earlier && isPlaying() && !board.seat && hasBoardSinceLogin) {
    if (board.showing === "watch") line.request("unobserve", { game: board.game.id });
    return showToast(words.bar.finishFirst);
  }
  if (!earlier) stopWatching();
  if (board.showing === "start") document.querySelector("dialog")?.close();
  hasBoardSinceLogin = true;
  table = new Table(new Game(board), send, earlier);
  sessionStorage.setItem(GAME, `${board.game.id}`);
  showTable();
}

/** @param {import("./protocol.js").GameEvent} event */
function onEvent(event) {
  if (table?.game.summary.id !== event.game) return;
  if (!table.game.apply(event)) {
    send("refresh", { game: event.game });
    return;
  }
  const told = words.event(table.game.summary, event);
  if (told) table.chat.add(null, told);
  if (event.event === "end" && !isAtTable) showToast(words.result(table.game.summary));
  table.draw();
}

/** @param {import("./protocol.js").Chat} chat */
function onChat({ channel, from, to, game, text }) {
  if (channel === "tell" && text.startsWith("CLIENT: ")) return; // cgoban's word to another cgoban
  const { black, white } = table?.game.summary ?? {};
  const isAtBoard =
    game !== null ||
    (channel === "tell" && [from, to].every((name) => name === black?.name || name === white?.name));
  if (table && isAtBoard) return table.chat.add(from, text);
  const speaker = channel === "tell" ? `${from} → ${to}` : from;
  lobby?.talk.chat.add(speaker, text);
  if (channel === "tell" && from !== lobby?.self.name) lobby?.talk.meet(from);
  if (channel === "tell" && isAtTable) table?.chat.add(speaker, text);
}

/** @param {string} code @param {string} text */
function onAnnouncement(code, text) {
  if (code === "stalled" || code === "recovered") {
    banner.textContent = code === "stalled" ? text : "";
    if (code === "stalled") table?.game.freeze();
    return;
  }
  const isAboutGame = code === "remote_game" || code === "mirror_lost";
  if (code.startsWith("upstream_")) lobby?.terminal.add(null, text);
  else if (!isAboutGame) lobby?.talk.chat.add(null, text);
  table?.chat.add(null, text);
  if (!isAtTable) showToast(text);
}

/** The bridge has lost the line by which the game came. @param {number} id */
function onUnwatched(id) {
  if (table?.game.summary.id !== id) return;
  table.game.isLive = false;
  table.chat.add(null, words.upstream.unwatched);
  table.draw();
}

/** @param {number} id @param {string} sgf */
function download(id, sgf) {
  const href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  html("a", { href, download: `tachiai-${id}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), TOAST_MS);
}

/** @param {import("./protocol.js").Message} message */
function onMessage(message) {
  lobby?.receive(message);
  switch (message.type) {
    case "hello":
      upstream = message.upstream;
      break;
    case "welcome":
      hasBoardSinceLogin = false;
      lobby ??= new Lobby(message.player, send, ask, upstream);
      lobby.self = message.player;
      if (!table) fill(screen, lobby.challenges, lobby.element);
      break;
    case "board":
      onBoard(message);
      break;
    case "event":
      onEvent(message);
      break;
    case "chat":
      onChat(message);
      break;
    case "sgf":
      download(message.game, message.sgf);
      break;
    case "announcement":
      onAnnouncement(message.code, message.text);
      break;
    case "upstream":
      lobby?.terminal.addVerbatim(message.text);
      if (isAtTable) table?.chat.addVerbatim(message.text);
      break;
    case "unwatched":
      onUnwatched(message.game);
      break;
    case "missed_result":
      showToast(words.lobby.missed(words.result(message.game)));
      break;
    case "player_news":
      if (message.player.name === lobby?.self.name) sessionStorage.setItem(ROOM, message.player.room ?? "");
      break;
    case "challenge":
      if (["declined", "lapsed"].includes(message.news) && message.from === lobby?.self.name && !isPlaying())
        showToast(words.lobby.declined(message.to));
      break;
  }
  drawBar();
}

async function onUp() {
  banner.textContent = "";
  const [room, game] = [sessionStorage.getItem(ROOM), sessionStorage.getItem(GAME)];
  if (room) line.request("join", { room });
  lobby?.refresh();
  // Our own game reopens by itself. Any other is watched again, or shown as it ended.
  if (hasBoardSinceLogin || !game) return;
  if ((await line.request("observe", { game })).type === "error")
    await line.request("review", { record: game });
}

function onDown() {
  banner.textContent = words.bar.offline;
  table?.game.freeze();
}

/** @param {string} reason */
function onSignedOut(reason) {
  lobby = table = null;
  isAtTable = false;
  for (const key of [ROOM, GAME]) sessionStorage.removeItem(key);
  document.title = words.name;
  document.querySelector("dialog")?.close();
  banner.textContent = "";
  refill(bar);
  fill(
    screen,
    signInScreen(reason, async (credentials) => problemOf(await line.logIn(credentials))),
  );
}

document.body.append(bar, banner, screen, toast);
setInterval(() => {
  lobby?.tick();
  table?.tick();
}, TICK_MS);
if (!line.resume()) onSignedOut("");
