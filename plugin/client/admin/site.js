// The console's section for how the club presents itself.
import { button, field, html, note, section, ticked } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { loadSite, site, siteLogo } from "../base/site.js";
import { upload } from "../base/upload.js";
import { actionForm, actions, andThen } from "./parts.js";
import { text } from "./site-phrasebook.js";

const LOGO_PX = 192;
const MOST_VECTOR_BYTES = 32 << 10;

/** @typedef {import("./sections.js").Scene} Scene */

export const title = () => text.title;

/** A photograph is far too large for a page that must load on a phone. @param {File} file
 * @returns {Promise<Blob | null>} */
async function shrink(file) {
  if (file.type === "image/svg+xml") return file.size <= MOST_VECTOR_BYTES ? file : null;
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const scale = Math.min(1, LOGO_PX / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/webp", 0.9));
}

/** @param {Scene} scene @param {string} part @param {Blob} file */
const load = async ({ server }, part, file) =>
  (await upload(server, new Uint8Array(await file.arrayBuffer()))) || server.ask("site load", { part });

/** @param {Scene} scene */
async function showSaved({ redraw }) {
  await loadSite();
  await redraw();
  showToast(text.saved);
}

/** Stores only what was changed, so that the file goes on deciding the rest.
 * @param {Scene} scene @param {Record<string, string>} earlier @param {Record<string, string>} typed */
async function save(scene, earlier, typed) {
  for (const [key, value] of Object.entries(typed)) {
    if (value === earlier[key]) continue;
    const setting = `site.${key}`;
    let problem;
    if (!value) problem = await scene.server.ask("unconfigure", { setting });
    else if (key === "welcome" || key === "rules") problem = await load(scene, key, new Blob([value]));
    else problem = await scene.server.ask("configure", { setting, value });
    if (problem) return problem;
  }
  return "";
}

/** @param {Scene} scene @param {Record<string, string>} values */
function wordsForm(scene, values) {
  const name = html("input", { value: values.name, maxlength: 40 });
  const welcome = html("textarea", { rows: 4, maxlength: 680 }, values.welcome);
  const rules = html("textarea", { rows: 8, maxlength: 5400 }, values.rules);
  const url = html("input", { type: "url", value: values.url, placeholder: location.origin });
  const embed = html("input", { value: values.embed, autocapitalize: "off" });
  const closed = html("input", { type: "checkbox", checked: /^(on|true|1)$/i.test(values.closed) });
  const typed = () => ({
    ...Object.fromEntries(
      Object.entries({ name, welcome, rules, url, embed }).map(([key, input]) => [key, input.value.trim()]),
    ),
    ...(closed.checked !== closed.defaultChecked && { closed: closed.checked ? "on" : "off" }),
  });
  return actionForm(
    text.save,
    () => andThen(save(scene, values, typed()), () => showSaved(scene)),
    field(text.name, name),
    field(text.welcome, welcome),
    field(text.rules, rules),
    field(text.url, url),
    field(text.embed, embed),
    ticked(text.closed, closed),
    note(text.emptyHint),
  );
}

/** @param {Scene} scene @param {boolean} isStored */
function logoPanel(scene, isStored) {
  const input = html("input", { type: "file", accept: "image/*", required: true });
  async function send() {
    const picture = input.files?.[0] && (await shrink(input.files[0]));
    return picture ? andThen(load(scene, "logo", picture), () => showSaved(scene)) : text.noPicture;
  }
  const remove = async () => {
    if (await scene.server.send("unconfigure", { setting: "site.logo" })) await showSaved(scene);
  };
  return section(
    text.logo,
    actions(site.logo && siteLogo(56), isStored && button(text.removeLogo, remove)),
    actionForm(text.useLogo, send, field(text.picture, input)),
  );
}

/** @param {string} home */
function embedPanel(home) {
  const frames = [
    [text.embedRatings, "ratings"],
    [text.embedEvent, "event=NAME"],
    [text.embedBoard, "player=NAME"],
  ].map(([label, query]) => {
    const markup = `<iframe src="${home}/embed?${query}" title="Go" width="400" height="500"></iframe>`;
    return field(label, html("textarea", { readonly: true, rows: 2 }, markup));
  });
  return section(text.embedding, note(text.embedHint), ...frames);
}

/** @param {Scene} scene */
export async function draw(scene) {
  const { reply, problem } = await scene.server.query("settings", "configure");
  if (!reply) return [section(text.title, note(problem))];
  const settings = reply.settings.filter(({ name }) => name.startsWith("site."));
  const values = Object.fromEntries(settings.map(({ name, value }) => [name.slice("site.".length), value]));
  const home = values.url || new URL(".", location.href).href;
  return [
    section(text.title, wordsForm(scene, values)),
    logoPanel(
      scene,
      settings.some(({ name, stored }) => name === "site.logo" && stored),
    ),
    embedPanel(home.replace(/\/$/, "")),
  ];
}
