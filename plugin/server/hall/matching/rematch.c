/* Another game on the terms of a finished one. */
#include "server/hall/matching/matching.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

static bool is_even(const ta_terms *terms, const struct room *room)
{
    return !terms->handicap &&
           (terms->komi == ta_rule_set_komi(terms->rule_set, 0) || terms->komi == room->terms.komi ||
            terms->komi == room->match.table.even_komi);
}

/* The rules of the house are those of the room in which the players are now. */
static struct offer offer_after(const ta_terms *played, ta_color own, const struct room *room)
{
    struct offer offer = {is_even(played, room) ? ta_opponent(own) : own, *played};
    offer.terms.rules = room->terms.rules;
    offer.terms.rules.handicap_is_final = true;
    offer.terms.rules.free_placement = played->rules.free_placement;
    if (played->rules.is_private)
        offer_make_private(&offer.terms);
    return offer;
}

static void ask_again(struct call *call, const struct game_view *game)
{
    if (!call->player)
        return;
    ta_color own = card_color_of(game->card, &call->player->account);
    if (own == TA_NONE || !ta_game_result(game->referee)) {
        refuse(call, "no_game", "A rematch follows a finished game of your own.");
        return;
    }
    const char *name = side_name(game, ta_opponent(own));
    struct offer offer = offer_after(ta_game_terms(game->referee), own, call->player->room);
    if (terms_are_slow(&offer.terms)) {
        slow_offer(call, name, offer);
        return;
    }
    struct player *opponent = player_find(call->hall, name);
    if (!party_of(call->hall, game->card, ta_opponent(own)) || list_is_empty(&opponent->in_hall)) {
        refuse(call, "no_player", "%s is not logged in.", name);
        return;
    }
    struct challenge *theirs = challenge_find(opponent, call->player);
    if (theirs && theirs->color == ta_opponent(offer.color) && terms_are_same(&theirs->terms, &offer.terms))
        challenge_accept(call, theirs);
    else
        offer_game(call, opponent, offer.color, &offer.terms);
}

static void after_read(struct call *call, struct job *job)
{
    archive_present_stored(call, job, ask_again);
}

static void run_rematch(struct call *call)
{
    archive_find_record(call, ask_again, after_read);
}

// clang-format off
const struct command rematch_commands[] = {
    {"rematch", NULL, FOR_PLAYERS, run_rematch,
     "Offer your last opponent another game on the same terms, or accept theirs.\n"
     "After an even game you change colours. RECORD is the number of an earlier game.",
     {MAY("record", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
