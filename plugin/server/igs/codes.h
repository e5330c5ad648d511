/* The numbers that begin the lines of the IGS protocol in client mode. We write them to clients, and read
 * them from the server upstream. */
#pragma once

/* Programs that speak it were written for short lines, so longer chat goes to them in pieces. */
enum { CHAT_PIECE_BYTES = 500 };

enum code {
    CODE_NONE = 0, /* for a line without one */
    CODE_PROMPT = 1,
    CODE_BELL = 2,
    CODE_ERROR = 5,
    CODE_GAMES = 7,
    CODE_HELP = 8,
    CODE_INFO = 9,
    CODE_KIBITZ = 11,
    CODE_MESSAGES = 14,
    CODE_MOVE = 15,
    CODE_SAY = 19,
    CODE_SCORE = 20,
    CODE_SHOUT = 21,
    CODE_BOARD = 22,
    CODE_STORED = 23,
    CODE_TELL = 24,
    CODE_RESULTS = 25,
    CODE_WHO = 27,
    CODE_UNDO = 28,
    CODE_CHANNEL = 32,
    CODE_SERVER = 39,
    CODE_TELL_TARGET = 40,
    CODE_USERS = 42,
    CODE_ADJOURN_ASKED = 48,
    CODE_REMOVED = 49,
    CODE_SAY_GAME = 51,
    CODE_ADJOURN_REFUSED = 53,
    CODE_SEEK = 63,
};
