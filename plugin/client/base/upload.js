// Sending a file to the server, for the next command to take.

const PIECE_BYTES = 1440; // in base64 it still fits a message
const PIECES_AT_ONCE = 16; // the server sends away a line with 64 KB of commands waiting

/** Gives what was wrong, or nothing. @param {import("./protocol.js").Server} server @param {Uint8Array} bytes */
export async function upload(server, bytes, command = "upload") {
  const answers = [];
  for (let piece = 0; piece * PIECE_BYTES < bytes.length; piece++) {
    const data = btoa(String.fromCharCode(...bytes.slice(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES)));
    answers.push(server.ask(command, { piece, data }));
    if (await answers[piece - PIECES_AT_ONCE]) break;
  }
  return (await Promise.all(answers)).find(Boolean) ?? "";
}
