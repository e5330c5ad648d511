/* A tournament's settings. */
#include "server/clerk/describe.h"
#include "server/json/tourney.h"

void write_tiebreaks(struct buffer *out, const ta_plan *plan)
{
    open_array(out, "tiebreaks");
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(plan); *tiebreak != TA_TIE_LOT; tiebreak++)
        write_string(out, NULL, ta_tiebreak_name(*tiebreak));
    close_array(out);
}

static void write_suggested_bar(struct buffer *out, const ta_tourney *state)
{
    int bar = bar_to_suggest(state);
    char rank[TA_RANK_TEXT_SIZE];
    if (!bar) {
        write_null(out, "suggested_bar");
        return;
    }
    open_object(out, "suggested_bar");
    write_string(out, "rank", ta_grade_format(bar, rank));
    write_integer(out, "players", ta_tourney_count_from_grade(state, bar));
    close_object(out);
}

static void write_wishes(struct buffer *out, const struct tourney_page *page)
{
    const ta_pair_wish *wish;
    open_array(out, "wishes");
    for (int i = 1; (wish = ta_tourney_wish_at(page->tourney.state, i)); i++) {
        if (!wish_is_open(page->tourney.state, wish))
            continue;
        open_object(out, NULL);
        write_string(out, "kind", wish->round ? "match" : "apart");
        write_integer_or_null(out, "round", wish->round);
        write_tourney_person(out, "player", page, wish->player);
        if (wish->opponent)
            write_tourney_person(out, "opponent", page, wish->opponent);
        else
            write_null(out, "opponent");
        close_object(out);
    }
    close_array(out);
}

void write_tourney_plan(struct buffer *out, const struct tourney_page *page)
{
    const ta_plan *plan = ta_tourney_plan(page->tourney.state);
    char value[TA_DETAIL_SIZE], egf_class[2] = "";
    if (plan->sport == TA_GO)
        *egf_class = ta_plan_egf_class(plan);
    open_object(out, "settings");
    for (int i = 0; ta_plan_detail(i); i++)
        if (detail_matters(plan, ta_plan_detail(i)))
            write_string(out, ta_plan_detail(i)->key, ta_plan_format(plan, i, value));
    close_object(out);
    write_suggested_bar(out, page->tourney.state);
    if (page->is_private)
        write_wishes(out, page);
    write_time(out, "time", &plan->time);
    write_tiebreaks(out, plan);
    write_string(out, "time_class", ta_pace_name(ta_plan_pace(plan)));
    write_string(out, "egf_class", *egf_class ? egf_class : NULL);
    write_boolean(out, "may_get_stuck", ta_tourney_may_get_stuck(page->tourney.state));
    write_boolean(out, "awaits_draw", tourney_awaits_draw(page->tourney.state));
    write_boolean(out, "may_unpair", ta_tourney_check_unpair(page->tourney.state) == TA_OK);
    write_stamp(out, "stamp", page, stamp_of_settings(page->tourney.state));
    if (page->is_private)
        write_stamp(out, "round_stamp", page, stamp_of_last_round(page->tourney.state));
}
