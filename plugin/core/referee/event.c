/* Events as text. These words are stored in records: never rename one.
 *
 *     12 move who=B at=pd B=0/30000/10/0/300000 W=0/30000/9/0/281500
 *
 * Each player's five numbers are the members of ta_clock and the allowance. A map comes last. */
#include <tachiai/event.h>

#include <inttypes.h>
#include <string.h>

#include <tachiai/terms.h>

#include "common/util.h"
#include "core/fields.h"

static const char *const kinds[] = {
    [TA_EVENT_MOVE] = "move",
    [TA_EVENT_UNDO] = "undo",
    [TA_EVENT_HANDICAP] = "handicap",
    [TA_EVENT_KOMI] = "komi",
    [TA_EVENT_OFFER] = "offer",
    [TA_EVENT_REFUSAL] = "refusal",
    [TA_EVENT_TIME_ADDED] = "time_added",
    [TA_EVENT_PERIOD] = "period",
    [TA_EVENT_HAND] = "hand",
    [TA_EVENT_DROP] = "drop",
    [TA_EVENT_RETURN] = "return",
    [TA_EVENT_GRACE_OVER] = "grace_over",
    [TA_EVENT_SUSPEND] = "suspend",
    [TA_EVENT_ADJOURN] = "adjourn",
    [TA_EVENT_RECONVENE] = "reconvene",
    [TA_EVENT_STOP] = "stop",
    [TA_EVENT_MARK] = "mark",
    [TA_EVENT_UNMARK] = "unmark",
    [TA_EVENT_ACCEPT] = "accept",
    [TA_EVENT_END] = "end",
    [TA_EVENT_PLACE] = "place",
    [TA_EVENT_FILL] = "fill",
    [TA_EVENT_UNFILL] = "unfill",
    [TA_EVENT_WARNING] = "warning",
    [TA_EVENT_UNSETTLED] = "unsettled",
    [TA_EVENT_RESUME] = "resume",
    [TA_EVENT_DISPUTE] = "dispute",
    [TA_EVENT_SILENCE] = "silence",
    [TA_EVENT_PROPOSE_DEAD] = "propose_dead",
    [TA_EVENT_PROPOSE_ALIVE] = "propose_alive",
    [TA_EVENT_COUNT] = "count",
    [TA_EVENT_ADVICE] = "advice",
    [TA_EVENT_RULING] = "ruling",
    [TA_EVENT_TIME_TAKEN] = "time_taken",
    [TA_EVENT_NOT_FINISHED] = "not_finished",
    [TA_EVENT_WAIT] = "wait",
};
static const char *const reasons[] = {
    [TA_BY_COUNT] = "count",
    [TA_BY_RESIGNATION] = "resignation",
    [TA_BY_TIME] = "time",
    [TA_BY_ABSENCE] = "absence",
    [TA_BY_NO_FIRST_MOVE] = "no_first_move",
    [TA_BY_NO_AGREEMENT] = "no_agreement",
    [TA_BY_EXPIRY] = "expiry",
    [TA_BY_RULING] = "ruling",
    [TA_BY_UNSETTLED] = "unsettled",
    [TA_BY_REPETITION] = "repetition",
    [TA_BY_HELD_DISPUTE] = "held_dispute",
    [TA_BY_HELD_REPETITION] = "held_repetition",
    [TA_BY_RULED_JIGO] = "ruled_jigo",
    [TA_BY_RULED_BOTH_LOSE] = "ruled_both_lose",
};
static const char *const offers[] = {"none", "undo", "adjourn", "komi", "no_result"};
static const char *const scenes[] = {"none",    "first_move", "tidying", "adjourned",
                                     "placing", "proposals",  "counting"};
static const char *const colors[] = {"B", "W"};
static const char map_key[] = " map=";

#define NAME_IN(words, index) ((index) < LENGTH(words) ? (words)[index] : "unknown")

const char *ta_event_name(ta_event_kind kind)
{
    return NAME_IN(kinds, kind);
}

const char *ta_offer_name(ta_offer offer)
{
    return NAME_IN(offers, offer);
}

const char *ta_reason_name(ta_reason reason)
{
    return NAME_IN(reasons, reason);
}

const char *ta_scene_name(ta_scene scene)
{
    return NAME_IN(scenes, scene);
}

ta_color ta_event_audience(const ta_event *event)
{
    bool is_private = event->kind == TA_EVENT_PROPOSE_DEAD || event->kind == TA_EVENT_PROPOSE_ALIVE ||
                      event->kind == TA_EVENT_COUNT || event->kind == TA_EVENT_NOT_FINISHED;
    return is_private ? event->who : TA_NONE;
}

static void write_points(ta_pen *pen, const char *key, double points)
{
    if (points == 0)
        return;
    ta_pen_print(pen, " %s=", key);
    ta_pen_points(pen, points);
}

char *ta_event_format(const ta_event *event, char text[TA_EVENT_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_EVENT_TEXT_SIZE};
    ta_pen_print(&pen, "%" PRIu32 " %s", event->number, kinds[event->kind]);
    if (event->who != TA_NONE)
        ta_pen_print(&pen, " who=%s", colors[event->who]);
    if (event->point == TA_PASS)
        ta_pen_print(&pen, " at=pass");
    if (event->point >= 0)
        ta_pen_print(&pen, " at=%c%c", 'a' + ta_point_column(event->point), 'a' + ta_point_row(event->point));
    if (event->offer != TA_OFFER_NONE)
        ta_pen_print(&pen, " offer=%s", offers[event->offer]);
    if (event->amount)
        ta_pen_print(&pen, " amount=%" PRId32, event->amount);
    write_points(&pen, "komi", event->komi);
    if (event->kind == TA_EVENT_END || event->kind == TA_EVENT_RULING) {
        ta_pen_print(&pen, " by=%s", reasons[event->result.reason]);
        if (event->result.winner != TA_NONE)
            ta_pen_print(&pen, " winner=%s", colors[event->result.winner]);
        write_points(&pen, "black_score", event->result.score[TA_BLACK]);
        write_points(&pen, "white_score", event->result.score[TA_WHITE]);
        EACH_COLOR (color)
            if (event->result.may_appeal[color])
                ta_pen_print(&pen, " appeal=%s", colors[color]);
    }
    EACH_COLOR (color) {
        ta_clock clock = event->timing.clock[color];
        ta_pen_print(&pen, " %s=%" PRId32 "/%" PRId32 "/%d/%d/%" PRId64, colors[color], clock.main_ms,
                     clock.period_ms, clock.reserves, clock.stones, event->timing.allowance_ms[color]);
    }
    if (event->timing.scene_ms)
        ta_pen_print(&pen, " scene_ms=%" PRId64, event->timing.scene_ms);
    if (*event->map)
        ta_pen_print(&pen, "%s%s", map_key, event->map);
    return text;
}

static bool read_seat(const char *text, ta_timing *timing, ta_color color)
{
    int64_t n[5];
    if (ta_field_numbers(text, n, 5, TA_MAX_RULE_MS) != 5 || n[0] > TA_MAX_MAIN_MS ||
        n[1] > DAYS(TA_MAX_MOVE_DAYS) || n[2] > TA_MAX_TIME_COUNT || n[3] > TA_MAX_TIME_COUNT)
        return false;
    timing->clock[color] = (ta_clock){(int32_t)n[0], (int32_t)n[1], (int16_t)n[2], (int16_t)n[3]};
    timing->allowance_ms[color] = n[4];
    return true;
}

static bool read_point(const char *text, ta_point *point)
{
    bool is_pair = strspn(text, "abcdefghijklmnopqrstuvwxy") == 2 && text[2] == '\0';
    *point = (ta_point)(is_pair ? ta_point_at(text[0] - 'a', text[1] - 'a') : TA_PASS);
    return is_pair || strcmp(text, "pass") == 0;
}

static bool read_int32(const char *text, int32_t *number)
{
    int64_t wide = 0;
    bool valid = ta_field_numbers(text, &wide, 1, INT32_MAX) == 1;
    *number = (int32_t)wide;
    return valid;
}

/* Stores the index of a word in an enum, and is false for an unknown word. */
#define READ_CHOICE(text, words, member) ((int)((member) = ta_field_choice(text, words, LENGTH(words))) >= 0)

static bool read_appeal(const char *text, ta_result *result)
{
    int color = ta_field_choice(text, colors, LENGTH(colors));
    if (color >= 0)
        result->may_appeal[color] = true;
    return color >= 0;
}

/* It is too long to be read as a field. */
static bool read_map(const char *text, char map[TA_EVENT_MAP_SIZE])
{
    size_t length = strcspn(text, "\n");
    if (length >= TA_EVENT_MAP_SIZE)
        return false;
    memcpy(map, text, length);
    return true;
}

static bool has_map_next(const char *text)
{
    return strncmp(text, map_key, strlen(map_key)) == 0;
}

static bool read_field(const char *key, const char *value, ta_event *event)
{
    if (strcmp(key, "B") == 0 || strcmp(key, "W") == 0)
        return read_seat(value, &event->timing, *key == 'B' ? TA_BLACK : TA_WHITE);
    if (strcmp(key, "who") == 0)
        return READ_CHOICE(value, colors, event->who);
    if (strcmp(key, "at") == 0)
        return read_point(value, &event->point);
    if (strcmp(key, "offer") == 0)
        return READ_CHOICE(value, offers, event->offer);
    if (strcmp(key, "amount") == 0)
        return read_int32(value, &event->amount);
    if (strcmp(key, "komi") == 0)
        return ta_field_points(value, &event->komi);
    if (strcmp(key, "by") == 0)
        return READ_CHOICE(value, reasons, event->result.reason);
    if (strcmp(key, "winner") == 0)
        return READ_CHOICE(value, colors, event->result.winner);
    if (strcmp(key, "black_score") == 0 || strcmp(key, "white_score") == 0)
        return ta_field_points(value, &event->result.score[*key == 'b' ? TA_BLACK : TA_WHITE]);
    if (strcmp(key, "appeal") == 0)
        return read_appeal(value, &event->result);
    if (strcmp(key, "scene_ms") == 0)
        return ta_field_numbers(value, &event->timing.scene_ms, 1, 2 * TA_MAX_RULE_MS) == 1;
    return false;
}

ta_status ta_event_parse(const char *text, ta_event *event)
{
    ta_event parsed = {
        .who = TA_NONE,
        .point = TA_NO_POINT,
        .result.winner = TA_NONE,
        .timing = {.running = TA_NONE, .allowance_ms = {-1, -1}},
    };
    ta_field field;
    int32_t number;
    if (!ta_field_next(&text, &field) || !read_int32(field.key, &number))
        return TA_BAD_RECORD;
    if (!ta_field_next(&text, &field) || !READ_CHOICE(field.key, kinds, parsed.kind))
        return TA_BAD_RECORD;
    while (!has_map_next(text) && ta_field_next(&text, &field))
        if (!read_field(field.key, field.value, &parsed))
            return TA_BAD_RECORD;
    if (has_map_next(text) && !read_map(text + strlen(map_key), parsed.map))
        return TA_BAD_RECORD;
    if (parsed.timing.allowance_ms[TA_BLACK] < 0 || parsed.timing.allowance_ms[TA_WHITE] < 0)
        return TA_BAD_RECORD;
    parsed.number = (uint32_t)number;
    *event = parsed;
    return TA_OK;
}
