/* What runs out, and what is put off, for members. */
#include <string.h>

#include "../fuzz/stage.h"
#include "../unit/testing.h"

static bool brings(struct actor *actor, const char *command, const char *words)
{
    stage_forget();
    stage_type(actor, "{\"command\":%s}", command);
    return strstr(actor->heard.bytes, words);
}

static bool is_done(struct actor *actor, const char *command)
{
    return brings(actor, command, "{\"type\":\"ok\"}");
}

/* Makes a link, and checks that it works until `life_ms` have passed. */
static void assert_lasts(const char *command, ta_ms life_ms)
{
    stage_open(NULL);
    struct actor *admin = stage_connect(WIRE_OPERATOR);
    assert_true(is_done(admin, "\"adduser\",\"name\":\"ann\",\"password\":\"secret\""));
    assert_true(is_done(admin, command));
    char redeem[64];
    snprintf(redeem, sizeof redeem, "\"redeem\",\"code\":\"%.16s\"",
             strstr(admin->heard.bytes, "\"code\":\"") + strlen("\"code\":\""));
    stage_wait(life_ms - MINUTES(1));
    assert_true(is_done(stage_connect(WIRE_JSON), redeem));
    stage_wait(MINUTES(2));
    assert_true(brings(stage_connect(WIRE_JSON), redeem, "bad_link"));
    stage_close();
}

TEST(a_link_runs_out)
{
    assert_lasts("\"resetlink\",\"name\":\"ann\"", DAYS(7));
    assert_lasts("\"invite\",\"days\":2", DAYS(2));
}

/* The stage runs no scrub, so the wish for one stays until it is taken here. */
static bool take_scrub(void)
{
    bool is_wanted = stage.database.scrub == SCRUB_FILE;
    stage.database.scrub = SCRUB_NOTHING;
    return is_wanted;
}

static void come_and_go(void)
{
    struct actor *actor = stage_connect(WIRE_JSON);
    assert_true(is_done(actor, "\"signup\",\"name\":\"ann\",\"password\":\"secret\""));
    assert_true(is_done(actor, "\"unregister\",\"password\":\"secret\""));
}

TEST(those_who_come_and_go_cannot_keep_the_store_rewriting_its_file)
{
    stage_open(NULL);
    for (int times = 1; times <= 5; times++) {
        come_and_go();
        assert_int_equal(take_scrub(), times <= 3);
    }
    stage_wait(MINUTES(9));
    assert_false(take_scrub());
    stage_wait(MINUTES(2));
    assert_true(take_scrub());

    struct actor *admin = stage_connect(WIRE_OPERATOR);
    assert_true(is_done(admin, "\"adduser\",\"name\":\"ann\",\"password\":\"secret\""));
    assert_true(is_done(admin, "\"deleteuser\",\"name\":\"ann\""));
    assert_true(take_scrub());
    stage_close();
}

TEST(one_address_cannot_fill_the_list_of_applicants)
{
    stage_open(NULL);
    assert_true(is_done(stage_connect(WIRE_OPERATOR),
                        "\"configure\",\"setting\":\"accounts.registration\",\"value\":\"approve\""));
    struct actor *actor = stage_connect(WIRE_JSON);
    for (int number = 1; number <= 21; number++) {
        char signup[80];
        snprintf(signup, sizeof signup, "\"signup\",\"name\":\"a%d\",\"password\":\"secret\"", number);
        assert_true(brings(actor, signup, number <= 20 ? "\"applied\"" : "\"too_often\""));
    }
    stage_wait(MINUTES(1));
    assert_true(brings(actor, "\"signup\",\"name\":\"late\",\"password\":\"secret\"", "\"applied\""));
    stage_close();
}

static int64_t select_number(const char *sql)
{
    return database_number(&stage.database, QUERY(&stage.database, sql));
}

TEST(an_applicant_keeps_the_rank_and_the_toggles_that_they_set)
{
    stage_open(NULL);
    struct actor *admin = stage_connect(WIRE_OPERATOR), *ann = stage_connect(WIRE_JSON);
    assert_true(is_done(admin, "\"configure\",\"setting\":\"accounts.registration\",\"value\":\"approve\""));
    assert_true(brings(ann, "\"signup\",\"name\":\"ann\",\"password\":\"secret\"", "\"applied\""));
    assert_true(is_done(ann, "\"login\",\"name\":\"ann\",\"password\":\"secret\""));
    assert_true(brings(ann, "\"rank\",\"rank\":\"1d\"", "class 34"));
    assert_true(is_done(ann, "\"toggle\",\"setting\":\"bell\",\"value\":false"));
    assert_true(is_done(admin, "\"approve\",\"name\":\"ann\""));
    assert_int_equal(select_number("SELECT class FROM accounts"), 34);
    assert_false(select_number("SELECT toggles FROM accounts") & TOGGLE_BELL);
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(a_link_runs_out), RUN(those_who_come_and_go_cannot_keep_the_store_rewriting_its_file),
                   RUN(one_address_cannot_fill_the_list_of_applicants),
                   RUN(an_applicant_keeps_the_rank_and_the_toggles_that_they_set));
}
