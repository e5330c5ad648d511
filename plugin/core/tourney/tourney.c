/* A tournament as a whole, and the words for its parts. */
#include <stdlib.h>

#include "core/tourney/state.h"

void *ta_grown(void *items, int count, size_t item_size)
{
    bool is_full = (count & (count - 1)) == 0; /* the capacity is the next power of two */
    return is_full ? realloc(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}

ta_status ta_tourney_new(ta_tourney **tourney, const ta_plan *plan)
{
    ta_tourney *made = calloc(1, sizeof *made);
    ta_status status = made ? ta_tourney_set_plan(made, plan) : TA_NO_MEMORY;
    if (status == TA_OK)
        *tourney = made;
    else
        ta_tourney_free(made);
    return status;
}

void ta_tourney_free(ta_tourney *tourney)
{
    if (!tourney)
        return;
    for (int i = 0; i < tourney->round_count; i++) {
        free(tourney->rounds[i].tables);
        free(tourney->rounds[i].seats);
    }
    free(tourney->cards);
    free(tourney->penalties);
    free(tourney->protests);
    free(tourney->wishes);
    free(tourney->annex);
    free(tourney->changes.text);
    free(tourney);
}

ta_status ta_tourney_set_plan(ta_tourney *tourney, const ta_plan *plan)
{
    bool has_set_rounds = !ta_plan_is_all_play_all(plan);
    if (!ta_plan_is_valid(plan))
        return TA_BAD_DETAIL;
    if (tourney->round_count && (plan->system != tourney->plan.system || plan->sport != tourney->plan.sport ||
                                 (has_set_rounds && plan->rounds < tourney->round_count)))
        return TA_ROUNDS_BEGUN;
    if (tourney->round_count && ta_plan_has_divisions(plan) != ta_plan_has_divisions(&tourney->plan))
        return TA_ROUNDS_BEGUN;
    if (!has_set_rounds && ta_berger_rounds(plan->system, ta_berger_field(tourney, plan)) > TA_MAX_ROUNDS)
        return TA_FIELD_FULL;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    tourney->plan = *plan;
    RECORD(tourney, "plan");
    ta_record_plan(tourney);
    return TA_OK;
}

const ta_plan *ta_tourney_plan(const ta_tourney *tourney)
{
    return &tourney->plan;
}

ta_stage ta_tourney_stage(const ta_tourney *tourney)
{
    return tourney->stage;
}

int ta_tourney_planned_rounds(const ta_tourney *tourney)
{
    const ta_plan *plan = &tourney->plan;
    return ta_plan_is_all_play_all(plan) ? ta_berger_rounds(plan->system, ta_berger_field(tourney, plan))
                                         : plan->rounds;
}

int ta_tourney_paired_rounds(const ta_tourney *tourney)
{
    return tourney->round_count;
}

int ta_tourney_scored_rounds(const ta_tourney *tourney)
{
    return tourney->round_count - ta_tourney_is_fresh(tourney);
}

bool ta_tourney_may_get_stuck(const ta_tourney *tourney)
{
    int present_count = 0;
    EACH_PLAYER (player, tourney)
        present_count += ta_tourney_presence(tourney, player) == TA_PRESENT;
    const ta_plan *plan = &tourney->plan;
    return plan->system == TA_MONRAD && !plan->allows_repeats && present_count < 2 * plan->rounds;
}

#define NAME_OF(index, ...)                                                                                  \
    ({                                                                                                       \
        static const char *const names[] = {__VA_ARGS__};                                                    \
        (index) < LENGTH(names) ? names[index] : "unknown";                                                  \
    })

const char *ta_outcome_name(ta_outcome outcome)
{
    return NAME_OF(outcome, "pending", "white", "black", "draw", "none", "held", "both-lose",
                   "white-by-forfeit", "black-by-forfeit", "both-forfeit", "both-win");
}

const char *ta_sitting_name(ta_sitting sitting)
{
    return NAME_OF(sitting, "board", "bye", "absent", "absent-half", "absent-full", "idle");
}

const char *ta_stage_name(ta_stage stage)
{
    return NAME_OF(stage, "entry", "play", "closed");
}

const char *ta_presence_name(ta_presence presence)
{
    return NAME_OF(presence, "present", "withdrawn", "excluded");
}

const char *ta_scoresheet_name(ta_scoresheet scoresheet)
{
    return NAME_OF(scoresheet, "none", "sound", "faulty");
}

const char *ta_penalty_name(ta_penalty_kind kind)
{
    return NAME_OF(kind, "warning", "give-time", "take-time", "send-out", "deduct", "lose-game", "exclude");
}

const char *ta_protest_state_name(ta_protest_state state)
{
    return NAME_OF(state, "open", "upheld", "rejected");
}

const char *ta_tiebreak_name(ta_tiebreak tiebreak)
{
    return NAME_OF(tiebreak, "lot", "quality", "virtual", "sos", "sos-2", "sosos", "sodos", "direct",
                   "blacks", "wins", "sos-1", "sosw", "sosw-1", "sosw-2", "sososw", "sodosw", "cuss", "dc",
                   "start-rank", "start-rating", "ext", "exr");
}

const char *ta_pace_name(ta_pace pace)
{
    return NAME_OF(pace, "unknown", "blitz", "rapid", "long");
}
