/* What handicap suits two players, and who would win. */
#include <stdlib.h>

#include "server/hall/matching/matching.h"

static double points_of(const struct player *player)
{
    const struct account *account = &player->account;
    return account->rating_points != 0 ? account->rating_points
                                       : ta_rating_start_extended(account->class_number).points;
}

/* Positive if the caller is the weaker. */
static int class_difference(const struct call *call)
{
    return playing_class(&call->player->account) -
           playing_class(&call_argument(call, "name")->player->account);
}

/* The weaker player is Black, and between equals the caller, unless it makes no difference. */
static struct odds_row weigh(const struct call *call, const ta_terms *terms)
{
    double own = points_of(call->player), other = points_of(call_argument(call, "name")->player);
    double classes = ta_handicap_classes(&call->player->room->match.table, terms);
    struct odds_row row = {terms->width, terms->handicap, terms->komi,
                           class_difference(call) < 0 ? TA_WHITE : TA_BLACK};
    row.chance = row.color == TA_BLACK ? ta_rating_expected(own, other, classes)
                                       : 1 - ta_rating_expected(other, own, classes);
    if (classes == 0)
        row.color = TA_NONE;
    return row;
}

static void show_odds(struct call *call, const struct odds_row *rows, int count)
{
    reply(call,
          MESSAGE(MESSAGE_ODDS, .odds = {call_argument(call, "name")->player->account.name, rows, count}));
}

static void run_suggest(struct call *call)
{
    struct odds_row rows[TA_BOARD_KINDS];
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++) {
        ta_terms terms = ta_terms_default();
        ta_handicap handicap;
        terms.width = terms.height = ta_board_kind_size(board);
        if (!refuse_unless_ok(call, ta_handicap_for(&call->player->room->match.table,
                                                    table_difference(class_difference(call)), terms.width,
                                                    TA_MAX_HANDICAP, &handicap)))
            return;
        terms.handicap = handicap.stones;
        terms.komi = handicap.komi;
        rows[board] = weigh(call, &terms);
    }
    show_odds(call, rows, TA_BOARD_KINDS);
}

static void run_prob(struct call *call)
{
    int stones = call_argument(call, "handicap")->number;
    ta_terms terms = ta_terms_default();
    terms.handicap = stones == 1 ? 0 : stones;
    terms.komi = stones ? ta_usual_komi(stones) : call->player->room->match.table.even_komi;
    if (call_word(call, "komi"))
        terms.komi = call_argument(call, "komi")->points;
    if (refuse_unless_ok(call, ta_terms_check(&terms)))
        show_odds(call, (struct odds_row[]){weigh(call, &terms)}, 1);
}

// clang-format off
const struct command odds_commands[] = {
    {"suggest", NULL, FOR_PLAYERS, run_suggest,
     "Show the handicap and komi that the room's table gives you and another player, on each board.",
     {NEED("name", PLAYER)}, COMMAND_READS_ONLY | COMMAND_FALLS_BACK_UPSTREAM, .since = RELEASE_0_2},
    {"prob", NULL, FOR_PLAYERS, run_prob,
     "Show your chance of beating a player on 19x19, by your ratings.\n"
     "The game is even, unless you name the HANDICAP that the weaker of you gets.",
     {NEED("name", PLAYER), MAY("handicap", NUMBER), MAY("komi", POINTS)},
     COMMAND_READS_ONLY | COMMAND_FALLS_BACK_UPSTREAM, .since = RELEASE_0_2},
    {0},
};
// clang-format on
