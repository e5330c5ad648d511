/* The count and the adviser against public labels. ./run bench measures the whole of the large sets. */
#include "corpus.h"
#include "testing.h"

static struct corpus corpus;
static ta_board board;
static ta_marks marks;
static ta_advice advice;
static ta_tally tally;

static bool has_prefix(const char *prefix)
{
    return strncmp(corpus_text(&corpus, "file"), prefix, strlen(prefix)) == 0;
}

/* No sure verdict may ever differ. */
static bool is_advised_as_labelled(void)
{
    bool is_right = true;
    corpus_position(&corpus, &board, &marks);
    assert_ok(ta_advise(&board, NULL, &advice));
    EACH_POINT (point, &board) {
        if (board.stones[point] == TA_NONE || !corpus_contradicts(&corpus, &advice, point))
            continue;
        if (advice.verdicts[point].is_sure)
            fail_msg("%s: sure and wrong at column %d, row %d", corpus.path, ta_point_column(point),
                     ta_point_row(point));
        is_right = false;
    }
    return is_right;
}

TEST(every_precedent_is_judged_as_labelled)
{
    int count = 0;
    for (corpus_open(&corpus, "precedents"); corpus_next(&corpus); count++)
        if (!is_advised_as_labelled())
            fail_msg("%s", corpus.path);
    assert_int_equal(count, 13);
}

TEST(the_dead_stones_of_29_of_the_31_ogs_games_are_found)
{
    int right = 0;
    for (corpus_open(&corpus, "autoscore"); corpus_next(&corpus);)
        right += has_prefix("ogs_") && is_advised_as_labelled();
    assert_in_range(right, 29, 31);
}

TEST(professional_games_with_a_seki_get_their_official_results)
{
    int count = 0;
    for (corpus_open(&corpus, "scoring"); corpus_next(&corpus);) {
        if (!has_prefix("pro_"))
            continue;
        corpus_position(&corpus, &board, &marks);
        assert_ok(ta_count_japanese(&board, &marks, &tally));
        if (!corpus_agrees(&corpus, &tally.count))
            fail_msg("%s", corpus.path);
        count++;
    }
    assert_int_equal(count, 31);
}

TEST(an_area_that_the_filling_cannot_hold_counts_for_nobody)
{
    int count = 0;
    for (corpus_open(&corpus, "scoring"); corpus_next(&corpus);) {
        if (!has_prefix("goscorer_false_eyes_chain_loose_eye."))
            continue;
        corpus_position(&corpus, &board, &marks);
        assert_ok(ta_count_japanese(&board, &marks, &tally));
        count += tally.count.territory[TA_WHITE] == corpus_number(&corpus, "white_territory");
    }
    assert_int_equal(count, 1);
}

int main(void)
{
    if (!getenv("TACHIAI_CORPUS"))
        return puts("1..0 # SKIP TACHIAI_CORPUS is not set") < 0;
    return RUN_ALL(RUN(every_precedent_is_judged_as_labelled),
                   RUN(the_dead_stones_of_29_of_the_31_ogs_games_are_found),
                   RUN(professional_games_with_a_seki_get_their_official_results),
                   RUN(an_area_that_the_filling_cannot_hold_counts_for_nobody));
}
