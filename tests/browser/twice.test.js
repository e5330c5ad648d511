// Every button, pressed twice over a slow connection, does its thing once.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { logIn } from "../support/members.js";
import { CORNER } from "../support/positions.js";
import { Relay } from "../support/relay.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { webClient, webGame } from "../support/websocket.js";
import { pressEveryButtonTwice, pressTwice, tabsOf } from "./twice.js";
import { drawn, stopped, takeOver } from "./takeover.js";

test("pressed twice", { concurrency: true }, async (t) => {
  const desk = await openBrowser(t);

  /** The tests mostly wait, and so run side by side. But making an account blocks this process, and with it the
   * relays, so they are set up one at a time and begin when all are ready. */
  let latest = Promise.resolve();
  async function oneAtATime(setUp) {
    const scene = await (latest = latest.then(setUp, setUp));
    await latest.catch(() => {});
    return scene;
  }
  const arrive = (t, options) => oneAtATime(() => signIn(t, options));

  async function signIn(t, options) {
    const config = room("countdowns = { button = minutes(1), offer = minutes(2), first_move = minutes(5) }");
    const server = await startServer(t, { config });
    for (const name of ["alice", "dora"]) addUser(server.data, name, "--role", "admin");
    const relay = await Relay.start(t, server.webPort);
    relay.roundTripMs = 300;
    const tab = await openTab(t, await anotherWindow(desk, options), `http://127.0.0.1:${relay.port}/`);
    await tab.signIn("alice", passwordOf("alice"));
    await tab.sees("Find a game");
    return { server, tab, bob: await webClient(t, server, "bob") };
  }

  const inTurn =
    (tab, way) =>
    async (...names) => {
      for (const name of names) await pressTwice(tab, tab.button(name).first(), way);
    };

  const journeys = ["mouse", "touch", "keys"].map((way) =>
    t.test(`by ${way}, from the queue through a game`, async (t) => {
      const { tab, bob } = await arrive(t, way === "touch" ? PHONE : {});
      const press = inTurn(tab, way);
      await press("Find a game", "Stop waiting", "Find a game");
      await bob.do("queue");
      await press("Confirm", "Cancel");
      await bob.do("cancel");
      for (const answer of ["Decline", "Accept"]) {
        await bob.do("challenge", { name: "alice", size: 9, color: "white", time: "absolute:600" });
        await press(answer);
      }
      await press("Resign", "Cancel", "Pass", "Yes, pass", "Ask to undo");
      await bob.do("decline", { name: "undo" });
      await bob.do("adjourn");
      await press("Refuse");
      await bob.do("play", { point: "E5" });
      await press("Ask to adjourn");
      await bob.do("adjourn");
      await press("Continue", "Withdraw");
      await bob.do("load", { game: 1 });
      await press("Agree", "Resign", "Yes, resign");
      await tab.sees("bob (White) wins by resignation.");
    }),
  );

  const count = t.test("in the count, and on to an appeal", async (t) => {
    const { tab, white } = await oneAtATime(async () =>
      takeOver(t, await anotherWindow(desk), stopped(CORNER), { roundTripMs: 300 }),
    );
    await white.do("mark", { point: "A8" });
    await drawn(tab, ".dead", "A8").waitFor();
    await white.do("done");
    await inTurn(tab, "mouse")("Accept the count", "Accept anyway", "Appeal to the panel", "Download SGF");
    assert.equal(tab.sent("appeal").length, 1);
  });

  /** Each walk has a server of its own, with a game and a tournament. */
  const walk = (name, linksOf, expected) =>
    t.test(`${name}, and in the dialogs there`, async (t) => {
      const { server, tab } = await arrive(t);
      const { black, white } = await webGame(t, server, { time: "untimed" });
      await black.do("play", { point: "E5" });
      await white.do("play", { point: "C3" });
      const director = await logIn(t, server, "dora");
      await director.do("event new", { event: "spring" });
      for (const player of ["Ann", "Ben"])
        await director.do("event add", { event: "spring", details: `name=${player}` });
      const pressed = new Set();
      if (!expected.includes("header: Settings"))
        for (const label of await tab.page.locator("header button").allTextContents())
          pressed.add(`header: ${label}`);
      for (const link of await linksOf(tab)) await pressEveryButtonTwice(tab, link, pressed);
      t.diagnostic([...pressed].join(", "));
      for (const key of expected) assert.ok(pressed.has(key), key);
    });

  const walks = [
    walk("in the lobby", () => [""], ["header: Settings", "Challenge bob: Send challenge", ": Watch"]),
    walk(
      "on the players' screens and the console",
      async (tab) => ["#game=1", "#player=bob", "#ratings", "#cases", ...(await tabsOf(tab, "#admin"))],
      ["#game=1: Copy link", "#player=bob: Block"],
    ),
    walk("at a tournament's desk", async (tab) => ["#events", ...(await tabsOf(tab, "#event=spring"))], [
      "#events: New tournament",
    ]),
  ];

  await Promise.all([...journeys, count, ...walks]);
});
