/* A connection on a fake clock and a fake transport: when it is probed, and what its output waits for. */
#include <unistd.h>

#include "../sim/actors.h"
#include "server/net/link.h"
#include "testing.h"

static struct wire_end {
    struct link link;
    struct buffer written; /* with a bar after each write */
    int probe_count;
    ta_ms round_trip_ms, answer_at;
} end;

static void write_all(struct link *link)
{
    for (struct chunk *chunk; (chunk = link_take_output(link)); chunk_free(chunk))
        buffer_print(&end.written, "%s|", chunk->text.bytes);
}

static void probe(struct link *link, bool is_due)
{
    end.probe_count += is_due;
    if (is_due)
        end.answer_at = link->net->now + end.round_trip_ms;
}

static void deliver(struct session *session, const struct message *message)
{
    if (message->kind == MESSAGE_SHEET)
        link_send(link_of(session), message->sheet.text, strlen(message->sheet.text), false);
}

static void ignore(struct link *link, __attribute__((unused)) char *text, size_t length)
{
    (void)link, (void)length;
}

static void open_link(ta_ms round_trip_ms)
{
    static const struct transport transport = {.write = write_all, .probe = probe, .close = link_destroy};
    static const struct protocol protocol = {.deliver = deliver, .command = ignore};
    stage_open(NULL);
    net_freeze(&stage.net, true);
    end = (struct wire_end){.round_trip_ms = round_trip_ms, .answer_at = TA_NEVER};
    buffer_add(&end.written, "", 0);
    link_open(&end.link, &stage.net, &transport, &protocol);
}

static void close_link(void)
{
    stage_close();
    buffer_free(&end.written);
}

/* Returns the number of probes. The line is healthy, so it must never be in doubt. */
static int pass_time(ta_ms duration_ms, ta_ms command_every_ms)
{
    int before = end.probe_count;
    for (ta_ms passed_ms = 1; passed_ms <= duration_ms; passed_ms++) {
        ta_ms now = ++stage.net.now;
        if (now == end.answer_at)
            link_heard(&end.link, 0, end.round_trip_ms);
        if (passed_ms % command_every_ms == 0) {
            link_heard(&end.link, 0, -1);
            link_end_command(&end.link);
        }
        if (passed_ms % SWEEP_MS == 0)
            link_sweep(&end.link, now);
        assert_false(end.link.session.is_in_doubt);
    }
    return end.probe_count - before;
}

TEST(commands_stand_in_for_probes_but_the_lag_is_still_measured)
{
    open_link(30);
    assert_int_equal(pass_time(MINUTES(1), TA_NEVER), 30);
    end.round_trip_ms = 200;
    assert_int_equal(pass_time(MINUTES(1), SECONDS(1)), 6);
    assert_int_equal(end.link.session.lag_ms, 200);
    assert_int_equal(pass_time(SECONDS(2), TA_NEVER), 1);
    close_link();
}

TEST(a_command_never_puts_a_slow_line_in_doubt)
{
    for (ta_ms command_every_ms = 1100; command_every_ms < 9000; command_every_ms += 700) {
        open_link(1500);
        pass_time(SECONDS(30), command_every_ms);
        close_link();
    }
}

static void tell(const char *text, bool is_swift)
{
    end.link.session.deliver(&end.link.session,
                             MESSAGE(MESSAGE_SHEET, .sheet = {text}, .is_swift = is_swift));
}

static void assert_written_once_stored(uint64_t batch, const char *expected)
{
    net_batch_stored(&stage.net, batch);
    net_serve(&stage.net);
    assert_string_equal(end.written.bytes, expected);
    end.written.bytes[end.written.length = 0] = '\0';
}

TEST(a_swift_message_waits_only_for_its_own_batch_and_overtakes_nothing)
{
    open_link(1);
    stage.net.awaited_batch = 1;
    tell("a", true);
    tell("B", false);
    tell("c", true);
    assert_written_once_stored(0, "a|");
    assert_written_once_stored(1, "Bc|");
    tell("d", true);
    tell("E", false);
    assert_written_once_stored(1, "dE|");

    stage.net.swift_batch = stage.net.awaited_batch = 2;
    tell("f", true);
    assert_written_once_stored(1, "");
    assert_written_once_stored(2, "f|");
    close_link();
}

/* Whether the next turn is put off, once so many have sent a command in this one. */
static bool gathers_after(int sender_count)
{
    for (int i = 0; i < sender_count; i++)
        assert_int_equal(write(stage.actors[i].descriptor, "\n", 1), 1);
    stage.net.gathers_until_ns = 0;
    stage_settle();
    return stage.net.gathers_until_ns > 0;
}

TEST(commands_gather_only_after_a_turn_with_many)
{
    stage_open(NULL);
    for (int i = 0; i < MAX_ACTORS; i++)
        stage_connect(WIRE_IGS);
    assert_false(gathers_after(9));
    assert_int_equal(net_gathering_ns(&stage.net), 0);
    assert_true(gathers_after(10));
    assert_in_range(net_gathering_ns(&stage.net), 0, 2000000);
    stage_close();
}

static int crowd_served;

static void count_served(struct link *link, __attribute__((unused)) char *text, size_t length)
{
    (void)link, (void)length;
    crowd_served++;
}

/* How many of a crowd, who have all sent a command just before this move, are served before it is answered.
 */
static int served_before(struct actor *mover, const char *command)
{
    static const struct transport transport = {.write = write_all, .probe = probe, .close = link_destroy};
    static const struct protocol protocol = {.deliver = deliver, .command = count_served};
    static struct link crowd[200];
    memset(crowd, 0, sizeof crowd);
    crowd_served = 0;
    for (size_t i = 0; i < LENGTH(crowd); i++) {
        link_open(&crowd[i], &stage.net, &transport, &protocol);
        link_end_command(&crowd[i]);
    }
    dprintf(mover->descriptor, "{\"command\":%s}\n", command);
    uv_run(&stage.loop, UV_RUN_NOWAIT);
    while (list_is_empty(&stage.jobs) && net_has_backlog(&stage.net)) /* the move's line of the journal */
        net_serve(&stage.net);
    int served = crowd_served;
    stage_settle();
    assert_int_equal(crowd_served, LENGTH(crowd));
    for (size_t i = 0; i < LENGTH(crowd); i++)
        link_break(&crowd[i]);
    stage_settle();
    return served;
}

TEST(a_move_in_mid_game_overtakes_a_crowd_but_the_end_of_a_game_takes_its_turn)
{
    stage_open(NULL);
    struct actor *black = enter("black", "member"), *white = enter("white", "member");
    start_game(black, white);
    assert_int_equal(served_before(black, "\"pass\""), 16);
    assert_int_equal(served_before(white, "\"play\",\"point\":\"D4\""), 200);
    assert_int_equal(served_before(black, "\"play\",\"point\":\"E5\""), 16);
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(commands_stand_in_for_probes_but_the_lag_is_still_measured),
                   RUN(a_command_never_puts_a_slow_line_in_doubt),
                   RUN(a_swift_message_waits_only_for_its_own_batch_and_overtakes_nothing),
                   RUN(commands_gather_only_after_a_turn_with_many),
                   RUN(a_move_in_mid_game_overtakes_a_crowd_but_the_end_of_a_game_takes_its_turn));
}
