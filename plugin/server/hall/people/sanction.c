/* Mutes and bans. One holds for a name, and for the guests of that person's address, who could be the same
 * person. A member's only keeps those guests from chatting, and for a week, since the address may be a
 * school's. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/talk/talk.h"

enum { DAY_S = 24 * 3600, GUESTS_MUTED_S = 7 * DAY_S };

const char *const sanction_names[] = {[SANCTION_MUTE] = "mute", [SANCTION_BAN] = "ban"};

static bool is_in_force(const struct hall *hall, const struct sanction *sanction)
{
    return sanction->until_unix_s == 0 || hall_unix_s(hall) < sanction->until_unix_s;
}

static struct sanction *sanction_of_name(const struct hall *hall, enum sanction_kind kind, const char *name)
{
    for (int i = 0; i < hall->sanction_count; i++) {
        struct sanction *sanction = &hall->sanctions[i];
        if (sanction->kind == kind && strcasecmp(sanction->name, name) == 0 && is_in_force(hall, sanction))
            return sanction;
    }
    return NULL;
}

static const struct sanction *sanction_of_guests(const struct hall *hall, enum sanction_kind kind,
                                                 const char *address)
{
    for (int i = 0; *address && i < hall->sanction_count; i++) {
        const struct sanction *sanction = &hall->sanctions[i];
        if (strcmp(sanction->guest_address, address) != 0 || !is_in_force(hall, sanction))
            continue;
        if (sanction->guests_until_unix_s
                ? kind == SANCTION_MUTE && hall_unix_s(hall) < sanction->guests_until_unix_s
                : kind == sanction->kind)
            return sanction;
    }
    return NULL;
}

const struct sanction *sanction_on(const struct hall *hall, enum sanction_kind kind,
                                   const struct account *account, const char *address)
{
    return sanction_of_name(hall, kind, account->name)
               ?: account->role == ROLE_GUEST ? sanction_of_guests(hall, kind, address)
                                              : NULL;
}

struct phrase sanction_phrase(const struct sanction *sanction)
{
    const struct phrase *end = KEPT(phrase_moment(sanction->until_unix_s));
    const struct phrase *state =
        sanction->kind == SANCTION_BAN
            ? (sanction->until_unix_s ? PHRASE("banned until %p", end) : PHRASE("banned for good"))
            : (sanction->until_unix_s ? PHRASE("muted until %p", end) : PHRASE("muted for good"));
    return phrase_with_reason(state, sanction->reason);
}

bool refuse_sanctioned(struct call *call, const struct sanction *sanction)
{
    return refuse_with(
        call, MESSAGE(MESSAGE_REFUSAL, .code = sanction->kind == SANCTION_BAN ? "banned" : "muted",
                      .phrase = PHRASE("You are %p", KEPT(sanction_phrase(sanction))), .sanction = sanction));
}

bool call_is_unmuted(struct call *call)
{
    const struct account *account = &call->player->account;
    const struct sanction *mute = sanction_on(call->hall, SANCTION_MUTE, account, call->player->address);
    if (mute && mute->guests_until_unix_s && strcasecmp(mute->name, account->name) != 0)
        /* This may be somebody else, who has no business with the member's name or the reason. */
        return refuse(
            call, "muted",
            "Guests cannot chat from your network just now. Sign in with your account, or ask a moderator.");
    return !mute || refuse_sanctioned(call, mute);
}

/* Takes away that one, and all that have run out. */
static void lift(struct hall *hall, enum sanction_kind kind, const char *name)
{
    int kept = 0;
    for (int i = 0; i < hall->sanction_count; i++) {
        const struct sanction *sanction = &hall->sanctions[i];
        bool is_it = sanction->kind == kind && strcasecmp(sanction->name, name) == 0;
        if (!is_it && is_in_force(hall, sanction))
            hall->sanctions[kept++] = *sanction;
    }
    hall->sanction_count = kept;
}

void hall_restore_sanction(struct hall *hall, const struct sanction *sanction)
{
    *APPEND(hall->sanctions, hall->sanction_count) = *sanction;
}

void sanctions_follow_change(struct hall *hall, const struct person_change *change)
{
    for (enum sanction_kind kind = SANCTION_MUTE; kind <= SANCTION_BAN; kind++) {
        const struct sanction *own = sanction_on(hall, kind, &change->account, "");
        if (!own)
            continue;
        struct sanction renamed = *own;
        COPY_TEXT(renamed.name, change->new_name);
        lift(hall, kind, change->account.name);
        lift(hall, kind, change->new_name);
        if (!person_is_erased(change))
            hall_restore_sanction(hall, &renamed);
    }
}

static const char *sanctioned_name(const struct job *job)
{
    return sanction_of(job)->name;
}

const struct job_kind job_save_sanction = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR,
                                           sizeof(struct sanction), .about = "the mute or ban of %s",
                                           .name = sanctioned_name};
const struct job_kind job_lift_sanction = {AT_STORE, JOB_WRITES | JOB_CONCERNS_OPERATOR,
                                           sizeof(struct sanction), .about = "the mute or ban of %s",
                                           .name = sanctioned_name};

static void store(struct hall *hall, const struct job_kind *kind, const struct sanction *sanction)
{
    struct job *job = job_new(kind);
    *sanction_of(job) = *sanction;
    job_submit(hall, job);
}

/* ---- Addresses ---- */

static void set_address(const struct hall *hall, struct sanction *sanction, const char *address,
                        bool is_guest)
{
    COPY_TEXT(sanction->guest_address, address);
    sanction->guests_until_unix_s = is_guest ? 0 : hall_unix_s(hall) + GUESTS_MUTED_S;
}

static void note_address(struct hall *hall, const char *name, const char *address, bool is_guest)
{
    for (enum sanction_kind kind = SANCTION_MUTE; kind <= SANCTION_BAN && *address; kind++) {
        struct sanction *sanction = sanction_of_name(hall, kind, name);
        if (!sanction || (strcmp(sanction->guest_address, address) == 0 &&
                          sanction->guests_until_unix_s > hall_unix_s(hall) + GUESTS_MUTED_S - DAY_S))
            continue;
        set_address(hall, sanction, address, is_guest);
        store(hall, &job_save_sanction, sanction);
    }
}

/* A guest's name proves nothing about who has typed it. */
void sanctions_note_login(struct hall *hall, const struct account *account, const char *address)
{
    if (account->role != ROLE_GUEST)
        note_address(hall, account->name, address, false);
}

static void after_trace(struct hall *hall, struct job *job)
{
    const struct speaker *speaker = &trace_of(job)->speaker;
    if (job->succeeded)
        note_address(hall, speaker->name, speaker->address, speaker->is_guest);
}

/* ---- Imposing and lifting ---- */

/* False if there are too many. */
static bool put_in_force(struct hall *hall, struct sanction *sanction)
{
    lift(hall, sanction->kind, sanction->name);
    if (hall->sanction_count >= MAX_SANCTIONS)
        return false;
    hall_restore_sanction(hall, sanction);
    store(hall, &job_save_sanction, sanction);
    return true;
}

/* Or a new account would be a way round it. For a day at most, since this may be somebody else. */
void sanction_follow_registration(struct hall *hall, const struct player *player)
{
    const struct sanction *mute = sanction_of_guests(hall, SANCTION_MUTE, player->address);
    if (!mute || sanction_of_name(hall, SANCTION_MUTE, player->account.name))
        return;
    struct sanction own = {
        SANCTION_MUTE, .until_unix_s = min_int64(mute->until_unix_s ?: INT64_MAX, hall_unix_s(hall) + DAY_S)};
    COPY_TEXT(own.name, player->account.name);
    LOG(hall, "%s is muted, having registered from the address of %s", own.name, mute->name);
    put_in_force(hall, &own);
}

static bool impose(struct call *call, enum sanction_kind kind, const char *name, int64_t until_unix_s,
                   const char *reason)
{
    struct hall *hall = call->hall;
    struct player *player = player_find(hall, name);
    if (kind == SANCTION_BAN && player && player == call->player) /* there may be nobody left to lift it */
        return refuse(call, "not_allowed", "You cannot ban yourself.");
    struct sanction sanction = {kind, .until_unix_s = until_unix_s};
    COPY_TEXT(sanction.name, name);
    COPY_TEXT(sanction.reason, reason);
    if (player)
        set_address(hall, &sanction, player->address, player->account.role == ROLE_GUEST);
    if (!put_in_force(hall, &sanction))
        return refuse(call, "too_many", "There are %d mutes and bans. Lift one first.", MAX_SANCTIONS);
    if (!*sanction.guest_address) {
        struct job *job = trace_job(hall, name);
        job->follow_up = after_trace;
        job_submit(hall, job);
    }
    report_done(call, "%s is %p", name, KEPT(sanction_phrase(&sanction)));

    const struct phrase *news = PHRASE("You are %p", KEPT(sanction_phrase(&sanction)));
    if (player && player->session && kind == SANCTION_BAN)
        player_send_away(hall, player, "banned", news);
    else if (player)
        player_tell(player,
                    MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "muted", .phrase = news, .sanction = &sanction));
    return true;
}

static void pardon(struct call *call, enum sanction_kind kind, const char *name)
{
    struct sanction sanction = {kind};
    COPY_TEXT(sanction.name, name);
    lift(call->hall, kind, name);
    store(call->hall, &job_lift_sanction, &sanction);
    report_done(call, "%p",
                kind == SANCTION_BAN ? PHRASE("The ban of %s is lifted.", name)
                                     : PHRASE("The mute of %s is lifted.", name));
}

static enum sanction_kind kind_of(const struct deed *deed)
{
    return deed->kind == DEED_BAN || deed->kind == DEED_UNBAN ? SANCTION_BAN : SANCTION_MUTE;
}

bool sanction_go_back(struct call *call, const struct deed *deed)
{
    int64_t until_unix_s = deed->earlier_until_unix_s;
    if (deed->had_sanction && is_in_force(call->hall, &(struct sanction){.until_unix_s = until_unix_s}))
        return impose(call, kind_of(deed), deed->name, until_unix_s, deed->earlier_reason);
    pardon(call, kind_of(deed), deed->name);
    return true;
}

static void after_finding_subject(struct call *call, struct job *job)
{
    const struct account *subject = &aimed_deed_of(job)->subject;
    if (!subject->identity)
        caution(call, "no_player", "No account is named %s, and no such guest is here. Check the spelling.",
                subject->name);
}

/* It holds all the same, for whoever comes under that name. */
static void warn_if_nobody(struct call *call, const struct deed *deed)
{
    if (player_find(call->hall, deed->name))
        return;
    struct job *job = job_new(&job_find_subject);
    aimed_deed_of(job)->deed = *deed;
    call_defer(call, job, after_finding_subject);
}

static void carry_out(struct call *call, struct deed *deed, const struct account *subject)
{
    (void)subject;
    enum sanction_kind kind = kind_of(deed);
    const struct sanction *earlier = sanction_of_name(call->hall, kind, deed->name);
    if (earlier) {
        deed->had_sanction = true;
        deed->earlier_until_unix_s = earlier->until_unix_s;
        COPY_TEXT(deed->earlier_reason, earlier->reason);
    }
    bool imposes = deed->kind == DEED_MUTE || deed->kind == DEED_BAN;
    if (imposes)
        impose(call, kind, deed->name, deed->until_unix_s, deed->reason);
    else if (earlier)
        pardon(call, kind, deed->name);
    else
        refuse(call, "bad_argument", "%p",
               kind == SANCTION_BAN ? PHRASE("There is no ban of %s.\tSanctions lists them.", deed->name)
                                    : PHRASE("There is no mute of %s.\tSanctions lists them.", deed->name));
    if (call->is_answered)
        return;
    deed_record(call, deed);
    if (imposes)
        warn_if_nobody(call, deed);
}

/* An admin outranks everybody, so nothing need be looked up, and a policy's mute holds at once. */
static void aim(struct call *call, struct deed *deed)
{
    if (!call_is_of_admin(call)) {
        deed_aim(call, deed, carry_out);
    } else if (call_check_name(call, call_word(call, "name"))) {
        COPY_TEXT(deed->name, call_word(call, "name"));
        carry_out(call, deed, NULL);
    }
}

static void aim_for_time(struct call *call, enum deed_kind kind, int usual_minutes)
{
    const char *reason = call_word(call, "reason") ?: "";
    int minutes = call_word(call, "minutes") ? call_argument(call, "minutes")->number : usual_minutes;
    struct deed deed = {kind, .until_unix_s = minutes ? hall_unix_s(call->hall) + 60L * minutes : 0};
    COPY_TEXT(deed.reason, reason);
    if (call_check_reason(call, reason))
        aim(call, &deed);
}

static void run_mute(struct call *call)
{
    aim_for_time(call, DEED_MUTE, 60);
}

static void run_ban(struct call *call)
{
    aim_for_time(call, DEED_BAN, 0);
}

static void run_unmute(struct call *call)
{
    aim(call, &(struct deed){DEED_UNMUTE});
}

static void run_unban(struct call *call)
{
    aim(call, &(struct deed){DEED_UNBAN});
}

static void run_sanctions(struct call *call)
{
    lift(call->hall, SANCTION_BAN, "");
    for (int i = 0; i < call->hall->sanction_count; i++)
        notice(call, "%s is %p", call->hall->sanctions[i].name,
               KEPT(sanction_phrase(&call->hall->sanctions[i])));
    if (call->hall->sanction_count == 0)
        notice(call, "Nobody is muted or banned.");
    reply(call, MESSAGE(MESSAGE_SANCTIONS, .sanctions = {call->hall->sanctions, call->hall->sanction_count}));
}

// clang-format off
const struct command sanction_commands[] = {
    {"mute", NULL, FOR_MODERATORS, run_mute,
     "Keep a name from chatting: for 60 minutes by default, and with 0 for good.\n"
     "Guests who come from their address cannot chat either.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unmute", NULL, FOR_MODERATORS, run_unmute,
     "Lift a mute.",
     {NEED("name", WORD)}},
    {"ban", NULL, FOR_MODERATORS, run_ban,
     "Log a name out and keep it out: for good, unless minutes other than 0 are given.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unban", NULL, FOR_MODERATORS, run_unban,
     "Lift a ban.",
     {NEED("name", WORD)}},
    {"sanctions", NULL, FOR_MODERATORS, run_sanctions,
     "List the mutes and bans.",
     NOTHING, COMMAND_READS_ONLY},
    {0},
};
// clang-format on
