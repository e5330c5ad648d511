#include "server/hall/panel/jobs.h"

#include <stdlib.h>

static void review(struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    ta_game *game = NULL;
    job->succeeded =
        ta_game_restore(&game, stored->record) == TA_OK && ta_game_review(game, stored->review) == TA_OK;
    ta_game_free(game);
}

const struct job_kind job_read_case = {AT_STORE, ABOUT_STORED_GAME};
const struct job_kind job_read_earliest_case = {AT_STORE, JOB_SKIPS_DAMAGE | JOB_HANDLES_FAILURE,
                                                WITH_STORED_GAME, .about = "the list of cases"};
const struct job_kind job_review = {AT_ADVISER, WITH_STORED_GAME, .run = review};
const struct job_kind job_appeal = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME};
const struct job_kind job_vote = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME};
const struct job_kind job_lapse_case = {AT_STORE, JOB_WRITES | JOB_SKIPS_DAMAGE | JOB_HANDLES_FAILURE,
                                        ABOUT_STORED_GAME};

static void free_cases(struct job *job)
{
    free(case_query_of(job)->rows);
}

const struct job_kind job_list_cases = {AT_STORE, .data_size = sizeof(struct case_query), .free = free_cases,
                                        .about = "the list of cases"};
