// A mail server and a webhook's receiver on loopback, which can be slow, refuse, or answer junk.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import tls from "node:tls";
import { atEnd, until } from "./wait.js";

async function listen(t, server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** Keeps what has come, and lets a test wait for the next. */
function inbox(what) {
  const all = [];
  let seen = 0;
  const next = async () => {
    const found = await until(what, () => all[seen]);
    seen++;
    return found;
  };
  return { all, next };
}

const fromBase64 = (text) => Buffer.from(text, "base64").toString();

/** Headers by their names in lower case, and the text with plain line ends. */
function readMail(raw) {
  const split = raw.indexOf("\r\n\r\n");
  const lines = raw.slice(0, split).replaceAll("\r\n ", " ").split("\r\n");
  const decoded = (value) =>
    value.replaceAll("?= =?", "?==?").replace(/=\?UTF-8\?B\?(.*?)\?=/g, (_, word) => fromBase64(word));
  const headers = lines.map((line) => line.match(/^(.*?): (.*)$/));
  return {
    raw,
    headers: Object.fromEntries(headers.map(([, name, value]) => [name.toLowerCase(), decoded(value)])),
    text: fromBase64(raw.slice(split)).replaceAll("\r\n", "\n"),
  };
}

/** `config` is the line for the configuration, and `next()` gives the next mail that was accepted: {to, from, login,
 * headers, text}. `answer(step, line)` may give another reply to a step, or null for none; the steps are "HELLO", the
 * commands, and "TEXT". With a `certificate` and its `key` it offers STARTTLS. */
export async function startMailServer(t, { answer = () => undefined, certificate, key, keys = "" } = {}) {
  const mails = inbox("a mail");
  const serve = (socket, isSecure) => {
    const mail = { isSecure, to: [] };
    let [pending, isInText] = ["", false];
    const reply = (step, usual, line) => {
      const chosen = answer(step, line);
      if (chosen !== null) socket.write(`${chosen ?? usual}\r\n`);
      return chosen === undefined;
    };
    const obey = (line) => {
      const step = line.split(/[ :]/)[0].toUpperCase();
      const address = line.match(/<(.*)>/)?.[1];
      if (step === "EHLO")
        return reply(step, `250-test\r\n${certificate ? "250-STARTTLS\r\n" : ""}250 AUTH PLAIN`);
      if (step === "AUTH") return reply(step, "334 ");
      if (step === "MAIL") return (mail.from = address) && reply(step, "250 ok", line);
      if (step === "RCPT") return mail.to.push(address) && reply(step, "250 ok", line);
      if (step === "DATA") return (isInText = reply(step, "354 go on"));
      if (step === "QUIT") return reply(step, "221 bye");
      if (step !== "STARTTLS")
        return (mail.login = fromBase64(line).split("\0").slice(1)) && reply("LOGIN", "235 ok");
      reply(step, "220 go on");
      const files = { cert: fs.readFileSync(certificate), key: fs.readFileSync(key) };
      serve(new tls.TLSSocket(socket.removeAllListeners("data"), { isServer: true, ...files }), true);
    };
    socket.on("error", () => {});
    socket.on("data", (bytes) => {
      pending += bytes;
      for (let end, mark; (end = pending.indexOf((mark = isInText ? "\r\n.\r\n" : "\r\n"))) >= 0;) {
        const piece = pending.slice(0, end);
        pending = pending.slice(end + mark.length);
        if (!isInText) obey(piece);
        else if (((isInText = false), reply("TEXT", "250 taken")))
          mails.all.push({ ...mail, ...readMail(piece) });
      }
    });
    if (!isSecure) reply("HELLO", "220 test");
  };
  const port = await listen(
    t,
    net.createServer((socket) => serve(socket, false)),
  );
  return {
    ...mails,
    port,
    config: `mail { host = "127.0.0.1", port = ${port}, from = "go@example.org", ${keys} }`,
  };
}

/** `next()` gives the next request: {url, headers, body}. `answer(response, request)` replies to it, or does not. */
export async function startWebhook(t, answer = (response) => response.end()) {
  const posts = inbox("a post");
  const server = http.createServer(async (request, response) => {
    const chunks = await request.toArray();
    const post = { url: request.url, headers: request.headers, body: Buffer.concat(chunks).toString() };
    posts.all.push(post);
    answer(response, post);
  });
  return { ...posts, url: `http://127.0.0.1:${await listen(t, server)}` };
}
