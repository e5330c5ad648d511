/* Refusals that a test on real sockets could not arrange, or only at a far higher cost. */
#include <string.h>
#include <sys/socket.h>

#include "actors.h"
#include "server/hall/inside.h"

static void quarrel(struct actor *black, struct actor *white)
{
    assert_true(ask(black, "\"pass\""));
    assert_true(ask(white, "\"pass\""));
    assert_true(ask(black, "\"mark\",\"point\":\"G7\""));
    assert_true(ask(white, "\"dispute\""));
    assert_true(ask(white, "\"mark\",\"point\":\"C3\""));
    stage_wait(SECONDS(10));
    assert_true(ask(black, "\"done\""));
    assert_true(ask(white, "\"done\""));
}

TEST(two_cases_are_prepared_at_once_and_a_third_reader_must_ask_again)
{
    static const char request[] = "{\"command\":\"case\",\"record\":1}\n";
    stage_open(NULL);
    struct actor *readers[] = {enter("black", "member"), enter("white", "member"), enter("judge", "panel")};
    start_game(readers[0], readers[1]);
    quarrel(readers[0], readers[1]);
    for (int round = 0; round < 2; round++) { /* the second finds both places free again */
        stage_forget();
        for (size_t i = 0; i < LENGTH(readers); i++)
            assert_true(send(readers[i]->descriptor, request, strlen(request), 0) > 0);
        stage_settle();
        int shown = 0, refused = 0;
        for (size_t i = 0; i < LENGTH(readers); i++) {
            shown += has_heard(readers[i], "\"type\":\"case\"");
            refused += has_heard(readers[i], "\"busy\"");
        }
        assert_int_equal(shown, 2);
        assert_int_equal(refused, 1);
    }
    stage_close();
}

/* So many real games would take a gigabyte. The hall counts its index, so one game is entered there often. */
TEST(no_challenge_is_accepted_while_100000_games_are_unfinished)
{
    enum { LIMIT = 100000, FIRST_SPARE_ID = 10 };
    stage_open(NULL);
    struct actor *black = enter("black", "member"), *white = enter("white", "member");
    struct actor *third = enter("third", "member"), *fourth = enter("fourth", "member");
    start_game(black, white);
    struct map *index = &stage.hall->games_by_id;
    uint64_t id = FIRST_SPARE_ID;
    while (index->count < LIMIT)
        map_put(index, id++, map_get(index, 1));

    assert_true(ask(third, "\"challenge\",\"name\":\"fourth\""));
    assert_false(ask(fourth, "\"accept\",\"name\":\"third\""));
    assert_true(has_heard(fourth, "\"full\""));
    map_remove(index, --id);
    assert_true(ask(fourth, "\"accept\",\"name\":\"third\""));

    while (id > FIRST_SPARE_ID)
        map_remove(index, --id);
    stage_close();
}

TEST(a_last_day_before_the_first_is_refused_but_either_day_can_be_put_off_first)
{
#define SET(settings) ask(director, "\"event set\",\"event\":\"cup\",\"settings\":\"" settings "\"")
    stage_open(NULL);
    struct actor *director = stage_connect(WIRE_OPERATOR);
    assert_true(ask(director, "\"event new\",\"event\":\"cup\""));
    assert_false(SET("last-day=2027-05-16 first-day=2027-05-17"));
    assert_true(has_heard(director, "cannot be before the first, 2027-05-17"));
    assert_true(SET("first-day=2027-05-17 last-day=2027-05-17"));
    assert_true(SET("first-day=2027-06-01"));
    assert_true(SET("rounds=3"));
    assert_true(SET("last-day=2027-06-02"));
    assert_true(SET("last-day=2027-07-02"));
    assert_true(SET("first-day=2027-07-01"));
    assert_false(SET("last-day=2027-04-02"));
    assert_true(SET("last-day=2027-04-02 first-day=2027-04-01"));
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(two_cases_are_prepared_at_once_and_a_third_reader_must_ask_again),
                   RUN(no_challenge_is_accepted_while_100000_games_are_unfinished),
                   RUN(a_last_day_before_the_first_is_refused_but_either_day_can_be_put_off_first));
}
