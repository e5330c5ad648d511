// Games over telnet: for clients, and for a person typing.
import assert from "node:assert/strict";
import test from "node:test";
import { mainLine, movesOf } from "../support/corpus.js";
import { askGnuGo } from "../support/engines.js";
import { room, startServer } from "../support/server.js";
import { igsClient, match, playOut, typist } from "../support/telnet.js";
import { webClient, webGame } from "../support/websocket.js";

async function hall(t, keys) {
  const server = await startServer(t, { config: room(keys) });
  return {
    server,
    black: await igsClient(t, server, "black"),
    white: await igsClient(t, server, "white"),
    carol: await igsClient(t, server, "carol"),
  };
}

test("a game goes from the offer to the count, with an observer", async (t) => {
  const { black, white, carol } = await hall(t);
  assert.match(
    await black.do("match white b 9 10 10"),
    /^9 Requesting match in 10 min with white as White\.$/m,
  );
  await white.expect(
    /^9 Match \[9x9\] in 10 minutes requested with black as Black\.\r\n9 Use <match black W 9 10 10> or <decline black> to respond\.$/,
  );
  await white.do("match black W 9 10 10");
  await black.expect(
    /^9 Creating match \[1\] with white\.\r\n15 Game 1 I: white \(0 600 -1\) vs black \(0 600 -1\)$/,
  );

  await playOut(black, white, "A2 A1");
  assert.match(
    await carol.do("observe 1"),
    /^9 Adding game to observation list\.\n15 Game 1 I: .*\n15 {3}1\(W\): A1$[^]*?^1 8$/m,
  );
  await black.do("b1 1");
  for (const telnet of [white, carol])
    await telnet.expect(
      /^15 Game 1 I: white \(0 \d+ -1\) vs black \(1 \d+ -1\)\r\n15 {3}2\(B\): B1 A1\r\n1 [68]$/,
    );
  await playOut(white, black, "C3 pass pass");
  await black.expect(
    /^15 {3}5\(W\): Pass$[^]*?^9 You can check your score with the score command, type 'done' when finished\.$[^]*?^1 7$/,
  );
  assert.equal(await black.do("pass"), "1 7\n", "a third pass is ignored");
  assert.deepEqual((await carol.do("moves 1")).match(/(?<=^15 +\d\(.\): ).*/gm).slice(-6), [
    "A2",
    "A1",
    "B1 A1",
    "C3",
    "Pass",
    "Pass",
  ]);

  assert.match(await black.ask("E5"), /^5 You cannot remove a liberty/m);
  await white.do("done");
  await black.expect(/^9 white has typed done\.$/);
  await black.do("C3");
  await white.expect(/^9 Removing @ C3\r\n49 Game 1 black is removing @ C3$/);
  assert.doesNotMatch(await black.do("done"), /^20 /m, "the mark cancelled White's done");
  await white.do("done");
  await white.expect(
    /^22 white {2}NR {2}0 \d+ -1 T 6\.5 0\r\n22 black {2}NR {2}2 \d+ -1 T 6\.5 0\r\n22 {2}0: 555555505\r\n22 {2}1: 555555550$/,
  );
  await white.expect(
    /^20 white \(W:O\): 6\.5 to black \(B:#\): 81\.0\r\n21 \{Game 1: white vs black : W 6\.5 B 81\.0\}\r\n1 5$/,
  );
  await carol.expect(/^9 \{Game 1: white vs black : W 6\.5 B 81\.0\}\r\n21 \{Game 1: .*\r\n1 5$/);
  assert.doesNotMatch(
    carol.text,
    /^9 (You can check|Removing @)/m,
    "these crash a cgoban that is not playing",
  );
  assert.match(
    await carol.do("results black"),
    /^25 File\n.*\n +1 {2}\d{4}-\d\d-\d\d {2}white +black +9x9 +0 +6\.5 {2}B\+74\.5\n25 File$/m,
  );
});

test("an illegal move, or one out of turn, is refused and changes nothing", async (t) => {
  const { black, white, carol } = await hall(t);
  await match(black, white);
  await playOut(black, white, "A2 B2 B1 C1 J8 E5 H9 A1");
  const moves = async () => (await black.do("moves")).match(/^15 +\d+\(.*/gm);
  const before = await moves();
  const cases = [
    [white, "E4", /^5 It is not your move\.$/m],
    [white, "pass", /^5 It is not your move\.$/m],
    [black, "B1", /^5 Illegal move: the ko/m],
    [black, "E5", /^5 Illegal move: there is a stone/m],
    [black, "K5", /^5 That point is not on the board/m],
    [black, "I5", /^5 That point is not on the board/m],
    [black, "A0", /^5 That point is not on the board/m],
    [black, "done", /^5 The count begins after two passes/m],
    [black, "komi 0.5", /^5 That can only be set before the first move/m],
    [carol, "E4 1", /^5 You are not a player in that game/m],
    [carol, "resign 1", /^5 You are not a player in that game/m],
  ];
  for (const [player, line, complaint] of cases) assert.match(await player.ask(line), complaint);
  assert.deepEqual(await moves(), before);
  await black.do("E4");
  assert.match(await white.ask("J9"), /^5 Illegal move: the stone would have no liberty/m);
});

test("offers are declined, withdrawn, countered and refused", async (t) => {
  const { black, white } = await hall(t);
  await black.do("match white B 9 10 10");
  await white.do("decline black");
  await black.expect(/^9 white declines your request for a match\.$/);
  await black.do("match white B 9 10 10");
  await black.do("decline white");
  await white.expect(/^9 black withdraws the match offer\.$/);
  await white.do("toggle open off");
  assert.match(
    await black.ask("match white B 9 10 10"),
    /^5 Player "white" is not open to match requests\.$/m,
  );
  await white.do("match black W 19 1 5");
  assert.doesNotMatch(await black.do("match white B 13 1 5"), /^15 /m);
  await white.expect(/^9 Use <match black W 13 1 5>/);
  for (const [terms, complaint] of [
    ["B 26 1 1", /Each side/],
    ["X 9 1 1", /color must be/],
    ["B 9 -1 1", /minutes must be/],
    ["B 9 2000000 1", /out of range/],
  ])
    assert.match(await black.ask(`match white ${terms}`), complaint);
  assert.match(
    await white.do("match black W 13 1 5"),
    /^15 Game 1 I: white \(0 60 -1\) vs black \(0 60 -1\)$/m,
  );
});

test("nmatch gives NHK time with a handicap, also to clients that cannot say so", async (t) => {
  const { server, black, white, carol } = await hall(t);
  const watcher = await webClient(t, server, "watcher");
  const nhk = {
    handicap: 3,
    komi: 0.5,
    time: { system: "nhk", period_ms: 30000, extra_ms: 60000, count: 10 },
  };
  await white.do("toggle nmatch on");
  await black.do("nmatch white B 3 9 0 30 1 10 60 0");
  await white.expect(/^9 Use <nmatch black W 3 9 0 30 1 10 60 0> or <decline black> to respond\.$/);
  assert.match(
    await white.do("nmatch black W 3 9 0 30 1 0 0 0"),
    /^15 Game 1 I: white \(0 30 1\) vs black \(0 30 1\)\n(15 TIME.*\n){2}15 GAMERPROPS:1: 9 3 0\.50\n15 {3}0\(B\): Handicap 3$/m,
  );
  await watcher.expect({ type: "game_news", game: { id: 1, terms: nhk } });
  assert.match(await white.do("E5"), /^15 {3}1\(W\): E5$/m);
  await white.do("resign");

  await black.do("nmatch carol B 3 9 0 30 1 10 60 0");
  const [, answer] = await carol.expect(/^9 Use <(match black W 9 .*?)>/);
  await carol.do(answer);
  await watcher.expect({ type: "game_news", game: { id: 2, terms: nhk } });
  assert.doesNotMatch(carol.text, /TIME|GAMERPROPS/, "these corrupt cgoban's clock");
  for (const [terms, complaint] of [
    ["B 0 9 60 0 0 0 0 5", /no delay clock/],
    ["N 2 9 60 0 0 0 0 0", /only in an even game/],
    ["B 5 8 60 0 0 0 0 0", /A handicap is/],
  ])
    assert.match(await white.ask(`nmatch watcher ${terms}`), complaint);
});

test("handicap and komi are set before play, and komi that White gives is added to Black", async (t) => {
  const { black, white } = await hall(t);
  await match(black, white, "9 0 0");
  await white.expect(/^15 Game 1 I: white \(0 86399 -1\)/);
  await black.do("handicap 2");
  await white.expect(/^15 {3}0\(B\): Handicap 2\r\n9 Komi is now set to 0\.5$/);
  await white.do("komi -5.5");
  await black.expect(/^9 white offers a new komi of -5\.5\.$/);
  assert.match(await black.ask("komi 6.3"), /^5 Komi must be whole or half/m);
  assert.match(await black.ask("komi nan"), /^5 Komi must be whole or half/m);
  await black.do("komi -5.5");
  await white.expect(/^9 Komi is now set to -5\.5$/);
  await playOut(white, black, "pass pass done done");
  await white.expect(/^21 \{Game 1: white vs black : W 0\.0 B 84\.5\}$/);
});

test("undo needs consent, and addtime does not", async (t) => {
  const { black, white, carol } = await hall(t);
  await match(black, white);
  await carol.do("observe 1");
  await playOut(black, white, "E5 C3");
  await white.do("undoplease");
  await black.expect(/^24 \*SYSTEM\*: white requests undo\.$/);
  await black.do("noundo");
  await white.expect(/^9 black declines undo\.$/);
  assert.match(await white.ask("undo"), /^5 You can make one offer a turn/m);
  await black.do("G7");
  await black.do("undo");
  await white.do("undo");
  await black.expect(/^28 black undid the last move \(G7\)\.\r\n15 Game 1 .*\r\n15 {3}1\(W\): C3$/);
  await carol.expect(/^28 Undo in game 1: white vs black: {2}G7$/);
  assert.match(await black.do("addtime 5"), /^15 Game 1 I: white \(0 (900|89\d) -1\)/m);
  assert.match(await black.do("G6"), /^15 {3}2\(B\): G6$/m);
});

test("the shipped first room has neither undo nor adjournment, and a rated one no gifts", async (t) => {
  for (const [config, lines] of [
    [undefined, ["undo", "adjourn"]],
    [room("rated = true"), ["addtime 1", "handicap 2", "komi 0"]],
  ]) {
    const server = await startServer(t, { config });
    const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
    await match(black, white);
    for (const line of lines)
      assert.match(await black.ask(line), /^5 The rules of this game do not allow that/m);
  }
});

test("an adjourned game is stored through a restart, and loaded", async (t) => {
  const { server, ...first } = await hall(t);
  await match(first.black, first.white);
  await first.carol.do("observe 1");
  await playOut(first.black, first.white, "E5 C3 G7");
  await first.black.do("adjourn");
  await first.white.expect(/^9 Use adjourn to adjourn the game\.$/);
  await first.white.do("decline adjourn");
  await first.black.expect(/^53 Game 1 adjournment is declined$/);
  await first.white.do("adjourn");
  assert.match(
    await first.black.do("adjourn"),
    /^9 Game has been adjourned\.\n21 \{Game 1: white vs black : has adjourned\.\}\n1 5$/m,
  );
  await first.carol.expect(/has adjourned\.\}\r\n1 5$/);
  await server.kill();
  await server.start();

  const black = await igsClient(t, server, "black");
  assert.match(
    await black.do("stored"),
    /^9 Stored games for black:\n23 +white-black\n9 Found 1 stored games\.\n1 5$/m,
  );
  assert.match(await black.ask("load white-black"), /^5 white is not logged in/m);
  const white = await igsClient(t, server, "white");
  await white.do("load black");
  await black.expect(
    /^9 white asks to take up your adjourned game\. Within 5:00, type load white-black to agree/,
  );
  await black.do("decline white");
  await white.expect(/^9 black does not want to take up your adjourned game now\.$/);
  await black.do("load white-black");
  assert.match(await black.do("stored"), /^9 Found 1 stored games\.$/m);
  await white.do("load white-black");
  await white.expect(/^9 black has restarted your game\.\r\n15 Game 1 I: .*\r\n15 {3}2\(B\): G7$/);
  assert.match(await white.do("D4"), /^15 {3}3\(W\): D4$/m);

  await playOut(black, white, "adjourn adjourn");
  await black.do("sresign white-black");
  await white.expect(/^9 A game has ended\. white wins: black resigned\.$/);
});

test("the server announces reserve blocks and ends a game on time by itself", async (t) => {
  const { black, white } = await hall(t);
  await black.do("nmatch white B 0 9 0 1 1 1 2 0");
  await white.do("accept black");
  await white.expect(
    /^15 Game 1 I: white \(0 1 1\) vs black \(0 2 1\)\r\n11 Kibitz .*\r\n11 +black is in a reserve block, with 0 more left\.$/,
  );
  await white.expect(
    /^9 black has run out of time\.\r\n21 \{Game 1: white vs black : Black forfeits on time\.\}\r\n1 5$/,
  );
});

test("no game has the number of a board's size, and all connections agree on the numbers", async (t) => {
  const { black, white, carol } = await hall(t);
  const numbers = [];
  for (let game = 0; game < 20; game++) {
    const number = await match(black, white, "5 1 1");
    assert.match(await carol.do(`observe ${number}`), new RegExp(`^15 Game ${number} I: `, "m"));
    await black.do(`resign ${number}`);
    numbers.push(number);
  }
  assert.deepEqual(
    numbers.filter((number) => number < 1 || number > 999 || [5, 9, 13, 19].includes(number)),
    [],
  );
  assert.equal(new Set(numbers).size, numbers.length);
});

test("qGo gets no header of a game that it has no board for, and no client a rectangular one", async (t) => {
  const server = await startServer(t, { config: room() });
  const qgo = await igsClient(t, server, "qgo");
  await qgo.do("id qGov2.1.0");
  const { black, white } = await webGame(t, server);
  for (const line of ["moves 1", "refresh 1", "all 1", "review 1"]) await qgo.do(line);
  await black.do("resign");
  assert.equal(await black.refusal("challenge", { name: "qgo", size: "5x7" }), "not_square");
  await black.do("challenge", { name: "white", size: "5x7" });
  await white.do("accept", { name: "black" });
  assert.match(await qgo.ask("observe black"), /^5 An IGS client can only show a square board/m);
  assert.doesNotMatch(await qgo.do("games"), /^7 \[ /m);
  assert.doesNotMatch(qgo.text, /^(15|28|9 Observing) /m);
});

test("a person at a terminal sees the board, the count and the result", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await typist(t, server, "black"), await typist(t, server, "white")];
  await black.ask("challenge white 5x4 untimed black 0 0.5");
  await white.expect(
    /black offers you a game: 5x4, komi 0\.5, untimed; black is Black\.\r\nTo play, type accept black\./,
  );
  assert.match(await white.ask("accept black"), /You are White/);
  await playOut(black, white, "b2 e4");
  const drawing = [
    "    A B C D E",
    "  4 . . . .(O)4",
    "  3 . . . . . 3",
    "  2 . X . . . 2",
    "  1 . . . . . 1",
    "    A B C D E",
  ];
  assert.ok((await black.ask("refresh")).includes(drawing.join("\n")));
  await playOut(black, white, "pass pass");
  await black.ask("e4");
  await black.expect(/^ {2}4 b b b b o 4$[^]*?Black 20 \(territory 19, prisoners 1\)/);
  await black.ask("undo");
  await black.expect(/^ {2}4 \. \. \. \. O 4$/);
  await playOut(black, white, "e4 done done");
  await white.expect(/black wins by 19\.5\./);
  assert.doesNotMatch(white.text, /^\d+ [A-Z{]/m, "no line has a code");
});

test("the SGF is read by another reader and by GNU Go", async (t) => {
  const { black, white, carol } = await hall(t);
  await black.do("nmatch white B 2 9 600 30 1 2 30 0");
  await white.do("accept black");
  await playOut(white, black, "A1 A2 E5 B1 pass pass");
  await playOut(black, white, "E5 done done");
  await white.expect(/^20 /);
  const [, text] = (await carol.do("sgf white")).match(/^8 File\n(.*)8 File$/ms);
  const nodes = mainLine(text);
  const { SZ, HA, AB, KM, PB, PW, RE, RU, TM, OT } = nodes[0];
  assert.deepEqual([SZ, HA, AB, KM, PB, PW, RE, RU, TM, OT].map(String), [
    "9",
    "2",
    "gc,cg",
    "0.5",
    "black",
    "white",
    "B+78.5",
    "Japanese",
    "600",
    "3x30 byo-yomi",
  ]);
  assert.deepEqual(movesOf(nodes, 9), ["A1", "A2", "E5", "B1", "pass", "pass"]);
  assert.ok(nodes.slice(1).every(({ BL, WL }) => (BL ?? WL) > 500 && (BL ?? WL) <= 600));
  assert.equal(nodes.at(-1).TB.length, 77);

  const answers = askGnuGo(t, text, "list_stones black", "list_stones white", "get_komi", "captures black");
  assert.deepEqual(answers, ["white", "G7 C3 A2 B1", "E5", "0.5", "1"]);
});

test("sresign never takes the running game for the stored one", async (t) => {
  const { black, white } = await hall(t);
  await match(black, white);
  await playOut(black, white, "adjourn adjourn");
  await match(black, white);
  await black.do("sresign white-black");
  assert.match(await black.do("stored"), /Found 0 stored games\.\n1 6$/m);
  assert.match(await black.ask("sresign white-black"), /^5 That game is not adjourned/m);
});

test("a handicap that the offer named cannot be changed", async (t) => {
  const { black, white } = await hall(t);
  for (const offer of ["challenge white 9 untimed black", "nmatch white B 0 9 60 0 0 0 0 0"]) {
    await black.do(offer);
    await white.do("accept black");
    assert.match(await black.ask("handicap 9"), /^5 The rules of this game do not allow that/m);
    await black.do("resign");
  }
});

test("a rectangular game is not loaded while a player's client could not show it", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await typist(t, server, "black"), await typist(t, server, "white")];
  await black.ask("challenge white 5x7");
  await white.ask("accept black");
  await playOut(black, white, "adjourn adjourn");
  await black.do("toggle client on");
  assert.match(await white.ask("load black"), /can only show a square board/);
});
