// The console's section for how long chat is kept.
import { field, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { text as talkText } from "../talk/words.js";
import { text as deskText } from "./moderation.js";
import { actionForm } from "./parts.js";

const text = deskText.keeping;

export const title = () => words.lobby.chat;

/** @param {import("./sections.js").Scene} scene */
export async function draw({ server }) {
  const { keeping, kinds } = talkText.privacy;
  const { reply, problem } = await server.query("privacy", "privacy");
  if (!reply) return [section(keeping, note(problem))];
  const rows = /** @type {const} */ (["private", "game", "room", "report"]).map((kind) => {
    const saved = `${reply.keep_days[kind] ?? ""}`;
    return { kind, saved, input: html("input", { type: "number", min: 1, max: 3650, value: saved }) };
  });
  const save = async () => {
    for (const row of rows.filter(({ saved, input }) => input.value !== saved)) {
      const { value } = row.input;
      const fault = await server.ask("configure", {
        setting: `chat.${row.kind}_days`,
        value: value || "forever",
      });
      if (fault) return fault;
      row.saved = value;
    }
    showToast(text.saved);
    return "";
  };
  const fields = rows.map(({ kind, input }) => field(kinds[kind], input));
  return [section(keeping, note(text.hint), actionForm(text.save, save, ...fields))];
}
