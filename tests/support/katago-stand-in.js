// Stands in for KataGo's analysis engine, and keeps to the form of its replies. Black leads by the row of the last
// black stone less that of the last white one. The file that is its argument is read for each query: "hang", "die",
// "junk", "flood", "lie" and "refuse" make it misbehave. It appends each query to that name with ".log" added.
import fs from "node:fs";
import readline from "node:readline";

const COLUMNS = "ABCDEFGHJKLMNOPQRST";
const MOODS = process.argv[2];

function evaluate({ id, moves, initialStones, initialPlayer, boardXSize, boardYSize }) {
  const stones = [...initialStones, ...moves].filter(([, point]) => point !== "pass");
  const lastRow = (color) => Number(stones.findLast(([who]) => who === color)?.[1].slice(1) ?? 0);
  const points = Array.from(
    { length: boardXSize * boardYSize },
    (_, index) => COLUMNS[index % boardXSize] + (boardYSize - Math.floor(index / boardXSize)),
  );
  const colorAt = (point) => stones.find(([, at]) => at === point)?.[0];
  const scoreLead = lastRow("B") - lastRow("W");
  const free = points.filter((point) => !colorAt(point));
  return {
    id,
    isDuringSearch: false,
    moveInfos: free.slice(0, 2).map((move, order) => ({
      move,
      order,
      pv: [move, "pass"],
      scoreLead: scoreLead + order,
      winrate: 0.5,
    })),
    ownership: points.map((point) => ({ B: 0.98, W: -0.98 })[colorAt(point)] ?? 0.31),
    rootInfo: {
      currentPlayer: moves.length ? { B: "W", W: "B" }[moves.at(-1)[0]] : initialPlayer,
      scoreLead,
      winrate: 0.75,
    },
    turnNumber: moves.length,
  };
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const query = JSON.parse(line);
  fs.appendFileSync(`${MOODS}.log`, `${line}\n`);
  const replies = {
    "": () => JSON.stringify(evaluate(query)),
    die: () => process.exit(1),
    junk: () => "Segmentation fault",
    flood: () => "x".repeat(1 << 20),
    lie: () => JSON.stringify({ ...evaluate(query), ownership: [7] }),
    refuse: () => JSON.stringify({ error: "Illegal move 1: E5", field: "moves", id: query.id }),
  };
  const mood = fs.readFileSync(MOODS, "utf8");
  if (mood !== "hang") console.log(replies[mood]());
}
