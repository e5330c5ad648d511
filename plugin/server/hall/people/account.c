/* An account's password and its switches. */
#include <string.h>
#include <strings.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/study/study.h"

static void tell_caller(struct hall *hall, const struct job *job)
{
    struct session *session = map_get(&hall->sessions_by_id, job->session_id);
    if (session)
        job_tell_unsaved(job, session);
}

const struct job_kind job_save_toggles = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "the account %s",
                                          .tell_loss = account_tell_loss};
const struct job_kind job_set_password = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                          .about = "the new password of %s", .tell_loss = tell_caller};

/* Once it is stored, so that a login which the store had already let through is sent away too. */
void account_send_others_away(struct hall *hall, struct job *job)
{
    struct credentials *login = credentials_of(job);
    struct player *player = player_find(hall, login->account.name);
    if (job->succeeded && player && player->session && player->session->id != job->session_id &&
        player->account.identity == login->account.identity)
        player_send_away(hall, player, "kicked", PHRASE("Your password has been reset. Log in again."));
}

void account_set_password(struct call *call, const struct credentials *login)
{
    struct job *job = job_with_credentials(&job_set_password, login);
    job->session_id = call->session->id;
    job->follow_up = account_send_others_away;
    job_submit(call->hall, job);
}

static void after_new_hash(struct call *call, struct job *job)
{
    if (!login_hasher_was_free(call, job))
        return;
    account_set_password(call, credentials_of(job));
    login_issue_token(call);
    notice(call, "Your password is changed.");
}

static void after_own_password(struct call *call, struct job *job)
{
    if (login_password_was_right(call, job))
        credentials_of(job)->go_on(call, credentials_of(job));
}

static void after_own_account(struct call *call, struct job *job)
{
    call_defer(call, job_with_credentials(&job_check_password, credentials_of(job)), after_own_password);
}

void account_confirm_password(struct call *call, const char *password, const struct credentials *login,
                              credentials_handler *go_on)
{
    if (!login_may_try_password(call, call->player->account.name))
        return;
    struct job *job = job_with_credentials(&job_find_account, login);
    credentials_of(job)->account = call->player->account;
    credentials_of(job)->go_on = go_on;
    COPY_TEXT(credentials_of(job)->password, password);
    call_defer(call, job, after_own_account);
}

static void hash_new_password(struct call *call, const struct credentials *login)
{
    call_defer(call, job_with_credentials(&job_hash_password, login), after_new_hash);
}

static void run_password(struct call *call)
{
    struct credentials login = {0};
    COPY_TEXT(login.new_password, call_word(call, "new"));
    if (call_check_password(call, login.new_password))
        account_confirm_password(call, call_word(call, "old"), &login, hash_new_password);
}

static void set_toggle(struct call *call, const char *name, enum toggle toggle, bool is_on)
{
    struct player *player = call->player;
    unsigned before = player->account.toggles;
    unsigned after = is_on ? before | toggle : before & ~toggle;
    if (toggle == TOGGLE_CLIENT && after != before) /* no client reads a drawn board, and people need one */
        after = is_on ? after & ~TOGGLE_VERBOSE : after | TOGGLE_VERBOSE;
    if (toggle == TOGGLE_REST)
        after = is_on ? after & ~TOGGLE_OPEN : after | TOGGLE_OPEN;
    if (toggle == TOGGLE_OPEN && is_on)
        after &= ~TOGGLE_REST;
    player->account.toggles = after;
    unsigned changed = before ^ after;

    if (changed & TOGGLES_KEPT && account_is_stored(&player->account))
        job_submit(call->hall, job_with_credentials(&job_save_toggles,
                                                    &(struct credentials){.account = player->account}));
    reply(call, MESSAGE(MESSAGE_TOGGLE, .toggle = {name, is_on}));
    if (changed & (TOGGLE_OPEN | TOGGLE_LOOKING))
        player_announce(call->hall, player, NEWS_CHANGED);
    if (!(changed & TOGGLE_CLIENT))
        return;
    queue_refresh(call->hall, player);
    /* A client that switches its mode on after the login has seen none of its boards. */
    seats_show(player, SHOWING_RETURN);
    LIST_EACH (watch, &player->watches, struct watch, of_player)
        game_show(watch->audience->game, player, SHOWING_WATCH);
    study_show_again(player);
}

/* False if there is no such setting. A NULL `is_on` flips it. */
static bool switch_setting(struct call *call, const bool *is_on)
{
    static const struct {
        const char *name;
        enum toggle toggle;
    } toggles[] = {
        {"client", TOGGLE_CLIENT},       {"verbose", TOGGLE_VERBOSE},
        {"bell", TOGGLE_BELL},           {"shout", TOGGLE_SHOUT},
        {"open", TOGGLE_OPEN},           {"looking", TOGGLE_LOOKING},
        {"quiet", TOGGLE_QUIET},         {"nmatch", TOGGLE_NMATCH},
        {"newundo", TOGGLE_NEWUNDO},     {"seek", TOGGLE_SEEK},
        {"newrating", TOGGLE_NEWRATING}, {"beep", TOGGLE_BELL},
        {"pairgo", TOGGLE_PAIRGO},       {"singlegame", TOGGLE_SINGLEGAME},
        {"review", TOGGLE_REVIEW},       {"multiroom", TOGGLE_MULTIROOM},
    };
    for (size_t i = 0; i < LENGTH(toggles); i++) {
        if (strcasecmp(call_word(call, "setting"), toggles[i].name) == 0) {
            set_toggle(call, toggles[i].name, toggles[i].toggle,
                       is_on ? *is_on : !player_has(call->player, toggles[i].toggle));
            return true;
        }
    }
    return false;
}

static void run_toggle(struct call *call)
{
    const struct argument *value = call_argument(call, "value");
    if (!switch_setting(call, value->word ? &value->is_on : NULL) && !remote_relays_unknown(call))
        refuse(call, "bad_argument", "There is no such setting.\tSee help toggle.");
}

/* Upstream has settings that are no switches, so the value is read only here. */
static void run_set(struct call *call)
{
    bool is_on;
    bool is_switch = call_word(call, "value") && read_switch(call_word(call, "value"), &is_on);
    if (!(is_switch && switch_setting(call, &is_on)) && !remote_relays_unknown(call))
        refuse(call, "bad_argument", "Name a setting, and on or off.\tSee help toggle.");
}

void run_rest(struct call *call)
{
    set_toggle(call, "rest", TOGGLE_REST, !call_word(call, "value") || call_argument(call, "value")->is_on);
}

// clang-format off
const struct command account_commands[] = {
    {"toggle", NULL, FOR_PLAYERS, run_toggle,
     "Switch a setting on or off.\n"
     "  open     others may challenge you\n"
     "  looking  lists show that you want a game\n"
     "  quiet    no news of arrivals and games\n"
     "  shout    you hear shouts\n"
     "  bell     the terminal rings when it is your move\n"
     "  verbose  the board is drawn after each move\n"
     "  client   numbered lines for an IGS client\n"
     "Clients also declare nmatch, for offers in that form and TIME lines. They may declare newundo,\n"
     "newrating, seek, pairgo, singlegame, review and multiroom, which change nothing. Beep is bell.",
     {NEED("setting", WORD), MAY("value", SWITCH)}, COMMAND_FALLS_BACK_UPSTREAM},
    {"set", NULL, FOR_PLAYERS, run_set,
     "Switch one of the settings of toggle on or off, as on NNGS.",
     {NEED("setting", WORD), MAY("value", TEXT)}, COMMAND_FALLS_BACK_UPSTREAM, .since = RELEASE_0_2},
    {"password", NULL, FOR_MEMBERS, run_password,
     "Change your password, and sign out every browser.\n"
     "Put a password that holds blanks in double quotes.",
     {NEED("old", WORD), NEED("new", WORD)}, .relay = RELAY_PASSWORD},
    {0},
};
// clang-format on
