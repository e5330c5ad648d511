/* A player's correspondence games as JSON. One that is open is a board like any other. */
#include <stdio.h>
#include <string.h>

#include "common/util.h"
#include "server/json/render.h"

static void write_row(struct buffer *out, const struct slow_row *row)
{
    ta_color other = ta_opponent(row->seat);
    open_object(out, NULL);
    write_integer(out, "id", (int64_t)row->card.id);
    write_string(out, "seat", color_name(row->seat));
    open_object(out, "opponent");
    write_string(out, "name", row->card.sides[other].name);
    write_display_name(out, row->card.sides[other].display_name);
    write_string(out, "rank", RANK_OF(&row->card.sides[other]).text);
    close_object(out);
    write_integer(out, "size", row->size);
    write_integer(out, "move_count", row->move_count);
    write_boolean(out, "awaited", row->is_awaited);
    write_boolean(out, "paused", row->is_paused);
    write_integer(out, "left_ms", row->left_ms);
    close_object(out);
}

static void write_challenge(struct buffer *out, const struct slow_challenge *challenge)
{
    open_object(out, NULL);
    write_integer(out, "number", challenge->number);
    write_string(out, "from", challenge->from);
    write_string(out, "to", challenge->to);
    write_string(out, "color", color_name(challenge->color));
    write_terms(out, "terms", &challenge->terms);
    write_integer(out, "left_ms", challenge->left_ms);
    close_object(out);
}

void json_render_slow_list(struct buffer *out, const struct slow_list_view *view)
{
    const struct slow_list *list = view->list;
    write_string(out, "type", "mygames");
    open_array(out, "games");
    for (int i = 0; i < list->count; i++)
        write_row(out, &list->rows[i]);
    close_array(out);
    open_array(out, "challenges");
    for (int i = 0; i < list->challenge_count; i++)
        write_challenge(out, &list->challenges[i]);
    close_array(out);
    write_integer(out, "holiday_ms", list->holiday_ms);
    write_integer(out, "holiday_days_left", list->holiday_days_left);
    write_string(out, "remind", view->can_mail ? reminding_names[list->reminding] : NULL);
    write_integer(out, "boards", view->board_limit);
    if (list->is_rated)
        write_real(out, "rating", list->rating.points);
    else
        write_null(out, "rating");
}

void json_render_conditional(struct buffer *out, const struct conditional_view *view)
{
    char text[CONDITIONAL_SIZE];
    snprintf(text, sizeof text, "%s", view->lines);
    write_string(out, "type", "conditional");
    write_integer(out, "game", (int64_t)view->game_id);
    open_array(out, "lines");
    for (char *lines = text, *line; (line = strsep(&lines, " ")) && *line;) {
        open_array(out, NULL);
        while (line)
            write_string(out, NULL, strsep(&line, ","));
        close_array(out);
    }
    close_array(out);
}
