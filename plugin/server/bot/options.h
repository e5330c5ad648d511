/* What a configuration says of its bots. */
#pragma once

#include "server/hall/model.h"

#define OWN_PROGRAM "/proc/self/exe" /* which is still there when an upgrade has replaced the file */

enum {
    MAX_BOTS = 16,
    MAX_ENGINES =
        32, /* of all bots together; each takes one of the descriptors that connections leave spare */
    MAX_PROGRAM_WORDS = 64,
    COMMAND_LINE_SIZE = 1024,
    PROGRAM_PATH_SIZE = 1024,
};

/* A command line that has been taken apart. A plain value. */
struct program {
    char path[PROGRAM_PATH_SIZE];
    char words[COMMAND_LINE_SIZE]; /* one after another, each with its NUL */
    int word_count;
    bool has_relative_path; /* to some file, so that it can only run in the server's own working folder */
};

struct bot_options {
    char name[NAME_SIZE];
    struct program program;
    int visits; /* for a move, if it uses the analysis engine and has no program; otherwise 0 */
    int class_number;
    int games;         /* with this many under way it declines challenges */
    ta_ms patience_ms; /* for any one answer */
};

struct bot_roster {
    struct bot_options at[MAX_BOTS];
    int count;
};

/* Splits at blanks, except between double quotes. Returns what the line must be instead, or NULL. */
const char *program_parse(struct program *program, const char line[COMMAND_LINE_SIZE]);

/* Sets `path` from the first word, which is a path itself or a name on PATH or in the folders for games, and
 * `has_relative_path`. */
bool program_find(struct program *program);
