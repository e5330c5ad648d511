/* The JSON protocol, on any transport. proto/websocket.md is its manual, and proto/schema.json its schema. */
#pragma once

#include <jansson.h>

#include "server/net/link.h"

enum { PROTOCOL_VERSION = 1 };

struct json_link {
    struct link link;
    bool has_id; /* the command being answered has one, which its answer repeats */
    json_int_t id;
};

/* For a link inside a json_link. On a stream, each message is a line. */
extern const struct protocol json_protocol;

/* The first message on a new link. */
void json_greet(struct json_link *link);

static inline void add_if(json_t *json, const char *key, bool is_true)
{
    if (is_true)
        json_object_set_new(json, key, json_true());
}

/* encode.c */
json_t *encode_outcome(const struct outcome *outcome);
json_t *encode_message(const struct hall *hall, const struct session *session, const struct message *message);

/* encode_game.c. `reader` is the colour that the receiver plays, or TA_NONE. */
json_t *encode_color(ta_color color);
json_t *encode_points(const ta_board *board, const ta_points *points);
json_t *encode_grid(const ta_board *board, const uint8_t *colors);
json_t *encode_result(const ta_result *result);
json_t *encode_time(const ta_time_control *time);
json_t *encode_terms(const ta_terms *terms);
json_t *encode_card(const struct game_card *card, const ta_terms *terms, const ta_result *result);
json_t *encode_summary(const struct game *game);
json_t *encode_board(const struct game *game, const char *showing, ta_color reader, ta_ms now);
json_t *encode_event(const struct game *game, const ta_event *event, ta_color reader);
json_t *encode_hidden_event(const struct game *game, const ta_event *event, ta_color reader);

/* encode_ending.c */
json_t *encode_count(const struct game *game, ta_color reader);
json_t *encode_advice(const ta_board *board, const ta_advice *advice);
json_t *encode_cases(const struct message *message);
json_t *encode_case(const struct message *message);

/* encode_matching.c */
json_t *encode_conditions(const struct message *message);
json_t *encode_preview(const struct message *message);
json_t *encode_presets(const struct room *room);
json_t *encode_queue_news(const struct player *player, enum queue_news news, ta_ms now);
json_t *encode_ratings(const struct message *message);
json_t *encode_blocks(const struct profile *profile);
