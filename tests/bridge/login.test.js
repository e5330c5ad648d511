// Getting in when upstream owns the accounts.
import assert from "node:assert/strict";
import test from "node:test";
import { naming, refereedGame, startBridge, withoutAccounts } from "../support/bridge.js";
import { everythingIn } from "../support/data.js";
import { passwordOf, run } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, webClient } from "../support/websocket.js";

const needsAlice = { skip: await withoutAccounts("alice") };
const needsCarol = { skip: await withoutAccounts("carol") };

const isUpstream = async (direct, { name }) => (await direct.do("who")).includes(` ${name} `);
const welcomed = async (socket) => (await socket.expect({ type: "welcome" })).player;

for (const dialect of ["nngs", "igs"]) {
  test(`${dialect}: a login here is a login there, on either wire`, needsAlice, async (t) => {
    const bridge = await startBridge(t, { dialect });
    const direct = await bridge.direct("direct");
    for (const [wire, who] of [
      ["telnet", "alice"],
      ["web", "alice"],
      ["telnet", "guest"],
      ["web", "guest"],
    ]) {
      const client = await bridge[wire](who);
      assert.ok(await isUpstream(direct, client), `${who} by ${wire}`);
      if (wire === "web") assert.equal((await welcomed(client)).role, who === "alice" ? "member" : "guest");
      else assert.equal(/guest account/.test(client.text), who === "guest");
      await (wire === "web" ? client.do("quit") : client.send("quit"));
      await direct.expect(naming`^21 \{${client} has disconnected\}`);
    }
  });

  test(`${dialect}: what upstream refuses is refused here`, needsAlice, async (t) => {
    const bridge = await startBridge(t, { dialect });
    const direct = await bridge.direct("direct");
    const socket = await connect(t, bridge.server);
    assert.equal(socket.messages[0].upstream, "old");
    assert.equal(await socket.refusal("login", { name: "alice" }), "password_wanted");
    assert.equal(await socket.refusal("login", { name: "alice", password: "wrong" }), "wrong_password");
    assert.equal(await socket.refusal("login", { name: bridge.nameFor("new"), password: "x" }), "no_account");
    assert.equal(await socket.refusal("login", { name: direct.name }), "name_in_use");

    const telnet = new Telnet(t, bridge.server);
    telnet.send(direct.name);
    await telnet.expect(/No, sorry: .*\r\nLogin: $/);
    assert.doesNotMatch(telnet.text, /guest/, "qGo would take that for a login");
    telnet.send("alice\r\nwrong");
    await telnet.expect(/5 Invalid password\.\r\nLogin: $/);
    assert.ok(await isUpstream(direct, direct));
  });
}

test("a name that only upstream objects to is refused in its words", async (t) => {
  const { server } = await startBridge(t);
  const { code, text } = await (await connect(t, server)).ask("login", { name: "z" });
  assert.equal(code, "name_in_use");
  assert.match(text, /^The old server \(old\) refuses that login: .*(short|at least)/);
});

test("a crowd that arrives at once is let in a few at a time", async (t) => {
  const bridge = await startBridge(t);
  await Promise.all(Array.from({ length: 40 }, (_, index) => bridge.web(`c${index}`)));
  assert.equal(bridge.relay.attemptsMs.length, 40);
});

test("a player's first class is their rank upstream", needsCarol, async (t) => {
  const bridge = await startBridge(t);
  const direct = await bridge.direct("direct");
  const [, rank] = (await direct.do("stats carol")).match(/^9 Rating: +(\w+)/m);
  if (rank === "NR") return t.skip("carol has no rank upstream");
  assert.equal((await welcomed(await bridge.web("carol"))).rank, rank);
  assert.equal((await welcomed(await bridge.web("guest"))).rank, "NR");
});

test("a member returns to a held seat without a second login upstream", needsAlice, async (t) => {
  const bridge = await startBridge(t);
  const [black, direct] = [await bridge.web("black"), await bridge.direct("direct")];
  const first = await bridge.telnet("alice");
  await refereedGame(black, first);
  const logins = bridge.relay.attemptsMs.length;
  first.drop();
  await black.expect({ event: "drop" });
  const second = await bridge.web("alice");
  await second.expect({ type: "board", showing: "return" });
  second.drop();
  await black.expect({ event: "drop" });
  await (await bridge.comeBack(second)).expect({ type: "board", showing: "return" });
  const last = await bridge.telnet("alice");
  assert.equal(bridge.relay.attemptsMs.length, logins);

  const stranger = await connect(t, bridge.server);
  assert.equal(await stranger.refusal("login", { name: "alice" }), "password_wanted");
  assert.equal(await stranger.refusal("login", { name: "alice", password: "wrong" }), "wrong_password");
  await last.do("who");
  await direct.do("who");
  assert.doesNotMatch(direct.text, naming`alice has disconnected|${black} : has adjourned`);
});

test(
  "a reloaded page keeps its place upstream, and a restart asks for the password",
  needsAlice,
  async (t) => {
    const bridge = await startBridge(t);
    const [alice, guest] = [await bridge.web("alice"), await bridge.web("guest")];
    alice.drop();
    await guest.expect({ type: "player_news", news: "ended", player: { name: "alice" } });
    const again = await bridge.comeBack(alice);
    await again.do("upstream", { line: "date" });
    assert.equal(bridge.relay.attemptsMs.length, 2);

    await bridge.server.stop();
    await bridge.server.start();
    assert.equal(
      await (await connect(t, bridge.server)).refusal("login", { token: alice.token }),
      "bad_token",
    );
    await (await bridge.comeBack(guest)).do("upstream", { line: "date" });
  },
);

test("a role goes to the account upstream, and never to a guest of that name", needsAlice, async (t) => {
  const bridge = await startBridge(t);
  for (const name of ["alice", bridge.nameFor("guest")]) {
    const { status, stderr } = run(
      ["user", "add", name, "--role", "admin", "--data", bridge.server.data],
      "ours\n",
    );
    assert.equal(status, 0, stderr);
    await assert.rejects(
      webClient(t, bridge.server, { name, password: "ours" }),
      /Invalid password|no account/,
    );
  }
  assert.equal((await welcomed(await bridge.web("alice"))).role, "admin");
  const guest = await bridge.web("guest");
  assert.equal((await welcomed(guest)).role, "guest");
  assert.equal(await guest.refusal("adduser", { name: "other", password: "x" }), "not_permitted");
  await assert.rejects(bridge.comeBack(guest), /token is unknown/);
});

test("a login straight to upstream takes the name from the bridge, and back", needsAlice, async (t) => {
  const bridge = await startBridge(t);
  const [first, witness] = [await bridge.web("alice"), await bridge.web("guest")];
  const direct = await bridge.direct("alice");
  await first.expect({ type: "announcement", code: "upstream_down" });
  assert.equal(await first.refusal("upstream", { line: "date" }), "upstream_down");
  const second = await bridge.telnet("alice");
  await direct.closed();
  await until("the new login upstream", async () => !/^5 /m.test(await second.ask("date")));
  const { players } = await witness.do("who", {}, "players");
  assert.deepEqual(
    players.filter(({ name }) => name === "alice").map(({ remote }) => remote),
    [undefined],
  );
});

test(
  "a password is changed upstream, and is in neither the data folder nor the log",
  needsAlice,
  async (t) => {
    const bridge = await startBridge(t);
    const [usual, chosen, wrong] = [passwordOf("alice"), "Zq7-changed", "Xk3-mistyped"];
    const [browser, black] = [await bridge.web("alice"), await bridge.web("black")];
    const alice = await bridge.web("alice");
    assert.equal(await alice.refusal("password", { old: wrong, new: chosen }), "upstream");
    assert.equal(await alice.refusal("password", { old: usual, new: "two words" }), "bad_argument");
    const before = alice.token;
    await alice.do("password", { old: usual, new: chosen });
    let telnet;
    try {
      for (const token of [browser.token, before])
        await assert.rejects(webClient(t, bridge.server, { token }), /token is unknown/);
      await refereedGame(black, await bridge.comeBack(alice));
      await black.do("resign");
    } finally {
      telnet = new Telnet(t, bridge.server);
      await telnet.exchange(`alice\r\n${chosen}\r\ntoggle client on\r\n`);
      await until("the usual password", async () =>
        /changed to/.test(await telnet.ask(`passw ${chosen} ${usual}`)),
      );
    }
    await assert.rejects(webClient(t, bridge.server, { name: "alice", password: wrong }), /Invalid password/);
    await igsClient(t, bridge.server, "alice");

    await bridge.server.kill(); // which leaves the database's own log as it is
    const { data, log, output } = bridge.server;
    const kept = everythingIn(data).toString("latin1") + log + output;
    assert.match(kept, /\$argon2/);
    for (const password of [usual, chosen, wrong]) assert.ok(!kept.includes(password), password);
  },
);
