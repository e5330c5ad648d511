// server.post, against receivers on loopback that are slow, refuse or answer junk.
// Alone: a bridge posts in the same way, which examples.test.js shows.
import assert from "node:assert/strict";
import test from "node:test";
import { member } from "../support/members.js";
import { askAdded, check, FAST, logged, rewrite } from "../support/policies.js";
import { startWebhook } from "../support/receivers.js";
import { startServer } from "../support/server.js";
import { until } from "../support/wait.js";

const COMMANDS = `
  command "post" { help = "Post.", arguments = { "hook", "text:text" }, run = function(_, hook, text)
    server.post(hook, text)
  end }
  command "flood" { help = "Post many.", run = function() for i = 1, 101 do server.post("a", "" .. i) end end }`;

test("a webhook", async (t) => {
  const server = await startServer(t, { config: FAST });
  const admin = await member(t, server, "root", "--role", "admin");
  let from = 0;
  const logs = (pattern) => logged(server, pattern, from);
  const configure = async (text) => {
    rewrite(server, `${FAST} ${COMMANDS} ${text}`);
    await admin.do("reload");
    from = server.log.length;
  };
  const hook = (name, { url }, keys = "") => `webhook "${name}" { url = "${url}/secret-path", ${keys} }`;
  /** Each receiver gets a webhook that is new, with nothing left over from the last. */
  const useReceiver = async (answer, keys, rest = "") => {
    const receiver = await startWebhook(t, answer);
    await configure("");
    await configure(`${hook("a", receiver, keys)} ${rest}`);
    return receiver;
  };
  const post = (text, name = "a") => askAdded(admin, "post", { hook: name, text });
  const health = () => admin.do("health", {}, "health");
  const once = (answer) => {
    const answers = [answer];
    return (response) => (answers.shift() ?? (() => response.end()))(response);
  };
  const status = (code, headers) => (response) => response.writeHead(code, headers).end();
  const posting = (bodies) =>
    bodies
      .map(
        (body, index) => `command "${"x".repeat(index + 1)}" { help = "Post.", run = function(player)
          ${body}
        end }`,
      )
      .join("\n");

  await t.test("gets text as it is, and a table as JSON without a player's address", async () => {
    const table = `{ s = 'a"\\n碁', n = { 1, 2.5, -3 }, yes = true, none = {}, who = player, address = "kept" }`;
    const receiver = await useReceiver(
      undefined,
      'authorization = "Bearer 1234"',
      posting([`server.post("a", ${table})`]),
    );
    await post("碁 & go");
    const { url, headers, body } = await receiver.next();
    assert.deepEqual(
      [url, headers["content-type"], headers.authorization, body],
      ["/secret-path", "text/plain; charset=utf-8", "Bearer 1234", "碁 & go"],
    );
    await askAdded(admin, "x");
    const json = await receiver.next();
    const { who, ...rest } = JSON.parse(json.body);
    assert.equal(json.headers["content-type"], "application/json");
    assert.deepEqual(rest, { s: 'a"\n碁', n: [1, 2.5, -3], yes: true, none: [], address: "kept" });
    assert.deepEqual([who.name, who.address], ["root", undefined]);
  });

  await t.test("gets nothing from a function that fails, and the log says what was wrong", async () => {
    const faults = [
      ['server.post("a", "early") error("late")', /late/],
      ['server.post("b", "x")', /there is no webhook "b"/],
      ['server.post("", "x")', /there is no webhook ""/],
      ['server.post("a")', /a table or text expected/],
      ['local t = {} t.t = t server.post("a", t)', /none can hold itself/],
      ['server.post("a", { 1, nil, 3 })', /list without gaps/],
      ['server.post("a", { 1, a = 2 })', /list without gaps/],
      [`server.post("a", { ['"'] = 1 })`, /cannot have a quote/],
      ['server.post("a", { 0 / 0 })', /finite numbers/],
      ['server.post("a", { print })', /can hold only/],
      ['server.post("a", { "\\xff" })', /must be UTF-8/],
      ['server.post("a", ("x"):rep(16385))', /at most 16 KiB/],
      ['local t = {} for _ = 1, 15 do t = { t, t, t } end server.post("a", t)', /at most 16 KiB|too long/],
    ];
    const receiver = await useReceiver(undefined, "", posting(faults.map(([body]) => body)));
    for (const [index, [body, complaint]] of faults.entries()) {
      from = server.log.length;
      assert.equal((await askAdded(admin, "x".repeat(index + 1))).code, "policy", body);
      await logs(complaint);
    }
    await post("sound");
    assert.equal((await receiver.next()).body, "sound");
  });

  await t.test("that fails or answers junk gets the same post again, before the next", async () => {
    for (const answer of [status(503), (response) => response.socket.end("\0\xffjunk\r\n\r\n")]) {
      const receiver = await useReceiver(once(answer));
      await post("one");
      await post("two");
      const posts = [await receiver.next(), await receiver.next(), await receiver.next()];
      assert.deepEqual(
        posts.map(({ body }) => body),
        ["one", "one", "two"],
      );
      assert.equal(new Set(posts.map(({ headers }) => headers["idempotency-key"])).size, 2);
    }
  });

  await t.test("that asks for a pause gets it", async () => {
    await useReceiver(status(429, { "Retry-After": 120 }));
    await post("one");
    await logs(/webhook "a": it answered with status 429\. Trying again in 120 s/);
  });

  await t.test("that refuses or redirects is given up at once, and health says so", async () => {
    const elsewhere = await startWebhook(t);
    for (const answer of [status(403), status(307, { Location: elsewhere.url })]) {
      const receiver = await useReceiver(answer);
      await post("one");
      await logs(/webhook "a": given up: it answered with status [34]0/);
      const { troubles, outboxes } = await health();
      assert.match(troubles.find(({ code }) => code === "webhook").text, /post to a failed: .*status/);
      assert.deepEqual([outboxes[0].lost, outboxes[0].waiting, receiver.all.length], [1, 0, 1]);
    }
    assert.deepEqual(elsewhere.all, []);
  });

  await t.test("that answers without end is hung up on", async () => {
    const pour = (response) => response.write("x".repeat(9999), (error) => error || pour(response));
    await useReceiver(pour);
    await post("one");
    await until("the delivery", async () => (await health()).outboxes[0].delivered === 1);
  });

  await t.test("that is silent delays neither the players nor another webhook, and times out", async () => {
    const quick = await startWebhook(t);
    const slow = await useReceiver(() => {}, "timeout = seconds(2), retries = 0", hook("b", quick));
    await post("slow");
    await slow.next();
    await post("quick", "b");
    assert.equal((await quick.next()).body, "quick");
    assert.doesNotMatch(server.log.slice(from), /given up/);
    await logs(/webhook "a": given up: .*time/i);
  });

  await t.test("has a queue of 1,000, which a reload sends to the new address", async () => {
    await useReceiver(() => {}, "timeout = seconds(1)");
    for (let round = 0; round < 10; round++)
      await until("the flood", async () => (await askAdded(admin, "flood")).type === "ok");
    await until("ten to be lost", async () => (await health()).outboxes[0].lost === 10);
    assert.equal((await health()).outboxes[0].waiting, 1000);
    assert.equal(await admin.refusal("testpost", { webhook: "a" }), "full");
    const mended = await startWebhook(t, () => {});
    await configure(hook("a", mended));
    assert.equal((await mended.next()).body, "1");
  });

  await t.test("can be tested by an admin", async () => {
    const receiver = await useReceiver();
    assert.equal(await admin.refusal("testpost", { webhook: "b" }), "bad_argument");
    await admin.do("testpost", { webhook: "a" });
    assert.equal(JSON.parse((await receiver.next()).body).text, "A test from your Go server");
  });

  await t.test("keeps its address out of the log and of health", async () => {
    assert.doesNotMatch(server.log + JSON.stringify(await health()), /secret-path|Bearer/);
  });
});

test("a faulty declaration of a webhook says how to fix it", (t) => {
  for (const [text, complaint] of [
    ['webhook "a" { url = "file:///hook" }', /needs a url that begins with https/],
    ['webhook { url = "http://127.0.0.1" }', /a webhook needs a name/],
    ['use "post_results" {}', /needs webhook "results" \{ url = \.\.\. \} above it/],
    ['webhook "results" { url = "http://127.0.0.1" } use "post_results" { service = "x" }', /"slack" or/],
  ])
    assert.match(check(t, text).stderr, complaint);
});
