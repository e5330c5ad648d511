/* What a person types at a terminal, where a line could mean more than one game or offer. */
#include <stdlib.h>

#include "actors.h"

static struct actor *ann, *bob, *cat; /* ann is at the terminal */

static void type(const char *line)
{
    stage_forget();
    stage_type(ann, "%s", line);
}

static void assert_answer(const char *line, const char *words)
{
    type(line);
    if (!has_heard(ann, words))
        fail_msg("after %s, %s is not in %s", line, words, ann->heard.bytes);
}

#define DO(actor, members) assert_true(ask(actor, members))

static void open_club(void)
{
    stage_open(NULL);
    net_freeze(&stage.net, true);
    stage_hang_up(enter("ann", "member"));
    bob = enter("bob", "member");
    cat = enter("cat", "member");
    ann = stage_connect(WIRE_IGS);
    type("ann\nsecret\ntoggle client off");
}

/* Ann is Black on both, and cat's has begun last. */
static void teach_two(void)
{
    type("simul 3\nchallenge bob 9 untimed black\nchallenge cat 9 untimed black");
    DO(bob, "\"accept\",\"name\":\"ann\"");
    DO(cat, "\"accept\",\"name\":\"ann\"");
}

/* Ann is Black, and has it open. */
static void begin_slow_game(void)
{
    DO(bob, "\"correspond\",\"name\":\"ann\",\"size\":9,\"color\":\"white\"");
    type("accept bob");
}

TEST(a_board_that_begins_or_ends_does_not_take_what_was_typed_for_another)
{
    open_club();
    teach_two();
    assert_answer("E4", "Type load cat");
    assert_answer("say hello\npass", "Your board has changed");
    assert_answer("mygames", "Live board against bob: your turn. To turn to it, type load #1");
    type("load bob\nE4");
    assert_true(has_heard(bob, "\"E4\""));
    assert_answer("resign\nresign", "Your board has changed");
    assert_true(has_heard(bob, "W+R"));
    assert_false(has_heard(cat, "\"event\":\"end\""));
    assert_answer("load cat", "prisoners");
    type("C3");
    assert_true(has_heard(cat, "\"C3\""));
    stage_close();
}

TEST(a_name_means_ones_own_game_though_that_player_is_in_another)
{
    open_club();
    begin_slow_game();
    type("adjourn");
    DO(bob, "\"challenge\",\"name\":\"cat\",\"time\":\"untimed\"");
    DO(cat, "\"accept\",\"name\":\"bob\"");
    assert_answer("load bob", "prisoners");
    type("adjourn");
    stage_wait(SECONDS(20)); /* it falls asleep */
    assert_answer("load bob", "prisoners");
    assert_answer("load cat", "You are not a player in that game");
    stage_close();
}

TEST(a_client_need_not_name_its_board)
{
    open_club();
    type("toggle client on");
    teach_two();
    type("E4");
    assert_true(has_heard(cat, "\"E4\""));
    stage_close();
}

TEST(a_live_game_does_not_take_a_move_for_the_open_correspondence_game)
{
    open_club();
    begin_slow_game();
    type("post 9 untimed black");
    DO(cat, "\"take\",\"which\":\"ann\"");
    assert_answer("E4", "Your board has changed");
    type("nextgame\nE4");
    assert_true(has_heard(cat, "\"E4\""));
    type("resign\npost 9 untimed black");
    DO(cat, "\"take\",\"which\":\"ann\"");
    type("D4");
    assert_true(has_heard(cat, "\"D4\""));
    stage_close();
}

TEST(a_deadline_is_never_overstated_and_moves_may_be_typed_with_blanks)
{
    open_club();
    begin_slow_game();
    type("E5");
    assert_answer("addtime 1", "no main time");
    assert_answer("conditional C3 G7", "Prepared: C3,G7");
    assert_answer("conditional d3, g6 ,pass  a1 #1", "Prepared: D3,G6,");
    stage_wait(MINUTES(1));
    assert_answer("mygames", "2 days 23 h");
    stage_close();
}

TEST(of_two_offers_accept_asks_which)
{
    open_club();
    DO(bob, "\"correspond\",\"name\":\"ann\",\"size\":9");
    DO(bob, "\"challenge\",\"name\":\"ann\",\"size\":9");
    assert_answer("accept bob", "There are two offers");
    stage_type(ann, "accept bob %ld",
               strtol(strstr(ann->heard.bytes, "or accept bob") + strlen("or accept bob"), NULL, 10));
    assert_true(has_heard(bob, "\"system\":\"correspondence\""));
    type("accept bob");
    assert_true(has_heard(bob, "\"showing\":\"start\""));
    assert_answer("addtime 0", "at least 1 minute");
    stage_close();
}

TEST(slips_are_answered_in_plain_words)
{
    open_club();
    assert_answer("stored bob", "only your own");
    assert_answer("stored Ann", "Found 0");
    assert_answer("friend add Ann", "your own name");
    assert_answer("trail ann", "your own name");
    assert_answer("take", "WHICH is missing");
    DO(bob, "\"typed\",\"line\":\"channel 7\"");
    type("channel 7\n;hi there");
    assert_true(has_heard(bob, "\"hi there\""));
    stage_close();
}

TEST(a_director_is_told_the_rooms_and_what_the_lot_decided)
{
    open_club();
    struct actor *root = enter("root", "admin");
    ask(root, "\"typed\",\"line\":\"event new cup room=attic\"");
    assert_true(has_heard(root, "The rooms are: "));
    static const char *const lines[] = {"new cup system=swiss rounds=1 tiebreaks=wins", "add cup Ada",
                                        "add cup Bo", "pair cup", "result cup 1 draw"};
    for (size_t i = 0; i < LENGTH(lines); i++) {
        stage_forget();
        stage_type(root, "{\"command\":\"typed\",\"line\":\"event %s\"}", lines[i]);
        if (!has_heard(root, "{\"type\":\"ok\""))
            fail_msg("%s: %s", lines[i], root->heard.bytes);
    }
    assert_answer("event standings cup", "The lot decided");
    stage_close();
}

TEST(the_list_of_open_players_does_not_give_a_private_game_away)
{
    open_club();
    DO(bob, "\"challenge\",\"name\":\"cat\",\"size\":9,\"private\":true");
    DO(cat, "\"accept\",\"name\":\"bob\"");
    assert_answer("who open", "bob");
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(a_board_that_begins_or_ends_does_not_take_what_was_typed_for_another),
                   RUN(a_client_need_not_name_its_board),
                   RUN(a_live_game_does_not_take_a_move_for_the_open_correspondence_game),
                   RUN(a_deadline_is_never_overstated_and_moves_may_be_typed_with_blanks),
                   RUN(a_name_means_ones_own_game_though_that_player_is_in_another),
                   RUN(of_two_offers_accept_asks_which), RUN(slips_are_answered_in_plain_words),
                   RUN(a_director_is_told_the_rooms_and_what_the_lot_decided),
                   RUN(the_list_of_open_players_does_not_give_a_private_game_away));
}
