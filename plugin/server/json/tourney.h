/* What the renderers of tournaments share. A player is a start number, or 0 for nobody. */
#pragma once

#include "server/hall/tourney/stamp.h"
#include "server/json/render.h"

/* tourney.c */
const char *entrant_name_or_null(const ta_tourney *state, int player);
void write_tourney_score(struct buffer *out, const char *key, double points);
void write_entrant_key(struct buffer *out, const char *member, const ta_tourney *state, int player);
void write_stamp(struct buffer *out, const char *key, const struct tourney_page *page, struct stamp stamp);
void write_tourney_person(struct buffer *out, const char *key, const struct tourney_page *page, int number);

/* tourney_heading.c */
void write_card_line(struct buffer *out, const char *key, const ta_tourney *state, int player, int round);
void write_tourney_heading(struct buffer *out, const char *key, const struct tourney_view *tourney);

/* tourney_plan.c */
void write_tiebreaks(struct buffer *out, const ta_plan *plan);
void write_tourney_plan(struct buffer *out, const struct tourney_page *page);

/* tourney_desk.c */
void write_penalty(struct buffer *out, const char *key, const ta_tourney *state, int number);
void write_protest(struct buffer *out, const char *key, const ta_tourney *state, int number);
void write_penalties_and_protests(struct buffer *out, const ta_tourney *state, int player);
void write_tourney_desk(struct buffer *out, const struct tourney_page *page);
void write_tourney_log(struct buffer *out, const struct tourney_page *page);
