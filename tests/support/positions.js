// Finished 9x9 positions, and how to reach them by play.
import { playOut } from "./telnet.js";

const rows = (diagram) => diagram.trim().replaceAll(" ", "").split("\n");

/** With B9 and H9 dead, Black has 24 and White 19. Both walls are unconditionally alive. */
export const SETTLED = rows(`
  . w . b b w . b .
  b b b b b w w w w
  . . . . b w . . .
  . . . . b w . . .
  b b b b b w w w w
  . . . . b w . . .
  . . . . b w . . .
  b b b b b w w w w
  . . . . b w . . .`);

/** Black has 21 and White 10. Black's corner at A9 lives with four points in a row, but not unconditionally. */
export const CORNER = rows(`
  . . . . b w . w .
  b b b b b w w w w
  w w w w w w w w w
  . . . . . w . . .
  w w w w w w w w w
  b b b b b b b b b
  . . . . b . . . .
  b b b b b b b b b
  . . . . . . . . .`);

/** The groups at B9 and D9 are in seki, with an eye each. Black has 17 and White 9. */
export const SEKI = rows(`
  . w . b . b w . .
  w w b b b b w . .
  b b b w w w w w w
  w w w w . . . . .
  w w w w w w w w w
  b b b b b b b b b
  . . . . b . . . .
  b b b b b b b b b
  . . . . . . . . .`);

/** Both seem to have 16, but once F9 is filled Black must connect at D9. */
export const REINFORCEMENT = rows(`
  . . . . b . w . .
  b b b b w w w . .
  . . . b w w w w w
  b b b b w . . . .
  . . . b w w w w w
  b b b b w . . . .
  . . . b w w w w w
  b b b b w . . . .
  . . . b w w w w w`);

/** Black has 21 once E2 and E1 are closed, and 13 until then. White has 16. */
export const GAP = rows(`
  . b . b b w . w .
  b b b b b w w w w
  . . . . b w . . .
  . . . . b w . . .
  b b b b b w w w w
  . . . b b w . w .
  b b b b b w w w w
  . . . . . w . . .
  . . . . . w . . .`);

export const TRIPLE_KO = rows(`
  . b w . . . . . .
  b w . w . . . . .
  . b w . . . . . .
  b . b w . . . . .
  . b w . . . . . .
  b w . w . . . . .
  . b w . . . . . .
  . . . . . . . . .
  . . . . . . . . .`);

/** From Black's turn, and back to the same position. */
export const TRIPLE_KO_CYCLE = "C8 B6 C4 B8 C6 B4";

const stonesOf = (position, letter) =>
  position.flatMap((row, y) =>
    [...row].flatMap((at, x) => (at === letter ? `${"ABCDEFGHJ"[x]}${9 - y}` : [])),
  );

/** The moves to a position with Black to play. Whoever has no stones left passes. */
export function movesTo(position) {
  const [black, white] = [stonesOf(position, "b"), stonesOf(position, "w")];
  const turns = Math.max(black.length, white.length);
  const padded = (stones) => [...Array(turns - stones.length).fill("pass"), ...stones];
  return padded(black)
    .flatMap((point, turn) => [point, padded(white)[turn]])
    .join(" ");
}

export const playToStop = (black, white, position) => playOut(black, white, `${movesTo(position)} pass pass`);
