// The words of joining the club, and of one's own account.

/** @param {import("../lang/catalogue.js").Translator} translator */
export const accountWords = ({ _, _in }) => ({
  details: {
    display_name: _("Display name"),
    real_name: _("Real name"),
    email: _("E-mail"),
    club: _("Club"),
    country: _("Country"),
    federation_id: _("Federation ID"),
  },
  displayHint: _("Everybody sees the display name. It can be in any script."),
  privateHint: _("These are private. Only the member, the moderators and the admins see them."),
  saved: _("The changes are saved."),

  /** @param {number} count */
  passwordHint: (count) => _("Choose a password of at least %d characters.", count),
  again: _("Type it again"),

  /** @param {string} name */
  linkHint: (name) => _("You sign in as %s. Remember that name, and choose a password.", name),
  toSignIn: _("Back to signing in"),
  who: _("Your name here, or your e-mail address"),
  sendLink: _("Mail me a link"),
  askModerator: _("This server sends no mail. Ask a moderator for a link."),
  modes: {
    open: _("Choose a password, and this name is yours from now on."),
    approve: _("A moderator approves each new member. Say who you are."),
    invite: _("You need an invitation to make an account here."),
    closed: _("Only an admin can make an account here."),
    upstream: _("The old server has the names and passwords. Ask there."),
  },

  save: _in("a button that stores a form", "Save"),
  changeEmail: _("Change e-mail"),
  rename: _("Change name"),
  newName: _("New name"),
  renameHint: _("Games, rating and friends follow to the new name. The old name becomes free."),
  download: _("Download all data"),
  delete: _("Delete account"),
  deleteHint: _("This cannot be undone. Opponents keep their games, without this name."),
});
