/* A counted game as one line of JSON. */
#include "cli/score.h"

#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/json/render.h"

static void write_role(struct buffer *out, const char *key, const struct scored *scored, ta_role role)
{
    ta_points points;
    score_list_role(scored, role, &points);
    write_points(out, key, &scored->board, &points);
}

static void write_side(struct buffer *out, const struct scored *scored, ta_color color)
{
    const ta_count *count = &scored->tally.count;
    ta_points owned = {0};
    int stones = 0;
    EACH_POINT (point, &scored->board) {
        stones += scored->board.stones[point] == color;
        if (count->owner[point] == color)
            owned.at[owned.count++] = point;
    }
    open_object(out, color_name(color));
    write_string(out, "name", scored->record.name[color]);
    write_integer(out, "stones", stones);
    write_integer(out, "territory", count->territory[color]);
    write_integer(out, "prisoners", count->prisoners[color]);
    write_real(out, "score", count->score[color]);
    write_points(out, "points", &scored->board, &owned);
    write_points(out, "reinforcements", &scored->board, &scored->tally.reinforcements[color]);
    close_object(out);
}

static void write_groups(struct buffer *out, const struct scored *scored)
{
    open_array(out, "groups");
    for (int group = 0; scored->is_advised && group < scored->advice.group_count; group++) {
        ta_points stones;
        score_list_group(scored, group, &stones);
        ta_verdict verdict = scored->advice.verdicts[stones.at[0]];
        open_object(out, NULL);
        write_string(out, "color", color_name(scored->board.stones[stones.at[0]]));
        write_string(out, "status", ta_life_name(verdict.life));
        write_boolean(out, "sure", verdict.is_sure);
        write_string(out, "by", ta_ground_name(verdict.ground));
        write_points(out, "stones", &scored->board, &stones);
        close_object(out);
    }
    close_array(out);
}

static void write_notes(struct buffer *out, const struct scored *scored)
{
    char *lines = must(strdup(scored->notes.bytes)), *rest;
    open_array(out, "notes");
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        write_string(out, NULL, line);
    close_array(out);
    free(lines);
}

void score_write_source(struct buffer *out, const struct scored *scored)
{
    write_string(out, "file", scored->records->name);
    write_integer(out, "game", scored->number);
    write_string(out, "encoding", scored->records->encoding.name);
    write_integer(out, "width", scored->board.width);
    write_integer(out, "height", scored->board.height);
    write_integer(out, "moves", scored->record.move_count);
    write_real(out, "komi", scored->record.komi);
    write_string(out, "rules", ta_rule_set_name(scored->record.rule_set));
    write_integer(out, "compensation", score_compensation(scored));
    write_string(out, "recorded_result", scored->record.result);
    write_notes(out, scored);
}

void score_write_json(const struct scored *scored, FILE *stream)
{
    const ta_board *board = &scored->board;
    const ta_tally *tally = &scored->tally;
    struct buffer text = {0}, *out = &text;
    open_object(out, NULL);
    write_string(out, "result", scored->result);
    write_points(out, "dead", board, &scored->marks.dead);
    score_write_source(out, scored);
    EACH_COLOR (color)
        write_side(out, scored, color);
    write_role(out, "seki", scored, TA_ROLE_SEKI_STONE);
    write_role(out, "standing", scored, TA_ROLE_STANDING);
    write_points(out, "dame", board, &tally->dame);
    write_points(out, "open", board, &tally->open);
    write_points(out, "unsettled", board, &tally->unsettled);
    write_boolean(out, "cut_short", tally->is_cut_short);
    write_groups(out, scored);
    close_object(out);
    fprintf(stream, "%s\n", text.bytes);
    buffer_free(&text);
}
