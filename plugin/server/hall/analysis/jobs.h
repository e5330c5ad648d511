/* The slow work of analysis. An evaluation is stored under a key that follows from its position alone, so it
 * serves every study that has the position, and no edit can make it wrong. */
#pragma once

#include "server/hall/analysis/views.h"
#include "server/hall/job.h"

enum { MAX_STORED_EVALUATIONS = 200000 }; /* then the oldest go */

uint64_t situation_key(const struct situation *situation);

/* A question about one situation, and its answer. */
struct inquiry {
    struct situation situation;
    struct spot spot; /* whose `moves` it owns */
    uint64_t key;
    uint64_t asker_session_id; /* who waits for the whole answer; 0 for a position of a line */
    ta_estimate estimate;
    struct evaluation evaluation;
};
JOB_DATA(struct inquiry, inquiry_of)

struct stored_line {
    uint64_t study_id;
    struct analysis_row *rows; /* with their keys; the store adds what it has */
    int row_count;
};
JOB_DATA(struct stored_line, stored_line_of)

/* The first four carry an inquiry. The engine's has succeeded if it gave an evaluation. */
extern const struct job_kind job_estimate, job_evaluate, job_read_evaluation, job_save_evaluation,
    job_read_line;
