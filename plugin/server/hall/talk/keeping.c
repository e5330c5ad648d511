/* How long chat and reports are kept. A reading leaves out what has expired, and a sweep then deletes it. */
#include "server/base/words.h"
#include "server/hall/talk/talk.h"

enum { DAY_S = 24 * 3600, MOST_KEEP_DAYS = 3650, SWEEP_MINUTES = 60, SWEEP_PAUSE_MS = 200 };

bool keep_days_are_valid(const char *word)
{
    int64_t days;
    return strcmp(word, "forever") == 0 || (read_integer(word, &days) && days >= 1 && days <= MOST_KEEP_DAYS);
}

static int days_of(const struct hall *hall, enum setting_id id)
{
    int64_t days;
    return read_integer(hall_setting(hall, id), &days) ? (int)days : 0;
}

int chat_keep_days(const struct hall *hall, enum channel channel)
{
    static const enum setting_id settings[CHANNEL_COUNT] = {
        [CHANNEL_SAY] = SETTING_GAME_CHAT_DAYS,   [CHANNEL_KIBITZ] = SETTING_GAME_CHAT_DAYS,
        [CHANNEL_STUDY] = SETTING_GAME_CHAT_DAYS, [CHANNEL_TELL] = SETTING_PRIVATE_CHAT_DAYS,
        [CHANNEL_SHOUT] = SETTING_ROOM_CHAT_DAYS, [CHANNEL_YELL] = SETTING_ROOM_CHAT_DAYS,
        [CHANNEL_ROOM] = SETTING_ROOM_CHAT_DAYS,
    };
    return days_of(hall, settings[channel]);
}

struct keeping_view keeping_view_of(const struct hall *hall)
{
    return (struct keeping_view){days_of(hall, SETTING_GAME_CHAT_DAYS),
                                 days_of(hall, SETTING_PRIVATE_CHAT_DAYS),
                                 days_of(hall, SETTING_ROOM_CHAT_DAYS), days_of(hall, SETTING_REPORT_DAYS)};
}

int64_t keeping_cutoff_unix_s(const struct hall *hall, int keep_days)
{
    return keep_days ? hall_unix_s(hall) - (int64_t)keep_days * DAY_S : 0;
}

const struct job_kind job_sweep_talk = {AT_STORE, JOB_WRITES | JOB_HANDLES_FAILURE, sizeof(struct expiry),
                                        .about = "the deletion of old chat"};

static void after_sweep(struct hall *hall, struct job *job)
{
    if (job->succeeded)
        timers_set(&hall->timers, &hall->sweep_timer, hall->now + SWEEP_PAUSE_MS);
}

static void sweep(struct timer *timer)
{
    struct hall *hall = CONTAINER_OF(timer, struct hall, sweep_timer);
    if (hall->is_closing)
        return;
    struct job *job = job_new(&job_sweep_talk);
    struct expiry *expiry = expiry_of(job);
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        expiry->chat_unix_s[channel] = keeping_cutoff_unix_s(hall, chat_keep_days(hall, channel));
    expiry->reports_unix_s = keeping_cutoff_unix_s(hall, days_of(hall, SETTING_REPORT_DAYS));
    expiry->now_unix_s = hall_unix_s(hall);
    job->follow_up = after_sweep;
    job_submit(hall, job);
    timers_set(&hall->timers, timer, hall->now + MINUTES(SWEEP_MINUTES));
}

/* Not at once, so that an admin who has mistyped a setting has time to correct it. */
void keeping_follow_setting(struct hall *hall)
{
    hall->sweep_timer.fire = sweep;
    timers_set(&hall->timers, &hall->sweep_timer, hall->now + MINUTES(10));
}
