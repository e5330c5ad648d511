// tachiai chess.
// Alone: no server takes part.
import assert from "node:assert/strict";
import test from "node:test";
import { run } from "../support/server.js";

const MATE = '[White "Åsa Öst"]\r\n[Black "Bo"]\r\n\r\n1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1-0\r\n';
const chess = (input, ...options) => run(["chess", "-", ...options], input);

test("a legal game is reported alike in any encoding", () => {
  for (const bytes of [MATE, Buffer.from(MATE, "latin1"), Buffer.from(`\uFEFF${MATE}`, "utf16le")]) {
    const { status, stdout } = chess(bytes, "--json");
    assert.equal(status, 0);
    assert.deepEqual(JSON.parse(stdout), [
      {
        legal: true,
        ending: "checkmate",
        result: "1-0",
        contradicted: false,
        plies: 7,
        illegal_move: null,
        explanation: "Every move is legal; White wins by checkmate after 4. Dxf7#.",
        white: "Åsa Öst",
        black: "Bo",
        fen: "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4",
        game: 1,
        line: 1,
      },
    ]);
  }
});

test("an illegal game fails the command, and every game is still printed", () => {
  const { status, stdout, stderr } = chess(`${MATE}\n1. e4 e5\n2. Ke3 *\n${MATE}`, "--json");
  assert.equal(status, 1);
  assert.deepEqual(
    JSON.parse(stdout).map((game) => [game.legal, game.illegal_move, game.line]),
    [
      [true, null, 1],
      [false, "Ke3", 7],
      [true, null, 8],
    ],
  );
  assert.match(stderr, /1 of 3 games.*standard input:7: White's move 2\. Ke3 is illegal/);
});

test("a false result fails it too, and a name carries no escape to the terminal", () => {
  const { status, stdout, stderr } = chess(MATE.replace("1-0", "0-1").replace("Bo", "B\x1b[2Jo"));
  assert.equal(status, 1);
  assert.match(stdout, /^Game 1, Åsa Öst - B \[2Jo, 0-1\n {2}The result 0-1 contradicts/);
  assert.match(stderr, /:4: The result 0-1 contradicts/);
});

test("a file without a game is refused", () => {
  const { status, stdout, stderr } = chess("\n{only a comment}\n", "--json");
  assert.deepEqual([status, stdout], [1, "[]\n"]);
  assert.match(stderr, /holds no game/);
});
