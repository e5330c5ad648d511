// The words of the dialogs for messages, reports and privacy.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function talkWords({ _, _in }) {
  return {
    none: _("You have no private messages."),
    all: _("All conversations"),
    writeTo: _("Write to"),
    write: _in("a button", "Write"),
    /** @param {string} opening */
    own: (opening) => _("You: %s", opening),
    /** @param {string} name */
    onlyYou: (name) => _("Only you and %s can read this, unless one of you reports it.", name),

    report: {
      what: _("What has happened?"),
      /** @param {string} name */
      hint: (name) =>
        _(
          "The moderators get your private conversation with %s, and what that person has said in public.",
          name,
        ),
      /** @param {string} name */
      block: (name) => _("Also block %s", name),
      send: _("Send the report"),
      sent: _("Your report has gone to the moderators."),
    },

    privacy: {
      spheres: {
        private: _("Private messages from"),
        game: _("An opponent's chat from"),
        public: _("Other chat from"),
      },
      circles: {
        everybody: _("Everybody"),
        members: _("Members, but not guests"),
        friends: _("Friends"),
        nobody: _("Nobody"),
      },
      ofChild: _("For a child's account, a moderator chooses that."),
      friends: _("Friends"),
      noFriends: _("You have listed no friends."),
      add: _in("a friend", "Add"),
      remove: _in("a friend", "Remove"),
      keeping: _("How long chat is kept"),
      kinds: {
        private: _("Private messages"),
        game: _("The chat of games"),
        room: _("The chat of rooms"),
        report: _("Closed reports"),
      },
    },
  };
}
