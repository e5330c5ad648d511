// A watcher's own variations on a game, which goes on meanwhile. Nothing of them leaves the page.
import { positionAfter } from "../board/position.js";
import { pointsIn } from "../base/protocol.js";
import { moveOf, propertiesOf } from "./position.js";
import { Reader } from "./reader.js";
import { ROOT } from "./tree.js";

export class Trial extends Reader {
  #knownEvent = -1;

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    super(game.summary.terms.width, game.summary.terms.height);
    this.id = game.summary.id;
    this.keepUpWith(game);
  }

  /** The game's moves are the nodes from 2 on. @param {import("../game/game.js").Game} game */
  keepUpWith(game) {
    if (game.number === this.#knownEvent) return;
    this.#knownEvent = game.number;
    const { tree } = this;
    const { handicap, komi } = game.summary.terms;
    const AB = pointsIn(positionAfter(game, 0).stones).flatMap(
      (point) => propertiesOf({ who: "black", point }, tree).B ?? [],
    );
    this.current = tree.put({
      id: ROOT,
      parent: null,
      rank: 0,
      sgf: { AB, HA: [`${handicap}`], KM: [`${komi}`] },
    });
    for (const move of game.moves) {
      const id = this.current.id + 1;
      const known = moveOf(tree.get(id), tree);
      if (known?.point !== move.point || known.who !== move.who) tree.delete(id);
      this.current = tree.get(id) ?? tree.put({ id, parent: id - 1, rank: 0, sgf: propertiesOf(move, tree) });
    }
    tree.delete(this.current.id + 1); // after an undo
    this.catchUp();
  }
}
