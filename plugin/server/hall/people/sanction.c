/* Mutes and bans. One holds for a name; a guest's also for the other guests of that address, who could be
 * the same person. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/people/people.h"

const char *const sanction_names[] = {[SANCTION_MUTE] = "mute", [SANCTION_BAN] = "ban"};

static bool is_in_force(const struct hall *hall, const struct sanction *sanction)
{
    return sanction->until_unix_s == 0 || hall_unix_s(hall) < sanction->until_unix_s;
}

const struct sanction *sanction_on(const struct hall *hall, enum sanction_kind kind,
                                   const struct account *account, const char *address)
{
    for (int i = 0; i < hall->sanction_count; i++) {
        const struct sanction *sanction = &hall->sanctions[i];
        bool shares_address =
            account->role == ROLE_GUEST && *address && strcmp(sanction->guest_address, address) == 0;
        if (sanction->kind == kind && (shares_address || strcasecmp(sanction->name, account->name) == 0) &&
            is_in_force(hall, sanction))
            return sanction;
    }
    return NULL;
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

/* Takes away that one, and all that have run out. Returns whether that one was there. */
static bool lift(struct hall *hall, enum sanction_kind kind, const char *name)
{
    bool was_there = false;
    int kept = 0;
    for (int i = 0; i < hall->sanction_count; i++) {
        const struct sanction *sanction = &hall->sanctions[i];
        bool is_it = sanction->kind == kind && strcasecmp(sanction->name, name) == 0;
        was_there |= is_it && is_in_force(hall, sanction);
        if (!is_it && is_in_force(hall, sanction))
            hall->sanctions[kept++] = *sanction;
    }
    hall->sanction_count = kept;
    return was_there;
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

static void impose(struct call *call, enum sanction_kind kind, int usual_minutes)
{
    struct hall *hall = call->hall;
    const char *name = call_word(call, "name"), *reason = call_word(call, "reason") ?: "";
    int minutes = call_word(call, "minutes") ? call_argument(call, "minutes")->number : usual_minutes;
    struct player *player = player_find(hall, name);
    if (!call_check_name(call, name) || !call_check_reason(call, reason))
        return;
    lift(hall, kind, name);
    if (hall->sanction_count >= MAX_SANCTIONS) {
        refuse(call, "too_many", "There are %d mutes and bans. Lift one first.", MAX_SANCTIONS);
        return;
    }
    struct sanction sanction = {kind, .until_unix_s = minutes ? hall_unix_s(hall) + 60L * minutes : 0};
    COPY_TEXT(sanction.name, name);
    COPY_TEXT(sanction.reason, reason);
    COPY_TEXT(sanction.guest_address, player && player->account.role == ROLE_GUEST ? player->address : "");
    hall_restore_sanction(hall, &sanction);
    store(hall, &job_save_sanction, &sanction);
    report_done(call, "%s is %p", name, KEPT(sanction_phrase(&sanction)));

    const struct phrase *news = PHRASE("You are %p", KEPT(sanction_phrase(&sanction)));
    if (player && player->session && kind == SANCTION_BAN)
        player_send_away(hall, player, "banned", news);
    else if (player)
        player_tell(player,
                    MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "muted", .phrase = news, .sanction = &sanction));
}

static void pardon(struct call *call, enum sanction_kind kind)
{
    struct sanction sanction = {kind};
    if (!call_check_name(call, call_word(call, "name")))
        return;
    COPY_TEXT(sanction.name, call_word(call, "name"));
    if (lift(call->hall, kind, sanction.name)) {
        store(call->hall, &job_lift_sanction, &sanction);
        report_done(call, "%p",
                    kind == SANCTION_BAN ? PHRASE("The ban of %s is lifted.", sanction.name)
                                         : PHRASE("The mute of %s is lifted.", sanction.name));
    } else {
        refuse(call, "bad_argument", "%p",
               kind == SANCTION_BAN
                   ? PHRASE("There is no ban of %s.\tSanctions lists them.", sanction.name)
                   : PHRASE("There is no mute of %s.\tSanctions lists them.", sanction.name));
    }
}

static void run_mute(struct call *call)
{
    impose(call, SANCTION_MUTE, 60);
}

static void run_ban(struct call *call)
{
    impose(call, SANCTION_BAN, 0);
}

static void run_unmute(struct call *call)
{
    pardon(call, SANCTION_MUTE);
}

static void run_unban(struct call *call)
{
    pardon(call, SANCTION_BAN);
}

static void run_sanctions(struct call *call)
{
    lift(call->hall, SANCTION_BAN, "");
    for (int i = 0; i < call->hall->sanction_count; i++)
        notice(call, "%s is %p", call->hall->sanctions[i].name,
               KEPT(sanction_phrase(&call->hall->sanctions[i])));
    if (call->hall->sanction_count == 0)
        notice(call, "Nobody is muted or banned.");
}

// clang-format off
const struct command sanction_commands[] = {
    {"mute", NULL, FOR_ADMINS, run_mute,
     "Keep a name from chatting: for 60 minutes by default, and with 0 for good.\n"
     "A guest's mute or ban also holds for the other guests of their address.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unmute", NULL, FOR_ADMINS, run_unmute,
     "Lift a mute.",
     {NEED("name", WORD)}},
    {"ban", NULL, FOR_ADMINS, run_ban,
     "Log a name out and keep it out: for good, unless minutes other than 0 are given.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unban", NULL, FOR_ADMINS, run_unban,
     "Lift a ban.",
     {NEED("name", WORD)}},
    {"sanctions", NULL, FOR_ADMINS, run_sanctions,
     "List the mutes and bans.",
     NOTHING, COMMAND_READS_ONLY},
    {0},
};
// clang-format on
