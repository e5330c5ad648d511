/* Seeded random games, in which GNU Go must find the same legal moves and the same count. */
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testing.h"

enum { GAMES = 60, MOST_MOVES = 160, SUICIDAL_MOVES = 40, COUNTED_SIDE = 7 };

static const char *const options[][3] = {
    [TA_JAPANESE] = {"--japanese-rules", "--simple-ko", "--forbid-suicide"},
    [TA_KOREAN] = {"--japanese-rules", "--simple-ko", "--forbid-suicide"},
    [TA_CHINESE] = {"--chinese-rules", "--positional-superko", "--forbid-suicide"},
    [TA_AGA] = {"--chinese-rules", "--situational-superko", "--forbid-suicide"},
    [TA_NEW_ZEALAND] = {"--chinese-rules", "--situational-superko", "--allow-all-suicide"},
    [TA_ING] = {"--chinese-rules", "--positional-superko", "--allow-suicide"},
    [TA_TROMP_TAYLOR] = {"--chinese-rules", "--positional-superko", "--allow-suicide"},
};

/* Lines of GTP, and a line for each with our own answer. */
struct exam {
    FILE *questions, *answers;
    uint64_t seed;
    int superkos, suicides, counts;
    ta_board boards[MOST_MOVES]; /* of this game, by the number of moves */
};

static bool is_eye(const ta_board *board, ta_point point, ta_color color)
{
    bool is_surrounded = true;
    EACH_POINT (other, board)
        if (abs(ta_point_column(other) - ta_point_column(point)) +
                abs(ta_point_row(other) - ta_point_row(point)) ==
            1)
            is_surrounded &= board->stones[other] == color;
    return is_surrounded;
}

static bool is_suicide(const ta_board *board, ta_point point, ta_color who)
{
    ta_board after = *board;
    return ta_board_play(&after, who, point, NULL) == TA_SUICIDE;
}

/* Every empty point is an eye that the other colour cannot play in, so nobody need judge life and death. */
static bool is_settled(const ta_board *board)
{
    ta_board without_ko = *board;
    without_ko.ko = TA_NO_POINT;
    bool has_only_eyes = true;
    EACH_POINT (point, board)
        if (board->stones[point] == TA_NONE)
            has_only_eyes &=
                is_suicide(&without_ko, point, TA_BLACK) || is_suicide(&without_ko, point, TA_WHITE);
    return has_only_eyes;
}

static bool would_repeat(const struct exam *exam, const ta_game *game, ta_point point)
{
    ta_rule_set rule_set = ta_game_terms(game)->rule_set;
    ta_board after = *ta_game_board(game);
    assert_ok(ta_rule_set_play(rule_set, &after, ta_game_turn(game), point, NULL));
    int step = ta_rule_set_about(rule_set)->ko == TA_SITUATIONAL_SUPERKO ? 2 : 1;
    for (int then = ta_game_move_count(game) + 1 - step; then >= 0; then -= step)
        if (memcmp(exam->boards[then].stones, after.stones, sizeof after.stones) == 0)
            return true;
    return false;
}

/* Asks for the legal moves, and draws one. Late in the game it is no suicide, so that the game ends. */
static ta_point choose_move(struct exam *exam, const ta_game *game)
{
    const ta_board *board = ta_game_board(game);
    ta_color who = ta_game_turn(game);
    ta_points choices = {0};
    exam->boards[ta_game_move_count(game)] = *board;
    fprintf(exam->questions, "all_legal %c\n", "bw"[who]);
    fputs("=", exam->answers);
    EACH_POINT (point, board) {
        ta_status status = ta_game_check_move(game, who, point);
        exam->superkos += status == TA_SUPERKO;
        /* GNU Go lets any suicide repeat a board, so the boards that we have kept judge those. */
        bool is_ours_to_judge = (status == TA_OK || status == TA_SUPERKO) && is_suicide(board, point, who);
        if (is_ours_to_judge)
            assert_int_equal(status == TA_SUPERKO, would_repeat(exam, game, point));
        if (status == TA_OK || is_ours_to_judge)
            fprintf(exam->answers, " %s", ta_point_format(board, point, (char[TA_POINT_TEXT_SIZE]){""}));
        if (status != TA_OK)
            continue;
        bool is_wanted = is_suicide(board, point, who)
                             ? ta_game_move_count(game) < SUICIDAL_MOVES
                             : board->width < COUNTED_SIDE || !is_eye(board, point, who);
        if (is_wanted)
            choices.at[choices.count++] = point;
    }
    fputs("\n", exam->answers);
    return (ta_point)(choices.count ? choices.at[draw(&exam->seed, choices.count)] : TA_PASS);
}

static void ask_count(struct exam *exam, const ta_game *game)
{
    const ta_terms *terms = ta_game_terms(game);
    ta_tally tally;
    assert_ok(ta_count_by_rules(ta_game_board(game),
                                &(ta_marks){.komi = terms->komi, .rule_set = terms->rule_set}, &tally));
    double lead = tally.count.score[TA_BLACK] - tally.count.score[TA_WHITE];
    fputs("final_score\n", exam->questions);
    if (lead == 0)
        fputs("= 0\n", exam->answers);
    else
        fprintf(exam->answers, "= %c+%.1f\n", lead > 0 ? 'B' : 'W', fabs(lead));
    exam->counts++;
}

static void play_game(struct exam *exam, ta_rule_set rule_set, int side)
{
    ta_terms terms = terms_with("untimed");
    terms.width = terms.height = side;
    ta_terms_set_rule_set(&terms, rule_set);
    ta_game *game;
    assert_ok(ta_game_new(&game, &terms, 0));
    fprintf(exam->questions, "boardsize %d\nclear_board\nkomi %g\n", side, terms.komi);
    fputs("=\n=\n=\n", exam->answers);
    for (ta_point last = TA_NO_POINT; ta_game_move_count(game) < MOST_MOVES;) {
        ta_color who = ta_game_turn(game);
        ta_point point = choose_move(exam, game);
        if (point == TA_PASS && last == TA_PASS)
            break;
        fprintf(exam->questions, "play %c %s\n", "bw"[who],
                ta_point_format(ta_game_board(game), point, (char[TA_POINT_TEXT_SIZE]){""}));
        fputs("=\n", exam->answers);
        assert_ok(ta_game_play(game, who, last = point, 0));
        exam->suicides += ta_game_move(game, ta_game_move_count(game) - 1).stones_lost > 0;
    }
    if (side == COUNTED_SIDE && is_settled(ta_game_board(game)))
        ask_count(exam, game);
    ta_game_free(game);
}

static FILE *ask_gnugo(ta_rule_set rule_set, FILE *questions)
{
    FILE *answers = tmpfile();
    assert_non_null(answers);
    rewind(questions);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, fileno(questions), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(answers), STDOUT_FILENO);
    const char *const *own = options[rule_set];
    const char *words[] = {"gnugo", "--mode", "gtp",  "--level", "0", "--seed",
                           "1",     own[0],   own[1], own[2],    NULL};
    pid_t child;
    int status;
    assert_int_equal(posix_spawn(&child, "/usr/games/gnugo", &files, NULL, (char **)words, environ), 0);
    posix_spawn_file_actions_destroy(&files);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    rewind(answers);
    return answers;
}

/* The next that is not empty, without the blanks at its end. Empty at the end of the file. */
static const char *next_line(FILE *file, char line[static 512])
{
    size_t length = 0;
    while (!length && fgets(line, 512, file))
        for (length = strlen(line); length && line[length - 1] <= ' ';)
            length--;
    line[length] = '\0';
    return line;
}

static void compare(struct exam *exam, ta_rule_set rule_set)
{
    FILE *theirs = ask_gnugo(rule_set, exam->questions);
    rewind(exam->answers);
    char own[512], other[512];
    for (int number = 1; *next_line(exam->answers, own); number++)
        if (strcmp(own, next_line(theirs, other)) != 0)
            fail_msg("%s, answer %d: \"%s\" here, and \"%s\" from GNU Go", ta_rule_set_name(rule_set), number,
                     own, other);
    fclose(theirs);
}

TEST(random_games_agree_with_gnu_go_under_every_rule_set)
{
    const ta_rule_set_info *about;
    for (ta_rule_set rule_set = 0; (about = ta_rule_set_about(rule_set)); rule_set++) {
        struct exam exam = {tmpfile(), tmpfile(), .seed = rule_set + 1};
        assert_non_null(exam.questions);
        assert_non_null(exam.answers);
        /* Boards repeat on the smallest. */
        for (int i = 0; i < GAMES; i++)
            play_game(&exam, rule_set, (int[]){2, 3, 4, COUNTED_SIDE}[i % 4]);
        compare(&exam, rule_set);
        print_message("# %s: %d superkos, %d suicides, %d counts\n", about->name, exam.superkos,
                      exam.suicides, exam.counts);
        assert_int_equal(exam.superkos > 0, about->ko != TA_SIMPLE_KO);
        assert_int_equal(exam.suicides > 0, about->allows_suicide);
        assert_true(exam.counts > 0);
        fclose(exam.questions);
        fclose(exam.answers);
    }
}

int main(void)
{
    return RUN_ALL(RUN(random_games_agree_with_gnu_go_under_every_rule_set));
}
