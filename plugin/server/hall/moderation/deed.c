/* The log of what moderators have done, and undoing it. */
#include <stdlib.h>

#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

const char *const deed_names[DEED_COUNT] = {"warn", "mute",    "unmute", "ban",   "unban",
                                            "kick", "resolve", "child",  "adult", "privacy"};

void deed_reading_free(struct job *job)
{
    free(deed_reading_of(job)->rows);
}

#define WITH_DEED .data_size = sizeof(struct aimed_deed), .about = "the moderators' log"
const struct job_kind job_find_subject = {AT_STORE, .data_size = sizeof(struct aimed_deed),
                                          .about = "that account"};
const struct job_kind job_read_deed = {AT_STORE, WITH_DEED};
const struct job_kind job_save_deed = {AT_STORE, JOB_WRITES, WITH_DEED};
const struct job_kind job_undo_deed = {AT_STORE, JOB_WRITES, WITH_DEED};
const struct job_kind job_list_deeds = {AT_STORE, WITH_DEED_READING, .about = "the moderators' log"};

bool call_is_of_admin(const struct call *call)
{
    return !call->player || call->player->account.role == ROLE_ADMIN;
}

const char *call_barred_name(const struct call *call)
{
    return call_is_of_admin(call) ? "" : call->player->account.name;
}

static struct job *job_with_deed(const struct job_kind *kind, const struct deed *deed)
{
    struct job *job = job_new(kind);
    aimed_deed_of(job)->deed = *deed;
    return job;
}

static void take_step(struct call *call, struct aimed_deed *aimed)
{
    const struct player *player = player_find(call->hall, aimed->deed.name);
    const struct account *subject = player && player->session ? &player->account : &aimed->subject;
    COPY_TEXT(aimed->deed.name, subject->name);
    if (call_outranks(call, subject))
        aimed->step(call, &aimed->deed, subject);
}

static void after_subject(struct call *call, struct job *job)
{
    take_step(call, aimed_deed_of(job));
}

void deed_aim(struct call *call, struct deed *deed, deed_step *step)
{
    if (!call_check_name(call, call_word(call, "name")))
        return;
    COPY_TEXT(deed->name, call_word(call, "name"));
    const struct player *player = player_find(call->hall, deed->name);
    if (player && player->session) {
        take_step(call, &(struct aimed_deed){*deed, .step = step});
        return;
    }
    struct job *job = job_with_deed(&job_find_subject, deed);
    aimed_deed_of(job)->step = step;
    call_defer(call, job, after_subject);
}

void deed_sign(const struct call *call, struct deed *deed)
{
    deed->unix_s = hall_unix_s(call->hall);
    COPY_TEXT(deed->by, call_author(call));
}

void deed_record(struct call *call, struct deed *deed)
{
    deed_sign(call, deed);
    job_submit(call->hall, job_with_deed(&job_save_deed, deed));
}

static void after_list(struct call *call, struct job *job)
{
    const struct deed_reading *reading = deed_reading_of(job);
    reply(call, MESSAGE(MESSAGE_DEEDS, .deeds = {reading->rows, reading->count, reading->has_more}));
}

static void run_modlog(struct call *call)
{
    const char *name = call_word(call, "name");
    if (!name || strcmp(name, "*") == 0)
        name = "";
    else if (!call_check_name(call, name))
        return;
    struct job *job = job_new(&job_list_deeds);
    struct deed_reading *reading = deed_reading_of(job);
    COPY_TEXT(reading->barred, call_barred_name(call));
    COPY_TEXT(reading->name, name);
    reading->before = call_argument(call, "before")->id;
    call_defer(call, job, after_list);
}

/* False after a refusal. */
static bool go_back(struct call *call, const struct deed *deed, const struct account *subject)
{
    struct account account = *subject;
    switch (deed->kind) {
    case DEED_MUTE:
    case DEED_UNMUTE:
    case DEED_BAN:
    case DEED_UNBAN:
        return sanction_go_back(call, deed);
    case DEED_CHILD:
    case DEED_ADULT:
    case DEED_PRIVACY:
        account.privacy = deed->earlier_privacy;
        privacy_set(call->hall, &account);
        return true;
    default: /* a warning and a report are the store's alone */
        return true;
    }
}

static void undo(struct call *call, struct deed *deed, const struct account *subject)
{
    if (!deed_can_be_undone(deed)) {
        refuse(call, "not_allowed",
               "That cannot be undone. It is undone already, or a later entry has taken its place.");
        return;
    }
    deed->undone_unix_s = hall_unix_s(call->hall);
    COPY_TEXT(deed->undone_by, call_author(call));
    if (!go_back(call, deed, subject))
        return;
    job_submit(call->hall, job_with_deed(&job_undo_deed, deed));
    if (!call->session->is_dismissed) /* as an admin is who has brought back their own ban */
        report_done(call, "Entry %ju of the log is undone.", deed->id);
}

static void after_deed(struct call *call, struct job *job)
{
    aimed_deed_of(job)->step = undo;
    if (job->succeeded)
        take_step(call, aimed_deed_of(job));
    else
        refuse(call, "bad_argument", "The log has no such entry.\tModlog lists them.");
}

static void run_revoke(struct call *call)
{
    call_defer(call, job_with_deed(&job_read_deed, &(struct deed){.id = call_argument(call, "entry")->id}),
               after_deed);
}

// clang-format off
const struct command deed_commands[] = {
    {"modlog", NULL, FOR_MODERATORS, run_modlog,
     "List what moderators have done, the latest first.\n"
     "NAME is whom it was done to, or * for anybody. BEFORE is the number of an entry.",
     {MAY("name", WORD), MAY("before", SERIAL)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"revoke", NULL, FOR_MODERATORS, run_revoke,
     "Undo an entry of modlog, and bring back what was in force before it.",
     {NEED("entry", SERIAL)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
