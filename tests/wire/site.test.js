// The club's site, as the file and the commands set it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openApi } from "../support/api.js";
import { member } from "../support/members.js";
import { check, hangUp, rewrite } from "../support/policies.js";
import { IS_BRIDGED, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { connect } from "../support/websocket.js";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const SITE = `site {
  name = "Lunds goklubb 碁", url = "https://go.example.org/club/", logo = "logo.svg",
  welcome = 'Välkommen <3 "!', rules = { "Be kind.", "8 File" }, embed = { "https://example.org", "http://*.example.com:8080/" },
}`;

test("a site", async (t) => {
  const server = await startServer(t, { config: 'room "free" {}' });
  const { get } = await openApi(server);
  const site = async () => (await get("site")).body;
  const framersOf = async (page) =>
    (await fetch(server.url + page)).headers.get("content-security-policy").match(/frame-ancestors (.*)/)[1];
  const admin = await member(t, server, "boss", "--role", "admin");
  async function load(part, bytes) {
    for (let piece = 0; piece * 1440 < bytes.length; piece++)
      await admin.do("upload", { piece, data: bytes.toString("base64", piece * 1440, (piece + 1) * 1440) });
    return admin.ask("site load", { part });
  }

  await t.test("is plain at first, and nobody may frame it", async () => {
    const plain = { name: "Tachiai", welcome: "", rules: "", url: null, logo: null, closed: false };
    assert.deepEqual(await site(), { type: "site", ...plain });
    for (const page of ["", "embed", "events"]) assert.equal(await framersOf(page), "'none'");
  });

  await t.test("takes what the file says, at a reload", async (t) => {
    fs.writeFileSync(path.join(server.data, "../logo.svg"), SVG);
    rewrite(server, SITE);
    assert.match(await hangUp(server), /is reloaded/);
    const { name, rules, logo } = await site();
    assert.deepEqual([name, rules], ["Lunds goklubb 碁", "Be kind.\n8 File"]);
    const page = await (await fetch(server.url)).text();
    assert.match(page, /<title>Lunds goklubb 碁<\/title>.*content="Välkommen &#60;3 &#34;!"/);
    assert.equal((await (await fetch(`${server.url}manifest.webmanifest`)).json()).name, name);
    const picture = await fetch(server.url + logo);
    assert.deepEqual([await picture.text(), picture.headers.get("content-type")], [SVG, "image/svg+xml"]);
    assert.match(picture.headers.get("content-security-policy"), /default-src 'none'.*sandbox/);
    const reader = await typist(t, server, "reader");
    assert.match(reader.text, /Välkommen <3/);
    assert.match(await reader.do("site"), /Lunds goklubb 碁.*Välkommen <3 "!\s+House rules\s+Be kind\./s);
  });

  await t.test("may be framed by the sites that it names, but never the page that players use", async () => {
    for (const page of ["embed", "events"])
      assert.equal(await framersOf(page), "https://example.org http://*.example.com:8080/");
    for (const page of ["", "index.html"]) assert.equal(await framersOf(page), "'none'");
  });

  await t.test("refuses what is no picture, no text or no address, and keeps what it has", async () => {
    const before = await site();
    assert.match((await load("logo", Buffer.from("<html>"))).text, /must be a PNG/);
    assert.match((await load("logo", Buffer.concat([PNG, Buffer.alloc(64 << 10)]))).text, /64 KB/);
    assert.match((await load("rules", Buffer.from("Växjö", "latin1"))).text, /UTF-8/);
    assert.match((await load("welcome", Buffer.alloc(3000, "x"))).text, /2 KB/);
    for (const value of ["*", "example.org", "https://a.org/page", "https://a.org; script-src *", "https://"])
      assert.equal(
        (await admin.ask("configure", { setting: "site.embed", value })).code,
        "bad_argument",
        value,
      );
    assert.deepEqual(await site(), before);
  });

  await t.test("closed, lets in members and no guest, also not by way of an open registration", async (t) => {
    await admin.do("configure", { setting: "site.closed", value: "on" });
    const stranger = await connect(t, server);
    assert.match((await stranger.ask("login", { name: "stranger" })).text, /only for members/);
    if (!IS_BRIDGED)
      assert.match(
        (await stranger.ask("signup", { name: "stranger", password: "long enough" })).text,
        /only for members/,
      );
    await member(t, server, "known");
    await admin.do("unconfigure", { setting: "site.closed" });
    await stranger.do("login", { name: "stranger" });
  });

  await t.test("keeps an admin's changes over a restart, until they are undone", async (t) => {
    await admin.do("configure", { setting: "site.name", value: "Go i Lund" });
    await load("rules", Buffer.from("\ufeffOne.\r\nTwo\x1b[2J.\rThree."));
    await load("logo", PNG);
    await server.stop();
    await server.start();
    const { name, rules, welcome } = await site();
    assert.deepEqual([name, rules, welcome], ["Go i Lund", "One.\nTwo [2J.\nThree.", 'Välkommen <3 "!']);
    assert.deepEqual(Buffer.from(await (await fetch(`${server.url}logo`)).arrayBuffer()), PNG);
    await (await member(t, server, "heir", "--role", "admin")).do("unconfigure", { setting: "site.logo" });
    assert.equal(await (await fetch(`${server.url}logo`)).text(), SVG);
  });
});

test("a mistake in site { } is named", (t) => {
  for (const [keys, complaint] of [
    ['logo = "missing.png"', /logo of site: cannot read .*missing\.png/],
    ['logo = "club.lua"', /logo of site must be a PNG/],
    ['logo = "https://example.org/a.png"', /path of a file/],
    ['embed = { "example.org" }', /embed of site must be addresses without a path/],
    ["rules = 7", /rules of site must be text/],
    ['name = "V\\xe4xj\\xf6"', /name of site is not in UTF-8/],
    ['wellcome = "Hi"', /welcome/],
  ])
    assert.match(check(t, `site { ${keys} }`).stderr, complaint);
});
