// The bar at the top, and the tab's title.
import { closeDialogs, openDialog } from "./dialog.js";
import { button, field, html, note, refill } from "./dom.js";
import { isOfPanel } from "./panel.js";
import { playerLink } from "./profile.js";
import { openSettings } from "./settings.js";
import { words } from "./words.js";

const text = words.bar;

export const bar = html("header");

/** @param {import("./protocol.js").Ask} ask */
function register(ask) {
  const password = html("input", { type: "password", required: true, autocomplete: "new-password" });
  const submit = () => ask("register", { password: password.value });
  openDialog(
    text.register,
    text.registerAction,
    submit,
    note(text.registerHint),
    field(words.signIn.password, password),
  );
}

/** @param {import("./visit.js").Visit} visit @param {() => void} signOut */
export function drawBar(visit, signOut) {
  const { lobby, boards, queue, challenges, server } = visit;
  const { self } = lobby;
  const own = boards.own;
  const isInLobby = lobby.element.isConnected;
  const settings = () =>
    openSettings(
      Boolean(boards.own) || queue.isWaiting,
      !boards.own &&
        button(text.signOut, () => {
          closeDialogs();
          signOut();
        }),
    );
  refill(
    bar,
    html(
      "h1",
      {},
      html("img", { src: "icon.svg", alt: "", width: 24, height: 24 }),
      html("span", {}, words.name),
    ),
    !isInLobby && button(text.lobby, () => visit.go("")),
    own &&
      !own.element.isConnected &&
      button(text.toGame, () => boards.own && boards.open(boards.own.game.summary.id), { class: "primary" }),
    isOfPanel(self) && button(words.panel.title, () => visit.go("#cases")),
    queue.isWaiting && html("span", { class: "waiting", role: "status" }, words.queue.waiting),
    html("a", { class: "self", href: playerLink(self.name) }, self.name),
    self.role === "guest" &&
      !visit.upstream &&
      isInLobby &&
      button(text.register, () => register(server.ask)),
    button(words.settings.title, settings),
  );
  const call = own?.game.isOwnTurn
    ? text.yourMove
    : queue.isCalled
      ? words.queue.called
      : challenges.isChallenged && text.challenged;
  document.title = [call, self.name, words.name].filter(Boolean).join(" · ");
}
