import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { catalogueOf, poFileOf, TRANSLATIONS, translatorIn, wordsIn } from "../support/languages.js";
import { ROOT } from "../support/server.js";
import { schema } from "../support/websocket.js";

const template = execFileSync(path.join(ROOT, "plugin/po/extract.sh"), { encoding: "utf8" });
const gettext = (tool, args, input) => execFileSync(tool, args, { input, encoding: "utf8" });
const afterHeader = (po) => po.split("\n\n").slice(1).join("\n\n");

for (const code of TRANSLATIONS) {
  const merged = gettext("msgmerge", ["--quiet", "--no-fuzzy-matching", poFileOf(code), "-"], template);
  const those = (kind) => afterHeader(gettext("msgattrib", [kind], merged));

  test(`${code}.po lacks nothing (./run words adds what is new)`, () => {
    assert.equal(those("--untranslated"), "");
    assert.equal(those("--only-fuzzy"), "");
  });

  test(`${code}.po has nothing unused (./run words removes it)`, () => {
    assert.equal(those("--only-obsolete"), "");
  });

  test(`${code}.po takes the arguments that the English takes`, () => {
    const { status, stderr } = spawnSync("msgfmt", ["--check-format", "--output-file=/dev/null", "-"], {
      input: merged,
      encoding: "utf8",
    });
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  });

  test(`${code}.po keeps the advice on typing apart`, () => {
    const joined = [...catalogueOf(code)].filter(
      ([english, forms]) => english.includes("\t") && !forms.every((form) => form.includes("\t")),
    );
    assert.deepEqual(joined, []);
  });
}

test("the formats have only conversions that a phrase knows, and so no PRIu64", () => {
  const formats = afterHeader(gettext("msgcat", ["--no-wrap", "-"], template));
  assert.match(formats, /%p/);
  assert.deepEqual(formats.match(/.*%(?!(\d\$)?[spdg]|j[du]|\.\d+s).*/g), null);
});

test("advice on which command to type comes after a tab, so that the page leaves it out", () => {
  const shown = [...catalogueOf("de").keys()].map((english) => english.split("\t")[0]);
  const advice = /\. ([A-Z][a-z]+( alone)? lists them|Use [a-z]+ to (list|make)|See help)/;
  assert.deepEqual(
    shown.filter((english) => advice.test(english)),
    [],
  );
});

test("every reason for a result has words of its own", () => {
  const [black, white] = [{ name: "ann" }, { name: "ben" }];
  const reasons = schema.definitions.result.properties.reason.enum;
  for (const words of ["en", ...TRANSLATIONS].map(wordsIn)) {
    const describe = (reason) =>
      `${["black", null].map((winner) => words.result({ black, white, result: { text: "B+1", winner, reason } }))}`;
    assert.deepEqual(
      reasons.filter((reason) => describe(reason) === describe("unknown")),
      [],
    );
  }
});

test("every language can write a date", () => {
  for (const words of ["en", ...TRANSLATIONS].map(wordsIn)) assert.match(words.date(1e9), /2001/);
});

test("nothing in Japanese is left in English", () => {
  const english = [...catalogueOf("ja")].filter(
    ([id, [form]]) => /[a-z]{2} [a-z]{2}/.test(form) && id === form,
  );
  assert.deepEqual(english, []);
});

test("ranks, points and the count of seconds follow the language", () => {
  const [en, ja, sv] = ["en", "ja", "sv"].map(wordsIn);
  assert.deepEqual(
    ["1d", "3d", "12k", "9p"].map((rank) => ja.rank(rank)),
    ["初段", "3段", "12級", "9段（プロ）"],
  );
  assert.deepEqual([0.5, -6.5, 7].map(ja.ending.lead), ["黒の半目勝ち", "白の6目半勝ち", "黒の7目勝ち"]);
  assert.deepEqual([0.5, -6.5, 7].map(en.ending.lead), ["Black by 0.5", "White by 6.5", "Black by 7"]);
  assert.deepEqual(
    [en, ja].map((words) => words.voice.count(3, true)),
    ["3", "7"],
  );
  assert.deepEqual([0, 1, 2].map(sv.table.prisoners), ["0 fångar", "1 fånge", "2 fångar"]);
});

test("the page says a phrase without its advice on typing, and leaves a user's text alone", () => {
  const phrase = { id: 'No event is named "%s".\tUse event list to see them.', arguments: ["Black\t%s $&"] };
  assert.equal(translatorIn("en").said({ phrase }), 'No event is named "Black\t%s $&".');
  assert.equal(translatorIn("ja").said({ phrase }), "大会「Black\t%s $&」は見つかりません。");
});

test("a phrase that no catalogue has is said in English", () => {
  const inner = { id: "a note\u0004%d moon", plural: "%d moons", count: 2, arguments: [2] };
  assert.equal(translatorIn("ja").said({ phrase: { id: "See %p.", arguments: [inner] } }), "See 2 moons.");
});
