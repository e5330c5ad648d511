/* The published counts of move paths in tournaments/perft.tsv, for the test and the benchmark. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tachiai/chess.h>

struct perft_row {
    char line[256];
    const char *name;
    ta_chess_position position;
    int depth;
    long long paths;
};

/* NULL without a corpus; one that cannot be read ends the program. */
static inline FILE *perft_open(void)
{
    char path[4096], header[256];
    if (!getenv("TACHIAI_CORPUS"))
        return NULL;
    snprintf(path, sizeof path, "%s/tournaments/perft.tsv", getenv("TACHIAI_CORPUS"));
    FILE *file = fopen(path, "r");
    if (!file || !fgets(header, sizeof header, file)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static inline bool perft_next(FILE *file, struct perft_row *row)
{
    char *rest = fgets(row->line, sizeof row->line, file);
    if (!rest)
        return false;
    row->name = strsep(&rest, "\t");
    const char *fen = strsep(&rest, "\t"), *reason = "too few columns";
    if (!rest || ta_chess_parse(fen, &row->position, &reason) != TA_OK) {
        fprintf(stderr, "%s: %s\n", row->name, reason);
        exit(EXIT_FAILURE);
    }
    row->depth = (int)strtol(rest, &rest, 10);
    row->paths = strtoll(rest, NULL, 10);
    return true;
}

static inline long long perft(const ta_chess_position *position, int depth) // NOLINT(misc-no-recursion)
{
    ta_chess_move moves[TA_CHESS_MAX_MOVES];
    int count = ta_chess_moves(position, moves);
    long long paths = depth == 1 ? count : 0;
    for (int i = 0; depth > 1 && i < count; i++) {
        ta_chess_position after = *position;
        ta_chess_play(&after, moves[i]);
        paths += perft(&after, depth - 1);
    }
    return paths;
}
