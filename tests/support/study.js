// People in a study, who keep its tree as the page does or its board as an IGS client does.
import assert from "node:assert/strict";
import { afterMove } from "../../plugin/client/board/position.js";
import { Room } from "../../plugin/client/study/room.js";
import { until } from "./wait.js";

const PIECE_BYTES = 1440;
const PIECES_AT_ONCE = 32;

export async function sendRecord(socket, record) {
  const bytes = Buffer.from(record);
  const answers = [];
  for (let piece = 0; piece * PIECE_BYTES < bytes.length; piece++) {
    const data = bytes.toString("base64", piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    answers.push(socket.ask("study upload", { piece, data }));
    if ((await answers[piece - PIECES_AT_ONCE])?.type === "error") break;
  }
  return (await Promise.all(answers)).find(({ type }) => type === "error");
}

/** Gives the message that opens the new study. */
export async function importRecord(socket, record, args) {
  assert.equal(await sendRecord(socket, record), undefined);
  return socket.do("study import", args, "study");
}

export async function download(socket) {
  let sgf = "";
  for (let piece = 0; piece !== null;) {
    const reply = await socket.do("study sgf", { piece }, "study_sgf");
    [sgf, piece] = [sgf + reply.sgf, reply.next];
  }
  return sgf;
}

/** Opens a study with the page's own model of one. */
export async function enter(socket, { study, key }) {
  const ask = async (command, args) => (await socket.ask(command, args)).code ?? "";
  const settings = await socket.do("study open", { study: study.id, key }, "study");
  const room = new Room({ ask, send: async (command, args) => !(await ask(command, args)) }, settings);
  for (const message of socket.messages.slice(socket.messages.indexOf(settings))) room.receive(message);
  socket.socket.on("message", () => room.receive(socket.messages.at(-1)));
  assert.ok(await room.load());
  return room;
}

/** Every node, in the order of the file. */
export function nodesOf({ tree }) {
  const nodes = [];
  for (const waiting = [tree.root]; waiting.length;) {
    const { id, parent, sgf, children } = waiting.pop();
    nodes.push({ id, parent: parent?.id, sgf });
    waiting.push(...[...children].reverse());
  }
  return nodes;
}

/** The board of a client that has been sent this text. Moves must alternate, and leave no gap. */
export function boardOfClient(text, size) {
  const moves = [];
  for (const line of text.slice(text.lastIndexOf("\n7 [")).split("\r\n")) {
    const [, number, color, point] = line.match(/^15 +(\d+)\(([BW])\): (\w+)/) ?? [];
    if (line.startsWith("28 ")) assert.ok(line.includes(moves.pop().point.replace("pass", "Pass")), line);
    if (!number) continue;
    assert.equal(color, "BW"[number % 2]);
    moves[number] = { who: color === "B" ? "black" : "white", point: point === "Pass" ? "pass" : point };
  }
  assert.equal(Object.keys(moves).length, moves.length);
  const stones = moves.reduce(afterMove, Array(size).fill(".".repeat(size)));
  return { stones, turn: moves.length % 2 ? "white" : "black" };
}

/** The last board that a terminal has been drawn. */
export function boardOfTerminal(text, size) {
  const rows = [...text.matchAll(/^ {1,2}\d+((?:[ ()][.+XO])+)[ )]\d+\r$/gm)].slice(-size);
  return rows.map(([, row]) =>
    row.replace(/[ ()]/g, "").replace(/[+XO]/g, (sign) => ({ X: "b", O: "w" })[sign] ?? "."),
  );
}

export const expectStones = (what, find, stones) =>
  until(
    () => `${what} to show\n${stones.join("\n")}\nand not\n${find().join("\n")}`,
    () => `${find()}` === `${stones}`,
  );

/** A main line of 100 passes, and as many variations of ten nodes as make up the count. */
export function recordOfSize(nodeCount) {
  const side = (index) =>
    `(;W[${"abcdefghijklmnopqrs"[index % 19]}${"abcdefghijklmnopqrs"[Math.floor(index / 19)]}]C[Variation ${index}]${";B[];W[]".repeat(4)};B[])`;
  let left = (nodeCount - 100) / 10;
  let record = "";
  for (let move = 99; move > 0; move--) {
    const count = move === 99 ? 0 : Math.ceil(left / move);
    left -= count;
    record = `;${"WB"[move % 2]}[]${record && `(${record})`}${Array.from({ length: count }, (_, index) => side(index)).join("")}`;
  }
  return `(;SZ[19]${record})`;
}
