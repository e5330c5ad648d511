/* A visitor's game. Both players take its script from its id, play it out, pass, and go through the count. */
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "visitor.h"

enum {
    THINKING_MS = 10000,
    HOLDING_MS = 300,
    COUNTING_STEP_MS = 3000,
    HURRIED_MOVES_PER_MS = 10, /* of all games together */
    BOT_BOARD = 9,
    BOT_GAME_MOVES = 40,
};

static void set_hurrying(struct visitor *visitor, bool is_hurrying)
{
    visitor->party->hurrying += is_hurrying - visitor->sitting.is_hurrying;
    visitor->sitting.is_hurrying = is_hurrying;
}

void sitting_clear(struct visitor *visitor)
{
    set_hurrying(visitor, false);
    free(visitor->sitting.board);
    json_decref(visitor->sitting.count);
    visitor->sitting = (struct sitting){visitor->sitting.id};
}

static void await_turn(struct visitor *visitor)
{
    const struct sitting *sitting = &visitor->sitting;
    struct party *party = visitor->party;
    set_hurrying(visitor, sitting->played < sitting->stage);
    if (sitting->played % 2 != (int)sitting->color)
        visitor_pause(visitor, TA_NEVER);
    else
        visitor_pause(visitor,
                      party_draw_ms(party, sitting->is_hurrying ? party->hurrying / 2 / HURRIED_MOVES_PER_MS
                                                                : THINKING_MS));
}

void sitting_begin(struct visitor *visitor, const char *board)
{
    struct party *party = visitor->party;
    struct sitting *sitting = &visitor->sitting;
    visitor->scene = SEATED;
    sitting->id = json_number(board, "\"game\":{\"id\":");
    sitting->color = strstr(board, "\"seat\":\"black\"") ? TA_BLACK : TA_WHITE;
    if (visitor->errand == ERRAND_BOT) {
        ta_board_init(sitting->board = NEW(ta_board), BOT_BOARD, BOT_BOARD);
    } else if (party->is_setting_scene) {
        enum { A_PRIME = 7919 };
        sitting->stage = (int)(sitting->id * A_PRIME % repertoire_at(sitting->id)->length);
    }
    party->games[sitting->id % GAME_SLOTS].is_live = true;
    party->last_game_id = max_int64(party->last_game_id, sitting->id);
    party->deeds[DEED_GAME] += sitting->color == TA_BLACK;
    visitor_send(visitor, "lobby", "\"pages\":0");
    visitor_send(visitor, "chatlog", "\"of\":%" PRId64, sitting->id);
    await_turn(visitor);
}

static void hear_move(struct visitor *visitor, const char *event)
{
    struct party *party = visitor->party;
    struct sitting *sitting = &visitor->sitting;
    ta_color who = (ta_color)(sitting->played++ % 2);
    char point[8];
    if (sitting->board && sscanf(strstr(event, "\"point\":"), "\"point\":\"%7[^\"]", point) == 1)
        ta_board_play(sitting->board, who, ta_point_parse(sitting->board, point), NULL);
    if (sitting->board)
        party->deeds[DEED_BOT_MOVE] += who != sitting->color;
    else if (who != sitting->color)
        samples_add(&party->move_ms, ms_since(party->games[sitting->id % GAME_SLOTS].moved_ns));
    await_turn(visitor);
}

static void hear_end(struct visitor *visitor)
{
    struct party *party = visitor->party;
    party->games[visitor->sitting.id % GAME_SLOTS].is_live = false;
    party->deeds[DEED_COUNT] += visitor->sitting.count && visitor->sitting.color == TA_BLACK;
    sitting_clear(visitor);
    visitor->scene = AFTER_GAME;
    visitor_send(visitor, "cases", "\"which\":\"mine\"");
    visitor_send(visitor, "stored", NULL);
    visitor_send(visitor, "results", "\"limit\":5");
    visitor_send(visitor, "chatlog", "\"of\":%" PRId64, visitor->sitting.id);
    visitor_pause(visitor, party_draw_ms(party, COUNTING_STEP_MS));
}

void sitting_hear(struct visitor *visitor, const char *event)
{
    struct sitting *sitting = &visitor->sitting;
    if (strstr(event, "\"event\":\"move\"")) {
        hear_move(visitor, event);
    } else if (strstr(event, "\"event\":\"end\"")) {
        hear_end(visitor);
    } else if (strstr(event, "\"count\":{")) {
        json_t *message = must(json_loads(event, 0, NULL));
        if (!sitting->count)
            visitor_pause(visitor, party_draw_ms(visitor->party, COUNTING_STEP_MS));
        json_decref(sitting->count);
        sitting->count = json_incref(json_object_get(json_object_get(message, "state"), "count"));
        json_decref(message);
    }
}

/* Presses Done, marks the stones that the warning names, and presses it again. */
static void step_in_count(struct visitor *visitor)
{
    struct sitting *sitting = &visitor->sitting;
    const json_t *own = json_object_get(sitting->count, sitting->color == TA_BLACK ? "black" : "white");
    const json_t *dead = json_object_get(json_object_get(sitting->count, "warning"), "dead");
    if (json_array_size(dead) && !sitting->has_marked) {
        sitting->has_marked = true;
        for (size_t i = 0; i < json_array_size(dead); i++)
            visitor_send(visitor, "mark", "\"point\":\"%s\"", json_string_value(json_array_get(dead, i)));
    } else if (!json_is_true(json_object_get(own, "accepted"))) {
        visitor_send(visitor, "done", NULL);
    }
    visitor_pause(visitor, party_draw_ms(visitor->party, COUNTING_STEP_MS));
}

/* False when the game has nothing more to play. */
static bool choose_point(struct visitor *visitor)
{
    struct sitting *sitting = &visitor->sitting;
    const struct script *script = repertoire_at(sitting->id);
    if (!sitting->board && sitting->played < script->length)
        COPY_TEXT(sitting->held, script->points[sitting->played]);
    while (sitting->board && sitting->played < BOT_GAME_MOVES && !*sitting->held) {
        ta_board trial = *sitting->board;
        long drawn = nrand48(visitor->party->seed);
        ta_point point = ta_point_at((int)(drawn % BOT_BOARD), (int)(drawn / BOT_BOARD % BOT_BOARD));
        if (ta_board_play(&trial, sitting->color, point, NULL) == TA_OK)
            ta_point_format(&trial, point, sitting->held);
    }
    return *sitting->held;
}

void sitting_step(struct visitor *visitor)
{
    struct sitting *sitting = &visitor->sitting;
    if (sitting->count) {
        step_in_count(visitor);
        return;
    }
    if (!*sitting->held && choose_point(visitor) && !sitting->is_hurrying) {
        visitor_send(visitor, "hold", "\"point\":\"%s\"", sitting->held);
        visitor_pause(visitor, HOLDING_MS);
        return;
    }
    visitor->party->games[sitting->id % GAME_SLOTS].moved_ns = now_ns();
    if (*sitting->held)
        visitor_send(visitor, "play", "\"point\":\"%s\"", sitting->held);
    else
        visitor_send(visitor, sitting->board ? "resign" : "pass", NULL);
    *sitting->held = '\0';
}
