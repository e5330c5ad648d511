// The server forgets a guest whose line drops. So the tab notes what a guest sets, and says it again on its return.
import { recall, remember } from "./tab.js";

/** @typedef {import("./protocol.js").Arguments} Arguments */
/** @typedef {{command: string, args: Arguments, room?: string | null}} Wish */

/** Only the latest word on each subject is kept, so the server's limits bound them. @returns {Wish[]} */
const noted = () => JSON.parse(recall("guest") ?? "[]");

/** What a command sets, or null if nothing that a drop would lose. @param {Wish} wish */
function subjectOf({ command, args: { name, setting, value, where }, room }) {
  if (command === "rank" || command === "rest") return command;
  if ((command === "block" || command === "unblock") && name) return `block ${name}`.toLowerCase();
  if (command === "privacy" && where) return `privacy ${where}`;
  if (command === "friend" && name) return `friend ${name}`.toLowerCase();
  const board = `${value}`.match(/^\d+x\d+/)?.[0];
  return command === "prefer" && setting ? JSON.stringify([room, setting, board]) : null;
}

/** Call it for each command of a guest that has succeeded. @param {string} command @param {Arguments} args
 * @param {string | null} room Where the guest is. */
export function noteWish(command, args, room) {
  const wish = { command, args, room: command === "prefer" ? room : undefined };
  const subject = subjectOf(wish);
  if (!subject) return;
  const isReset = args.setting === "reset";
  const others = noted().filter((each) => (isReset ? each.room !== room : subjectOf(each) !== subject));
  remember("guest", JSON.stringify(isReset || command === "unblock" ? others : [...others, wish]));
}

/** Conditions can be set only from inside their room, so those for other rooms are lost.
 * @param {import("./protocol.js").Ask} ask @param {string | null} room */
export function repeatWishes(ask, room) {
  const wishes = noted().filter((each) => !each.room || each.room === room);
  remember("guest", JSON.stringify(wishes));
  for (const { command, args } of wishes) ask(command, args);
}
