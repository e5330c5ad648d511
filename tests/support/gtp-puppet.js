// A GTP engine that only passes its input and output to a test, over the Unix socket that is its argument.
// It ignores the end of its input, as a hung engine would, and exits when the test hangs up.
import net from "node:net";

const socket = net.connect(process.argv[2]);
socket.write(`${process.pid}\n`);
process.stdin.pipe(socket, { end: false });
socket.pipe(process.stdout, { end: false });
socket.on("error", () => {}).on("close", () => process.exit(3));
process.stderr.write("chatter\n".repeat(100000));
