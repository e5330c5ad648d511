// The words of the whole page but its tournaments. Each folder has a phrasebook for its own.
import { panelWords } from "../admin/phrasebook.js";
import { endingWords } from "../game/ending-phrasebook.js";
import { gameWords } from "../game/phrasebook.js";
import { lobbyWords } from "../lobby/phrasebook.js";
import { chatWords } from "../talk/chat-phrasebook.js";
import { rulesWords } from "../game/rules-phrasebook.js";
import { notationIn } from "./notation.js";

/** @param {import("../lang/catalogue.js").Translator} translator */
export function pageWords(translator) {
  const { _, _in, said } = translator;
  const { colors, spaced, points, rank, time, terms, reverseKomi, date } = notationIn(translator);
  return {
    ...lobbyWords(translator),
    ...gameWords(translator),
    ...endingWords(translator),
    panel: panelWords(translator),
    talk: chatWords(translator),
    rules: rulesWords(translator),
    colors,
    spaced,
    points,
    rank,
    time,
    terms,
    reverseKomi,
    date,

    tagline: _("A referee for online Go"),
    cancel: _("Cancel"),
    close: _("Close"),
    send: _("Send"),
    more: _("Show more"),
    listCut: _("There are more than this list can show."),

    signIn: {
      name: _("Name"),
      nameHint: _("Up to 10 letters and digits, starting with a letter"),
      password: _("Password"),
      passwordHint: _("Leave it empty to enter as a guest."),
      asGuest: _("Enter as a guest"),
      asMember: _("Sign in"),
      stay: _("Stay signed in on this device"),
      forgot: _("Forgotten password"),
      join: _("Make an account"),
      justLook: _("Just look, without a name"),
    },

    bar: {
      lobby: _("Lobby"),
      about: _("About this club"),
      help: _in("the link to the manual", "Help"),
      manage: _in("the button that opens the admin's console", "Manage"),
      toGame: _("Back to your game"),
      register: _("Keep this name"),
      account: _("My account"),
      registerAction: _("Register"),
      signOut: _("Sign out"),
      offline: _("No connection to the server. Trying again…"),
      unreachable: _("The server cannot be reached."),
      whenBack: _("This page will show as soon as the connection is back."),
      reload: _("A part of the page did not load. Please reload it."),
      finishFirst: _("Finish your own game first."),
      yourMove: _("Your move"),
    },

    settings: {
      title: _("Settings"),
      language: _("Language"),
      theme: _("Colours"),
      automatic: _("Automatic"),
      themes: { light: _("Light"), dark: _("Dark") },
      lag: _("Hold a stone this long to play it (ms)"),
      lagHint: _("A shorter press plays nothing, so a knock is harmless. With 0, every click plays."),
      sound: _("Stones and the bell"),
      voice: _("Spoken byo-yomi and calls"),
      notify: _("Also notify me of calls"),
    },

    said,
    /** @param {import("../base/protocol.js").Coded} announcement */
    announcement: (announcement) =>
      announcement.code === "case" ? _("There is a new case for the panel.") : said(announcement),
  };
}
