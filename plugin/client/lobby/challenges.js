// The challenges that are open, as cards in the tray.
import { button } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { isSlow, opponentOf } from "../base/protocol.js";
import { summon } from "../base/sound.js";
import { dismissCard, dismissCards, hasCard, showCard } from "../base/tray.js";
import { cautionLines } from "../game/terms.js";
import { words } from "../base/words.js";

const text = words.lobby;

export const forgetChallenges = () => dismissCards("challenge ");

/** @param {import("../base/protocol.js").Send} send @param {import("../base/protocol.js").Challenge} challenge
 * @param {boolean} isOwn @param {boolean} isPlaying */
export function onChallenge(send, { news, from, to, color, terms, left_ms, number }, isOwn, isPlaying) {
  const name = isOwn ? to : from;
  const key = `challenge ${name}${isSlow(terms) ? " slow" : ""}`;
  if (isOwn && !isPlaying && (news === "declined" || news === "lapsed")) showToast(text.declined(name));
  if (news !== "began" || (isOwn && isSlow(terms))) return dismissCard(key);
  if (!isOwn && !hasCard(key)) summon(words.voice.challenged);
  const describe = () => ({
    title: isOwn ? text.challengeTo(name) : text.challengeFrom(name),
    detail: `${words.terms(terms)} · ${text.yourColor(color && !isOwn ? opponentOf(color) : color)}`,
    actions: [
      !isOwn && button(text.accept, () => send("accept", { name, number }), { class: "primary" }),
      button(isOwn ? text.withdraw : text.decline, () => send("decline", { name })),
    ],
    footnotes: cautionLines(terms),
  });
  showCard(
    key,
    describe,
    isSlow(terms) ? { isPassing: true, isWhole: true } : { leftMs: left_ms, isCall: !isOwn },
  );
}
