// The installed library, used as docs/library.md says, from a prefix that has been moved.
import assert from "node:assert/strict";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { abiOf, BASELINE, breaksOf } from "../promises/abi.js";
import { launch } from "../support/launch.js";
import { ROOT, scratch } from "../support/server.js";
import { atEnd, until } from "../support/wait.js";
import { succeed } from "./tools.js";

const STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

/** Starts a build of the example host. `sit` connects a player. */
async function startHost(t, program, terms, env) {
  const host = await launch(t, [program, terms], /^black: .+:(\d+)\nwhite: .+:(\d+)\n/, { env });
  const sit = (color) => {
    const socket = net.connect(Number(host.match[color === "black" ? 1 : 2]), "127.0.0.1");
    let unread = "";
    socket.on("data", (text) => (unread += text)).on("error", () => {});
    atEnd(t, () => socket.destroy());
    const hears = async (line) => {
      await until(
        () => `"${line}" in:\n${unread}`,
        () => unread.includes(`${line}\n`),
      );
      unread = unread.slice(unread.indexOf(`${line}\n`) + line.length);
    };
    const says = (command, answer = `${color} move ${command}`) => {
      socket.write(`${command}\r\n`);
      return hears(answer);
    };
    return { hears, says, drop: () => socket.destroy() };
  };
  const endsWith = async (result) => {
    await until("the host to end", () => host.child.exitCode !== null && host.child.stdout.readableEnded);
    assert.deepEqual([host.child.exitCode, host.output.split("\n").at(-2)], [0, result]);
  };
  const [black, white] = [sit("black"), sit("white")];
  await black.hears("referee grace_over");
  return { black, white, sit, endsWith };
}

/*   . X O .    Black's line drops halfway, and White's A1 is dead.
 *   . X O .    Black has 4 points and a prisoner. White has 4 and the komi.
 *   . X O .
 *   O X O .  */
async function playToTheCount(t, program, env) {
  const { black, white, sit, endsWith } = await startHost(
    t,
    program,
    "size=4/4 komi=0.5 grace_ms=1 accept_guard_ms=0",
    env,
  );
  await white.says("C1", "referee refuses: It is not your move.");
  await black.says("B1");
  await white.says("B1", "referee refuses: Illegal move: there is a stone on that point.");
  await white.says("x".repeat(500), "referee refuses: That point is not on the board.");
  await white.says("C1");
  black.drop();
  await white.hears("black drop");
  const back = sit("black");
  await back.hears("black move B1\nwhite move C1\nblack return");
  for (const [index, point] of "B2 C2 B3 C3 B4 C4 pass A1 pass pass".split(" ").entries())
    await (index % 2 ? white : back).says(point);
  await back.says("dead A1", "black mark A1");
  await back.says("accept", "black accept");
  await white.says("accept", "referee end B+0.5");
  await endsWith("B+0.5");
}

async function testHeaders(t, prefix, libraries) {
  const include = path.join(prefix, "include");
  const headers = fs.readdirSync(path.join(include, "tachiai"));
  const compile = (command, header) =>
    succeed([...command, ...STRICT, "-fsyntax-only", `-I${include}`, "-"], {
      input: `#include <tachiai/${header}>\n`.repeat(2),
    });

  await t.test("each header compiles alone, as C and as C++, and tachiai.h has them all", () => {
    const all = succeed(["cc", "-xc", "-M", `-I${include}`, path.join(include, "tachiai/tachiai.h")]);
    for (const header of headers) {
      compile(["cc", "-xc", "-std=c11"], header);
      compile(["c++", "-xc++", "-std=c++11"], header);
      assert.ok(all.includes(`/tachiai/${header}`), `tachiai.h lacks ${header}`);
    }
  });

  await t.test("the shared library exports what the headers declare, and needs only libc and libm", (t) => {
    const [library, listing] = [path.join(libraries, "libtachiai.so"), path.join(scratch(t), "prototypes")];
    compile(["gcc", "-xc", "-aux-info", listing], "tachiai.h");
    const prototypes = fs
      .readFileSync(listing, "utf8")
      .matchAll(/\/include\/tachiai\/.* extern [^(]*?(\w+) \(/g);
    const declared = [...new Set([...prototypes].map(([, name]) => name))];
    const exported = succeed(["nm", "--dynamic", "--defined-only", "--just-symbols", library]).split("\n");
    assert.deepEqual(exported.sort(), declared.sort());
    assert.ok(exported.includes("ta_game_play") && exported.every((name) => name.startsWith("ta_")));
    const about = succeed(["objdump", "-p", library]);
    assert.match(about, /SONAME +libtachiai\.so\.\d+\.\d+$/m);
    assert.doesNotMatch(about, /NEEDED +(?!lib[cm]\.so)\S/);
  });
}

/** Each of these builds the example in `folder`, as `host`. */
function builders(prefix, libraries) {
  const example = path.join(prefix, "share/doc/tachiai/docs/example");
  const source = path.join(example, "host.c");
  return {
    "pkg-config"(folder, language, isStatic) {
      const flags = succeed(
        ["pkg-config", "--cflags", "--libs", ...(isStatic ? ["--static"] : []), "tachiai"],
        {
          env: { PKG_CONFIG_PATH: path.join(libraries, "pkgconfig") },
        },
      ).split(" ");
      const compiler = language === "C" ? ["cc"] : ["c++", "-xc++"];
      const linking = isStatic ? ["-static", ...flags] : flags;
      succeed([...compiler, ...STRICT, source, "-o", "host", ...linking], { cwd: folder });
    },
    find_package(folder, language, isStatic) {
      const name = language === "C" ? "host.c" : "host.cpp";
      const recipe = fs
        .readFileSync(path.join(example, "CMakeLists.txt"), "utf8")
        .replace("LANGUAGES C", language === "C" ? "$&" : "LANGUAGES CXX")
        .replace("tachiai::tachiai", isStatic ? "tachiai::static" : "$&")
        .replace("host.c", name);
      fs.writeFileSync(path.join(folder, "CMakeLists.txt"), recipe);
      fs.copyFileSync(source, path.join(folder, name));
      succeed(["cmake", "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${prefix}`, "."], { cwd: folder });
      succeed(["ninja"], { cwd: folder });
    },
  };
}

async function testPromises(t, prefix, libraries) {
  const fixture = (name) => path.join(ROOT, "tests/promises/0.1", name);
  const env = { LD_LIBRARY_PATH: libraries, PKG_CONFIG_PATH: path.join(libraries, "pkgconfig") };
  const flags = succeed(["pkg-config", "--cflags", "--libs", "tachiai >= 0.1"], { env }).split(" ");
  const assertAsBefore = (program) =>
    assert.equal(succeed([program], { env }), fs.readFileSync(fixture("host.txt"), "utf8").trim());

  await t.test("all that 0.1 declared is still there", () => {
    succeed(["cc", ...STRICT, "-fsyntax-only", "-xc", fixture("interface.h"), ...flags]);
  });

  await t.test("a host of 0.1 does as it did, through pkg-config", (t) => {
    const program = path.join(scratch(t), "host");
    succeed(["cc", ...STRICT, fixture("host.c"), "-o", program, ...flags]);
    assertAsBefore(program);
  });

  await t.test("a host of 0.1 does as it did, through find_package", (t) => {
    const folder = scratch(t);
    succeed(["cmake", "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${prefix}`, "-S", fixture(""), "-B", folder]);
    succeed(["ninja", "-C", folder]);
    for (const name of ["host", "static_host"]) assertAsBefore(path.join(folder, name));
  });

  const skip = process.arch !== "x64" && "the baseline is of x86-64";
  await t.test("the shared library keeps its ABI", { skip }, () => {
    const abi = abiOf(path.join(libraries, "libtachiai.so"));
    assert.equal(breaksOf(fs.readFileSync(BASELINE, "utf8"), abi), "");
  });
}

export async function testLibrary(t, prefix) {
  const libraries = path.dirname(succeed(["find", prefix, "-name", "libtachiai.a"]));
  const env = { LD_LIBRARY_PATH: libraries };
  await testHeaders(t, prefix, libraries);
  await testPromises(t, prefix, libraries);

  let program;
  for (const [finder, build] of Object.entries(builders(prefix, libraries)))
    for (const language of ["C", "C++"])
      for (const isStatic of [false, true]) {
        const folder = scratch(t);
        program = path.join(folder, "host");
        await t.test(
          `the example plays a game: ${language}, ${finder}, ${isStatic ? "static" : "shared"}`,
          (t) => {
            build(folder, language, isStatic);
            assert.equal(/NEEDED +libtachiai/.test(succeed(["objdump", "-p", program])), !isStatic);
            return playToTheCount(t, program, env);
          },
        );
      }

  await t.test("the example wakes for a flag that falls", async (t) => {
    const terms = "size=9/9 time=absolute:2 grace_ms=1";
    const { black, endsWith } = await startHost(t, program, terms, env);
    await black.says("E5");
    await endsWith("B+T");
  });

  await t.test("the example ends the game of a player who stays away", async (t) => {
    const terms = "size=9/9 allowance_ms=300 grace_ms=1";
    const { black, white, endsWith } = await startHost(t, program, terms, env);
    await black.says("E5");
    await white.says("C3");
    black.drop();
    await endsWith("W+F");
  });
}
