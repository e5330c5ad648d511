/* How long a line may be silent, to the millisecond. tests/wire/silence.test.js cuts real ones. */
#include "../fuzz/stage.h"
#include "../unit/testing.h"
#include "server/net/link.h"

static void probe_in_vain(struct link *link, bool is_due)
{
    (void)link, (void)is_due;
}

/* The stage's sockets are local, and those have no heartbeat. */
static void silence_all_lines(void)
{
    static struct transport silent;
    LIST_EACH (link, &stage.net.links, struct link, in_net) {
        silent = *link->transport;
        silent.probe = probe_in_vain;
        link->transport = &silent;
    }
}

static struct actor *enter(const char *name)
{
    struct actor *actor = stage_connect(WIRE_JSON);
    stage_type(actor, "{\"command\":\"login\",\"name\":\"%s\"}", name);
    return actor;
}

static void sweep_after(ta_ms duration_ms)
{
    stage_wait(duration_ms);
    LIST_EACH (link, &stage.net.links, struct link, in_net)
        link_sweep(link, stage.net.now);
    stage_settle();
}

static bool is_open(const struct actor *actor)
{
    return actor->descriptor >= 0;
}

TEST(a_silent_line_is_closed_after_7_s_in_a_game_and_after_60_s_outside_one)
{
    stage_open(NULL);
    net_freeze(&stage.net, true); /* so that no real time is added */
    struct actor *black = enter("black"), *white = enter("white"), *idler = enter("idler");
    stage_type(black, "{\"command\":\"challenge\",\"name\":\"white\"}");
    stage_type(white, "{\"command\":\"accept\",\"name\":\"black\"}");
    silence_all_lines();
    sweep_after(SECONDS(7) - 1);
    assert_true(is_open(black));
    assert_true(is_open(white));
    sweep_after(1);
    assert_false(is_open(black));
    assert_false(is_open(white));
    sweep_after(SECONDS(60 - 7) - 1);
    assert_true(is_open(idler));
    sweep_after(1);
    assert_false(is_open(idler));
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(a_silent_line_is_closed_after_7_s_in_a_game_and_after_60_s_outside_one));
}
