// The panel's desk: the list of cases, and one case with its boards side by side.
import { loadStylesheet } from "../base/demand.js";
import { field, form, html, note, remark, row, section, select } from "../base/dom.js";
import { describeQuestion, exhibits } from "./exhibits.js";
import { showToast } from "../base/notices.js";
import { COLORS, isOfPanel } from "../base/protocol.js";
import { gameLink } from "../game/record.js";
import { termsLines } from "../game/terms.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Server} Server */
/** @typedef {import("../base/protocol.js").Player} Player */

const text = words.panel;

await loadStylesheet("admin/panel.css");

/** @param {import("../base/protocol.js").Case} about */
const describe = ({ kind, game, deadline_unix_s, closed_unix_s }) =>
  `${text.kinds[kind]} · ${closed_unix_s ? words.result(game) : text.due(words.date(deadline_unix_s))}`;

/** @param {Server} server */
export async function casesScreen({ query }) {
  /** @param {"open" | "closed"} which */
  const list = async (which) => {
    const { reply, problem } = await query("cases", "cases", { which });
    const rows = (reply?.cases ?? []).map((each) =>
      row(html("a", { href: `#case=${each.game.id}` }, words.lobby.pairing(each.game)), describe(each)),
    );
    if (reply && reply.total > rows.length) rows.push(remark(words.listCut));
    return html(
      "div",
      { class: "column" },
      section(text[which], rows.length ? html("ul", {}, ...rows) : note(problem || text.noCases)),
    );
  };
  return html("main", { class: "page" }, await list("open"), await list("closed"));
}

/** What has been typed and not sent, by voter and case. It outlasts a look at the replay, and a lost connection.
 * @type {Map<string, {ruling: string, reason: string}>} */
const drafts = new Map();

/** @param {Server} server @param {number} record @param {string} voter @param {() => void} onVoted */
function ballot({ ask }, record, voter, onVoted) {
  const key = `${voter} ${record}`;
  const draft = drafts.get(key);
  const ruling = select([["", ""], ...Object.entries(text.rulings)], draft?.ruling ?? "", { required: true });
  const reason = html("input", { required: true, autocomplete: "off", value: draft?.reason });
  ruling.oninput = reason.oninput = () => drafts.set(key, { ruling: ruling.value, reason: reason.value });
  const problem = html("p", { class: "problem", role: "alert" });
  const vote = async () => {
    problem.textContent = await ask("rule", { record, ruling: ruling.value, reason: reason.value });
    if (problem.textContent) return;
    drafts.delete(key);
    ruling.value = reason.value = "";
    showToast(text.voted);
    onVoted();
  };
  return form(
    { class: "ballot" },
    vote,
    field(text.ruling, ruling),
    field(text.reason, reason),
    html("button", { class: "primary" }, text.vote),
    problem,
  );
}

/** @param {Server} server @param {number} record @param {Player} self @param {() => void} onVoted */
export async function caseScreen(server, record, self, onVoted) {
  const { reply: hearing, problem } = await server.query("case", "case", { record });
  if (!hearing) return html("main", { class: "page" }, section(text.title, note(problem)));
  const { game, appellant, closed_unix_s, votes_needed } = hearing.case;
  const mayVote =
    isOfPanel(self) && !closed_unix_s && COLORS.every((color) => game[color].name !== self.name);
  const votes = (hearing.votes ?? []).map((vote) =>
    row(`${vote.voter}: ${text.rulings[vote.ruling]}`, vote.reason),
  );
  return html(
    "main",
    { class: "page hearing" },
    section(
      words.lobby.pairing(game),
      html("p", {}, describe(hearing.case), " · ", html("a", { href: gameLink(game.id) }, text.replay)),
      appellant && !closed_unix_s && html("p", {}, text.appealedBy(game[appellant].name, words.result(game))),
      ...describeQuestion(hearing),
      html("div", { class: "muted about" }, ...termsLines(game.terms)),
    ),
    html("div", { class: "exhibits" }, ...exhibits(server, hearing)),
    section(
      text.votes,
      note(
        closed_unix_s
          ? words.ruling(game)
          : text.needs(votes_needed, words.result({ ...game, result: hearing.fallback })),
      ),
      votes.length > 0 && html("ul", {}, ...votes),
      mayVote && ballot(server, record, self.name, onVoted),
    ),
  );
}
