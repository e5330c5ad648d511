/* Filling in the players' details from a federation's list. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/tourney/inside.h"

enum { MOST_NAMED = 30 };

static void tell_miss(struct call *call, const char *name, enum listing listing)
{
    if (listing == LISTED_NOWHERE)
        caution(call, "not_listed", "%s is not in the list.", name);
    else if (listing == LISTED_TWICE)
        caution(call, "not_listed", "Several in the list are named %s. Give the PIN as the player's id.",
                name);
    else
        caution(call, "not_listed",
                "The list has another name under the id of %s, so nothing is taken from it.", name);
}

static void after_lookup(struct call *call, struct job *job)
{
    struct upload *file = upload_of(job);
    struct tourney *tourney = tourney_find(call, file->tourney);
    if (tourney && !job->succeeded)
        refuse(call, "bad_file", IN_CONTEXT("why a file cannot be read, in English", "%s"),
               file->finding.text);
    else if (tourney && tourney->version != file->version)
        refuse(call, "changed", "The event changed while the list was read. Please send it again.");
    if (!tourney || call->is_answered)
        return;
    tell_guesses(call, file);
    ta_status status = TA_OK;
    int found = 0;
    for (int i = 0; status == TA_OK && i < file->entrant_count; i++) {
        if (file->listings[i] == LISTED_ONCE && ++found)
            status = ta_tourney_amend(tourney->state, i + 1, &file->entrants[i]);
        else if (i - found < MOST_NAMED)
            tell_miss(call, file->entrants[i].name, file->listings[i]);
    }
    tourney_index(tourney, 1);
    if (tourney_did(
            call, tourney, status,
            "Found in the EGD's list: %d of %d. They have its PIN and rating, and its rank, club and country where theirs were missing.",
            found, file->entrant_count))
        tourney_advise_on_bar(call, tourney);
}

void run_event_lookup(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    struct job *job = tourney ? job_with_upload(call, &job_look_up_players) : NULL;
    if (!job)
        return;
    struct upload *file = upload_of(job);
    file->version = tourney->version;
    for (const ta_entrant *entrant; (entrant = ta_tourney_entrant(tourney->state, file->entrant_count + 1));)
        *APPEND(file->entrants, file->entrant_count) = *entrant;
    call_defer(call, job, after_lookup);
}
