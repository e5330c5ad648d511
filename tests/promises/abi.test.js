// That the guard of the ABI tells growth from breaks, on a few files of the library built from changed headers.
// tests/package puts the whole library to it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { ROOT, scratch } from "../support/server.js";
import { abiOf, breaksOf } from "./abi.js";

const SOURCES = ["referee/terms.c", "tourney/standings.c"].map((name) =>
  path.join(ROOT, "plugin/core", name),
);

function abiWith(t, [header, pattern, replacement] = [], flags = []) {
  const folder = scratch(t);
  fs.cpSync(path.join(ROOT, "include"), folder, { recursive: true });
  if (header) {
    const file = path.join(folder, "tachiai", header);
    const text = fs.readFileSync(file, "utf8");
    assert.match(text, pattern);
    fs.writeFileSync(file, text.replace(pattern, replacement));
  }
  const library = path.join(folder, "library.so");
  const includes = [`-I${folder}`, `-I${path.join(ROOT, "plugin")}`];
  execFileSync("cc", ["-g", "-w", "-shared", "-fPIC", ...includes, ...flags, ...SOURCES, "-o", library]);
  return abiOf(library);
}

const roomOf = (struct) => new RegExp(`TA_RESERVED\\((\\d+)\\);(?=\\s*} ${struct};)`);

test("the guard of the ABI", async (t) => {
  const baseline = abiWith(t);
  const breaksWith = (...change) => breaksOf(baseline, abiWith(t, ...change));

  await t.test("lets a nested struct take a member from its room", () =>
    assert.equal(breaksWith(["terms.h", roomOf("ta_rules"), "ta_ms later_ms; TA_RESERVED($1 - 1);"]), ""),
  );
  await t.test("lets an enumerator be added at the end", () =>
    assert.equal(breaksWith(["base.h", /} ta_status;/, "TA_LATER, $&"]), ""),
  );
  await t.test("refuses a member that makes a struct longer", () =>
    assert.match(breaksWith(["terms.h", roomOf("ta_rules"), "ta_ms later_ms; $&"]), /size changed/),
  );
  await t.test("refuses members that change places", () =>
    assert.match(breaksWith(["terms.h", /int width, height;/, "int height, width;"]), /offset changed/),
  );
  await t.test("refuses a member of another type", () =>
    assert.match(breaksWith(["terms.h", /double komi;/, "int64_t komi;"]), /'double komi' changed/),
  );
  await t.test("refuses an enumerator that moves the others", () =>
    assert.match(
      breaksWith(["base.h", /TA_NO_MEMORY,/, "TA_LATER, $&"]),
      /TA_NO_MEMORY' from value '1' to '2'/,
    ),
  );
  await t.test("refuses a function that is gone", () =>
    assert.match(breaksWith([], ["-Dta_usual_komi=ta_later_komi"]), /1 Removed function/),
  );
});
