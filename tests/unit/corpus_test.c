/* Public records, read in place from the folder that TACHIAI_CORPUS names. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

enum { MAX_COLUMNS = 20 };

/* A row of an expected.tsv, and the record that it names. */
struct row {
    char *names[MAX_COLUMNS], *values[MAX_COLUMNS];
    ta_board board;
    ta_move moves[TA_MAX_MOVES];
    int move_count;
};

static FILE *open_in_corpus(const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/go/%s/%s", getenv("TACHIAI_CORPUS"), folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("cannot open %s", path);
    return file;
}

static const char *text_in(const struct row *row, const char *name)
{
    for (int i = 0; i < MAX_COLUMNS && row->names[i]; i++)
        if (strcmp(row->names[i], name) == 0)
            return row->values[i];
    fail_msg("no column %s", name);
    return "";
}

static int number_in(const struct row *row, const char *name)
{
    return (int)strtol(text_in(row, name), NULL, 10);
}

static ta_point sgf_point(const char *value)
{
    return (ta_point)(!*value || strcmp(value, "tt") == 0 ? TA_PASS
                                                          : ta_point_at(value[0] - 'a', value[1] - 'a'));
}

/* These files are plain: no variations, and no escapes. */
static void read_record(FILE *file, struct row *row)
{
    char property[8] = "", value[256];
    size_t length = 0;
    row->move_count = 0;
    for (int letter; (letter = fgetc(file)) != EOF;) {
        if (isupper(letter) && length + 1 < sizeof property) {
            property[length++] = (char)letter;
            property[length] = '\0';
        }
        if (letter != '[')
            continue;
        length = 0;
        if (fscanf(file, "%255[^]]", value) != 1)
            *value = '\0';
        int size = (int)strtol(value, NULL, 10);
        if (strcmp(property, "SZ") == 0)
            assert_ok(ta_board_init(&row->board, size, size));
        else if (strcmp(property, "AB") == 0)
            row->board.stones[sgf_point(value)] = TA_BLACK;
        else if (strcmp(property, "B") == 0 || strcmp(property, "W") == 0)
            row->moves[row->move_count++] =
                (ta_move){sgf_point(value), *property == 'B' ? TA_BLACK : TA_WHITE};
    }
    fclose(file);
}

static void split(char *line, char **cells)
{
    for (int i = 0; i < MAX_COLUMNS; i++)
        cells[i] = strsep(&line, "\t\n");
}

static void for_each_row(const char *folder, int at_least, void (*check)(struct row *row))
{
    static struct row row;
    static char header[1024], line[16384];
    FILE *index = open_in_corpus(folder, "expected.tsv");
    split(fgets(header, sizeof header, index), row.names);
    int count = 0;
    for (; fgets(line, sizeof line, index); count++) {
        split(line, row.values);
        read_record(open_in_corpus(folder, text_in(&row, "file")), &row);
        assert_int_equal(row.move_count, number_in(&row, "moves"));
        check(&row);
    }
    fclose(index);
    assert_true(count >= at_least);
}

/* Plays up to move `last`, counting from 1, on the row's board, and also before the referee if it can set
 * the same position up. Old handicap games put their stones elsewhere. */
static ta_status replay(struct row *row, int last)
{
    ta_terms terms = terms_with("untimed");
    terms.width = terms.height = row->board.width;
    EACH_POINT (point, &row->board)
        terms.handicap += row->board.stones[point] == TA_BLACK;
    table_start(terms);
    bool is_refereed = memcmp(ta_game_board(table.game)->stones, row->board.stones, TA_MAX_POINTS) == 0;
    assert_true(is_refereed || terms.handicap);

    ta_status status = TA_OK;
    for (int i = 0; i < last; i++) {
        ta_move move = row->moves[i];
        if (status != TA_OK)
            fail_msg("%s: move %d is refused", text_in(row, "file"), i);
        status = ta_board_play(&row->board, move.who, move.point, NULL);
        if (is_refereed && ta_game_play(table.game, move.who, move.point, table.now) != status)
            fail_msg("%s: the referee differs at move %d", text_in(row, "file"), i + 1);
    }
    return status;
}

static void check_game(struct row *row)
{
    assert_ok(replay(row, row->move_count));
    assert_int_equal(row->board.prisoners[TA_BLACK], number_in(row, "captured_by_black"));
    assert_int_equal(row->board.prisoners[TA_WHITE], number_in(row, "captured_by_white"));

    ta_points dead = {0};
    for (const char *point = text_in(row, "dead"); islower((unsigned char)*point); point += point[2] ? 3 : 2)
        dead.at[dead.count++] = sgf_point(point);
    ta_count count;
    ta_count_plain(&row->board, &dead, strtod(text_in(row, "komi"), NULL), &count);
    ta_result result = {TA_NONE, TA_BY_COUNT, {count.score[TA_BLACK], count.score[TA_WHITE]}};
    if (count.score[TA_BLACK] != count.score[TA_WHITE])
        result.winner = count.score[TA_BLACK] > count.score[TA_WHITE] ? TA_BLACK : TA_WHITE;
    char text[TA_RESULT_TEXT_SIZE];
    assert_string_equal(ta_result_format(&result, text), text_in(row, "floodfill_result"));
}

static void check_cycle(struct row *row)
{
    static struct row earlier, later;
    earlier = later = *row;
    assert_ok(replay(&earlier, number_in(row, "same_as_after_move")));
    assert_ok(replay(&later, number_in(row, "first_repeat_move")));
    assert_same_stones(&later.board, earlier.board);
    assert_int_equal(later.board.prisoners[TA_BLACK] - earlier.board.prisoners[TA_BLACK],
                     number_in(row, "captured_by_black_in_cycle"));
    assert_int_equal(later.board.prisoners[TA_WHITE] - earlier.board.prisoners[TA_WHITE],
                     number_in(row, "captured_by_white_in_cycle"));
    assert_ok(replay(row, row->move_count));
}

static void check_illegal(struct row *row)
{
    assert_string_equal(ta_status_name(replay(row, number_in(row, "first_illegal_move"))),
                        text_in(row, "reason"));
}

TEST(every_game_replays_with_the_right_captures_and_plain_count)
{
    for_each_row("games", 340, check_game);
}

TEST(every_long_cycle_is_legal_and_has_the_right_captures)
{
    for_each_row("games/no-result", 34, check_cycle);
}

TEST(every_illegal_record_is_refused_at_the_stated_move)
{
    for_each_row("games/illegal", 18, check_illegal);
}

int main(void)
{
    if (!getenv("TACHIAI_CORPUS"))
        return puts("1..0 # SKIP TACHIAI_CORPUS is not set") < 0;
    return RUN_ALL(RUN(every_game_replays_with_the_right_captures_and_plain_count),
                   RUN(every_long_cycle_is_legal_and_has_the_right_captures),
                   RUN(every_illegal_record_is_refused_at_the_stated_move));
}
