/* The server's process: it starts from the store as cli/server.c does, and is stopped or dies. */
#include <stdlib.h>

#include "world.h"

static uint64_t stopped_events_hash; /* after an orderly stop, and otherwise 0 */

static void submit(void *context, struct job *job)
{
    (void)context;
    if (world.is_dying) {
        job_free(job);
    } else if (job->kind->place != AT_STORE) {
        workers_submit(job);
    } else {
        if (job->kind == &job_append)
            clocks_follow(journal_entry_of(job));
        disk_submit(job);
    }
}

static void fill_random(void *context, void *bytes, size_t count)
{
    (void)context;
    for (uint8_t *byte = bytes; count--; byte++)
        *byte = (uint8_t)roll(256);
}

static void digest(void *context, const char *token, uint8_t digested[TOKEN_DIGEST_SIZE])
{
    (void)context;
    copy_text((char *)digested, TOKEN_DIGEST_SIZE, token);
}

static int64_t read_unix_s(void *context)
{
    (void)context;
    return (world.now + world.calendar_lead_ms) / 1000;
}

static void restore_sanction(void *context, const struct sanction *sanction)
{
    hall_restore_sanction(context, sanction);
}

static void restore_game(void *context, const struct stored_game *stored)
{
    witness_check_record(stored->card.id, stored->record);
    clocks_restore(stored);
    ta_status status = hall_restore_game(context, stored, world.now);
    CHECK(status == TA_OK, "game %" PRIu64 " cannot be restored from\n%s", stored->card.id, stored->record);
}

/* The ids of games that were never stored will be given out again. */
static void check_games_are_back(uint64_t last_game_id)
{
    for (uint64_t id = (uint64_t)world.trail_count; id > 0; id--) {
        const struct trail *trail = trail_of(id);
        const struct game *game = hall_game(world.hall, id);
        CHECK(!game || !trail->is_shown_over, "game %" PRIu64 " goes on after its end was shown", id);
        CHECK(game || trail->closings || !trail->is_shown, "game %" PRIu64 " was shown, and is lost", id);
        if (id > last_game_id)
            world.trail_count--;
    }
}

void host_start(void)
{
    struct hall_setup setup = {
        .ports = {NULL, submit, fill_random, digest, read_unix_s},
        .rooms = world.rooms,
        .room_count = ROOMS,
        .policy = &staff_policy,
    };
    world.calendar_lead_ms += roll(one_in(10) ? HOURS(2) : SECONDS(20));
    world.is_dying = false;
    disk_recover();
    store_read_last_numbers(&world.database, &setup.last_game_id, &setup.last_entry);
    world.hall = hall_new(&setup);
    store_read_sanctions(&world.database, restore_sanction, world.hall);
    store_read_tourneys(&world.database, world.hall);
    witness_check_events();
    CHECK(!stopped_events_hash || events_hash() == stopped_events_hash, "a restart has changed an event");
    stopped_events_hash = 0;
    store_read_unfinished_games(&world.database, restore_game, world.hall);
    hall_take_up_cases(world.hall);
    hall_take_up_tourneys(world.hall, world.now);
    store_read_corrections(&world.database, world.hall);
    CHECK(!*world.database.error, "the store cannot be read: %s", world.database.error);
    events_audit_boards();
    check_games_are_back(setup.last_game_id);
    line_open(&world.operator, NULL);
}

static void die(void)
{
    world.is_dying = true;
    disk_crash();
    workers_forget();
    witness_forget();
    line_close(&world.operator);
    for (struct person *person = world.people; person < world.people + PEOPLE; person++) {
        line_close(&person->lines[0]);
        line_close(&person->lines[1]);
        person->missed_since = TA_NEVER;
    }
    hall_free(world.hall);
}

void host_crash(void)
{
    COUNT(CRASHES);
    die();
}

void host_stop(void)
{
    COUNT(STOPS);
    disk_drain();
    audit_players();
    events_audit_boards();
    hall_shut_down(world.hall, world.now);
    disk_drain();
    stopped_events_hash = events_hash();
    die();
}
