// Where the link of a challenge leads.
import { button, html, note, section } from "../base/dom.js";
import { describePosting, takePosting, wasPreviewed } from "./postings.js";
import { cautionLines } from "../game/terms.js";
import { words } from "../base/words.js";

const text = words.postings;

/** Seats the player at once, if they have seen the terms and no rating is at stake.
 * @param {import("../visit.js").Visit} visit
 * @param {string} key */
export async function seatScreen(visit, key) {
  const { server, lobby } = visit;
  /** @param {import("../base/dom.js").Child[]} content */
  const screen = (...content) => html("main", { class: "page" }, section(text.invitation, ...content));
  const problem = html("p", { class: "problem", role: "alert" });
  const found = await server.query("posting", "posted", { which: key });
  const posting = found.reply?.posting;
  problem.textContent = found.problem;
  if (!posting)
    return screen(
      problem,
      button(text.retry, () => visit.route()),
    );
  if (posting.own) return screen(note(text.linkHint));
  const take = async () => (problem.textContent = await takePosting(server, posting, lobby.self.room));
  if (!posting.terms.rated && wasPreviewed(posting)) await take();
  return screen(
    html("b", {}, words.lobby.challengeFrom(words.lobby.side(posting.host))),
    html("p", {}, describePosting(posting)),
    posting.terms.rated && note(text.rated),
    ...cautionLines(posting.terms),
    problem,
    button(text.take, take, { class: "primary" }),
  );
}
