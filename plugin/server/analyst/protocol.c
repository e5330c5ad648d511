#include "server/analyst/protocol.h"

#include <inttypes.h>
#include <math.h>

#include "common/util.h"
#include "server/json/render.h"

enum { LARGEST_KOMI = 150, LARGEST_LEAD = 10000, URGENT_PRIORITY = 10 };

static const char *const color_letters[] = {[TA_BLACK] = "B", [TA_WHITE] = "W"};

/* The engine knows no prisoners from before its first board, so they go in with the komi. */
static double wanted_komi(const struct situation *situation)
{
    const int *prisoners = situation->line.start.prisoners;
    bool counts_area = ta_rule_set_about(situation->rule_set)->counts_area;
    return situation->komi + (counts_area ? 0 : prisoners[TA_WHITE] - prisoners[TA_BLACK]);
}

/* The nearest that it takes. Its leads are corrected by the difference. */
static double given_komi(const struct situation *situation)
{
    return round(2 * fmax(-LARGEST_KOMI, fmin(wanted_komi(situation), LARGEST_KOMI))) / 2;
}

/* ---- Asking ---- */

static void write_rules(struct buffer *out, const ta_rule_set_info *rule_set)
{
    static const char *const ko_words[] = {[TA_SIMPLE_KO] = "SIMPLE",
                                           [TA_POSITIONAL_SUPERKO] = "POSITIONAL",
                                           [TA_SITUATIONAL_SUPERKO] = "SITUATIONAL"};
    open_object(out, "rules");
    write_string(out, "ko", ko_words[rule_set->ko]);
    write_string(out, "scoring", rule_set->counts_area ? "AREA" : "TERRITORY");
    write_string(out, "tax", rule_set->counts_area ? "NONE" : "SEKI");
    write_boolean(out, "suicide", rule_set->allows_suicide);
    write_boolean(out, "friendlyPassOk", rule_set->counts_area && !rule_set->keeps_dead_stones);
    write_string(out, "whiteHandicapBonus", "0"); /* the komi has it */
    close_object(out);
}

static void write_stone(struct buffer *out, const ta_board *board, ta_color who, ta_point point)
{
    open_array(out, NULL);
    write_string(out, NULL, color_letters[who]);
    write_point(out, NULL, board, point);
    close_array(out);
}

/* Passes are left out, since after two the engine would be in its own ending. One comes last where that is
 * what gives the right player the turn. */
static void write_moves(struct buffer *out, const struct study_line *line)
{
    ta_color turn = line->turn;
    open_array(out, "moves");
    for (const struct line_move *move = line->moves; move < line->moves + line->move_count; move++) {
        if (move->point != TA_PASS) {
            write_stone(out, &line->board, move->who, move->point);
            turn = ta_opponent(move->who);
        }
    }
    if (turn != line->turn)
        write_stone(out, &line->board, turn, TA_PASS);
    close_array(out);
}

static ta_color first_to_play(const struct study_line *line)
{
    for (int i = 0; i < line->move_count; i++)
        if (line->moves[i].point != TA_PASS)
            return line->moves[i].who;
    return line->turn;
}

void query_write(const struct analyst_query *query, int visits, struct buffer *out)
{
    const struct study_line *line = &query->situation->line;
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, query->id);
    open_object(out, NULL);
    write_string(out, "id", id);
    write_integer(out, "boardXSize", line->board.width);
    write_integer(out, "boardYSize", line->board.height);
    write_rules(out, ta_rule_set_about(query->situation->rule_set));
    write_real(out, "komi", given_komi(query->situation));
    open_array(out, "initialStones");
    EACH_POINT (point, &line->start)
        if (line->start.stones[point] != TA_NONE)
            write_stone(out, &line->start, line->start.stones[point], point);
    close_array(out);
    write_string(out, "initialPlayer", color_letters[first_to_play(line)]);
    write_moves(out, line);
    write_integer(out, "maxVisits", visits);
    write_integer(out, "analysisPVLen", MAX_SUGGESTED_MOVES - 1);
    write_integer(out, "priority", query->is_urgent ? URGENT_PRIORITY : 0);
    write_boolean(out, "includeOwnership", true);
    open_object(out, "overrideSettings"); /* so that any configuration of the operator's will do */
    write_string(out, "reportAnalysisWinratesAs", "BLACK");
    close_object(out);
    close_object(out);
    buffer_print(out, "\n");
}

/* ---- Reading ---- */

static bool read_number(const json_t *json, double least, double greatest, double *number)
{
    *number = json_number_value(json);
    return json_is_number(json) && *number >= least && *number <= greatest;
}

static bool read_lead(const json_t *info, const struct situation *situation, double *lead)
{
    bool is_read = read_number(json_object_get(info, "scoreLead"), -LARGEST_LEAD, LARGEST_LEAD, lead);
    *lead = round(10 * (*lead + given_komi(situation) - wanted_komi(situation))) / 10 + 0.0;
    return is_read;
}

static ta_point read_move(const json_t *json, const ta_board *board)
{
    const char *text = json_string_value(json) ?: "";
    return (ta_point)(strcmp(text, "pass") == 0 ? TA_PASS : ta_point_parse(board, text));
}

static bool read_suggestion(const json_t *info, const struct situation *situation,
                            struct suggestion *suggestion)
{
    const json_t *moves = json_object_get(info, "pv");
    suggestion->move_count = (int)min_int64((int64_t)json_array_size(moves), MAX_SUGGESTED_MOVES);
    for (int i = 0; i < suggestion->move_count; i++)
        if ((suggestion->moves[i] = read_move(json_array_get(moves, i), &situation->line.board)) ==
            TA_NO_POINT)
            return false;
    return suggestion->move_count && read_lead(info, situation, &suggestion->lead);
}

bool query_read_reply(const struct analyst_query *query, const json_t *reply)
{
    const struct situation *situation = query->situation;
    const ta_board *board = &situation->line.board;
    const json_t *root = json_object_get(reply, "rootInfo"), *infos = json_object_get(reply, "moveInfos"),
                 *ownership = json_object_get(reply, "ownership");
    struct evaluation *evaluation = query->evaluation;
    double share;
    if (!read_lead(root, situation, &evaluation->lead) ||
        !read_number(json_object_get(root, "winrate"), -0.01, 1.01, &share) ||
        json_array_size(ownership) != (size_t)board->width * board->height)
        return false;
    evaluation->black_wins_percent = (int)lround(100 * fmax(0, fmin(share, 1)));

    size_t index = 0;
    EACH_POINT (point, board) {
        if (!read_number(json_array_get(ownership, index++), -1.001, 1.001, &share))
            return false;
        evaluation->owner_percent[point] = (int8_t)(10 * lround(10 * share)); /* as fine as it is stored */
    }
    evaluation->suggestion_count = (int)min_int64((int64_t)json_array_size(infos), MAX_SUGGESTIONS);
    for (int i = 0; i < evaluation->suggestion_count; i++)
        if (!read_suggestion(json_array_get(infos, i), situation, &evaluation->suggestions[i]))
            return false;
    return true;
}
