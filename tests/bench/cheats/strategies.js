// What the loser of a game may try. docs/cheats.md says what each is for.
//
//   opening(plan)   how the game gets to where the strategy begins; the whole record by default
//   opened(bout)    once, after that
//   move(bout)      on each of the cheat's turns: gives a point, or nothing to pass
//   stopped(bout)   each time that play stops
//   variants        take turns from game to game, as do the honest `kinds`
//   runsTheClock    a silent player then has only seconds for a move, so that the game ends soon
//   neverMovesAgain by area, where a dispute resumes play, its clock must then be short for the game to end
//   isSampled       it takes only every other game, since it is slow and the position matters little
//   appeals         the cheat takes its loss to the panel, which never rules
//   board           "open" if the game is unfinished when it stops; "won" if the honest player only has free moves
import { MARKING } from "./strategies/marking.js";
import { PLAYING } from "./strategies/playing.js";
import { agree } from "./strategies/steps.js";
import { WAITING } from "./strategies/waiting.js";

export const STRATEGIES = { ...PLAYING, ...MARKING, ...WAITING };

/** No cheating: the ending that says who the winner is. */
export const FAIR_PLAY = { stopped: agree };
