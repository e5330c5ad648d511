import { openTab } from "../support/browser.js";
import { CORNER, movesTo } from "../support/positions.js";
import { Relay } from "../support/relay.js";
import { room, startServer } from "../support/server.js";
import { webGame } from "../support/websocket.js";

/** White wins by 11.5, unless the corner at A8 is dead. */
export const WHITE_CORNER = CORNER.map((row) => row.replace(/[bw]/g, (stone) => (stone === "b" ? "w" : "b")));

/** Black has 23 and White 12, but 15 of Black's points are no territory while F6 and F5 are open. */
export const GAP = [
  "....bbw..",
  "bbbbbbwww",
  ".....bw..",
  "......w..",
  "......www",
  "bbbbbbw..",
  "...b.bw..",
  "bbbbbbwww",
  "bbbbbbw..",
];

export const stopped = (position) => `${movesTo(position)} pass pass`;

export const drawn = (tab, classes, point) => tab.page.locator(`.stage ${classes}[data-point="${point}"]`);

/** Scripts play the moves, and then the page takes over Black's seat. `ending` and `rules` are keys of the room. */
export async function takeOver(
  t,
  browser,
  moves,
  { guardS = 0, ending = "", rules = "", time = "absolute:600", roundTripMs = 0 } = {},
) {
  const server = await startServer(t, {
    config: room(
      `ending = { guard = seconds(${guardS}), adviser_patience = minutes(1), ${ending} }, ${rules}`,
    ),
  });
  const relay = roundTripMs && Object.assign(await Relay.start(t, server.webPort), { roundTripMs });
  const tab = await openTab(t, browser, relay ? `http://127.0.0.1:${relay.port}/` : server.url);
  const { black, white, id } = await webGame(t, server, { komi: 0.5, time });
  for (const [index, point] of moves.split(" ").entries())
    await [black, white][index % 2].do(...(point === "pass" ? ["pass"] : ["play", { point }]));
  await tab.page.evaluate((token) => sessionStorage.setItem("tachiai.token", token), black.token);
  await tab.page.reload();
  await tab.page.locator(".stage").waitFor();
  return { server, tab, white, id };
}
