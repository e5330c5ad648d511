// The web port as a server of files: to a classroom, to a second visit, and to clients that are no browsers.
// Alone: files know nothing of upstream.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { buffer } from "node:stream/consumers";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { logged, loopCpuMs } from "../support/policies.js";
import { ROOT, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { atEnd, until } from "../support/wait.js";
import { connect, Socket, webClient } from "../support/websocket.js";

const request = (path, rest = "\r\n") => `GET ${path} HTTP/1.1\r\nHost: x\r\n${rest}`;

async function ask(url, options) {
  const [answer] = await once(http.get(url, options), "response");
  return { status: answer.statusCode, headers: answer.headers, bytes: await buffer(answer) };
}

/** Loads the page as a browser does: on up to six connections that it keeps, with gzip. Gives the addresses. */
async function loadPage(t, server) {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 6 });
  atEnd(t, () => agent.destroy());
  async function load(url) {
    const { status, headers, bytes } = await ask(url, { agent, headers: { "Accept-Encoding": "gzip" } });
    assert.equal(status, 200, url.href);
    const isJoined = url.pathname.startsWith("/joined/");
    const text = isJoined ? "" : `${headers["content-encoding"] ? gunzipSync(bytes) : bytes}`;
    const links = [...text.matchAll(/(?:src=|href=|import)"([^"]+)"/g)].map(([, link]) => new URL(link, url));
    return [url.pathname, ...(await Promise.all(links.map(load))).flat()];
  }
  return load(new URL(server.url));
}

function dial(t, server, text) {
  const socket = net.connect(server.webPort, server.host).on("error", () => {});
  socket.text = "";
  socket.on("data", (bytes) => (socket.text += bytes)).write(text);
  socket.statuses = () => [...socket.text.matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, code]) => Number(code));
  atEnd(t, () => socket.destroy());
  return socket;
}

test("on the default limits", async (t) => {
  const server = await startServer(t);
  const script = (await loadPage(t, server)).find((path) => /^\/joined\/.*\.js$/.test(path));

  await t.test("a file comes compressed or plain as asked, and not again while it is the same", async () => {
    const url = new URL(script, server.url);
    const plain = await ask(url, { headers: { "Accept-Encoding": "br, gzip;q=0" } });
    const packed = await ask(url, { headers: { "Accept-Encoding": "deflate, GZIP" } });
    assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
    assert.equal(packed.headers.vary, "Accept-Encoding");
    assert.match(packed.headers["cache-control"], /immutable/);

    const { headers } = await ask(server.url);
    assert.equal(headers["cache-control"], "no-cache");
    const statusWith = async (tags) => (await ask(server.url, { headers: { "If-None-Match": tags } })).status;
    assert.equal(await statusWith(`"other", ${headers.etag}`), 304);
    assert.equal(await statusWith(plain.headers.etag), 200);
  });

  await t.test("no other route hides a file of the page", async () => {
    const names = fs.readdirSync(`${ROOT}/plugin/client`, { recursive: true });
    for (const name of names.filter((each) => /\.(css|html|svg|png)$/.test(each)))
      assert.equal((await ask(server.url + name)).status, 200, name);
  });

  await t.test("a connection serves one request after another, also if they come together", async (t) => {
    const socket = dial(t, server, request("/health") + request("/nothing") + request("/icon.svg"));
    await until("three answers", () => socket.statuses().length === 3);
    for (const [count, path] of [
      [4, "/events"],
      [5, "/health"],
    ]) {
      socket.write(request(path));
      await until(path, () => socket.statuses().length === count);
    }
    socket.write(request("/health", "Connection: close\r\n\r\n"));
    await once(socket, "close");
    assert.deepEqual(socket.statuses(), [200, 404, 200, 200, 200, 200]);
  });

  await t.test("a request with a body is refused, wherever it stands", async (t) => {
    for (const body of ["Content-Length: 5", "Content-Length: 50", "Transfer-Encoding: chunked"]) {
      const socket = dial(t, server, request("/health") + request("/", `${body}\r\n\r\nhello`));
      await once(socket, "close");
      assert.deepEqual(socket.statuses(), [200, 405], body);
    }
  });

  await t.test("a client that asks and never reads is cut off, and costs no time meanwhile", async (t) => {
    const socket = dial(t, server, request(script).repeat(80)).pause();
    const pinged = await connect(t, server);
    await once(pinged.socket, "ping");
    const beforeMs = loopCpuMs(server);
    await once(pinged.socket, "ping");
    assert.ok(loopCpuMs(server) - beforeMs < 200, "a heartbeat's time was spent spinning");
    await once(socket.resume(), "close");
  });

  await t.test("curl --http2 is answered in HTTP/1.1", () => {
    const words = ["--silent", "--noproxy", "*", "--http2", "--write-out", "%{http_version}"];
    assert.equal(`${execFileSync("curl", [...words, `${server.url}health`])}`, "ok\n1.1");
  });

  await t.test("200 browsers behind one address load the page at once, and play", async (t) => {
    const pupils = await Promise.all(
      Array.from({ length: 200 }, async (_, index) => {
        assert.ok((await loadPage(t, server)).length <= 10, "the page needs few requests");
        const pupil = await webClient(t, server, `pupil${index}`);
        await pupil.do("toggle", { setting: "quiet", value: true });
        return pupil;
      }),
    );
    await Promise.all(
      pupils.slice(100).map(async (white, index) => {
        await pupils[index].do("challenge", { name: `pupil${100 + index}`, size: 9, color: "black" });
        await white.do("accept", { name: `pupil${index}` });
        await playOut(pupils[index], white, "E5 C3");
      }),
    );
    assert.doesNotMatch(server.log, /refusing/);
    for (const pupil of pupils) pupil.messages.length = 0; // the news of 200 would take long to validate
  });
});

test("a flood is refused and logged once, and takes no place from that address's players", async (t) => {
  const server = await startServer(t, { config: "limits { per_address = 2 }" });
  const player = await webClient(t, server, "player");
  const flood = Array.from({ length: 40 }, () => dial(t, server, request("/health")));
  await until("every answer", () => flood.every((socket) => socket.statuses().length || socket.destroyed));
  assert.equal(flood.filter((socket) => socket.statuses()[0] === 200).length, 12);
  await logged(server, /warning: refusing connections from 127\.0\.0\.1/);
  await player.do("who");

  for (const socket of flood) socket.destroy();
  await until("a place for a second player", () => connect(t, server).catch(() => false));
  const third = new Socket(t, server);
  await third.closed();
  assert.match(third.error.message, /503/);
  assert.equal(server.log.match(/refusing/g).length, 1);
});
