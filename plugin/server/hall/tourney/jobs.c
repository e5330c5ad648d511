#include "server/hall/tourney/jobs.h"

#include <stdlib.h>

#include "server/hall/tourney/inside.h"

static void free_tourney_job(struct job *job)
{
    free(tourney_job_of(job)->text);
    free(tourney_job_of(job)->rows);
    free(tourney_job_of(job)->findings);
}

static const char *tourney_name(const struct job *job)
{
    return tourney_job_of(job)->name;
}

static void tell_directors_and_players(struct hall *hall, const struct job *job)
{
    const struct tourney *tourney = hall_tourney(hall, tourney_name(job));
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->account.role == ROLE_ADMIN || (tourney && tourney_number_of(tourney, player)))
            job_tell_player(job, player);
}

/* No later change could be replayed. */
static void stop_tourney(struct hall *hall, const struct job *job)
{
    struct tourney *tourney = hall_tourney(hall, tourney_name(job));
    tell_directors_and_players(hall, job);
    if (tourney) {
        tourney->is_damaged = true;
        timers_set(&hall->timers, &tourney->timer, TA_NEVER);
    }
}

#define WITH_TOURNEY .data_size = sizeof(struct tourney_job), .free = free_tourney_job, .name = tourney_name
const struct job_kind job_read_tourney_log = {AT_STORE, WITH_TOURNEY, .about = "event %s"};
const struct job_kind job_save_tourney = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR, WITH_TOURNEY,
                                          .about = "event %s", .tell_loss = stop_tourney};
const struct job_kind job_delete_tourney = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR, WITH_TOURNEY,
                                            .about = "event %s"};
const struct job_kind job_read_scoresheet = {AT_STORE, WITH_TOURNEY, .about = "a scoresheet of event %s"};
const struct job_kind job_read_findings = {AT_STORE, WITH_TOURNEY, .about = "a scoresheet of event %s"};
const struct job_kind job_save_scoresheet = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR, WITH_TOURNEY,
                                             .about = "a scoresheet of event %s",
                                             .tell_loss = tell_directors_and_players};

static void free_upload(struct job *job)
{
    struct upload *file = upload_of(job);
    free(file->settings);
    free(file->entrants);
    free(file->listings);
    buffer_free(&file->remarks);
    buffer_free(&file->bytes);
    ta_tourney_free(file->state);
}

const struct job_kind job_read_players = {AT_CLERK, .data_size = sizeof(struct upload), .free = free_upload};
const struct job_kind job_look_up_players = {AT_CLERK, .data_size = sizeof(struct upload),
                                             .free = free_upload};
const struct job_kind job_check_scoresheet = {AT_CLERK, .data_size = sizeof(struct upload),
                                              .free = free_upload};
