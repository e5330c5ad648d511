/* The sizes of names, and how far the hall lets things grow. */
#pragma once

enum {
    NAME_SIZE = 11, /* IGS clients have columns for ten letters */
    DISPLAY_NAME_SIZE = 73,
    ROOM_NAME_SIZE = 21,
    ROOM_TITLE_SIZE = 81,
    TOURNEY_NAME_SIZE = 61,
    ADDRESS_SIZE = 46,
    MAX_CHARACTER_BYTES = 4,
    MAX_REASON_CHARACTERS = 240, /* that staff give */
    REASON_GIVEN_SIZE = MAX_REASON_CHARACTERS * MAX_CHARACTER_BYTES + 1,
    URL_SIZE = 201, /* of the club's site */
    RULER_SIZE = 24,
    TOKEN_DIGEST_SIZE = 32,
    USAGE_SIZE = 160, /* of a command */

    MAX_ROOMS = 64,
    MAX_CHAT_CHARACTERS = 500,
    MAX_CHAT_BYTES = MAX_CHAT_CHARACTERS * MAX_CHARACTER_BYTES,
    MAX_PASSWORD_BYTES = 128,
    MAX_PASSWORD_ATTEMPTS = 3, /* then the connection is closed */
    MAX_WATCHED_GAMES = 20,
    MAX_CHALLENGES = 10, /* sent by one player; as many again may be received */
    MAX_ADJOURNED_GAMES = 10,
    MAX_LIVE_BOARDS = 12, /* that a teacher plays at once */
    MAX_RESULTS = 20,     /* that a player has missed; the newest are kept */
    USUAL_PAGE_ROWS = 20,
    MAX_PAGE_ROWS = 100,
    MAX_LISTED = 500, /* rows of a list, which still gives the total */
    MAX_SIFTED_GAMES =
        10000, /* the oldest, among which IGS looks for MAX_LISTED that it can number and draw */
    MAX_NEWS_AUDIENCE =
        1000, /* with more connected, news goes only to those whom it concerns, and to subscribers */
    LOBBY_PAGE_PLAYERS = 50,
    LOBBY_PAGE_GAMES = 20, /* and as many open challenges */
    MAX_LOBBY_PAGES = MAX_LISTED / LOBBY_PAGE_PLAYERS,
    MAX_CASES = 50,   /* rows of a list of them */
    MAX_VOTES = 100,  /* on one case */
    MAX_THOUGHTS = 2, /* pieces of the adviser's work under way; the rest wait their turn */
    MAX_BLOCKS = 100,
    MAX_FRIENDS = 100,
    LAST_CHANNEL = 99,
    MAX_CHANNEL_NAMES = 20, /* that its row shows */
    MAX_HABITS = 2 * MAX_ROOMS,
    MAX_PRESETS = 8,
    MAX_SANCTIONS = 2000,

    MAX_CHATLOG_LINES = 100,   /* in one answer */
    MAX_PLACE_LINES = 2000,    /* of a game, a room or a conversation; then the earliest go */
    MAX_KEPT_LINES = 2000000,  /* in all; likewise */
    MAX_CONVERSATIONS = 100,   /* rows of a list of them */
    MAX_WAITING_MESSAGES = 50, /* from one speaker to one who is away */
    MAX_OWN_REPORTS = 10,      /* that are open; further ones are refused */
    MAX_OPEN_REPORTS = 1000,
    MAX_DESK_ROWS = 50, /* of reports or of the log, in one answer */
    MAX_DEEDS = 100000, /* then the earliest go */

    MAX_GAMES = 100000, /* unfinished ones; then challenges cannot be accepted */
};
