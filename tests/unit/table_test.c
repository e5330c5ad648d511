/* Ranks, the handicap table and the rating. */
#include <math.h>

#include "testing.h"

static void assert_handicap(const ta_handicap_table *from, int difference, int size, int most, int stones,
                            double komi)
{
    ta_handicap handicap;
    assert_ok(ta_handicap_for(from, difference, size, most, &handicap));
    if (handicap.stones != stones || handicap.komi != komi)
        fail_msg("%d classes on %d gave %d stones and komi %g", difference, size, handicap.stones,
                 handicap.komi);
}

TEST(the_published_examples_come_out_exactly)
{
    ta_handicap_table published = ta_handicap_table_default();
    assert_ok(ta_handicap_table_check(&published));
    assert_handicap(&published, 10, 19, 9, 3, 0);
    assert_handicap(&published, 18, 19, 9, 5, 0);
    assert_handicap(&published, 36, 19, 9, 9, 0);
    assert_handicap(&published, 107, 19, 0, 0, -315);
    assert_handicap(&published, 107, 19, 9, 9, -213);
}

TEST(komi_settles_what_the_stones_do_not)
{
    ta_handicap_table own = ta_handicap_table_default();
    assert_handicap(&own, 0, 19, 9, 0, 6.5);
    assert_handicap(&own, 1, 19, 9, 0, 3);
    assert_handicap(&own, 5, 19, 9, 0, -9);
    assert_handicap(&own, 35, 19, 9, 8, -15);
    assert_handicap(&own, 10, 19, 1, 0, -24);
    assert_handicap(&own, 20, 13, 9, 2, -2);
    assert_handicap(&own, 37, 9, 9, 2, -0.5);
    own.adds_half_point = true;
    assert_handicap(&own, 10, 19, 9, 3, 0.5);
    assert_handicap(&own, 5, 19, 9, 0, -8.5);
    assert_handicap(&own, 0, 19, 9, 0, 6.5);
    own = ta_handicap_table_default();
    own.class_points[TA_9X9] = 0.3;
    own.even_komi = 7;
    assert_handicap(&own, 6, 9, 9, 0, 4); /* 1.8 points are 2 */
    assert_handicap(&own, 0, 9, 9, 0, 7);
}

TEST(the_terms_give_back_the_classes_that_they_made_up_for)
{
    ta_handicap_table published = ta_handicap_table_default();
    ta_terms terms = ta_terms_default();
    for (ta_board_kind kind = 0; kind < TA_BOARD_KINDS; kind++) {
        terms.width = terms.height = ta_board_kind_size(kind);
        for (int both = 0; both < TA_WEAKEST_CLASS * 10; both++) {
            ta_handicap handicap;
            int difference = both / 10;
            assert_ok(ta_handicap_for(&published, difference, terms.width, both % 10, &handicap));
            terms.handicap = handicap.stones;
            terms.komi = handicap.komi;
            assert_ok(ta_terms_check(&terms));
            assert_true(ta_handicap_classes(&published, &terms) == difference);
        }
    }
    assert_true(ta_handicap_classes(&published, &(ta_terms){15, 15, 0, 9}) == -3);
}

TEST(a_bad_table_or_question_is_refused)
{
    ta_handicap_table good = ta_handicap_table_default(), bad[] = {good, good, good, good, good, good};
    bad[0].worth[5] = good.worth[4];
    bad[1].worth[2] = 18.3;
    bad[2].class_points[TA_13X13] = 0;
    bad[3].class_points[TA_19X19] = 10;
    bad[4].class_points[TA_9X9] = NAN;
    bad[5].even_komi = INFINITY;
    for (size_t i = 0; i < LENGTH(bad); i++)
        assert_status(ta_handicap_table_check(&bad[i]), TA_BAD_TABLE);
    ta_handicap handicap;
    assert_status(ta_handicap_for(&good, 108, 19, 9, &handicap), TA_BAD_CLASS);
    assert_status(ta_handicap_for(&good, -1, 19, 9, &handicap), TA_BAD_CLASS);
    assert_status(ta_handicap_for(&good, 1, 15, 9, &handicap), TA_UNLISTED_SIZE);
    assert_status(ta_handicap_for(&good, 1, 19, 10, &handicap), TA_BAD_HANDICAP);
}

TEST(a_rank_reads_back_and_starts_a_rating_in_its_middle)
{
    char rank[TA_RANK_TEXT_SIZE];
    for (int number = 1; number <= TA_WEAKEST_CLASS; number++) {
        assert_int_equal(ta_rank_parse(ta_rank_format(number, rank)), (number - 1) / 4 * 4 + 2);
        assert_int_equal(ta_rating_class(ta_rating_start(number)), number);
    }
    static const char *const wrong[] = {"",  "k",    "0k",  "19k", "10d",
                                        "3", "3kyu", "-1d", "NR",  "99999999999k"};
    for (size_t i = 0; i < LENGTH(wrong); i++)
        assert_int_equal(ta_rank_parse(wrong[i]), TA_NO_CLASS);
    assert_true(ta_rating_start(ta_rank_parse("1D")).points == 2100);
    assert_true(ta_rating_start(ta_rank_parse("18k")).points == 300);
    assert_true(ta_rating_start(TA_NO_CLASS).points == 1150);
}

TEST(the_expected_result_is_the_egfs)
{
    assert_float_equal(ta_rating_expected(2100, 2000, 0), 0.6365, 0.0001);
    assert_float_equal(ta_rating_expected(500, 1362, 26), 0.3259, 0.0001); /* its seven stones */
}

TEST(a_fair_game_moves_the_uncertain_more_and_has_no_bonus)
{
    ta_rating ratings[2] = {{1000, 60}, {1250, 60}};
    ta_rating_update(ratings, 10, TA_NONE);
    assert_true(ratings[TA_BLACK].points == 1000);
    assert_true(ratings[TA_WHITE].points == 1250);
    ta_rating_update(ratings, 10, TA_BLACK);
    assert_in_range((int)ratings[TA_BLACK].points, 1003, 1010);
    assert_true(fabs(ratings[TA_BLACK].points + ratings[TA_WHITE].points - 2250) < 0.001);

    ta_rating mixed[2] = {ta_rating_start(TA_NO_CLASS), {1150, 60}};
    ta_rating_update(mixed, 0, TA_WHITE);
    assert_true(mixed[TA_BLACK].points < 1000);
    assert_true(mixed[TA_WHITE].points < 1157);
}

TEST(the_question_mark_goes_with_games_and_comes_back_with_years)
{
    ta_rating rating = ta_rating_start(ta_rank_parse("5k"));
    int games = 0;
    for (; ta_rating_is_uncertain(rating); games++) {
        ta_rating ratings[2] = {rating, {rating.points, 60}};
        ta_rating_update(ratings, 0, games % 2);
        rating = ratings[TA_BLACK];
    }
    assert_in_range(games, 10, 14);
    rating.deviation = 60;
    assert_false(ta_rating_is_uncertain(ta_rating_rested(rating, DAYS(365))));
    assert_true(ta_rating_is_uncertain(ta_rating_rested(rating, 3 * DAYS(365))));
    assert_true(ta_rating_rested(rating, TA_NEVER).deviation == ta_rating_start(TA_NO_CLASS).deviation);
}

TEST(no_run_of_results_leaves_the_108_classes)
{
    static const double credits[] = {0, 107, 2214, -1986};
    for (size_t i = 0; i < 2 * LENGTH(credits); i++) {
        ta_rating ratings[2] = {ta_rating_start(1), ta_rating_start(TA_WEAKEST_CLASS)};
        for (int game = 0; game < 1000; game++) {
            ta_rating_update(ratings, credits[i / 2], i % 2);
            EACH_COLOR (color) {
                assert_true(ratings[color].points >= 250);
                assert_true(ratings[color].points <= 2950);
                assert_true(ratings[color].deviation > 0);
                assert_true(ratings[color].deviation <= 500);
                assert_in_range(ta_rating_class(ratings[color]), 1, TA_WEAKEST_CLASS);
            }
        }
    }
}

int main(void)
{
    return RUN_ALL(
        RUN(the_published_examples_come_out_exactly), RUN(komi_settles_what_the_stones_do_not),
        RUN(the_terms_give_back_the_classes_that_they_made_up_for), RUN(a_bad_table_or_question_is_refused),
        RUN(a_rank_reads_back_and_starts_a_rating_in_its_middle), RUN(the_expected_result_is_the_egfs),
        RUN(a_fair_game_moves_the_uncertain_more_and_has_no_bonus),
        RUN(the_question_mark_goes_with_games_and_comes_back_with_years),
        RUN(no_run_of_results_leaves_the_108_classes));
}
