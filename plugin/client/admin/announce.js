// The console's section for speaking to everybody as the server.
import { field, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { text as consoleText } from "./console-words.js";
import { actionForm, andThen } from "./parts.js";

const text = consoleText.announce;

export const title = () => text.title;

/** @param {import("./sections.js").Scene} scene */
export async function draw({ server }) {
  const input = html("input", { required: true, maxlength: 500, autocomplete: "off" });
  const announce = () =>
    andThen(server.ask("announce", { text: input.value }), () => {
      input.value = "";
      showToast(text.sent);
    });
  return [section(text.title, note(text.hint), actionForm(text.send, announce, field(text.text, input)))];
}
