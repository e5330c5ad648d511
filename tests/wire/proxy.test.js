// Behind a reverse proxy. The tests play the proxy, by connecting from its address with its headers.
// Alone: the proxy knows nothing of upstream.
import assert from "node:assert/strict";
import test from "node:test";
import { check, logged } from "../support/policies.js";
import { startServer } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, Socket, webClient } from "../support/websocket.js";

const PROXY = "127.0.0.2";
const behindProxy = (keys = "") => `listen { proxy = { address = "${PROXY}", ${keys} } } `;
const proxied = (headers) => ({ localAddress: PROXY, headers });
const forwardedFor = (list) => proxied({ "X-Forwarded-For": list });

async function statusOfRefusal(t, server, options) {
  const socket = new Socket(t, server, options);
  await socket.closed();
  return Number(socket.error.message.match(/response: (\d+)/)[1]);
}

/** Whom the server takes a connection for, which it logs with a wrong password. */
async function addressSeen(t, server, options) {
  const from = server.log.length;
  const socket = await connect(t, server, options);
  await socket.refusal("login", { name: "member", password: "wrong" });
  return (await logged(server, /member from (.+)\n/, from))[1];
}

test("the client is the last entry of the header, and only when the proxy says so", async (t) => {
  const server = await startServer(t, { config: behindProxy(), users: ["member"] });
  for (const [options, address] of [
    [forwardedFor("192.0.2.1"), "192.0.2.1"],
    [forwardedFor("198.51.100.9, unknown,192.0.2.2"), "192.0.2.2"],
    [forwardedFor(["198.51.100.9", "192.0.2.3"]), "192.0.2.3"],
    [forwardedFor(`${"198.51.100.9, ".repeat(500)}192.0.2.4`), "192.0.2.4"],
    [forwardedFor("2001:DB8:0::1"), "2001:db8::1"],
    [forwardedFor("::ffff:192.0.2.5"), "192.0.2.5"],
    [proxied({ "X-Real-IP": "192.0.2.6" }), PROXY],
    [{ headers: { "X-Forwarded-For": "192.0.2.7", "X-Real-IP": "192.0.2.7" } }, "127.0.0.1"],
  ])
    assert.equal(await addressSeen(t, server, options), address);
  for (const junk of ["unknown", "192.0.2.1, local", ",", "192.0.2.1:80"])
    assert.equal(await statusOfRefusal(t, server, forwardedFor(junk)), 400, junk);
});

test("X-Real-IP can be the header instead, and without a proxy neither is", async (t) => {
  const both = proxied({ "X-Forwarded-For": "192.0.2.1", "X-Real-IP": "192.0.2.2" });
  for (const [config, address] of [
    [behindProxy('header = "x-real-ip"'), "192.0.2.2"],
    [undefined, PROXY],
  ])
    assert.equal(await addressSeen(t, await startServer(t, { config, users: ["member"] }), both), address);
});

test("connections are limited for each client, not for the proxy", async (t) => {
  const config = behindProxy() + "limits { per_address = 1, connections = 20 }";
  const server = await startServer(t, { config });
  const first = await connect(t, server, forwardedFor("192.0.2.1"));
  for (const client of ["192.0.2.2", "2001:db8::1", "127.0.0.1"])
    await connect(t, server, forwardedFor(client));
  for (const client of ["192.0.2.1", "2001:db8::2"])
    assert.equal(await statusOfRefusal(t, server, forwardedFor(client)), 503);
  await new Telnet(t, server).expect(/too many connections from your address/);

  await igsClient(t, server, "local", { localAddress: PROXY });
  await new Telnet(t, server, { localAddress: PROXY }).expect(/too many connections from your address/);

  first.drop();
  await until("the place", () => connect(t, server, forwardedFor("192.0.2.1")).catch(() => false));
});

test("the limit on all connections holds for the proxy too", async (t) => {
  const server = await startServer(t, { config: behindProxy() + "limits { connections = 1 }" });
  await connect(t, server, forwardedFor("192.0.2.1"));
  const refused = new Socket(t, server, forwardedFor("192.0.2.2"));
  await refused.closed();
  assert.deepEqual(refused.messages, []);
});

test("a guest's empty seat is kept for the guest's own address", async (t) => {
  const server = await startServer(t, { config: behindProxy() });
  const black = await webClient(t, server, "black", forwardedFor("192.0.2.1"));
  const white = await webClient(t, server, "white", forwardedFor("192.0.2.2"));
  await black.do("challenge", { name: "white", size: 9 });
  await white.do("accept", { name: "black" });
  black.drop();
  await white.expect({ type: "event", event: "drop" });
  const stranger = await connect(t, server, forwardedFor("192.0.2.3"));
  await stranger.refusal("login", { name: "black" });
  await webClient(t, server, "black", forwardedFor("192.0.2.1"));
  await white.expect({ type: "event", event: "return" });
});

test("the page may come from the proxy's host, or from the origin that is configured", async (t) => {
  const server = await startServer(t, { config: behindProxy('origin = "https://Go.example.org:443/play/"') });
  await connect(t, server, proxied({ Origin: "https://go.example.org" }));
  await connect(t, server, proxied({ Origin: "https://example.net:8443", Host: "example.net:8443" }));
  for (const options of [
    proxied({ Origin: "http://go.example.org" }),
    proxied({ Origin: "https://go.example.org.example.net" }),
    { origin: "https://go.example.org" },
  ])
    assert.equal(await statusOfRefusal(t, server, options), 403);
});

test("a fault in the proxy's keys is named", (t) => {
  for (const [config, reason] of [
    ["listen { proxy = {} }", /club.lua:1: address of proxy must be the IP address/],
    ["listen { proxy = { address = 'localhost' } }", /address of proxy must be the IP address/],
    [behindProxy("header = 'Forwarded'"), /must be "X-Forwarded-For" or "X-Real-IP"/],
    [behindProxy("origin = 'go.example.org'"), /origin of proxy must be/],
    [behindProxy("origin = 'https://*'"), /origin of proxy must be/],
  ]) {
    const { status, stderr } = check(t, config);
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});
