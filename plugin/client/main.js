// Starts the page, and joins the line to the screens.
import { bar, drawBar } from "./bar.js";
import { stayAwake } from "./base/awake.js";
import { onDemand } from "./base/demand.js";
import { adoptKeptToken } from "./base/device.js";
import { closeDialogs } from "./base/dialog.js";
import { fill, html, refill } from "./base/dom.js";
import { mindKeyboard } from "./base/focus.js";
import { noteWish } from "./base/guest.js";
import { Line } from "./base/line.js";
import { banner, raiseNotices, showToast, toast } from "./base/notices.js";
import { dropSecondPresses } from "./base/once.js";
import { scale } from "./base/protocol.js";
import { loadSite, site } from "./base/site.js";
import { takeRecentSeat, takeSeatOf } from "./base/seats.js";
import { applyTheme } from "./settings.js";
import { signInScreen } from "./signin.js";
import { dismissCards, tickTray } from "./base/tray.js";
import { forgetAll } from "./base/tab.js";
import { takeAnswer, typeTo } from "./base/typed.js";
import { Visit } from "./visit.js";
import { language, loadAllWords, loadFirstLanguage, words } from "./base/words.js";

const TICK_MS = 100;
const SITE_PATIENCE_MS = 3000; // its answer waits for the server's disk, which may be failing

const screen = html("div", { class: "screen" });
const line = new Line({ onMessage, onUp, onDown, onSignedOut });
/** @type {Visit | null} */
let visit = null;
/** @type {string | undefined} */
let upstream;
/** @type {import("./base/protocol.js").Coded | undefined} Why the first screen is shown again. */
let farewell;

/** @param {import("./base/protocol.js").Answer} answer */
const problemOf = (answer) => (answer.type === "ok" ? "" : words.said(answer) || words.bar.unreachable);

/** @param {string} command @param {import("./base/protocol.js").Arguments} args */
async function exchange(command, args = {}) {
  const outcome = await line.exchange(command, args);
  const self = visit?.lobby.self;
  if (outcome.answer.type === "ok" && self?.role === "guest") noteWish(command, args, self.room);
  return outcome;
}

/** @param {Line["exchange"]} way @returns {import("./base/protocol.js").Query} */
const queryBy = (way) => async (type, command, args) => {
  const { answer, brought } = await way(command, args);
  return {
    reply: /** @type {any} */ (brought?.get(type)),
    problem: problemOf(answer),
    refusal: answer.type === "error" ? answer : undefined,
  };
};

const place = () => new URLSearchParams(location.hash.slice(1));
const isAtDoor = () => ["link", "join", "forgot"].some((key) => place().has(key));

/** @type {import("./base/protocol.js").Server} */
const server = {
  ask: async (command, args) => problemOf((await exchange(command, args)).answer),
  async send(command, args) {
    const { answer } = await exchange(command, args);
    if (answer.type === "error" && answer.code !== "offline") showToast(problemOf(answer));
    return answer.type === "ok";
  },
  query: queryBy(exchange),
};

function onChange() {
  if (visit) drawBar(visit, () => line.signOut(visit?.lobby.self.role !== "guest"));
}

/** @param {import("./base/protocol.js").Message} message */
function onMessage(message) {
  if (takeAnswer(message)) return;
  if (message.type === "event") loadAllWords(); // or a later wait for them would cost time on the clock
  if (message.type === "hello") upstream = message.upstream;
  if (message.type === "welcome") {
    scale.weakestClass = message.weakest_class;
    if (isAtDoor()) history.replaceState(null, "", location.pathname);
    visit ??= new Visit(message.player, server, screen, onChange, upstream);
  }
  visit?.receive(message);
  onChange();
}

function onUp() {
  banner.textContent = "";
  visit?.onUp();
}

function onDown() {
  banner.textContent = words.bar.offline;
  visit?.onDown();
  onChange();
}

/** @param {import("./base/protocol.js").Coded} [reason] */
function onSignedOut(reason) {
  if (visit) history.replaceState(null, "", location.pathname);
  visit = null;
  document.title = site.name;
  closeDialogs();
  dismissCards();
  stayAwake(false);
  banner.textContent = "";
  refill(bar);
  farewell = reason;
  showSignIn();
}

/** Gives what was wrong. @param {import("./base/protocol.js").Arguments} credentials */
async function logIn(credentials) {
  const answer = await line.logIn(credentials);
  const isSeated = answer.type === "error" && answer.code === "name_in_use";
  return isSeated && (await takeSeatOf(`${credentials.name}`)) && line.resume() ? "" : problemOf(answer);
}

async function showDoor() {
  const link = location.hash;
  const { doorScreen } = await onDemand(import("./account/door.js"));
  const element = await doorScreen(
    queryBy((command, args) => line.knock(command, args)),
    server,
    place(),
  );
  if (!visit && location.hash === link) fill(screen, element);
}

function showSignIn() {
  if (isAtDoor()) return void showDoor();
  const notice = farewell ? words.said(farewell) : "";
  fill(screen, signInScreen(notice, logIn, location.hash !== ""));
}

function translate() {
  toast.textContent = "";
  document.documentElement.lang = language;
  if (visit) visit.translate();
  else showSignIn();
}

applyTheme();
const patience = new Promise((resolve) => setTimeout(resolve, SITE_PATIENCE_MS));
await Promise.all([loadFirstLanguage(), Promise.race([loadSite(), patience])]);
document.documentElement.lang = language;
matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
document.body.append(bar, screen);
raiseNotices();
dropSecondPresses();
mindKeyboard();
typeTo(server);
addEventListener("translate", translate);
addEventListener("site", onChange);
addEventListener("popstate", () => {
  if (visit && place().has("link")) location.reload();
  else if (visit) visit.route();
  else if (isAtDoor() || screen.querySelector(".door")) showSignIn();
});
setInterval(() => {
  tickTray();
  visit?.tick();
}, TICK_MS);
// A link is for whoever opens it, who on a family's device need not be the one who is signed in.
if (place().has("link")) forgetAll();
else adoptKeptToken();
if (!line.resume()) {
  onSignedOut();
  if (!isAtDoor() && (await takeRecentSeat())) line.resume();
}
