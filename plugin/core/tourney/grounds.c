/* Advice for the director: where to put the bar, and what spoke for a pair. */
#include "core/tourney/lineup.h"

int ta_tourney_count_from_grade(const ta_tourney *tourney, int grade)
{
    int count = 0;
    EACH_PLAYER (player, tourney)
        count += ta_tourney_presence(tourney, player) == TA_PRESENT &&
                 ta_entrant_strength(&tourney->cards[player - 1].entrant) >= grade;
    return count;
}

/* With no more players than rounds, the top group would run out of opponents. With more than two to the power
 * of the rounds, several could win every game. */
int ta_tourney_suggest_bar(const ta_tourney *tourney)
{
    int counts[TA_GRADE_9D + 1] = {0}, rounds = tourney->plan.rounds, above = 0, lowest_above = 0;
    EACH_PLAYER (player, tourney)
        counts[ta_entrant_strength(&tourney->cards[player - 1].entrant)] +=
            ta_tourney_presence(tourney, player) == TA_PRESENT;
    for (int grade = TA_GRADE_9D; grade > TA_GRADE_30K; grade--) {
        int group = above + counts[grade];
        if (group > rounds)
            return group > 1 << min_int(rounds, 16) && 2 * above > rounds + 1 ? lowest_above : grade;
        lowest_above = counts[grade] ? grade : lowest_above;
        above = group;
    }
    return 0;
}

static ta_profile profile_of(const ta_rival *rival)
{
    return (ta_profile){.score = whole_points(rival->score_halves),
                        .place = rival->place + 1,
                        .group_size = rival->group_size,
                        .ups = rival->ups,
                        .downs = rival->downs,
                        .balance = rival->balance,
                        .is_exempt = rival->is_exempt};
}

static bool is_by_hand(const ta_tourney *tourney, int round, int player, int opponent)
{
    for (int i = 0; i < tourney->wish_count; i++)
        if (tourney->wishes[i].round == round && names_player(&tourney->wishes[i], player) &&
            names_player(&tourney->wishes[i], opponent))
            return true;
    return round <= tourney->round_count && seat_of(tourney, player, round).is_by_hand;
}

static ta_status weigh_in(const ta_lineup *lineup, int player, int opponent, ta_grounds *grounds)
{
    const ta_rival *one = ta_lineup_find(lineup, player), *other = ta_lineup_find(lineup, opponent);
    if (!one || !other || one == other)
        return TA_NO_ENTRANT;
    *grounds = (ta_grounds){
        .profiles = {profile_of(one), profile_of(other)},
        .have_met = ta_have_met(lineup, one, other),
        .are_kept_apart = ta_are_kept_apart(lineup, one, other),
        .share_club = one->club == other->club,
        .share_country = one->country == other->country,
        .is_by_hand = is_by_hand(lineup->tourney, lineup->played + 1, player, opponent),
        .seeding = lineup->seeding,
    };
    grounds->weight = ta_pair_weight(lineup, one, other, grounds->terms);
    return TA_OK;
}

ta_status ta_tourney_weigh(const ta_tourney *tourney, int round, int player, int opponent,
                           ta_grounds *grounds)
{
    if (!ta_plan_is_weighted(&tourney->plan))
        return TA_BAD_DETAIL;
    if (!is_within(round, 1, min_int(tourney->round_count + 1, TA_MAX_ROUNDS)))
        return TA_NO_ROUND;
    ta_draft draft;
    ta_lineup lineup = {0};
    ta_status status = TA_NO_MEMORY;
    if (ta_draft_init(&draft, tourney)) {
        ta_draft_read(&draft, tourney, round);
        if (ta_lineup_init(&lineup, tourney, round, draft.sittings))
            status = weigh_in(&lineup, player, opponent, grounds);
    }
    ta_lineup_free(&lineup);
    ta_draft_free(&draft);
    return status;
}
