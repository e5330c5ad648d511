// The public pages of tournaments.
// Alone: the pages need no login, and the events here are over the board.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import test from "node:test";
import { lockDatabase } from "../support/data.js";
import { get, metricsOf, WITH_METRICS } from "../support/monitor.js";
import { logged } from "../support/policies.js";
import { BINARY, run, scratch, startServer } from "../support/server.js";
import { atEnd, until } from "../support/wait.js";

const NAME = "vår <b>&?#%+'囲碁";
const HOME = `events/${encodeURIComponent(NAME)}`;
const ROSTER = `name,club,year
<script>alert(1)</script>,"""><img src=x>",1987
=1+1,Växjö,1988
山田 太郎,,1989`;

function event(server, ...words) {
  const { status, stderr } = run(["event", ...words, "--data", server.data]);
  assert.equal(status, 0, stderr);
}

async function serverWith(t, name, roster) {
  const server = await startServer(t, { config: `${WITH_METRICS}\nroom "free" {}` });
  const file = path.join(scratch(t), "roster.csv");
  fs.writeFileSync(file, roster);
  event(server, "new", name, "--roster", file, "--keep-order", "--rounds", "2");
  return server;
}

const headingOf = async (server, page, headers) =>
  (await get(server, page, headers))[1].match(/<h2>(.*)<\/h2>/)[1];
const madeCount = async (server) => (await metricsOf(server)).tachiai_pages_made_total;

function open(server, text) {
  const socket = net.connect(server.webPort, server.host).on("error", () => {});
  socket.write(text);
  return socket;
}

test("a small event", async (t) => {
  const server = await serverWith(t, NAME, ROSTER);

  await t.test("its first page follows the event", async () => {
    assert.equal(await headingOf(server, HOME), "Players");
    assert.deepEqual(await get(server, `${HOME}/pairings`), [404, "No round has been paired yet.\n"]);
    event(server, "pair", NAME);
    assert.equal(await headingOf(server, HOME), "Pairings, round 1");
    event(server, "result", NAME, "1", "draw");
    assert.equal(await headingOf(server, HOME), "Standings after round 1");
    event(server, "pair", NAME);
    assert.match((await get(server, HOME))[1], /<meta http-equiv="refresh" content="30">/);
  });

  await t.test("every link leads somewhere, where names are text and no birth year shows", async () => {
    const pages = new Set(["/events"]);
    for (const page of pages) {
      const answer = await fetch(server.url + page.slice(1));
      const text = await answer.text();
      assert.equal(answer.status, 200, page);
      assert.doesNotMatch(text, /198[789]/, page);
      if (answer.headers.has("content-disposition")) continue;
      assert.doesNotMatch(text, /<script|<img|<b>&/, page);
      const hash = createHash("sha256").update(text.match(/<style>(.*)<\/style>/s)[1]);
      const policy = `default-src 'none'; style-src 'sha256-${hash.digest("base64")}'; `;
      assert.ok(answer.headers.get("content-security-policy").startsWith(policy));
      for (const [, link] of text.matchAll(/href="([^"]*lang=en[^"]*)"/g))
        pages.add(link.replaceAll("&amp;", "&"));
    }
    for (const end of ["cards?lang=en&player=3", "seats.csv?lang=en&round=1", "results.egf?lang=en"])
      assert.ok(
        [...pages].some((page) => page.endsWith(end)),
        end,
      );
    assert.match((await get(server, `${HOME}/players`))[1], />&#60;script&#62;alert\(1\)/);
    assert.match((await get(server, `${HOME}/players.csv`))[1], /\n2,"'=1\+1","Växjö",/);
    assert.match((await get(server, `${HOME}/results.trf`))[1], /\n001 {4}2 {6}=1\+1 {63}1\.5 /);
  });

  await t.test("the language is the browser's, unless the address names one", async () => {
    const heading = (query, wish) =>
      headingOf(server, `${HOME}/players${query}`, { "Accept-Language": wish });
    assert.equal(await heading("", "fi, en;q=0.5, SV-se;q=0.8"), "Deltagare");
    assert.equal(await heading("?from=mail&lang=ja", "sv"), "参加者");
    assert.equal(await heading("?lang=xx", "fi,ja;q=0"), "Players");
  });

  await t.test("what is private, or is not there, is not found", async () => {
    const leaves = [
      "protests",
      "penalties",
      "protests.csv",
      "cards.csv",
      "players.trf",
      "players.text",
      "players/x",
    ];
    const queries = [
      "cards?player=4",
      "cards?player=-1",
      "pairings?round=3",
      "pairings?round",
      "players?page=2",
    ];
    for (const page of [...leaves, ...queries])
      assert.equal((await get(server, `${HOME}/${page}`))[0], 404, page);
    for (const page of ["events/other", "eventsx", `events/${"x".repeat(300)}`])
      assert.equal((await get(server, page))[0], 404, page);
    assert.equal((await fetch(server.url + HOME, { method: "POST", body: "x" })).status, 405);
  });

  await t.test("a client that does not wait for its page gets that one, and must ask again", async () => {
    const request = (page) => `HEAD /${HOME}/${page} HTTP/1.1\r\nHost: x\r\n\r\n`;
    let answer = "";
    const socket = open(server, request("seats?lang=ko") + request("players"));
    await once(
      socket.on("data", (bytes) => (answer += bytes)),
      "close",
    );
    assert.match(answer, /^HTTP\/1.1 200 (.+\r\n)+Connection: close\r\n(.+\r\n)+\r\n$/);
  });

  await t.test("a result is shown only once it is stored", async (t) => {
    const unlock = await lockDatabase(t, server.data);
    const entered = once(
      spawn(BINARY, ["event", "result", NAME, "1", "white", "--data", server.data]),
      "close",
    );
    await logged(server, /database is locked/);

    const before = await madeCount(server);
    let heading;
    const read = headingOf(server, HOME).then((text) => (heading = text));
    await until("the page to be made", async () => (await madeCount(server)) > before);
    const connections = async () => (await metricsOf(server)).tachiai_connections;
    const leaver = open(server, `GET /${HOME}/cards HTTP/1.1\r\nHost: x\r\n\r\n`);
    await until("its page to be made", async () => (await madeCount(server)) > before + 1);
    leaver.resetAndDestroy();
    await until(
      "only the director, the reader and this to be connected",
      async () => (await connections()) <= 3,
    );
    assert.equal(heading, undefined);
    unlock();
    await Promise.all([read, entered]);
    assert.equal(heading, "Final standings");
  });

  await t.test("a closed event stands still, and a deleted one is gone", async () => {
    event(server, "close", NAME);
    assert.doesNotMatch((await get(server, HOME))[1], /http-equiv/);
    assert.match((await get(server, "events"))[1], />Finished</);
    event(server, "delete", NAME);
    assert.equal((await get(server, HOME))[0], 404);
    assert.match((await get(server, "events/"))[1], /Nothing yet/);
  });
});

test("a large event comes in pages, each made once for all its readers", async (t) => {
  const names = Array.from({ length: 1100 }, (_, i) => `Player ${i + 1} ${"x".repeat(90)}`);
  const server = await serverWith(t, "open", names.join("\n"));
  const rowsOf = (text) => text.match(/^<tr>/gm).length;

  const copies = await Promise.all(Array.from({ length: 20 }, () => get(server, "events/open/players")));
  assert.equal(await madeCount(server), 1);
  for (const [, text] of copies) assert.ok(rowsOf(text) === 500 && text.endsWith("</html>\n"));
  assert.match(copies[0][1], /page=2">Next</);
  const [, last] = await get(server, "events/open/players?page=3");
  assert.equal(rowsOf(last), 100);
  assert.match(last, /1001-1100 of 1100/);
  assert.equal((await get(server, "events/open/players.csv"))[1].match(/\r\n/g).length, 1101);

  // Readers who hang up while they wait, and others who are still waiting when the server stops.
  const before = await madeCount(server);
  for (let player = 1; player <= 30; player++) {
    const socket = open(server, `GET /events/open/cards?player=${player} HTTP/1.1\r\nHost: x\r\n\r\n`);
    if (player % 2) socket.once("connect", () => socket.destroy());
    atEnd(t, () => socket.destroy());
  }
  await until("some cards to be made", async () => (await madeCount(server)) > before + 2);
  await server.stop();
});
