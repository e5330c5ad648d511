// Whatever can grow has a limit, and reaching it harms nobody else.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import test from "node:test";
import { logged, loopCpuMs } from "../support/policies.js";
import { room, startServer, testAlone } from "../support/server.js";
import { igsClient, playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, Socket, webClient, webGame } from "../support/websocket.js";

test("connections are limited for each address and in all, on both ports together", async (t) => {
  const server = await startServer(t, { config: "limits { per_address = 2, connections = 3 }" });
  const [first] = [await igsClient(t, server, "first"), await webClient(t, server, "second")];
  await new Telnet(t, server).expect(/sorry: there are too many connections from your address/);
  const refused = new Socket(t, server);
  await refused.closed();
  assert.ok(refused.error);
  const third = await igsClient(t, server, "third", { localAddress: "127.0.0.2" });
  await new Telnet(t, server, { localAddress: "127.0.0.3" }).expect(/sorry: the server is full/);
  first.drop();
  await third.expect(/first has disconnected/);
  await until("the place to be free", () => connect(t, server).catch(() => false));
});

test("whoever does not log in is sent away", async (t) => {
  const server = await startServer(t, { config: "limits { login_time = seconds(2) }" });
  const player = await igsClient(t, server, "player");
  const [telnet, socket] = [new Telnet(t, server), await connect(t, server)];
  await telnet.expect(/too long to log in/);
  await socket.expect({ type: "goodbye", code: "login_time" });
  await Promise.all([telnet.closed(), socket.closed(), player.do("who")]);
});

testAlone("an HTTP request that is not whole after 10 s is given up, however it trickles", async (t) => {
  const server = await startServer(t, { config: "limits { per_address = 3 }" });
  const dialledMs = performance.now();
  const [silent, halfway, trickling] = [1, 2, 3].map(() => net.connect(server.webPort, server.host));
  const sockets = [silent, halfway, trickling].map((socket) => socket.on("error", () => {}).resume());
  for (const socket of [halfway, trickling]) socket.write("GET / HTTP/1.1\r\nHost: x\r\nCookie: ");
  await until("the first to be closed", () => {
    trickling.write("x");
    return sockets.some(({ destroyed }) => destroyed);
  });
  assert.ok(performance.now() - dialledMs > 9000);
  await until("the others", () => {
    trickling.write("x");
    return sockets.every(({ destroyed }) => destroyed);
  });
  for (const name of ["first", "second", "third"])
    await until("a free place", () => webClient(t, server, name).catch(() => false));
});

test("commands over the rate wait their turn, and a flood is dismissed", async (t) => {
  const server = await startServer(t, { config: "limits { commands_per_second = 20 }" });
  const [hasty, other] = [await igsClient(t, server, "hasty"), await igsClient(t, server, "other")];
  const answered = () => hasty.text.match(/^9 You are in room/gm)?.length ?? 0;
  const sentMs = performance.now();
  hasty.socket.write("join 0\n".repeat(80));
  await until("the answers", () => answered() === 80);
  assert.ok(performance.now() - sentMs > 1800, "after a burst of 40, the others take two seconds");

  hasty.socket.write("who\n".repeat(5000));
  await other.expect(/hasty has disconnected/);
  await hasty.expect(/Too many commands are waiting/);
});

test("a connection that does not read is cut off, on either wire", async (t) => {
  const server = await startServer(t, { config: room() });
  const witness = await webClient(t, server, "witness");
  const [telnet, socket] = [await igsClient(t, server, "telnet"), await webClient(t, server, "socket")];
  const floods = {
    telnet: () => telnet.socket.pause().write("help\n".repeat(200)),
    socket: () => {
      socket.socket.pause();
      for (let count = 0; count < 100; count++) socket.socket.send('{"command":"help"}');
    },
  };
  for (const [name, flood] of Object.entries(floods))
    await until(`${name} to be cut off`, async () => {
      flood();
      return !(await witness.do("who", {}, "players")).players.some((player) => player.name === name);
    });
  await logged(server, /cut off for not reading[^]*cut off for not reading/);
  assert.equal(server.log.match(/cut off for not reading/g).length, 2);
});

test("a reader that falls behind for a while gets everything, in order", async (t) => {
  const server = await startServer(t, { config: room() });
  const [speaker, socket, telnet] = [
    await webClient(t, server, "speaker"),
    await webClient(t, server, "socket"),
    await igsClient(t, server, "telnet"),
  ];
  await speaker.do("toggle", { setting: "shout", value: false });
  for (const reader of [socket, telnet]) reader.socket.pause();
  const texts = Array.from({ length: 1200 }, (_, index) => `${index} `.padEnd(480, "x"));
  for (const text of texts) await speaker.do("shout", { text });
  for (const reader of [socket, telnet]) reader.socket.resume();
  await Promise.all([socket.expect({ text: texts.at(-1) }), telnet.expect(/: 1199 x+\r\n/)]);
  assert.deepEqual(
    socket.messages.filter(({ type }) => type === "chat").map(({ text }) => text),
    texts,
  );
  assert.deepEqual(telnet.text.match(/(?<=^21 !speaker!: ).*/gm), texts);
});

test("with more games than numbers, each is still played and watched, and lists are bounded", async (t) => {
  const config = "limits { per_address = 3000 } room 'club' { countdowns = { first_move = hours(1) } }";
  const server = await startServer(t, { config });
  const enter = async (name, more = "") => {
    const telnet = new Telnet(t, server);
    const answer = await telnet.exchange(`${name}\r\ntoggle quiet on\r\ntoggle client on\r\n${more}`);
    assert.doesNotMatch(answer, /^5 /m);
    return telnet;
  };
  const seat = async (table) => {
    const black = await enter(`b${table}`);
    await enter(`w${table}`, `match b${table} W 9 60 10\r\n`);
    const [, number] = (await black.exchange(`accept w${table}\r\n`)).match(/^15 Game (\d{1,3}) /m);
    return { black, number };
  };
  let tables = 0;
  const seatMany = async () => {
    while (tables < 1009) await seat(++tables);
  };
  await Promise.all(Array.from({ length: 10 }, seatMany));
  const { black, number } = await seat(1010);
  const watcher = await enter("watcher");
  assert.equal((await watcher.do("games")).match(/^7 \[ ?\d+\]/gm).length, 500);
  const who = await watcher.do("who");
  assert.match(who, / watcher .*\n.* 2021 Players 1010 Total Games/);
  assert.equal(who.match(/ NR /g).length, 500);
  assert.doesNotMatch(await watcher.do(`observe ${number}`), /b1010/, "that number is another game's here");
  const [, borrowed] = (await watcher.do("observe b1010")).match(/^15 Game (\d{1,3}) I: w1010 /m);
  assert.notEqual(borrowed, number);
  await black.do(`E5 ${number}`);
  await watcher.expect(new RegExp(`^15 Game ${borrowed} I: w1010 .*\\r\\n15 {3}0\\(B\\): E5$`));
  await server.stop();
});

testAlone("a low limit on descriptors lowers the limit on connections", async (t) => {
  const server = await startServer(t, { wrapper: ["prlimit", "--nofile=66", "--"] });
  await Promise.all([igsClient(t, server, "first"), webClient(t, server, "second")]);
  await new Telnet(t, server).expect(/sorry: the server is full/);
});

testAlone("without descriptors, newcomers are told or wait, the loop rests, and games go on", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  const { pid } = server.child;
  const limitTo = (count) => execFileSync("prlimit", ["--pid", `${pid}`, `--nofile=${count}:`]);
  const open = new Set(fs.readdirSync(`/proc/${pid}/fd`).map(Number));
  let firstFree = 0;
  while (open.has(firstFree)) firstFree++;

  limitTo(firstFree);
  for (const telnet of [new Telnet(t, server), new Telnet(t, server)])
    await telnet.expect(/sorry: the server is full/);

  limitTo(3); // which leaves not even the spare one
  const waiting = new Telnet(t, server);
  const beforeMs = loopCpuMs(server);
  await once(black.socket, "ping");
  await once(black.socket, "ping");
  assert.ok(loopCpuMs(server) - beforeMs < 100, "a heartbeat's time was spent spinning");
  await playOut(black, white, "C3 G7");
  assert.equal(waiting.text, "");
  limitTo(1000);
  await waiting.expect(/Login: $/);
  await server.stop();
  assert.equal(server.log.match(/error: cannot accept connections: Too many open files/g).length, 1);
});

testAlone("moves do not wait for a storm of logins", async (t) => {
  const users = ["alice", "bob", "carol"]; // each is allowed 20 guesses
  const server = await startServer(t, { config: room(), users });
  const { black, white } = await webGame(t, server);
  const sockets = await Promise.all(Array.from({ length: 60 }, () => connect(t, server)));
  let answered = 0;
  const logins = sockets.map(async (socket, index) => {
    assert.equal(
      await socket.refusal("login", { name: users[index % 3], password: "guess" }),
      "wrong_password",
    );
    answered++;
  });
  await Promise.any(logins);
  await playOut(black, white, "C3 G7 C7 G3");
  assert.ok(answered < sockets.length / 2, `four moves took as long as ${answered} hashes`);
  await Promise.all(logins);
});
