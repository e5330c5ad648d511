// Compares a build of the shared library with the ABI that has been promised.
//
//   node abi.js LIBRARY [renew]
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const HERE = path.dirname(fileURLToPath(import.meta.url));
export const BASELINE = path.join(HERE, "libtachiai.abi");

/** The library needs its debugging information, as `./run build` leaves it. */
export function abiOf(library) {
  const flags =
    `--exported-interfaces-only --drop-undefined-syms --no-architecture --no-elf-needed --short-locs
    --no-show-locs --no-corpus-path --no-comp-dir-path --no-parameter-names --type-id-style hash`.split(
      /\s+/,
    );
  const publicTypes = ["--headers-dir", path.join(HERE, "../../include"), "--drop-private-types"];
  const abi = execFileSync("abidw", [...flags, ...publicTypes, library], {
    encoding: "utf8",
  });
  if (!abi.includes("<function-decl")) throw new Error(`${library} has no debugging information`);
  return abi;
}

const STRUCT = /<class-decl name='(\w+)' size-in-bits.*?<\/class-decl>/gs;
const MEMBER =
  /<data-member [^>]*layout-offset-in-bits='(\d+)'>\s*<var-decl name='(\w+)'.*?<\/data-member>/gs;

/** Where each struct's room begins. The tie-breaks of a ta_standing stand just before it, and grow into it. */
function roomsIn(abi) {
  const rooms = new Map();
  for (const [text, struct] of abi.matchAll(STRUCT))
    for (const [, offset, member] of text.matchAll(MEMBER))
      if (member === (struct === "ta_standing" ? "ties" : "reserved")) rooms.set(struct, Number(offset));
  return rooms;
}

/** Leaves out what may change: whatever lies in those rooms, and enumerators that count the others. */
const promisedPart = (abi, rooms) =>
  abi
    .replace(STRUCT, (text, struct) =>
      text.replace(MEMBER, (member, offset) => (Number(offset) >= rooms.get(struct) ? "" : member)),
    )
    .replace(/<enumerator name='TA_(TIEBREAK|OUTCOME|PENALTY)_COUNT'.*/g, "");

/** What abidiff finds that would break a program built for the baseline, or "". */
export function breaksOf(baseline, abi) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tachiai-abi-"));
  const files = [baseline, abi].map((each, index) => {
    const file = path.join(folder, `${index}.abi`);
    fs.writeFileSync(file, promisedPart(each, roomsIn(baseline)));
    return file;
  });
  const { status, stdout, stderr, error } = spawnSync("abidiff", ["--no-added-syms", ...files], {
    encoding: "utf8",
  });
  fs.rmSync(folder, { recursive: true });
  return status === 0 ? "" : `${error ?? stdout + stderr}` || `abidiff ended with ${status}`;
}

const sonameIn = (abi) => abi.match(/soname='(.*?)'/)[1];

function main([library, verb]) {
  const [baseline, abi] = [fs.readFileSync(BASELINE, "utf8"), abiOf(library)];
  const isNewSoname = verb === "renew" && sonameIn(abi) !== sonameIn(baseline);
  const breaks = isNewSoname ? "" : breaksOf(baseline, abi);
  if (breaks) {
    console.error(`${breaks}\nThis breaks programs built for ${sonameIn(baseline)}. See docs/library.md.`);
    process.exitCode = 1;
  } else if (verb === "renew") {
    fs.writeFileSync(BASELINE, abi);
    console.log(`${BASELINE} is renewed.`);
  } else {
    console.log(`Programs built for ${sonameIn(baseline)} still work.`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) main(process.argv.slice(2));
