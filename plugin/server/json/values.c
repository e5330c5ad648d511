/* The core's values as JSON. */
#include "common/util.h"
#include "server/json/render.h"

const char *color_name(ta_color color)
{
    return color == TA_NONE ? NULL : color == TA_BLACK ? "black" : "white";
}

void write_point(struct buffer *out, const char *key, const ta_board *board, ta_point point)
{
    char text[TA_POINT_TEXT_SIZE];
    write_string(out, key, point == TA_NO_POINT ? NULL : ta_point_format(board, point, text));
}

void write_points(struct buffer *out, const char *key, const ta_board *board, const ta_points *points)
{
    open_array(out, key);
    for (int i = 0; i < points->count; i++)
        write_point(out, NULL, board, points->at[i]);
    close_array(out);
}

/* A string for each row, from the top, with a letter for each point's colour. */
void write_grid(struct buffer *out, const char *key, const ta_board *board, const uint8_t *colors)
{
    open_array(out, key);
    for (int row = 0; row < board->height; row++) {
        char letters[TA_MAX_SIZE + 1] = {0};
        for (int column = 0; column < board->width; column++)
            letters[column] = "bw."[colors[ta_point_at(column, row)]];
        write_string(out, NULL, letters);
    }
    close_array(out);
}

void write_time(struct buffer *out, const char *key, const ta_time_control *time)
{
    open_object(out, key);
    write_string(out, "system", ta_time_system_name(time->system));
    write_integer(out, "main_ms", time->main_ms);
    write_integer(out, "period_ms", time->period_ms);
    write_integer(out, "extra_ms", time->extra_ms);
    write_integer(out, "count", time->count);
    close_object(out);
}

void write_terms(struct buffer *out, const char *key, const ta_terms *terms)
{
    open_object(out, key);
    write_integer(out, "width", terms->width);
    write_integer(out, "height", terms->height);
    write_integer(out, "handicap", terms->handicap);
    write_real(out, "komi", terms->komi);
    write_string(out, "rules", ta_rule_set_name(terms->rule_set));
    write_time(out, "time", &terms->time);
    write_boolean(out, "rated", terms->rules.rated);
    write_boolean(out, "undo", terms->rules.undo);
    write_boolean(out, "adjourn", terms->rules.adjourn);
    write_boolean(out, "free_placement", terms->rules.free_placement);
    write_flag(out, "private", terms->rules.is_private);
    close_object(out);
}

void write_result(struct buffer *out, const char *key, const ta_result *result)
{
    char text[TA_RESULT_TEXT_SIZE];
    if (!result) {
        write_null(out, key);
        return;
    }
    open_object(out, key);
    write_string(out, "text", ta_result_format(result, text));
    write_string(out, "winner", color_name(result->winner));
    write_string(out, "reason", ta_reason_name(result->reason));
    if (result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE]) {
        open_object(out, "may_appeal");
        EACH_COLOR (color)
            write_boolean(out, color_name(color), result->may_appeal[color]);
        close_object(out);
    }
    close_object(out);
}
