/* Endings that release 0.1 recorded, under its own rules. They replay as they were stored. */
#include "endings.h"

#define TO_THE_STOP                                                                                          \
    "size=7/2 handicap=0 time=absolute:100 komi=0.5 rated=1\n"                                               \
    "1 move who=B at=db B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=60000\n"                        \
    "2 move who=W at=eb B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "3 move who=B at=da B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "4 move who=W at=ea B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "5 move who=B at=bb B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "6 move who=W at=gb B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "7 move who=B at=ba B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "8 move who=W at=fa B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                       \
    "9 move who=B at=pass B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                     \
    "10 move who=W at=pass B=100000/0/0/0/300000 W=100000/0/0/0/300000\n"                                    \
    "11 stop B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=180000\n"

#define TO_THE_DISPUTE                                                                                       \
    TO_THE_STOP                                                                                              \
    "12 advice B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=180000 map=B.C.CAA..C.CA.A\n"            \
    "13 mark who=W at=bb B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=180000\n"                      \
    "14 dispute who=W B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=120000\n"

static void restore(const char *record)
{
    table_start(terms_with("untimed"));
    buffer_free(&table.record);
    buffer_print(&table.record, "%s", record);
    table_restart();
}

static void assert_proposal(ta_color whose, const char *expected)
{
    ta_points dead;
    assert_true(ta_game_proposal(table.game, whose, &dead));
    assert_points(&dead, expected);
}

TEST(a_proposal_still_holds_the_opponents_marks)
{
    restore(
        TO_THE_DISPUTE
        "15 accept who=B B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=115000\n"
        "16 accept who=W B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=10000\n"
        "17 end by=count winner=B black_score=6 white_score=4.5 B=100000/0/0/0/300000 W=100000/0/0/0/300000 map=AmAcccBAmAccBc\n");
    assert_standing("B+1.5");
    assert_proposal(TA_BLACK, "B2 B1");
    assert_points(&view_of(TA_NONE)->dead, "B2 B1");
    assert_false(may_appeal(TA_WHITE));
}

TEST(a_game_that_a_late_adviser_left_held_is_still_held)
{
    restore(TO_THE_STOP "12 mark who=W at=bb B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=180000\n"
                        "13 accept who=W B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=180000\n"
                        "14 silence who=B B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=10000\n"
                        "15 advice B=100000/0/0/0/300000 W=100000/0/0/0/300000 scene_ms=10000\n"
                        "16 end by=held_dispute B=100000/0/0/0/300000 W=100000/0/0/0/300000\n");
    assert_standing("?");
    assert_proposal(TA_BLACK, "");
    assert_proposal(TA_WHITE, "B2 B1");
    assert_true(review()->is_rated);
}

TEST(a_dispute_that_was_under_way_goes_on_from_where_it_stood)
{
    restore(TO_THE_DISPUTE);
    assert_points(&view_of(TA_BLACK)->dead, "B2 B1");
    assert_int_equal(ta_game_party(table.game, TA_BLACK).resumptions_left, 0);
    wait_ms(MINUTES(15));
    assert_int_equal(ta_game_result(table.game)->winner, TA_BLACK);
}

int main(void)
{
    return RUN_ALL(RUN(a_proposal_still_holds_the_opponents_marks),
                   RUN(a_game_that_a_late_adviser_left_held_is_still_held),
                   RUN(a_dispute_that_was_under_way_goes_on_from_where_it_stood));
}
