/* Games as JSON: a snapshot, and events that each carry the members of it that they change. */
#include "core/util.h"
#include "server/json/wire.h"

json_t *encode_color(ta_color color)
{
    if (color == TA_NONE)
        return json_null();
    return json_string(color == TA_BLACK ? "black" : "white");
}

static json_t *encode_point(const ta_board *board, ta_point point)
{
    char text[TA_POINT_TEXT_SIZE];
    return point == TA_NO_POINT ? json_null() : json_string(ta_point_format(board, point, text));
}

json_t *encode_points(const ta_board *board, const ta_points *points)
{
    json_t *json = json_array();
    for (int i = 0; i < points->count; i++)
        json_array_append_new(json, encode_point(board, points->at[i]));
    return json;
}

static json_t *encode_pair(json_t *black, json_t *white)
{
    return json_pack("{so so}", "black", black, "white", white);
}

/* A string for each row, from the top, with a letter for each point's colour. */
json_t *encode_grid(const ta_board *board, const uint8_t *colors)
{
    json_t *rows = json_array();
    for (int row = 0; row < board->height; row++) {
        char letters[TA_MAX_SIZE];
        for (int column = 0; column < board->width; column++)
            letters[column] = "bw."[colors[ta_point_at(column, row)]];
        json_array_append_new(rows, json_stringn(letters, (size_t)board->width));
    }
    return rows;
}

json_t *encode_time(const ta_time_control *time)
{
    return json_pack("{ss si si si si}", "system", ta_time_system_name(time->system), "main_ms",
                     time->main_ms, "period_ms", time->period_ms, "extra_ms", time->extra_ms, "count",
                     time->count);
}

json_t *encode_terms(const ta_terms *terms)
{
    return json_pack("{si si si sf so sb sb sb sb}", "width", terms->width, "height", terms->height,
                     "handicap", terms->handicap, "komi", terms->komi, "time", encode_time(&terms->time),
                     "rated", terms->rules.rated, "undo", terms->rules.undo, "adjourn", terms->rules.adjourn,
                     "free_placement", terms->rules.free_placement);
}

json_t *encode_result(const ta_result *result)
{
    char text[TA_RESULT_TEXT_SIZE];
    if (!result)
        return json_null();
    json_t *json = json_pack("{ss so ss}", "text", ta_result_format(result, text), "winner",
                             encode_color(result->winner), "reason", ta_reason_name(result->reason));
    if (result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE])
        json_object_set_new(json, "may_appeal",
                            encode_pair(json_boolean(result->may_appeal[TA_BLACK]),
                                        json_boolean(result->may_appeal[TA_WHITE])));
    return json;
}

static json_t *encode_side(const struct game_card *card, ta_color color)
{
    return json_pack("{ss ss}", "name", card->sides[color].name, "rank", RANK_OF(&card->sides[color]).text);
}

json_t *encode_card(const struct game_card *card, const ta_terms *terms, const ta_result *result)
{
    return json_pack("{sI ss sI so so so so}", "id", (json_int_t)card->id, "room", card->room,
                     "started_unix_s", (json_int_t)card->started_unix_s, "black", encode_side(card, TA_BLACK),
                     "white", encode_side(card, TA_WHITE), "terms", encode_terms(terms), "result",
                     encode_result(result));
}

json_t *encode_summary(const struct game *game)
{
    json_t *json = encode_card(&game->card, ta_game_terms(game->referee), ta_game_result(game->referee));
    if (game_is_remote(game))
        json_object_set_new(json, "remote", json_true());
    if (game->ruled_by)
        json_object_set_new(json, "ruling",
                            json_pack("{ss ss}", "by", game->ruled_by, "reason", game->ruling_reason));
    return json;
}

static json_t *encode_clock(const ta_timing *timing, ta_color color)
{
    ta_clock clock = timing->clock[color];
    return json_pack("{si si si si sb sI sI}", "main_ms", clock.main_ms, "period_ms", clock.period_ms,
                     "reserves", clock.reserves, "stones", clock.stones, "away", timing->away[color],
                     "excused_ms", (json_int_t)timing->excused_ms[color], "allowance_ms",
                     (json_int_t)timing->allowance_ms[color]);
}

static json_t *encode_timing(const ta_timing *timing, ta_color reader)
{
    return json_pack("{so so so sI sI ss sI sI sI sI}", "black", encode_clock(timing, TA_BLACK), "white",
                     encode_clock(timing, TA_WHITE), "running", encode_color(timing->running), "paused_ms",
                     (json_int_t)timing->paused_ms, "grace_ms", (json_int_t)timing->grace_ms, "scene",
                     ta_scene_name(timing->scene), "scene_ms", (json_int_t)timing->scene_ms, "offer_ms",
                     (json_int_t)timing->offer_ms, "button_ms",
                     (json_int_t)(reader == TA_NONE ? 0 : timing->button_ms[reader]), "guard_ms",
                     (json_int_t)(reader == TA_NONE ? 0 : timing->guard_ms[reader]));
}

static json_t *encode_offer(ta_open_offer open)
{
    if (open.offer == TA_OFFER_NONE)
        return json_null();
    return json_pack("{ss so so*}", "kind", ta_offer_name(open.offer), "by", encode_color(open.by), "komi",
                     open.offer == TA_OFFER_KOMI ? json_real(open.komi) : NULL);
}

/* What any event may change. */
static json_t *encode_state(const struct game *game, const ta_timing *timing, ta_color reader)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    json_t *json = json_pack(
        "{ss so so so so so so}", "phase", ta_phase_name(ta_game_phase(referee)), "turn",
        encode_color(ta_game_turn(referee)), "ko", encode_point(board, board->ko), "prisoners",
        encode_pair(json_integer(board->prisoners[TA_BLACK]), json_integer(board->prisoners[TA_WHITE])),
        "offer", encode_offer(ta_game_open_offer(referee)), "count", encode_count(game, reader), "timing",
        encode_timing(timing, reader));
    bool may_ask = reader != TA_NONE && !game_is_remote(game);
    add_if(json, "may_adjudicate", may_ask && ta_game_may_adjudicate(referee, reader));
    add_if(json, "may_stop", may_ask && ta_game_may_force_stop(referee, reader));
    return json;
}

json_t *encode_board(const struct game *game, const char *showing, ta_color reader, ta_ms now)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    json_t *moves = json_array();
    for (int i = 0; i < ta_game_move_count(referee); i++) {
        ta_move move = ta_game_move(referee, i);
        json_array_append_new(moves, json_pack("{so so}", "who", encode_color(move.who), "point",
                                               encode_point(board, move.point)));
    }
    ta_points placed;
    placed.count = ta_game_placed_stones(referee, placed.at);
    ta_timing timing = ta_game_timing(referee, now);
    return json_pack("{ss ss so sI so so so* so so}", "type", "board", "showing", showing, "game",
                     encode_summary(game), "number", (json_int_t)ta_game_event_count(referee), "seat",
                     encode_color(reader), "stones", encode_grid(board, board->stones), "placed",
                     placed.count ? encode_points(board, &placed) : NULL, "moves", moves, "state",
                     encode_state(game, &timing, reader));
}

/* All that others learn of a change to a proposal, which keeps their numbers free of gaps. */
json_t *encode_hidden_event(const struct game *game, const ta_event *event, ta_color reader)
{
    return json_pack("{ss sI sI ss sn so}", "type", "event", "game", (json_int_t)game->card.id, "number",
                     (json_int_t)event->number, "event", "hidden", "who", "state",
                     encode_state(game, &event->timing, reader));
}

json_t *encode_event(const struct game *game, const ta_event *event, ta_color reader)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    json_t *json = json_pack("{ss sI so ss so}", "type", "event", "game", (json_int_t)game->card.id, "number",
                             event->number ? json_integer(event->number) : json_null(), "event",
                             ta_event_name(event->kind), "who", encode_color(event->who));
    if (event->point != TA_NO_POINT)
        json_object_set_new(json, "point", encode_point(board, event->point));
    if (event->captured)
        json_object_set_new(json, "captured", encode_points(board, event->captured));
    if (event->offer != TA_OFFER_NONE)
        json_object_set_new(json, "offer", json_string(ta_offer_name(event->offer)));
    if (event->kind == TA_EVENT_TIME_ADDED)
        json_object_set_new(json, "added_ms", json_integer(event->amount));
    if (event->kind == TA_EVENT_UNDO || event->kind == TA_EVENT_HANDICAP || event->kind == TA_EVENT_PLACE)
        json_object_set_new(json, "stones", encode_grid(board, board->stones));
    if (event->kind == TA_EVENT_KOMI || event->kind == TA_EVENT_HANDICAP)
        json_object_set_new(json, "terms", encode_terms(ta_game_terms(referee)));
    if (event->kind == TA_EVENT_END)
        json_object_set_new(json, "result", encode_result(&event->result));
    json_object_set_new(json, "state", encode_state(game, &event->timing, reader));
    return json;
}
