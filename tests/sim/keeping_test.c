/* How long chat, reports and the reach of a sanction last. */
#include "actors.h"

static struct actor *ann, *bob, *root;

static int64_t count_rows(const char *name)
{
    sqlite3_stmt *query = database_prepare(&stage.database, "SELECT count(*) FROM \"%w\"", name);
    int64_t count = database_number(&stage.database, query);
    sqlite3_finalize(query);
    return count;
}

static void open_club(void)
{
    stage_open(NULL);
    ann = enter("ann", "member");
    bob = enter("bob", "member");
    root = enter("root", "admin");
}

TEST(each_kind_of_chat_goes_after_its_own_time_and_evidence_stays)
{
    open_club();
    assert_true(ask(root, "\"configure\",\"setting\":\"chat.private_days\",\"value\":\"2\""));
    assert_false(ask(root, "\"configure\",\"setting\":\"chat.private_days\",\"value\":\"0\""));
    assert_true(ask(bob, "\"tell\",\"name\":\"ann\",\"text\":\"in private\""));
    assert_true(ask(bob, "\"chat\",\"text\":\"in the room\""));
    assert_true(ask(ann, "\"report\",\"name\":\"bob\""));

    stage_wait(DAYS(2) - SECONDS(1));
    assert_true(ask(ann, "\"chatlog\",\"of\":\"bob\""));
    assert_true(has_heard(ann, "in private"));
    stage_wait(SECONDS(1));
    assert_true(ask(ann, "\"chatlog\",\"of\":\"bob\""));
    assert_false(has_heard(ann, "in private"));
    stage_wait(MINUTES(60));
    assert_int_equal(count_rows("chat"), 1);
    stage_wait(DAYS(12));
    assert_int_equal(count_rows("chat"), 0);

    stage_wait(DAYS(400));
    assert_true(ask(root, "\"evidence\",\"report\":1"));
    assert_true(has_heard(root, "in private"));
    assert_true(ask(root, "\"resolve\",\"report\":1"));
    stage_wait(DAYS(364));
    assert_int_equal(count_rows("evidence"), 2);
    stage_wait(DAYS(1));
    assert_int_equal(count_rows("reports") + count_rows("evidence") + count_rows("deeds"), 0);
    stage_close();
}

TEST(a_place_keeps_its_last_2000_lines)
{
    open_club();
    assert_true(ask(ann, "\"chat\",\"text\":\"in the room\""));
    for (int i = 0; i < 2003; i++)
        assert_true(ask(bob, "\"shout\",\"text\":\"again\""));
    assert_int_equal(count_rows("chat"), 2001);
    stage_close();
}

/* The actor keeps its address. */
static void return_as_guest(struct actor *actor)
{
    stage_redial(actor);
    assert_true(ask(actor, "\"login\",\"name\":\"guest\""));
}

TEST(a_members_ban_mutes_the_guests_of_their_address_for_a_week)
{
    open_club();
    assert_true(ask(root, "\"ban\",\"name\":\"bob\""));
    return_as_guest(bob);
    stage_wait(DAYS(7) - SECONDS(1));
    assert_false(ask(bob, "\"shout\",\"text\":\"hello\""));
    stage_wait(SECONDS(1));
    assert_true(ask(bob, "\"shout\",\"text\":\"hello\""));
    stage_close();
}

TEST(a_new_account_is_no_way_round_a_mute_for_a_day)
{
    open_club();
    assert_true(ask(root, "\"mute\",\"name\":\"bob\",\"minutes\":0"));
    return_as_guest(bob);
    assert_true(ask(bob, "\"register\",\"password\":\"long enough\""));
    assert_false(ask(bob, "\"shout\",\"text\":\"hello\""));
    stage_wait(DAYS(1));
    assert_true(ask(bob, "\"shout\",\"text\":\"hello\""));
    stage_close();
}

TEST(a_block_holds_for_the_guests_of_an_address_for_30_days)
{
    open_club();
    assert_true(ask(ann, "\"block\",\"name\":\"bob\""));
    return_as_guest(bob);
    stage_wait(DAYS(30) - SECONDS(1));
    assert_false(ask(bob, "\"tell\",\"name\":\"ann\",\"text\":\"hello\""));
    stage_wait(SECONDS(1));
    assert_true(ask(bob, "\"tell\",\"name\":\"ann\",\"text\":\"hello\""));
    stage_close();
}

TEST(a_player_has_ten_open_reports)
{
    open_club();
    for (int i = 1; i <= 11; i++) {
        stage_wait(MINUTES(1));
        assert_int_equal(ask(ann, "\"report\",\"name\":\"bob\""), i <= 10);
    }
    assert_true(ask(root, "\"resolve\",\"report\":1"));
    assert_true(ask(ann, "\"report\",\"name\":\"bob\",\"text\":\"again\""));
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(each_kind_of_chat_goes_after_its_own_time_and_evidence_stays),
                   RUN(a_place_keeps_its_last_2000_lines),
                   RUN(a_members_ban_mutes_the_guests_of_their_address_for_a_week),
                   RUN(a_new_account_is_no_way_round_a_mute_for_a_day),
                   RUN(a_block_holds_for_the_guests_of_an_address_for_30_days),
                   RUN(a_player_has_ten_open_reports));
}
