/* A league's divisions, from one season to the next. */
#include <stdio.h>
#include <stdlib.h>

#include "server/hall/tourney/league.h"

void league_form_divisions(struct tourney *tourney, const char *by)
{
    if (!ROUND_NOW(tourney) && ta_plan_has_divisions(ta_tourney_plan(tourney->state)) &&
        ta_league_form_divisions(tourney->state) == TA_OK)
        tourney_log(tourney, by, "Divisions formed: %d.", ta_league_division_count(tourney->state));
}

/* Over the board the new rating is the only one. Online it is the account's that counts. */
static ta_entrant entrant_for_season(const struct tourney *last, const ta_standing *row, int division)
{
    ta_entrant entrant = *ta_tourney_entrant(last->state, row->player);
    entrant.division = division;
    if (entrant.rating && !tourney_is_online(last)) {
        ta_entrant rated = entrant;
        char rating[TA_DETAIL_SIZE];
        snprintf(rating, sizeof rating, "%.0f", row->rating_after);
        return ta_entrant_set(&rated, "rating", rating) == TA_OK ? rated : entrant;
    }
    return entrant;
}

static ta_status carry_over(struct tourney *last, ta_tourney *next)
{
    const ta_standing *rows = tourney_standings(last);
    int count = ta_tourney_player_count(last->state), *divisions = tourney_next_divisions(last->state, rows);
    ta_status status = TA_OK;
    for (int i = 0; i < count && status == TA_OK; i++) {
        ta_entrant entrant = entrant_for_season(last, &rows[i], divisions[i]);
        if (ta_tourney_presence(last->state, rows[i].player) == TA_PRESENT)
            status = tourney_enter_all(last->hall, next, &entrant, 1);
    }
    free(divisions);
    return status;
}

static void tell_divisions(const struct tourney *tourney)
{
    const ta_entrant *entrant;
    for (int number = 1; (entrant = ta_tourney_entrant(tourney->state, number)); number++)
        league_tell(tourney, number,
                    entrant->division ? PHRASE("You are entered for the next season, %s, in division %d.",
                                               tourney->name, entrant->division)
                                      : PHRASE("You are entered for the next season, %s.", tourney->name));
}

void run_event_season(struct call *call)
{
    struct tourney *last = TOURNEY_GIVEN(call);
    const char *name = call_word(call, "name");
    if (last && ta_tourney_stage(last->state) != TA_STAGE_CLOSED)
        refuse(call, "not_allowed", "The event is under way. Close it first.");
    if (!last || call->is_answered || !tourney_check_new_name(call, name))
        return;
    ta_plan plan = *ta_tourney_plan(last->state);
    plan.starts_unix_s = 0;
    *plan.title = *plan.first_day = *plan.last_day = '\0';
    ta_tourney *next;
    if (!refuse_unless_ok(call, ta_tourney_new(&next, &plan)))
        return;
    if (refuse_unless_ok(call, carry_over(last, next)))
        tell_divisions(tourney_open(call, name, next));
    else
        ta_tourney_free(next);
}
