// What passes through: commands, lists and chat.
import assert from "node:assert/strict";
import test from "node:test";
import { directGame, listedGame, naming, refereedGame, startBridge } from "../support/bridge.js";
import { check } from "../support/policies.js";
import { until } from "../support/wait.js";

const timesIn = (text, part) => text.split(part).length - 1;

test("what is no command here goes upstream, and its answer comes back whole", async (t) => {
  const bridge = await startBridge(t);
  const [telnet, web, direct] = [
    await bridge.telnet("tel"),
    await bridge.web("web"),
    await bridge.direct("dir"),
  ];
  assert.match(await telnet.do("date"), /^9 Greenwich time - .*\n1 5$/m);
  assert.match(await telnet.ask("xyzzy"), /^5 xyzzy: Unknown command\.\n1 5$/m);
  assert.match(await telnet.do(`stats ${direct.name}`), naming`9 Player: +${direct}\n[^]*\n9 Losses: `);
  assert.match(await telnet.do("help channel"), /^8 File\n[^]*channel[^]*^8 File$/m);
  assert.match(await telnet.do("help ayt"), /^Usage: ayt/m);
  assert.match(await telnet.do("upstream help ayt"), /^USGE: ayt/m);
  assert.match(await telnet.do("upstream who"), /^8 File\n Info .*\n(.*\|.*\n)+.* Players .*\n8 File$/m);
  assert.match(await telnet.ask("toggle sparkle"), /^5 Unknown value for toggling/m);
  assert.match(
    await telnet.ask(`xyzzy ${"x".repeat(600)}`),
    /^5 That line is too long for the old server.* 600 bytes/m,
  );

  assert.match((await web.do("upstream", { line: "date" }, "upstream")).text, /^Greenwich time/);
  const help = await web.do("upstream", { line: "help ayt" }, "upstream");
  assert.deepEqual([help.code, /^USGE: ayt\n+./m.test(help.text)], [8, true]);
  assert.equal(await web.refusal("upstream", { line: "xyzzy" }), "upstream");
  assert.equal((await web.do("stats", { name: direct.name }, "stats")).player.remote, true);
});

test("channels reach both wires", async (t) => {
  const bridge = await startBridge(t);
  const [telnet, web, direct] = [
    await bridge.telnet("tel"),
    await bridge.web("web"),
    await bridge.direct("dir"),
  ];
  await Promise.all([
    telnet.do("channel 7"),
    web.do("upstream", { line: "channel 7" }),
    direct.do("channel 7"),
  ]);
  await direct.do("tell 7 one");
  await telnet.expect(naming`^32 7:${direct}: one$`);
  await web.expect({ type: "upstream", code: 32, text: `7:${direct.name}: one` });
  await telnet.do("tell 7 two");
  await web.do("tell", { name: "7", text: "three" });
  await direct.expect(naming`^32 7:${telnet}: two$[^]*^32 7:${web}: three$`);
});

test("a player's own lines cannot put the bridge out of step with upstream", async (t) => {
  const bridge = await startBridge(t);
  const [web, direct] = [await bridge.web("web"), await bridge.direct("dir")];
  for (const line of ["ayt", "toggle client off", "pass", "date\r\nquit"])
    await web.ask("upstream", { line });
  await until("client mode", async () => (await web.ask("upstream", { line: "xyzzy" })).type === "error");
  await direct.do(`tell ${web.name} still there?`);
  await web.expect({ type: "chat", text: "still there?" });
  assert.equal(bridge.relay.attemptsMs.length, 1);
});

for (const dialect of ["nngs", "igs"]) {
  test(`${dialect}: lists show both sides, each entry once, with no clash of numbers`, async (t) => {
    const bridge = await startBridge(t, { dialect });
    const [one, two] = [await bridge.direct("one"), await bridge.direct("two")];
    await directGame(one, two, "13 10 10");
    const [black, white, web] = [
      await bridge.web("black"),
      await bridge.telnet("white"),
      await bridge.web("web"),
    ];
    await refereedGame(black, white);
    if (dialect === "nngs") await listedGame(one, black);
    const telnet = await bridge.telnet("tel");
    const everybody = [one, two, black, white, web, telnet];

    for (const list of ["who", "userlist"]) {
      const text = await telnet.do(list);
      for (const { name } of everybody) assert.equal(timesIn(text, ` ${name} `), 1, `${name} in\n${text}`);
    }
    const rows = (await telnet.do("games")).match(/^7 \[ *\d+\].*/gm);
    const numbers = rows.map((row) => row.match(/\d+(?=\])/)[0]);
    assert.equal(new Set(numbers).size, rows.length);
    for (const { name } of [one, black]) assert.equal(timesIn(rows.join(), name), 1);
    assert.match(rows.join("\n"), naming`${two} \[ NR \] vs\. +${one} \[ NR \] \( +0 +13 `);

    const { players } = await web.do("who", {}, "players");
    const { games } = await web.do("games", {}, "games");
    const remoteness = (entries) => entries.map(({ remote }) => Boolean(remote));
    assert.deepEqual(
      everybody.map(({ name }) => remoteness(players.filter((player) => player.name === name))),
      [[true], [true], [false], [false], [false], [false]],
    );
    assert.deepEqual(
      [one, black].map(({ name }) => remoteness(games.filter((game) => game.black.name === name))),
      [[true], [false]],
    );
  });

  test(`${dialect}: news of upstream's players and games comes once, also when its bearer leaves`, async (t) => {
    const bridge = await startBridge(t, { dialect });
    const [first, web, telnet] = [
      await bridge.web("first"),
      await bridge.web("web"),
      await bridge.telnet("tel"),
    ];
    const one = await bridge.direct("one");
    await web.expect({ type: "player_news", news: "began", player: { name: one.name, remote: true } });
    await first.do("quit");
    await one.expect(naming`${first} has disconnected`);
    const two = await bridge.direct("two");
    await web.expect({ type: "player_news", news: "began", player: { name: two.name } });
    await directGame(one, two);
    await web.expect({ type: "game_news", news: "began", game: { black: { name: one.name }, remote: true } });
    await one.do("resign");
    await web.expect({
      type: "game_news",
      news: "ended",
      game: { black: { name: one.name }, result: { text: "W+R" } },
    });
    one.send("quit");
    await web.expect({ type: "player_news", news: "ended", player: { name: one.name } });
    await telnet.expect(naming`^21 \{${one} has disconnected\}$`);
    for (const news of [
      `{${one.name} [ NR ] has connected`,
      `vs. ${one.name} [`,
      `${one.name} : Black resigns`,
    ])
      assert.equal(timesIn(telnet.text, news), 1, news);
    assert.equal(timesIn(telnet.text, `{${first.name} has disconnected`), 1);
  });

  test(`${dialect}: tells and shouts cross in both directions, and nobody hears one twice`, async (t) => {
    const bridge = await startBridge(t, { dialect });
    const direct = await bridge.direct("dir");
    const [telnet, web] = [await bridge.telnet("tel"), await bridge.web("web")];
    await telnet.do(`tell ${direct.name} 100% よろしく`);
    await direct.expect(naming`^24 \*${telnet}\*: 100% よろしく$`);
    const echo = await web.do("tell", { name: direct.name, text: "hello" }, "chat");
    assert.deepEqual([echo.from, echo.to], [web.name, direct.name]);
    await direct.expect(naming`^24 \*${web}\*: hello$`);
    await direct.do(`tell ${telnet.name} 9 yes`);
    await telnet.expect(naming`^24 \*${direct}\*: 9 yes$`);
    await direct.do(`tell ${web.name} <b>`);
    await web.expect({ type: "chat", channel: "tell", from: direct.name, to: web.name, text: "<b>" });

    await telnet.do(`tell ${web.name} said-once`);
    await telnet.do("shout shouted-here");
    await direct.expect(naming`^21 .?${telnet}.* shouted-here$`);
    await direct.do("shout shouted-there");
    await telnet.expect(naming`^21 !${direct}!: shouted-there$`);
    await web.expect({ type: "chat", channel: "shout", from: direct.name, text: "shouted-there" });
    await web.do("who");
    for (const text of ["said-once", "shouted-here", "shouted-there"])
      assert.equal(timesIn(JSON.stringify(web.messages), text), 1, text);
  });
}

test("one whom upstream loses without a word is gone from the next list", async (t) => {
  const bridge = await startBridge(t);
  const [direct, web] = [await bridge.direct("dir"), await bridge.web("web")];
  direct.drop();
  await until("a list without them", async () =>
    (await web.do("who", {}, "players")).players.every(({ name }) => name !== direct.name),
  );
  await web.expect({ type: "player_news", news: "ended", player: { name: direct.name } });
});

test("a tell to one whose seat is only being held waits here, and is not lost upstream", async (t) => {
  const bridge = await startBridge(t);
  const [black, white, other] = [
    await bridge.web("black"),
    await bridge.web("white"),
    await bridge.web("other"),
  ];
  await refereedGame(black, white);
  white.drop();
  await black.expect({ event: "drop" });
  assert.match((await other.do("tell", { name: white.name, text: "hello" }, "notice")).text, /is away/);
});

test("text that is not UTF-8 arrives with question marks", async (t) => {
  const bridge = await startBridge(t);
  const [web, direct] = [await bridge.web("web"), await bridge.direct("dir")];
  direct.socket.write(Buffer.from(`tell ${web.name} a\x82\xa0b\r\n`, "latin1"));
  await web.expect({ type: "chat", text: "a??b" });
});

for (const [encoding, text, bytes] of [
  // The second bytes are those of a backslash, a bar, a bracket and a brace.
  ["Shift_JIS", "表ポゾボ ｺﾞ\\", "\x95\x5c\x83\x7c\x83\x5d\x83\x7b \xba\xde\\"],
  ["ISO-8859-1", "på ön", "p\xe5 \xf6n"],
])
  test(`chat passes both ways in ${encoding}`, async (t) => {
    const bridge = await startBridge(t, { encoding });
    const [web, direct] = [await bridge.web("web"), await bridge.direct("dir")];
    direct.socket.write(Buffer.from(`tell ${web.name} ${bytes}\r\n`, "latin1"));
    await web.expect({ type: "chat", text });
    await web.do("tell", { name: direct.name, text: `${text} 😀!` });
    await until("the tell", () => bridge.relay.fromClient.includes(`tell ${direct.name} ${bytes} ?!\r\n`));
    assert.equal(await web.refusal("upstream", { line: "info 😀" }), "bad_argument");
  });

test("the letter that is telnet's escape is doubled, and half a character spoils no other line", async (t) => {
  const latin = await startBridge(t, { encoding: "ISO-8859-1" });
  const web = await latin.web("web");
  latin.relay.forge("21 !somebody!: L'Ha\xff\xff\r\n");
  await web.expect({ type: "chat", text: "L'Haÿ" });
  await web.do("shout", { text: "ÿes" });
  await until("the shout", () => latin.relay.fromClient.includes("shout \xff\xffes\r\n"));

  const japanese = await startBridge(t, { encoding: "Shift_JIS" });
  const reader = await japanese.web("web");
  japanese.relay.forge("21 !somebody!: \x8c\xe9\x8c\r\n21 !somebody!: next\r\n");
  await reader.expect({ type: "chat", text: "碁\uFFFD" });
  await reader.expect({ type: "chat", text: "next" });
});

test("an encoding that is unknown or changes ASCII is refused", (t) => {
  for (const encoding of ["Klingon", "UTF-16", "UTF-7", "ISO-2022-JP", "ASCII//TRANSLIT", ""])
    assert.match(check(t, `upstream { encoding = "${encoding}" }`).stderr, /encoding of upstream must be/);
});

test("a configuration's own command stays here, though a built-in one of its name is relayed", async (t) => {
  const more = `command "best" { help = "Ours.", run = function() return "Our own list" end }`;
  const bridge = await startBridge(t, { more });
  assert.match(await (await bridge.telnet("tel")).do("best"), /Our own list/);
});
