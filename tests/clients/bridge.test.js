// qGo and cgoban in front of NNGS.
import assert from "node:assert/strict";
import test from "node:test";
import { expectMoves, listedGame, naming, startBridge, withoutAccounts } from "../support/bridge.js";
import { openBrowser, openTab } from "../support/browser.js";
import { PROGRAMS, QGo } from "../support/programs.js";
import { Relay } from "../support/relay.js";
import { passwordOf } from "../support/server.js";
import { until } from "../support/wait.js";

const skip = await withoutAccounts("alice", "bob");

/** How much of the allowance of five minutes the cut takes. */
const CUT_S = Number(process.env.TACHIAI_TEST_CUT_S ?? 1);

const rows = (text) => text.split(" ").map((row) => row.padEnd(9, "."));

test("qGo and a browser play a handicap game through a cut, watched from upstream", { skip }, async (t) => {
  const bridge = await startBridge(t);
  const direct = await bridge.direct("dir");
  const alice = await QGo.start(t, bridge.server, "alice");
  await alice.openUp();
  const line = await Relay.start(t, bridge.server.webPort);
  const bob = await openTab(t, await openBrowser(t), `http://127.0.0.1:${line.port}/`);
  await bob.signIn("bob", passwordOf("bob"));
  await bob.press("Challenge alice");
  const choices = { Board: "9×9", "Your colour": "White", Handicap: "2", Time: "Canadian" };
  for (const [name, choice] of Object.entries(choices))
    await bob.page.getByRole("combobox", { name, exact: true }).selectOption(choice);
  await bob.press("Send challenge");
  await alice.accept();

  const { number } = await listedGame(direct, alice);
  await direct.do(`observe ${number}`);
  const watcher = await bridge.web("watch");
  await watcher.do("observe", { game: "alice" });
  const expectServersBoard = async () => alice.expectBoard((await watcher.board()).stones);
  const exchange = async (whites, blacks) => {
    await bob.play(whites);
    await expectServersBoard();
    await alice.clickPoint(blacks);
    await direct.expect(naming`^15 +\d+\(B\): ${blacks}`);
  };
  await exchange("A1", "A2");
  await direct.do(`kibitz ${number} that stone is dead`);
  await watcher.expect({ type: "chat", channel: "kibitz", from: direct.name });

  line.cut();
  await until("qGo to be told", () => alice.relay.fromServer.includes("bob is away"));
  const awayS = async () => 300 - (await watcher.board()).state.timing.white.allowance_ms / 1000;
  await until("the cut to last", async () => (await awayS()) >= CUT_S, 1000 * CUT_S + 20000);
  line.mend();
  await watcher.expect({ event: "return", who: "white" });
  await bob.page.locator(".banner:empty").waitFor({ state: "attached" });
  await exchange("E5", "B1");
  await expectMoves(direct, number, "Handicap 2,A1,A2,E5,B1");

  await bob.play("pass");
  await watcher.expect({ event: "move", point: "pass" });
  await alice.press("pass");
  await bob.sees("Click the dead stones");
  await alice.clickPoint("E5");
  await bob.page.locator('.dead[data-point="E5"]').waitFor();
  await bob.press("Accept the count");
  await alice.press("done");
  await bob.sees("alice (Black) wins by 78.5.");
  await bob.screenshot("bridge-result");
  await alice.desktop.window("^Game 1$");
  await direct.expect(/From Tachiai: The result is B\+78\.5/);
  await direct.expect(naming`\{Game ${number}: bob vs alice : White resigns\. W 0\.5 B 79\.0\}`);
  assert.doesNotMatch(direct.text, /bob vs alice : has adjourned|bob has disconnected/);
});

for (const [name, Program] of Object.entries(PROGRAMS))
  test(`${name} plays a direct user to the count`, { skip }, async (t) => {
    const bridge = await startBridge(t);
    const direct = await bridge.direct("dir");
    const alice = await Program.start(t, bridge.server, "alice");
    await alice.openUp();
    await until("alice to be open", async () => !/^5 /m.test(await direct.ask("match alice W 9 10 10")));
    await alice.accept();
    await alice.expectBoard(rows(". . . . . . . . ."));
    await alice.clickPoint("E5");
    await direct.expect(/\(B\): E5/);
    await direct.do("C3");
    await alice.expectBoard(rows(". . . . ....b . ..w . ."));
    await alice.press("pass");
    await direct.expect(/\(B\): Pass/);
    await direct.do("pass");
    await until("the count", () => alice.relay.fromServer.includes("You can check"));
    await alice.clickPoint("C3");
    await direct.expect(/Removing @ C3/);
    await alice.expectBoard(rows(". . . . ....b . . . ."));
    await direct.do("done");
    await alice.press("done");
    await until("the result", () =>
      naming`21 \{Game \d+: ${direct} vs alice : W \d\.5 B 81\.0\}`.test(alice.relay.fromServer),
    );
    assert.ok(!(await alice.desktop.find("Error|New Game|Invalid")));
  });
