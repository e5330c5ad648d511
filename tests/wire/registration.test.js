// Alone: on a bridge the old server makes the accounts, which members.test.js checks.
import assert from "node:assert/strict";
import test from "node:test";
import { everythingIn, sql } from "../support/data.js";
import { logIn, member } from "../support/members.js";
import { logged } from "../support/policies.js";
import { startMailServer } from "../support/receivers.js";
import { passwordOf, room, run, startServer } from "../support/server.js";
import { Telnet, typist } from "../support/telnet.js";
import { connect, webClient } from "../support/websocket.js";

const password = "pine tree 8";
const roleOf = async (client) => (await client.do("stats", {}, "stats")).player.role;

test("who may make an account", async (t) => {
  const server = await startServer(t, {
    config: `${room()} room "inner" {} use "members_only" { rooms = { "inner" } }
      accounts { registration = "closed", shortest_password = 8 }
      policy { may_register = function(player) return player.name ~= "troll", "No trolls." end,
               on_register = function(player) print("registered", player.name, player.role) end }`,
  });
  const root = await member(t, server, "root", "--role", "admin");
  const mod = await member(t, server, "mod", "--role", "moderator");
  const choose = (value) => root.do("configure", { setting: "accounts.registration", value });

  await t.test("closed: nobody, so a guest cannot pass members_only", async () => {
    const guest = await webClient(t, server, "gus");
    assert.equal(await guest.refusal("register", { password }), "registration_closed");
    assert.equal(await guest.refusal("signup", { name: "other", password }), "registration_closed");
    assert.equal(await guest.refusal("join", { room: "inner" }), "policy");
    assert.equal(await mod.refusal("invite"), "not_allowed");
    await root.do("adduser", { name: "added", password });
  });

  await t.test("invite: as many as the invitation is for, until it is cancelled", async () => {
    await choose("invite");
    const { code: invitation } = await mod.do("invite", { people: 2 }, "link");
    const [first, second, third] = [
      await webClient(t, server, "ina"),
      await connect(t, server),
      await connect(t, server),
    ];
    assert.equal(await first.refusal("register", { password }), "invitation_wanted");
    assert.equal(await first.refusal("register", { password, invitation: "guess" }), "bad_link");
    assert.equal(await second.refusal("signup", { name: "added", password, invitation }), "name_in_use");
    assert.equal(await second.refusal("redeem", { code: invitation, password }), "bad_link");
    await first.do("register", { password, invitation });
    await first.do("join", { room: "inner" });
    await second.do("signup", { name: "ivo", password, invitation: invitation.toUpperCase() });
    assert.equal(await roleOf(second), "member");
    assert.equal(await third.refusal("signup", { name: "ike", password, invitation }), "bad_link");

    const { code: reset } = await mod.do("resetlink", { name: "added" }, "link");
    const { code: cancelled } = await mod.do("invite", {}, "link");
    await mod.do("uninvite");
    for (const code of [reset, cancelled])
      assert.equal(await third.refusal("signup", { name: "ike", password, invitation: code }), "bad_link");
  });

  await t.test(
    "approve: an applicant keeps the name, and is a guest until a moderator says yes",
    async () => {
      await choose("approve");
      const ada = await webClient(t, server, "ada");
      await ada.do("register", { password, real_name: "Ada Berg", email: "ada@example.org" });
      await mod.expect({ type: "announcement", code: "applicant" });
      await logged(server, /registered\s+ada\s+guest/);
      assert.equal(await ada.refusal("join", { room: "inner" }), "policy");
      assert.equal(await (await connect(t, server)).refusal("login", { name: "ada" }), "password_wanted");
      const again = await webClient(t, server, { name: "ada", password });
      assert.equal(await again.refusal("join", { room: "inner" }), "policy");
      assert.equal(await again.refusal("approve", { name: "ada" }), "not_permitted");

      await (await connect(t, server)).do("signup", { name: "abe", password });
      const { members } = await mod.do("members", { group: "applicants" }, "members");
      assert.deepEqual(
        members.map((each) => [each.name, each.real_name]),
        [
          ["abe", ""],
          ["ada", "Ada Berg"],
        ],
      );
      await mod.do("approve", { name: "ada" });
      await again.expect({ type: "announcement", code: "approved" });
      await again.do("join", { room: "inner" });
      assert.equal(await mod.refusal("reject", { name: "ada" }), "not_allowed");
      assert.equal(await mod.refusal("approve", { name: "ivo" }), "not_allowed");
      await mod.do("reject", { name: "abe" });
      assert.equal(await mod.refusal("details", { name: "abe" }), "no_player");
    },
  );

  await t.test("open: whoever the policies allow", async () => {
    await choose("open");
    const visitor = await connect(t, server);
    assert.equal((await visitor.ask("signup", { name: "troll", password })).text, "No trolls.");
    await visitor.do("signup", { name: "opal", password });
    await logged(server, /registered\s+opal\s+member/);
  });

  await t.test("a short password is refused by every command, counted in characters", async () => {
    const [guest, short] = [await webClient(t, server, "sam"), "囲碁囲碁囲碁囲"];
    const { code } = await mod.do("resetlink", { name: "added" }, "link");
    for (const [client, command, args] of [
      [guest, "register", { password: short }],
      [guest, "signup", { name: "sue", password: short }],
      [guest, "redeem", { code, password: short }],
      [root, "adduser", { name: "sue", password: short }],
      [root, "setpassword", { name: "added", password: short }],
      [root, "password", { old: passwordOf("root"), new: short }],
    ])
      assert.equal(await client.refusal(command, args), "short_password", command);
    assert.match(await (await typist(t, server, "tess")).ask("register short"), /at least 8 characters/);
    await guest.do("register", { password: `${short}碁` });
  });

  await t.test("the admin's choice outlasts a restart, until it is forgotten", async () => {
    await server.stop();
    await server.start();
    const admin = await logIn(t, server, "root");
    assert.equal((await admin.do("registration", {}, "registration")).mode, "open");
    await admin.do("unconfigure", { setting: "accounts.registration" });
    assert.equal((await admin.do("registration", {}, "registration")).mode, "closed");
  });
});

test("links, in a club that lets in no guests", async (t) => {
  const mails = await startMailServer(t);
  const server = await startServer(t, {
    config: `${room()} use "members_only" {} site { url = "https://go.example.org" } ${mails.config}`,
  });
  const root = await member(t, server, "root", "--role", "admin");
  const mod = await member(t, server, "mod", "--role", "moderator");
  for (const name of ["ann", "kid"]) {
    await root.do("adduser", { name, password: passwordOf(name) });
    await root.do("setmember", { name, detail: "email", value: "berg@example.org" });
  }

  await t.test("signing up is no way past the policy", async () => {
    assert.equal(await (await connect(t, server)).refusal("signup", { name: "eve", password }), "policy");
  });

  await t.test("a moderator's link works once, and ends the old password and logins", async () => {
    const before = await logIn(t, server, "ann");
    const { code: astray } = await mod.do("resetlink", { name: "ann" }, "link");
    const { code, link_base } = await mod.do("resetlink", { name: "ann" }, "link");
    assert.equal(link_base, "https://go.example.org/#link=");
    assert.ok(!everythingIn(server.data).includes(code) && !server.log.includes(code));
    const [ann, thief] = [await connect(t, server), await connect(t, server)];
    assert.equal((await ann.do("redeem", { code }, "link")).name, "ann");
    assert.equal(await thief.refusal("redeem", { code: astray, password }), "bad_link");
    await ann.do("redeem", { code, password });
    assert.equal(await roleOf(ann), "member");
    await before.expect({ type: "goodbye", code: "kicked" });
    assert.equal(await thief.refusal("redeem", { code, password: "another one" }), "bad_link");
    assert.equal(await thief.refusal("login", { token: before.token }), "bad_token");
    assert.equal(
      await thief.refusal("login", { name: "ann", password: passwordOf("ann") }),
      "wrong_password",
    );
    await webClient(t, server, { token: ann.token });
  });

  await t.test("a moderator cannot get at the account of one of the staff, now or later", async () => {
    assert.equal(await mod.refusal("resetlink", { name: "root" }), "not_permitted");
    const readdress = { name: "root", detail: "email", value: "mod@example.org" };
    assert.equal(await mod.refusal("setmember", readdress), "not_permitted");
    const { code } = await mod.do("resetlink", { name: "kid" }, "link");
    await root.do("setrole", { name: "kid", role: "panel" });
    assert.equal(await (await connect(t, server)).refusal("redeem", { code }), "bad_link");
  });

  await t.test(
    "by mail, each of a family gets a link, three an hour, and a stranger learns nothing",
    async () => {
      const visitor = await connect(t, server);
      const forgot = async (who) => (await visitor.do("forgot", { who, language: "sv" }, "notice")).text;
      assert.equal(await forgot("Berg@example.org"), await forgot("nobody@example.org"));
      const letters = [await mails.next(), await mails.next()];
      assert.deepEqual(
        letters.map(({ to }) => to),
        [["berg@example.org"], ["berg@example.org"]],
      );
      const codes = letters.map(({ text }) => text.match(/https:\/\/go\.example\.org\/#link=(\w+)/)[1]);
      assert.match(letters[0].headers.subject, /lösenord/);
      for (let times = 0; times < 5; times++) await forgot("ann");
      assert.equal(sql(server.data, "SELECT count(*) FROM tickets WHERE kind = 'mailed'"), "4\n");
      const owners = [];
      for (const code of codes) owners.push((await visitor.do("redeem", { code }, "link")).name);
      assert.deepEqual(owners.toSorted(), ["ann", "kid"]);
      await root.do("setmember", { name: owners[0], detail: "email", value: "new@example.org" });
      assert.equal(await visitor.refusal("redeem", { code: codes[0] }), "bad_link");
      await visitor.do("redeem", { code: codes[1], password });
    },
  );

  await t.test("a link from the command line is used at telnet's first prompt", async () => {
    const code = run(["user", "link", "ann", "--data", server.data]).stdout.match(/#link=(\w+)\n$/)[1];
    const telnet = new Telnet(t, server);
    await telnet.expect(/Login: $/);
    for (const [line, answer] of [
      ["forgot nobody", /on its way there\.\r\nLogin: $/],
      ["redeem wrong secret", /has expired.*\r\nLogin: $/],
      ["signup eve", /The password is missing.*\r\nLogin: $/],
      [`redeem ${code} "${password}"`, /Welcome, ann/],
    ]) {
      telnet.send(line);
      await telnet.expect(answer);
    }
  });

  await t.test("signing out of one browser leaves the others signed in", async () => {
    const phone = await webClient(t, server, { name: "ann", password });
    const school = await webClient(t, server, { name: "ann", password });
    await school.do("signout", { token: school.token });
    assert.equal(await (await connect(t, server)).refusal("login", { token: school.token }), "bad_token");
    await webClient(t, server, { token: phone.token });
  });
});
