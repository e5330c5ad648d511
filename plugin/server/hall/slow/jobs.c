#include "server/hall/slow/jobs.h"

#include <stdlib.h>

#define ABOUT_ALL .about = "the correspondence games"

static uint64_t state_game_id(const struct job *job)
{
    return slow_state_of(job)->game_id;
}

static uint64_t line_game_id(const struct job *job)
{
    return journal_entry_of(job)->game;
}

static uint64_t fetched_game_id(const struct job *job)
{
    return slow_fetch_of(job)->state.game_id;
}

static void free_fetch(struct job *job)
{
    free(slow_fetch_of(job)->record);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        free(slow_fetch_of(job)->words[i]);
}

static void free_meeting(struct job *job)
{
    profile_free(&slow_meeting_of(job)->profile);
}

const struct job_kind job_save_slow_state = {AT_STORE, JOB_WRITES, sizeof(struct slow_state),
                                             .game_id = state_game_id};
const struct job_kind job_add_slow_line = {AT_STORE, JOB_WRITES, sizeof(struct journal_entry),
                                           .game_id = line_game_id};
const struct job_kind job_fetch_slow_game = {AT_STORE, .data_size = sizeof(struct slow_fetch),
                                             .free = free_fetch, ABOUT_ALL, .game_id = fetched_game_id};
const struct job_kind job_sweep_slow = {AT_STORE, JOB_WRITES, sizeof(struct slow_sweep), ABOUT_ALL};
const struct job_kind job_list_slow = {AT_STORE, .data_size = sizeof(struct slow_list), ABOUT_ALL};
const struct job_kind job_find_slow_meeting = {AT_STORE, .data_size = sizeof(struct slow_meeting),
                                               .free = free_meeting, ABOUT_ALL};
const struct job_kind job_save_slow_challenge = {AT_STORE, JOB_WRITES, sizeof(struct slow_meeting),
                                                 ABOUT_ALL};
const struct job_kind job_take_holiday = {AT_STORE, JOB_WRITES, sizeof(struct slow_holiday), ABOUT_ALL};
const struct job_kind job_read_reminding = {AT_STORE, .data_size = sizeof(struct slow_reminder), ABOUT_ALL};
const struct job_kind job_claim_challenge_mail = {AT_STORE, JOB_WRITES, sizeof(struct slow_reminder),
                                                  ABOUT_ALL};
const struct job_kind job_save_reminding = {AT_STORE, JOB_WRITES, sizeof(struct slow_reminder), ABOUT_ALL};
