/* The jobs of cases. All but the last carry a stored game. */
#pragma once

#include "server/hall/play/jobs.h"

extern const struct job_kind job_read_case;          /* .card.id -> .card, .record, .dossier */
extern const struct job_kind job_read_earliest_case; /* the same for the open one that is due first */
extern const struct job_kind job_review;             /* .record -> .review */
extern const struct job_kind job_appeal;     /* .asker, .card.id or 0, .ended_unix_s -> as job_read_case */
extern const struct job_kind job_vote;       /* .asker, .ruling, and as job_correct_result */
extern const struct job_kind job_lapse_case; /* .review, and as job_correct_result */

struct case_query {
    enum case_list which;
    uint64_t identity; /* of the player, for their own */
    int64_t unix_s;
    struct case_row *rows; /* freed with the job */
    int count, total;
};
JOB_DATA(struct case_query, case_query_of)
extern const struct job_kind job_list_cases;
