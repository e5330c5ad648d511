import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { english } from "../../plugin/client/lang/english.js";
import { english as eventsInEnglish } from "../../plugin/client/events/english.js";
import { japanese as eventsInJapanese } from "../../plugin/client/events/japanese.js";
import { japanese } from "../../plugin/client/lang/japanese.js";
import { ROOT } from "../support/server.js";
import { schema } from "../support/websocket.js";

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;

const leaves = (words, prefix = "") =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === "object" ? leaves(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

test("every word has a translation", () => {
  const [en, ja] = [
    { ...english, events: eventsInEnglish },
    { ...japanese, events: eventsInJapanese },
  ].map((words) => leaves(words));
  const shape = (words) => words.map(([key, value]) => `${key} ${typeof value}`).sort();
  assert.deepEqual(shape(ja), shape(en));
  const untranslated = ja
    .map(([, value]) => value)
    .filter((value) => typeof value === "string" && !JAPANESE.test(value));
  assert.deepEqual(untranslated, ["Tachiai", "SOS", "SOS-2", "SOSOS", "SB"]);
});

/** The codes with which the hall calls a function. */
function codesOf(name) {
  const folder = path.join(ROOT, "plugin/server/hall");
  const call = new RegExp(`(?<=${name}\\(\\s*call,\\s*")\\w+`, "g");
  const codes = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".c"))
    .flatMap((file) => fs.readFileSync(path.join(folder, file), "utf8").match(call) ?? []);
  assert.ok(codes.length > 0);
  return codes;
}

test("every warning to a director has Japanese words", () => {
  assert.deepEqual(
    codesOf("caution").filter((code) => !JAPANESE.test(eventsInJapanese.warning({ code, text: "" }))),
    [],
  );
});

test("every refusal that the page can meet has Japanese words", () => {
  const codes = codesOf("refuse");
  const untranslated = codes.filter((code) => !JAPANESE.test(eventsInJapanese.refusal({ code, text: "" })));
  // A policy's own words, and answers to commands that the page does not send.
  assert.deepEqual([...new Set(untranslated)].sort(), ["bad_configuration", "policy", "unknown_command"]);
});

test("every reason for a result has words of its own", () => {
  const [black, white] = [{ name: "ann" }, { name: "ben" }];
  const reasons = schema.definitions.result.properties.reason.enum;
  for (const words of [english, japanese]) {
    const describe = (reason) =>
      `${["black", null].map((winner) => words.result({ black, white, result: { text: "B+1", winner, reason } }))}`;
    assert.deepEqual(
      reasons.filter((reason) => describe(reason) === describe("unknown")),
      [],
    );
  }
});

test("the shipped rooms have Japanese titles", () => {
  const titles = fs.readFileSync(path.join(ROOT, "lua/tachiai.lua"), "utf8").match(/(?<=title = ").*(?=")/g);
  assert.deepEqual(
    titles.filter((title) => !JAPANESE.test(japanese.roomTitle(title))),
    [],
  );
});
