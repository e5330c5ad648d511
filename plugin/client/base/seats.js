// A guest's way back to an unfinished game from a new tab. The server knows a guest by the tab's token, or else by
// the network address. So the browser keeps a copy of the token, for when the tab is gone and the address has changed.
import { recall, remember } from "./tab.js";

/** @typedef {{name: string, token: string, playedAtMs: number}} Seat */

const KEY = "tachiai.seats";
const MAX_SEATS = 8; // then the earliest goes
const NOTING_MS = 10000;
/** After this, the site may be opened by somebody else, so the name has to be typed. */
const RETURN_MS = 15 * 60000;
const ANSWER_MS = 2000;

const channel = new BroadcastChannel(KEY);
let notedState = "";

/** @returns {Seat[]} */
function read() {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")].filter((seat) => seat?.token);
  } catch {
    return []; // damaged, or storage is forbidden
  }
}

/** @param {Seat[]} seats */
function write(seats) {
  try {
    localStorage.setItem(KEY, JSON.stringify(seats.slice(-MAX_SEATS)));
  } catch {
    // Storage is forbidden or full, so only this tab can come back.
  }
}

channel.addEventListener("message", ({ data }) => {
  if (data.sought === recall("token")) channel.postMessage({ held: data.sought });
});

/** Two tabs are two players, so a seat that an open tab has is not taken from it. @param {Seat[]} seats */
async function takeVacant(seats) {
  if (!seats.length) return false;
  const held = new Set();
  const listen = (/** @type {MessageEvent} */ { data }) => held.add(data.held);
  channel.addEventListener("message", listen);
  for (const { token } of seats) channel.postMessage({ sought: token });
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  channel.removeEventListener("message", listen);
  const vacant = seats.findLast(({ token }) => !held.has(token));
  if (!vacant || recall("token")) return false;
  remember("token", vacant.token);
  return true;
}

/** Gives this tab the token of a game that was being played a moment ago. Returns whether there was one. */
export const takeRecentSeat = () =>
  takeVacant(read().filter((seat) => Date.now() - seat.playedAtMs < RETURN_MS));

/** The same for any game of that name, such as an adjourned one. @param {string} name */
export const takeSeatOf = (name) =>
  takeVacant(read().filter((seat) => seat.name.toLowerCase() === name.toLowerCase()));

/** Call it often. @param {import("./protocol.js").Player} self @param {boolean} isPlaying */
export function noteSeat({ name, role }, isPlaying) {
  const token = recall("token");
  const state = `${token} ${role} ${isPlaying && Math.floor(Date.now() / NOTING_MS)}`;
  if (!token || state === notedState) return;
  notedState = state;
  const seats = read();
  const others = seats.filter((seat) => seat.name !== name);
  // The token of a guest who has registered opens an account, and is not left lying about.
  const isKept = role === "guest" && (isPlaying || seats.some((seat) => seat.token === token));
  write(isKept ? [...others, { name, token, playedAtMs: isPlaying ? Date.now() : 0 }] : others);
}

/** A token that was refused, or given up by signing out, opens nothing by itself again. @param {string | null} token */
export function leaveSeat(token) {
  write(read().map((seat) => (seat.token === token ? { ...seat, playedAtMs: 0 } : seat)));
}
