// Studies, over both wires.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { everythingIn, sql } from "../support/data.js";
import { IS_BRIDGED, passwordOf, room, run, startServer, testAlone } from "../support/server.js";
import {
  boardOfClient,
  boardOfTerminal,
  download,
  enter,
  importRecord,
  nodesOf,
  recordOfSize,
  sendRecord,
} from "../support/study.js";
import { igsClient, playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const HEAD = "(;GM[1]FF[4]CA[UTF-8]SZ[9]";

const member = (t, server, name) => webClient(t, server, { name, password: passwordOf(name) });
const look = (socket) => socket.do("study show", {}, "study");
const lines = async (socket) => (await download(socket)).replace(HEAD, "").replaceAll("\n", "");

async function classroom(t, users = []) {
  const server = await startServer(t, { config: room(), users: ["sensei", ...users] });
  return { server, sensei: await member(t, server, "sensei") };
}

test("variations are added, promoted, deleted and undone, and all of it survives kill -9", async (t) => {
  const { server, sensei } = await classroom(t);
  const opened = await sensei.do("study new", { size: 9 }, "study");
  await sensei.do("study play", { moves: "C3 G7 pass" });
  await sensei.do("study play", { moves: "C3 E5", node: 1 });
  await sensei.do("study comment", { text: "Tengen] a\\\\b\\n\\s続き" });
  await sensei.do("study append", { text: "!" });
  await sensei.do("study mark", { point: "A9", mark: "triangle" });
  await sensei.do("study mark", { point: "B9", mark: "label", label: "12" });
  const side = "(;W[ee]C[Tengen\\] a\\\\b\n 続き!]TR[aa]LB[ba:12])".replace("\n", "");
  assert.equal(await lines(sensei), `KM[6.5];B[cg](;W[gc];B[])${side})`);
  await sensei.do("study promote");
  const promoted = `KM[6.5];B[cg]${side}(;W[gc];B[]))`;
  assert.equal(await lines(sensei), promoted);

  await sensei.do("study delete", { node: 2 });
  assert.equal(await lines(sensei), "KM[6.5])");
  await sensei.do("study undo");
  assert.equal(await lines(sensei), promoted);
  await sensei.do("study undo");
  await sensei.do("study redo");
  await sensei.do("study stone", { point: "J1", color: "white" });
  await sensei.do("study stone", { point: "C3", color: "empty" });
  await sensei.do("study turn", { color: "white" });
  const [before, sgf] = [await look(sensei), await download(sensei)];
  assert.match(sgf, /LB\[ba:12\]\n;AW\[ii\]AE\[cg\]PL\[W\]\)/);

  for (const [code, command, args] of [
    ["occupied", "play", { moves: "E5" }],
    ["off_board", "play", { moves: "A1 K1" }],
    ["no_node", "go", { node: 99 }],
    ["bad_node", "delete", { node: 1 }],
    ["bad_argument", "mark", { point: "A1", mark: "star" }],
    ["off_board", "mark", { point: "Z1", mark: "circle" }],
    ["no_edit", "redo", {}],
  ])
    assert.equal(await sensei.refusal(`study ${command}`, args), code, command);

  await server.kill();
  await server.start();
  const again = await member(t, server, "sensei");
  const after = await again.do("study open", { study: opened.study.id }, "study");
  assert.deepEqual([after.current, after.stones, after.turn], [before.current, before.stones, "white"]);
  assert.equal(await download(again), sgf);
});

test("a study is public, by link or private, and only those with control change it", async (t) => {
  const { server, sensei } = await classroom(t);
  const [ann, bob] = [await webClient(t, server, "ann"), await webClient(t, server, "bob")];
  const { study: card, key } = await sensei.do("study new", { size: 9 }, "study");
  const study = card.id;
  const listed = async (socket, args) =>
    (await socket.do("study list", args, "studies")).studies.map(({ id }) => id);
  assert.equal(await ann.refusal("study open", { study }), "no_study");
  assert.equal(await ann.refusal("study open", { study, key: "0123456789abcdef" }), "no_study");
  assert.deepEqual([await listed(sensei), await listed(ann, { name: "sensei" })], [[study], []]);
  await ann.do("study open", { study, key });

  assert.equal(await ann.refusal("study play", { moves: "A1" }), "no_control");
  await sensei.do("study control", { name: "ann" });
  await ann.do("study play", { moves: "A1" });
  assert.equal(await ann.refusal("study control", { name: "bob" }), "not_owner");
  await sensei.do("study control");
  assert.equal(await ann.refusal("study undo"), "no_control");

  await sensei.do("study access", { access: "public" });
  assert.deepEqual(await listed(bob, { name: "sensei" }), [study]);
  await bob.do("study open", { study });
  await sensei.do("study control", { name: "*" });
  await bob.do("study play", { moves: "A2" });
  await sensei.do("study access", { access: "private" });
  await bob.expect({ type: "study_exit", reason: "sent_out" });
  assert.deepEqual((await sensei.do("study who", {}, "study_people")).names, ["sensei", "ann"]);
  await sensei.do("study bar", { name: "ann" });
  await sensei.do("study invite", { name: "bob" });
  await bob.expect({ type: "study_invitation", from: "sensei" });

  await server.kill();
  await server.start();
  const [annAgain, bobAgain] = [
    await webClient(t, server, { token: ann.token }),
    await webClient(t, server, { token: bob.token }),
  ];
  assert.equal(await annAgain.refusal("study open", { study, key }), "no_study");
  await bobAgain.do("study open", { study });
  const owner = await member(t, server, "sensei");
  await owner.do("study open", { study });
  await owner.do("study say", { text: "Goodbye" });
  await owner.do("study discard", { study });
  await bobAgain.expect({ type: "study_exit", reason: "deleted" });
  assert.equal(await owner.refusal("study open", { study }), "no_study");
  const tables = ["studies", "study_nodes", "study_members", "chat"];
  assert.equal(
    sql(server.data, `SELECT ${tables.map((table) => `(SELECT count(*) FROM ${table})`).join("+")}`),
    "0\n",
  );
  assert.equal((await owner.do("study new", {}, "study")).study.id, study + 1);
});

test("a review gathers both players, the watchers and the chat", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white, id } = await webGame(t, server);
  const [watcher, stranger] = [await webClient(t, server, "watcher"), await webClient(t, server, "stranger")];
  await watcher.do("observe", { game: id });
  await playOut(black, white, "C3 G7");
  await watcher.do("kibitz", { text: "A slow start" });
  const tried = await watcher.do("try", { moves: "A1 A2 J9 B1" }, "variation");
  assert.deepEqual([tried.stones[8], tried.move_number], [".w.......", 6]);
  assert.equal(await black.refusal("try", { moves: "A1" }), "playing");
  assert.equal(await black.refusal("study new"), "playing");
  assert.equal(await watcher.refusal("study game", { record: id }), "not_finished");
  await black.do("resign");

  const review = await white.do("study game", { record: id }, "study");
  assert.deepEqual([review.study.title, review.move_number], ["black – white", 2]);
  for (const [socket, powers] of [
    [black, ["control"]],
    [watcher, []],
  ]) {
    await socket.expect({ type: "study_invitation", study: { id: review.study.id, game: id } });
    const opened = await socket.do("study game", { record: id }, "study");
    assert.deepEqual([opened.study.id, opened.powers], [review.study.id, powers]);
  }
  assert.notEqual((await stranger.do("study game", { record: id }, "study")).study.id, review.study.id);
  await watcher.do("study say", { text: "[2: w E5] was bigger" });
  const said = (await black.do("study chat", {}, "chatlog")).lines.map(({ text }) => text);
  assert.deepEqual(said, ["A slow start", "[2: w E5] was bigger"]);

  await black.do("challenge", { name: "white", size: 9 });
  await white.do("accept", { name: "black" });
  await black.expect({ type: "study_exit", reason: "playing" });
});

test("in a teaching game each plays one colour, either takes moves back, and the teacher hears the watchers", async (t) => {
  const { server, sensei } = await classroom(t, ["pupil"]);
  const [pupil, watcher] = [await igsClient(t, server, "pupil"), await igsClient(t, server, "watcher")];
  const { study } = await sensei.do("teach", { size: 9, pupil: "pupil", handicap: 2 }, "study");
  await pupil.expect(new RegExp(`^9 sensei invites you to a study. .*study open ${study.id}`));
  const [, number] = (await pupil.do(`study open ${study.id}`)).match(
    /^9 Creating match \[(\d+)\] with sensei/m,
  );
  assert.match(await watcher.do("games"), new RegExp(`^7 \\[${number}\\] +sensei .* sensei .* TI\\)`, "m"));
  await watcher.do(`observe ${number}`);
  await watcher.do(`moves ${number}`);

  assert.match(await pupil.ask(`E5 ${number} 0`), /^5 .*not your move/im);
  await sensei.do("study play", { moves: "E5" });
  await pupil.do(`D5 ${number} 0`);
  assert.match(await pupil.do("undoplease"), /^28 pupil undid the last move \(D5\)/m);
  await pupil.do("F5");
  assert.match(await pupil.ask("study delete"), /^5 You do not have control/m);
  await watcher.do(`kibitz ${number} #TC:ON Why not D5?`);
  await sensei.expect({ type: "chat", from: "watcher", text: "#TC:ON Why not D5?" });
  await pupil.expect(/^11 Kibitz watcher .*\r\n11 {4}\+TC:ON Why not D5\?/);
  const { stones, turn } = await look(sensei);
  for (const client of [pupil, watcher]) {
    await client.do("ayt");
    assert.deepEqual(boardOfClient(client.text, 9), { stones, turn });
  }
  assert.match(await download(sensei), /;W\[ee\]\n\(;B\[de\]\)\n\(;B\[fe\]\)/);
  assert.match(await watcher.do(`observe ${number}`), /^9 Removing game \d+ from observation list/m);
});

test("a terminal and q5Go's commands lead a study, and comments reach clients as kibitzes", async (t) => {
  const server = await startServer(t, { config: room() });
  const [sensei, pupil] = [await igsClient(t, server, "sensei"), await typist(t, server, "pupil")];
  assert.match(
    await sensei.do("teach 9"),
    /^9 Creating match \[501\] with sensei\.\n15 Game 501 I: sensei .* vs sensei/m,
  );
  await pupil.ask("observe 501");
  for (const line of ["C3 501 0", "G7", "mark", "E5", "pass", "D4", "undo"]) await sensei.do(line);
  assert.match(await pupil.ask("refresh"), /Node 3\. Move 2: G7\. Black to play.*\nNext: E5 \(node 4\)/);
  await sensei.do("undo 2");
  assert.deepEqual(boardOfClient(sensei.text, 9).stones, Array(9).fill("........."));
  assert.match(await pupil.ask("study look 3 b J1"), /\(X\)1\n.*\nMove 3: J1\./);

  const record = ["(;SZ[9]PB[Jo]PW[Al]AB[aa:ba]AW[ca]C[Two", "lines {Game 1]TR[aa]", ";W[ee])"];
  for (const line of record) await pupil.ask(`study paste ${line}`);
  const imported = await pupil.ask("study import");
  assert.match(
    imported,
    /Study 2 of pupil: Jo – Al\. Access: link[^]* 9 X X O [^]*Marks: triangle at A9\.[^]*Two\nlines/,
  );
  const opened = await sensei.do(`study open 2 ${imported.match(/key (\w+)/)[1]}`);
  assert.match(
    opened,
    /^11 {4}Two\n11 Kibitz .*\n11 {4}lines \(Game 1\n11 Kibitz .*\n11 {4}Marks: triangle at A9/m,
  );
  assert.match(await pupil.ask("study sgf"), /AB\[aa:ba\]AW\[ca\]C\[Two\nlines/);
});

for (const seed of IS_BRIDGED ? [] : [1, 2])
  test(`random edits from several people at once leave all with the same study, seed ${seed}`, async (t) => {
    let state = seed;
    const below = (count) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
    const oneOf = (...choices) => choices[below(choices.length)];
    const point = () => `${"ABCDE"[below(5)]}${1 + below(5)}`;
    const { server, sensei } = await classroom(t);
    // Several pages long, so that those who come late are sent changes between them.
    const padding = `(;B[aa]C[${"x".repeat(40000)}])`.repeat(5);
    const opened = await importRecord(sensei, `(;SZ[5](;B[cc];W[cc];B[bb];AB[ab][ba];W[aa])${padding})`);
    await sensei.do("study control", { name: "*" });
    const sockets = await Promise.all(
      ["ann", "bob", "cy", "di", "ed", "flo"].map((name) => webClient(t, server, name)),
    );
    const [client, terminal] = [await igsClient(t, server, "client"), await typist(t, server, "terminal")];
    for (const telnet of [client, terminal]) await telnet.ask(`study open ${opened.study.id} ${opened.key}`);
    await client.do("moves");

    const edits = [
      ...Array(6).fill(() => [
        "play",
        { moves: oneOf(point(), `${point()} ${point()} ${point()}`, `w ${point()}`, "pass") },
      ]),
      () => ["stone", { point: point(), color: oneOf("black", "white", "empty") }],
      () => ["mark", { point: point(), mark: oneOf("circle", "cross", "none", "label"), label: "a:]" }],
      () => ["comment", { text: oneOf("", "Good\\nmove", "悪手") }],
      () => ["turn", { color: oneOf("black", "white") }],
      ...["promote", "delete", "go"].map((verb) => () => [verb, {}]),
    ];
    const rooms = await Promise.all(sockets.slice(0, 3).map((socket) => enter(socket, opened)));
    const made = new Set();
    for (let round = 0; round < 12; round++) {
      const late = round % 4 === 1 && enter(sockets[rooms.length], opened);
      const answers = Array.from({ length: 45 }, async (_, index) => {
        const known = nodesOf(rooms[index % 3]).filter(({ sgf }) => !sgf.C?.[0].startsWith("x"));
        const [verb, args] = below(7) ? oneOf(...edits)() : [oneOf("undo", "undo", "redo")];
        const { type } = await sockets[index % 3].ask(
          `study ${verb}`,
          args && { ...args, node: oneOf(...known, known.at(-1)).id },
        );
        if (type === "ok") made.add(verb);
      });
      await Promise.all(answers);
      if (late) rooms.push(await late);
      const { stones, turn, current } = await look(sensei);
      await Promise.all([
        client.ask("ayt"),
        terminal.ask("ayt"),
        ...sockets.map((socket) => socket.do("ayt")),
      ]);
      await until("every tree to have come", () => rooms.every((each) => each.shown.id === current));
      for (const { position } of rooms) assert.deepEqual([position.stones, position.turn], [stones, turn]);
      assert.deepEqual(boardOfTerminal(terminal.text, 5), stones);
      assert.deepEqual(boardOfClient(client.text, 5), { stones, turn });
    }
    assert.equal(made.size, 10, `only ${[...made]} took effect`);

    await server.kill();
    await server.start();
    const stored = nodesOf(await enter(await member(t, server, "sensei"), opened));
    assert.ok(stored.length > 30, `only ${stored.length} nodes`);
    for (const each of rooms) assert.deepEqual(nodesOf(each), stored);
  });

const dialects = path.join(process.env.TACHIAI_CORPUS ?? "", "go/sgf-dialects");

testAlone(
  "every dialect of SGF comes out of a study as convert writes it",
  { skip: !fs.existsSync(dialects) && "TACHIAI_CORPUS has no go/sgf-dialects" },
  async (t) => {
    const { sensei } = await classroom(t);
    const files = fs.readdirSync(dialects).filter((name) => name.endsWith(".sgf"));
    assert.ok(files.length > 10);
    for (const name of files) {
      const games = run(["convert", path.join(dialects, name)]).stdout.split(/^(?=\(;GM\[1\]FF\[4\]CA)/m);
      for (const [index, game] of games.entries()) {
        await importRecord(sensei, fs.readFileSync(path.join(dialects, name)), { number: index + 1 });
        assert.equal(await download(sensei), game, name);
      }
      await importRecord(sensei, games[0]);
      assert.equal(await download(sensei), games[0], name);
    }
  },
);

testAlone(
  "an edit among 20,000 nodes sends and stores as much as among 200, and each limit is named",
  async (t) => {
    const { server, sensei } = await classroom(t);
    const costs = [];
    sql(
      server.data,
      ".timeout 10000\nCREATE TABLE writes (node); CREATE TRIGGER count_writes AFTER INSERT ON study_nodes BEGIN INSERT INTO writes VALUES (new.node); END;",
    );
    const writes = () => Number(sql(server.data, ".timeout 10000\nSELECT count(*) FROM writes"));
    let large;
    for (const size of [200, 20000]) {
      large = await enter(sensei, await importRecord(sensei, recordOfSize(size)));
      assert.equal(nodesOf(large).length, size);
      const [from, written] = [sensei.messages.length, writes()];
      await sensei.do("study play", { moves: "T1", node: 50 });
      await sensei.do("study promote");
      await sensei.do("study comment", { text: "Better" });
      const sent = sensei.messages.slice(from).flatMap(({ nodes }) => nodes ?? []);
      costs.push([sent.length, writes() - written]);
      if (size === 200) sensei.socket.removeListener("message", sensei.socket.listeners("message").at(-1));
    }
    assert.deepEqual(costs, [
      [3, 3],
      [3, 3],
    ]);
    const whole = nodesOf(large);
    await sensei.do("study delete", { node: 3 });
    await sensei.do("study undo");
    await until("the tree to come again", () => large.shown.id === 3);
    assert.deepEqual(nodesOf(large), whole);
    assert.equal((await download(sensei)).match(/;/g).length, 20001);

    const refusalOf = async (record, socket = sensei) =>
      ((await sendRecord(socket, record)) ?? (await socket.ask("study import"))).text;
    assert.equal(
      await refusalOf(recordOfSize(50010)),
      "A study can have 50000 moves, counting all variations.",
    );
    assert.equal(await refusalOf(`(;${"(;B[])".repeat(501)})`), "One position can have 500 variations.");
    assert.equal(
      await refusalOf(`(;C[${"x".repeat(66000)}])`),
      "One move can have 64 KiB of marks and comments.",
    );
    assert.match(await refusalOf("(;B[aa]\n;W[bb]"), /^The record cannot be read\. Line 2: .*cut short/);
    await importRecord(sensei, `(;${";B[]".repeat(2000)})`);
    assert.equal(
      (await sensei.ask("study play", { moves: "A1", node: 2001 })).text,
      "A line of a study can be 2000 moves long.",
    );
    assert.equal((await look(sensei)).study.node_count, 2001);

    const guest = await webClient(t, server, "guest");
    assert.equal(await refusalOf("x".repeat(263000), guest), "That file is too large. Yours can be 256 KiB.");
    for (let count = 0; count < 5; count++) await guest.do("study new");
    assert.equal(await guest.refusal("study new"), "too_many");
    sql(server.data, ".timeout 10000\nUPDATE studies SET changed = changed - 8 * 86400");
    await guest.do("study new");
    assert.equal(
      sql(server.data, "SELECT owner, count(*) FROM studies GROUP BY owner"),
      "guest|1\nsensei|3\n",
    );
  },
);

testAlone("studies follow the renaming and the deletion of a person, even while they are open", async (t) => {
  const { server, sensei } = await classroom(t, ["ann"]);
  const ann = await member(t, server, "ann");
  await ann.do("study new");
  await ann.do("challenge", { name: "sensei", size: 9, color: "black" });
  await sensei.do("accept", { name: "ann" });
  await playOut(ann, sensei, "C3 G7");
  await ann.do("resign");
  const { id } = (await sensei.do("study game", {}, "study")).study;
  const user = (...words) => assert.equal(run(["user", ...words, "--data", server.data]).status, 0);
  const reopen = async () => {
    await sensei.expect({ type: "study_exit", reason: "changed" });
    const { study, members } = await sensei.do("study open", { study: id }, "study");
    return [study.title, members.map(({ name }) => name), (await download(sensei)).match(/PB\[(.*?)\]/)[1]];
  };
  user("rename", "ann", "--to", "anna");
  assert.deepEqual(await reopen(), ["anna – sensei", ["anna", "sensei"], "anna"]);
  user("delete", "anna", "--yes");
  assert.deepEqual(await reopen(), ["(deleted) – sensei", ["sensei"], "(deleted)"]);
  assert.equal(sql(server.data, "SELECT DISTINCT study FROM study_nodes"), `${id}\n`);
});

testAlone("deleting a member leaves nothing of their studies in the data folder", async (t) => {
  const { server, sensei } = await classroom(t, ["quentin"]);
  const quentin = await member(t, server, "quentin");
  await quentin.do("setdetail", { detail: "display_name", value: "Xyzzy Shown" });
  await quentin.do("challenge", { name: "sensei", size: 9, color: "black" });
  await sensei.do("accept", { name: "quentin" });
  await playOut(quentin, sensei, "C3 G7");
  await quentin.do("resign");
  const review = (await sensei.do("study game", {}, "study")).study.id;
  await sensei.do("study comment", { text: "The teacher's own words" });
  await quentin.do("study open", { study: review });
  await quentin.do("study say", { text: "xyzzy as a visitor" });

  const { study, key } = await importRecord(quentin, `${HEAD}GN[xyzzy imported];B[cc]C[xyzzy brought])`);
  await quentin.do("study title", { title: "xyzzy title" });
  await quentin.do("study comment", { text: "xyzzy replaced" });
  await quentin.do("study comment", { text: "xyzzy comment" });
  await quentin.do("study say", { text: "xyzzy at home" });
  await sensei.do("study open", { study: study.id, key });
  await sensei.do("study say", { text: "xyzzy in answer" });
  await sensei.do("study chat", {}, "chatlog");
  for (const trace of ["quentin", "xyzzy brought", "xyzzy title", "xyzzy comment", "xyzzy at"])
    assert.ok(everythingIn(server.data).includes(trace), trace);

  assert.equal(run(["user", "delete", "quentin", "--yes", "--data", server.data]).status, 0);
  await sensei.expect({ type: "study_exit", reason: "deleted" });
  assert.equal(
    everythingIn(server.data)
      .toString("latin1")
      .match(/quentin|xyzzy.{0,20}/gi),
    null,
  );
  await sensei.do("study open", { study: review });
  assert.match(await download(sensei), /The teacher's own words/);
});

test("a chat filter sees comments, labels and titles", async (t) => {
  const config = `${room()} use "word_filter" { words = { "idiot" }, phrases = { "buy gold" } }`;
  const sensei = await member(t, await startServer(t, { config, users: ["sensei"] }), "sensei");
  await sensei.do("study new", { size: 9 });
  const long = `${"go ".repeat(132)}idiot ${"碁".repeat(200)}`; // the word lies across byte 400
  await sensei.do("study comment", { text: "Idiot \\n\\n  fine\\s" });
  await sensei.do("study append", { text: long });
  await sensei.do("study mark", { point: "A9", mark: "label", label: "idiot" });
  await sensei.do("study title", { title: "An idiot" });
  assert.equal(await sensei.refusal("study comment", { text: "Fine\\nbuy gold" }), "policy");
  assert.equal(await sensei.refusal("study title", { title: "buy gold" }), "policy");
  const record = await download(sensei);
  assert.equal(record.match(/\bC\[([^\]]*)/)[1], `*** \n\n  fine ${long.replace("idiot", "***")}`);
  assert.match(record, /LB\[aa:\*\*\*\]/);
  assert.equal((await look(sensei)).study.title, "An ***");
});
