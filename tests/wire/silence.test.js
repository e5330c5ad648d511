// A line that dies without a word. This file runs itself again in a network namespace of its own, where
// nftables drops every packet of one player's loopback address.
// Alone: the heartbeats know nothing of upstream.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { room, startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const HEARTBEAT_MS = 2000;
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const UNSHARE = ["--user", "--map-root-user", "--net"];

function cut(address) {
  const table = `cut_${address.replaceAll(".", "_")}`;
  const rules = `table inet ${table} {
    chain input { type filter hook input priority 0; ip saddr ${address} drop; ip daddr ${address} drop; }
  }`;
  execFileSync("nft", ["-f", "-"], { input: `${rules}\n`, env });
  return () => execFileSync("nft", ["delete", "table", "inet", table], { env });
}

/** Black is cut off with less time left than it takes to be sure of that. */
async function cutWhileThinking(t, wire, address, leftMs, disturb) {
  const server = await startServer(t, { config: room() });
  const white = await webClient(t, server, "white");
  const logIn = (options) => (wire === "telnet" ? igsClient : webClient)(t, server, "black", options);
  const black = await logIn({ localAddress: address });
  await white.do("challenge", { name: "black", size: 9, color: "white", time: "absolute:10" });
  await (wire === "telnet" ? black.do("accept white") : black.do("accept", { name: "white" }));
  // Long enough for the line to be kept up by heartbeats alone.
  const clockMs = async () => (await white.board()).state.timing.black.main_ms;
  await until("Black to think", async () => (await clockMs()) < leftMs);

  if (leftMs < 2 * HEARTBEAT_MS) await black.do("ayt"); // the worst case: no heartbeat is near
  const mend = cut(address);
  const [cutAt, atCutMs] = [Date.now(), await clockMs()];
  await disturb(white);
  const { timing } = (await white.expect({ type: "event" })).state;
  const noticedMs = Date.now() - cutAt;
  t.diagnostic(
    `noticed after ${noticedMs} ms; the clock was given back ${timing.black.main_ms - atCutMs} ms`,
  );
  assert.ok(timing.black.away, "Black has dropped, and has not lost on time meanwhile");
  assert.ok(noticedMs < 8000, `noticed after ${noticedMs} ms`);
  assert.ok(atCutMs - timing.black.main_ms <= HEARTBEAT_MS, "the clock paid no more than a heartbeat");
  assert.ok(timing.black.main_ms - atCutMs <= HEARTBEAT_MS + 1000, "nor did it gain much more than one");

  mend();
  await logIn({ localAddress: address });
  await white.expect({
    event: "return",
    state: { timing: { grace_ms: 5000, black: { main_ms: timing.black.main_ms } } },
  });
}

if (process.env.TACHIAI_IN_NAMESPACE) {
  execFileSync("ip", ["link", "set", "lo", "up"], { env });
  test(
    "a silent cut is noticed within 8 s, and costs the clock no more than a heartbeat",
    { concurrency: true },
    async (t) => {
      const cases = ["telnet", "websocket"].flatMap((wire) => [
        [wire, "while the server has nothing to send", 5200, () => {}],
        [wire, "with little more than a heartbeat on the clock", HEARTBEAT_MS + 700, () => {}],
        [wire, "with a write unacknowledged", 5200, (white) => white.do("say", { text: "still there?" })],
      ]);
      await Promise.all(
        cases.map(([wire, when, ...how], index) =>
          t.test(`${wire}, ${when}`, (inner) =>
            cutWhileThinking(inner, wire, `127.0.0.${index + 2}`, ...how),
          ),
        ),
      );
    },
  );
} else {
  const probe = spawnSync("unshare", [...UNSHARE, "nft", "add", "table", "inet", "probe"], {
    env,
    encoding: "utf8",
  });
  const skip =
    probe.status !== 0 && `network namespaces or nftables are not permitted here: ${probe.stderr?.trim()}`;
  test("in a network namespace of its own", { skip }, (t) => {
    const inner = { ...env, TACHIAI_IN_NAMESPACE: "1", NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = spawnSync(
      "unshare",
      [...UNSHARE, process.execPath, fileURLToPath(import.meta.url)],
      { env: inner, encoding: "utf8" },
    );
    assert.equal(status, 0, stdout + stderr);
    const findings = stdout.match(/noticed after .*/g);
    assert.equal(findings.length, 6);
    for (const finding of findings) t.diagnostic(finding);
  });
}
