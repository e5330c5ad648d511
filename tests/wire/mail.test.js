// Mail, against SMTP servers on loopback that are slow, refuse or answer junk.
// Alone: a bridge sends it in the same way.
import assert from "node:assert/strict";
import test from "node:test";
import { certify } from "../support/certificates.js";
import { member } from "../support/members.js";
import { check, FAST, logged, rewrite } from "../support/policies.js";
import { startMailServer } from "../support/receivers.js";
import { scratch, startServer } from "../support/server.js";
import { until } from "../support/wait.js";

test("mail", async (t) => {
  const server = await startServer(t, { config: FAST });
  const admin = await member(t, server, "root", "--role", "admin");
  const send = (address = "ann@example.org") => admin.do("testmail", { address });
  let from = 0;
  const logs = (pattern) => logged(server, pattern, from);
  const useServer = async (options) => {
    const smtp = await startMailServer(t, options);
    rewrite(server, `${FAST} ${smtp.config}`);
    await admin.do("reload");
    from = server.log.length;
    return smtp;
  };
  /** Gives these replies to a step, one at a time, and then the usual one. */
  const first = (wanted, ...replies) => ({
    answer: (step) => (step === wanted ? replies.shift() : undefined),
  });

  await t.test("is refused until a server is configured", async () => {
    assert.equal(await admin.refusal("testmail", { address: "ann@example.org" }), "not_allowed");
  });

  await t.test("arrives with its sender's name, in the reader's language", async () => {
    const name = 'Lunds "Go"-sällskap 囲碁クラブ\\r\\nBcc: eve@example.org';
    const smtp = await useServer({ keys: `name = '${name}'` });
    await admin.do("language", { code: "ja" });
    await send("o'neil+go@example.org");
    await admin.do("language", { code: "en" });
    const { to, from: sender, headers, text, raw } = await smtp.next();
    assert.deepEqual([sender, to], ["go@example.org", ["o'neil+go@example.org"]]);
    assert.equal(headers.from, 'Lunds "Go"-sällskap 囲碁クラブ  Bcc: eve@example.org <go@example.org>');
    assert.equal(headers.bcc, undefined);
    assert.equal(headers["content-language"], "ja");
    assert.ok(Math.abs(Date.parse(headers.date) - Date.now()) < 60000, headers.date);
    assert.match(text, /root/);
    assert.match(raw, /^([ -~]{0,78}(\r\n|$))+$/);
  });

  await t.test("goes to one bare address only", async () => {
    const addresses = [
      "ann",
      "ann@",
      "a@b@c",
      "a..b@c.org",
      "a@b.org,e@b.org",
      "a@b.org>\r\nDATA",
      "å@b.org",
    ];
    for (const address of addresses)
      assert.equal(await admin.refusal("testmail", { address }), "bad_argument", address);
  });

  await t.test("that is put off is tried again, and holds up no other", async () => {
    const smtp = await useServer(first("RCPT", "451 later"));
    await send("ann@example.org");
    await send("bob@example.org");
    const recipients = [(await smtp.next()).to[0], (await smtp.next()).to[0]];
    assert.deepEqual(recipients.sort(), ["ann@example.org", "bob@example.org"]);
    await logs(/mail: .*451.*Trying again in 1 s/);
  });

  await t.test("that is refused for good is given up at once, and the log has no address", async () => {
    await useServer(first("RCPT", "550 no such user"));
    await send();
    await logs(/mail: given up: .*550/);
    assert.doesNotMatch(server.log.slice(from), /Trying again|ann@/);
  });

  await t.test("is tried again after junk", async () => {
    const smtp = await useServer(first("HELLO", "\0\xff<html>\r\n999 what"));
    await send();
    assert.equal((await smtp.next()).headers.subject, "A test from your Go server");
  });

  await t.test("to a server that falls silent keeps nobody waiting, and times out", async () => {
    const steps = [];
    const answer = (step) => (steps.push(step) && step === "TEXT" ? null : undefined);
    await useServer({ answer, keys: "timeout = seconds(2), retries = 0" });
    await send();
    await until("the text", () => steps.includes("TEXT"));
    await admin.do("who");
    assert.doesNotMatch(server.log.slice(from), /given up/);
    await logs(/mail: given up: .*time/i);
  });

  await t.test("is sent with the password inside STARTTLS, or not at all", async () => {
    const files = certify(scratch(t), "smtp");
    const keys = 'security = "starttls", user = "go", password = "sesame", retries = 0';
    const trusted = await useServer({ ...files, keys: `${keys}, ca_file = "${files.certificate}"` });
    await send();
    const { isSecure, login } = await trusted.next();
    assert.deepEqual({ isSecure, login }, { isSecure: true, login: ["go", "sesame"] });
    for (const [options, complaint] of [
      [files, /certificate/],
      [{}, /STARTTLS/],
    ]) {
      const steps = [];
      await useServer({ ...options, keys, answer: (step) => void steps.push(step) });
      await send();
      assert.match((await logs(/mail: given up: .*/))[0], complaint);
      assert.ok(!steps.includes("AUTH") && !steps.includes("MAIL"), `${steps}`);
    }
  });

  await t.test("that hangs does not hold up a stop", async () => {
    await useServer(first("HELLO", null));
    await send();
    await server.stop();
    await logs(/mail: 1 not delivered, since the server is stopping/);
  });
});

test("a faulty declaration of mail says how to fix it", (t) => {
  const from = 'from = "go@example.org"';
  for (const [text, complaint] of [
    ['mail { from = "Club <go@example.org>" }', /sender's address alone/],
    [`mail { ${from}, host = "localhost:25" }`, /The port has a key of its own/],
    [`mail { ${from}, security = "ssl" }`, /security of mail has no choice "ssl"/],
    [`mail { ${from}, user = "go" }`, /both a user and a password/],
    [`mail { ${from} } mail { ${from} }`, /mail is declared twice/],
  ])
    assert.match(check(t, text).stderr, complaint);
});
