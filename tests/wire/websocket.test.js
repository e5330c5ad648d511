// The websocket and the pages. The clients here check all traffic against the schema.
import assert from "node:assert/strict";
import test from "node:test";
import { member } from "../support/members.js";
import { IS_BRIDGED, passwordOf, room, startServer, testAlone } from "../support/server.js";
import { igsClient, playOut } from "../support/telnet.js";
import { assertValid, connect, schema, Socket, webClient, webGame } from "../support/websocket.js";

testAlone("the schema has every command of the table with its arguments, and can refuse", async (t) => {
  const server = await startServer(t, { config: room() });
  const guest = await webClient(t, server, "guest");
  const admin = await member(t, server, "root", "--role", "admin");
  const documented = new Map(
    schema.definitions.fromClient.oneOf.map((row) => [row.properties.command.enum[0], row]),
  );
  for (const [name, { properties, required }] of documented) {
    const [{ usage }] = (await guest.do("help", { topic: name }, "help")).commands;
    const parameters = Object.keys(properties).filter((key) => !["command", "id", "protocol"].includes(key));
    const words = parameters.map((key) => (required.includes(key) ? key : `[${key}]`).toUpperCase());
    assert.deepEqual(usage.split(" ").sort(), [...name.split(" "), ...words].sort());
  }
  for (const reader of [guest, admin])
    for (const { name } of (await reader.do("help", {}, "help")).commands)
      assert.ok(documented.has(name), name);
  assert.throws(() => assertValid("fromServer", { type: "ok", surplus: 1 }));
  assert.throws(() => assertValid("fromClient", { command: "play" }));
});

test("logging in: as a guest, by password and by token", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const socket = await connect(t, server);
  assert.equal(await socket.refusal("who"), "not_permitted");
  assert.equal(await socket.refusal("login", { name: "bob", protocol: 2 }), "bad_protocol");
  assert.equal(await socket.refusal("login", { name: "alice" }), "password_wanted");
  assert.equal(await socket.refusal("login", { name: "alice", password: "wrong" }), "wrong_password");
  assert.equal(await socket.refusal("login", { name: "bob", password: "any" }), "no_account");
  assert.equal(await socket.refusal("login", { token: "0".repeat(48) }), "bad_token");
  assert.equal(await socket.refusal("login", {}), "bad_name");
  await socket.do("login", { name: "alice", password: passwordOf("alice"), protocol: 1 });
  assert.equal(await socket.refusal("login", { name: "bob" }), "not_permitted");

  const again = await webClient(t, server, { token: socket.token });
  await again.expect({ type: "welcome", player: { name: "alice", role: "member" } });
  await socket.expect({ type: "goodbye", code: "replaced" });
  await again.do("quit");
  await again.closed();
  await assert.rejects(webClient(t, server, { token: socket.token }), /token is unknown/);
});

testAlone("three wrong passwords close a websocket too", async (t) => {
  const socket = await connect(t, await startServer(t, { users: ["alice"] }));
  for (const password of ["one", "two", "three"])
    assert.equal(await socket.refusal("login", { name: "alice", password }), "wrong_password");
  await socket.expect({ type: "goodbye", code: "attempts" });
  await socket.closed();
});

test("guesses that come all at once get no more verdicts than those that come in turn", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const sockets = await Promise.all(Array.from({ length: 24 }, () => connect(t, server)));
  const codes = await Promise.all(
    sockets.map((socket) => socket.refusal("login", { name: "alice", password: "wrong" })),
  );
  assert.deepEqual(codes.sort(), [...Array(4).fill("too_many_guesses"), ...Array(20).fill("wrong_password")]);
});

test("a guest's token follows them into an account, but not to the next guest of that name", async (t) => {
  const server = await startServer(t);
  const [first, keeper] = [await webClient(t, server, "bob"), await webClient(t, server, "keeper")];
  first.drop();
  await keeper.expect({ type: "player_news", news: "ended" });
  await webClient(t, server, "bob");
  await assert.rejects(webClient(t, server, { token: first.token }), /The name bob is in use/);

  if (IS_BRIDGED) return; // accounts are upstream's to make
  await keeper.do("register", { password: "mine" });
  const again = await webClient(t, server, { token: keeper.token });
  await again.expect({ type: "welcome", player: { name: "keeper", role: "member" } });
});

test("a game's events are numbered without gaps, and add up to its snapshot", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white, id } = await webGame(t, server, { time: "fischer:60/5" });
  const carol = await webClient(t, server, "carol");
  await carol.do("observe", { game: id });
  await black.do("komi", { points: 0 });
  await white.do("komi", { points: 0 });
  await playOut(black, white, "A2 A1 B1");
  await black.do("undo");
  await white.do("undo");
  await white.do("addtime", { minutes: 1 });
  await playOut(black, white, "B1 E5 pass pass");
  await white.do("mark", { point: "A2" });
  assert.equal(await black.refusal("unmark", { point: "A2" }), "not_your_mark");
  await white.do("unmark", { point: "A2" });
  await black.do("mark", { point: "E5" });
  await carol.do("kibitz", { text: "close" });
  assert.equal((await black.do("all", {}, "observers")).players[0].name, "carol");
  for (const player of [black, white]) await player.do("done");

  const end = await carol.expect({ event: "end" });
  const events = carol.messages.filter(({ type, number }) => type === "event" && number !== null);
  assert.deepEqual(
    events.map(({ number }) => number),
    events.map((_, index) => index + 1),
  );
  assert.equal(
    events
      .map(({ event }) => event)
      .join(" ")
      .replace(" advice", ""), // which comes when it is ready
    "offer komi move move move offer undo time_added move move move move stop mark unmark mark accept accept end",
  );
  assert.deepEqual([events[4].captured, events[6].stones.slice(-2)], [["A1"], ["b........", "w........"]]);
  const review = await carol.do("review", { record: id }, "board");
  assert.deepEqual([review.number, review.state, review.game.result], [end.number, end.state, end.result]);
  assert.equal(end.result.text, "B+81");
  assert.deepEqual((await carol.do("results", { name: "WHITE" }, "results")).games, [review.game]);
  assert.equal((await carol.do("stats", { name: "black" }, "stats")).player.wins, 1);
});

test("a held stone and a pressed button stop the clock, and nobody learns where or which", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  const carol = await igsClient(t, server, "carol");
  await carol.do("observe black");
  await black.do("hold", { point: "H2" });
  await white.expect({
    event: "hand",
    number: null,
    state: { timing: { paused_ms: 3000, running: "black" } },
  });
  assert.equal(await black.refusal("press", { button: "pass" }), "hand_busy");
  await black.do("release");
  await black.do("press", { button: "resign" });
  await black.expect({ event: "hand", state: { timing: { button_ms: 10000 } } });
  await white.expect({ event: "hand", state: { timing: { paused_ms: 10000, button_ms: 0 } } });
  await black.do("release");
  await black.do("play", { point: "E5" });
  await white.expect({ event: "move", number: 1 });

  const seen = white.messages.length;
  await black.do("press", { button: "resign" }); // out of turn, so no clock stops
  await Promise.all([white.do("who"), carol.do("who")]);
  assert.deepEqual(
    white.messages.slice(seen).map(({ type }) => type),
    ["players", "ok"],
  );
  assert.doesNotMatch(JSON.stringify(white.messages) + carol.text, /H2|resign/);
});

test("a stone that is held when time runs out is played", async (t) => {
  const server = await startServer(t, { config: room("hold = { per_turn = seconds(0.2) }") });
  const { black, white } = await webGame(t, server, { time: "byoyomi:0/2/1" });
  await black.do("hold", { point: "C3" });
  await black.do("hold", { point: "D4" });
  await white.expect({ event: "move", point: "D4" });
});

test("a challenge, an offer and a first move each have their countdown", async (t) => {
  const config = room("countdowns = { challenge = seconds(1), offer = seconds(1), first_move = seconds(2) }");
  const server = await startServer(t, { config });
  const [black, white] = [await webClient(t, server, "black"), await webClient(t, server, "white")];
  await black.do("challenge", { name: "white" });
  await white.expect({ type: "challenge", news: "began", left_ms: 1000 });
  await black.expect({ type: "challenge", news: "lapsed" });
  assert.equal(await white.refusal("accept", { name: "black" }), "no_challenge");
  await Promise.all([
    black.do("challenge", { name: "white" }),
    white.expect({ type: "challenge", news: "began" }).then(() => white.do("accept", { name: "black" })),
  ]);
  await black.do("adjourn");
  await white.expect({ event: "refusal", who: null, offer: "adjourn" });
  await white.expect({ event: "end", result: { text: "Void", reason: "no_first_move" } });
});

test("a broken message gets a clear error, and changes nothing", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black } = await webGame(t, server);
  const cases = [
    ['{"command":"play","point":"E5"', "bad_json", /not JSON: .*at byte 30/],
    ["", "bad_json", /not JSON/],
    ["[1]", "bad_json", /must be an object with a command/],
    ['{"command":7}', "bad_json", /must be an object with a command/],
    ['{"command":"pass","command":"resign"}', "bad_json", /duplicate/],
    ['{"command":"resign","id":"one"}', "bad_json", /id must be a whole number/],
    ['{"command":"say","text":"\\u0000"}', "bad_json", /not JSON/],
    [`{"command":${"碁".repeat(30)}}`, "bad_json", /not JSON/],
    ["[".repeat(2000), "bad_json", /not JSON/],
    [Buffer.from([0xff, 0xfe]), "bad_json", /not JSON/],
    [`{"command":"say","text":"${"x".repeat(200000)}"}`, "too_long", /2048 bytes/],
    ['{"command":"plya"}', "unknown_command", IS_BRIDGED ? /Unknown command/ : /Try play/],
    ['{"command":""}', "unknown_command", /Unknown command/],
    ['{"command":"resign","gmae":2}', "bad_argument", /no argument "gmae"/],
    ['{"command":"play","point":["E5"]}', "bad_argument", /must be text/],
    ['{"command":"play","point":" "}', "bad_argument", /point is missing/],
    ['{"command":"play","point":"pass"}', "off_board", /not on the board/],
    ['{"command":"resign","game":4294967297}', "no_game", /no such game/],
    ['{"command":"addtime","minutes":1.5}', "bad_argument", /whole number/],
  ];
  for (const [text, code, complaint] of cases) {
    black.socket.send(text);
    const error = await black.expect({ type: "error" });
    assert.deepEqual([error.code, complaint.test(error.text)], [code, true], error.text);
  }
  assert.equal((await black.board()).number, 0);

  for (const [index, piece] of ['{"comm', 'and":"play",', '"point":"E5"}'].entries())
    black.socket.send(piece, { fin: index === 2 });
  await black.expect({ event: "move", point: "E5" });
});

test("only the server's own pages may open the websocket", async (t) => {
  const server = await startServer(t);
  await connect(t, server, { origin: server.url.slice(0, -1) });
  for (const origin of ["http://example.com", `http://${server.host}:1`, "null"]) {
    const socket = new Socket(t, server, { origin });
    await socket.closed();
    assert.match(socket.error.message, /403/);
  }
});

test("the pages are served from the program, and nothing else is", async (t) => {
  const server = await startServer(t);
  const page = await fetch(server.url);
  assert.match(await page.text(), /<script type="module" src="main.js">/);
  assert.match(page.headers.get("content-security-policy"), /^default-src 'self';/);
  const script = await fetch(`${server.url}main.js?v=1`, { method: "HEAD" });
  assert.deepEqual(
    [script.status, script.headers.get("content-type")],
    [200, "text/javascript; charset=utf-8"],
  );
  for (const absent of ["nothing", "ws", "..%2f..%2flua/tachiai.lua", "x".repeat(500)])
    assert.equal((await fetch(server.url + absent)).status, 404, absent);
  assert.equal((await fetch(server.url, { method: "POST", body: "x" })).status, 405);
});
