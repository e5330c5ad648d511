/* What the players settle between themselves: undo, adjournment, handicap, komi and gifts of time. */
#include <tachiai/ending.h>

#include "core/referee/referee.h"

static ta_status admit_request(ta_game *game, ta_color who, bool allowed, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    if (game->phase != TA_PLAYING)
        return TA_NOT_IN_PLAY;
    if (!allowed)
        return TA_NOT_ALLOWED;
    return game->seats[who].requests < TA_MAX_REQUESTS ? TA_OK : TA_TOO_MANY_REQUESTS;
}

static bool rules_allow(const ta_rules *rules, ta_offer offer)
{
    return (offer == TA_OFFER_UNDO && rules->undo) || (offer == TA_OFFER_ADJOURN && rules->adjourn) ||
           (offer == TA_OFFER_KOMI && !rules->rated);
}

static ta_status check_komi(const ta_game *game, double komi)
{
    ta_terms terms = game->terms;
    terms.komi = komi;
    return game->move_count > 0 ? TA_PLAY_HAS_BEGUN : ta_terms_check(&terms);
}

static void adjourn(ta_game *game)
{
    EACH_COLOR (color) {
        struct seat *player = &game->seats[color];
        player->hand.state = HAND_FREE;
        ta_ref_settle_line(&player->line, game->now);
        player->line.state = LINE_UP; /* nobody is missed from an adjourned game */
        player->line.excused_ms = 0;
    }
    ta_ref_bank_thinking(game);
    stopwatch_start(&game->watch, game->now, 0);
    game->in_grace = game->dropped_together = false;
    ta_ref_commit(game, event_by(TA_EVENT_ADJOURN, TA_NONE));
}

static void carry_out_offer(ta_game *game)
{
    if (game->offer.offer == TA_OFFER_ADJOURN) {
        adjourn(game);
    } else if (game->offer.offer == TA_OFFER_KOMI) {
        ta_event agreed = event_by(TA_EVENT_KOMI, TA_NONE);
        agreed.komi = game->offer.komi;
        ta_ref_commit(game, agreed);
    } else {
        ta_move last = ta_game_move(game, game->move_count - 1);
        ta_event undo = event_by(TA_EVENT_UNDO, last.who);
        undo.point = last.point;
        ta_ref_commit(game, undo);
    }
}

ta_status ta_game_offer(ta_game *game, ta_color who, ta_offer offer, double komi, ta_ms now)
{
    if (offer == TA_OFFER_NO_RESULT)
        return ta_game_adjudicate(game, who, now);
    bool is_komi = offer == TA_OFFER_KOMI;
    ta_status status = admit_request(game, who, rules_allow(&game->terms.rules, offer), now);
    if (status == TA_OK && is_komi)
        status = check_komi(game, komi);
    if (status != TA_OK)
        return status;
    if (offer == TA_OFFER_UNDO && game->move_count <= game->resumed_at_move)
        return TA_NOTHING_TO_UNDO;

    ta_open_offer open = game->offer;
    if (open.offer == offer && open.by != who && (!is_komi || open.komi == komi)) {
        carry_out_offer(game);
        return soundness(game);
    }
    if (is_komi && komi == game->terms.komi && open.offer != TA_OFFER_KOMI)
        return TA_OK;
    if (!is_komi && game->seats[who].has_offered)
        return TA_ALREADY_OFFERED;
    if (open.offer != TA_OFFER_NONE && !(is_komi && open.offer == TA_OFFER_KOMI))
        return TA_OFFER_PENDING;
    ta_event made = event_by(TA_EVENT_OFFER, who);
    made.offer = offer;
    made.komi = is_komi ? komi : 0;
    ta_ref_commit(game, made);
    return soundness(game);
}

void ta_ref_close_offer(ta_game *game, ta_color refuser)
{
    if (game->offer.offer == TA_OFFER_NONE)
        return;
    ta_event refusal = event_by(TA_EVENT_REFUSAL, refuser);
    refusal.offer = game->offer.offer;
    ta_ref_commit(game, refusal);
}

ta_status ta_game_refuse(ta_game *game, ta_color who, ta_offer offer, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    if (game->offer.offer != offer || game->offer.by != ta_opponent(who))
        return TA_NO_OFFER;
    ta_ref_close_offer(game, who);
    return soundness(game);
}

ta_status ta_game_set_handicap(ta_game *game, ta_color who, int stones, ta_ms now)
{
    ta_status status = admit_request(game, who, !game->terms.rules.rated, now);
    if (status != TA_OK)
        return status;
    if (stones == game->terms.handicap) /* cgoban asks for the stones that it has */
        return TA_OK;
    if (game->terms.rules.handicap_is_final)
        return TA_NOT_ALLOWED;
    if (game->move_count > 0 || game->terms.handicap)
        return TA_PLAY_HAS_BEGUN;
    if (stones < 2 || stones > ta_handicap_limit(game->terms.width, game->terms.height))
        return TA_BAD_HANDICAP;
    ta_event placed = event_by(TA_EVENT_HANDICAP, who);
    placed.amount = stones;
    placed.komi = rule_set_of(game)->handicap_komi;
    ta_ref_commit(game, placed);
    return soundness(game);
}

ta_status ta_game_give_time(ta_game *game, ta_color who, ta_ms gift_ms, ta_ms now)
{
    bool allowed = !game->terms.rules.rated && game->terms.time.system != TA_UNTIMED &&
                   game->terms.time.system != TA_CORRESPONDENCE;
    ta_status status = admit_request(game, who, allowed, now);
    if (status != TA_OK)
        return status;
    ta_color receiver = ta_opponent(who);
    if (gift_ms <= 0 || gift_ms > TA_MAX_MAIN_MS - game->seats[receiver].clock.main_ms)
        return TA_BAD_TIME;
    if (receiver == game->turn) /* or the gift would bring back blocks already spent in this turn */
        ta_ref_bank_thinking(game);
    ta_event gift = event_by(TA_EVENT_TIME_ADDED, receiver);
    gift.amount = (int32_t)gift_ms;
    ta_ref_commit(game, gift);
    return soundness(game);
}

ta_status ta_game_reconvene(ta_game *game, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->phase != TA_ADJOURNED)
        return TA_NOT_ADJOURNED;
    EACH_COLOR (color)
        game->seats[color].line.came_at = game->now;
    ta_ref_begin_grace(game, game->terms.rules.grace_ms);
    ta_ref_commit(game, event_by(TA_EVENT_RECONVENE, TA_NONE));
    return soundness(game);
}
