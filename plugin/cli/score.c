/* tachiai score. */
#include "cli/score.h"

#include <errno.h>
#include <string.h>

#include "common/result.h"
#include "common/util.h"
#include "server/text/text.h"

void score_list_role(const struct scored *scored, ta_role role, ta_points *points)
{
    points->count = 0;
    EACH_POINT (point, &scored->board)
        if (scored->tally.roles[point] == role)
            points->at[points->count++] = point;
}

void score_list_group(const struct scored *scored, int group, ta_points *stones)
{
    stones->count = 0;
    EACH_POINT (point, &scored->board)
        if (scored->advice.verdicts[point].group == group)
            stones->at[stones->count++] = point;
}

static bool read_dead(const char *list, struct scored *scored, struct failure *failure)
{
    const ta_board *board = &scored->board;
    bool is_marked[TA_MAX_POINTS] = {false};
    for (const char *rest = strcasecmp(list, "none") == 0 ? "" : list; *(rest += strspn(rest, ", "));) {
        char word[16];
        size_t length = strcspn(rest, ", ");
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        ta_point point = ta_point_parse(board, word);
        if (point == TA_NO_POINT)
            return fail(
                failure,
                "%s: \"%s\" in --dead is not a point of this %dx%d board. Write points like C3,D4, or none",
                scored->records->name, text_clean(word, strlen(word)) ? word : "?", board->width,
                board->height);
        if (board->stones[point] == TA_NONE)
            return fail(
                failure,
                "%s: --dead names %s, where there is no stone. Rows count from the bottom, and there is no column I",
                scored->records->name, word);
        ta_points string;
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            is_marked[string.at[i]] = true;
    }
    EACH_POINT (point, board)
        if (is_marked[point])
            scored->marks.dead.at[scored->marks.dead.count++] = point;
    return true;
}

static bool count_game(const struct invocation *invocation, struct scored *scored, struct failure *failure)
{
    const char *dead = invocation->options[OPTION_DEAD];
    bool lifts_dead = !ta_rule_set_about(scored->marks.rule_set)->keeps_dead_stones;
    if (dead && !lifts_dead)
        return fail(failure, "%s: under these rules no stone is dead, so leave out --dead",
                    scored->records->name);
    scored->is_advised = lifts_dead && !dead;
    if (scored->is_advised) {
        if (!is_ok(ta_advise(&scored->board, NULL, &scored->advice), failure))
            return false;
        scored->marks.dead = scored->advice.dead;
    } else if (dead && !read_dead(dead, scored, failure)) {
        return false;
    }
    if (!is_ok(ta_count_by_rules(&scored->board, &scored->marks, &scored->tally), failure))
        return false;

    const double *score = scored->tally.count.score;
    ta_result result = result_by_count(score[TA_BLACK], score[TA_WHITE]);
    ta_result_format(&result, scored->result);
    return true;
}

static bool save_picture(const struct scored *scored, const char *path, struct failure *failure)
{
    FILE *file = fopen(path, "w");
    if (file)
        score_write_svg(scored, file);
    return (file && fclose(file) == 0) || fail(failure, "cannot write the picture: %s", strerror(errno));
}

static bool show_game(const struct invocation *invocation, const struct scored *scored,
                      struct failure *failure)
{
    const char *picture = invocation->options[OPTION_SVG];
    if (picture && *picture && !save_picture(scored, picture, failure))
        return false;
    if (picture && !*picture) {
        score_write_svg(scored, stdout);
        fputs(scored->notes.bytes, stderr);
    } else if (invocation->options[OPTION_JSON]) {
        score_write_json(scored, stdout);
    } else {
        score_draw(scored, stdout);
    }
    return true;
}

bool cli_score(const struct invocation *invocation, struct failure *failure)
{
    const char *const *options = invocation->options;
    if (invocation->argument_count > 1 && (options[OPTION_SVG] || options[OPTION_DEAD]))
        return fail(failure, "--%s is for one game, so give one file", options[OPTION_SVG] ? "svg" : "dead");
    if (options[OPTION_JSON] && options[OPTION_SVG] && !*options[OPTION_SVG])
        return fail(failure,
                    "--json and --svg cannot both go to standard output. Name a file: --svg board.svg");
    return score_each_game(invocation, &(struct scorer){count_game, show_game}, failure);
}
