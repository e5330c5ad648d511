// A data folder with a past, to damage.
import { sql } from "./data.js";
import { logIn } from "./members.js";
import { WITH_METRICS } from "./monitor.js";
import { room, startServer } from "./server.js";
import { playOut } from "./telnet.js";

export const LAST_GAME = 100;

/**
 * A stopped server with the accounts ann and ben. They have played the games from 51 to LAST_GAME, and the
 * guests olga and otto the earlier ones. All are alike, and about ten share a page.
 */
export async function serverWithHistory(t, config = "") {
  const server = await startServer(t, {
    config: `${room()} ${WITH_METRICS} ${config}`,
    users: ["ann", "ben"],
  });
  const [ann, ben] = [await logIn(t, server, "ann"), await logIn(t, server, "ben")];
  await ann.do("challenge", { name: "ben", size: 9, color: "black" });
  await ben.do("accept", { name: "ann" });
  await playOut(ann, ben, "E5 C3");
  await ann.do("resign");
  await server.stop();
  sql(
    server.data,
    `CREATE TEMP TABLE copies AS SELECT games.* FROM games, generate_series(1, ${LAST_GAME});
     UPDATE copies SET id = rowid;
     UPDATE copies SET black = 'olga', black_identity = 1, white = 'otto', white_identity = 2 WHERE id <= 50;
     DELETE FROM games; INSERT INTO games SELECT * FROM copies`,
  );
  return server;
}
