// HTTPS, the secure websocket and telnet inside TLS, from the server itself.
// Alone: TLS knows nothing of upstream.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import net from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";
import tls from "node:tls";
import { certify, configureTls, openssl, startTlsServer } from "../support/certificates.js";
import { check, logged } from "../support/policies.js";
import { BINARY, room, ROOT, run, scratch } from "../support/server.js";
import { igsClient, match, playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { Socket, webClient } from "../support/websocket.js";

/** A server whose certificate is trusted only by way of its chain, as a public one is. */
async function secureServer(t, more) {
  const folder = scratch(t);
  const root = certify(folder, "root");
  const issuer = certify(folder, "issuer", { issuer: root });
  const files = certify(folder, "first", { issuer });
  const server = await startTlsServer(t, { ...files, listen: "igs_tls = 0," }, more);
  const ca = fs.readFileSync(root.certificate);
  const dial = (options) => tls.connect({ host: server.host, port: server.webPort, ca, ...options });
  const port = Number((await until("the third port", () => server.output.match(/^igs_tls: .+:(\d+)\n/m)))[1]);
  const telnet = { transport: tls, port, ca };
  return { telnet, server, folder, issuer, files, ca, dial, secure: { createConnection: () => dial() } };
}

async function handshake(socket) {
  try {
    await once(socket, "secureConnect");
    return { name: socket.getPeerCertificate().subject.CN, protocol: socket.alpnProtocol };
  } finally {
    socket.destroy();
  }
}

test("every file of the page arrives whole, and a game is played against telnet", async (t) => {
  const { server, ca, secure } = await secureServer(t);
  assert.equal(server.url, `https://127.0.0.1:${server.webPort}/`);
  for (const name of ["icon.svg", "style.css", "base/words.js"]) {
    const [response] = await once(https.get(server.url + name, { ca }), "response");
    assert.equal(await text(response), fs.readFileSync(path.join(ROOT, "plugin/client", name), "utf8"));
  }
  const black = await webClient(t, server, "black", { ...secure, origin: server.url.slice(0, -1) });
  const white = await igsClient(t, server, "white");
  await black.do("challenge", { name: "white", size: 9, color: "black" });
  await white.do("accept black");
  await playOut(black, white, "E5 C3 G7");
  await black.do("resign");
  await white.expect(/black.* resign/);
});

test("a reader that falls behind for a while gets everything, in order", async (t) => {
  const { server, secure } = await secureServer(t, room());
  const speaker = await webClient(t, server, "speaker", secure);
  const reader = await webClient(t, server, "reader", secure);
  reader.socket.pause();
  const texts = Array.from({ length: 1200 }, (_, index) => `${index} `.padEnd(480, "x"));
  // Several commands in one TLS record must all be noticed, without more bytes on the socket.
  for (let from = 0; from < texts.length; from += 40)
    await Promise.all(texts.slice(from, from + 40).map((text) => speaker.do("shout", { text })));
  reader.socket.resume();
  await reader.expect({ text: texts.at(-1) });
  assert.deepEqual(
    reader.messages.filter(({ type }) => type === "chat").map(({ text }) => text),
    texts,
  );
});

test("a reader that has stopped is cut off", async (t) => {
  const { server, secure } = await secureServer(t, room());
  const { socket } = await webClient(t, server, "stuck", secure);
  socket.pause();
  await until("the cut", () => {
    for (let count = 0; count < 100; count++) socket.send('{"command":"help"}');
    return /cut off for not reading/.test(server.log);
  });
  await webClient(t, server, "next", secure);
});

test("old TLS, HTTP/2 and plain text get nowhere, and give their place back", async (t) => {
  const { server, dial, secure } = await secureServer(t, "limits { per_address = 3 }");
  for (let round = 0; round < 4; round++) {
    const old = { minVersion: "TLSv1", maxVersion: "TLSv1.1", ciphers: "DEFAULT@SECLEVEL=0" };
    await assert.rejects(handshake(dial(old)), /protocol version/);
    await assert.rejects(fetch(server.url.replace("https", "http")));
    await once(net.connect(server.webPort, server.host).end().resume(), "close");
  }
  assert.equal((await handshake(dial({ ALPNProtocols: ["h2", "http/1.1"] }))).protocol, "http/1.1");
  for (const name of ["first", "second", "third"])
    await until("a free place", () => webClient(t, server, name, secure).catch(() => false));
  const refused = new Socket(t, server, secure);
  await refused.closed();
  assert.deepEqual(refused.messages, []);
});

test("a handshake that never ends loses its place", async (t) => {
  const { server, secure } = await secureServer(t, "limits { per_address = 1 }");
  const silent = net.connect(server.webPort, server.host).resume();
  await until("the server to hang up", () => silent.destroyed);
  await until("the place", () => webClient(t, server, "player", secure).catch(() => false));
});

test("telnet inside TLS plays against plain telnet, and its drop and its goodbye are noticed", async (t) => {
  const { server, telnet } = await secureServer(t, room());
  const [black, white] = [await igsClient(t, server, "black", telnet), await igsClient(t, server, "white")];
  const watcher = await igsClient(t, server, "watcher", telnet);
  await watcher.do(`observe ${await match(black, white)}`);
  await playOut(black, white, "E5 C3 G7");
  await watcher.expect(/^15 +2\(B\): G7/);
  black.drop();
  await white.expect(/black.*(dropped|lost|away)/);
  watcher.send("quit");
  await once(watcher.socket, "end");
});

test("telnet inside TLS keeps a slow reader's output in order, and cuts off one that has stopped", async (t) => {
  const { server, telnet } = await secureServer(t, room());
  const [speaker, reader] = [
    await igsClient(t, server, "speaker", telnet),
    await igsClient(t, server, "reader", telnet),
  ];
  reader.socket.pause();
  const texts = Array.from({ length: 1200 }, (_, index) => `${index}`.padEnd(480, "x"));
  for (let from = 0; from < texts.length; from += 60)
    await speaker.exchange(
      texts
        .slice(from, from + 60)
        .map((text) => `shout ${text}\r\n`)
        .join(""),
    );
  reader.socket.resume();
  await reader.expect(/1199x{476}/);
  assert.deepEqual(reader.text.match(/\d+x+/g), texts);

  reader.socket.pause();
  await until("the cut", () => {
    reader.socket.write("help\r\n".repeat(200));
    return /cut off for not reading/.test(server.log);
  });
  await speaker.do("who");
});

test("on the telnet port old TLS, plain text and silence get nowhere, and give their place back", async (t) => {
  const { server, dial, telnet } = await secureServer(
    t,
    "limits { per_address = 1, login_time = seconds(3) }",
  );
  const old = {
    port: telnet.port,
    minVersion: "TLSv1",
    maxVersion: "TLSv1.1",
    ciphers: "DEFAULT@SECLEVEL=0",
  };
  await assert.rejects(handshake(dial(old)), /protocol version/);
  for (const said of ["guest\r\nwho\r\n", ""]) {
    const plain = new Telnet(t, server, { port: telnet.port }, { isOurs: false });
    plain.socket.write(said);
    await plain.closed();
    assert.doesNotMatch(plain.text, /Login/);
  }
  await until("the place", () => igsClient(t, server, "first", telnet).catch(() => false));
  await assert.rejects(handshake(dial({ port: telnet.port })), { code: "ECONNRESET" });
  assert.match(check(t, "listen { igs_tls = 6970 }").stderr, /igs_tls of listen needs tls/);
});

test("a renewed certificate is taken up without a restart, once its key is there too", async (t) => {
  const { server, folder, issuer, files, dial, secure, telnet } = await secureServer(t);
  const player = await webClient(t, server, "player", secure);
  const renewed = certify(folder, "second", { issuer, kind: "rsa:2048" });

  fs.renameSync(renewed.certificate, files.certificate);
  await logged(server, /does not belong .* from before stays in use/);
  assert.equal((await handshake(dial())).name, "first");

  // Certbot renews by pointing a link elsewhere.
  fs.rmSync(files.key);
  fs.symlinkSync(renewed.key, files.key);
  await logged(server, /now using the new TLS certificate/);
  assert.equal((await handshake(dial())).name, "second");
  assert.equal((await handshake(dial({ port: telnet.port }))).name, "second");
  await player.do("who");
});

test("files that cannot be used stop serve and check, which say why", (t) => {
  const folder = scratch(t);
  const [good, other] = [certify(folder, "good"), certify(folder, "other")];
  const [missing, locked] = [path.join(folder, "missing"), path.join(folder, "locked")];
  openssl("pkey", "-in", good.key, "-aes128", "-passout", "pass:secret", "-out", locked);
  for (const [change, reason] of [
    [{ certificate: missing }, /cannot read the TLS certificate .*missing: No such file/],
    [{ key: missing }, /cannot read the TLS key .*missing: No such file/],
    [{ key: folder }, /is not a file/],
    [{ certificate: good.key }, /good.key is of no use as a TLS certificate/],
    [{ key: good.certificate }, /good.crt holds no TLS key/],
    [{ key: locked }, /has a passphrase/],
    [{ key: other.key }, /other.key does not belong to the certificate .*good.crt/],
    [{ key: certify(folder, "rsa", { kind: "rsa:2048" }).key }, /does not belong/],
    [{ key: "" }, /tls.lua:1: tls of listen needs a certificate and a key/],
    [{ key: "good.key" }, /the full path/],
  ]) {
    const config = configureTls(folder, { ...good, ...change });
    const serve = ["serve", "--data", folder, "--igs-port", "0", "--web-port", "0", "--config", config];
    for (const { status, stdout, stderr } of [run(serve), run(["check", config])]) {
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, reason);
    }
  }
  assert.equal(run(["check", configureTls(folder, good)]).status, 0);
});

test("a key that the server's user may not read is named", (t) => {
  const folder = scratch(t);
  const files = certify(folder, "private");
  fs.chmodSync(files.key, 0);
  const check = [BINARY, "check", configureTls(folder, files)];
  const asMortal = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"];
  const [program, ...args] = process.getuid() === 0 ? [...asMortal, ...check] : check;
  assert.match(run(args, "", { program }).stderr, /private.key: Permission denied. Let the server's user/);
});

test("an expired certificate is logged, and telnet players are not shut out for it", async (t) => {
  const files = certify(scratch(t), "old");
  const expired = openssl("x509", "-in", files.certificate, "-key", files.key, "-days", "-1");
  fs.writeFileSync(files.certificate, expired);
  const server = await startTlsServer(t, files);
  await igsClient(t, server, "player");
  await logged(server, /old.crt has expired/);
});
