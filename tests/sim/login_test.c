/* Tokens and passwords, over spans of time that a test on sockets could not wait for. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#include "../fuzz/stage.h"
#include "../unit/testing.h"
#include "server/hall/people/guesses.h"
#include "server/secret/hasher.h"

static struct actor *operator;

static bool has_heard(const struct actor *actor, const char *words)
{
    return strstr(actor->heard.bytes, words);
}

static void open_with_accounts(void)
{
    stage_open(NULL);
    operator= stage_connect(WIRE_OPERATOR);
    stage_type(operator, "{\"command\":\"adduser\",\"name\":\"ann\",\"password\":\"right\"}");
    stage_type(operator, "{\"command\":\"adduser\",\"name\":\"ben\",\"password\":\"right\"}");
}

/* On a new connection from the same address. Returns whether it let the actor in. */
static bool log_in(struct actor *actor, const char *name, const char *password)
{
    stage_redial(actor);
    stage_type(actor, "{\"command\":\"login\",\"name\":\"%s\",\"password\":\"%s\"}", name, password);
    return has_heard(actor, "\"welcome\"");
}

static bool log_in_by_token(struct actor *actor, const char *token)
{
    stage_redial(actor);
    stage_type(actor, "{\"command\":\"login\",\"token\":\"%s\"}", token);
    return has_heard(actor, "\"welcome\"");
}

static void fetch_token(struct actor *actor, char token[49])
{
    assert_true(log_in(actor, "ann", "right"));
    assert_int_equal(sscanf(strstr(actor->heard.bytes, "\"token\":"), "\"token\":\"%48[0-9a-f]", token), 1);
}

TEST(a_token_lasts_thirty_days_however_often_it_is_used)
{
    open_with_accounts();
    struct actor *browser = stage_connect(WIRE_JSON);
    char token[49];
    fetch_token(browser, token);
    stage_wait(DAYS(30) - MINUTES(1));
    assert_true(log_in_by_token(browser, token));
    stage_wait(MINUTES(1));
    assert_false(log_in_by_token(browser, token));
    assert_true(has_heard(browser, "bad_token"));
    stage_close();
}

TEST(the_twenty_first_token_ends_the_oldest)
{
    open_with_accounts();
    struct actor *browser = stage_connect(WIRE_JSON);
    char tokens[21][49];
    for (size_t i = 0; i < LENGTH(tokens); i++)
        fetch_token(browser, tokens[i]);
    assert_false(log_in_by_token(browser, tokens[0]));
    assert_true(log_in_by_token(browser, tokens[1]));
    stage_close();
}

TEST(a_login_that_is_under_way_does_not_outlive_a_reset_of_the_password)
{
    static const char reset[] = "{\"command\":\"setpassword\",\"name\":\"ann\",\"password\":\"new\"}\n";
    static const char pause[] = "{\"command\":\"login\",\"name\":\"ann\"}\n";
    /* Each pause is a trip to the store, so the login falls on each step of the reset in turn. */
    for (int pauses = 0; pauses < 4; pauses++)
        for (int by_token = 0; by_token < 2; by_token++) {
            open_with_accounts();
            struct actor *thief = stage_connect(WIRE_JSON);
            char token[49];
            fetch_token(thief, token);
            stage_redial(thief);
            assert_true(send(operator->descriptor, reset, strlen(reset), 0) > 0);
            for (int i = 0; i < pauses; i++)
                assert_true(send(thief->descriptor, pause, strlen(pause), 0) > 0);
            if (by_token)
                stage_type(thief, "{\"command\":\"login\",\"token\":\"%s\"}", token);
            else
                stage_type(thief, "{\"command\":\"login\",\"name\":\"ann\",\"password\":\"right\"}");
            assert_true(has_heard(operator, "is reset"));
            assert_int_equal(hall_player_count(stage.hall), 0);
            assert_false(EXECUTE(&stage.database, "DELETE FROM tokens"));
            stage_close();
        }
}

TEST(guessing_is_slowed_for_one_name_from_one_address)
{
    open_with_accounts();
    struct actor *guesser = stage_connect(WIRE_JSON), *owner = stage_connect(WIRE_JSON);
    for (int i = 0; i < FREE_GUESSES; i++) {
        assert_false(log_in(guesser, i % 2 ? "ann" : "ANN", "wrong"));
        assert_true(has_heard(guesser, "wrong_password"));
    }
    assert_false(log_in(guesser, "ann", "right"));
    assert_true(has_heard(guesser, "too_many_guesses"));
    assert_true(has_heard(guesser, "Try again in "));
    assert_true(log_in(owner, "ann", "right"));
    assert_true(log_in(guesser, "ben", "right"));

    stage_wait(GUESS_FORGOTTEN_MS);
    assert_false(log_in(guesser, "ann", "wrong"));
    assert_true(has_heard(guesser, "wrong_password"));
    assert_false(log_in(guesser, "ann", "right"));
    stage_wait(GUESS_FORGOTTEN_MS);
    assert_true(log_in(guesser, "ann", "right"));
    stage_close();
}

TEST(only_wrong_passwords_stay_counted)
{
    open_with_accounts();
    struct actor *actor = stage_connect(WIRE_JSON);
    for (int i = 0; i <= FREE_GUESSES; i++) {
        assert_true(log_in(actor, "ann", "right"));
        assert_false(log_in(actor, "nobody", "any"));
        assert_true(has_heard(actor, "no_account"));
    }
    stage_close();
}

TEST(an_ipv6_network_is_one_guesser)
{
    static struct guesses guesses;
    for (int i = 0; i < FREE_GUESSES; i++)
        guesses_note(&guesses, "ann", "2001:db8:0:1::1", 0);
    assert_int_equal(guesses_wait_ms(&guesses, "ann", "2001:db8:0:1:5::2", 0), GUESS_FORGOTTEN_MS);
    assert_int_equal(guesses_wait_ms(&guesses, "ann", "2001:db8:0:2::1", 0), 0);
}

TEST(guessers_neither_share_a_count_nor_wash_one_out)
{
    static struct guesses guesses;
    for (int i = 0; i < FREE_GUESSES; i++)
        for (char name[] = "a"; *name <= 'z'; ++*name)
            guesses_note(&guesses, name, "192.0.2.1", 0);
    for (int i = 0; i < GUESS_SLOTS + 100; i++) {
        char name[20];
        snprintf(name, sizeof name, "pupil%d", i);
        guesses_note(&guesses, name, "192.0.2.2", 0);
        assert_int_equal(guesses_wait_ms(&guesses, name, "192.0.2.2", 0), 0);
    }
    for (char name[] = "a"; *name <= 'z'; ++*name)
        assert_int_equal(guesses_wait_ms(&guesses, name, "192.0.2.1", 0), GUESS_FORGOTTEN_MS);
}

static int hashed, refused, most_running;

static void on_hashed(struct hasher *hasher, struct job *job)
{
    ++*(job->is_refused ? &refused : &hashed);
    most_running = hasher->running > most_running ? hasher->running : most_running;
    job_free(job);
}

TEST(a_storm_of_hashes_takes_two_threads_at_most_and_its_excess_is_refused)
{
    uv_loop_t loop;
    uv_loop_init(&loop);
    struct hasher hasher = {.loop = &loop, .done = on_hashed};
    for (int i = 0; i < 266; i++)
        hasher_submit(&hasher, job_new(&job_check_password)); /* against no hash, which is quick */
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(hashed, 256);
    assert_int_equal(refused, 10);
    assert_in_range(most_running, 1, 2);
    assert_int_equal(uv_loop_close(&loop), 0);
}

int main(void)
{
    return RUN_ALL(
        RUN(a_token_lasts_thirty_days_however_often_it_is_used), RUN(the_twenty_first_token_ends_the_oldest),
        RUN(a_login_that_is_under_way_does_not_outlive_a_reset_of_the_password),
        RUN(guessing_is_slowed_for_one_name_from_one_address), RUN(only_wrong_passwords_stay_counted),
        RUN(an_ipv6_network_is_one_guesser), RUN(guessers_neither_share_a_count_nor_wash_one_out),
        RUN(a_storm_of_hashes_takes_two_threads_at_most_and_its_excess_is_refused));
}
