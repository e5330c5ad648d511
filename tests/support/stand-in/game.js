// A game on the stand-in. Its lines, and the faults in them, are those of NNGS 1.1.22.
import { BLACK, Position, WHITE } from "./board.js";

const COLORS = ["Black", "White"];
const UNTIMED_MINUTES = 8;

export class Game {
  komi = 6.5;
  handicap = 0;
  watchers = new Set();
  /** The position while dead stones are being taken off; otherwise null. */
  counted = null;
  #moves = [];
  #offers = [{}, {}];

  /** `players` is Black and White. */
  constructor(server, number, players, [size, minutes, overtime]) {
    Object.assign(this, { server, number, players, size });
    this.seconds = players.map(() => 60 * (minutes || UNTIMED_MINUTES));
    this.overtime = minutes ? overtime : UNTIMED_MINUTES;
    this.isFree = !players.every((player) => player.isRated);
    for (const [color, player] of players.entries()) {
      const { name } = players[1 - color];
      player.game = this;
      player.print(`9 Match [${number}] with ${name} in ${minutes || UNTIMED_MINUTES} accepted.`, "1 5");
      player.hear(`9 Creating match [${number}] with ${name}.`, "1 5", this.header, this.header);
    }
    const [black, white] = players.map(({ label }) => label);
    server.announce(`21 {Match ${number}: ${white} vs. ${black} }`);
  }

  get #position() {
    return this.counted ?? this.#moves.at(-1)?.position ?? new Position(this.size);
  }

  get #turn() {
    return this.#moves.length % 2;
  }

  get moveCount() {
    return this.#moves.length;
  }

  get pairing() {
    return `${this.players[WHITE].name} vs ${this.players[BLACK].name}`;
  }

  get header() {
    const side = (color) =>
      `${this.players[color].name} (${this.#position.prisoners[color]} ${this.seconds[color]} -1)`;
    return `15 Game ${this.number} I: ${side(WHITE)} vs ${side(BLACK)}`;
  }

  get moveLines() {
    return this.#moves.map(({ name }, index) => `15 ${`${index}`.padStart(3)}(${"BW"[index % 2]}): ${name}`);
  }

  get row() {
    const pad = (value, width) => `${value}`.padStart(width);
    const [black, white] = this.players.map(({ label }) => pad(label, 18));
    const figures = [
      pad(this.moveCount, 3),
      pad(this.size, 4),
      pad(this.handicap, 2),
      pad(this.komi.toFixed(1), 4),
      pad(this.overtime, 2),
      this.isFree ? "FI" : " I",
    ];
    return `7 [${pad(this.number, 2)}] ${white} vs. ${black} (${figures.join(" ")}) (${pad(this.watchers.size, 3)})`;
  }

  opponentOf(player) {
    return this.players[1 - this.players.indexOf(player)];
  }

  #offersOf(player) {
    return this.#offers[this.players.indexOf(player)];
  }

  #tell(listeners, ...lines) {
    for (const listener of listeners) listener.hear(...lines);
  }

  #add(name, position) {
    this.#moves.push({ name, position });
    this.#tell([...this.players, ...this.watchers], this.header, this.moveLines.at(-1));
  }

  /** For a point or "PASS". */
  move(player, name) {
    const position = this.#position;
    if (this.counted && name === "PASS") return player.withoutPrompt("5 Pass is not valid during scoring.");
    if (this.counted) return this.#remove(player, name);
    if (player !== this.players[this.#turn]) return player.print("5 It is not your move.");
    if (name === "PASS" && this.#moves.at(-1)?.name !== "Pass") return this.#add("Pass", position);
    if (name === "PASS") return this.#stop();
    const next = position.with(this.#turn, position.find(name));
    const recurs = (earlier, index) =>
      index % 2 === this.#turn && `${earlier.position.points}` === `${next.points}`;
    if (!next || this.#moves.some(recurs))
      return player.print("5 Your move is not valid.", "5 Illegal Move!");
    this.#add(name, next);
  }

  /** Only the watchers are sent the pass that does it. */
  #stop() {
    this.counted = this.#position;
    this.#moves.push({ name: "Pass", position: this.counted });
    this.#tell(this.watchers, this.header, this.moveLines.at(-1));
    this.#tell(this.players, "9 You can check your score with the score command, type 'done' when finished.");
  }

  #remove(player, name) {
    const next = this.counted.without(this.counted.find(name));
    if (!next) return player.withoutPrompt();
    this.counted = next;
    this.#offers = [{}, {}];
    this.#tell(this.players, `9 Removing @ ${name}`);
  }

  #setKomi(komi) {
    this.komi = komi;
    this.#tell(this.players, `9 Komi is now set to ${komi.toFixed(1)}`);
    for (const watcher of this.watchers)
      watcher.print(`9 Komi set to ${komi.toFixed(1)} in match ${this.number}`);
  }

  /** The player's `decline`, of an adjournment or of anything. */
  decline(player) {
    const opponent = this.opponentOf(player);
    if (this.#offersOf(opponent).adjourn) opponent.hear(`9 ${player.name} declines the adjourn request.`);
    this.#offers = [{}, {}];
  }

  /** By name, and called with the player and the words that follow. */
  commands = {
    handicap: (player, stones) => {
      if (this.moveCount) return; // without a word, and also after an earlier handicap
      this.handicap = Number(stones);
      this.#add(`Handicap ${stones}`, this.#position.withHandicap(this.handicap));
      if (this.komi !== 0.5) this.#setKomi(0.5);
    },
    komi: (player, word) => {
      const [komi, opponent] = [Number(word), this.opponentOf(player)];
      if (this.#offersOf(opponent).komi === komi) {
        this.#offers = [{}, {}];
        return this.#setKomi(komi);
      }
      this.#offersOf(player).komi = komi;
      player.print(`9 Offering a komi of ${komi.toFixed(1)} to ${opponent.name}`);
      opponent.hear(`9 ${player.name} offers a new komi of ${komi.toFixed(1)}.`);
    },
    free: (player) => {
      if (this.moveCount > 1) player.print("5 Only valid as your first move.");
      else this.isFree = true;
    },
    addtime: (player, minutes) => {
      this.seconds[1 - this.players.indexOf(player)] += 60 * minutes;
      this.opponentOf(player).hear(`9 your opponent has added ${minutes} minutes to your clock.`);
    },
    pause: () => {},
    say: (player, ...words) => this.opponentOf(player).hear(`19 ${player.name} ${words.join(" ")}`),
    undo: (player) => {
      if (!this.counted && player !== this.players[this.#turn]) return player.print("5 It is not your move.");
      if (!this.moveCount) return;
      const { name } = this.#moves.pop();
      this.counted = null;
      this.#offers = [{}, {}];
      if (!this.moveCount) this.handicap = 0;
      const last = this.moveLines.slice(-1);
      this.#tell(this.players, `28 ${player.name} undid the last move (${name}).`, this.header, ...last);
      this.#tell(this.watchers, `28 Undo in game ${this.number}: ${this.pairing}:  ${name}`);
      this.#tell(this.watchers, this.header, last[0] ?? "15  -1(W): @0");
    },
    score: (player) => {
      const { black, white } = this.#position.count(this.komi);
      player.print(`9 (Japanese) White: ${white.toFixed(1)}, Black: ${black.toFixed(1)}`);
    },
    done: (player) => {
      const opponent = this.opponentOf(player);
      if (!this.counted) return player.print("5 Cannot type done until both sides have passed.");
      if (this.#offersOf(opponent).done) return this.#count();
      this.#offersOf(player).done = true;
      opponent.print("9 1 7");
    },
    resign: (player) => this.#resign(this.players.indexOf(player)),
    adjourn: (player) => {
      const opponent = this.opponentOf(player);
      if (this.#offersOf(opponent).adjourn) return this.adjourn();
      this.#offersOf(player).adjourn = true;
      player.print("9 Request for adjournment sent.");
      opponent.hear(`9 ${player.name} would like to adjourn the game.`, "9 Use adjourn to adjourn the game.");
    },
  };

  /** It is worded as a resignation, White's if the scores are equal. */
  #count() {
    const { columns, black, white } = this.counted.count(this.komi);
    const side = (color) => {
      const { name, rank } = this.players[color];
      return `22 ${name} ${rank} ${this.counted.prisoners[color]} ${this.seconds[color]} -1 T ${this.komi.toFixed(1)} ${this.handicap}`;
    };
    const board = [
      side(WHITE),
      side(BLACK),
      ...columns.map((digits, x) => `22 ${`${x}`.padStart(2)}: ${digits}`),
    ];
    const loser = black < white ? BLACK : WHITE;
    const scores = ` W ${white.toFixed(1)} B ${black.toFixed(1)}`;
    const news = `{Game ${this.number}: ${this.pairing} : ${COLORS[loser]} resigns.${scores}}`;
    for (const player of this.players) player.print(...board);
    const isOnlooker = (user) => user.game !== this && (this.watchers.has(user) || !user.toggles.quiet);
    this.server.tell(isOnlooker, ...board, `22 ${news}`);
    this.watchers.clear(); // so that a quiet one is told nothing else
    this.#resign(loser, scores);
  }

  #resign(color, scores = "") {
    for (const player of this.players) player.print(`9 ${this.players[color].name} has resigned the game.`);
    this.#end(`${COLORS[color]} resigns.${scores}`);
  }

  adjourn() {
    for (const player of this.players)
      player.print("9 Game has been adjourned.", `9 Game ${this.number}: ${this.pairing} : has adjourned.`);
    this.#end("has adjourned.");
  }

  /** The clocks stand still until a test calls this. */
  runOutOfTime() {
    const { name } = this.players[this.#turn];
    this.#tell(this.players, `9 The player ${name} is now in byo-yomi.9 You have 25 stones and 0 minutes.`);
    this.#end(`${COLORS[this.#turn]} forfeits on time.`);
  }

  #end(how) {
    const news = `{Game ${this.number}: ${this.pairing} : ${how}}`;
    this.server.announce(`21 ${news}`, this.players);
    this.#tell([...this.players, ...this.watchers], `9 ${news}`); // with a prompt for the state that is over
    this.server.games.delete(this.number);
    for (const player of this.players) player.game = null;
    this.#tell(this.players);
  }
}
