// A small server that behaves as NNGS 1.1.22 does, defects included, as far as the bridge can tell. The tests
// in tests/bridge pass on both, which keeps it true.
import { once } from "node:events";
import net from "node:net";
import { Game } from "./game.js";

const GREETING = "No Name Go Server (NNGS) version 1.1.22";
const [ECHO_OFF, ECHO_ON] = ["\xff\xfb\x01", "\xff\xfc\x01"];
const PASSWORD_LETTERS = 8; // the rest are ignored
const MAX_WATCHED = 10;
const TOGGLES = {
  client: false,
  quiet: false,
  open: true,
  looking: false,
  shout: true,
  bell: true,
  verbose: true,
};
const GAME_COMMANDS = "addtime adjourn done free handicap komi pause resign say score undo".split(" ");

const isSame = (one, other) => one.toLowerCase() === other.toLowerCase();
const fits = (typed, password) => typed.slice(0, PASSWORD_LETTERS) === password.slice(0, PASSWORD_LETTERS);

class User {
  name = "";
  rank = " NR ";
  toggles = { ...TOGGLES };
  game = null;
  channel = null;
  /** Match offers that this user has made, by opponent. */
  offers = new Map();
  #owesPrompt = true;
  /** What is done with the next line. */
  #take;

  constructor(server, socket) {
    Object.assign(this, { server, socket });
    let rest = "";
    socket.setEncoding("latin1").setNoDelay();
    socket.on("data", (text) => {
      const lines = (rest + text).split(/\r?\n/);
      rest = lines.pop();
      for (const line of lines) if (socket.writable) this.#take(line);
    });
    socket
      .on("error", () => {})
      .on("end", () => this.leave())
      .on("close", () => this.leave());
    this.#askName("A stand-in");
  }

  get label() {
    return `${this.name} [${this.rank}]`;
  }

  get isRated() {
    return this.rank.endsWith("*");
  }

  get watched() {
    return [...this.server.games.values()].filter((game) => game.watchers.has(this));
  }

  #write(text) {
    if (this.socket.writable) this.socket.write(text, "latin1");
  }

  print(...lines) {
    for (const line of lines) this.#write(`${this.toggles.client ? line : line.replace(/^\d+ /, "")}\r\n`);
  }

  /** Lines, and then a prompt. Whoever gave the command so gets two. */
  hear(...lines) {
    this.print(...lines);
    const idle = this.watched.length ? 8 : 5;
    const playing = this.game?.counted ? 7 : 6;
    this.#write(this.toggles.client ? `\r\n1 ${this.game ? playing : idle}\r\n` : "#> ");
  }

  withoutPrompt(...lines) {
    this.print(...lines);
    this.#owesPrompt = false;
  }

  #askName(preface) {
    this.#write(`\r\n${preface}\r\nLogin: `);
    this.#take = (name) => {
      const account = this.server.accounts.get(name.toLowerCase());
      if (name.length < 2) return this.#askName("That name is too short.");
      if (account) return this.#askPassword(account);
      this.#write(`\r\nThis is a guest account.\r\nYour account name is ${name}.\r\n${ECHO_ON}\r\n`);
      if (this.server.find(name)) return this.socket.end(`*** Sorry ${name} is already logged in ***\r\n`);
      this.#enter({ name });
    };
  }

  #askPassword(account) {
    this.#write(`\r\n${account.toggles.client ? "1 1\r\n" : "Password: "}${ECHO_OFF}`);
    this.#take = (password) => {
      this.#write(ECHO_ON);
      if (!fits(password, account.password)) return this.#askName("Invalid password!\r\n");
      const earlier = this.server.find(account.name);
      earlier?.print(`**** ${account.name} has arrived - you can't both be logged in. ****`);
      earlier?.leave();
      if (account.toggles.client) this.print("1 5", "9 File", "", "9 File");
      this.#enter({ account, name: account.name, rank: account.rank, toggles: account.toggles });
    };
  }

  #enter(identity) {
    Object.assign(this, identity);
    this.server.announce(`21 {${this.label} has connected.}`);
    this.server.users.add(this);
    this.hear(`39 ${GREETING}`);
    this.#take = (line) => {
      this.#owesPrompt = true;
      if (line.trim()) this.#run(...line.trim().split(/ +/));
      if (this.#owesPrompt) this.hear();
    };
  }

  leave() {
    if (this.server.users.delete(this)) {
      this.game?.adjourn();
      for (const game of this.watched) game.watchers.delete(this);
    }
    this.socket.end();
  }

  /** Any beginning of a command will do, so that outside a game "pass" is "password". */
  #run(typed, ...words) {
    const start = typed.toLowerCase();
    if (this.game && /^([a-z]\d\d?|pass)$/.test(start)) return this.game.move(this, typed.toUpperCase());
    const all = [...Object.keys(commands), ...GAME_COMMANDS];
    const names = all.includes(start) ? [start] : all.filter((name) => name.startsWith(start));
    if (!names.length) this.print(`5 ${start}: Unknown command.`);
    else if (names.length > 1) this.print(`5 Ambiguous command. Matches: ${names.join(" ")}`);
    else if (commands[names[0]]) this.#refuseWith(commands[names[0]](this, this.server, ...words));
    else if (this.game) this.game.commands[names[0]](this, ...words);
    else this.print("5 You are not playing a game.");
  }

  #refuseWith(complaint) {
    if (complaint) this.print(`5 ${complaint}`);
  }
}

function whoHalf({ name, rank, toggles, game, watched }) {
  const flags = (toggles.quiet ? "Q" : " ") + (toggles.looking ? "!" : toggles.open ? " " : "X");
  const [observing, playing] = [watched[0], game].map((each) => `${each?.number ?? "--"}`.padStart(3));
  return ` ${flags}${observing}  ${playing} ${name.padEnd(10)}  0s    ${rank}`;
}

const NO_GAME = "There is no such game.";

/** Each gives its complaint, if it has one. */
const commands = {
  ayt: (user) => user.print("9 yes"),
  date: (user) => user.print(`9 Greenwich time - ${new Date().toUTCString()}`),
  help: (user, server, topic) =>
    user.print("8 File", `USGE: ${topic}`, "5 lines of help would follow", "8 File"),
  results: (user) => user.print("25 File", "25 File"),
  /** Nobody is told of one whose socket only closes. */
  quit(user, server) {
    user.leave();
    server.announce(`21 {${user.name} has disconnected}`);
  },
  stored: (user) => user.print(`9 Stored games for ${user.name}:`, "9 Found 0 stored games."),
  load: (user, server, name = "") => `No player named ${name.replace(/^\w+/, "")} is logged in.`,
  toggle(user, server, name, value) {
    if (!(name in user.toggles)) return "Unknown value for toggling.";
    user.toggles[name] = value ? /^(on|true|1)$/.test(value) : !user.toggles[name];
    user.print(`9 Set ${name} to be ${user.toggles[name] ? "True" : "False"}.`);
  },
  password(user, server, old, chosen) {
    if (!chosen) return "Usage: password word word";
    if (!user.account || !fits(old, user.account.password))
      return "Incorrect password, password not changed!";
    user.account.password = chosen;
    user.print(`9 Password changed to "${chosen}".`);
  },
  stats(user, server, name = user.name) {
    const found = server.find(name) ?? server.accounts.get(name.toLowerCase());
    if (!found) return "There is no player matching that name.";
    user.print(`9 Player:      ${found.name}`, "9 Game:        go (1)", `9 Rating:     ${found.rank}   0`);
    user.print("9 Wins:         0", "9 Losses:       0");
  },
  who(user, server) {
    const halves = [...server.users].map(whoHalf);
    user.print("27  Info       Name       Idle   Rank |  Info       Name       Idle   Rank");
    for (let at = 0; at < halves.length; at += 2) user.print(`27 ${halves[at]} | ${halves[at + 1] ?? ""}`);
    user.print(
      `27                 ********   ${halves.length} Players ${server.games.size} Total Games ********`,
    );
  },
  games(user, server, number) {
    user.print("7 [##]  white name [ rk ]      black name [ rk ] (Move size H Komi BY FR) (###)");
    for (const game of server.games.values()) if (!number || game.number === +number) user.print(game.row);
  },

  tell(user, server, name, ...words) {
    const listener = [server.find(name), ...server.users].find((each) =>
      each?.name.toLowerCase().startsWith(name.toLowerCase()),
    );
    if (/^\d+$/.test(name))
      server.tell(
        (each) => each !== user && each.channel === name,
        `32 ${name}:${user.name}: ${words.join(" ")}`,
      );
    else if (listener) listener.hear(`24 *${user.name}*: ${words.join(" ")}`);
    else return `No user named "${name}" is logged in.`;
  },
  channel(user, server, number) {
    user.channel = number;
    user.print(`9 Channel ${number} turned on.`);
  },
  shout: (user, server, ...words) =>
    server.tell((each) => each !== user && each.toggles.shout, `21 ${user.name} -->> ${words.join(" ")}`),
  kibitz(user, server, ...words) {
    const game = /^\d+$/.test(words[0]) ? server.games.get(+words.shift()) : (user.game ?? user.watched[0]);
    if (!game || (game !== user.game && !game.watchers.has(user)))
      return "You are not playing or observing a game.";
    server.tell(
      (each) => each !== user && game.watchers.has(each),
      `11 Kibitz ${user.label}: Game ${game.pairing} [${game.number}]`,
      `11 ${words.join(" ")} (${game.moveCount})`,
    );
  },

  observe(user, server, name) {
    const game = server.gameNamed(name);
    if (!game) return NO_GAME;
    if (game === user.game) return "You cannot observe a game that you are playing.";
    if (game.watchers.has(user)) return commands.unobserve(user, server, name);
    if (user.watched.length === MAX_WATCHED)
      return user.print("9 You are already observing the maximum number of games.");
    game.watchers.add(user);
    user.print("9 Adding game to observation list.", game.header, ...game.moveLines.slice(-1));
  },
  unobserve(user, server, name) {
    const game = server.gameNamed(name);
    if (!game?.watchers.delete(user)) return NO_GAME;
    user.print(`9 Removing game ${game.number} from observation list.`);
  },
  moves(user, server, name) {
    const game = server.gameNamed(name);
    return game ? user.print(game.header, ...game.moveLines) : NO_GAME;
  },

  match(user, server, name, letter, ...numbers) {
    const [opponent, terms] = [server.find(name ?? ""), numbers.map(Number)];
    if (terms.length !== 3) return "Usage: match word word integer integer integer";
    if (user.game) return "You can't challenge while you are playing a game.";
    if (!opponent) return `No user named "${name}" is logged in.`;
    if (opponent.game) return `Player "${opponent.name}" is involved in another game.`;
    if (!opponent.toggles.open) return `Player "${opponent.name}" is not open to match requests.`;
    const isBlack = isSame(letter, "B");
    const [offer, answer] = (isBlack ? ["B", "W"] : ["W", "B"]).map((each) => `${each} ${terms.join(" ")}`);
    const earlier = opponent.offers.get(user);
    opponent.offers.delete(user);
    if (earlier === answer) return server.begin(isBlack ? [user, opponent] : [opponent, user], terms);
    if (earlier) opponent.hear(`${user.name} declines your request for a match.`);
    user.offers.set(opponent, offer);
    user.print(
      `9 Requesting match in ${terms[1]} min with ${opponent.name} as ${isBlack ? "White" : "Black"}.`,
    );
    opponent.hear(`9 Use <match ${user.name} ${answer}> or <decline ${user.name}> to respond.`);
  },
  decline(user, server, name) {
    const opponent = server.find(name);
    if (user.game) return user.game.decline(user);
    if (!opponent?.offers.delete(user)) return "You have no pending offers from other players.";
    opponent.hear(`9 ${user.name} declines your request for a match.`);
  },
  withdraw(user, server, name) {
    const opponent = server.find(name);
    if (!user.offers.delete(opponent)) return "You have no pending offers to other players.";
    opponent.hear(`9 ${user.name} withdraws the match offer.`);
  },
};

export class StandIn {
  host = "127.0.0.1";
  accounts = new Map();
  users = new Set();
  games = new Map();
  #sockets = new Set();
  #listener = net.createServer((socket) => {
    this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
    new User(this, socket);
  });

  async start() {
    await once(this.#listener.listen(0, this.host), "listening");
    this.igsPort = this.#listener.address().port;
  }

  stop() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** `rank` has four columns, such as " 3k*". */
  addAccount(name, password, rank = " NR ") {
    this.accounts.set(name.toLowerCase(), { name, password, rank, toggles: { ...TOGGLES } });
  }

  find(name) {
    for (const user of this.users) if (isSame(user.name, name)) return user;
  }

  gameNamed(word = "") {
    return this.games.get(Number(word)) ?? this.find(word)?.game;
  }

  tell(isListener, ...lines) {
    for (const user of this.users) if (isListener(user)) user.hear(...lines);
  }

  announce(line, exceptTo = []) {
    this.tell((user) => !user.toggles.quiet && !exceptTo.includes(user), line);
  }

  /** A game takes the lowest number that is free. */
  begin(players, terms) {
    let number = 1;
    while (this.games.has(number)) number++;
    for (const player of players) player.offers.clear();
    this.games.set(number, new Game(this, number, players, terms));
  }
}
