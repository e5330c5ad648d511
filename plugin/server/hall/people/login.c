/* Getting in: by password, by token, or as a guest. */
#include <stdio.h>
#include <string.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/jobs.h"
#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/slow/slow.h"
#include "server/hall/talk/talk.h"

enum { TOKEN_BYTES = 24 };

const char *credentials_name(const struct job *job)
{
    return credentials_of(job)->account.name;
}

void credentials_wipe(struct job *job)
{
    explicit_bzero(credentials_of(job), sizeof(struct credentials));
}

void account_tell_loss(struct hall *hall, const struct job *job)
{
    job_tell_player(job, player_find(hall, credentials_name(job)));
}

const struct job_kind job_hash_password = {AT_HASHER, WITH_CREDENTIALS};
const struct job_kind job_check_password = {AT_HASHER, WITH_CREDENTIALS};
const struct job_kind job_find_account = {AT_STORE, WITH_CREDENTIALS, .about = "the account %s"};
const struct job_kind job_find_token = {AT_STORE, WITH_CREDENTIALS, .about = "a browser's login"};
const struct job_kind job_save_token = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                        .about = "the browser logins of %s", .tell_loss = account_tell_loss};
const struct job_kind job_forget_tokens = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                           .about = "the browser logins of %s",
                                           .tell_loss = account_tell_loss};
const struct job_kind job_forget_token = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                          .about = "the browser logins of %s",
                                          .tell_loss = account_tell_loss};

struct job *job_with_credentials(const struct job_kind *kind, const struct credentials *login)
{
    struct job *job = job_new(kind);
    *credentials_of(job) = *login;
    return job;
}

bool call_check_name(struct call *call, const char *name)
{
    if (!name_is_valid(name))
        return refuse(call, "bad_name",
                      "A name is 1 to 10 letters (A to Z) and digits, and starts with a letter.");
    return !name_is_reserved(name) ||
           refuse(call, "bad_name", "The name %s is reserved. Choose another.", name);
}

bool login_hasher_was_free(struct call *call, const struct job *job)
{
    return !job->is_refused ||
           refuse(call, "busy", "Too many are logging in at once. Try again in a moment.");
}

bool login_is_free(struct call *call)
{
    return !call->player || list_is_empty(&call->player->seats) ||
           refuse(call, "playing", "Finish your game first.");
}

static int wait_s_for(struct call *call, const char *name)
{
    struct guesses *guesses = &call->hall->guesses;
    guesses->salt = guesses->salt ?: hall_random(call->hall);
    return (int)((guesses_wait_ms(guesses, name, call->session->address, call->hall->now) + 999) / 1000);
}

bool login_may_repeat(struct call *call, const char *errand)
{
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "#%s", errand); /* which no name can be */
    if (wait_s_for(call, key))
        return refuse(call, "too_often", "That has been asked for too often. Try again in a minute.");
    guesses_note(&call->hall->guesses, key, call->session->address, call->hall->now);
    return true;
}

bool login_may_try_password(struct call *call, const char *name)
{
    int wait_s = wait_s_for(call, name);
    if (wait_s)
        return refuse(call, "too_many_guesses", "%p",
                      PLURAL(wait_s, "Too many wrong passwords for %s. Try again in %d second.",
                             "Too many wrong passwords for %s. Try again in %d seconds.", name, wait_s));
    call->session->open_guess =
        guesses_note(&call->hall->guesses, name, call->session->address, call->hall->now);
    return true;
}

bool login_password_was_right(struct call *call, const struct job *job)
{
    if (!login_hasher_was_free(call, job))
        return false;
    if (job->succeeded)
        return true;
    LOG_AT(call->hall, LEVEL_WARNING, "wrong password for %s from %s", credentials_of(job)->account.name,
           call->session->address);
    call->session->open_guess = 0; /* so it stays counted */
    refuse(call, "wrong_password", "Invalid password.");
    if (++call->session->failed_passwords >= MAX_PASSWORD_ATTEMPTS)
        hall_dismiss(call->hall, call->session, "attempts", PHRASE("Too many wrong passwords."),
                     call->hall->now);
    return false;
}

void login_issue_token(struct call *call)
{
    if (!call->session->wants_token)
        return;
    const struct hall_ports *ports = &call->hall->setup.ports;
    uint8_t bytes[TOKEN_BYTES];
    char token[2 * TOKEN_BYTES + 1];
    ports->random(ports->context, bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(token + 2 * i, 3, "%02x", bytes[i]);

    struct credentials login = {.account = call->player->account, .unix_s = hall_unix_s(call->hall)};
    ports->digest(ports->context, token, login.digest);
    job_submit(call->hall, job_with_credentials(&job_save_token, &login));
    reply(call, MESSAGE(MESSAGE_TOKEN, .token = {token}));
}

void login_forget_tokens(struct hall *hall, const struct player *player)
{
    /* A guest's token is the only sure way back to a seat, so it is kept while there is one. */
    if (player->account.role != ROLE_GUEST || list_is_empty(&player->seats))
        job_submit(hall, job_with_credentials(&job_forget_tokens,
                                              &(struct credentials){.account = player->account}));
}

static void after_profile(struct call *call, struct job *job)
{
    struct stored_profile *profile = stored_profile_of(job);
    if (job->has_failed) { /* the player is in, and can do without */
        notice(call, "Your saved conditions and blocks cannot be read, so they do not apply. Changes to them "
                     "will not be kept. Please tell whoever runs the server.");
    } else if (call->player && !call->player->has_profile) {
        profile_free(&call->player->profile);
        call->player->profile = profile->contents;
        call->player->has_profile = true;
        profile->contents = (struct profile){0};
    }
    if (!call->player)
        return;
    moderation_greet(call->hall, call->player);
    comeback_greet(call->hall, call->player);
    if (player_live_game(call->player))
        chatlog_recall(player_live_game(call->player), call->player);
}

/* The login is answered when the second of these is back. */
static void fetch_belongings(struct call *call)
{
    archive_ask_missed_results(call->hall, call->player);
    slow_greet(call->hall, call->player);
    struct job *job = job_new(&job_read_profile);
    stored_profile_of(job)->identity = call->player->account.identity;
    call_defer(call, job, after_profile);
}

/* A guest who logs in leaves the hall, but keeps the connection. */
static void leave_as_guest(struct hall *hall, struct session *session)
{
    login_forget_tokens(hall, session->player);
    player_leave_session(hall, session);
}

bool login_admit(struct call *call, const struct account *account)
{
    struct hall *hall = call->hall;
    struct session *session = call->session;
    if (session->player && session->player->account.identity == account->identity)
        return refuse(call, "not_permitted", "You are logged in already.");
    if (!login_is_free(call))
        return false;
    /* A client has declared these once, and will not again. */
    unsigned declared =
        session->player && session->is_igs ? session->player->account.toggles & TOGGLES_DECLARED : 0;
    sanctions_note_login(hall, account, session->address);
    const struct sanction *ban = sanction_on(hall, SANCTION_BAN, account, call->session->address);
    if (ban)
        return refuse_sanctioned(call, ban);
    remote_player_evict(hall, account->name); /* upstream has thrown that one out */
    struct player *player = player_find(hall, account->name);
    if (player && player->account.identity != account->identity) {
        /* An account that was made for the name takes it from a guest, unless that would end a game. */
        if (account->role == ROLE_GUEST || !list_is_empty(&player->seats))
            return refuse(call, "name_in_use", "The name %s is in use. Choose another.", account->name);
        if (player == session->player)
            leave_as_guest(hall, session);
        else
            hall_dismiss(hall, player->session, "replaced", PHRASE("That name now belongs to an account."),
                         hall->now);
        player = NULL;
    }
    if (!player)
        player = player_new(hall, account, call->session->address);
    else if (account->role != ROLE_GUEST)
        player->account = *account;
    /* A restart has seated a guest without these, and a token brings them. */
    if (!player->account.wins && !player->account.losses) {
        player->account.wins = account->wins;
        player->account.losses = account->losses;
    }
    char reason[REASON_SIZE];
    if (!player->session && !player_live_game(player) && !room_for_arrival(hall, player, reason) &&
        !player_game_count(player)) {
        refuse_arrival(call, player, reason);
        player_free_if_unneeded(hall, player);
        return false;
    }
    if (session->player)
        leave_as_guest(hall, session);
    call->player = player;
    player_attach(hall, player, session, declared);
    fetch_belongings(call);
    return true;
}

void login_admit_guest(struct call *call, const char *name)
{
    struct account account = {.role = ROLE_GUEST, .toggles = TOGGLES_AT_FIRST};
    COPY_TEXT(account.name, name);
    const struct player *seated = player_find(call->hall, name);
    if (seated && seated->account.role == ROLE_GUEST &&
        strcmp(seated->address, call->session->address) == 0 &&
        (!seated->session || seated->session->is_in_doubt))
        account.identity = seated->account.identity;
    else
        account.identity = hall_random(call->hall);
    if (login_admit(call, &account))
        login_issue_token(call);
}

static void digest_hash(const struct call *call, const struct job *job, uint8_t digest[TOKEN_DIGEST_SIZE])
{
    const struct hall_ports *ports = &call->hall->setup.ports;
    ports->digest(ports->context, credentials_of(job)->hash, digest);
}

static void after_second_look(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    uint8_t digest[TOKEN_DIGEST_SIZE] = {0};
    digest_hash(call, job, digest);
    job->succeeded &= memcmp(digest, login->digest, sizeof digest) == 0;
    if (login_password_was_right(call, job) && login_admit(call, &login->account))
        login_issue_token(call);
}

/* While the password was being checked, a game may have ended, or an admin changed the role or the password.
 */
static void after_password(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (!login_password_was_right(call, job))
        return;
    digest_hash(call, job, login->digest);
    call_defer(call, job_with_credentials(&job_find_account, login), after_second_look);
}

void login_want_password(struct call *call, const struct account *account)
{
    reply(call, MESSAGE(MESSAGE_REFUSAL, .code = "password_wanted", .account = account,
                        .phrase = PHRASE("That name is registered. Give its password.")));
    call->is_answered = true;
}

void refuse_without_account(struct call *call, const char *name)
{
    refuse(call, "no_account", "There is no account named %s. Leave out the password to enter as a guest.",
           name);
}

static void after_account(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (call->hall->setup.upstream)
        realm_log_in(call, job);
    else if (job->succeeded && *login->password)
        call_defer(call, job_with_credentials(&job_check_password, login), after_password);
    else if (job->succeeded)
        login_want_password(call, &login->account);
    else if (*login->password)
        refuse_without_account(call, login->account.name);
    else
        login_admit_guest(call, login->account.name);
}

static void after_token(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    const struct player *player = player_find(call->hall, login->account.name);
    if (!job->succeeded)
        refuse(call, "bad_token",
               "You have been signed out. Please sign in again.\tThat token is unknown or has expired.");
    /* On a bad line, a login that the browser gave up on can arrive after the one that it tried next. */
    else if (player && player->account.identity == login->account.identity && player->session &&
             player->session->id > call->session->id)
        refuse(call, "replaced", "You have logged in somewhere else.");
    else if (call->hall->setup.upstream)
        realm_log_in_by_token(call, login);
    else
        login_admit(call, &login->account);
}

static void run_login(struct call *call)
{
    const char *name = call_word(call, "name"), *password = call_word(call, "password"),
               *token = call_word(call, "token");
    const struct hall_ports *ports = &call->hall->setup.ports;
    if (!login_is_free(call))
        return;
    if (token) {
        struct job *job = job_new(&job_find_token);
        credentials_of(job)->unix_s = hall_unix_s(call->hall);
        ports->digest(ports->context, token, credentials_of(job)->digest);
        call_defer(call, job, after_token);
    } else if (call_check_name(call, name ? name : "") && (!password || login_may_try_password(call, name))) {
        struct job *job = job_new(&job_find_account);
        COPY_TEXT(credentials_of(job)->account.name, name);
        COPY_TEXT(credentials_of(job)->password, password ? password : "");
        call_defer(call, job, after_account);
    }
}

// clang-format off
const struct command login_commands[] = {
    {"login", NULL, FOR_VISITORS, run_login,
     "Log in with a password or a token. An unknown name enters as a guest.\n"
     "A guest who has no unfinished game can log in too. At a terminal, type login alone to hide the password.",
     {MAY("name", WORD), MAY("password", WORD), MAY("token", WORD)}},
    {0},
};
// clang-format on
