import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { mainLine, movesOf, professionalGame, withoutCorpus } from "../support/corpus.js";
import { Relay } from "../support/relay.js";
import { startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";
import { until } from "../support/wait.js";

test(
  "telnet and a browser replay a professional game while a third watches, and each drops once",
  { skip: withoutCorpus },
  async (t) => {
    const record = professionalGame();
    const server = await startServer(t, { users: ["alice"] });
    const browser = await openBrowser(t);
    const relays = [await Relay.start(t, server.webPort), await Relay.start(t, server.webPort)];
    const bob = await openTab(t, browser, `http://127.0.0.1:${relays[0].port}/`, "bob");
    const carol = await openTab(t, browser, `http://127.0.0.1:${relays[1].port}/`, "carol");
    let alice = await igsClient(t, server, "alice");
    await alice.do(`challenge bob 19 nhk:30/60/10 black 0 ${record.komi}`);
    await bob.press("Accept");
    await carol.press("Watch");

    const cutAndMend = async (relay, tab, meanwhile) => {
      relay.cut();
      await tab.sees("No connection to the server");
      await meanwhile();
      relay.mend();
      await tab.page.locator(".banner:empty").waitFor({ state: "attached" });
    };
    const drops = {
      async 60() {
        alice.drop();
        for (const tab of [bob, carol]) await tab.sees(/alice is away, and has \d:\d\d to come back/);
        alice = await igsClient(t, server, "alice");
        assert.deepEqual(
          (await alice.do("moves")).match(/(?<=^15 +\d+\(.\): )\w+/gm).slice(-60),
          record.moves.slice(0, 60),
        );
      },
      121: () => cutAndMend(relays[0], bob, () => alice.expect(/bob is away/)),
      160: () => cutAndMend(relays[1], carol, () => alice.expect(/carol has disconnected/)),
      200: () => bob.screenshot("game"),
    };
    const moves = [...record.moves, "pass", "pass"];
    for (const [index, point] of moves.entries()) {
      await drops[index]?.();
      if (index % 2) await bob.play(point);
      else alice.send(point);
      await alice.expect(new RegExp(`^15 +${index}\\([BW]\\): ${point === "pass" ? "Pass" : point}\\b`));
    }
    assert.match(
      await alice.do("refresh"),
      new RegExp(
        `^15 Game 1 I: bob \\(${record.captured_by_white} .* vs alice \\(${record.captured_by_black} `,
        "m",
      ),
    );

    await bob.sees("Click the dead stones");
    for (const [index, point] of record.dead.entries()) {
      if (await bob.page.locator(`.dead[data-point="${point}"]`).count()) continue;
      await (index % 2 ? bob.click(point) : alice.do(point));
      await bob.page.locator(`.dead[data-point="${point}"]`).waitFor();
    }
    await until("the guard on done to pass", async () => !/^5 /m.test(await alice.ask("done")));
    await bob.press("Accept the count");
    const [winner, margin] = record.result.split("+");
    for (const tab of [bob, carol])
      await tab.sees(`${winner === "B" ? "alice (Black)" : "bob (White)"} wins by ${margin}.`);
    await carol.screenshot("result");

    const nodes = mainLine((await alice.do("sgf")).match(/^8 File\n(.*)8 File$/ms)[1]);
    assert.deepEqual([nodes[0].RE[0], movesOf(nodes, 19)], [record.result, moves]);
    // What the pages built up move by move is what the server has.
    const drawn = (tab) =>
      tab.page
        .locator(".goban")
        .innerHTML()
        .then((markup) => markup.match(/<circle class="stone.*?>/g));
    const live = [await drawn(bob), await drawn(carol)];
    await carol.page.reload();
    await carol.sees("wins by");
    assert.deepEqual(live, Array(2).fill(await drawn(carol)));
    assert.ok(live[0].length > 100);
  },
);
