/* tachiai estimate. */
#include <math.h>
#include <stdlib.h>

#include "cli/score.h"
#include "common/util.h"
#include "server/json/estimate.h"

enum { LIKELY_PERCENT = 50 };

static bool estimate_game(const struct invocation *invocation, struct scored *scored, struct failure *failure)
{
    (void)invocation;
    const ta_estimate_options options = {scored->marks.komi, scored->marks.first, scored->marks.rule_set};
    return is_ok(ta_estimate_board(&scored->board, &options, &scored->estimate), failure);
}

static char sign_of(const struct scored *scored, ta_point point)
{
    int8_t percent = scored->estimate.owner_percent[point];
    ta_color stone = scored->board.stones[point];
    ta_color owner = abs(percent) < LIKELY_PERCENT ? TA_NONE : percent > 0 ? TA_BLACK : TA_WHITE;
    return (char)(stone == TA_NONE ? "+-."[owner] : (owner == stone ? "XO" : "xo")[stone]);
}

static void draw(const struct scored *scored)
{
    const ta_board *board = &scored->board;
    double lead = scored->estimate.lead;
    score_draw_heading(scored, stdout);
    score_draw_columns(board, stdout);
    for (int row = 0; row < board->height; row++) {
        printf("%2d ", board->height - row);
        for (int column = 0; column < board->width; column++)
            printf("%c ", sign_of(scored, ta_point_at(column, row)));
        printf("%d\n", board->height - row);
    }
    score_draw_columns(board, stdout);
    puts("\nX O alive  x o dead  + Black's  - White's  . open\n");
    if (lead == 0)
        puts("Estimate: the game is even");
    else
        printf("Estimate: %s leads by about %g\n", score_color_name(lead > 0 ? TA_BLACK : TA_WHITE),
               fabs(lead));
}

static void print_json(const struct scored *scored)
{
    struct buffer out = {0};
    open_object(&out, NULL);
    write_estimate(&out, &scored->board, &scored->estimate);
    score_write_source(&out, scored);
    close_object(&out);
    puts(out.bytes);
    buffer_free(&out);
}

static bool show_game(const struct invocation *invocation, const struct scored *scored,
                      struct failure *failure)
{
    (void)failure;
    (invocation->options[OPTION_JSON] ? print_json : draw)(scored);
    return true;
}

bool cli_estimate(const struct invocation *invocation, struct failure *failure)
{
    return score_each_game(invocation, &(struct scorer){estimate_game, show_game}, failure);
}
