/* Who may see a game. Every way to one passes here. */
#include "server/hall/play/play.h"

static bool is_watching(const struct player *reader, const struct game_card *card)
{
    LIST_EACH (watch, &reader->watches, const struct watch, of_player)
        if (watch->audience->game && &watch->audience->game->card == card)
            return true;
    return false;
}

bool gate_hides(const struct player *reader, const struct game_card *card, const ta_terms *terms)
{
    return terms->rules.is_private &&
           (reader->is_outsider || card_color_of(card, &reader->account) == TA_NONE);
}

bool gate_hides_game(const struct player *reader, const struct game *game)
{
    return gate_hides(reader, &game->card, ta_game_terms(game->referee));
}

/* A row of results may have no referee, and its list asks gate_hides. */
static bool is_hidden(const struct player *reader, const struct game_view *game)
{
    return game->referee && gate_hides(reader, game->card, ta_game_terms(game->referee));
}

bool gate_admits(const struct hall *hall, const struct player *reader, const struct game_view *game,
                 enum way way, char reason[REASON_SIZE])
{
    *reason = '\0';
    if (is_hidden(reader, game))
        return false;
    if (card_color_of(game->card, &reader->account) != TA_NONE || is_watching(reader, game->card))
        return true;
    /* Those who are logged in see who plays whom, as they see who is here. */
    if (way == WAY_LIST && !reader->is_outsider)
        return true;
    struct seated_game_view seated = parties_view_of(hall, game);
    return policy_permits(hall, &(struct question){MAY_WATCH, reader, reader->room, &seated, .way = way},
                          reason);
}

bool gate_admits_call(struct call *call, const struct game_view *game, enum way way)
{
    char reason[REASON_SIZE];
    if (is_hidden(call->player, game))
        return refuse(call, "no_game", "There is no record of such a game.\tUse results to list them.");
    return gate_admits(call->hall, call->player, game, way, reason) || refuse(call, "policy", "%s", reason);
}
