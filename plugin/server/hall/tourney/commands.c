/* The rows of tournaments. A name of two words is typed as such. */
#include "server/hall/tourney/league.h"
#include "server/hall/tourney/tourney.h"

// clang-format off
#define EVENT NEED("event", WORD)

const struct command tourney_commands[] = {
    {"event", "events", FOR_USERS, run_events,
     "List the tournaments, or with a second word do something in one.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},

    {"event new", NULL, FOR_ADMINS, run_event_new,
     "Make an event. With a room it is played online.\n"
     "Example: event new spring room=club rounds=5 size=13 starts=2027-04-01T19:00+09:00\n"
     "Every setting is listed by event show.",
     {EVENT, MAY("settings", TEXT)}},
    {"event load", NULL, FOR_ADMINS, run_event_load,
     "Make an event from a roster, a TRF file or an OpenGotha file, which upload has sent.\n"
     "One more setting is the file's encoding.",
     {EVENT, MAY("settings", TEXT)}},
    {"event set", NULL, FOR_ADMINS, run_event_set,
     "Change settings.\n"
     "Example: event set spring rounds=6 title=\"Spring Open\"",
     {EVENT, NEED("settings", TEXT)}},
    {"event add", NULL, FOR_ADMINS, run_event_add,
     "Enter a player, also late.\n"
     "DETAILS is a name, or as in: name=\"A B\" club=C team=D year=2014 rating=1300 rank=12k",
     {EVENT, NEED("details", TEXT)}},
    {"event import", NULL, FOR_ADMINS, run_event_import,
     "Enter the players of a roster, but for those who have entered already.\n"
     "Over a connection, upload sends the file first.",
     {EVENT, MAY("encoding", WORD)}},
    {"event lookup", NULL, FOR_ADMINS, run_event_lookup,
     "Find the players in the European Go Database's list, and fill in their PINs, ratings and ranks.\n"
     "Over a connection, upload sends the file first.",
     {EVENT}, .since = RELEASE_0_2},
    {"event edit", NULL, FOR_ADMINS, run_event_edit,
     "Change a player's details.",
     {EVENT, NEED("player", WORD), NEED("details", TEXT)}},
    {"event remove", NULL, FOR_ADMINS, run_event_remove,
     "Strike a player from the list, before the first round.",
     {EVENT, NEED("player", WORD)}},
    {"event draw", NULL, FOR_ADMINS, run_event_draw,
     "Draw the start numbers and form any divisions now, so that cards can be printed.",
     {EVENT}, .since = RELEASE_0_2},
    {"event pair", NULL, FOR_ADMINS, run_event_pair,
     "Pair the next round. An online event begins, or skips its pause.",
     {EVENT}},
    {"event unpair", NULL, FOR_ADMINS, run_event_unpair,
     "Take back a round that has no results.",
     {EVENT}},
    {"event match", NULL, FOR_ADMINS, run_event_match,
     "In McMahon or Swiss, have two players meet in the next round. OPPONENT may be bye.",
     {EVENT, NEED("player", WORD), NEED("opponent", WORD)}, .since = RELEASE_0_2},
    {"event apart", NULL, FOR_ADMINS, run_event_apart,
     "In McMahon or Swiss, keep two players from meeting.",
     {EVENT, NEED("player", WORD), NEED("opponent", WORD)}, .since = RELEASE_0_2},
    {"event release", NULL, FOR_ADMINS, run_event_release,
     "Take back what match and apart have said about a player, or about a pair.",
     {EVENT, NEED("player", WORD), MAY("opponent", WORD)}, .since = RELEASE_0_2},
    {"event swap", NULL, FOR_ADMINS, run_event_swap,
     "Have two players change places in the last round. Either may have the bye, or no game.",
     {EVENT, NEED("player", WORD), NEED("opponent", WORD)}, .since = RELEASE_0_2},
    {"event board", NULL, FOR_ADMINS, run_event_board,
     "Set a game's colours and handicap in the last round, or give a board to two who have none.",
     {EVENT, NEED("white", WORD), NEED("black", WORD), MAY("handicap", NUMBER)}, .since = RELEASE_0_2},
    {"event move", NULL, FOR_ADMINS, run_event_move,
     "Have two games of the last round change boards.",
     {EVENT, NEED("board", NUMBER), NEED("to", NUMBER)}, .since = RELEASE_0_2},
    {"event result", NULL, FOR_ADMINS, run_event_result,
     "Enter or correct a result, in the last round or in another.\n"
     "RESULT is white, black, draw, none (half each), both-lose, white-by-forfeit (White wins),\n"
     "black-by-forfeit, both-forfeit, both-win, held (half each for now), clear, or clear-all,\n"
     "which also removes the scoresheet.",
     {EVENT, NEED("board", NUMBER), NEED("result", WORD), MAY("round", NUMBER)}},
    {"event scoresheet", NULL, FOR_ADMINS, run_event_scoresheet,
     "Check and keep a game's SGF, GIB, NGF, UGF or PGN.\n"
     "Over a connection, upload sends the file first.",
     {EVENT, NEED("board", NUMBER), MAY("round", NUMBER)}},
    {"event record", NULL, FOR_ADMINS, run_event_record,
     "Print a scoresheet that was kept.",
     {EVENT, NEED("board", NUMBER), MAY("round", NUMBER)}, COMMAND_READS_ONLY},
    {"event penalize", NULL, FOR_ADMINS, run_event_penalize,
     "Give a penalty. Online it reaches the game under way.\n"
     "PENALTY is warning, give-time=SECONDS, take-time=SECONDS, send-out, deduct=POINTS,\n"
     "lose-game=ROUND or exclude.",
     {EVENT, NEED("player", WORD), NEED("penalty", WORD), NEED("reason", TEXT)}},
    {"event lift", NULL, FOR_ADMINS, run_event_lift,
     "Take a penalty back, by its number.",
     {EVENT, NEED("penalty", NUMBER)}},
    {"event settle", NULL, FOR_ADMINS, run_event_settle,
     "Answer a protest, by its number. OUTCOME is upheld or rejected.",
     {EVENT, NEED("protest", NUMBER), NEED("outcome", WORD), MAY("answer", TEXT)}},
    {"event desk", NULL, FOR_ADMINS, run_event_desk,
     "List the penalties, the protests, and the scoresheets that are missing or faulty.",
     {EVENT}, COMMAND_READS_ONLY},
    {"event log", NULL, FOR_ADMINS, run_event_log,
     "List the latest changes, or those from a number on.",
     {EVENT, MAY("from", NUMBER)}, COMMAND_READS_ONLY},
    {"event close", NULL, FOR_ADMINS, run_event_close,
     "End an event. With FORCE on, also while a protest is open.",
     {EVENT, MAY("force", SWITCH)}},
    {"event reopen", NULL, FOR_ADMINS, run_event_reopen,
     "Open a closed event for more rounds.",
     {EVENT}},
    {"event deadline", NULL, FOR_ADMINS, run_event_deadline,
     "Move the end of a league's round.",
     {EVENT, NEED("time", TEXT)}, .since = RELEASE_0_2},
    {"event season", NULL, FOR_ADMINS, run_event_season,
     "Make the next season of a closed event, with its players, promoted and relegated.",
     {EVENT, NEED("name", WORD)}, .since = RELEASE_0_2},
    {"event delete", NULL, FOR_ADMINS, run_event_delete,
     "Delete an event that is closed, or has not begun, for good.",
     {EVENT}},

    {"event enter", NULL, FOR_MEMBERS, run_event_enter,
     "Enter an online event, also late, or come back to it.\n"
     "Unless it is a league, your games begin by themselves while you are logged in and free.",
     {EVENT}},
    {"event propose", NULL, FOR_MEMBERS, run_event_propose,
     "Propose a time for your league game.\n"
     "Example: event propose winter 2027-04-01T19:00+09:00",
     {EVENT, NEED("time", TEXT)}, .since = RELEASE_0_2},
    {"event agree", NULL, FOR_MEMBERS, run_event_agree,
     "Accept the time that your opponent has proposed.\n"
     "With a TIME, only if it is still that one.",
     {EVENT, MAY("time", TEXT)}, .since = RELEASE_0_2},
    {"event ready", NULL, FOR_MEMBERS, run_event_ready,
     "Say that your league game can begin, or with off take that back.\n"
     "It begins when both have said so, at the agreed time or at any other.",
     {EVENT, MAY("ready", SWITCH)}, .since = RELEASE_0_2},
    {"event withdraw", NULL, FOR_USERS, run_event_withdraw,
     "Leave an event. A game under way goes on.\n"
     "A PLAYER is a start number, a lasting key such as @7, a name or enough of one, or me.\n"
     "Only an admin may name another.",
     {EVENT, MAY("player", WORD)}},
    {"event return", NULL, FOR_USERS, run_event_return,
     "Take a withdrawal back.",
     {EVENT, MAY("player", WORD)}},
    {"event absent", NULL, FOR_USERS, run_event_absent,
     "Sit out the next round, or a later one.",
     {EVENT, MAY("player", WORD), MAY("round", NUMBER)}},
    {"event present", NULL, FOR_USERS, run_event_present,
     "Take such an absence back.",
     {EVENT, MAY("player", WORD), MAY("round", NUMBER)}},
    {"event protest", NULL, FOR_USERS, run_event_protest,
     "Protest against a ruling or a result.\n"
     "Example: event protest spring me I was here",
     {EVENT, NEED("player", WORD), NEED("text", TEXT)}},

    {"event list", NULL, FOR_USERS, run_events,
     "List the tournaments.",
     NOTHING, COMMAND_READS_ONLY},
    {"event show", NULL, FOR_USERS, run_event_show,
     "Show an event's terms, and how far it has come.",
     {EVENT}, COMMAND_READS_ONLY},
    {"event players", NULL, FOR_USERS, run_event_players,
     "List the players.",
     {EVENT, MAY("from", NUMBER)}, COMMAND_READS_ONLY},
    {"event pairings", NULL, FOR_USERS, run_event_pairings,
     "Show the boards and results of the last round, or of another.",
     {EVENT, MAY("round", NUMBER), MAY("from", NUMBER)}, COMMAND_READS_ONLY},
    {"event standings", NULL, FOR_USERS, run_event_standings,
     "Show the table, now or after a round.",
     {EVENT, MAY("round", NUMBER), MAY("from", NUMBER)}, COMMAND_READS_ONLY},
    {"event card", NULL, FOR_USERS, run_event_card,
     "Show a player's card, or yours.",
     {EVENT, MAY("player", WORD)}, COMMAND_READS_ONLY},
    {"event why", NULL, FOR_USERS, run_event_why,
     "In McMahon or Swiss, say why a player has that opponent, in the last round or in another.",
     {EVENT, MAY("player", WORD), MAY("round", NUMBER)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"event print", NULL, FOR_USERS, run_event_print,
     "Print a sheet as text, html or csv.\n"
     "SHEET is players, pairings, seats, standings, crosstable, cards, penalties or protests; or trf,\n"
     "egf, ffg, aga or opengotha for such a file.\n"
     "NUMBER is a round, or for cards a player. LANGUAGE is a code, such as ja.\n"
     "An admin's copy has birth years, unless PUBLIC is on.",
     {EVENT, NEED("sheet", WORD), MAY("format", WORD), MAY("number", NUMBER), MAY("language", WORD),
      MAY("public", SWITCH)}, COMMAND_READS_ONLY},

    {"upload", NULL, FOR_ADMINS, run_upload,
     "Send a file for an event, in base64. Its pieces are numbered from 0.",
     {NEED("piece", NUMBER), NEED("data", TEXT)}, COMMAND_YIELDS_NAME},
    {0},
};
// clang-format on
