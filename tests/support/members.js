// Players with accounts, made while the server runs.
import { addUser, passwordOf } from "./server.js";
import { webClient } from "./websocket.js";

export const logIn = (t, server, name) => webClient(t, server, { name, password: passwordOf(name) });

/** `options` are those of `tachiai user add`. */
export function member(t, server, name, ...options) {
  addUser(server.data, name, ...options);
  return logIn(t, server, name);
}

/** Has the queue pair two websocket players, and gives the game. */
export async function pair(...players) {
  for (const player of players) await player.do("queue");
  for (const player of players) {
    await player.expect({ type: "queue", news: "called" });
    await player.do("confirm");
  }
  const boards = await Promise.all(
    players.map((player) => player.expect({ type: "board", showing: "start" })),
  );
  return boards[0].game;
}

/** A made-up club's 600 members, aged 7 to 85, as a Swedish Excel saves them. Some are namesakes, and each family
 * has one address. */
export function association() {
  const given =
    "Åsa Björn Anna Erik Zoë Łukasz Maja Nils José Ingrid Omar Mei Karl-Johan Elsa Sören Fatima Lars".split(
      " ",
    );
  const surnames =
    "Berg Öberg Lindqvist O'Brien Ek Nguyen Müller Holm Sjöström Andersson Kowalski Dahl Haddad".split(" ");
  const eastern = ["山田 太郎", "佐藤 花子", "김민준", "王芳", "Ольга Иванова"];
  const rows = Array.from({ length: 600 }, (_, index) => {
    const name =
      index % 40 === 39
        ? eastern[Math.floor(index / 40) % 5]
        : `${given[index % 17]} ${surnames[Math.floor(index / 3) % 13]}`;
    const email = index % 11 ? `familj${Math.floor(index / 3)}@example.org` : "";
    const rank = index % 9 ? `${1 + ((index * 7) % 30)} kyu` : `${1 + (index % 5)} dan`;
    const club = ["Lund", "Malmö", "Göteborg", "Umeå"][index % 4];
    return [
      10001 + index,
      name,
      email,
      club,
      rank,
      `${1941 + ((index * 31) % 79)}-03-25`,
      `046-${100000 + index}`,
    ].join(";");
  });
  const header = "Medlemsnummer;Namn;E-post;Klubb;Grad;Född;Telefon";
  return `\ufeff${["Medlemmar 2026;;;;;;", ";;;;;;", header, ...rows].join("\r\n")}\r\n`;
}
