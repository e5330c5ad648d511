// The console's section for warnings, mutes, bans and children's accounts, with the log of them all.
import { field, html, note, section } from "../base/dom.js";
import { words } from "../base/words.js";
import { commandButton, logSection, personLink, personSection, text as deskText } from "./moderation.js";
import { actionForm, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */

const text = deskText.sanctions;

export const title = () => text.title;

/** @param {Scene} scene */
function lookUpSection({ go, linkTo }) {
  const name = html("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const lookUp = async () => {
    go(linkTo({ name: name.value.trim() }));
    return "";
  };
  return section(
    text.title,
    note(text.lookUpHint),
    actionForm(text.lookUp, lookUp, field(words.signIn.name, name)),
  );
}

/** @param {Scene} scene @param {string} [only] A name. */
async function inForceSection(scene, only) {
  const { reply, problem } = await scene.server.query("sanctions", "sanctions");
  const rows = reply?.sanctions
    .filter(({ name }) => !only || name.toLowerCase() === only.toLowerCase())
    .map(({ kind, name, until_unix_s: untilUnixS, reason }) => [
      personLink(name),
      deskText.log.actions[kind],
      untilUnixS ? deskText.moment(untilUnixS) : text.forGood,
      html("bdi", {}, reason),
      commandButton(scene, text.lift, `un${kind}`, { name }),
    ]);
  const heads = [words.signIn.name, text.kind, text.until, deskText.reason, ""];
  return section(text.inForce, rows ? table(text.inForce, heads, rows) : note(problem));
}

/** @param {Scene} scene */
export function draw(scene) {
  const name = scene.place.get("name") ?? undefined;
  return Promise.all([
    lookUpSection(scene),
    name && personSection(scene, name),
    inForceSection(scene, name),
    logSection(scene, name),
  ]);
}
