// The evidence of a case: what is in question, and its boards side by side.
import { button, html, note, section } from "../base/dom.js";
import { legendOf, listFindings } from "../game/findings.js";
import { Goban } from "../board/goban.js";
import { colorAt, COLORS } from "../base/protocol.js";
import { downloadSgf } from "../game/record.js";
import { ruleSetOf } from "../base/rule-sets.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Hearing} Hearing */
/** @typedef {import("../base/protocol.js").Proposal} Proposal */

const text = words.panel;

/** The stones that one has dead and the other alive. @param {Proposal} one @param {Proposal} other */
const difference = ({ dead: one }, { dead: other }) => [
  ...one.filter((point) => !other.includes(point)),
  ...other.filter((point) => !one.includes(point)),
];

/** Where the players have one board, the question lies between them and the adviser.
 * @param {NonNullable<Hearing["proposals"]>} proposals */
function questionOf({ black, white, adviser }) {
  const isShared = !difference(black, white).length;
  return {
    isShared,
    disputed: difference(black, isShared ? adviser : white),
    // A dead stone that a proposal leaves unmarked opens a border only on that board.
    gaps: [...new Set([...black.open, ...white.open])].filter((point) => !colorAt(adviser.territory, point)),
  };
}

/** @param {Hearing} hearing */
export function describeQuestion({ stones, proposals }) {
  if (!proposals) return [];
  const { isShared, disputed, gaps } = questionOf(proposals);
  return [
    !disputed.length && html("p", {}, text.noDifference),
    listFindings(stones, [
      ["disputed", disputed, isShared ? text.adviserDiffers : text.playersDiffer],
      ["gap", gaps, words.decision.gaps],
    ]),
  ];
}

/** A judge who counted territory would come to another margin. @param {Proposal} count
 * @param {import("../base/protocol.js").Terms} terms */
const sumsByArea = (count, terms) =>
  (ruleSetOf(terms).countsArea ? COLORS : []).map((color) =>
    note(`${words.colors[color]}: ${words.table.sum(count[color], color, terms)} = ${count[color].score}`),
  );

/** @param {import("../base/protocol.js").Server} server @param {Hearing} hearing */
export function exhibits({ query }, { case: { game }, stones, proposals, cycle_moves }) {
  const question = proposals && questionOf(proposals);
  const meanings = question?.isShared ? { disputed: text.againstAdviser } : {};
  /** @param {string} title @param {import("../board/goban.js").Picture} picture @param {string} verdict
   * @param {Proposal} [count] @param {import("../base/protocol.js").Color} [whose] */
  const exhibit = (title, picture, verdict, count, whose) => {
    const goban = new Goban(game.terms.width, game.terms.height, title);
    goban.draw(picture);
    const download = button(words.table.download, () => downloadSgf(query, game.id, whose));
    return section(
      title,
      html("p", {}, verdict),
      ...(count ? sumsByArea(count, game.terms) : []),
      goban.element,
      html("ul", { class: "legend" }, ...legendOf(picture.signs, meanings)),
      html("div", { class: "actions" }, download),
    );
  };
  if (!proposals || !question) return [exhibit(text.position, { stones }, text.cycle(cycle_moves))];
  const { isShared, disputed, gaps } = question;
  const { adviser, advice } = proposals;
  /** @param {Proposal} proposal */
  const standing = ({ black, white }) => words.ending.lead(black.score - white.score);
  /** @param {string} title @param {import("../base/protocol.js").Color} whose */
  const proposal = (title, whose) => {
    const { dead, territory, open } = proposals[whose];
    return exhibit(
      title,
      { stones, dead, territory, signs: { disputed, gap: open } },
      standing(proposals[whose]),
      proposals[whose],
      whose,
    );
  };
  return [
    exhibit(
      text.adviser,
      { stones, dead: adviser.dead, territory: adviser.territory, signs: { unsure: advice.unsure } },
      gaps.length ? text.onceClosed(standing(adviser)) : standing(adviser),
      adviser,
    ),
    ...(isShared
      ? [proposal(text.sharedBoard, "black")]
      : COLORS.map((color) => proposal(text.proposal(game[color].name, color), color))),
  ];
}
