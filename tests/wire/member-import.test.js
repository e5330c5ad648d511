// A club's list of members, from a spreadsheet.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { everythingIn } from "../support/data.js";
import { association, logIn, member } from "../support/members.js";
import { IS_BRIDGED, room, run, scratch, startServer, testAlone } from "../support/server.js";
import { connect } from "../support/websocket.js";

const password = "pine tree 8";

async function send(admin, bytes, args = {}) {
  const file = Buffer.from(bytes);
  for (let piece = 0; piece * 1440 < file.length; piece++)
    await admin.do("upload", {
      piece,
      data: file.subarray(piece * 1440, (piece + 1) * 1440).toString("base64"),
    });
  return admin.do("importusers", args, "import");
}

const outcomes = ({ rows }) => rows.map(({ name, outcome }) => `${name} ${outcome}`);
const remarks = (answer) => answer.remarks.map(({ line, text }) => `${line}: ${text}`);

testAlone("600 members from the command line: a trial, the links, and a second import", async (t) => {
  const folder = scratch(t);
  const [file, data] = [path.join(folder, "members.csv"), path.join(folder, "data")];
  fs.writeFileSync(file, association());
  const user = (...words) => run(["user", ...words, "--data", data]);
  const rowsOf = ({ stdout }) =>
    stdout
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));

  const trial = user("import", file, "--trial");
  assert.match(trial.stderr, /nothing is stored\. New: 600\./);
  assert.equal(user("list", "--json").stdout, "[]\n");
  const first = user("import", file);
  assert.equal(first.status, 0, first.stderr);
  assert.match(first.stdout, /^login,name,email,status,link\n/);
  assert.match(first.stderr, /The column "Telefon" is not imported/);
  assert.match(first.stderr, /The ranks here go down to 18k\. \d+ weaker ranks/);
  assert.deepEqual(
    rowsOf(first).map(([login]) => login),
    rowsOf(trial).map(([login]) => login),
  );
  assert.equal(new Set(rowsOf(first).map((row) => row[4].match(/^http:.*\/#link=(\w{16})$/)[1])).size, 600);

  const [header, ...people] = association().trimEnd().split("\r\n").slice(2);
  fs.writeFileSync(file, [header, ...people.reverse()].join("\n"));
  const second = user("import", file);
  assert.match(second.stderr, /New: 0\. Updated: 0\. Unchanged: 600\. Left out: 0\./);
  const whoIsWho = (outcome) => rowsOf(outcome).map((row) => row.slice(0, 3).join());
  assert.deepEqual(whoIsWho(second).reverse(), whoIsWho(first));
  assert.equal(JSON.parse(user("list", "--json").stdout).length, 600);

  fs.writeFileSync(file, "name,email\n=1+1 Berg,\nBo Ek,bo at home\n");
  const faulty = user("import", file);
  assert.equal(faulty.status, 1);
  assert.match(faulty.stderr, /members\.csv: line 3: "bo at home" is not one e-mail address/);
  assert.match(faulty.stdout, /^go\d+,"'=1\+1 Berg",,added,http/m);
});

test("an import through a running server", async (t) => {
  const server = await startServer(t, { config: room(), users: ["eve"] });
  const root = await member(t, server, "root", "--role", "admin");
  const detailsOf = async (name) => (await root.do("details", { name }, "member")).member;

  if (IS_BRIDGED) {
    const answer = await send(root, "login,name\neve,Eve Ek\n,Bo Ek\n");
    assert.deepEqual([outcomes(answer), answer.rows[0].code], [["eve added"], undefined]);
    assert.deepEqual(remarks(answer), ["3: The login is missing. Give the member's name on the old server."]);
    assert.equal(
      (await (await logIn(t, server, "eve")).do("details", {}, "member")).member.real_name,
      "Eve Ek",
    );
    return;
  }

  await t.test("each problem has its line, and the sound rows go in", async () => {
    const answer = await send(
      root,
      `Login;Name;E-mail;Rank;Born
      ;Åsa Öberg;Åsa <asa@example.org>;5 kyu;1941
      björn;Björn Ek;bjorn@example;strong;12/03/14
      quit;Cy Dahl;;;
      ;;dee@example.org;;
      ;山田 太郎;n/a;初段;
      ＦＲＥＤ;"Gran, Fred";mailto:fred@example.org;;
      fred;Fred Holm;;;
      ;åsa öberg;;;
      ;Gus;Lund;;;2001
      ;${"x".repeat(121)};;;`,
    );
    assert.deepEqual(outcomes(answer), ["AsaO added", "go1 added", "FRED added"]);
    assert.deepEqual(
      answer.rows.map(({ email, rank }) => `${email} ${rank}`),
      ["asa@example.org 5k", " 1d", "fred@example.org NR"],
    );
    const expected = [
      /^3: "björn" cannot be a login/,
      /^3: "bjorn@example" is not one e-mail/,
      /^3: "strong" is not a rank/,
      /^3: "12\/03\/14" is not a clear year/,
      /^4: The name quit is reserved/,
      /^5: The name is missing/,
      /^8: Line 7 has the login fred/,
      /^9: This seems to be the same person as on line 2/,
      /^10: "2001" is in a column that has no heading/,
      /^11: "x+" is too long/,
    ];
    assert.equal(answer.remarks.length, expected.length, remarks(answer).join("\n"));
    for (const [index, pattern] of expected.entries()) assert.match(remarks(answer)[index], pattern);
    assert.equal((await detailsOf("go1")).display_name, "", "a real name is private");
    assert.equal(
      await (await connect(t, server)).refusal("login", { name: "go1", password: "x" }),
      "wrong_password",
    );
  });

  await t.test("a member is found again after a new name, and keeps their own changes", async () => {
    const list = (email) => `login,name,email,club\nhal,Hal Berg,${email},Lund\n,Ida Berg,${email},Lund\n`;
    const { rows } = await send(root, list("berg@example.org"));
    const [spare] = (await send(root, list("berg@example.org"))).rows;
    const hal = await connect(t, server);
    await hal.do("redeem", { code: rows[0].code, password });
    assert.equal(await (await connect(t, server)).refusal("redeem", { code: spare.code }), "bad_link");
    await hal.do("setdetail", { detail: "club", value: "Malmö" });
    await hal.do("rename", { new: "harald", password });
    await root.do("adduser", { name: "hal", password });

    const doubtful = await send(root, list("new@example.org"));
    assert.deepEqual([outcomes(doubtful), doubtful.rows[0].code], [["harald updated"], undefined]);
    assert.match(remarks(doubtful)[0], /^3: Is this the member IdaB\?/);
    const { email, club } = await detailsOf("harald");
    assert.deepEqual([email, club], ["new@example.org", "Malmö"]);
    const settled = await send(
      root,
      "login,name,email\nIdaB,Ida Berg,new@example.org\nida2,Ida Berg,ida@example.org\n",
    );
    assert.deepEqual(outcomes(settled), ["IdaB updated", "ida2 added"]);
  });

  await t.test("namesakes are told apart, whatever their order", async () => {
    const [old, young] = ["Jon Ek,1950,", "Jon Ek,2015,"];
    assert.deepEqual(outcomes(await send(root, `name,born,email\n${old}\n${young}`)), [
      "JonE added",
      "JonE2 added",
    ]);
    const again = await send(root, `name,born,email\n${young}jr@example.org\nJon Ek,1980,\n${old}`);
    assert.deepEqual(outcomes(again), ["JonE2 updated", "JonE3 added", "JonE unchanged"]);
  });

  await t.test(
    "an id is the same however a spreadsheet writes it, and a new one raises a doubt",
    async () => {
      const withId = (id) => send(root, `name;id;born\nMax Ek;${id};1990`);
      await withId("010004");
      for (const id of ["10004", "10 004", "10,004", "10.004", "10004.0", "1.0004E+04", "１０００４"])
        assert.deepEqual(outcomes(await withId(id)), ["MaxE updated"], id);
      assert.match(remarks(await withId("20004"))[0], /Is this the member MaxE\?/);
    },
  );

  await t.test("children are marked by a column or by their age, and stay so", async () => {
    const year = new Date().getUTCFullYear();
    const list = `name,born,child\nOla Ek,${year - 16},\nPia Ek,${year - 17},\nRut Ek,,x\nSam Ek,,\nTor Ek,,maybe`;
    const marked = async () => {
      const marks = [];
      for (const name of ["OlaE", "PiaE", "RutE", "SamE"])
        marks.push((await root.do("setprivacy", { name }, "privacy")).child);
      return marks;
    };
    assert.match(remarks(await send(root, list))[0], /^6: "maybe" does not say whether this is a child/);
    assert.deepEqual(await marked(), [false, false, true, false]);
    await send(root, list, { child_age: 16, trial: true });
    assert.deepEqual(await marked(), [false, false, true, false]);
    assert.match(remarks(await send(root, list, { child_age: 16 })).join(), /taken for adults: 1\./);
    await send(root, list);
    assert.deepEqual(await marked(), [true, false, true, false]);
  });

  await t.test("an account that somebody else has made gets neither details nor a link", async () => {
    const answer = await send(root, "login,name,email\neve,Eve Real,real@example.org\nJonE,Kim Other,\n");
    assert.deepEqual([outcomes(answer), answer.rows[0].code], [["eve unchanged"], undefined]);
    assert.match(
      remarks(answer).join("\n"),
      /^3: The login JonE belongs to somebody else.*\n2: The account eve was not made by an import/,
    );
    assert.equal((await detailsOf("eve")).email, "");
  });

  await t.test("a weak rank is put right once the club's ranks go on to 30k", async () => {
    const list = Buffer.from("\ufeffname\trank\r\nLiv Ny\t25k\r\n", "utf16le");
    assert.equal((await send(root, list)).rows[0].rank, "18k");
    await root.do("configure", { setting: "accounts.weakest_rank", value: "30k" });
    assert.equal((await send(root, list)).rows[0].rank, "25k");
    await root.do("deleteuser", { name: "LivN" });
    assert.doesNotMatch(everythingIn(server.data).toString(), /Liv Ny|LivN/);
  });

  await t.test("a file that is no list is refused whole", async () => {
    await assert.rejects(send(root, "PK\x03\x04..."), /Save it as CSV/);
    await assert.rejects(send(root, `name\n${"Ann Berg\n".repeat(2001)}`), /more than 2000 members/);
    assert.equal(await root.refusal("importusers"), "no_file");
  });
});
