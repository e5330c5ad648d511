/* What the desk says about a pairing: where the bar should be, what is amiss in a round, and why two meet. */
#include "server/hall/tourney/inside.h"

enum { MOST_WARNINGS = 12 };

void tourney_advise_on_bar(struct call *call, const struct tourney *tourney)
{
    const ta_tourney *state = tourney->state;
    const ta_plan *plan = ta_tourney_plan(state);
    if (plan->system != TA_MCMAHON || ta_tourney_scored_rounds(state))
        return;
    int unranked = 0, suggested = ta_tourney_suggest_bar(state);
    const ta_entrant *entrant;
    for (int player = 1; (entrant = ta_tourney_entrant(state, player)); player++)
        unranked += !entrant->class_number && !entrant->rating && !entrant->pairing_grade;
    if (unranked)
        caution(call, "unranked",
                "Players who have neither a rank nor a rating start at the floor. There are %d.", unranked);
    int now = ta_tourney_count_from_grade(state, plan->weighting.bar),
        then = ta_tourney_count_from_grade(state, suggested);
    char bar[TA_RANK_TEXT_SIZE], better[TA_RANK_TEXT_SIZE];
    if (suggested && now != then)
        caution(
            call, "bar_suggested",
            "With the bar at %s the size of the top group is %d. For %d rounds a bar at %s is suggested, which makes it %d.",
            ta_grade_format(plan->weighting.bar, bar), now, plan->rounds, ta_grade_format(suggested, better),
            then);
}

/* ---- What is amiss ---- */

/* The last round before `round`, or 0. */
static int round_met(const struct tourney *tourney, int round, int player, int opponent)
{
    while (--round && ta_tourney_card_line(tourney->state, player, round).opponent != opponent)
        continue;
    return round;
}

static bool are_kept_apart(const struct tourney *tourney, int one, int other)
{
    const ta_pair_wish *wish;
    for (int i = 1; (wish = ta_tourney_wish_at(tourney->state, i)); i++)
        if (!wish->round && ((wish->player == one && wish->opponent == other) ||
                             (wish->player == other && wish->opponent == one)))
            return true;
    return false;
}

bool tourney_warn_of_board(struct call *call, const struct tourney *tourney, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, ROUND_NOW(tourney), board);
    int white = pairing->players[TA_WHITE], black = pairing->players[TA_BLACK];
    int met = round_met(tourney, ROUND_NOW(tourney), white, black);
    bool is_unwanted = are_kept_apart(tourney, white, black);
    if (met)
        caution(call, "met_before", "%s and %s have met before, in round %d.", NAME_OF(tourney, white),
                NAME_OF(tourney, black), met);
    if (is_unwanted)
        caution(call, "not_apart", "%s and %s were to be kept apart.", NAME_OF(tourney, white),
                NAME_OF(tourney, black));
    return met || is_unwanted;
}

void tourney_warn_of_round(struct call *call, const struct tourney *tourney)
{
    const ta_tourney *state = tourney->state;
    int round = ROUND_NOW(tourney), count = 0;
    for (int board = 1; board <= ta_tourney_board_count(state, round) && count < MOST_WARNINGS; board++)
        count += tourney_warn_of_board(call, tourney, board);
    const ta_pair_wish *wish;
    for (int i = 1; (wish = ta_tourney_wish_at(state, i)) && count < MOST_WARNINGS; i++) {
        ta_card_line line = ta_tourney_card_line(state, wish->player, round);
        if (wish->round == round &&
            (wish->opponent ? line.opponent != wish->opponent : line.sitting != TA_SIT_BYE) && ++count)
            caution(call, "wish_unmet",
                    "The wish about %s could not be met: a player is away, or there is no bye.",
                    NAME_OF(tourney, wish->player));
    }
    for (int player = 1; player <= ta_tourney_player_count(state) && count < MOST_WARNINGS; player++) {
        int table = ta_tourney_entrant(state, player)->table,
            board = ta_tourney_card_line(state, player, round).board;
        if (table && board && board != table && ++count)
            caution(call, "table_unmet", "%s could not be given board %d, and sits at board %d.",
                    NAME_OF(tourney, player), table, board);
    }
}

/* ---- Why ---- */

struct explanation {
    const char *names[2]; /* the higher placed first */
    ta_profile profiles[2];
    ta_grounds grounds;
    const ta_plan *plan;
};

static void explain_group(struct call *call, const struct explanation *pair)
{
    const char *seeding = pair->grounds.seeding == TA_SEED_SLIP
                              ? WORDS("The group's upper half should meet its lower half, in the same order.")
                          : pair->grounds.seeding == TA_SEED_FOLD
                              ? WORDS("The group's first should meet its last, and so on inwards.")
                              : WORDS("The group's upper half should meet its lower half, by lot.");
    notice(call, "Both had a score of %d. In that group of %d, %s was number %d and %s number %d.",
           pair->profiles[0].score, pair->profiles[0].group_size, pair->names[0], pair->profiles[0].place,
           pair->names[1], pair->profiles[1].place);
    notice(call, "%p", PHRASE_OF(seeding));
}

static void explain_float(struct call *call, const struct explanation *pair)
{
    const ta_profile *upper = &pair->profiles[0], *lower = &pair->profiles[1];
    notice(call, "%s, with a score of %d, plays down against %s, with %d.", pair->names[0], upper->score,
           pair->names[1], lower->score);
    notice(
        call, "%p",
        upper->group_size == 1 ? PHRASE("Nobody else had a score of %d.", upper->score)
        : upper->group_size % 2
            ? PHRASE("The higher group had %d players, so not all could meet within it.", upper->group_size)
            : PHRASE(
                  "A bye, a player from above, earlier games or clubmates kept the higher group from being paired within itself."));
    for (int i = 0; i < 2; i++)
        if (pair->profiles[i].ups || pair->profiles[i].downs)
            notice(call, "Earlier games of %s against a higher score: %d. Against a lower one: %d.",
                   pair->names[i], pair->profiles[i].ups, pair->profiles[i].downs);
}

static void explain_home(struct call *call, const struct explanation *pair, bool has_club)
{
    if (!pair->plan->weighting.weights[TA_TERM_HOME] || !has_club)
        return;
    if (!pair->grounds.share_club)
        notice(call, "%p",
               pair->grounds.share_country ? PHRASE("They are from different clubs.")
                                           : PHRASE("They are from different clubs and countries."));
    else if (pair->profiles[0].is_exempt && pair->profiles[1].is_exempt)
        notice(call, "They are clubmates, which does not count at the top of the field.");
    else
        notice(call, "They are clubmates, but to part them would have made other pairs worse.");
}

static void explain_terms(struct call *call, const struct explanation *pair, const struct tourney *tourney,
                          const ta_pairing *pairing)
{
    const char *white = NAME_OF(tourney, pairing->players[TA_WHITE]);
    if (pairing->handicap)
        notice(call, "%s is White, and gives a handicap of %d.", white, pairing->handicap);
    else if (pair->profiles[0].balance == pair->profiles[1].balance)
        notice(call, "Neither was more due to have White, so a lot gave it to %s.", white);
    else
        notice(call, "%s was more due to have White.",
               pair->names[pair->profiles[1].balance < pair->profiles[0].balance]);
}

static void explain_board(struct call *call, const struct tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    int white = pairing->players[TA_WHITE], black = pairing->players[TA_BLACK];
    struct explanation pair = {.plan = ta_tourney_plan(tourney->state)};
    if (!refuse_unless_ok(call, ta_tourney_weigh(tourney->state, round, white, black, &pair.grounds)))
        return;
    const ta_profile *profiles = pair.grounds.profiles;
    bool is_black_higher = profiles[0].score != profiles[1].score ? profiles[1].score > profiles[0].score
                                                                  : profiles[1].place < profiles[0].place;
    for (int i = 0; i < 2; i++) {
        pair.names[i] = NAME_OF(tourney, i != is_black_higher ? black : white);
        pair.profiles[i] = profiles[i != is_black_higher];
    }
    notice(call, "%p.", KEPT(game_phrase(tourney, round, board)));
    if (pair.grounds.is_by_hand) {
        notice(call, "The director made this pair by hand.");
        return;
    }
    (profiles[0].score == profiles[1].score ? explain_group : explain_float)(call, &pair);
    notice(call, "%p",
           pair.grounds.have_met
               ? PHRASE("They had met before, but a second game could not be avoided for all.")
               : PHRASE("They had not met before."));
    explain_home(call, &pair,
                 *ta_tourney_entrant(tourney->state, white)->club ||
                     *ta_tourney_entrant(tourney->state, black)->club);
    explain_terms(call, &pair, tourney, pairing);
}

void run_event_why(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int player = tourney && tourney_check_weighted(call, tourney)
                     ? tourney_entrant_given(call, tourney, call_word(call, "player"))
                     : 0;
    int round = player ? tourney_round_given(call, tourney, call_argument(call, "round")) : 0;
    if (!round || !tourney_may_work_out(call, tourney))
        return;
    ta_card_line line = ta_tourney_card_line(tourney->state, player, round);
    if (line.board)
        explain_board(call, tourney, round, line.board);
    else if (line.sitting == TA_SIT_BYE)
        notice(
            call,
            "%s has the bye. Unless the director chooses, it goes to the lowest score that has not had one.",
            NAME_OF(tourney, player));
    else
        notice(call, "%s sits out round %d.", NAME_OF(tourney, player), round);
}
