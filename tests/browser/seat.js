import { openBrowser, openTab } from "../support/browser.js";
import { Relay } from "../support/relay.js";
import { room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

/** Alice in the browser has Black against a scripted bob. Her line goes through a relay. */
export async function seat(
  t,
  { terms, browser: options, rules, roundTripMs = 0, names = ["alice", "bob"] } = {},
) {
  const server = await startServer(t, { config: room(rules) });
  const relay = await Relay.start(t, server.webPort);
  relay.roundTripMs = roundTripMs;
  const alice = await openTab(t, await openBrowser(t, options), `http://127.0.0.1:${relay.port}/`, names[0]);
  const bob = await webClient(t, server, names[1]);
  await bob.do("challenge", { name: names[0], size: 9, color: "white", time: "absolute:600", ...terms });
  await alice.press(alice.words.lobby.accept);
  await alice.sees(alice.words.table.yourMove);
  return { server, relay, alice, bob };
}
