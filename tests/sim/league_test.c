/* Leagues, with weeks on a clock that can be moved on. */
#include <string.h>

#include "../fuzz/stage.h"
#include "../unit/testing.h"
#include "server/hall/tourney/model.h"

static const int64_t MINUTE_S = 60, HOUR_S = 3600, DAY_S = 86400;

static struct actor *director, *players[7];
static const char *const names[] = {"ann", "ben", "cat", "dan", "eva", "fay", "gus"};
enum { ANN, BEN, CAT, DAN };

static void assert_heard(const struct actor *actor, const char *words)
{
    if (!strstr(actor->heard.bytes, words))
        fail_msg("%s is not in %s", words, actor->heard.bytes);
}

#define SAY(actor, ...) (stage_forget(), stage_type(actor, __VA_ARGS__))
#define DIRECT(command, members, ...)                                                                        \
    (SAY(director, "{\"command\":\"" command "\"," members "}" __VA_OPT__(, ) __VA_ARGS__),                  \
     assert_heard(director, "{\"type\":\"ok\"}"))

static void log_in(int who)
{
    stage_type(players[who], "%s", names[who]);
    stage_type(players[who], "secret");
}

static const ta_tourney *league(const char *name)
{
    return hall_tourney(stage.hall, name)->state;
}

/* Players on telnet, who enter from the strongest down. Round 1 is paired. */
static void open_league(int count, const char *settings)
{
    stage_open(NULL);
    net_freeze(&stage.net, true);
    hall_take_up_tourneys(stage.hall, stage.net.now);
    director = stage_connect(WIRE_OPERATOR);
    DIRECT("event new",
           "\"event\":\"cup\",\"settings\":\"room=%s size=9 time=absolute:600 keep-order=yes %s\"",
           hall_room_at(stage.hall, 0)->name, settings);
    for (int who = 0; who < count; who++) {
        DIRECT("adduser", "\"name\":\"%s\",\"password\":\"secret\"", names[who]);
        DIRECT("event add", "\"event\":\"cup\",\"details\":\"name=%s rating=%d\"", names[who],
               2000 - 100 * who);
        players[who] = stage_connect(WIRE_IGS);
        log_in(who);
    }
    DIRECT("event pair", "\"event\":\"cup\"");
    stage_wait(1000);
}

static void wait_s(int64_t seconds)
{
    for (; seconds > 0; seconds -= MINUTE_S)
        stage_wait(SECONDS(min_int64(seconds, MINUTE_S)));
}

static const char *in(int64_t seconds)
{
    static char text[32];
    time_t moment = hall_unix_s(stage.hall) + seconds;
    strftime(text, sizeof text, "%FT%TZ", gmtime(&moment));
    return text;
}

static const ta_pairing *board(int round, int number)
{
    return ta_tourney_board(league("cup"), round, number);
}

static void pass_deadline(void)
{
    int64_t deadline_s = ta_league_deadline(league("cup"), ta_tourney_paired_rounds(league("cup")));
    stage_wait(SECONDS(deadline_s - hall_unix_s(stage.hall) - 1));
    assert_int_equal(ta_league_deadline(league("cup"), ta_tourney_paired_rounds(league("cup"))), deadline_s);
    for (int step = 0; step < 4; step++)
        stage_wait(1000);
}

static void say_ready(int who)
{
    SAY(players[who], "event ready cup");
    stage_wait(500);
}

static void agree_on(int64_t from_now_s)
{
    SAY(players[ANN], "event propose cup %s", in(from_now_s));
    assert_heard(players[BEN], "ann proposes to play at");
    SAY(players[BEN], "event agree cup");
    assert_heard(players[ANN], "have agreed to play at");
}

#define assert_outcome(pairing, expected) assert_named(ta_outcome_name, (pairing)->outcome, expected)

TEST(a_game_begins_only_when_both_have_said_that_they_are_ready)
{
    open_league(2, "system=double-berger round-days=7");
    assert_heard(players[ANN], "Agree on a time, and begin the game by");
    wait_s(HOUR_S);
    assert_int_equal(board(1, 1)->game, 0);
    assert_outcome(board(1, 1), TA_OUTCOME_PENDING);

    say_ready(ANN);
    assert_heard(players[BEN], "ann is ready to play now");
    wait_s(31 * MINUTE_S);
    assert_heard(players[ANN], "You are no longer ready");
    say_ready(BEN);
    assert_int_equal(board(1, 1)->game, 0);
    stage_redial(players[BEN]);
    log_in(BEN);
    say_ready(ANN);
    assert_int_equal(board(1, 1)->game, 0);
    SAY(players[ANN], "event ready cup off");
    say_ready(BEN);
    assert_int_equal(board(1, 1)->game, 0);
    say_ready(ANN);
    assert_int_not_equal(board(1, 1)->game, 0);

    /* The next round keeps to the calendar, however early this one is over. */
    SAY(players[BEN], "resign");
    wait_s(HOUR_S);
    assert_outcome(board(1, 1), TA_OUTCOME_WHITE);
    pass_deadline();
    assert_int_equal(ta_league_deadline(league("cup"), 2) - ta_league_deadline(league("cup"), 1), 7 * DAY_S);
    stage_close();
}

TEST(a_time_must_lie_in_the_round_and_be_the_one_that_was_seen)
{
    open_league(2, "system=berger round-days=7");
    SAY(players[ANN], "event propose cup %s", in(-1));
    assert_heard(players[ANN], "has passed");
    SAY(players[ANN], "event propose cup %s", in(8 * DAY_S));
    assert_heard(players[ANN], "The game must begin by");
    SAY(players[ANN], "event propose cup Tuesday");
    assert_heard(players[ANN], "Write a time as");
    for (int hours = 1; hours <= 21; hours++)
        SAY(players[ANN], "event propose cup %s", in(hours * HOUR_S));
    assert_heard(players[ANN], "You have proposed 20 times");
    SAY(players[ANN], "event agree cup");
    assert_heard(players[ANN], "No proposal of ben");
    SAY(players[BEN], "event agree cup %s", in(HOUR_S));
    assert_heard(players[BEN], "ann now proposes");
    assert_int_equal(ta_league_appointment(league("cup"), 1, 1)->agreed_unix_s, 0);

    stage_redial(players[BEN]);
    log_in(BEN);
    assert_heard(players[BEN], "ann proposes to play at");
    int64_t deadline_s = ta_league_deadline(league("cup"), 1);
    SAY(players[BEN], "event deadline cup %s", in(9 * DAY_S));
    assert_int_equal(ta_league_deadline(league("cup"), 1), deadline_s);
    DIRECT("event deadline", "\"event\":\"cup\",\"time\":\"%s\"", in(9 * DAY_S));
    assert_heard(players[BEN], "Round 1 of cup now ends at");
    SAY(players[BEN], "event propose cup %s", in(8 * DAY_S));
    assert_heard(players[ANN], "ben proposes to play at");

    DIRECT("event deadline", "\"event\":\"cup\",\"time\":\"%s\"", in(8 * DAY_S));
    assert_int_not_equal(ta_league_appointment(league("cup"), 1, 1)->proposed_unix_s, 0);
    DIRECT("event deadline", "\"event\":\"cup\",\"time\":\"%s\"", in(7 * DAY_S));
    assert_int_equal(ta_league_appointment(league("cup"), 1, 1)->proposed_unix_s, 0);
    assert_heard(players[ANN], "is after the new deadline");
    assert_heard(players[BEN], "is after the new deadline");
    stage_close();
}

TEST(at_the_deadline_whoever_has_tried_wins)
{
    open_league(4, "system=berger round-days=1");
    SAY(players[DAN], "event propose cup %s", in(HOUR_S));
    pass_deadline();
    assert_outcome(board(1, 1), TA_OUTCOME_BLACK_BY_FORFEIT);
    assert_outcome(board(1, 2), TA_OUTCOME_BOTH_FORFEIT);
    assert_heard(players[DAN], "you win by forfeit");
    assert_heard(players[CAT], "you both lose it");
    assert_int_equal(ta_tourney_paired_rounds(league("cup")), 2);
    stage_close();
}

TEST(whoever_came_at_the_agreed_time_wins_though_the_other_turns_up_later)
{
    open_league(2, "system=berger round-days=1");
    agree_on(HOUR_S);
    wait_s(HOUR_S + 1);
    assert_heard(players[ANN], "It is time for your game against ben");
    say_ready(BEN);
    wait_s(9 * MINUTE_S);
    assert_null(strstr(players[BEN]->heard.bytes, "came at the agreed time"));
    wait_s(2 * MINUTE_S);
    assert_heard(players[BEN], "ben came at the agreed time, and ann did not");
    SAY(players[BEN], "event ready cup off");
    say_ready(ANN);
    pass_deadline();
    assert_outcome(board(1, 1), TA_OUTCOME_BLACK_BY_FORFEIT);
    stage_close();
}

TEST(a_time_agreed_for_the_last_minute_outlasts_the_deadline)
{
    open_league(2, "system=berger round-days=1");
    agree_on(ta_league_deadline(league("cup"), 1) - hall_unix_s(stage.hall));
    pass_deadline();
    wait_s(5 * MINUTE_S);
    say_ready(ANN);
    say_ready(BEN);
    assert_int_not_equal(board(1, 1)->game, 0);
    stage_close();
}

TEST(a_game_without_a_first_move_is_not_lost_before_the_deadline)
{
    open_league(2, "system=berger round-days=1");
    say_ready(BEN);
    say_ready(ANN);
    wait_s(10 * MINUTE_S);
    assert_heard(players[ANN], "ben made no first move");
    assert_outcome(board(1, 1), TA_OUTCOME_PENDING);
    assert_int_equal(board(1, 1)->game, 0);
    pass_deadline();
    assert_outcome(board(1, 1), TA_OUTCOME_WHITE_BY_FORFEIT);
    stage_close();
}

static const char *divisions_of(const char *name)
{
    static char text[LENGTH(names) + 1];
    memset(text, '-', LENGTH(names));
    const ta_entrant *entrant;
    for (int number = 1; (entrant = ta_tourney_entrant(league(name), number)); number++)
        text[*entrant->name - 'a'] = (char)('0' + entrant->division);
    return text;
}

TEST(the_next_season_promotes_and_relegates_and_has_room_for_who_waited)
{
    open_league(6, "system=berger round-days=1 division-size=3");
    DIRECT("event add", "\"event\":\"cup\",\"details\":\"gus\"");
    assert_heard(director, "gus plays from the next season");
    assert_string_equal(divisions_of("cup"), "1112220");
    SAY(director, "{\"command\":\"event season\",\"event\":\"cup\",\"name\":\"next\"}");
    assert_heard(director, "Close it first");

    /* The weaker player wins every game. */
    for (int round = 1; round <= 3; round++) {
        assert_int_equal(ta_tourney_board_count(league("cup"), round), 2);
        for (int number = 1; number <= 2; number++) {
            const int *seated = board(round, number)->players;
            DIRECT("event result", "\"event\":\"cup\",\"board\":%d,\"result\":\"%s\"", number,
                   seated[TA_WHITE] > seated[TA_BLACK] ? "white" : "black");
        }
        pass_deadline();
    }
    assert_heard(players[CAT], "You won division 1, with a score of 2!");
    assert_heard(players[DAN], "You are number 3 of 3 in division 2");
    SAY(players[ANN], "event standings cup");
    assert_heard(players[ANN], "goes down");

    SAY(players[ANN], "event season cup next");
    assert_null(hall_tourney(stage.hall, "next"));
    DIRECT("event season", "\"event\":\"cup\",\"name\":\"next\"");
    assert_heard(players[ANN], "next, in division 2");
    assert_string_equal(divisions_of("next"), "2112210");
    DIRECT("event draw", "\"event\":\"next\"");
    assert_string_equal(divisions_of("next"), "2112212");
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(a_game_begins_only_when_both_have_said_that_they_are_ready),
                   RUN(a_time_must_lie_in_the_round_and_be_the_one_that_was_seen),
                   RUN(at_the_deadline_whoever_has_tried_wins),
                   RUN(whoever_came_at_the_agreed_time_wins_though_the_other_turns_up_later),
                   RUN(a_time_agreed_for_the_last_minute_outlasts_the_deadline),
                   RUN(a_game_without_a_first_move_is_not_lost_before_the_deadline),
                   RUN(the_next_season_promotes_and_relegates_and_has_room_for_who_waited));
}
