// The console's section for reading the configuration file again.
import { button, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { text as consoleText } from "./console-words.js";
import { actions } from "./parts.js";

const text = consoleText.reload;

export const title = () => text.title;

/** @param {string} lead @param {string | null} detail */
const complaint = (lead, detail) =>
  detail &&
  html(
    "div",
    { class: "verdict bad", role: "alert" },
    html("b", {}, lead),
    html("samp", { lang: "en" }, detail),
  );

/** @param {import("./sections.js").Scene} scene */
export async function draw({ server, redraw }) {
  const { reply, problem } = await server.query("health", "health");
  if (!reply) return [section(text.title, note(problem))];
  const { path, loaded_unix_s, error, waits_for_restart } = reply.configuration;
  if (!path) return [section(text.title, note(text.builtIn))];

  const reload = async () => {
    const { refusal, problem: why } = await server.query("notice", "reload");
    showToast(refusal?.code === "bad_configuration" ? text.faulty : why || text.done);
    await redraw();
  };
  return [
    section(
      text.title,
      html("p", {}, html("samp", {}, path)),
      html("p", {}, text.loaded(consoleText.moment(loaded_unix_s))),
      note(text.hint),
      actions(button(text.press, reload, { class: "primary" })),
      complaint(text.faulty, error),
      complaint(text.restart, waits_for_restart),
    ),
  ];
}
