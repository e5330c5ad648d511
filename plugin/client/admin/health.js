// The console's section on how the server is doing.
import { button, field, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { text as consoleText } from "./console-words.js";
import { confirmButton, table } from "./parts.js";

/** @typedef {import("./protocol.js").Health} Health */

const text = consoleText.health;

export const title = () => text.title;
export const REDRAW_MS = 5000;

/** @param {string[]} troubles */
const verdict = (troubles) =>
  html(
    "div",
    { class: troubles.length ? "verdict bad" : "verdict", role: "status" },
    html("b", {}, troubles.length ? text.troubled : text.well),
    ...troubles.map((trouble) => html("p", {}, trouble)),
  );

/** @param {Health} health */
function figures(health) {
  const { memory_bytes, free_disk_bytes, certificate_ends_unix_s } = health;
  /** @type {[string, string | false][]} */
  const all = [
    [text.players, `${health.players}`],
    [text.games, `${health.games}`],
    [text.connections, `${health.connections} / ${health.most_connections}`],
    [text.disk, free_disk_bytes !== undefined && text.bytes(free_disk_bytes)],
    [text.memory, memory_bytes !== undefined && text.bytes(memory_bytes)],
    [text.certificate, certificate_ends_unix_s !== null && words.date(certificate_ends_unix_s)],
    [text.started, consoleText.moment(health.started_unix_s)],
    [text.version, health.version],
  ];
  return html(
    "dl",
    { class: "figures" },
    ...all.map(([label, value]) => value && html("div", {}, html("dt", {}, label), html("dd", {}, value))),
  );
}

/** @param {import("../base/protocol.js").Server} server @param {string | null} webhook */
function testButton(server, webhook) {
  if (webhook)
    return button(text.test, async () =>
      showToast((await server.ask("testpost", { webhook })) || text.tested),
    );
  const address = html("input", { type: "email", required: true, autocomplete: "email" });
  const send = () => server.ask("testmail", { address: address.value });
  return confirmButton(text.test, text.testHint, send, field(text.address, address));
}

/** @param {import("../base/protocol.js").Server} server @param {Health} health */
const outboxes = (server, health) =>
  table(
    text.outboxes,
    [text.destination, text.delivered, text.waiting, text.lost, ""],
    health.outboxes.map(({ webhook, delivered, waiting, lost }) => [
      webhook ?? text.mail,
      ...[delivered, waiting, lost].map(String),
      testButton(server, webhook),
    ]),
  );

/** @param {Health} health */
const log = (health) =>
  table(
    text.log,
    [text.when, text.what],
    health.log.map((line) => [
      consoleText.moment(line.unix_s),
      html("samp", { lang: "en", class: line.level }, line.text),
    ]),
  );

/** @param {import("./sections.js").Scene} scene */
export async function draw({ server }) {
  const { reply: health, problem } = await server.query("health", "health");
  if (!health) return [section(text.title, verdict([problem]))]; // such as that the disk cannot be written
  return [
    section(text.title, verdict(health.troubles.map(words.said)), figures(health)),
    health.outboxes.length > 0 && section(text.outboxes, outboxes(server, health)),
    section(text.log, note(text.logHint), log(health)),
  ];
}
