/* One connection, whatever its transport and its protocol: what it has yet to do and to send, and
 * whether it is alive. It lives inside the adapter's own record, which the transport frees. */
#pragma once

#include "server/net/net.h"
#include "server/net/queue.h"

enum {
    SWEEP_MS = 250,
    HEARTBEAT_MS = 2000,
    LAG_LASTS_MS = 10000, /* commands stand in for probes, until the round trip has to be measured again */
    OVERDUE_MS = 1000,    /* a probe that is unanswered for this long puts the line in doubt */
    DOUBT_MS = HEARTBEAT_MS + SWEEP_MS + OVERDUE_MS, /* so this much silence does */
    LAST_CALL_MS = OVERDUE_MS + 3 * SWEEP_MS, /* before a player's time runs out, there is one more probe */
    DEAD_PLAYING_MS = 7000,
    DEAD_IDLE_MS = 60000, /* nobody is waiting for this one */
    LINGER_MS = 2000,     /* to send the last output of a link that is closing */

    MAX_COMMAND_BYTES = 2048,                      /* a longer one is refused */
    MAX_INPUT_BYTES = 64 * 1024,                   /* of waiting commands; then the link is dismissed */
    MAX_OUTPUT_BYTES = 1024 * 1024,                /* unsent; then the link is cut */
    MAX_OPERATOR_OUTPUT_BYTES = 128 * 1024 * 1024, /* for the print-outs of the largest event */
};

struct link;

struct transport {
    bool keeps_messages_apart; /* otherwise output is a stream, and pieces are joined */
    /* Sends what link_take_output gives, now or when the socket allows. */
    void (*write)(struct link *link);
    /* Every HEARTBEAT_MS without a command with `is_due`, and without it before silence is held against the
     * link. */
    void (*probe)(struct link *link, bool is_due);
    /* For one whose probes are written, and so take waiting output along: probes with the next write. */
    void (*probe_in_passing)(struct link *link);
    /* Closes the socket. When that is done the transport calls link_destroy and frees the record. */
    void (*close)(struct link *link);
};

struct protocol {
    void (*deliver)(struct session *session, const struct message *message);
    /* `text` may be changed. It is NULL for a command that was too long. */
    void (*command)(struct link *link, char *text, size_t length);
    /* Optional: the last chance to add to this turn's output. */
    void (*before_flush)(struct link *link);
    /* For a transport that cannot probe at will: sends something that the other side will ignore. */
    void (*send_nothing)(struct link *link);
    /* Optional: every SWEEP_MS. */
    void (*tick)(struct link *link, ta_ms now);
};

struct link {
    struct session session;
    struct net *net;
    const struct transport *transport;
    void *carrier; /* the transport's own record */
    const struct protocol *protocol;

    enum {
        LINK_OPEN,
        LINK_DRAINING, /* no more will arrive, but what did is still carried out */
        LINK_CLOSING,  /* gone from the hall; the last output is on its way */
        LINK_CLOSED,
    } state;
    bool is_broken;  /* output is thrown away */
    bool is_writing; /* the transport holds output that is not sent yet */

    bool partial_is_overlong;
    struct buffer partial; /* of the command now arriving */
    struct queue input, output;

    ta_ms since; /* of opening, and later of closing */
    ta_ms last_seen, probed_at, probe_at, last_call_at;
    ta_ms turn_ends_at;    /* as the hall last said; 0 if a message has come since */
    int64_t paid_until_us; /* for the rate of commands */
    bool is_in_command;
    bool is_swift;                  /* the last message was, and so is the prompt that follows it */
    bool is_leisurely;              /* the message that is being delivered */
    bool has_only_broadcasts;       /* in its output */
    const struct list *output_list; /* of the net's, which `in_output` is in; or NULL */
    struct list in_net, in_input, in_output;
};

static inline struct link *link_of(struct session *session)
{
    return CONTAINER_OF(session, struct link, session);
}

void link_open(struct link *link, struct net *net, const struct transport *transport,
               const struct protocol *protocol);
void link_destroy(struct link *link);

/* ---- From the transport ---- */

/* A command arrives in any number of pieces, and then ends. */
void link_receive(struct link *link, const char *bytes, size_t length);
void link_end_command(struct link *link);

/* The same, for a stream in which each line is a command. */
void link_receive_lines(struct link *link, const char *bytes, size_t length);

/* A sign of life `age_ms` ago. The round trip is negative if this one did not measure it. */
void link_heard(struct link *link, ta_ms age_ms, ta_ms round_trip_ms);

/* The other side has hung up; with `is_broken`, nothing can be written either. */
void link_end_of_input(struct link *link, bool is_broken);

/* The line is of no more use, and counts as dropped at its last sign of life. */
void link_break(struct link *link);

/* The next chunk that may be sent, or NULL. The caller frees it. */
struct chunk *link_take_output(struct link *link);
void link_wants_flush(struct link *link);

/* ---- From the protocol ---- */

/* Urgent output overtakes whatever waits for the store. */
void link_send(struct link *link, const char *bytes, size_t length, bool is_urgent);

/* Not from inside a delivery. */
void link_dismiss(struct link *link, const char *code, const struct phrase *why);

/* ---- From net.c ---- */

void link_run_commands(struct link *link);
void link_flush(struct link *link);
void link_sweep(struct link *link, ta_ms now);
