// The CPU that a process has used.
import fs from "node:fs";

/** Of all its threads. */
export const cpuMs = (pid) =>
  fs
    .readdirSync(`/proc/${pid}/task`)
    .reduce(
      (sum, task) => sum + parseInt(fs.readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")) / 1e6,
      0,
    );
