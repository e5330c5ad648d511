// A game in which Black is to place free handicap stones.
import { sql } from "./data.js";
import { room, startServer } from "./server.js";
import { webClient, webGame } from "./websocket.js";

/** It is a stored game between the guests black and white, whose terms are rewritten with these `rules`. */
export async function placingGame(t, handicap, rules = "") {
  const server = await startServer(t, { config: room() });
  const first = await webGame(t, server, { handicap });
  await server.kill();
  sql(server.data, `UPDATE journal SET line = line || ' free_placement=1 ${rules}' WHERE line LIKE 'size=%'`);
  await server.start();
  const black = await webClient(t, server, { token: first.black.token });
  const white = await webClient(t, server, { token: first.white.token });
  return { server, black, white };
}
