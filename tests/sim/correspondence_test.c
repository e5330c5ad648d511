/* Correspondence games over simulated weeks, and a teacher's boards. */
#include "actors.h"
#include "server/hall/hall.h"

static struct actor *ann, *bob, *root;

static void assert_heard_at(int line, const struct actor *actor, const char *words)
{
    if (!has_heard(actor, words))
        fail_msg("line %d: %s is not in %s", line, words, actor->heard.bytes);
}

#define ASSERT_HEARD(actor, words) assert_heard_at(__LINE__, actor, words)
#define DO(actor, members) (ask(actor, members), ASSERT_HEARD(actor, "{\"type\":\"ok\"}"))
#define REFUSED(actor, members, words) (assert_false(ask(actor, members)), ASSERT_HEARD(actor, words))

static int64_t select_number(const char *sql)
{
    return database_number(&stage.database, QUERY(&stage.database, sql));
}

static struct actor *come_back(const char *name)
{
    struct actor *actor = stage_connect(WIRE_JSON);
    stage_type(actor, "{\"command\":\"login\",\"name\":\"%s\",\"password\":\"secret\"}", name);
    ASSERT_HEARD(actor, "\"welcome\"");
    return actor;
}

static void leave(struct actor *actor)
{
    stage_hang_up(actor);
    stage_settle();
}

static void open_club(void)
{
    stage_open(NULL);
    net_freeze(&stage.net, true);
    ann = enter("ann", "member");
    bob = enter("bob", "member");
}

static void restart(ta_ms downtime_ms)
{
    stage_restart(downtime_ms);
    net_freeze(&stage.net, true);
    ann = come_back("ann");
    bob = come_back("bob");
}

/* Ann is Black, with three days a move. Neither has it open. */
static void begin_slow_game(void)
{
    DO(ann, "\"challenge\",\"name\":\"bob\",\"size\":9,\"color\":\"black\",\"correspondence\":true");
    DO(bob, "\"accept\",\"name\":\"ann\"");
    ask(ann, "\"adjourn\"");
    ask(bob, "\"adjourn\"");
}

static void move(struct actor *actor, const char *point)
{
    stage_forget();
    stage_type(actor, "{\"command\":\"play\",\"point\":\"%s\",\"game\":1}", point);
    ASSERT_HEARD(actor, "{\"type\":\"ok\"}");
}

/* By the list, and by the referee, who has been woken for it. */
static void assert_left(const char *member, ta_ms left_ms)
{
    char words[64];
    DO(ann, "\"mygames\"");
    snprintf(words, sizeof words, "\"left_ms\":%jd}", (intmax_t)left_ms);
    ASSERT_HEARD(ann, words);
    DO(ann, "\"refresh\",\"game\":1");
    snprintf(words, sizeof words, "\"%s\":%jd,", member, (intmax_t)left_ms);
    ASSERT_HEARD(ann, words);
}

static void wait_asleep(ta_ms duration_ms)
{
    stage_wait(duration_ms);
    assert_null(hall_game(stage.hall, 1));
}

TEST(a_game_runs_over_weeks_through_restarts_a_holiday_and_a_dispute)
{
    open_club();
    leave(bob);
    DO(ann, "\"challenge\",\"name\":\"bob\",\"size\":9,\"color\":\"black\",\"correspondence\":true");
    stage_wait(DAYS(5));
    restart(DAYS(20));
    ASSERT_HEARD(bob, "\"system\":\"correspondence\"");
    leave(ann);
    DO(bob, "\"accept\",\"name\":\"ann\"");
    leave(bob);
    wait_asleep(DAYS(2));

    restart(DAYS(10));
    ASSERT_HEARD(ann, "It is your turn in 1 correspondence game.");
    assert_left("period_ms", DAYS(1));
    move(ann, "C3");
    ASSERT_HEARD(bob, "It is your turn in the correspondence game against ann.");
    wait_asleep(DAYS(1));
    DO(bob, "\"holiday\",\"days\":10");
    wait_asleep(DAYS(6));
    restart(HOURS(3));
    wait_asleep(DAYS(4) + HOURS(5));
    assert_left("period_ms", DAYS(2) - HOURS(5));
    move(bob, "G7");

    wait_asleep(DAYS(2));
    DO(ann, "\"pass\",\"game\":1");
    wait_asleep(DAYS(2));
    DO(bob, "\"pass\",\"game\":1");
    wait_asleep(DAYS(2));
    assert_left("scene_ms", DAYS(1));
    DO(ann, "\"mark\",\"point\":\"G7\",\"game\":1");
    wait_asleep(DAYS(2));
    restart(DAYS(9));
    DO(bob, "\"dispute\",\"game\":1");
    DO(bob, "\"mark\",\"point\":\"C3\",\"game\":1");
    stage_wait(SECONDS(10));
    DO(bob, "\"done\",\"game\":1");
    wait_asleep(DAYS(2));
    restart(DAYS(1));
    assert_left("scene_ms", DAYS(1) - SECONDS(10));
    DO(ann, "\"done\",\"game\":1");
    ASSERT_HEARD(bob, "held_dispute");

    root = enter("root", "admin");
    DO(root, "\"rule\",\"record\":1,\"ruling\":\"white\",\"reason\":\"it lives\"");
    DO(ann, "\"review\",\"record\":1");
    ASSERT_HEARD(ann, "\"winner\":\"white\"");
    assert_int_equal(
        select_number("SELECT (SELECT count(*) FROM slow_games) + (SELECT count(*) FROM slow_lines)"), 0);
    stage_close();
}

TEST(a_sleeping_game_is_lost_on_time_after_a_mail_and_rated_apart)
{
    open_club();
    stage.has_mail = true;
    root = enter("root", "admin");
    DO(root, "\"setmember\",\"name\":\"bob\",\"detail\":\"email\",\"value\":\"bob@example.org\"");
    DO(bob, "\"remind\",\"when\":\"moves\"");
    DO(ann, "\"join\",\"room\":\"rated\"");
    begin_slow_game();
    move(ann, "C3");
    move(bob, "G7");
    leave(bob);
    move(ann, "C7");
    assert_non_null(strstr(stage.mail.bytes, "bob@example.org\nIt is your turn"));
    assert_non_null(strstr(stage.mail.bytes, "/#game=1\n"));
    stage.mail.length = 0;
    wait_asleep(HOURS(54) - MINUTES(1));
    assert_int_equal(stage.mail.length, 0);
    stage_wait(MINUTES(1));
    assert_non_null(strstr(stage.mail.bytes, "Your time is running out"));
    stage.mail.length = 0;
    stage_wait(HOURS(18) - MINUTES(1));
    assert_int_equal(stage.mail.length, 0);
    assert_false(has_heard(ann, "B+T"));
    stage_wait(MINUTES(1));
    ASSERT_HEARD(ann, "B+T");
    bob = come_back("bob");
    ASSERT_HEARD(bob, "missed_result");

    DO(ann, "\"rating\"");
    assert_false(has_heard(ann, "\"game\":1"));
    DO(ann, "\"rating\",\"correspondence\":true");
    ASSERT_HEARD(ann, "\"game\":1");
    assert_int_equal(select_number("SELECT count(*) FROM ratings JOIN accounts USING (identity)"), 0);
    stage_close();
}

TEST(a_holiday_has_an_allowance_and_stops_a_game_that_is_open)
{
    open_club();
    begin_slow_game();
    DO(ann, "\"load\",\"game\":\"bob\"");
    REFUSED(bob, "\"holiday\",\"days\":31", "30 days of holiday left");
    stage_wait(DAYS(1));
    DO(bob, "\"holiday\",\"days\":20");
    ASSERT_HEARD(ann, "\"grace_ms\":1728000000");
    stage_wait(DAYS(4) + HOURS(1));
    DO(bob, "\"holiday\",\"days\":0");
    ASSERT_HEARD(bob, "25 days of holiday left");
    stage_wait(DAYS(1));
    assert_left("period_ms", DAYS(1));
    stage_close();
}

TEST(marking_again_and_again_cannot_put_off_the_end_for_ever)
{
    open_club();
    begin_slow_game();
    move(ann, "C3");
    move(bob, "G7");
    DO(ann, "\"pass\",\"game\":1");
    DO(bob, "\"pass\",\"game\":1");
    for (int i = 0; i < 2; i++) {
        wait_asleep(DAYS(2));
        DO(ann, "\"mark\",\"point\":\"G7\",\"game\":1");
        wait_asleep(DAYS(2));
        DO(ann, "\"unmark\",\"point\":\"G7\",\"game\":1");
    }
    assert_left("scene_ms", DAYS(1));
    stage_close();
}

TEST(conditional_moves_are_secret_and_are_played_while_their_player_is_away)
{
    open_club();
    begin_slow_game();
    REFUSED(bob, "\"conditional\",\"moves\":\"C3,C3\",\"game\":1", "Move 2");
    REFUSED(bob, "\"conditional\",\"moves\":\"C3\",\"game\":1", "ends with your answer");
    DO(bob, "\"conditional\",\"moves\":\"C3,A1\",\"game\":1");
    DO(bob, "\"conditional\",\"moves\":\"E5,E3\",\"game\":1");
    DO(bob, "\"conditional\",\"moves\":\"c3,g7,c7,g3,e5,f5\",\"game\":1");
    ASSERT_HEARD(bob, "[[\"E5\",\"E3\"],[\"C3\",\"G7\",\"C7\",\"G3\",\"E5\",\"F5\"]]");
    assert_false(ask(ann, "\"conditional\",\"game\":1"));
    assert_false(has_heard(ann, "G7"));
    restart(DAYS(1));
    leave(bob);
    move(ann, "C3");
    ASSERT_HEARD(ann, "\"who\":\"white\",\"point\":\"G7\"");
    wait_asleep(DAYS(1));
    move(ann, "C7");
    ASSERT_HEARD(ann, "\"who\":\"white\",\"point\":\"G3\"");
    move(ann, "D5");
    assert_false(has_heard(ann, "\"who\":\"white\""));
    bob = come_back("bob");
    move(bob, "H5");
    move(ann, "E5");
    assert_false(has_heard(ann, "\"who\":\"white\""));
    stage_close();
}

TEST(a_command_without_a_game_means_the_live_one)
{
    open_club();
    begin_slow_game();
    REFUSED(ann, "\"play\",\"point\":\"C3\"", "not_playing");
    DO(ann, "\"nextgame\"");
    DO(ann, "\"challenge\",\"name\":\"bob\",\"size\":9,\"color\":\"black\"");
    DO(bob, "\"accept\",\"name\":\"ann\"");
    DO(ann, "\"play\",\"point\":\"E5\"");
    ASSERT_HEARD(bob, "\"game\":2");
    move(ann, "C3");
    DO(bob, "\"games\"");
    ASSERT_HEARD(bob, "\"total\":1");
    assert_false(has_heard(bob, "correspondence"));
    DO(ann, "\"resign\"");
    REFUSED(ann, "\"resign\"", "not_playing");
    wait_asleep(DAYS(1));
    DO(bob, "\"review\",\"record\":1");
    ASSERT_HEARD(bob, "\"point\":\"C3\"");
    root = enter("root", "admin");
    DO(root, "\"annul\",\"record\":1");
    ASSERT_HEARD(bob, "Void");
    stage_close();
}

TEST(an_igs_client_loads_a_game_for_a_move)
{
    open_club();
    begin_slow_game();
    move(ann, "C3");
    leave(bob);
    wait_asleep(DAYS(1));
    bob = stage_connect(WIRE_IGS);
    stage_type(bob, "bob\nsecret\ntoggle client on\nstored");
    ASSERT_HEARD(bob, " bob-ann");
    stage_type(bob, "load bob-ann");
    ASSERT_HEARD(bob, "ann has restarted your game.");
    stage_type(bob, "G7 1");
    ASSERT_HEARD(ann, "\"who\":\"white\",\"point\":\"G7\"");
    stage_type(bob, "adjourn");
    ASSERT_HEARD(bob, "Game has been adjourned.");
    wait_asleep(DAYS(1));
    stage_type(bob, "mygames\nload #1\nresign");
    ASSERT_HEARD(bob, "#1  ann          9x9       2  theirs  2 days");
    ASSERT_HEARD(ann, "B+R");
    stage_close();
}

TEST(a_challenge_needs_two_accounts_and_can_be_refused_or_lapse)
{
    open_club();
    struct actor *guest = stage_connect(WIRE_JSON);
    DO(guest, "\"login\",\"name\":\"cat\"");
    REFUSED(guest, "\"challenge\",\"name\":\"ann\",\"correspondence\":true", "needs an account");
    REFUSED(ann, "\"correspond\",\"name\":\"cat\"", "has no account");
    REFUSED(ann, "\"correspond\",\"name\":\"bob\",\"time\":15", "bad_time");
    REFUSED(ann, "\"challenge\",\"name\":\"bob\",\"time\":\"correspondence:86400\"", "bad_time");
    DO(ann, "\"correspond\",\"name\":\"bob\",\"time\":14");
    REFUSED(ann, "\"accept\",\"name\":\"bob\"", "no_challenge");
    REFUSED(bob, "\"accept\",\"name\":\"ann\",\"number\":5", "changed");
    DO(bob, "\"decline\",\"name\":\"ann\"");
    ASSERT_HEARD(ann, "declined");
    DO(ann, "\"correspond\",\"name\":\"bob\"");
    stage_wait(DAYS(14));
    REFUSED(bob, "\"accept\",\"name\":\"ann\"", "no_challenge");
    DO(bob, "\"block\",\"name\":\"ann\"");
    leave(bob);
    REFUSED(ann, "\"correspond\",\"name\":\"bob\"", "not_open");
    stage_close();
}

TEST(a_private_game_is_hidden_asleep_too_and_its_rematch_is_like_it)
{
    open_club();
    struct actor *cat = enter("cat", "member");
    DO(ann, "\"challenge\",\"name\":\"bob\",\"rules\":\"chinese\",\"correspondence\":true,\"private\":true");
    leave(ann);
    DO(bob, "\"accept\",\"name\":\"ann\"");
    ASSERT_HEARD(bob, "\"rules\":\"chinese\"");
    DO(bob, "\"adjourn\"");
    wait_asleep(DAYS(1));
    REFUSED(cat, "\"review\",\"record\":1", "no_game");
    REFUSED(cat, "\"observe\",\"game\":1", "no_game");
    DO(bob, "\"resign\",\"game\":1");
    DO(bob, "\"rematch\"");
    ann = come_back("ann");
    DO(ann, "\"rematch\"");
    ASSERT_HEARD(ann, "\"showing\":\"start\"");
    ASSERT_HEARD(ann, "\"system\":\"correspondence\"");
    REFUSED(cat, "\"observe\",\"game\":2", "no_game");
    DO(cat, "\"games\"");
    ASSERT_HEARD(cat, "\"total\":0");
    stage_close();
}

TEST(a_teacher_plays_as_many_boards_as_they_have_said)
{
    open_club();
    struct actor *cat = enter("cat", "member"), *dan = enter("dan", "member");
    REFUSED(ann, "\"simul\",\"boards\":13", "1 to 12");
    DO(ann, "\"simul\",\"boards\":2");
    DO(bob, "\"challenge\",\"name\":\"ann\",\"size\":9,\"color\":\"black\"");
    DO(cat, "\"challenge\",\"name\":\"ann\",\"size\":9,\"color\":\"black\"");
    DO(ann, "\"accept\",\"name\":\"bob\"");
    DO(ann, "\"accept\",\"name\":\"cat\"");
    REFUSED(dan, "\"challenge\",\"name\":\"ann\"", "is playing");
    DO(bob, "\"play\",\"point\":\"C3\"");
    DO(cat, "\"play\",\"point\":\"D4\"");
    DO(ann, "\"play\",\"point\":\"G7\"");
    ASSERT_HEARD(cat, "G7");
    DO(ann, "\"nextgame\"");
    DO(ann, "\"play\",\"point\":\"F6\"");
    ASSERT_HEARD(bob, "F6");
    REFUSED(ann, "\"nextgame\"", "no_game");
    DO(ann, "\"load\",\"game\":2");
    DO(ann, "\"say\",\"text\":\"well played\"");
    ASSERT_HEARD(cat, "well played");
    leave(ann);
    ASSERT_HEARD(bob, "\"event\":\"drop\"");
    ASSERT_HEARD(cat, "\"event\":\"drop\"");
    stage_close();
}

TEST(a_teacher_plays_twelve_boards_and_no_more)
{
    open_club();
    DO(ann, "\"simul\",\"boards\":12");
    struct actor *pupils[12];
    for (size_t i = 0; i < LENGTH(pupils); i++) {
        pupils[i] = stage_connect(WIRE_JSON);
        stage_type(pupils[i], "{\"command\":\"login\",\"name\":\"pupil%zu\"}", i);
        DO(pupils[i], "\"challenge\",\"name\":\"ann\",\"size\":9,\"color\":\"black\"");
        stage_type(ann, "{\"command\":\"accept\",\"name\":\"pupil%zu\"}", i);
        DO(pupils[i], "\"play\",\"point\":\"C3\"");
    }
    REFUSED(bob, "\"challenge\",\"name\":\"ann\"", "is playing");
    for (size_t i = 0; i < LENGTH(pupils); i++) {
        DO(ann, "\"nextgame\"");
        DO(ann, "\"play\",\"point\":\"G7\"");
        ASSERT_HEARD(pupils[i], "\"who\":\"white\",\"point\":\"G7\"");
    }
    REFUSED(ann, "\"nextgame\"", "no_game");
    stage_close();
}

TEST(the_list_has_those_at_ones_turn_first_and_next_game_goes_round_them)
{
    open_club();
    static const char *const offers[] = {"\"time\":1,\"color\":\"white\"", "\"time\":5,\"color\":\"black\"",
                                         "\"time\":2,\"color\":\"black\""};
    for (size_t i = 0; i < LENGTH(offers); i++) {
        stage_type(ann, "{\"command\":\"correspond\",\"name\":\"bob\",%s}", offers[i]);
        DO(bob, "\"accept\",\"name\":\"ann\"");
    }
    DO(ann, "\"mygames\"");
    const char *next = ann->heard.bytes;
    assert_non_null(next = strstr(next, "\"id\":3,"));
    assert_non_null(next = strstr(next, "\"id\":2,"));
    assert_non_null(strstr(next, "\"id\":1,"));
    for (int i = 0; i < 3; i++) {
        DO(ann, "\"nextgame\"");
        assert_int_equal(
            player_current_game(LIST_FIRST(hall_players(stage.hall), struct player, in_hall))->card.id,
            i % 2 ? 2 : 3);
    }
    stage_close();
}

TEST(mail_goes_only_to_those_who_wish_it_and_tells_of_one_challenge_a_day)
{
    open_club();
    stage.has_mail = true;
    DO(bob, "\"setemail\",\"password\":\"secret\",\"email\":\"bob@example.org\"");
    stage.mail.length = 0;
    leave(bob);
    DO(ann, "\"correspond\",\"name\":\"bob\"");
    assert_int_equal(stage.mail.length, 0);
    bob = come_back("bob");
    DO(bob, "\"remind\",\"when\":\"moves\"");
    leave(bob);
    for (int hours = 0; hours <= 24; hours += 12) {
        stage.mail.length = 0;
        DO(ann, "\"decline\",\"name\":\"bob\"");
        DO(ann, "\"correspond\",\"name\":\"bob\"");
        assert_int_equal(stage.mail.length > 0, hours != 12);
        stage_wait(HOURS(12));
    }
    assert_non_null(strstr(stage.mail.bytes, "ann offers you a correspondence game."));
    stage_close();
}

int main(void)
{
    return RUN_ALL(
        RUN(a_game_runs_over_weeks_through_restarts_a_holiday_and_a_dispute),
        RUN(a_sleeping_game_is_lost_on_time_after_a_mail_and_rated_apart),
        RUN(a_holiday_has_an_allowance_and_stops_a_game_that_is_open),
        RUN(marking_again_and_again_cannot_put_off_the_end_for_ever),
        RUN(conditional_moves_are_secret_and_are_played_while_their_player_is_away),
        RUN(a_command_without_a_game_means_the_live_one), RUN(an_igs_client_loads_a_game_for_a_move),
        RUN(a_challenge_needs_two_accounts_and_can_be_refused_or_lapse),
        RUN(a_private_game_is_hidden_asleep_too_and_its_rematch_is_like_it),
        RUN(a_teacher_plays_as_many_boards_as_they_have_said), RUN(a_teacher_plays_twelve_boards_and_no_more),
        RUN(the_list_has_those_at_ones_turn_first_and_next_game_goes_round_them),
        RUN(mail_goes_only_to_those_who_wish_it_and_tells_of_one_challenge_a_day));
}
