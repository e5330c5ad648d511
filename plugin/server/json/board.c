/* A game on screen, as JSON: a snapshot, and events that each carry the members of it that they change. */
#include "common/util.h"
#include "server/json/render.h"

static void write_clock(struct buffer *out, const ta_timing *timing, ta_color color)
{
    ta_clock clock = timing->clock[color];
    open_object(out, color_name(color));
    write_integer(out, "main_ms", clock.main_ms);
    write_integer(out, "period_ms", clock.period_ms);
    write_integer(out, "reserves", clock.reserves);
    write_integer(out, "stones", clock.stones);
    write_boolean(out, "away", timing->away[color]);
    write_integer(out, "excused_ms", timing->excused_ms[color]);
    write_integer(out, "allowance_ms", timing->allowance_ms[color]);
    close_object(out);
}

static void write_timing(struct buffer *out, const ta_timing *timing, ta_color reader)
{
    open_object(out, "timing");
    EACH_COLOR (color)
        write_clock(out, timing, color);
    write_string(out, "running", color_name(timing->running));
    write_integer(out, "paused_ms", timing->paused_ms);
    write_integer(out, "grace_ms", timing->grace_ms);
    write_string(out, "scene", ta_scene_name(timing->scene));
    write_integer(out, "scene_ms", timing->scene_ms);
    write_integer(out, "offer_ms", timing->offer_ms);
    write_integer(out, "button_ms", reader == TA_NONE ? 0 : timing->button_ms[reader]);
    write_integer(out, "guard_ms", reader == TA_NONE ? 0 : timing->guard_ms[reader]);
    write_flag(out, "waiting", timing->is_waiting);
    close_object(out);
}

static void write_offer(struct buffer *out, ta_open_offer open)
{
    if (open.offer == TA_OFFER_NONE) {
        write_null(out, "offer");
        return;
    }
    open_object(out, "offer");
    write_string(out, "kind", ta_offer_name(open.offer));
    write_string(out, "by", color_name(open.by));
    if (open.offer == TA_OFFER_KOMI)
        write_real(out, "komi", open.komi);
    close_object(out);
}

/* What any event may change. */
static void write_state(struct buffer *out, const struct game_view *game, const ta_timing *timing)
{
    ta_color reader = game->seat;
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    open_object(out, "state");
    write_string(out, "phase", ta_phase_name(ta_game_phase(referee)));
    write_string(out, "turn", color_name(ta_game_turn(referee)));
    write_point(out, "ko", board, board->ko);
    open_object(out, "prisoners");
    EACH_COLOR (color)
        write_integer(out, color_name(color), board->prisoners[color]);
    close_object(out);
    write_offer(out, ta_game_open_offer(referee));
    if (shows_count(referee))
        write_count(out, game);
    else
        write_null(out, "count");
    ta_decision decision;
    if (ta_game_decision(referee, &decision))
        write_decision(out, board, &decision);
    write_timing(out, timing, reader);
    if (ta_game_stop_asker(referee) != TA_NONE)
        write_string(out, "stop_asked", color_name(ta_game_stop_asker(referee)));
    if (ta_game_resumer(referee) != TA_NONE)
        write_string(out, "resumed_by", color_name(ta_game_resumer(referee)));
    bool may_ask = reader != TA_NONE && !game->is_remote;
    write_flag(out, "may_adjudicate", may_ask && ta_game_may_adjudicate(referee, reader));
    write_flag(out, "may_stop", may_ask && ta_game_may_force_stop(referee, reader));
    close_object(out);
}

static void write_moves(struct buffer *out, const ta_game *referee)
{
    open_array(out, "moves");
    for (int i = 0; i < ta_game_move_count(referee); i++) {
        ta_move move = ta_game_move(referee, i);
        open_object(out, NULL);
        write_string(out, "who", color_name(move.who));
        write_point(out, "point", ta_game_board(referee), move.point);
        close_object(out);
    }
    close_array(out);
}

void write_position(struct buffer *out, const struct game_view *game)
{
    const ta_game *referee = game->referee;
    const ta_board *board = ta_game_board(referee);
    ta_points placed;
    placed.count = ta_game_placed_stones(referee, placed.at);
    ta_timing timing = ta_game_timing(referee, game->now);
    write_grid(out, "stones", board, board->stones);
    if (placed.count)
        write_points(out, "placed", board, &placed);
    write_moves(out, referee);
    write_state(out, game, &timing);
}

void json_render_board(struct buffer *out, const struct board_view *view)
{
    static const char *const showing_names[] = {
        [SHOWING_START] = "start",     [SHOWING_RETURN] = "return", [SHOWING_WATCH] = "watch",
        [SHOWING_REFRESH] = "refresh", [SHOWING_MOVES] = "moves",   [SHOWING_REVIEW] = "review",
    };
    const struct game_view *game = &view->game;
    const ta_game *referee = game->referee;
    write_string(out, "type", "board");
    write_string(out, "showing", showing_names[view->showing]);
    write_flag(out, "players_may_estimate", view->players_may_estimate);
    write_summary(out, "game", game);
    write_integer(out, "number", ta_game_event_count(referee));
    write_string(out, "seat", color_name(game->seat));
    write_position(out, game);
}

static void write_change(struct buffer *out, const ta_game *referee, const ta_event *event)
{
    const ta_board *board = ta_game_board(referee);
    if (event->point != TA_NO_POINT)
        write_point(out, "point", board, event->point);
    if (event->captured)
        write_points(out, "captured", board, event->captured);
    if (event->offer != TA_OFFER_NONE)
        write_string(out, "offer", ta_offer_name(event->offer));
    if (event->kind == TA_EVENT_TIME_ADDED)
        write_integer(out, "added_ms", event->amount);
    if (event->kind == TA_EVENT_TIME_TAKEN)
        write_integer(out, "taken_ms", event->amount);
    if (event->kind == TA_EVENT_UNDO || event->kind == TA_EVENT_HANDICAP || event->kind == TA_EVENT_PLACE)
        write_grid(out, "stones", board, board->stones);
    if (event->kind == TA_EVENT_KOMI || event->kind == TA_EVENT_HANDICAP)
        write_terms(out, "terms", ta_game_terms(referee));
    if (event->kind == TA_EVENT_STOP && ta_game_no_show(referee) != TA_NONE)
        write_string(out, "no_show", color_name(ta_game_no_show(referee)));
    if (event->kind == TA_EVENT_END)
        write_result(out, "result", &event->result);
}

/* A hidden one is all that others learn of a change to a proposal. It keeps their numbers free of gaps. */
void json_render_event(struct buffer *out, const struct event_view *view)
{
    const ta_event *event = view->event;
    write_string(out, "type", "event");
    write_integer(out, "game", (int64_t)view->game.card->id);
    write_integer_or_null(out, "number", event->number);
    write_string(out, "event", view->is_hidden ? "hidden" : ta_event_name(event->kind));
    write_string(out, "who", view->is_hidden ? NULL : color_name(event->who));
    if (!view->is_hidden)
        write_change(out, view->game.referee, event);
    write_state(out, &view->game, &event->timing);
}
