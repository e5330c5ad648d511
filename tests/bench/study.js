// What an edit costs in a study of 20,000 nodes, against one of 200 with an equally long main line. See docs/performance.md.
import { cpuMs } from "../support/cpu.js";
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

await withCleanup(async (t) => {
  const server = await startServer(t, { config: room() });
  const studies = [];
  for (const size of SIZES) {
    const socket = await webClient(t, server, `owner${size}`);
    const opened = await importRecord(socket, recordOfSize(size));
    const beganMs = cpuMs(server.child.pid);
    await enter(socket, opened);
    studies.push({ size, socket, openingMs: cpuMs(server.child.pid) - beganMs, editMs: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { socket, editMs } of studies) {
      const beganMs = cpuMs(server.child.pid);
      for (let cycle = 0; cycle < CYCLES; cycle++)
        for (const [verb, args] of CYCLE) await socket.do(`study ${verb}`, args);
      editMs.push((cpuMs(server.child.pid) - beganMs) / (CYCLES * CYCLE.length));
    }
  const medians = studies.map(({ editMs }) => editMs.sort((a, b) => a - b)[ROUNDS >> 1]);
  for (const [index, { size, openingMs }] of studies.entries())
    console.log(
      `${size} nodes: ${openingMs.toFixed(0)} ms of the server's CPU to send, ${medians[index].toFixed(2)} ms an edit`,
    );
  console.log(`An edit in the larger costs ${(medians[1] / medians[0]).toFixed(2)} times as much.`);
});
