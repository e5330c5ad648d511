// The head of the lobby: the room, and the one button that gets a game.
import { openConditions, previewAgainst } from "./conditions.js";
import { button, field, html, note, refill, setText, ticked } from "../base/dom.js";
import { words } from "../base/words.js";

const text = words.queue;

export class Seeker {
  /** @type {import("../base/protocol.js").Setting[] | undefined} */
  #settings;
  #room = html("select");
  #about = note();
  #wish = note();
  #find = button(text.find, () => this.#server.send(this.#isWaiting ? "cancel" : "queue"), { class: "big" });
  #conditions = button(
    words.conditions.open,
    () => this.#self && this.#settings && openConditions(this.#server, this.#self, this.#settings),
  );
  #rest = html("input", { type: "checkbox" });
  #isWaiting = false;
  /** @type {import("../base/protocol.js").Player | undefined} */
  #self;
  #server;

  /** @param {import("../base/protocol.js").Server} server @param {HTMLElement} obstacles Shown while one waits. */
  constructor(server, obstacles) {
    this.#server = server;
    this.#room.onchange = async () => {
      if (!(await server.send("join", { room: this.#room.value }))) this.#room.value = this.#self?.room ?? "";
    };
    this.#rest.onchange = async () => {
      if (!(await server.send("rest", { value: this.#rest.checked }))) this.#rest.checked = !this.#self?.open;
    };
    this.element = html(
      "section",
      { class: "panel seeker", "aria-label": text.find },
      html("div", {}, html("div", { class: "actions" }, this.#find, this.#conditions), this.#wish, obstacles),
      html("div", {}, field(words.lobby.room, this.#room), this.#about, ticked(text.rest, this.#rest)),
    );
  }

  /** @param {import("../base/protocol.js").Setting[]} settings */
  async setConditions(settings) {
    this.#settings = settings;
    this.#conditions.disabled = false;
    const { reply } = await previewAgainst(this.#server.query, this.#self?.class ?? 0);
    setText(this.#wish, reply ? text.wish(reply.terms) : "");
  }

  /** @param {import("../base/protocol.js").Player} self @param {import("../base/protocol.js").Room[]} rooms
   * @param {{isWaiting: boolean, isPlaying: boolean}} state */
  draw(self, rooms, { isWaiting, isPlaying }) {
    const earlier = this.#self;
    const room = rooms.find(({ name }) => name === self.room);
    const isShutOut = self.role === "guest" && room?.guests === false;
    this.#self = self;
    this.#isWaiting = isWaiting;
    this.#rest.disabled = this.#room.disabled = false;
    refill(this.#room, ...rooms.map((each) => html("option", { value: each.name }, words.roomTitle(each))));
    this.#room.value = self.room ?? "";
    if (earlier?.open !== self.open) this.#rest.checked = !self.open;
    setText(this.#about, room ? text.aboutRoom(room, isShutOut) : "");
    setText(this.#find, isWaiting ? text.stop : text.find);
    this.#find.classList.toggle("primary", !isWaiting);
    this.#find.disabled = !room?.queue || isPlaying || isShutOut;
    if (earlier?.room === self.room) return;
    // Conditions are kept for each room.
    this.#conditions.disabled = true;
    this.#server.ask("prefer");
  }

  /** Until the next `draw`, since nothing can be changed without the server. */
  disable() {
    for (const control of [this.#find, this.#conditions, this.#rest, this.#room]) control.disabled = true;
  }

  /** After a login, everything is to be asked for anew. */
  forget() {
    this.#self = undefined;
  }
}
