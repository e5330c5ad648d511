// The words of studies.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function studyWords({ _, _in }) {
  return {
    untitled: (/** @type {number} */ id) => _("Study %d", id),
    board: _(
      "The board. Arrow keys step through the moves. With Shift they choose a point, and Enter plays it.",
    ),
    tree: _("The tree of variations"),
    otherVariation: _("Next variation"),
    toPlay: { black: _("Black to play."), white: _("White to play.") },
    /** @param {{black: number, white: number}} prisoners */
    prisoners: ({ black, white }) => _("Prisoners: Black %d, White %d", black, white),
    komi: (/** @type {string} */ points) => _("komi %s", points),

    leading: _("Everybody sees your moves."),
    allLead: _("Everybody can play on this board."),
    following: (/** @type {string} */ names) => _("You are following %s.", names),
    /** @type {(black: string, white: string) => string} */
    playing: (black, white) => _("%s has Black, and %s has White.", black, white),
    alone: _("Only you see this."),
    trial: _("Try any moves. Only you see them."),
    rejoin: _("Back to the others"),
    toLatest: _("To the game's position"),
    toGame: _("Back to the game"),
    goAlone: _("Try alone"),
    post: _("Post to chat"),
    share: _("Show everybody"),
    takeBack: _("Take back"),

    tools: {
      title: _("Tools"),
      play: _("Play moves"),
      black: _("Set up black stones"),
      white: _("Set up white stones"),
      triangle: _("Triangle"),
      square: _("Square"),
      circle: _("Circle"),
      cross: _("Cross"),
      letter: _("Letters"),
      number: _("Numbers"),
    },
    undo: _("Undo the last change"),
    redo: _("Redo the change"),
    changeTurn: _("Change turn"),
    promote: _("Make main line"),
    deleteMove: _("Delete move"),
    comment: _("Comment on this move"),

    chat: _("Say something to the study"),
    variation: (/** @type {string} */ moves) => _("Variation %s", moves),
    position: _("This position"),
    lineIsGone: _("That variation no longer fits the study."),

    more: _in("a button that opens a study's other actions", "More"),
    settings: _("Title and access"),
    title: _in("of a study", "Title"),
    whoMaySee: _("Who can see it"),
    access: { public: _("Everybody"), link: _("Anybody with the link"), private: _("Only those invited") },
    save: _("Save"),
    discard: _("Delete the study"),
    discardWarning: _("Its moves, comments and chat will be gone for everybody. This cannot be undone."),
    keys: {
      title: _in("of the keyboard", "Keys"),
      lines: [
        _("← and → step, Page Up and Page Down step ten moves, Home and End go to the ends."),
        _("↑ and ↓ change the variation. Escape goes back to the others."),
        _(
          "Shift with the arrows chooses a point, and Enter plays it. Shift with a click goes to a stone's move.",
        ),
        _("1 to 9 choose a tool. Delete removes a move, and Ctrl+Z undoes a change."),
      ],
    },

    people: {
      title: _("People in this study"),
      count: (/** @type {number} */ count) => _("People: %d", count),
      owner: _("owner"),
      hasControl: _("has control"),
      barred: _("shut out"),
      away: _("not here"),
      give: _("Give control"),
      take: _("Take control back"),
      bar: _("Shut out"),
      invite: _("Invite"),
      all: _("Everybody has control"),
      playOn: _("Let two play on from here"),
      endPlay: _("End their game"),
      begin: _in("a button that starts a study or a game in one", "Begin"),
    },

    open: _in("a button that opens a study or a record", "Open"),
    invited: (/** @type {string} */ name) => _("%s invites you to a study", name),
    exits: {
      sent_out: _("That study is no longer open to you."),
      deleted: _("That study has been deleted."),
    },

    list: {
      title: _("Studies"),
      hint: _(
        "A study is a board that you share, with variations, marks and comments. To go over a game of yours, open it and press Review.",
      ),
      guest: _("A guest's studies are deleted after a week without changes. Register to keep them."),
      own: _("Your studies"),
      open: _("Going on now"),
      none: _("There are none."),
      record: _("Open a game record"),
      empty: _("Empty board"),
      teach: _("Teaching game"),
      teachHint: _(
        "You take White. There is no clock and no rating, either of you can take moves back, and you both hear those who watch.",
      ),
      pupil: _("Pupil's name"),
      size: _("Board size"),
      handicap: _("Handicap"),
      file: _("A file in SGF, GIB, NGF or UGF"),
      paste: _("Or paste the record here"),
      number: _("Which game of the file"),
      encoding: _("Encoding"),
    },
  };
}
