/* Getting in when the server upstream owns the accounts.
 *
 * A login here is a login there. But a second login there would throw out the first and adjourn its game, and
 * there may be no server to ask, so one who returns to a held seat is known by a hash of the last password
 * that upstream accepted. */
#include <string.h>

#include "server/hall/people/people.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/remote/jobs.h"

const struct job_kind job_log_in_upstream = {AT_UPSTREAM, WITH_CREDENTIALS};
const struct job_kind job_keep_account = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "the account %s",
                                          .tell_loss = account_tell_loss};

static bool is_linked(const struct hall *hall, const struct account *account)
{
    return hall->setup.upstream->is_linked(hall->setup.upstream->context, account);
}

static bool is_held(const struct hall *hall, const struct account *account)
{
    const struct player *player = player_find(hall, account->name);
    return is_linked(hall, account) ||
           (player && player->account.identity == account->identity && player_live_game(player));
}

static void say_if_unlinked(struct call *call)
{
    if (!call->session->player || is_linked(call->hall, &call->player->account))
        return;
    bool is_guest = call->player->account.role == ROLE_GUEST;
    reply(
        call,
        MESSAGE(
            MESSAGE_ANNOUNCEMENT, .code = "upstream_down",
            .phrase =
                is_guest
                    ? PHRASE("You are not on the old server yet. Games here go on meanwhile.")
                    : PHRASE(
                          "You are not on the old server. Games here go on; to reach it, log in again with your password.")));
}

static void after_keeping(struct call *call, struct job *job)
{
    if (login_admit(call, &credentials_of(job)->account))
        login_issue_token(call);
}

static void after_hash(struct call *call, struct job *job)
{
    if (login_hasher_was_free(call, job))
        call_defer(call, job_with_credentials(&job_keep_account, credentials_of(job)), after_keeping);
}

static void refuse_as_in_use(struct call *call, const char *name)
{
    refuse(call, "name_in_use", "The name %s is in use. Choose another.", name);
}

static void after_answer(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    const char *upstream = call->hall->setup.upstream->name;
    switch (login->answer) {
    case LOGIN_MEMBER:
        COPY_TEXT(login->new_password, login->password);
        login->unix_s = hall_unix_s(call->hall);
        call_defer(call, job_with_credentials(&job_hash_password, login), after_hash);
        break;
    case LOGIN_GUEST: { /* who has nothing of an account that bears the name, its role least of all */
        struct account guest = {.role = ROLE_GUEST, .toggles = TOGGLES_AT_FIRST};
        COPY_TEXT(guest.name, login->account.name);
        guest.identity = login->account.identity;
        if (login_admit(call, &guest))
            login_issue_token(call);
        break;
    }
    case LOGIN_PASSWORD_WANTED:
        login_want_password(call, &login->account);
        break;
    case LOGIN_WRONG_PASSWORD:
        login_password_was_right(call, job);
        break;
    case LOGIN_NO_ACCOUNT:
        refuse_without_account(call, login->account.name);
        break;
    case LOGIN_REFUSED:
        if (player_find(call->hall, login->account.name))
            refuse_as_in_use(call, login->account.name);
        else
            refuse(call, "name_in_use", "The old server (%s) refuses that login: %s", upstream,
                   login->reason);
        break;
    case LOGIN_UNREACHABLE:
        refuse(call, "upstream_down",
               "The old server (%s), which has the accounts, cannot be reached. Try again later.", upstream);
        break;
    }
}

static void ask_upstream(struct call *call, const struct credentials *login)
{
    call_defer(call, job_with_credentials(&job_log_in_upstream, login), after_answer);
}

/* Upstream takes more passwords than the hash does: one that has changed, and on NNGS any with the same
 * first eight letters. */
static void after_second_opinion(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (login->answer == LOGIN_UNREACHABLE)
        login->answer = LOGIN_WRONG_PASSWORD;
    after_answer(call, job);
}

static void after_own_check(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (!login_hasher_was_free(call, job))
        return;
    if (!job->succeeded) {
        call_defer(call, job_with_credentials(&job_log_in_upstream, login), after_second_opinion);
        return;
    }
    after_keeping(call, job);
    if (call->session->player && !is_linked(call->hall, &login->account))
        job_submit(call->hall, job_with_credentials(&job_log_in_upstream, login));
}

/* A guest has the name here. That keeps out everybody but the owner of an account made for it since. */
static void after_asking_past_guest(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (login->answer == LOGIN_PASSWORD_WANTED)
        login_want_password(call, &login->account);
    else
        refuse_as_in_use(call, login->account.name);
}

static void log_in_as_namesake(struct call *call, struct credentials *login, const struct player *guest)
{
    if (guest->session && !guest->session->is_in_doubt) {
        login->account.identity = hall_random(call->hall);
        call_defer(call, job_with_credentials(&job_log_in_upstream, login), after_asking_past_guest);
    } else {
        login_admit_guest(call, login->account.name);
        say_if_unlinked(call);
    }
}

void realm_log_in(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    const struct player *player = player_find(call->hall, login->account.name);
    bool is_here = player && !player->is_remote;
    if (*login->password && job->succeeded && is_held(call->hall, &login->account)) {
        call_defer(call, job_with_credentials(&job_check_password, login), after_own_check);
    } else if (!*login->password && is_here && player->account.role == ROLE_GUEST) {
        log_in_as_namesake(call, login, player);
    } else if (!*login->password && job->succeeded && is_held(call->hall, &login->account)) {
        login_want_password(call, &login->account);
    } else {
        if (!job->succeeded)
            login->account.toggles = TOGGLES_AT_FIRST;
        if (!job->succeeded || !*login->password)
            login->account.identity = hall_random(call->hall);
        ask_upstream(call, login);
    }
}

static void after_guest_answer(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (login->answer == LOGIN_GUEST)
        login_admit(call, &login->account);
    else if (login->answer == LOGIN_PASSWORD_WANTED)
        refuse(call, "bad_token", "That name now belongs to an account. Log in again.");
    else
        after_answer(call, job);
}

void realm_log_in_by_token(struct call *call, const struct credentials *login)
{
    if (is_held(call->hall, &login->account)) {
        login_admit(call, &login->account);
        say_if_unlinked(call);
    } else if (login->account.role == ROLE_GUEST) {
        call_defer(call, job_with_credentials(&job_log_in_upstream, login), after_guest_answer);
    } else {
        refuse(call, "bad_token", "The old server needs your password. Log in again.");
    }
}

static void store_password(struct hall *hall, struct job *job)
{
    if (!job->is_refused)
        job_submit(hall, job_with_credentials(&job_keep_account, credentials_of(job)));
}

void realm_remember_password(struct hall *hall, struct player *player, const char *password)
{
    const struct credentials login = {.account = player->account};
    job_submit(hall, job_with_credentials(&job_forget_tokens, &login));
    if (player->session)
        login_issue_token(&(struct call){.hall = hall, .session = player->session, .player = player});
    struct job *job = job_with_credentials(&job_hash_password, &login);
    COPY_TEXT(credentials_of(job)->new_password, password);
    job->follow_up = store_password;
    job_submit(hall, job);
}

static void run_upstream(struct call *call)
{
    const struct upstream_port *upstream = call->hall->setup.upstream;
    if (upstream)
        upstream->relay_line(upstream->context, call, call_word(call, "line"));
    else
        refuse(call, "not_allowed", "This server stands alone, with no other behind it.");
}

// clang-format off
const struct command bridge_commands[] = {
    {"upstream", NULL, FOR_PLAYERS, run_upstream,
     "Send a line to the old server that this one stands in front of.\n"
     "Whatever is no command here goes there by itself. This is for a name that both have, such as help.",
     {NEED("line", TEXT)}, COMMAND_IS_RAW_LINE},
    {0},
};
// clang-format on
