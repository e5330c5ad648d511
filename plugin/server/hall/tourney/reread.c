/* When the store has renamed or erased an entrant in a tournament's log, the tournament is read back from it.
 */
#include <stdlib.h>

#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"
#include "server/hall/tourney/tourney.h"

static void free_rereading(struct job *job)
{
    ta_tourney_free(rereading_of(job)->state);
}

const struct job_kind job_reread_tourney = {AT_STORE, .data_size = sizeof(struct rereading),
                                            .free = free_rereading, .about = "an event"};

static void reread(const struct tourney *tourney);

static void take_state(struct hall *hall, struct job *job)
{
    struct rereading *rereading = rereading_of(job);
    struct tourney *tourney = hall_tourney(hall, rereading->name);
    if (!tourney)
        return;
    if (tourney->version != rereading->version) { /* it has changed meanwhile */
        reread(tourney);
    } else if (job->succeeded && rereading->log_count == tourney->log_count) {
        ta_tourney *earlier = tourney->state;
        tourney->state = rereading->state;
        rereading->state = earlier;
        tourney_index(tourney, 1);
        tourney_has_changed(tourney);
    } else {
        LOG_AT(hall, LEVEL_ERROR, "event %s cannot be read back, and still shows an old name", tourney->name);
    }
}

static void reread(const struct tourney *tourney)
{
    struct job *job = job_new(&job_reread_tourney);
    COPY_TEXT(rereading_of(job)->name, tourney->name);
    rereading_of(job)->version = tourney->version;
    job->follow_up = take_state;
    job_submit(tourney->hall, job);
}

void tourneys_follow_change(struct hall *hall, const struct person_change *change)
{
    LIST_EACH (tourney, &hall->tourneys, struct tourney, in_hall)
        if (!tourney->is_damaged && map_get(&tourney->numbers, name_key(change->account.name)))
            reread(tourney);
}
