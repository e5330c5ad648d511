// A bridge, a server behind it, and the relay between them with which a test cuts, stalls or corrupts that.
//
// NNGS is the stand-in, or with TACHIAI_TEST_UPSTREAM=host:port a real one. That may have other users and
// remember earlier runs, so guests get names of their own, and tests look only at those.
import { randomInt } from "node:crypto";
import { Relay } from "./relay.js";
import { passwordOf, room, startServer, startStandIn } from "./server.js";
import { igsClient, Telnet } from "./telnet.js";
import { until } from "./wait.js";
import { webClient } from "./websocket.js";

const [, realHost, realPort] = process.env.TACHIAI_TEST_UPSTREAM?.match(/^(.+):(\d+)$/) ?? [];
const real = realHost && { host: realHost, igsPort: Number(realPort) };

/** With their ranks on the stand-in. Each has the password NAME-secret. */
const ACCOUNTS = { alice: " NR ", bob: " NR ", carol: " 3k*" };

async function logInDirectly(t, upstream, name) {
  const telnet = new Telnet(t, upstream, {}, { isOurs: false });
  await telnet.expect(/Login: $/);
  telnet.send(name);
  const [asked] = await telnet.expect(/Password: |^1 1$|guest account/);
  if (asked !== "guest account") telnet.send(passwordOf(name));
  const [prompt] = await telnet.expect(/#> |^1 5$|Login: $/);
  return Object.assign(telnet, { name, isMember: asked !== "guest account" && prompt !== "Login: " });
}

/** For the `skip` option of a test that needs these accounts. */
export async function withoutAccounts(...names) {
  for (const name of real ? names : []) {
    const telnet = await logInDirectly({ after() {} }, real, name);
    telnet.send("quit");
    await telnet.closed();
    if (!telnet.isMember) return `upstream has no account ${name} with the password ${passwordOf(name)}`;
  }
  return false;
}

async function startUpstream(t, dialect) {
  if (dialect === "igs") return startServer(t, { config: room(), users: Object.keys(ACCOUNTS) });
  if (real) return real;
  const standIn = await startStandIn(t);
  for (const [name, rank] of Object.entries(ACCOUNTS)) standIn.addAccount(name, passwordOf(name), rank);
  return standIn;
}

/** Each way in takes an account's name or the first letters of a guest's, and gives a client with a `name`. */
class Bridge {
  #suffix = randomInt(36 ** 3, 36 ** 4).toString(36);

  constructor(t, server, relay, upstream) {
    Object.assign(this, { t, server, relay, upstream });
  }

  nameFor(who) {
    return who in ACCOUNTS ? who : who + this.#suffix;
  }

  async telnet(who, options) {
    const name = this.nameFor(who);
    return Object.assign(await igsClient(this.t, this.server, name, options), { name });
  }

  async web(who) {
    const name = this.nameFor(who);
    const login = who in ACCOUNTS ? { name, password: passwordOf(name) } : name;
    return Object.assign(await webClient(this.t, this.server, login), { name });
  }

  /** As a browser does after a drop or a reload. */
  async comeBack({ name, token }) {
    return Object.assign(await webClient(this.t, this.server, { token }), { name });
  }

  /** Straight to the server upstream. */
  async direct(who) {
    const telnet = await logInDirectly(this.t, this.upstream, this.nameFor(who));
    for (const toggle of ["client on", "verbose off", "bell off", "quiet off", "open on"])
      await telnet.do(`toggle ${toggle}`);
    return telnet;
  }
}

/** `keys` are the room's. `dialect` is "nngs", or "igs" for a second Tachiai. */
export async function startBridge(
  t,
  { keys, more = "", dialect = "nngs", patience = "seconds(10)", encoding = "UTF-8" } = {},
) {
  const upstream = await startUpstream(t, dialect);
  const relay = await Relay.start(t, upstream.igsPort, upstream.host);
  const config = `${room(keys)} ${more}
    upstream { port = ${relay.port}, dialect = "${dialect}", name = "old", patience = ${patience}, encoding = "${encoding}" }`;
  return new Bridge(t, await startServer(t, { config }), relay, upstream);
}

/** A pattern in which each client stands for its name. */
export const naming = (parts, ...values) =>
  new RegExp(String.raw(parts, ...values.map((value) => value.name ?? value)));

/** Waits until upstream lists a game of this player to a direct user. Gives its row, and its number. */
export async function listedGame(direct, player) {
  const row = naming`^7 \[ *(\d+)\].* ${player} \[.*`;
  const [text, number] = await until(`a game of ${player.name} upstream`, async () =>
    (await direct.do("games")).match(new RegExp(row, "m")),
  );
  return { text, number: Number(number) };
}

/** Waits until upstream has these moves in a game, such as "Handicap 2,E5,Pass". */
export async function expectMoves(direct, number, moves) {
  let found;
  await until(
    () => `the moves ${moves} upstream, which has ${found}`,
    async () => {
      const answer = await direct.do(`moves ${number}`);
      found = `${answer.slice(answer.lastIndexOf("15 Game")).match(/(?<=^15 +\d+\(.\): ).*\S/gm) ?? ""}`;
      return found === moves;
    },
  );
}

/** Starts a game on 9x9 that the bridge referees, between a websocket as Black and anybody as White. */
export async function refereedGame(black, white, terms = {}) {
  const usual = { size: 9, color: "black", time: "absolute:600", handicap: 0, komi: 6.5 };
  await black.do("challenge", { name: white.name, ...usual, ...terms });
  await (white instanceof Telnet
    ? white.do(`accept ${black.name}`)
    : white.do("accept", { name: black.name }));
  return (await black.expect({ type: "board", showing: "start" })).game;
}

/** Starts a game between two direct users. Gives its number upstream. */
export async function directGame(black, white, terms = "9 10 10") {
  await black.do(`match ${white.name} B ${terms}`);
  return Number((await white.do(`match ${black.name} W ${terms}`)).match(/^15 Game (\d+) /m)[1]);
}
