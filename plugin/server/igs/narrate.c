/* The referee's English, for terminals and for the chat window of a client. */
#include <math.h>
#include <stdio.h>

#include "server/igs/client.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void narrate_time(const ta_time_control *time, struct buffer *text)
{
    if (time->main_ms)
        buffer_print(text, "%s each%s", DURATION(time->main_ms), time->period_ms ? ", then " : "");
    if (time->system == TA_UNTIMED)
        buffer_print(text, "untimed");
    else if (time->system == TA_CORRESPONDENCE)
        buffer_print(text, "%d day%s a move", (int)(time->period_ms / DAYS(1)),
                     plural((int)(time->period_ms / DAYS(1))));
    else if (time->system == TA_FISCHER)
        buffer_print(text, " and %s more for every move", DURATION(time->extra_ms));
    else if (time->system == TA_CANADIAN)
        buffer_print(text, "%d stone%s in %s", time->count, plural(time->count), DURATION(time->period_ms));
    else if (time->system == TA_BYOYOMI)
        buffer_print(text, "%d period%s of %s", time->count, plural(time->count), DURATION(time->period_ms));
    else if (time->system == TA_NHK)
        buffer_print(text, "%s a move with %d reserve block%s of %s", DURATION(time->period_ms), time->count,
                     plural(time->count), DURATION(time->extra_ms));
}

void narrate_terms(const ta_terms *terms, struct buffer *text)
{
    buffer_print(text, "%dx%d, ", terms->width, terms->height);
    if (terms->handicap)
        buffer_print(text, "%d stones%s, ", terms->handicap,
                     terms->rules.free_placement ? " placed freely" : "");
    buffer_print(text, terms->komi < 0 ? "White gives %g komi, " : "komi %g, ", fabs(terms->komi));
    if (terms->rule_set != TA_JAPANESE)
        buffer_print(text, "rules %s, ", ta_rule_set_name(terms->rule_set));
    narrate_time(&terms->time, text);
    if (terms->rules.is_private)
        buffer_print(text, ", private and not rated");
}

/* What one who knows only the Japanese rules would get wrong. */
void narrate_rule_set(const ta_terms *terms, struct buffer *text)
{
    const ta_rule_set_info *rule_set = ta_rule_set_about(terms->rule_set);
    if (!rule_set->counts_area)
        return;
    buffer_print(
        text,
        "The rules are %s: stones on the board score and prisoners do not, so fill the dame before you pass. No position may be repeated. ",
        rule_set->name);
    if (rule_set->allows_suicide)
        buffer_print(text, "Suicide is allowed. ");
    if (rule_set->keeps_dead_stones)
        buffer_print(
            text, "Two passes end the game and every stone counts as alive, so take the dead ones first. ");
}

static void narrate_suicide(const struct game_view *game, const ta_event *event, struct buffer *text)
{
    int lost = ta_game_move(game->referee, ta_game_move_count(game->referee) - 1).stones_lost;
    if (lost)
        buffer_print(
            text, "%s has given up %d stone%s by suicide at %s. A client may go on showing %s. ",
            side_name(game, event->who), lost, plural(lost),
            ta_point_format(ta_game_board(game->referee), event->point, (char[TA_POINT_TEXT_SIZE]){""}),
            lost == 1 ? "it" : "them");
}

void narrate_standstill(const struct game_view *game, const ta_timing *timing, struct buffer *text)
{
    EACH_COLOR (color)
        if (timing->away[color])
            buffer_print(text, "%s is away, and has %s to come back. ", side_name(game, color),
                         DURATION(timing->excused_ms[color] + timing->allowance_ms[color]));
    if (timing->away[TA_BLACK] || timing->away[TA_WHITE])
        buffer_print(text, "The clocks are stopped.");
    else if (timing->grace_ms)
        buffer_print(text, "The clocks start again in %s.", DURATION(timing->grace_ms));
}

static void narrate_period(const struct game_view *game, const ta_event *event, struct buffer *text)
{
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    ta_clock clock = event->timing.clock[event->who];
    buffer_print(text, "%s is in ", side_name(game, event->who));
    if (time->system == TA_CANADIAN)
        buffer_print(text, "byo-yomi, with %d stones to play in %s.", clock.stones,
                     DURATION(clock.period_ms));
    else if (time->system == TA_BYOYOMI)
        buffer_print(text, "byo-yomi, with %d period%s left.", clock.reserves + 1,
                     plural(clock.reserves + 1));
    else if (clock.reserves < time->count)
        buffer_print(text, "a reserve block, with %d more left.", clock.reserves);
    else
        buffer_print(text, "byo-yomi, with %d reserve block%s.", clock.reserves, plural(clock.reserves));
}

static void narrate_offer(const struct game_view *game, const ta_event *event, ta_color reader,
                          struct buffer *text)
{
    const char *name = side_name(game, event->who), *kind = ta_offer_name(event->offer);
    if (event->offer == TA_OFFER_KOMI)
        buffer_print(text, "%s offers a new komi of %g.", name, event->komi);
    else if (event->offer == TA_OFFER_NO_RESULT)
        buffer_print(text, "%s asks for no result, since the position repeats.", name);
    else
        buffer_print(text, "%s asks to %s.", name,
                     event->offer == TA_OFFER_UNDO ? "take back the last move" : "adjourn");
    if (reader != ta_opponent(event->who) || event->offer == TA_OFFER_NO_RESULT)
        return;
    if (game->is_remote)
        buffer_print(text, " Answer %s", kind);
    else
        buffer_print(text, " Within %s, answer %s", DURATION(event->timing.offer_ms), kind);
    if (event->offer == TA_OFFER_KOMI)
        buffer_print(text, " %g", event->komi);
    buffer_print(text, " or decline %s.", kind);
}

static void narrate_first_move(const ta_event *event, ta_color reader, ta_color mover, struct buffer *text)
{
    if (event->timing.scene == TA_SCENE_FIRST_MOVE && reader == mover)
        buffer_print(text, "%sYou have %s for your first move.", text->length ? " " : "",
                     DURATION(event->timing.scene_ms));
}

static void narrate_place(const struct game_view *game, const ta_event *event, ta_color reader,
                          struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    ta_point stones[TA_MAX_HANDICAP];
    buffer_print(text, "%s handicap stone %d of %d at %s.",
                 event->who == TA_NONE ? "Time is up: the referee puts" : "Black puts",
                 ta_game_placed_stones(game->referee, stones), ta_game_terms(game->referee)->handicap,
                 ta_point_format(ta_game_board(game->referee), event->point, point));
    if (event->timing.scene == TA_SCENE_PLACING && event->who != TA_NONE)
        buffer_print(text, " %s is left for the rest.", DURATION(event->timing.scene_ms));
    narrate_first_move(event, reader, TA_WHITE, text);
}

/* The old server has no countdowns, and asks no consent for an undo. Returns false for the events that read
 * alike. */
static bool narrate_remote(const ta_event *event, struct buffer *text)
{
    if (event->kind == TA_EVENT_UNDO)
        buffer_print(text, "The last move is taken back.");
    else if (event->kind == TA_EVENT_ADJOURN)
        buffer_print(text, "The game has broken off on the old server.");
    else if (event->kind == TA_EVENT_STOP)
        buffer_print(text, "Play has stopped. The players mark the dead stones and say done.");
    else
        return false;
    return true;
}

void narrate_event(const struct game_view *game, const ta_event *event, ta_color reader, struct buffer *text)
{
    const ta_timing *timing = &event->timing;
    const char *name = event->who == TA_NONE ? "" : side_name(game, event->who);
    if (game->is_remote && narrate_remote(event, text))
        return;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        narrate_suicide(game, event, text);
        narrate_first_move(event, reader, ta_opponent(event->who), text);
        break;
    case TA_EVENT_PLACE:
        narrate_place(game, event, reader, text);
        break;
    case TA_EVENT_UNDO:
        buffer_print(text, "The last move is taken back, by agreement.");
        break;
    case TA_EVENT_HANDICAP:
        buffer_print(text, "%s sets a handicap of %d stones. Komi is %g.", name, event->amount, event->komi);
        break;
    case TA_EVENT_KOMI:
        buffer_print(text, "Komi is now set to %g.", event->komi);
        break;
    case TA_EVENT_OFFER:
        narrate_offer(game, event, reader, text);
        break;
    case TA_EVENT_REFUSAL:
        if (event->who == TA_NONE)
            buffer_print(text, "The offer (%s) has lapsed.", ta_offer_name(event->offer));
        else
            buffer_print(text, "%s declines %s.", name, ta_offer_name(event->offer));
        break;
    case TA_EVENT_TIME_ADDED:
        buffer_print(text, "%s is given %s more.", name, DURATION(event->amount));
        break;
    case TA_EVENT_TIME_TAKEN:
        buffer_print(text, "%s loses %s by a penalty.", name, DURATION(event->amount));
        break;
    case TA_EVENT_PERIOD:
        narrate_period(game, event, text);
        break;
    case TA_EVENT_HAND:
        if (reader == event->who && timing->button_ms[reader])
            buffer_print(text, "Confirm within %s, or release.", DURATION(timing->button_ms[reader]));
        else if (reader == event->who && ta_game_stop_asker(game->referee) == reader)
            buffer_print(text, "The adviser is looking whether the game is over. Your clock stands still.");
        break;
    case TA_EVENT_RETURN:
        buffer_print(text, "%s is back, with %s of absence left. ", name,
                     DURATION(timing->allowance_ms[event->who]));
        if (ta_game_resumer(game->referee) == ta_opponent(event->who))
            buffer_print(text, "%s has resumed play, so %s moves first. ",
                         side_name(game, ta_opponent(event->who)), name);
        narrate_standstill(game, timing, text);
        break;
    case TA_EVENT_DROP:
        narrate_standstill(game, timing, text);
        break;
    case TA_EVENT_GRACE_OVER:
        if (timing->scene == TA_SCENE_PLACING)
            buffer_print(text, "Black has %s to place the handicap stones.", DURATION(timing->scene_ms));
        else
            buffer_print(text, "The clocks are running.");
        break;
    case TA_EVENT_ADJOURN:
        buffer_print(text, "The game is put off by agreement. To take it up, both players load it within %s.",
                     DURATION(timing->scene_ms));
        break;
    case TA_EVENT_SUSPEND:
    case TA_EVENT_RECONVENE:
        break;
    default:
        narrate_ending(game, event, reader, text);
    }
}
