/* The server's process: it starts from the store as cli/server.c does, and is stopped or dies. */
#include <stdlib.h>

#include "server/clerk/clerk.h"
#include "server/hall/slow/jobs.h"
#include "server/store/slow.h"
#include "server/text/text.h"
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
        if (job->kind == &job_add_slow_line)
            slow_follow(journal_entry_of(job));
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

static bool has_mail(void *context)
{
    (void)context;
    return true;
}

static bool send_mail(void *context, const struct mail *mail)
{
    (void)context;
    CHECK(mail_address_is_valid(mail->to), "a mail goes to %s", mail->to);
    COUNT(MAILS);
    return !one_in(20);
}

static bool post_text(void *context, const char *webhook, const char *text)
{
    (void)context, (void)webhook, (void)text;
    return !one_in(20);
}

static void read_vitals(void *context, struct vitals *vitals)
{
    (void)context;
    *vitals = (struct vitals){.most_connections = 100, .outboxes = {{"board"}}, .outbox_count = 1};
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
    trail_of(stored->card.id)->has_ended_at_start = !hall_game(context, stored->card.id);
}

/* Its record must have all that was shown. */
static bool is_stored_as_slow(uint64_t id)
{
    struct stored_game stored = {.card.id = id};
    bool is_stored = store_read_slow_game(&world.database, &stored);
    if (is_stored)
        witness_check_record(id, stored.record);
    free(stored.record);
    return is_stored;
}

/* The ids of games that were never stored will be given out again. */
static void check_games_are_back(uint64_t last_game_id)
{
    for (uint64_t id = (uint64_t)world.trail_count; id > 0; id--) {
        const struct trail *trail = trail_of(id);
        const struct game *game = hall_game(world.hall, id);
        bool is_asleep = trail->slow.move_ms && is_stored_as_slow(id);
        CHECK(!(game || is_asleep) || !trail->is_shown_over,
              "game %" PRIu64 " goes on after its end was shown", id);
        CHECK(game || is_asleep || trail->has_ended_at_start || trail->closings || !trail->is_shown,
              "game %" PRIu64 " was shown, and is lost", id);
        if (id > last_game_id)
            world.trails[--world.trail_count] = (struct trail){0};
    }
}

void host_start(void)
{
    struct hall_setup setup = {
        .ports = {NULL, submit, fill_random, digest, read_unix_s, clerk_print, text_clean_lines,
                  .has_mail = has_mail, .send_mail = send_mail, .post_text = post_text,
                  .read_vitals = read_vitals},
        .rooms = world.rooms,
        .room_count = ROOMS,
        .policy = &staff_policy,
    };
    world.calendar_lead_ms += roll(one_in(10) ? HOURS(2) : SECONDS(20));
    world.is_dying = false;
    disk_recover();
    store_read_last_numbers(&world.database, &setup.last_game_id, &setup.last_entry);
    setup.last_line_id = store_last_line_id(&world.database);
    receipts_check();
    world.hall = hall_new(&setup);
    hall_set_analyst(world.hall, 2);
    store_read_sanctions(&world.database, restore_sanction, world.hall);
    store_read_settings(&world.database, world.hall);
    store_read_tourneys(&world.database, world.hall);
    witness_check_events();
    CHECK(!stopped_events_hash || events_hash() == stopped_events_hash, "a restart has changed an event");
    stopped_events_hash = 0;
    store_read_unfinished_games(&world.database, restore_game, world.hall);
    store_read_correspondence(&world.database, world.hall, world.now);
    store_read_pursuits(&world.database, world.hall, world.now);
    hall_take_up_cases(world.hall);
    hall_take_up_tourneys(world.hall, world.now);
    store_read_corrections(&world.database, world.hall);
    CHECK(!*world.database.error, "the store cannot be read: %s", world.database.error);
    events_audit_boards();
    check_games_are_back(setup.last_game_id);
    line_open(&world.operator, NULL);
    line_open(&world.secretary, NULL);
}

static void die(void)
{
    world.is_dying = true;
    receipts_close();
    disk_crash();
    workers_forget();
    witness_forget();
    line_close(&world.operator);
    line_close(&world.secretary);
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
