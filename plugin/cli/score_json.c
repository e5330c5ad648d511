/* A counted game as one line of JSON. */
#include "cli/score.h"

#include "common/util.h"
#include "server/base/memory.h"
#include "server/json/tree.h"

static json_t *encode_points(const struct scored *scored, const ta_points *points)
{
    json_t *list = must(json_array());
    for (int i = 0; i < points->count; i++) {
        char name[TA_POINT_TEXT_SIZE];
        json_array_append_new(list, tree_string(ta_point_format(&scored->board, points->at[i], name)));
    }
    return list;
}

static json_t *encode_role(const struct scored *scored, ta_role role)
{
    ta_points points;
    score_list_role(scored, role, &points);
    return encode_points(scored, &points);
}

static json_t *encode_player(const struct scored *scored, ta_color color)
{
    const ta_count *count = &scored->tally.count;
    ta_points owned = {0};
    int stones = 0;
    EACH_POINT (point, &scored->board) {
        stones += scored->board.stones[point] == color;
        if (count->owner[point] == color)
            owned.at[owned.count++] = point;
    }
    return tree_pack("{ss si si si sf so so}", "name", scored->record.name[color], "stones", stones,
                     "territory", count->territory[color], "prisoners", count->prisoners[color], "score",
                     count->score[color], "points", encode_points(scored, &owned), "reinforcements",
                     encode_points(scored, &scored->tally.reinforcements[color]));
}

static json_t *encode_groups(const struct scored *scored)
{
    json_t *groups = must(json_array());
    for (int group = 0; scored->is_advised && group < scored->advice.group_count; group++) {
        ta_points stones;
        score_list_group(scored, group, &stones);
        ta_verdict verdict = scored->advice.verdicts[stones.at[0]];
        json_array_append_new(
            groups, tree_pack("{ss ss sb ss so}", "color",
                              scored->board.stones[stones.at[0]] == TA_BLACK ? "black" : "white", "status",
                              ta_life_name(verdict.life), "sure", verdict.is_sure, "by",
                              ta_ground_name(verdict.ground), "stones", encode_points(scored, &stones)));
    }
    return groups;
}

void score_write_json(const struct scored *scored, FILE *stream)
{
    const ta_tally *tally = &scored->tally;
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"result", tree_string(scored->result)},
        {"dead", encode_points(scored, &scored->marks.dead)},
        {"file", tree_string(scored->records->name)},
        {"game", json_integer(scored->number)},
        {"encoding", tree_string(scored->records->encoding)},
        {"width", json_integer(scored->board.width)},
        {"height", json_integer(scored->board.height)},
        {"moves", json_integer(scored->record.move_count)},
        {"komi", json_real(scored->marks.komi)},
        {"recorded_result", tree_string(scored->record.result)},
        {"black", encode_player(scored, TA_BLACK)},
        {"white", encode_player(scored, TA_WHITE)},
        {"seki", encode_role(scored, TA_ROLE_SEKI_STONE)},
        {"standing", encode_role(scored, TA_ROLE_STANDING)},
        {"dame", encode_points(scored, &tally->dame)},
        {"open", encode_points(scored, &tally->open)},
        {"unsettled", encode_points(scored, &tally->unsettled)},
        {"cut_short", json_boolean(tally->is_cut_short)},
        {"groups", encode_groups(scored)},
    };
    json_t *object = must(json_object());
    for (size_t i = 0; i < LENGTH(members); i++)
        json_object_set_new(object, members[i].key, must(members[i].value));
    json_dumpf(object, stream, JSON_COMPACT);
    fputc('\n', stream);
    json_decref(object);
}
