// "/name ..." in any chat box runs that command, as a terminal would. Two slashes say a line that begins with one.
import { button, html } from "./dom.js";
import { words } from "./words.js";

/** @typedef {import("./chat.js").Chat} Chat */
/** @typedef {import("./protocol.js").Transcript} Transcript */

/** @type {import("./protocol.js").Server | undefined} */
let server;
/** @type {Transcript[][]} What has come for each command that awaits its answer. They are answered in turn. */
const answers = [];
/** @type {HTMLElement | undefined} The server keeps only the rest of the latest long answer. */
let offerOfMore;

/** @param {import("./protocol.js").Server} own */
export function typeTo(own) {
  server = own;
}

/** Gives whether the message is part of a typed command's answer, and needs no other showing.
 * @param {import("./protocol.js").Message} message */
export function takeAnswer(message) {
  if (message.type === "transcript") answers[0]?.push(message);
  return message.type === "transcript" || (message.type === "notice" && answers.length > 0);
}

/** A policy's words, like a list, may be laid out in columns. @param {Transcript} transcript */
const drawn = ({ lines, phrase }) =>
  phrase && phrase.id !== "%s"
    ? html("p", { class: "muted" }, words.said({ phrase }))
    : html("p", { class: "verbatim" }, lines.join("\n") || " ");

/** @param {Chat} chat @param {string} line */
async function run(chat, line) {
  answers.push([]);
  const problem = await server?.ask("typed", { line });
  const answer = answers.shift() ?? [];
  const hasMore = answer.at(-1)?.code === "more";
  if (hasMore || line === "more") offerOfMore?.remove();
  if (hasMore) offerOfMore = button(words.more, () => run(chat, "more"));
  // As one line of the chat, so that a long answer does not push the talk out.
  if (answer.length) chat.addElement(html("div", {}, ...answer.map(drawn), hasMore && offerOfMore));
  if (problem) chat.add(null, problem);
  return !problem;
}

/** Gives whether the line was taken. @param {Chat} chat @param {string} text
 * @param {(text: string) => Promise<boolean>} speak */
export function runOrSpeak(chat, text, speak) {
  const [, command] = text.match(/^\s*[/／]([a-z].*)/is) ?? [];
  return command ? run(chat, command.trim()) : speak(text.replace(/^\s*\/(?=\/[a-z])/i, ""));
}
