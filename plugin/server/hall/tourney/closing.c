/* A tournament's end. */
#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"

static struct phrase place_phrase(struct tourney *tourney, const ta_standing *row)
{
    const ta_tourney *state = tourney->state;
    int place = ta_league_place(state, row), division = ta_tourney_entrant(state, row->player)->division;
    if (!ta_plan_has_divisions(ta_tourney_plan(state)))
        return place == 1 ? phrase_print("You won, with a score of %g!", row->score)
                          : phrase_print("%s won. You are number %d of %d, with a score of %g.",
                                         NAME_OF(tourney, tourney_standings(tourney)->player), place,
                                         ta_tourney_player_count(state), row->score);
    if (!division)
        return phrase_print("You play from the next season.");
    return place == 1 ? phrase_print("You won division %d, with a score of %g!", division, row->score)
                      : phrase_print("You are number %d of %d in division %d, with a score of %g.", place,
                                     ta_league_division_size(state, division), division, row->score);
}

static void tell_places(struct tourney *tourney, const char *why)
{
    for (int i = 0; i < ta_tourney_player_count(tourney->state); i++) {
        const ta_standing *row = &tourney_standings(tourney)[i];
        struct phrase news = *why ? phrase_print("The event %s is over. %p", tourney->name, PHRASE_OF(why))
                                  : phrase_print("The event %s is over.", tourney->name);
        if (ROUND_NOW(tourney))
            news = phrase_print("%p %p", &news, KEPT(place_phrase(tourney, row)));
        tourney_tell(tourney, row->player, MESSAGE(.bulletin = {TOURNEY_CLOSED, &news}));
    }
}

/* Its number, or 0. */
static int open_protest(const struct tourney *tourney)
{
    const ta_protest *protest;
    for (int number = 1; (protest = ta_tourney_protest_at(tourney->state, number)); number++)
        if (protest->state == TA_PROTEST_OPEN)
            return number;
    return 0;
}

static void await_answer(struct tourney *tourney)
{
    const struct phrase *news =
        PHRASE("The games of %s are over. Its places are final once the director has answered a protest.",
               tourney->name);
    tourney_tell_hall(tourney, TOURNEY_PROTESTED, news);
    for (int number = 1; number <= ta_tourney_player_count(tourney->state); number++)
        tourney_tell(tourney, number, MESSAGE(.bulletin = {TOURNEY_DELAYED, news}));
}

void tourney_close(struct tourney *tourney, const char *why)
{
    bool was_waiting = tourney->awaits_answer;
    tourney->countdown = COUNTDOWN_NONE;
    tourney->awaits_answer = open_protest(tourney);
    if (tourney->awaits_answer && !was_waiting)
        await_answer(tourney);
    if (tourney->awaits_answer || ta_tourney_set_stage(tourney->state, TA_STAGE_CLOSED) != TA_OK)
        return;
    tourney_log(tourney, BY_REFEREE, "The event is closed. %s", why);
    LOG(tourney->hall, "event %s is closed. %s", tourney->name, why);
    tell_places(tourney, why);
}

void run_event_close(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney ||
        !refuse_unless_ok(call,
                          ta_tourney_stage(tourney->state) == TA_STAGE_CLOSED ? TA_TOURNEY_CLOSED : TA_OK))
        return;
    int protest = call_argument(call, "force")->is_on ? 0 : open_protest(tourney);
    if (protest)
        refuse(call, "protest_open",
               "Protest %d, by %s, is still open. Settle it, or force the event to close.", protest,
               NAME_OF(tourney, ta_tourney_protest_at(tourney->state, protest)->player));
    else if (tourney_check_results(call, tourney) &&
             tourney_did(call, tourney, ta_tourney_set_stage(tourney->state, TA_STAGE_CLOSED),
                         "The event is closed after %d of %d rounds.", ROUND_NOW(tourney),
                         ta_tourney_planned_rounds(tourney->state)))
        tell_places(tourney, "");
}

void run_event_reopen(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    bool is_spent = ROUND_NOW(tourney)
                        ? ROUND_NOW(tourney) == ta_tourney_planned_rounds(tourney->state)
                        : plan->starts_unix_s && plan->starts_unix_s <= hall_unix_s(call->hall);
    if (ta_tourney_stage(tourney->state) != TA_STAGE_CLOSED)
        refuse(call, "not_allowed", "The event is not closed.");
    else if (tourney_is_online(tourney) && is_spent)
        refuse(call, "not_allowed", "%p",
               ROUND_NOW(tourney) ? PHRASE("It would close again at once. First set more rounds.")
                                  : PHRASE("It would close again at once. First set a later start."));
    else
        tourney_did(call, tourney,
                    ta_tourney_set_stage(tourney->state, ROUND_NOW(tourney) ? TA_STAGE_PLAY : TA_STAGE_ENTRY),
                    "The event is open again.");
}

void run_event_delete(struct call *call)
{
    /* It is the one thing that can be done with a damaged one. */
    struct tourney *tourney = hall_tourney(call->hall, call_word(call, "event")) ?: TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    if (!tourney->is_damaged && ROUND_NOW(tourney) && ta_tourney_stage(tourney->state) != TA_STAGE_CLOSED) {
        refuse(call, "not_allowed", "The event is under way. Close it first.");
        return;
    }
    struct job *job = job_new(&job_delete_tourney);
    COPY_TEXT(tourney_job_of(job)->name, tourney->name);
    job_submit(call->hall, job);
    report_done(call, "The event %s is deleted, with its log and its scoresheets.", tourney->name);
    tourney_tell_hall(tourney, TOURNEY_DELETED, NULL);
    tourney_free(tourney);
}
