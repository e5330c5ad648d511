/* What is shown of estimates, and of the analysis engine's opinions. */
#pragma once

#include <tachiai/estimate.h>

#include "server/hall/study/line.h"

enum { MAX_SUGGESTIONS = 3, MAX_SUGGESTED_MOVES = 8 };

/* A position, how it came about, and how it will be counted. A plain value. */
struct situation {
    struct study_line line;
    double komi; /* with White's points for a handicap */
    ta_rule_set rule_set;
};

/* The engine's opinion of a situation. Leads are Black's, with komi. */
struct evaluation {
    double lead;
    int black_wins_percent;
    int suggestion_count;
    struct suggestion {
        double lead;
        int move_count;
        ta_point moves[MAX_SUGGESTED_MOVES]; /* the suggested one, and what would follow it */
    } suggestions[MAX_SUGGESTIONS];          /* the best first */
    int8_t owner_percent[TA_MAX_POINTS];     /* as in ta_estimate */
};

/* A node of a study, or a game, and some moves of the asker's own from there. */
struct spot {
    uint64_t study_id, game_id; /* one is 0 */
    ta_node node;
    const char *moves; /* as they were typed, or NULL */
};

struct estimate_view {
    struct spot spot;
    const struct study_line *line;
    const ta_estimate *estimate;
};

struct evaluation_view {
    struct spot spot;
    const struct study_line *line;
    const struct evaluation *evaluation;
};

/* One position of a line, for a graph. */
struct analysis_row {
    ta_node node;
    int move_number;
    struct line_move move; /* that led to it; its point is TA_NO_POINT if none did */
    uint64_t key;
    bool is_known; /* and so the rest is there */
    double lead;
    ta_point best; /* for the next move, or TA_NO_POINT */
};

struct analysis_view {
    uint64_t study_id;
    const ta_board *board; /* for the names of points */
    const struct analysis_row *rows;
    int row_count;
    bool is_whole;   /* a line from the root, in answer to a command; or else news of one position */
    bool has_engine; /* so more can be asked for */
    int waiting;     /* positions of the study that are yet to come */
    bool is_last;    /* news that completes an ordered line */
};

// clang-format off
#define ANALYSIS_MESSAGES(X) \
    X(MESSAGE_ESTIMATE, estimate, struct estimate_view) \
    X(MESSAGE_EVALUATION, evaluation, struct evaluation_view) \
    X(MESSAGE_ANALYSIS, analysis, struct analysis_view)
// clang-format on
