/* The JSON protocol, on any transport. proto/websocket.md is its manual, and proto/schema.json its schema. */
#pragma once

#include "server/json/write.h"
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

/* encode.c. This and the other writers without a key add a message's members to an open object. */
void write_phrase(struct buffer *out, const struct phrase *phrase); /* as the member "phrase" */
void write_message(struct buffer *out, const struct hall *hall, const struct session *session,
                   const struct message *message);

/* write_game.c. `reader` is the colour that the receiver plays, or TA_NONE. */
const char *color_name(ta_color color); /* NULL for TA_NONE */
void write_points(struct buffer *out, const char *key, const ta_board *board, const ta_points *points);
void write_grid(struct buffer *out, const char *key, const ta_board *board, const uint8_t *colors);
void write_board(struct buffer *out, const struct game *game, const char *showing, ta_color reader,
                 ta_ms now);
void write_event(struct buffer *out, const struct message *message, ta_color reader);

/* write_lists.c */
void write_account(struct buffer *out, const char *key, const struct account *account,
                   const struct player *player);
void write_time(struct buffer *out, const char *key, const ta_time_control *time);
void write_terms(struct buffer *out, const char *key, const ta_terms *terms);
void write_result(struct buffer *out, const char *key, const ta_result *result);
void write_summary(struct buffer *out, const char *key, const struct game *game);
void write_outcome(struct buffer *out, const char *key, const struct outcome *outcome);
void write_players(struct buffer *out, const struct hall *hall);
void write_games(struct buffer *out, const struct hall *hall, const struct game *only);
void write_observers(struct buffer *out, const struct game *game);
void write_results(struct buffer *out, const struct message *message);

/* encode_parts.c */
json_t *encode_color(ta_color color);
json_t *encode_points(const ta_board *board, const ta_points *points);
json_t *encode_grid(const ta_board *board, const uint8_t *colors);
json_t *encode_time(const ta_time_control *time);
json_t *encode_terms(const ta_terms *terms);
json_t *encode_result(const ta_result *result);
json_t *encode_summary(const struct game *game);
json_t *encode_outcome(const struct outcome *outcome);
json_t *encode_account(const struct account *account, const struct player *player);

/* encode_ending.c */
json_t *encode_count(const struct game *game, ta_color reader); /* of a game that shows one */
json_t *encode_decision(const ta_board *board, const ta_decision *decision);
json_t *encode_advice(const ta_board *board, const ta_advice *advice);
json_t *encode_cases(const struct message *message);
json_t *encode_case(const struct message *message);

/* encode_tourney.c */
json_t *encode_tourneys(const struct hall *hall, const struct session *session,
                        const struct message *message);
json_t *encode_tourney(const struct hall *hall, const struct session *session, const struct message *message);
json_t *encode_tourney_news(const struct hall *hall, const struct session *session,
                            const struct message *message);

/* encode_matching.c */
json_t *encode_conditions(const struct message *message);
json_t *encode_preview(const struct message *message);
json_t *encode_presets(const struct room *room);
json_t *encode_queue_news(const struct player *player, enum queue_news news, ta_ms now);
json_t *encode_ratings(const struct message *message);
json_t *encode_blocks(const struct profile *profile);
