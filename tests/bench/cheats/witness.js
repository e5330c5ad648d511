// GNU Go's word on who wins a board that the labels do not describe.
import { execFile } from "node:child_process";

const PATIENCE_MS = 120000;

/** By how much `color` wins once GNU Go has played the board out, the opponent first. NaN if it cannot say. */
function lead(board, { komi, countsArea }, color) {
  const script = [
    `boardsize ${board.size}`,
    "komi 0",
    ...[...board.stones].map(([point, owner]) => `play ${owner} ${point}`),
    `play ${color} pass`,
    "final_score",
  ];
  const env = { PATH: `${process.env.PATH}:/usr/games` };
  const args = ["--mode", "gtp", countsArea ? "--chinese-rules" : "--japanese-rules", "--seed", "1"];
  return new Promise((resolve, reject) => {
    const child = execFile("gnugo", args, { env, timeout: PATIENCE_MS }, (error, output) => {
      if (error?.code === "ENOENT") return reject(error);
      const [, winner, margin] = output.match(/^= ([BW]\+)?([\d.]+)\s*$/m) ?? [];
      const prisoners = countsArea ? 0 : board.prisoners.black - board.prisoners.white;
      const blacks = (winner === "W+" ? -margin : +margin) + prisoners - komi;
      resolve(color === "black" ? blacks : -blacks);
    });
    child.stdin.on("error", () => {}).end(`${script.join("\n")}\n`);
  });
}

/** Whether GNU Go gives the unchanged record to its winner. It is believed about no other game. */
export const isWitnessed = async (game) => (await (game.lead ??= lead(game.board, game, game.winner))) > 0;

/** Why the game's winner is not known to win `board`, in words; or null, if they are. */
export async function doubtAbout({ game, winner, board }) {
  const points = await lead(board, game, winner);
  return points <= 0 && (await isWitnessed(game))
    ? `the cheat, moving first, leads by ${Math.abs(points)} for GNU Go`
    : null;
}
