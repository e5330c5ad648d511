// The words of the console's sections about members.

/** @param {import("../lang/catalogue.js").Translator} translator */
export const memberWords = ({ _, _in }) => ({
  title: _in("a section of the console", "Members"),
  search: _in("a button that looks for members", "Search"),
  searchFor: _("Name, e-mail or club"),
  show: _in("which members to list", "Show"),
  groups: { all: _("All members"), new: _("No password yet"), applicants: _("Waiting to be approved") },
  /** @param {number} first @param {number} last @param {number} total */
  range: (first, last, total) => _("%d to %d of %d", first, last, total),
  earlier: _("Previous page"),
  later: _("Next page"),
  login: _("Login"),
  rank: _("Rank"),
  role: _("Role"),
  roles: {
    member: _in("a role", "Member"),
    moderator: _in("a role", "Moderator"),
    panel: _in("a role", "Panel"),
    admin: _in("a role", "Admin"),
  },
  /** @param {string} date */
  since: (date) => _("Registered %s", date),
  account: _in("of a member", "Account"),
  makeLink: _("Make a sign-in link"),
  linkHint: _("For a forgotten password, or a first sign-in. The member's earlier links stop working."),
  link: _in("a web address", "Link"),
  /** @param {string} date */
  linkLasts: (date) => _("It works until %s. Give it only to those whom it is for.", date),
  copy: _("Copy the link"),
  copied: _("The link is on the clipboard."),
  guessedAddress: _(
    "Links begin with the address that you are using now. If members use another, enter that under Site.",
  ),
  moderate: _("Warn, mute or mark as a child"),
  setRank: _("Change rank"),
  rankHint: _("Such as 12k or 3d. The rating starts afresh from there."),

  rolesTitle: _in("a section of the console", "Roles"),
  roleHints: {
    moderator: _(
      "A moderator handles reports, approves newcomers, sees private details and makes sign-in links.",
    ),
    panel: _("The panel rules on disputed games."),
    admin: _("An admin may do everything. Have two, so that one can help the other back in."),
  },
  giveRole: _("Give a role"),
  takeRole: _("Take the role away"),
  notOwnRole: _("Another admin must change your own role."),

  joinTitle: _in("a section of the console", "Joining"),
  whoMay: _("Who may make an account"),
  modes: {
    open: _("Anybody"),
    approve: _("Anybody, once a moderator approves"),
    invite: _("Only those who are invited"),
    closed: _("Nobody: admins add the members"),
  },
  shortest: _("Shortest password, also in IGS clients"),
  weakest: _("Weakest rank"),
  date: _("Date"),
  approve: _("Approve"),
  reject: _in("an application to join", "Reject"),
  rejectHint: _("The application and its account are deleted."),
  invitations: _("Invitations"),
  people: _("For how many people"),
  days: _("For how many days"),
  invite: _("Make an invitation"),
  uninvite: _("Cancel all invitations"),
  uninviteHint: _("Invitations that you have given out stop working. Those who have joined stay."),

  importTitle: _in("a section of the console", "Import"),
  importHint: _(
    "Save your list of members as CSV. It needs a column Name, and may have Login, E-mail, Display name, Club, Country, ID, Rank and Born. Importing a list again doubles nobody.",
  ),
  file: _("List of members"),
  encoding: _("Encoding, if the names come out wrong"),
  childAge: _("Mark members as children if they are younger than"),
  tryIt: _("Trial run"),
  emptyFile: _("That file is empty, or cannot be read."),
  /** @param {number} line */
  line: (line) => _("Line %d", line),
  problems: _("Rows that are left out"),
  problemsHint: _(
    "Correct them in your spreadsheet, and choose the file again. You can import the rest now.",
  ),
  notes: _("Good to know"),
  outcome: _in("what an import does with a row", "Outcome"),
  outcomes: {
    added: _in("a member, by an import", "New"),
    updated: _in("a member, by an import", "Updated"),
    unchanged: _in("a member, by an import", "Unchanged"),
  },
  /** @param {number} count */
  everyRow: (count) => _("Show all rows (%d)", count),
  importNow: _("Import these members"),
  linksHint: _(
    "Save or print the links now, since the server cannot show them again. Each works once, for 60 days.",
  ),
  saveLinks: _("Save the links as a spreadsheet"),
  printSlips: _("Print a slip for each"),
  slip: _("Open this address, and choose a password:"),
  addOne: _("Add one member"),
});
