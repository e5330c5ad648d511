/* The hall's messages as JSON. Members may be added, but those that exist are promised to clients. A function
 * without a key adds members to an object that is open. */
#pragma once

#include "server/hall/message.h"
#include "server/json/write.h"

void write_message(struct buffer *out, const struct message *message);

/* In the file of its feature, a function for each message that has a view. */
#define AS_JSON_RENDERER(kind, name, type) void json_render_##name(struct buffer *out, const type *view);
FEATURE_MESSAGES(AS_JSON_RENDERER)

/* values.c: the core's values. */
const char *color_name(ta_color color); /* NULL for TA_NONE */
void write_point(struct buffer *out, const char *key, const ta_board *board, ta_point point);
void write_points(struct buffer *out, const char *key, const ta_board *board, const ta_points *points);
void write_grid(struct buffer *out, const char *key, const ta_board *board, const uint8_t *colors);
void write_time(struct buffer *out, const char *key, const ta_time_control *time);
void write_terms(struct buffer *out, const char *key, const ta_terms *terms);
void write_result(struct buffer *out, const char *key, const ta_result *result);

/* render.c */
void write_news(struct buffer *out, enum news news);

/* phrase.c */
void write_phrase(struct buffer *out, const struct phrase *phrase); /* as the member "phrase" */

/* people.c */
void write_display_name(struct buffer *out, const char *name); /* unless it is empty */
void write_player(struct buffer *out, const char *key, const struct player_view *player);

/* talk.c. As the member "lines". Those that the reader has yet to read are marked. */
void write_chat_lines(struct buffer *out, struct chat_lines lines, uint64_t reader_identity);

/* matching.c */
void write_posting(struct buffer *out, const char *key, const struct posting_view *view);

/* play.c */
void write_summary(struct buffer *out, const char *key, const struct game_view *game);
void write_outcome(struct buffer *out, const char *key, const struct outcome *outcome);

/* board.c */
void write_position(struct buffer *out, const struct game_view *game); /* its stones, moves and state */

/* ending.c */
void write_advice(struct buffer *out, const ta_board *board, const ta_advice *advice);
void write_count(struct buffer *out, const struct game_view *game); /* of a game that shows one */
void write_decision(struct buffer *out, const ta_board *board, const ta_decision *decision);
void write_proposal(struct buffer *out, const char *key, const ta_board *board, const ta_tally *tally,
                    const ta_points *dead);
