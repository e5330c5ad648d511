/* What admins can do, and the operator, and policies. The last two have a session but no player. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/base/words.h"
#include "server/hall/matching/matching.h"
#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"
#include "server/hall/talk/talk.h"

const struct job_kind job_set_class = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "the account %s"};
const struct job_kind job_set_role = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "the account %s"};
const struct job_kind job_reload = {AT_CONFIGURATION, .data_size = sizeof(struct failure)};

const char *call_author(const struct call *call)
{
    if (call->player)
        return call->player->account.name;
    return *call->session->program ? call->session->program : "the operator";
}

void report_done(struct call *call, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    LOG(call->hall, "by %s: %s", call_author(call), phrase.text);
    reply(call, MESSAGE(MESSAGE_NOTICE, .phrase = &phrase));
}

bool call_outranks(struct call *call, const struct account *account)
{
    return !call->player || call->player->account.role == ROLE_ADMIN || account->role < ROLE_MODERATOR ||
           refuse(call, "not_permitted", "%s helps to run this server, so only an admin may do that.",
                  account->name);
}

bool call_check_reason(struct call *call, const char *reason)
{
    return count_characters(reason) <= MAX_REASON_CHARACTERS ||
           refuse(call, "too_long", "A reason can have %d characters.", MAX_REASON_CHARACTERS);
}

/* ---- Players ---- */

static void run_announce(struct call *call)
{
    const char *text = call_word(call, "text");
    if (!chat_check_length(call, text))
        return;
    LOG(call->hall, "by %s: announced \"%s\"", call_author(call), text);
    struct message message = hall_broadcast(
        call->hall, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "admin", .phrase = PHRASE("%s", text)));
    LIST_EACH (player, &call->hall->players, struct player, in_hall)
        player_tell(player, &message);
}

static bool check_local(struct call *call, const struct player *player)
{
    return player->session || refuse(call, "no_player", "%s is on the old server.", player->account.name);
}

static void run_notify(struct call *call)
{
    const struct player *player = call_argument(call, "name")->player;
    if (!check_local(call, player) || !chat_check_length(call, call_word(call, "text")))
        return;
    if (call->player)
        LOG(call->hall, "by %s: notified %s", call_author(call), player->account.name);
    player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "admin",
                                .phrase = PHRASE("%s", call_word(call, "text"))));
}

/* A browser would come straight back with its token. */
void player_send_away(struct hall *hall, struct player *player, const char *code, const struct phrase *why)
{
    login_forget_tokens(hall, player);
    hall_dismiss(hall, player->session, code, why, hall->now);
}

static void run_kick(struct call *call)
{
    struct player *player = call_argument(call, "name")->player;
    const char *reason = call_word(call, "reason") ?: "";
    if (!check_local(call, player) || !call_outranks(call, &player->account) ||
        !call_check_reason(call, reason))
        return;
    struct deed deed = {DEED_KICK};
    COPY_TEXT(deed.name, player->account.name);
    COPY_TEXT(deed.reason, reason);
    deed_record(call, &deed);
    report_done(call, "%p", WITH_REASON(PHRASE("%s is sent out", player->account.name), reason));
    player_send_away(call->hall, player, "kicked", WITH_REASON(PHRASE("You are sent out"), reason));
}

/* ---- Accounts ---- */

static bool account_was_found(struct call *call, const struct job *job)
{
    return job->succeeded ||
           refuse(call, "no_player", "No account is named %s.", credentials_of(job)->account.name);
}

static struct job *job_for_account(struct call *call, const struct job_kind *kind)
{
    if (!call_check_name(call, call_word(call, "name")))
        return NULL;
    struct job *job = job_new(kind);
    struct credentials *login = credentials_of(job);
    COPY_TEXT(login->account.name, call_word(call, "name"));
    login->unix_s = hall_unix_s(call->hall);
    return job;
}

static void after_lookup(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (account_was_found(call, job) && call_outranks(call, &login->account))
        login->go_on(call, login);
}

void account_act_on(struct call *call, const struct credentials *login, credentials_handler *go_on)
{
    if (!call_check_name(call, call_word(call, "name")))
        return;
    struct job *job = job_with_credentials(&job_find_account, login);
    COPY_TEXT(credentials_of(job)->account.name, call_word(call, "name"));
    credentials_of(job)->unix_s = hall_unix_s(call->hall);
    credentials_of(job)->go_on = go_on;
    call_defer(call, job, after_lookup);
}

void account_follow_change(struct hall *hall, struct job *job)
{
    if (job->succeeded)
        player_update(hall, &credentials_of(job)->account);
}

static void after_change(struct call *call, struct job *job)
{
    const struct account *account = &credentials_of(job)->account;
    if (account_was_found(call, job))
        report_done(call, "%s is now %s, with rank %s (class %d).", account->name, role_names[account->role],
                    RANK_OF(account).text, account->class_number);
}

static void change_account(struct call *call, const struct job_kind *kind, int class_number, enum role role)
{
    struct job *job = job_for_account(call, kind);
    if (!job)
        return;
    credentials_of(job)->account.class_number = class_number;
    credentials_of(job)->account.role = role;
    job->follow_up = account_follow_change;
    call_defer(call, job, after_change);
}

static void run_setclass(struct call *call)
{
    int class_number;
    if (call_read_class(call, call_word(call, "class"), &class_number))
        change_account(call, &job_set_class, class_number, ROLE_MEMBER);
}

bool role_read(struct call *call, const char *word, enum role *role)
{
    for (*role = ROLE_MEMBER; *role < ROLE_COUNT; ++*role)
        if (strcasecmp(word, role_names[*role]) == 0)
            return true;
    return refuse(call, "bad_argument", "The role must be member, moderator, panel or admin.");
}

/* So a club always keeps an admin. */
static void run_setrole(struct call *call)
{
    enum role role;
    if (!role_read(call, call_word(call, "role"), &role))
        return;
    if (call->player && role != ROLE_ADMIN &&
        player_find(call->hall, call_word(call, "name")) == call->player)
        refuse(call, "not_allowed", "Only another admin can take your role away.");
    else
        change_account(call, &job_set_role, TA_NO_CLASS, role);
}

static void after_reset_hash(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (!login_hasher_was_free(call, job))
        return;
    account_set_password(call, login);
    report_done(call, "The password of %s is reset.", login->account.name);
}

static void hash_reset_password(struct call *call, const struct credentials *login)
{
    call_defer(call, job_with_credentials(&job_hash_password, login), after_reset_hash);
}

static void run_setpassword(struct call *call)
{
    struct credentials login = {0};
    COPY_TEXT(login.new_password, call_word(call, "password"));
    if (call->hall->setup.upstream)
        refuse(call, "not_allowed", "The old server has the passwords. Reset it there.");
    else if (call_check_password(call, login.new_password))
        account_act_on(call, &login, hash_reset_password);
}

/* ---- Games, and the server ---- */

static void after_annulment(struct call *call, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    char earlier[TA_RESULT_TEXT_SIZE];
    if (stored->has_closed)
        report_done(call, "Game %ju is annulled; it was %s. %s", stored->card.id,
                    ta_result_format(&stored->overruled, earlier), stored->reason);
    else
        refuse(call, "no_game", "There is no record of such a game.\tUse results to list them.");
}

static void run_annul(struct call *call)
{
    const char *word = call_word(call, "record"), *reason = call_word(call, "reason") ?: "";
    const struct game *live = player_live_game(player_find(call->hall, word));
    int64_t id;
    if (!read_integer(word, &id))
        id = live ? (int64_t)live->card.id : 0;
    struct game *game = map_get(&call->hall->games_by_id, (uint64_t)id);
    ta_result annulled = {TA_NONE, TA_BY_RULING};
    if (!call_check_reason(call, reason))
        return;
    if (!game && id && slow_fetch_for(call, "record"))
        return;
    if (!game) {
        call_defer(call, archive_correction_job(call, (uint64_t)id, &annulled, reason), after_annulment);
        return;
    }
    if (refuse_unless_ok(call, ta_game_rule(game->referee, &annulled, call->hall->now)))
        report_done(call, "Game %jd is annulled while under way. %s", id, reason);
    game_settle(game);
}

static void after_reload(struct call *call, struct job *job)
{
    struct failure *complaint = complaint_of(job);
    if (job->succeeded)
        report_done(call, "The configuration is reloaded.%s%s", *complaint->text ? " " : "", complaint->text);
    else
        refuse(call, "bad_configuration", "The old configuration stays: %s", complaint->text);
}

static void run_reload(struct call *call)
{
    call_defer(call, job_new(&job_reload), after_reload);
}

// clang-format off
const struct command admin_commands[] = {
    {"setclass", NULL, FOR_ADMINS, run_setclass,
     "Set an account's rank or class. Its rating starts afresh from there.",
     {NEED("name", WORD), NEED("class", WORD)}},
    {"setrole", NULL, FOR_ADMINS, run_setrole,
     "Make an account a member, a moderator, one of the panel, or an admin.",
     {NEED("name", WORD), NEED("role", WORD)}},
    {"setpassword", NULL, FOR_ADMINS, run_setpassword,
     "Reset an account's password, and log it out everywhere.",
     {NEED("name", WORD), NEED("password", WORD)}},
    {"announce", NULL, FOR_ADMINS, run_announce,
     "Tell everybody something, as the server.",
     {NEED("text", TEXT)}},
    {"notify", NULL, FOR_ADMINS, run_notify,
     "Tell one player something, as the server.",
     {NEED("name", PLAYER), NEED("text", TEXT)}},
    {"kick", NULL, FOR_MODERATORS, run_kick,
     "Log a player out. In a game, that counts as a dropped line.",
     {NEED("name", PLAYER), MAY("reason", TEXT)}},
    {0},
};

const struct command upkeep_commands[] = {
    {"annul", NULL, FOR_ADMINS, run_annul,
     "Make a game void, and correct the ratings.\n"
     "RECORD is its number in results, or for a game under way also a player's name.",
     {NEED("record", WORD), MAY("reason", TEXT)}},
    {"reload", NULL, FOR_ADMINS, run_reload,
     "Read the configuration again. A faulty one changes nothing.",
     NOTHING},
    {0},
};
// clang-format on
