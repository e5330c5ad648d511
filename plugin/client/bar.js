// The bar at the top, and the tab's title.
import { openBlocks } from "./lobby/account.js";
import { onDemand } from "./base/demand.js";
import { closeDialogs } from "./base/dialog.js";
import { button, html, refill } from "./base/dom.js";
import { helpLink } from "./help/link.js";
import { sectionsFor } from "./admin/sections.js";
import { openMessages, openPrivacy } from "./talk/listener.js";
import { isOfPanel, playerLink, shownName } from "./base/protocol.js";
import { openSettings } from "./settings.js";
import { site, siteLogo } from "./base/site.js";
import { trayCall } from "./base/tray.js";
import { words } from "./base/words.js";

const text = words.bar;

export const bar = html("header");

const ownAccount = () => onDemand(import("./account/own.js"));

/** @param {import("./visit.js").Visit} visit @param {() => void} signOut */
function accountActions({ lobby, boards, server, upstream }, signOut) {
  /** @param {string} label @param {(server: import("./base/protocol.js").Server) => void} action */
  const leaving = (label, action) =>
    button(label, () => {
      closeDialogs();
      action(server);
    });
  return [
    helpLink("button"),
    Boolean(site.welcome || site.rules) && leaving(text.about, () => (location.hash = "about")),
    leaving(words.lobby.takeLesson, () => (location.hash = "#lesson")),
    leaving(words.talk.privacy, openPrivacy),
    leaving(words.account.blocks, openBlocks),
    (lobby.self.role !== "guest" || lobby.self.applicant) &&
      leaving(text.account, async () => (await ownAccount()).openAccount(server, Boolean(upstream))),
    lobby.self.role !== "guest" &&
      !upstream &&
      leaving(words.account.changePassword, async () => (await ownAccount()).openPasswordChange(server)),
    !boards.own && leaving(text.signOut, signOut),
  ];
}

/** @param {number} unreadCount */
const messagesButton = (unreadCount) =>
  button(unreadCount > 0 && html("span", {}, `${unreadCount}`), () => openMessages(), {
    class: "messages",
    title: words.talk.messages,
    "aria-label": unreadCount ? words.talk.unread(unreadCount) : words.talk.messages,
  });

/** @param {import("./visit.js").Visit} visit @param {() => void} signOut */
export function drawBar(visit, signOut) {
  const { lobby, boards, queue, server } = visit;
  const { self } = lobby;
  const own = boards.own;
  const isInLobby = lobby.element.isConnected;
  refill(
    bar,
    html("h1", {}, siteLogo(24), html("span", {}, site.name)),
    !isInLobby && button(text.lobby, () => visit.go("")),
    own &&
      !own.element.isConnected &&
      button(text.toGame, () => boards.own && boards.open(boards.own.game.summary.id), { class: "primary" }),
    isOfPanel(self) && button(words.panel.title, () => visit.go("#cases"), { class: "staff" }),
    sectionsFor(self).length > 0 && button(text.manage, () => visit.go("#admin"), { class: "staff" }),
    queue.isWaiting && html("span", { class: "waiting", role: "status" }, words.queue.waiting),
    html("a", { class: "self", href: playerLink(self.name) }, shownName(self)),
    messagesButton(visit.listener.unreadCount),
    self.role === "guest" &&
      !self.applicant &&
      !visit.upstream &&
      isInLobby &&
      button(text.register, async () => (await ownAccount()).openRegistration(server)),
    helpLink("help"),
    button(words.settings.title, () => openSettings(() => accountActions(visit, signOut))),
  );
  const call = own?.game.isOwnTurn ? text.yourMove : queue.isCalled ? words.queue.called : trayCall();
  document.title = [call, self.name, site.name].filter(Boolean).join(" · ");
}
