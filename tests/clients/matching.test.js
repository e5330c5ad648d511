// Debian's qGo and cgoban, in games that the server has worked out for them.
import assert from "node:assert/strict";
import test from "node:test";
import { CGoban, QGo } from "../support/programs.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

/** The button opens a menu of the room's times, whose first lies just below it. */
function seek(qgo) {
  return until("a seek from qGo", async () => {
    await qgo.desktop.click([36, 213]);
    await qgo.desktop.click([70, 241]);
    return until("its line", () => /^seek entry 0 19 /m.test(qgo.relay.fromClient), 1500).catch(() => false);
  });
}

test("two qGo users get a game through its seek button, and each plays a stone", async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice", "bob"] });
  const carol = await webClient(t, server, "carol");
  const clients = { alice: await QGo.start(t, server, "alice"), bob: await QGo.start(t, server, "bob") };
  for (const client of Object.values(clients)) await seek(client);
  const { game } = await carol.expect({ type: "game_news", news: "began" });
  assert.deepEqual([game.terms.width, game.terms.komi, game.terms.time.system], [19, 6.5, "nhk"]);
  await carol.do("observe", { game: game.id });
  for (const [color, place] of [
    ["black", [293, 437]],
    ["white", [200, 340]],
  ]) {
    const client = clients[game[color].name];
    await client.desktop.raise(client.titles.board);
    await client.clickToSend(place, "[A-T]\\d+ \\d+");
    await carol.expect({ event: "move", who: color });
  }
});

for (const [name, Program] of Object.entries({ qGo: QGo, cgoban: CGoban })) {
  test(`${name} shows freely placed stones to an observer`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["alice"] });
    const [strong, weak] = [await webClient(t, server, "strong"), await webClient(t, server, "weak")];
    await strong.do("rank", { rank: 1 });
    await weak.do("rank", { rank: 70 });
    for (const player of [strong, weak])
      for (const [setting, value] of Object.entries({ board: "9", classes: "107", placement: "free" }))
        await player.do("prefer", { setting, value });
    await weak.do("challenge", { name: "strong" });
    assert.equal((await strong.do("accept", { name: "weak" }, "board")).game.terms.handicap, 3);
    await weak.do("play", { point: "B2" });
    const alice = await Program.start(t, server, "alice");
    await alice.observeFirstGame();
    for (const point of ["E5", "H4"]) await weak.do("play", { point });
    await strong.do("play", { point: "D7" });
    await alice.expectBoard((await strong.board()).stones);
  });
}
