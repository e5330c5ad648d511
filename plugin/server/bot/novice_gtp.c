/* The beginners' engine as a process. Only a bot's table speaks to it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <tachiai/rule_set.h>
#include <unistd.h>

#include "server/base/words.h"
#include "server/bot/engine.h"
#include "server/bot/novice.h"

struct sitting {
    struct novice novice;
    ta_board board;
    bool was_pass;     /* the last move */
    bool must_capture; /* dead stones, since the count may not lift them */
};

static bool play(struct sitting *sitting, ta_color who, ta_point point)
{
    sitting->was_pass = point == TA_PASS;
    /* The referee has checked the move, so the rules that allow most will do. */
    return ta_rule_set_play(TA_NEW_ZEALAND, &sitting->board, who, point, NULL) == TA_OK;
}

static void print_point(const ta_board *board, ta_point point)
{
    printf(" %s", ta_point_format(board, point, (char[TA_POINT_TEXT_SIZE]){""}));
}

static void answer(struct sitting *sitting, const char *line)
{
    ta_board *board = &sitting->board;
    char command[QUESTION_SIZE] = "", first[QUESTION_SIZE] = "", second[QUESTION_SIZE] = "";
    sscanf(line, "%95s %95s %95s", command, first, second);
    ta_color who = *first == 'b' ? TA_BLACK : TA_WHITE;
    int64_t size;
    if (strcmp(command, "boardsize") == 0) {
        bool fits = read_integer(first, &size) && ta_board_init(board, (int)size, (int)size) == TA_OK;
        printf(fits ? "=" : "? unacceptable size");
    } else if (strcmp(command, "clear_board") == 0) {
        ta_board_init(board, board->width, board->height);
        sitting->was_pass = false;
        printf("=");
    } else if (strcmp(command, "komi") == 0) { /* it never counts */
        printf("=");
    } else if (strcmp(command, "kgs-rules") == 0 || strcmp(command, "kata-set-rules") == 0) {
        sitting->must_capture = strcmp(first, "tromp-taylor") == 0;
        printf("=");
    } else if (strcmp(command, "play") == 0) {
        ta_point point = (ta_point)(strcmp(second, "pass") == 0 ? TA_PASS : ta_point_parse(board, second));
        printf(play(sitting, who, point) ? "=" : "? illegal move");
    } else if (strcmp(command, "genmove") == 0) {
        ta_point point =
            novice_choose(&sitting->novice, board, who, sitting->was_pass && !sitting->must_capture);
        play(sitting, who, point);
        printf("=");
        print_point(board, point);
    } else if (strcmp(command, "final_status_list") == 0) {
        ta_points dead;
        novice_find_dead(board, &dead);
        printf("=");
        for (int i = 0; i < dead.count; i++)
            print_point(board, dead.at[i]);
    } else {
        printf("? unknown command");
    }
    printf("\n\n");
    fflush(stdout);
}

void novice_main(int count, char **arguments)
{
    struct sitting sitting = {0};
    int64_t level;
    if (count != 2 || !read_integer(arguments[1], &level) || level < 1 || level > NOVICE_LEVELS ||
        getentropy(sitting.novice.chance, sizeof sitting.novice.chance) != 0)
        _exit(EXIT_FAILURE);
    sitting.novice.level = (int)level;
    ta_board_init(&sitting.board, TA_MAX_SIZE, TA_MAX_SIZE);
    for (char line[QUESTION_SIZE + 1]; fgets(line, sizeof line, stdin);)
        answer(&sitting, line);
    _exit(EXIT_SUCCESS);
}
