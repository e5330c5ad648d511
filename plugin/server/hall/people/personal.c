/* Exporting, renaming and erasing a person. */
#include <string.h>
#include <strings.h>

#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/study/study.h"
#include "server/hall/talk/talk.h"
#include "server/hall/tourney/tourney.h"

/* ---- Exporting ---- */

enum { PIECE_BYTES = 200 << 10 }; /* which fits a connection's output, however much of it JSON must escape */

static void free_export(struct job *job)
{
    buffer_free(&export_of(job)->text);
}

const struct job_kind job_export_person = {AT_STORE, .data_size = sizeof(struct person_export),
                                           .free = free_export, .about = "all that is held on a person"};

static void send_piece(struct call *call, const char *name, size_t from)
{
    struct buffer *text = &call->session->download, piece = {0};
    size_t end = call->player && text->length - from > PIECE_BYTES ? from + PIECE_BYTES : text->length;
    while ((text->bytes[end] & 0xC0) == 0x80)
        end++;
    buffer_add(&piece, text->bytes + from, end - from);
    reply(call, MESSAGE(MESSAGE_USERDATA, .userdata = {name, piece.bytes, end < text->length ? end : 0}));
    buffer_free(&piece);
    if (end == text->length)
        buffer_free(text);
}

static void after_export(struct call *call, struct job *job)
{
    struct person_export *export = export_of(job);
    if (!job->succeeded) {
        refuse(call, "no_player", "No account is named %s.", export->account.name);
        return;
    }
    LOG(call->hall, "by %s: the data of %s is exported", call_author(call), export->account.name);
    buffer_free(&call->session->download);
    call->session->download = export->text;
    export->text = (struct buffer){0};
    send_piece(call, export->account.name, 0);
}

static void run_userdata(struct call *call)
{
    bool is_admin = !call->player || call->player->account.role == ROLE_ADMIN;
    const char *name = call_subject(call, is_admin);
    size_t from = (size_t)call_argument(call, "from")->id;
    if (name && from && from < call->session->download.length) {
        send_piece(call, name, from);
    } else if (name && from) {
        refuse(call, "bad_argument", "That export is no longer at hand. Begin it again.");
    } else if (name && (is_admin || login_may_repeat(call, "export"))) {
        struct job *job = job_new(&job_export_person);
        COPY_TEXT(export_of(job)->account.name, name);
        call_defer(call, job, after_export);
    }
}

/* ---- Getting an erased person out of the files ---- */

/* Every game stands still during a scrub. So those that anybody can cause, by registering and leaving, come
 * at a limited rate, and one that has to wait serves for all who have left meanwhile. */
enum { SCRUBS_AT_ONCE = 3, SCRUB_COST_MINUTES = 10 };

const struct job_kind job_scrub = {AT_STORE, JOB_WRITES};

static void scrub(struct hall *hall)
{
    timers_set(&hall->timers, &hall->scrub_timer, TA_NEVER);
    hall->scrubs_paid_until = max_ms(hall->scrubs_paid_until, hall->now) + MINUTES(SCRUB_COST_MINUTES);
    job_submit(hall, job_new(&job_scrub));
}

static void on_scrub_timer(struct timer *timer)
{
    scrub(CONTAINER_OF(timer, struct hall, scrub_timer));
}

static void scrub_in_time(struct hall *hall)
{
    ta_ms due_at = hall->scrubs_paid_until - (SCRUBS_AT_ONCE - 1) * MINUTES(SCRUB_COST_MINUTES);
    hall->scrub_timer.fire = on_scrub_timer;
    if (due_at <= hall->now)
        scrub(hall);
    else
        timers_set(&hall->timers, &hall->scrub_timer, due_at);
}

/* ---- What the hall has in memory ---- */

static bool list_follows(struct name_list *list, const struct person_change *change)
{
    bool was_listed = name_list_remove(list, change->account.name);
    if (was_listed && !person_is_erased(change) && !name_list_has(list, change->new_name))
        name_list_add(list, change->new_name);
    return was_listed;
}

static bool shuns_follow(struct profile *profile, const struct person_change *change)
{
    bool was_shunned = false;
    for (int i = profile->shun_count - 1; i >= 0; i--) {
        if (strcasecmp(profile->shuns[i].name, change->account.name) != 0)
            continue;
        was_shunned = true;
        COPY_TEXT(profile->shuns[i].name, change->new_name);
        if (person_is_erased(change))
            profile->shuns[i] = profile->shuns[--profile->shun_count];
    }
    return was_shunned;
}

static void player_follows(struct hall *hall, struct player *player, const struct person_change *change)
{
    if (!player)
        return;
    shuns_follow_change(&player->profile, change);
    bool was_named = list_follows(&player->profile.friends, change);
    was_named |= list_follows(&player->profile.blocked, change);
    was_named |= shuns_follow(&player->profile, change);
    if (was_named)
        profile_save(hall, player); /* over a save that was already on its way */
}

static void hall_follow_change(struct hall *hall, const struct person_change *change)
{
    LIST_EACH (player, &hall->players, struct player, in_hall)
        player_follows(hall, player, change);
    LIST_EACH (game, &hall->games, struct game, in_hall) /* which has those who are away */
        EACH_COLOR (color)
            player_follows(hall, game->seats[color].player, change);
    sanctions_follow_change(hall, change);
    studies_follow_change(hall, change);
    tourneys_follow_change(hall, change);
    bool is_erased = person_is_erased(change);
    policy_hears(hall, &(struct happening){is_erased ? ACCOUNT_DELETED : ACCOUNT_RENAMED,
                                           .name = change->account.name,
                                           .new_name = is_erased ? NULL : change->new_name});
}

/* ---- Renaming and erasing ---- */

static const char *changed_name(const struct job *job)
{
    return person_change_of(job)->account.name;
}

#define WITH_CHANGE .data_size = sizeof(struct person_change), .about = "the account %s", .name = changed_name
const struct job_kind job_check_change = {AT_STORE, WITH_CHANGE};
const struct job_kind job_change_person = {AT_STORE, JOB_WRITES, WITH_CHANGE};

static void say_goodbye(struct hall *hall, struct session *session, const struct person_change *change)
{
    if (person_is_erased(change))
        hall_dismiss(hall, session, "deleted", PHRASE("Your account is deleted."), hall->now);
    else /* a browser comes back by itself */
        hall_dismiss(hall, session, "renamed", PHRASE("Your name is now %s. Log in again.", change->new_name),
                     hall->now);
}

static struct player *player_concerned(const struct hall *hall, const struct person_change *change)
{
    struct player *player = player_find(hall, change->account.name);
    return player && player->account.identity == change->account.identity ? player : NULL;
}

static void follow_change(struct hall *hall, struct job *job)
{
    const struct person_change *change = person_change_of(job);
    struct player *player = player_concerned(hall, change);
    if (!job->succeeded)
        return;
    if (player && player->session && player->session->id == job->session_id)
        player_leave_session(hall, player->session); /* which has yet to be answered */
    else if (player && player->session)
        say_goodbye(hall, player->session, change);
    hall_follow_change(hall, change);
    if (!person_is_erased(change)) {
        LOG(hall, "by %s: %s is renamed to %s", change->author, change->account.name, change->new_name);
        return;
    }
    LOG(hall, "by %s: the account %s is deleted", change->author, change->account.name);
    (change->is_by_admin ? scrub : scrub_in_time)(hall);
}

bool refuse_taken_name(struct call *call, const char *name)
{
    return refuse(call, "name_in_use",
                  "The name %s is taken, by an account or by a guest with an unfinished game.", name);
}

static bool has_no_obstacle(struct call *call, const struct person_change *change)
{
    switch (change->obstacle) {
    case OBSTACLE_NONE:
        return true;
    case OBSTACLE_UNFINISHED_GAME:
        return refuse(call, "playing",
                      "%s has an unfinished game, number %ju. It must be finished or annulled first.",
                      change->account.name, change->game);
    case OBSTACLE_NAME_TAKEN:
        return refuse_taken_name(call, change->new_name);
    case OBSTACLE_LAST_ADMIN:
        return refuse(call, "not_allowed", "You are the only admin. Make somebody else an admin first.");
    default:
        return refuse(call, "no_player", "No account is named %s.", change->account.name);
    }
}

static void after_change(struct call *call, struct job *job)
{
    const struct person_change *change = person_change_of(job);
    if (!has_no_obstacle(call, change))
        return;
    if (person_is_erased(change))
        notice(call, "The account %s is deleted.", change->account.name);
    else
        notice(call, "%s is now named %s.", change->account.name, change->new_name);
    if (change->is_own) {
        reply(call, MESSAGE(MESSAGE_DONE));
        say_goodbye(call->hall, call->session, change);
    }
}

/* Only now is the person disturbed. From here on they must leave nothing new under their old name. */
static void after_check(struct call *call, struct job *job)
{
    struct person_change *change = person_change_of(job);
    struct player *player = player_concerned(call->hall, change);
    const struct player *namesake = player_find(call->hall, change->new_name);
    const struct seat *seat = player ? LIST_LAST(&player->seats, struct seat, of_player) : NULL;
    if (seat) {
        change->obstacle = OBSTACLE_UNFINISHED_GAME;
        change->game = seat->game->card.id;
    } else if (namesake && namesake != player) {
        change->obstacle = OBSTACLE_NAME_TAKEN;
    }
    if (!has_no_obstacle(call, change))
        return;
    if (player && change->is_own)
        player_clear_screen(call->hall, player);
    else if (player && player->session)
        say_goodbye(call->hall, player->session, change);
    struct job *write = job_new(&job_change_person);
    *person_change_of(write) = *change;
    write->follow_up = follow_change;
    call_defer(call, write, after_change);
}

static void begin_change(struct call *call, const struct credentials *login)
{
    const struct player *caller = call->player;
    struct job *job = job_new(&job_check_change);
    struct person_change *change = person_change_of(job);
    change->account = login->account;
    change->is_own = caller && caller->account.identity == login->account.identity;
    change->is_by_admin = !caller || caller->account.role == ROLE_ADMIN;
    COPY_TEXT(change->new_name, *login->new_name ? login->new_name : DELETED_NAME);
    COPY_TEXT(change->author, call_author(call));
    call_defer(call, job, after_check);
}

static bool read_new_name(struct call *call, struct credentials *login)
{
    const char *name = call_word(call, "new");
    COPY_TEXT(login->new_name, name);
    if (!call_has_own_accounts(call) || !call_check_name(call, name))
        return false;
    struct account holder = {.role = ROLE_MEMBER};
    COPY_TEXT(holder.name, name);
    return !sanction_on(call->hall, SANCTION_BAN, &holder, "") || refuse_taken_name(call, name);
}

static void run_rename(struct call *call)
{
    struct credentials login = {0};
    if (call_is_unmuted(call) && read_new_name(call, &login) && login_may_repeat(call, "rename"))
        account_confirm_password(call, call_word(call, "password"), &login, begin_change);
}

static void run_setname(struct call *call)
{
    struct credentials login = {0};
    if (read_new_name(call, &login))
        account_act_on(call, &login, begin_change);
}

static void run_unregister(struct call *call)
{
    if (call_has_account(call) && call_is_unmuted(call)) /* or the mute would go with it */
        account_confirm_password(call, call_word(call, "password"), &(struct credentials){0}, begin_change);
}

static void run_deleteuser(struct call *call)
{
    account_act_on(call, &(struct credentials){0}, begin_change);
}

static void turn_down(struct call *call, const struct credentials *login)
{
    if (call_check_applicant(call, &login->account))
        begin_change(call, login);
}

static void run_reject(struct call *call)
{
    account_act_on(call, &(struct credentials){0}, turn_down);
}

// clang-format off
const struct command personal_commands[] = {
    {"userdata", NULL, FOR_USERS, run_userdata,
     "Show all that the server holds on you, as JSON. An admin can name somebody else.\n"
     "A long answer comes in pieces, and says which FROM gives the next.",
     {MAY("name", WORD), MAY("from", ID)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"rename", NULL, FOR_MEMBERS, run_rename,
     "Take another name. Your games, rating and friends go with you.",
     {NEED("new", WORD), NEED("password", WORD)}, .since = RELEASE_0_2},
    {"unregister", NULL, FOR_USERS, run_unregister,
     "Delete your account for good. Your opponents keep their games, without your name.",
     {NEED("password", WORD)}, .since = RELEASE_0_2},
    {"reject", NULL, FOR_MODERATORS, run_reject,
     "Delete the account of somebody who has asked to become a member.",
     {NEED("name", WORD)}, .since = RELEASE_0_2},
    {"setname", NULL, FOR_ADMINS, run_setname,
     "Give an account another name.",
     {NEED("name", WORD), NEED("new", WORD)}, .since = RELEASE_0_2},
    {"deleteuser", NULL, FOR_ADMINS, run_deleteuser,
     "Delete an account for good. Its opponents keep their games, without its name.",
     {NEED("name", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
