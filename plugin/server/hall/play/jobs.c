#include "server/hall/play/jobs.h"

#include <stdlib.h>

#include "server/hall/inside.h"

static void tell_both(struct hall *hall, const struct job *job, const struct game_card *card)
{
    EACH_COLOR (color)
        job_tell_player(job, player_find(hall, card->sides[color].name));
}

static uint64_t entry_game_id(const struct job *job)
{
    return journal_entry_of(job)->game;
}

/* If it was the last line, the closing fails too, and tells them. */
static void tell_lost_entry(struct hall *hall, const struct job *job)
{
    const struct game *game = hall_game(hall, entry_game_id(job));
    if (game)
        tell_both(hall, job, &game->card);
}

const struct job_kind job_append = {AT_STORE, JOB_WRITES, sizeof(struct journal_entry),
                                    .game_id = entry_game_id, .tell_loss = tell_lost_entry};

uint64_t stored_game_id(const struct job *job)
{
    return stored_game_of(job)->card.id;
}

void stored_game_free(struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    free(stored->record);
    free(stored->dossier.votes);
    free(stored->review);
}

static void tell_lost_game(struct hall *hall, const struct job *job)
{
    tell_both(hall, job, &stored_game_of(job)->card);
}

const struct job_kind job_open_game = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME, .tell_loss = tell_lost_game};
const struct job_kind job_close_game = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME, .tell_loss = tell_lost_game};
const struct job_kind job_keep_game = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME, .tell_loss = tell_lost_game};
const struct job_kind job_read_game = {AT_STORE, ABOUT_STORED_GAME};
const struct job_kind job_correct_result = {AT_STORE, JOB_WRITES, ABOUT_STORED_GAME};

static void free_outcomes(struct job *job)
{
    free(outcomes_of(job)->rows);
    for (int i = 0; i < MAX_PAGE_ROWS; i++)
        ta_game_free(outcomes_of(job)->referees[i]);
}

static const char *outcomes_name(const struct job *job)
{
    return *outcomes_of(job)->name ? outcomes_of(job)->name : "everybody";
}

#define WITH_OUTCOMES                                                                                        \
    .data_size = sizeof(struct outcomes), .free = free_outcomes, .about = "the results of %s",               \
    .name = outcomes_name
const struct job_kind job_list_results = {AT_STORE, WITH_OUTCOMES};
const struct job_kind job_take_missed = {AT_STORE, JOB_CONSUMES | JOB_SKIPS_DAMAGE, WITH_OUTCOMES};

static void think(struct job *job)
{
    ta_work_run(&thought_of(job)->work);
}

const struct job_kind job_think = {AT_ADVISER, .data_size = sizeof(struct thought), .run = think};
