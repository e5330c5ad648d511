// The console's section for speaking to everybody as the server.
import { field, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { text as consoleText } from "./console-words.js";
import { actionForm, andThen, nameInput } from "./parts.js";

const text = consoleText.announce;

export const title = () => text.title;

/** @param {import("./sections.js").Scene} scene */
export async function draw({ server }) {
  const input = html("input", { required: true, maxlength: 500, autocomplete: "off" });
  const listener = nameInput({ required: false });
  const announce = () => {
    const [name, said] = [listener.value.trim(), input.value];
    return andThen(
      name ? server.ask("notify", { name, text: said }) : server.ask("announce", { text: said }),
      () => {
        input.value = "";
        showToast(text.sent);
      },
    );
  };
  const fields = [field(text.text, input), field(text.listener, listener)];
  return [section(text.title, note(text.hint), actionForm(text.send, announce, ...fields))];
}
