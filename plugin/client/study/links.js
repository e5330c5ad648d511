// Points and variations in what people write. "[12: b D4 C3]" is two moves from node 12, and "[12]" that node.
import { button } from "../base/dom.js";
import { positionAt } from "./position.js";
import { opponentOf, pointPlace } from "../base/protocol.js";
import { typedMoves } from "./room.js";
import { showToast } from "../base/notices.js";
import { text } from "./words.js";

const POINT = "[A-HJ-Z]\\d{1,2}";
const LINKS = new RegExp(`(\\[\\d+(?::(?: +(?:[bw]|pass|${POINT}))+)?\\]|\\b${POINT}\\b)`, "i");

/** The reader's place, for others to press. @param {import("./reader.js").Reader} reader */
export function linkToShown({ ownLine: { fork, moves } }) {
  return `[${fork.id}${moves.length ? `: ${typedMoves(moves)}` : ""}]`;
}

/** @param {string} point @param {import("./tree.js").Tree} tree */
function isOnBoard(point, { width, height }) {
  const { column, row } = pointPlace(point, height);
  return column < width && row >= 0 && row < height;
}

/** @param {import("./screen.js").Screen} screen @param {number} fork @param {string[]} words */
function showLine(screen, fork, words) {
  const { reader } = screen;
  let node = reader.tree.get(fork);
  let who = node ? positionAt(node, reader.tree).turn : "black";
  for (const word of words) {
    if (word === "B" || word === "W") {
      who = word === "B" ? "black" : "white";
      continue;
    }
    const point = word === "PASS" ? "pass" : word;
    node =
      node && (point === "pass" || isOnBoard(point, reader.tree))
        ? reader.nodeAfter(node, { who, point })
        : undefined;
    who = opponentOf(who);
  }
  if (!node) return showToast(text.lineIsGone);
  reader.isFollowing = node === reader.current; // even a leader looks at it alone first
  reader.show(node);
  screen.element.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} written @param {import("./screen.js").Screen} screen @returns {import("../base/dom.js").Child[]} */
export const withLinks = (written, screen) =>
  written.split(LINKS).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [first, ...words] = piece.toUpperCase().match(/\w+/g) ?? [""];
    if (!piece.startsWith("["))
      return isOnBoard(first, screen.reader.tree)
        ? button(piece, () => screen.pointAt(first), { class: "link" })
        : piece;
    const moves = words.filter((word) => word.length > 1);
    const label = moves.length ? text.variation(moves.join(" ")) : text.position;
    return button(label, () => showLine(screen, Number(first), words), { class: "link", "data-from": first });
  });
