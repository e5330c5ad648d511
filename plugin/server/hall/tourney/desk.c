/* Penalties and protests. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/tourney/inside.h"

/* A tournament's record has less room for one than other reasons get. */
static bool check_remark(struct call *call, const char *remark)
{
    return strlen(remark) < TA_REMARK_SIZE ||
           refuse(call, "too_long", "That text is too long. Please shorten it.\tIt can be %d bytes.",
                  TA_REMARK_SIZE - 1);
}

static bool moves_clock(const ta_penalty *penalty)
{
    return penalty->kind == TA_PENALTY_TIME_GIVEN || penalty->kind == TA_PENALTY_TIME_TAKEN;
}

/* "warning", "take-time=60", "deduct=0.5", "lose-game=2". */
static bool read_penalty(struct call *call, const char *word, ta_penalty *penalty)
{
    size_t length = strcspn(word, "=");
    while (penalty->kind < TA_PENALTY_COUNT && (strlen(ta_penalty_name(penalty->kind)) != length ||
                                                strncmp(word, ta_penalty_name(penalty->kind), length) != 0))
        penalty->kind++;
    char *end = NULL;
    double amount =
        word[length] ? strtod(word + length + 1, &end) * (penalty->kind == TA_PENALTY_POINTS ? 2 : 1) : 0;
    bool names_round = penalty->kind == TA_PENALTY_GAME_LOST && end;
    bool is_sound = moves_clock(penalty) || penalty->kind == TA_PENALTY_POINTS || names_round
                        ? end && !*end && amount >= 1 && amount <= INT32_MAX && amount == (int)amount
                        : !end && penalty->kind < TA_PENALTY_COUNT;
    *(names_round ? &penalty->round : &penalty->amount) = is_sound ? (int)amount : 0;
    return is_sound || refuse(call, "bad_argument",
                              "The penalty must be warning, give-time=SECONDS, take-time=SECONDS, send-out, "
                              "deduct=POINTS, lose-game=ROUND or exclude.");
}

static struct phrase penalty_phrase(const struct tourney *tourney, const ta_penalty *penalty)
{
    const char *name = NAME_OF(tourney, penalty->player), *reason = penalty->reason;
    switch (penalty->kind) {
    case TA_PENALTY_WARNING:
        return phrase_print("%s is warned: %s", name, reason);
    case TA_PENALTY_TIME_GIVEN:
        return phrase_plural(penalty->amount, "%s is given %d second: %s", "%s is given %d seconds: %s", name,
                             penalty->amount, reason);
    case TA_PENALTY_TIME_TAKEN:
        return phrase_plural(penalty->amount, "%s loses %d second: %s", "%s loses %d seconds: %s", name,
                             penalty->amount, reason);
    case TA_PENALTY_POINTS: /* the amount is in halves, and a fraction takes the plural */
        return phrase_plural(penalty->amount % 2 ? 2 : penalty->amount / 2, "%s loses %g point: %s",
                             "%s loses %g points: %s", name, penalty->amount / 2.0, reason);
    case TA_PENALTY_GAME_LOST:
        return phrase_print("%s loses the game of round %d: %s", name, penalty->round, reason);
    case TA_PENALTY_EXCLUSION:
        return phrase_print("%s is excluded: %s", name, reason);
    default:
        return phrase_print("%s is sent from the hall: %s", name, reason);
    }
}

/* Finds the game that an online penalty bears on. False after a refusal. */
static bool find_game(struct call *call, const struct tourney *tourney, const ta_penalty *penalty,
                      struct game **game, ta_color *color)
{
    ta_card_line line = penalty->round ? ta_tourney_card_line(tourney->state, penalty->player, penalty->round)
                                       : (ta_card_line){0};
    *color = line.color;
    if (!moves_clock(penalty) && penalty->kind != TA_PENALTY_GAME_LOST &&
        penalty->kind != TA_PENALTY_EXCLUSION)
        return true;
    if (line.board &&
        !tourney_check_live_game(call, ta_tourney_board(tourney->state, penalty->round, line.board), game))
        return false;
    return *game || !moves_clock(penalty) || !tourney_is_online(tourney) ||
           refuse(call, "not_playing", "%s has no game of this event under way.",
                  NAME_OF(tourney, penalty->player));
}

/* The last one, unless another is named. */
static bool choose_round(struct call *call, const struct tourney *tourney, ta_penalty *penalty)
{
    if (penalty->round)
        return tourney_round_given(call, tourney, &(struct argument){.word = "", .number = penalty->round});
    penalty->round = ROUND_NOW(tourney);
    return true;
}

static bool move_clock(struct call *call, struct game *game, ta_color color, const ta_penalty *penalty)
{
    ta_ms change_ms = SECONDS(penalty->kind == TA_PENALTY_TIME_GIVEN ? penalty->amount : -penalty->amount);
    ta_status status = ta_game_rule_time(game->referee, color, change_ms, NOW);
    game_settle(game);
    if (status == TA_BAD_TIME && change_ms < 0)
        return refuse(call, "bad_time",
                      "That is all the time that the player has. Take less, or use lose-game.");
    return refuse_unless_ok(call, status);
}

void run_event_penalize(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    ta_penalty penalty = {.player =
                              tourney ? tourney_entrant_given(call, tourney, call_word(call, "player")) : 0};
    if (!penalty.player || !read_penalty(call, call_word(call, "penalty"), &penalty) ||
        !check_remark(call, call_word(call, "reason")) || !choose_round(call, tourney, &penalty))
        return;
    COPY_TEXT(penalty.reason, call_word(call, "reason"));
    struct game *game = NULL;
    ta_color color;
    if (!refuse_unless_ok(call, ta_tourney_check_penalty(tourney->state, &penalty)) ||
        !find_game(call, tourney, &penalty, &game, &color) ||
        (game && moves_clock(&penalty) && !move_clock(call, game, color, &penalty)))
        return;

    const struct phrase *news = KEPT(penalty_phrase(tourney, &penalty));
    int number = 1;
    while (ta_tourney_penalty(tourney->state, number))
        number++;
    if (!tourney_did(call, tourney, ta_tourney_penalize(tourney->state, &penalty), "Penalty %d: %p", number,
                     news))
        return;
    tourney_tell(tourney, penalty.player, MESSAGE(.bulletin = {TOURNEY_PENALIZED, news, number}));
    if (game && !moves_clock(&penalty)) {
        ta_game_rule(game->referee, &(ta_result){ta_opponent(color), TA_BY_RULING}, NOW);
        game_settle(game);
    }
}

void run_event_lift(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = call_argument(call, "penalty")->number;
    if (!tourney || !refuse_unless_ok(call, ta_tourney_lift(tourney->state, number)))
        return;
    const ta_penalty *penalty = ta_tourney_penalty(tourney->state, number);
    tourney_did(call, tourney, TA_OK, "Penalty %d, of %s, is lifted.", number,
                NAME_OF(tourney, penalty->player));
    if (penalty->kind == TA_PENALTY_GAME_LOST || penalty->kind == TA_PENALTY_EXCLUSION)
        notice(call, "A game that it lost keeps its result until you correct that.");
}

void run_event_protest(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int player = tourney ? tourney_own_entrant_given(call, tourney, call_word(call, "player")) : 0,
        number = 1;
    const char *complaint = call_word(call, "text");
    if (!player || !check_remark(call, complaint))
        return;
    while (ta_tourney_protest_at(tourney->state, number))
        number++;
    const struct phrase *news =
        PHRASE("Protest %d in %s, by %s: %s", number, tourney->name, NAME_OF(tourney, player), complaint);
    if (tourney_did(call, tourney, ta_tourney_protest(tourney->state, player, ROUND_NOW(tourney), complaint),
                    "%p", news) &&
        !call_is_by_director(call))
        tourney_tell_hall(tourney, TOURNEY_PROTESTED, news);
}

void run_event_settle(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = call_argument(call, "protest")->number;
    const char *word = call_word(call, "outcome"), *answer = call_word(call, "answer") ?: "";
    ta_protest_state state = strcmp(word, "upheld") == 0 ? TA_PROTEST_UPHELD : TA_PROTEST_REJECTED;
    if (tourney && strcmp(word, ta_protest_state_name(state)) != 0)
        refuse(call, "bad_argument", "The outcome must be upheld or rejected.");
    if (call->is_answered || !check_remark(call, answer) ||
        !refuse_unless_ok(call, ta_tourney_settle(tourney->state, number, state, answer)))
        return;
    int player = ta_tourney_protest_at(tourney->state, number)->player;
    const char *name = NAME_OF(tourney, player);
    const struct phrase *news =
        WITH_REASON(state == TA_PROTEST_UPHELD ? PHRASE("Protest %d, by %s, is upheld", number, name)
                                               : PHRASE("Protest %d, by %s, is rejected", number, name),
                    answer);
    tourney_did(call, tourney, TA_OK, "%p", news);
    tourney_tell(tourney, player, MESSAGE(.bulletin = {TOURNEY_SETTLED, news, number}));
    if (state == TA_PROTEST_UPHELD)
        notice(call, "Now correct the result, or lift the penalty, that it was about.");
}
