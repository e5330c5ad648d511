/* The games that are replayed: even ones on 19x19, up to their first pass. */
#pragma once

#include <tachiai/board.h>

enum { MAX_SCRIPT_MOVES = 400 };

struct script {
    int length;
    char points[MAX_SCRIPT_MOVES][TA_POINT_TEXT_SIZE];
};

/* From TACHIAI_CORPUS, or else at random. Says which. */
void repertoire_load(void);

/* The same for the same number. */
const struct script *repertoire_at(int64_t number);

/* Each in turn. */
const struct script *repertoire_next(void);
