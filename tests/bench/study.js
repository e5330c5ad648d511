// What an edit costs in a study of 20,000 nodes, against one of 200 with an equally long main line. See docs/performance.md.
import fs from "node:fs";
import { room, startServer } from "../support/server.js";
import { enter, importRecord, recordOfSize } from "../support/study.js";
import { withCleanup } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const [SIZES, ROUNDS, CYCLES] = [[200, 20000], 5, 60];
const CYCLE = [
  ["play", { moves: "T1", node: 90 }],
  ["mark", { point: "T1", mark: "circle" }],
  ["comment", { text: "Better" }],
  ["promote", {}],
  ["delete", {}],
];

/** Of all its threads. */
const cpuMsOf = ({ pid }) =>
  fs
    .readdirSync(`/proc/${pid}/task`)
    .reduce(
      (sum, task) => sum + parseInt(fs.readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")) / 1e6,
      0,
    );

await withCleanup(async (t) => {
  const server = await startServer(t, { config: room() });
  const studies = [];
  for (const size of SIZES) {
    const socket = await webClient(t, server, `owner${size}`);
    const opened = await importRecord(socket, recordOfSize(size));
    const beganMs = cpuMsOf(server.child);
    await enter(socket, opened);
    studies.push({ size, socket, openingMs: cpuMsOf(server.child) - beganMs, editMs: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { socket, editMs } of studies) {
      const beganMs = cpuMsOf(server.child);
      for (let cycle = 0; cycle < CYCLES; cycle++)
        for (const [verb, args] of CYCLE) await socket.do(`study ${verb}`, args);
      editMs.push((cpuMsOf(server.child) - beganMs) / (CYCLES * CYCLE.length));
    }
  const medians = studies.map(({ editMs }) => editMs.sort((a, b) => a - b)[ROUNDS >> 1]);
  for (const [index, { size, openingMs }] of studies.entries())
    console.log(
      `${size} nodes: ${openingMs.toFixed(0)} ms of the server's CPU to send, ${medians[index].toFixed(2)} ms an edit`,
    );
  console.log(`An edit in the larger costs ${(medians[1] / medians[0]).toFixed(2)} times as much.`);
});
