#include "server/net/link.h"

#include <string.h>

#include "common/util.h"

enum {
    BURST_US = 2000000, /* two seconds' worth of commands may come at once */
    LEAST_LAG_MS = 1,   /* the clock is read in whole milliseconds, which must not let a flag fall early */
};

static void deliver(struct session *session, const struct message *message)
{
    struct link *link = link_of(session);
    link->has_only_broadcasts = message->broadcast && (link->has_only_broadcasts || !link->output.first);
    /* The mover's answer waits for all earlier writes, and the mover's copy goes in one write with it. */
    link->is_swift = message->is_swift && !link->is_in_command;
    link->is_leisurely = message->is_leisurely && link->transport->probe_in_passing;
    link->turn_ends_at = 0;
    link->protocol->deliver(session, message);
    link->is_leisurely = false;
}

void link_open(struct link *link, struct net *net, const struct transport *transport,
               const struct protocol *protocol)
{
    link->net = net;
    link->transport = transport;
    link->protocol = protocol;
    link->since = link->last_seen = link->probe_at = net_now(net);
    link->probed_at = link->last_call_at = link->since - LAG_LASTS_MS;
    link->session.deliver = deliver;
    link->session.lag_ms = LEAST_LAG_MS;
    net->link_count++;
    list_append(&net->links, &link->in_net);
    list_init(&link->in_input);
    list_init(&link->in_output);
    hall_connect(net->hall, &link->session);
}

void link_destroy(struct link *link)
{
    link->net->link_count--;
    list_remove(&link->in_net);
    list_remove(&link->in_input);
    list_remove(&link->in_output);
    queue_clear(&link->input);
    queue_clear(&link->output);
    buffer_free(&link->partial);
}

/* ---- Input ---- */

static struct lane *lane_of(const struct link *link)
{
    return hall_is_in_mid_game(&link->session) ? &link->net->mid_game : &link->net->others;
}

static void wants_turn(struct link *link)
{
    if (link->state < LINK_CLOSING && list_is_empty(&link->in_input))
        list_append(&lane_of(link)->with_input, &link->in_input);
}

void link_receive(struct link *link, const char *bytes, size_t length)
{
    link->partial_is_overlong |= link->partial.length + length > MAX_COMMAND_BYTES;
    if (!link->partial_is_overlong)
        buffer_add(&link->partial, bytes, length);
}

/* The next answer is to arrive a heartbeat after the command did. */
static void put_off_probe(struct link *link)
{
    bool is_lag_stale = link->last_seen + HEARTBEAT_MS > link->probed_at + LAG_LASTS_MS;
    if (is_lag_stale && link->transport->probe_in_passing) {
        link->probed_at = link->last_seen;
        link->transport->probe_in_passing(link);
    }
    ta_ms wanted_at = link->last_seen + HEARTBEAT_MS - link->session.lag_ms;
    link->probe_at = max_ms(link->probe_at, min_ms(wanted_at, link->probed_at + LAG_LASTS_MS));
}

void link_end_command(struct link *link)
{
    put_off_probe(link);
    if (link->state == LINK_OPEN && link->input.size_bytes <= MAX_INPUT_BYTES) {
        struct chunk *command = queue_push_back(&link->input);
        command->is_overlong = link->partial_is_overlong;
        queue_add_text(&link->input, command, link->partial.length ? link->partial.bytes : "",
                       link->partial.length);
        wants_turn(link);
    }
    buffer_free(&link->partial);
    link->partial_is_overlong = false;
}

void link_receive_lines(struct link *link, const char *bytes, size_t length)
{
    const char *start = bytes;
    for (const char *next = bytes; next < bytes + length; next++) {
        if (*next != '\n' && *next != '\0')
            continue;
        link_receive(link, start, (size_t)(next - start));
        start = next + 1;
        /* Telnet can also end a line with CR NUL; any other NUL means nothing. */
        if (*next == '\n' || (link->partial.length && link->partial.bytes[link->partial.length - 1] == '\r'))
            link_end_command(link);
    }
    if (start < bytes + length)
        link_receive(link, start, (size_t)(bytes + length - start));
}

static void hang_up(struct link *link, bool is_broken)
{
    if (link->state == LINK_OPEN)
        link->state = LINK_DRAINING;
    link->is_broken |= is_broken;
    wants_turn(link);
    link_wants_flush(link);
}

void link_end_of_input(struct link *link, bool is_broken)
{
    /* The drop is dated now, unless the line had already gone quiet. */
    if (link->state == LINK_OPEN && !link->session.is_in_doubt)
        link->last_seen = net_now(link->net);
    hang_up(link, is_broken);
}

void link_break(struct link *link)
{
    hang_up(link, true);
}

static bool can_run_command(const struct link *link)
{
    const struct net *net = link->net;
    return link->input.first && !link->session.is_busy && !link->session.is_dismissed &&
           (link->paid_until_us <= net->now * 1000 + BURST_US || net->is_frozen || link->session.is_operator);
}

static bool has_finished(const struct link *link)
{
    return link->session.is_dismissed ||
           (link->state == LINK_DRAINING && !link->input.first && !link->session.is_busy);
}

void link_run_commands(struct link *link)
{
    struct net *net = link->net;
    list_remove(&link->in_input);
    if (link->input.size_bytes > MAX_INPUT_BYTES)
        link_dismiss(link, "flood", PHRASE("Too many commands are waiting. Send them more slowly."));
    while (can_run_command(link)) {
        struct chunk *command = queue_pop(&link->input);
        link->is_swift = link->has_only_broadcasts = false;
        link->paid_until_us =
            max_int64(link->paid_until_us, net->now * 1000) + 1000000 / net->limits.commands_per_second;
        link->is_in_command = true;
        link->protocol->command(link, command->is_overlong ? NULL : command->text.bytes,
                                command->text.length);
        link->is_in_command = false;
        explicit_bzero(command->text.bytes, command->text.length); /* it may have been a password */
        chunk_free(command);
    }
    if (has_finished(link) && link->state < LINK_CLOSING) {
        hall_disconnect(net->hall, &link->session, link->last_seen, net_now(net));
        link->state = LINK_CLOSING;
        link->since = net->now;
        link_wants_flush(link);
    }
}

void link_dismiss(struct link *link, const char *code, const struct phrase *why)
{
    if (link->state < LINK_CLOSING)
        hall_dismiss(link->net->hall, &link->session, code, why, net_now(link->net));
    wants_turn(link);
}

/* ---- Output ---- */

/* A link keeps its place in a list, or a stream of broadcasts could starve those at the back. */
static void wait_in(struct link *link, struct list *list)
{
    if (link->output_list == list)
        return;
    link->output_list = list;
    list_remove(&link->in_output);
    if (list)
        list_append(list, &link->in_output);
}

void link_wants_flush(struct link *link)
{
    if (link->state != LINK_CLOSED)
        wait_in(link, link->has_only_broadcasts ? &link->net->with_broadcasts : &lane_of(link)->with_output);
}

void link_send(struct link *link, const char *bytes, size_t length, bool is_urgent)
{
    const struct net *net = link->net;
    struct queue *output = &link->output;
    uint64_t batch = link->is_swift ? net->swift_batch : net->awaited_batch;
    if (output->size_bytes + length >
            (link->session.is_operator ? MAX_OPERATOR_OUTPUT_BYTES : MAX_OUTPUT_BYTES) &&
        !link->is_broken) {
        log_info("%s was cut off for not reading its output", link->session.address);
        link_break(link);
    }
    if (!link->is_leisurely)
        link_wants_flush(link);
    if (link->is_broken)
        return;

    struct chunk *chunk = output->first ? output->last : NULL;
    bool would_delay_last = chunk && batch > chunk->batch && batch > net->stored_batch;
    if (is_urgent) {
        chunk = queue_insert_after(output, net->stored_batch);
    } else if (!chunk || would_delay_last || link->transport->keeps_messages_apart) {
        chunk = queue_push_back(output);
        chunk->batch = batch;
    }
    queue_add_text(output, chunk, bytes, length);
}

static bool has_sendable_output(const struct link *link)
{
    return link->output.first && link->output.first->batch <= link->net->stored_batch;
}

struct chunk *link_take_output(struct link *link)
{
    return has_sendable_output(link) ? queue_pop(&link->output) : NULL;
}

static void close_transport(struct link *link)
{
    link->state = LINK_CLOSED;
    wait_in(link, NULL);
    link->transport->close(link);
}

void link_flush(struct link *link)
{
    if (link->protocol->before_flush && link->state < LINK_CLOSING)
        link->protocol->before_flush(link);
    link->is_swift = false;
    wait_in(link, NULL);
    if (link->is_broken)
        queue_clear(&link->output);
    if (has_sendable_output(link) && !link->is_writing)
        link->transport->write(link);

    if (link->output.first && !link->output_list)
        wait_in(link, &link->net->awaiting_store);
    if (link->state == LINK_CLOSING && (link->is_broken || (!link->output.first && !link->is_writing)))
        close_transport(link);
    else if (can_run_command(link) || has_finished(link))
        wants_turn(link);
}

/* ---- Life ---- */

static bool is_overdue(const struct link *link, ta_ms now)
{
    enum { KERNEL_TICK_MS = 20 }; /* by which TCP's timestamps may be early */
    bool missed_last_call =
        link->last_seen < link->last_call_at - KERNEL_TICK_MS && now - link->last_call_at >= OVERDUE_MS;
    return missed_last_call || now - link->last_seen > DOUBT_MS;
}

void link_heard(struct link *link, ta_ms age_ms, ta_ms round_trip_ms)
{
    struct net *net = link->net;
    link->last_seen = max_ms(link->last_seen, net_now(net) - age_ms);
    if (link->state == LINK_OPEN && !is_overdue(link, net->now))
        hall_line_is_alive(net->hall, &link->session,
                           round_trip_ms < 0 ? link->session.lag_ms : max_ms(round_trip_ms, LEAST_LAG_MS),
                           net->now);
}

/* Asking the hall at every sweep would be most of a sweep's cost. A turn begins with a message, and its end
 * moves without one only by a change of the lag. */
static bool turn_ends_soon(struct link *link, ta_ms now)
{
    if (link->turn_ends_at <= now + LAST_CALL_MS + DEAD_PLAYING_MS)
        link->turn_ends_at = hall_turn_ends_at(&link->session);
    return link->turn_ends_at <= now + LAST_CALL_MS;
}

static void check_life(struct link *link, ta_ms now)
{
    /* The heartbeat alone could let the flag fall three seconds after a cut. */
    bool is_last_call = turn_ends_soon(link, now) && now - link->last_call_at > LAST_CALL_MS;
    if (is_last_call)
        link->last_call_at = now;
    if (is_last_call && link->protocol->send_nothing)
        link->protocol->send_nothing(link);

    bool is_due = is_last_call || now >= link->probe_at;
    if (is_due) {
        link->probed_at = now;
        link->probe_at = now + HEARTBEAT_MS;
    }
    if (is_due || is_overdue(link, now))
        link->transport->probe(link, is_due);

    ta_ms silence_ms = now - link->last_seen;
    if (silence_ms >= DEAD_IDLE_MS ||
        (silence_ms >= DEAD_PLAYING_MS && player_live_game(link->session.player)))
        link_break(link);
    else if (is_overdue(link, now) && !link->session.is_in_doubt)
        hall_line_in_doubt(link->net->hall, &link->session, link->last_seen, link->net->now);
}

void link_sweep(struct link *link, ta_ms now)
{
    if (link->state >= LINK_CLOSING) {
        if (link->state == LINK_CLOSING && now - link->since > LINGER_MS)
            close_transport(link); /* which may free it */
        return;
    }
    if (link->state == LINK_OPEN && link->transport->probe)
        check_life(link, now);
    if (!link->session.player && now - link->since > link->net->limits.login_ms)
        link_dismiss(link, "login_time", PHRASE("You took too long to log in."));
    if (link->protocol->tick)
        link->protocol->tick(link, now);
    if (can_run_command(link))
        wants_turn(link);
}
