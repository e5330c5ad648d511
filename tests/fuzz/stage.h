/* A whole server in one thread: the real hall, wires and SQL, but socket pairs for the network, a database in
 * memory, no hashing, and time that can be moved on. net_freeze keeps it from passing by itself. */
#pragma once

#include "server/base/buffer.h"
#include "server/bot/bots.h"
#include "server/igs/igs.h"
#include "server/store/database.h"
#include "server/upstream/upstream.h"

enum wire { WIRE_IGS, WIRE_JSON, WIRE_OPERATOR };
enum { MAX_ACTORS = 16 };

/* The far end of a connection. */
struct actor {
    enum wire wire;
    int descriptor;      /* -1 once either side has hung up */
    struct buffer heard; /* since stage_forget */
};

extern struct stage {
    uv_loop_t loop;
    struct hall *hall;
    struct net net;
    struct igs_front igs;
    struct bots bots;
    struct upstream upstream;
    struct database database;
    struct list jobs;
    uint64_t seed;
    struct actor actors[MAX_ACTORS];
    int actor_count;
    bool has_mail;
    struct buffer mail; /* that was sent, a line for each paragraph after the address */
} stage;

/* With an empty store, and two rooms in which all is allowed. The second is rated. `dialect` makes it a
 * bridge, and is otherwise NULL. */
void stage_open(const char *dialect);
void stage_close(void);

/* Of one that is no bridge. Only its correspondence games go on, and no actor is left. */
void stage_restart(ta_ms downtime_ms);

/* Each comes from an address of its own. */
struct actor *stage_connect(enum wire wire);
void stage_hang_up(struct actor *actor);
void stage_redial(struct actor *actor); /* and forgets */

/* These run the server until it has nothing more to do. It aborts if it sends what its wire does not allow.
 */
void stage_send(struct actor *actor, const char *bytes, size_t length);
PRINTF_LIKE(2) void stage_type(struct actor *actor, const char *format, ...);
void stage_wait(ta_ms duration_ms);
void stage_settle(void);

void stage_forget(void);

/* Inputs are scripts. The first byte of a line says whose it is, and "+N" lets N seconds pass. A backslash
 * at its end takes the line end away, so that a command can arrive in several reads. */
struct cue {
    char speaker;
    const char *text; /* with its line end, if it has one */
    size_t length;
};

/* Takes the next line off the script. False at its end. */
bool stage_next_cue(const uint8_t **script, size_t *length, struct cue *cue);

/* Connects a to d, of whom a is an admin, b a member, c a guest and d not logged in; and plays a script. A
 * capital hangs up and connects again. */
void stage_play(enum wire wire, const uint8_t *script, size_t length);
