#include "crowd.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "storm.h"

enum {
    AT_ONCE = 256, /* logins or moves under way, while the scene is being set */
    FLAG_S = 1,
    SHOWN_MOVES_PER_SECOND = 2,
};

struct person {
    struct client client;
    struct crowd *crowd;
    struct table *table; /* NULL for an observer */
};

struct table {
    struct person *players; /* by colour */
    enum { ORDINARY, FLAGGING, SHOWN } kind;
    const struct script *script;
    int played, stage; /* moves so far, and before the measuring begins */
    int unheard;       /* players who have yet to hear of the last step */
    int64_t moved_ns;
};

struct crowd {
    struct crowd_plan plan;
    struct person *people;
    struct storm *storm;
    struct table *tables, *shown; /* the ordinary ones come first */
    int person_count, table_count;
    enum { GATHERING, BEGINNING, PLAYING } phase;
    int awaited; /* people or tables */
    int unheard_observers, boards_shown;
    unsigned short seed[3];
    struct tally tally;
};

static void wait_for_all_but(struct crowd *crowd, int count)
{
    while (crowd->awaited > count)
        clients_serve();
}

static void expect_one(struct crowd *crowd)
{
    bool is_gentle = crowd->phase == GATHERING && !crowd->plan.host->is_child; /* NNGS has a backlog of 5 */
    wait_for_all_but(crowd, is_gentle ? 1 : AT_ONCE);
    crowd->awaited++;
}

/* ---- A table ---- */

static void offer(struct table *table)
{
    struct client *black = &table->players[TA_BLACK].client;
    table->script = repertoire_next();
    table->played = table->stage = 0;
    table->unheard = 2;
    black->dialect->offer(black, table->players[TA_WHITE].client.name, table->kind == FLAGGING ? FLAG_S : 0);
}

static void resign(struct table *table)
{
    struct client *loser = &table->players[table->played % 2].client;
    table->unheard = 2;
    loser->dialect->resign(loser);
}

static void move(struct table *table)
{
    struct client *mover = &table->players[table->played % 2].client;
    table->unheard = 2;
    table->moved_ns = now_ns();
    mover->dialect->play(mover, table->script->points[table->played++]);
}

static void go_on(struct crowd *crowd, struct table *table, enum tiding tiding)
{
    if (tiding == HEARD_END && table->kind != SHOWN) {
        crowd->tally.finished_games += table->kind == ORDINARY;
        offer(table);
    } else if (table->kind == FLAGGING) {
        move(table);
        table->unheard += 2; /* the end follows by itself */
    } else if (crowd->phase == BEGINNING) {
        crowd->awaited--;
    }
}

static void hear_at_table(struct person *person, enum tiding tiding)
{
    struct crowd *crowd = person->crowd;
    struct table *table = person->table;
    if (crowd->phase == PLAYING && person == &table->players[table->played % 2]) {
        if (table->kind == ORDINARY && tiding == HEARD_MOVE)
            samples_add(&crowd->tally.delay_ms, ms_since(table->moved_ns));
        /* White's clock cannot have started before Black's move was sent. */
        if (table->kind == FLAGGING && tiding == HEARD_END)
            samples_add(&crowd->tally.late_ms, ms_since(table->moved_ns) - FLAG_S * 1000);
    }
    if (--table->unheard == 0)
        go_on(crowd, table, tiding);
}

static void hear(struct client *client, enum tiding tiding)
{
    struct person *person = CONTAINER_OF(client, struct person, client);
    struct crowd *crowd = person->crowd;
    if (tiding == HEARD_PROMPT)
        return;
    if (crowd->phase == GATHERING) {
        crowd->awaited -= tiding == HEARD_WELCOME;
        crowd->boards_shown += tiding == HEARD_BOARD;
    } else if (person->table) {
        hear_at_table(person, tiding);
    } else if (tiding == HEARD_BOARD) {
        crowd->awaited--;
    } else if (tiding == HEARD_MOVE && crowd->phase == PLAYING && --crowd->unheard_observers == 0) {
        samples_add(&crowd->tally.audience_ms, ms_since(crowd->shown->moved_ns));
    }
}

/* ---- Setting the scene ---- */

static void connect_all(struct crowd *crowd)
{
    crowd->phase = GATHERING;
    for (int i = 0; i < crowd->person_count; i++) {
        expect_one(crowd);
        client_connect(&crowd->people[i].client, crowd->plan.host);
    }
    wait_for_all_but(crowd, 0);
}

struct crowd *crowd_gather(const struct crowd_plan *plan)
{
    struct crowd *crowd = NEW(struct crowd);
    int table_count = plan->games + plan->flag_games + (plan->observers > 0);
    *crowd = (struct crowd){*plan, .table_count = table_count, .seed = {4, 5, 6}};
    crowd->person_count = 2 * table_count + plan->observers;
    crowd->people = allocate(crowd->person_count * sizeof *crowd->people);
    crowd->tables = allocate(table_count * sizeof *crowd->tables);
    crowd->shown = plan->observers ? &crowd->tables[table_count - 1] : NULL;
    for (int i = 0; i < crowd->person_count; i++) {
        struct person *person = &crowd->people[i];
        *person = (struct person){{plan->dialect, hear}, crowd};
        /* Another server may still have the games of an earlier run. */
        snprintf(person->client.name, sizeof person->client.name, "p%03xn%05u", (unsigned)getpid() % 0x1000,
                 (unsigned)i % 100000);
        if (i / 2 < table_count)
            person->table = &crowd->tables[i / 2];
    }
    for (int i = 0; i < table_count; i++) {
        struct table *table = &crowd->tables[i];
        table->players = &crowd->people[(size_t)i * 2];
        table->kind = table == crowd->shown ? SHOWN : i < plan->games ? ORDINARY : FLAGGING;
    }
    connect_all(crowd);
    if (plan->storming)
        crowd->storm = storm_gather(plan->host, plan->storming);
    return crowd;
}

/* Returns whether any game was still short of its stage. */
static bool advance_games(struct crowd *crowd)
{
    bool has_moved = false;
    for (struct table *table = crowd->tables; table < crowd->tables + crowd->table_count; table++) {
        if (table->played == table->stage)
            continue;
        expect_one(crowd);
        move(table);
        has_moved = true;
    }
    wait_for_all_but(crowd, 0);
    return has_moved;
}

void crowd_begin_games(struct crowd *crowd)
{
    crowd->phase = BEGINNING;
    for (struct table *table = crowd->tables; table < crowd->tables + crowd->table_count; table++) {
        if (table->kind == FLAGGING)
            continue;
        expect_one(crowd);
        offer(table);
        table->stage = 2;
        if (table->kind == ORDINARY)
            table->stage += (int)(nrand48(crowd->seed) % (table->script->length - 1));
        if (crowd->plan.dialect == &relay_dialect) /* which remembers nothing */
            table->played = table->stage;
    }
    wait_for_all_but(crowd, 0);
    while (advance_games(crowd))
        continue;

    for (int i = 2 * crowd->table_count; i < crowd->person_count; i++) {
        expect_one(crowd);
        crowd->plan.dialect->watch(&crowd->people[i].client, crowd->shown->players->client.name);
    }
    wait_for_all_but(crowd, 0);
}

/* ---- Playing ---- */

/* A beat is lost if every table is still waiting, and the rate that is reported then falls short. */
static void move_somewhere(struct crowd *crowd)
{
    int count = crowd->plan.games, first = (int)(nrand48(crowd->seed) % count);
    for (int i = 0; i < count; i++) {
        struct table *table = &crowd->tables[(first + i) % count];
        if (table->unheard)
            continue;
        if (table->played < table->script->length) {
            move(table);
            return;
        }
        resign(table);
    }
}

/* The last step is a resignation, since observers are told most about an end. */
static void entertain(struct crowd *crowd, double elapsed_s, int seconds)
{
    struct table *table = crowd->shown;
    int step = table->played - table->stage + 1;
    if (table->unheard || crowd->unheard_observers || elapsed_s * SHOWN_MOVES_PER_SECOND < step)
        return;
    crowd->unheard_observers = crowd->plan.observers;
    if (step + 1 < seconds * SHOWN_MOVES_PER_SECOND && table->played < table->script->length)
        move(table);
    else
        resign(table);
}

struct tally crowd_play(struct crowd *crowd, int moves_per_second, int seconds)
{
    const struct crowd_plan *plan = &crowd->plan;
    crowd->phase = PLAYING;
    double cpu_before_us = plan->host->pid ? host_cpu_us(plan->host) : 0, elapsed_s;
    int64_t began_ns = now_ns();
    if (crowd->storm)
        storm_blow(crowd->storm);
    clients_set_beat(moves_per_second);
    for (int flagging = 0; (elapsed_s = ms_since(began_ns) / 1000) < seconds;) {
        for (int beats = clients_serve(); beats > 0; beats--)
            move_somewhere(crowd);
        if (flagging < plan->flag_games && elapsed_s * plan->flag_games > flagging * FLAG_S)
            offer(&crowd->tables[plan->games + flagging++]);
        if (crowd->shown)
            entertain(crowd, elapsed_s, seconds);
        if (crowd->storm)
            crowd->tally.logins += storm_blow(crowd->storm);
    }
    clients_set_beat(0);

    struct tally tally = crowd->tally;
    crowd->tally = (struct tally){0};
    tally.moves_per_second = (double)tally.delay_ms.count / elapsed_s;
    if (plan->host->pid)
        tally.cpu_us = (host_cpu_us(plan->host) - cpu_before_us) / (double)tally.delay_ms.count;
    return tally;
}

void tally_free(struct tally *tally)
{
    samples_free(&tally->delay_ms);
    samples_free(&tally->late_ms);
    samples_free(&tally->audience_ms);
}

void crowd_return(struct crowd *crowd)
{
    crowd->boards_shown = 0;
    connect_all(crowd);
    if (crowd->boards_shown != crowd->person_count)
        give_up("%d of %d players were shown their boards", crowd->boards_shown, crowd->person_count);
}

void crowd_hang_up(struct crowd *crowd)
{
    for (int i = 0; i < crowd->person_count; i++)
        client_close(&crowd->people[i].client);
}

void crowd_free(struct crowd *crowd)
{
    crowd_hang_up(crowd);
    storm_free(crowd->storm);
    free(crowd->people);
    free(crowd->tables);
    free(crowd);
}
