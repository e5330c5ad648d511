// How to work qGo, cgoban and q5Go with a mouse. Places are pixels, for a 9x9 board.
import { Desktop } from "./desktop.js";
import { Relay } from "./relay.js";
import { passwordOf } from "./server.js";
import { until } from "./wait.js";

class Program {
  static async start(t, server, name) {
    const program = new this();
    Object.assign(program, {
      name,
      relay: await Relay.start(t, server.igsPort),
      desktop: await Desktop.start(t),
    });
    await program.logIn();
    return program;
  }

  /** Clicks until the client has sent a line that it had not sent before. */
  async clickToSend(place, line, times = 1) {
    const from = this.relay.fromClient.length;
    const hasSent = () => new RegExp(`^${line}`, "m").test(this.relay.fromClient.slice(from));
    await this.desktop.clickUntil(place, `"${line}" from the client`, hasSent, times);
  }

  press(button, line = button) {
    return this.clickToSend(this.places[button], line);
  }

  /** For a client whose board moves about. */
  async findBoard() {}

  clickPoint(point) {
    const place = async () => {
      await this.findBoard();
      return this.placeOf("ABCDEFGHJ".indexOf(point[0]), 9 - point[1]);
    };
    return this.clickToSend(place, point);
  }

  /** Types a line beside the board. */
  async chat(text) {
    const from = this.relay.fromClient.length;
    await this.desktop.raise(this.titles.board);
    await this.findBoard();
    await this.desktop.click(this.places.chat);
    await this.desktop.type(text);
    await until(`"${text}" from the client`, () => this.relay.fromClient.includes(text, from));
  }

  async restart() {
    await this.desktop.kill();
    this.relay.fromClient = "";
    await this.logIn();
  }

  /** Waits until the window shows this position. */
  async expectBoard(rows) {
    let shown;
    await this.desktop.raise(this.titles.board);
    await until(
      () => `the board\n${rows.join("\n")}\nbut it shows\n${shown.join("\n")}`,
      async () => {
        await this.findBoard();
        return `${(shown = await this.desktop.readBoard(9, this.placeOf, this.hasCrosses))}` === `${rows}`;
      },
    );
  }

  async accept() {
    await this.desktop.window(this.titles.offer);
    await this.press("accept", "n?match ");
    await this.desktop.window(this.titles.board);
  }
}

export class QGo extends Program {
  titles = { offer: "New Game", board: " vs\\. .* - qGo" };
  places = {
    accept: [725, 600],
    pass: [648, 619],
    done: [648, 740],
    undo: [648, 599],
    adjourn: [648, 720],
    chat: [800, 452],
  };
  whiteClock = [600, 128, 95, 24];
  playerRows = [280, 140, 400, 60];
  placeOf = (column, row) => [53 + 60 * column, 197 + 60 * row];

  async logIn() {
    const { desktop, relay, name } = this;
    const account = {
      type: "IGS",
      host: "127.0.0.1",
      port: relay.port,
      user: name,
      password: passwordOf(name),
    };
    const settings = Object.entries(account).map(([key, value]) => `1\\${key}=${value}\n`);
    desktop.launch(".config/qGo/qGo.conf", `[CREDENTIALS]\n${settings.join("")}size=1\n`, "qgo");
    await desktop.window("^qGo 2");
    await desktop.clickUntil([98, 19], "the list of servers", () => desktop.find("Login|Dialog|Connect"));
    await this.clickToSend([390, 214], name, 2);
    await until("qGo's first commands", () => relay.fromClient.includes("channels"));
  }

  /** It logs in closed to offers. */
  openUp() {
    return this.clickToSend([28, 123], "toggle open +true");
  }

  async showPlayers() {}

  async typeInConsole(line) {
    await this.desktop.raise("^qGo 2");
    await this.desktop.click([358, 64]);
    await this.desktop.click([600, 717]);
    await this.desktop.type(line);
  }

  askToUndo() {
    return this.press("undo", "undoplease");
  }

  async askToAdjourn() {
    await this.desktop.clickUntil(this.places.adjourn, "its question", () => this.desktop.find("[Aa]djourn"));
    await this.clickToSend([442, 425], "adjourn");
  }

  /** It says so in a box, and reads nothing more until that is closed. */
  async dismissAdjournment() {
    await this.desktop.raise("[Aa]djourn");
    await this.desktop.type("");
    await until("the box to close", async () => !(await this.desktop.find("[Aa]djourn")));
    await this.desktop.clickUntil(
      [368, 22],
      "the board to close",
      async () => !(await this.desktop.find(this.titles.board)),
    );
  }

  async dismissResult() {
    await this.desktop.raise("^Game 1$");
    await this.desktop.type("");
    await until("the box to close", async () => !(await this.desktop.find("^Game 1$")));
  }

  observeFirstGame() {
    return this.clickToSend([400, 449], "observe ", 2);
  }
}

export class CGoban extends Program {
  titles = { offer: "Server Game Setup", board: "^Game [0-9]+: " };
  places = { accept: [295, 237], pass: [462, 87], done: [462, 139], adjourn: [462, 385], chat: [200, 515] };
  whiteClock = [445, 248, 76, 22];
  playerRows = [24, 30, 100, 30];
  placeOf = (column, row) => [48 + 38 * column, 110 + 38 * row];

  async logIn() {
    const { desktop, relay, name } = this;
    const slots = {
      server: "IGS",
      protocol: "i",
      direct: "t",
      connCmd: "false",
      address: "127.0.0.1",
      port: relay.port,
      username: name,
      password: passwordOf(name),
    };
    const settings = Object.entries(slots).map(
      ([key, value]) => `cgoban.client.${key}: ${Array(10).fill(value).join("|")}\n`,
    );
    desktop.launch(".cgobanrc", settings.join(""), "cgoban", "-nostealth");
    await desktop.window("CGoban Control");
    await desktop.clickUntil([42, 200], "the login window", () => desktop.find("IGS Setup"));
    await this.clickToSend([209, 111], name);
    await until("cgoban's first commands", () => relay.fromClient.includes("who"));
  }

  async openUp() {}

  dismissResult() {
    return this.desktop.click([270, 298]);
  }

  async typeInConsole(line) {
    await this.desktop.raise("IGS Client");
    await this.desktop.click([200, 437]);
    await this.desktop.type(line);
  }

  /** It has no button for that. */
  askToUndo() {
    return this.typeInConsole("undo");
  }

  askToAdjourn() {
    return this.press("adjourn");
  }

  /** The old board stays, with a button to close it in place of Resign. */
  async dismissAdjournment() {
    await until("the adjournment", () => this.relay.fromServer.includes("has adjourned.}"));
    await this.desktop.clickUntil(
      [462, 437],
      "the board to close",
      async () => !(await this.desktop.find(this.titles.board)),
    );
  }

  showPlayers() {
    return this.desktop.clickUntil([400, 15], "the player list", () => this.desktop.find("IGS Player List"));
  }

  async observeFirstGame() {
    await this.desktop.clickUntil([80, 15], "the game list", () => this.desktop.find("IGS Game List"));
    await this.clickToSend([100, 38], "observe ");
  }
}

/** It is in no package, so TACHIAI_TEST_Q5GO names a build of it. */
export class Q5Go extends Program {
  static path = process.env.TACHIAI_TEST_Q5GO;
  titles = { main: "^IGS - ", offer: "New Game", board: " vs\\. .*q5go" };
  places = {
    accept: [151, 369],
    cancel: [238, 369],
    pass: [990, 237],
    done: [990, 312],
    undo: [990, 262],
    adjourn: [990, 287],
  };
  whiteClock = [920, 362, 140, 20];
  playerRows = [8, 112, 370, 60];
  hasCrosses = true;

  /** The board changes its size with the window's mode, so it is found by its wood. */
  async findBoard() {
    await this.desktop.resize(this.titles.board, [1192, 890]);
    const woodIn = async (strip) => {
      const pixels = await this.desktop.pixels(strip, "rgb");
      return [...Array(pixels.length / 3).keys()].filter((at) => pixels[3 * at] - pixels[3 * at + 2] > 60);
    };
    const across = await woodIn([0, 500, 910, 1]);
    const [left = 0] = across;
    const width = (across.at(-1) ?? 0) - left;
    const [top = 0] = await woodIn([left + 8, 60, 1, 200]);
    const offset = (line) => Math.round(width * (0.119 + 0.0954 * line));
    this.placeOf = (column, row) => [left + offset(column), 60 + top + offset(row)];
    this.places.chat = [1130, 60 + top + width + 16];
  }

  async logIn() {
    const { desktop, relay, name } = this;
    const settings = {
      HOST1a: "Tachiai",
      HOST1b: "127.0.0.1",
      HOST1c: relay.port,
      HOST1d: name,
      HOST1e: passwordOf(name),
      HOST1f: "UTF-8",
      HOST1g: 0, // not quiet
      NEWVERSIONWARNING: "2.1.3",
      TIPS_STARTUP: 0,
    };
    const lines = Object.entries(settings).map(([key, value]) => `${key} [${value}]\n`);
    desktop.holdS = 0.05; // it ignores a click on the board that takes no time
    desktop.launch(".config/q5go/q5gorc", lines.join(""), Q5Go.path, "--client");
    await desktop.raise("[qQ]5[gG]o");
    await this.clickToSend([256, 41], name);
    await until("q5Go's first commands", () => /^games/m.test(relay.fromClient));
  }

  async openUp() {}

  async showPlayers() {}

  async accept() {
    await this.desktop.raise(this.titles.offer);
    await super.accept();
  }

  /** Opens the dialog for the player in this row of the list, and offers what it holds. */
  async offerTo(row) {
    const { desktop, titles } = this;
    await desktop.raise(titles.main);
    await desktop.clickUntil([95, 120 + 20 * row], "the dialog", () => desktop.find(titles.offer), 2);
    await desktop.raise(titles.offer);
    await this.press("accept", "nmatch ");
  }

  async typeInConsole(line) {
    await this.desktop.raise(this.titles.main);
    await this.desktop.click([560, 578]);
    await this.desktop.type(line);
  }

  askToUndo() {
    return this.press("undo", "undoplease");
  }

  askToAdjourn() {
    return this.press("adjourn");
  }

  dismissAdjournment() {
    return until("the adjournment", () => this.relay.fromServer.includes("has adjourned.}"));
  }

  async dismissResult() {
    await this.desktop.raise("^Game #");
    await this.desktop.type("");
    await until("the box to close", async () => !(await this.desktop.find("^Game #")));
  }

  observeFirstGame() {
    return this.clickToSend([470, 120], "observe ", 2);
  }
}

export const PROGRAMS = { qGo: QGo, cgoban: CGoban, ...(Q5Go.path && { q5Go: Q5Go }) };
