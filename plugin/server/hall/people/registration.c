/* Making accounts: who may, and with what password. */
#include <stdlib.h>
#include <string.h>

#include "server/base/words.h"
#include "server/hall/lobby/lobby.h"
#include "server/hall/mail.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

enum { LONGEST_SHORTEST_PASSWORD = 32 }; /* characters, which fit MAX_PASSWORD_BYTES in any script */

const char *const registration_names[REGISTRATION_COUNT] = {"open", "approve", "invite", "closed"};

static enum registration registration_named(const char *name)
{
    enum registration mode = 0;
    while (mode < REGISTRATION_COUNT && strcmp(name, registration_names[mode]) != 0)
        mode++;
    return mode;
}

bool registration_is_valid(const char *name)
{
    return registration_named(name) < REGISTRATION_COUNT;
}

enum registration hall_registration(const struct hall *hall)
{
    return registration_named(hall_setting(hall, SETTING_REGISTRATION));
}

bool shortest_password_is_valid(const char *word)
{
    int64_t length;
    return read_integer(word, &length) && length >= 1 && length <= LONGEST_SHORTEST_PASSWORD;
}

static int shortest_password(const struct hall *hall)
{
    return (int)strtol(hall_setting(hall, SETTING_SHORTEST_PASSWORD), NULL, 10);
}

bool call_check_password(struct call *call, const char *password)
{
    int shortest = shortest_password(call->hall);
    return count_characters(password) >= shortest ||
           refuse(call, "short_password", "Choose a password of at least %d characters.", shortest);
}

bool call_has_own_accounts(struct call *call)
{
    return !call->hall->setup.upstream ||
           refuse(call, "not_allowed", "The old server has the names and passwords. Ask there.");
}

static void run_registration(struct call *call)
{
    const struct hall *hall = call->hall;
    reply(call,
          MESSAGE(MESSAGE_REGISTRATION, .registration = {hall_registration(hall), shortest_password(hall),
                                                         mail_is_configured(hall), hall->setup.upstream}));
}

/* ---- Making one ---- */

const struct job_kind job_create_account = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                            .about = "the account %s"};

static void after_creation(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    const struct account *account = &login->account;
    if (login->obstacle == OBSTACLE_BAD_TICKET) {
        refuse_ticket(call);
    } else if (login->obstacle == OBSTACLE_TOO_MANY_APPLICANTS) {
        refuse(call, "too_many", "Too many are waiting to be approved. Try again later.");
    } else if (!job->succeeded) {
        refuse_taken_name(call, account->name);
    } else {
        LOG(call->hall, "by %s: account %s was made, as %s", call_author(call), account->name,
            account->is_applicant ? "applicant" : role_names[account->role]);
        if (account->is_applicant)
            caution(call, "applied",
                    "The name %s is kept for you. You are a guest until a moderator approves.",
                    account->name);
        else
            notice(call, "The account %s is registered.", account->name);
        if (login->go_on)
            login->go_on(call, login);
    }
}

static void after_first_hash(struct call *call, struct job *job)
{
    if (login_hasher_was_free(call, job))
        call_defer(call, job_with_credentials(&job_create_account, credentials_of(job)), after_creation);
}

static void create_account(struct call *call, const struct credentials *login)
{
    if (!call_check_password(call, call_word(call, "password")))
        return;
    struct job *job = job_with_credentials(&job_hash_password, login);
    credentials_of(job)->unix_s = hall_unix_s(call->hall);
    COPY_TEXT(credentials_of(job)->new_password, call_word(call, "password"));
    call_defer(call, job, after_first_hash);
}

static void run_adduser(struct call *call)
{
    const char *name = call_word(call, "name"), *strength = call_word(call, "class") ?: "0",
               *role = call_word(call, "role");
    struct credentials login = {.account = {.role = ROLE_MEMBER, .toggles = TOGGLES_AT_FIRST}};
    if (role && !role_read(call, role, &login.account.role))
        return;
    if ((strcmp(strength, "0") == 0 || call_read_class(call, strength, &login.account.class_number)) &&
        call_check_name(call, name)) {
        COPY_TEXT(login.account.name, name);
        login.account.identity = hall_random(call->hall);
        create_account(call, &login);
    }
}

/* ---- Making one's own ---- */

/* In telnet the words go by position, so a dash stands for one that is left out. */
static const char *word_unless_dash(const struct call *call, const char *name)
{
    const char *word = call_word(call, name);
    return word && strcmp(word, "-") != 0 ? word : NULL;
}

static bool may_register(struct call *call, enum registration mode, bool is_invited)
{
    if (mode == REGISTRATION_CLOSED)
        return refuse(call, "registration_closed", "Only an admin can make an account here.");
    if (mode == REGISTRATION_INVITE && !is_invited)
        return refuse(call, "invitation_wanted", "You need an invitation to make an account here.");
    return mode == REGISTRATION_OPEN || is_invited || login_may_repeat(call, "apply");
}

static void register_guest(struct call *call, const struct player *guest, credentials_handler *go_on)
{
    const char *invitation = word_unless_dash(call, "invitation");
    enum registration mode = hall_registration(call->hall);
    struct credentials login = {.account = guest->account, .go_on = go_on, .needs_ticket = invitation};
    login.ticket = ticket_of_code(call->hall, invitation ?: "");
    login.account.is_applicant = mode == REGISTRATION_APPROVE && !invitation;
    login.account.role = login.account.is_applicant ? ROLE_GUEST : ROLE_MEMBER;
    if (may_register(call, mode, invitation) &&
        call_read_detail(call, DETAIL_REAL_NAME, word_unless_dash(call, "real_name"), &login.details) &&
        call_read_detail(call, DETAIL_EMAIL, word_unless_dash(call, "email"), &login.details)) {
        char reason[REASON_SIZE];
        if (policy_permits(call->hall, &(struct question){MAY_REGISTER, guest, guest->room}, reason))
            create_account(call, &login);
        else
            refuse(call, "policy", "%s", reason);
    }
}

static void tell_of_registration(struct hall *hall, const struct player *newcomer)
{
    policy_hears(hall, &(struct happening){PLAYER_REGISTERED, newcomer});
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (newcomer->account.is_applicant && role_moderates(player->account.role))
            player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "applicant",
                                        .phrase = PHRASE("%s asks to become a member.\tSee help approve.",
                                                         newcomer->account.name)));
}

static void welcome_guest(struct call *call, const struct credentials *login)
{
    struct player *player = call->player;
    player->account.role = login->account.role;
    player->account.is_applicant = login->account.is_applicant;
    profile_save(call->hall, player);
    sanction_follow_registration(call->hall, player);
    player_announce(call->hall, player, NEWS_CHANGED);
    tell_of_registration(call->hall, player);
}

static void run_register(struct call *call)
{
    if (call->player->account.is_applicant)
        refuse(call, "not_allowed", "You have registered already. A moderator has yet to approve.");
    else
        register_guest(call, call->player, welcome_guest);
}

/* What policies are shown of somebody who has not logged in. */
static void portray_visitor(const struct call *call, const struct account *account, struct player *visitor)
{
    *visitor = (struct player){.account = *account, .room = hall_room_at(call->hall, 0)};
    COPY_TEXT(visitor->address, call->session->address);
    list_init(&visitor->seats);
    list_init(&visitor->watches);
}

static void welcome_visitor(struct call *call, const struct credentials *login)
{
    struct player visitor;
    portray_visitor(call, &login->account, &visitor);
    sanction_follow_registration(call->hall, &visitor);
    tell_of_registration(call->hall, &visitor);
    if (!login->account.is_applicant && login_admit(call, &login->account))
        login_issue_token(call);
}

/* Without an invitation or an approval, it must be no way past a policy that keeps guests out. */
static bool visitor_may_sign_up(struct call *call, struct player *visitor)
{
    const struct sanction *ban = sanction_on(call->hall, SANCTION_BAN, &visitor->account, visitor->address);
    bool is_unchecked =
        hall_registration(call->hall) == REGISTRATION_OPEN && !word_unless_dash(call, "invitation");
    char reason[REASON_SIZE];
    if (ban)
        return refuse_sanctioned(call, ban);
    if (player_find(call->hall, visitor->account.name))
        return refuse(call, "name_in_use", "The name %s is in use. Choose another.", visitor->account.name);
    return !is_unchecked || room_for_arrival(call->hall, visitor, reason) ||
           refuse_arrival(call, visitor, reason);
}

static void run_signup(struct call *call)
{
    if (!call_has_own_accounts(call) || !login_is_free(call) ||
        !call_check_name(call, call_word(call, "name")))
        return;
    struct account account = {.identity = hall_random(call->hall), .toggles = TOGGLES_AT_FIRST};
    COPY_TEXT(account.name, call_word(call, "name"));
    struct player visitor;
    portray_visitor(call, &account, &visitor);
    if (visitor_may_sign_up(call, &visitor))
        register_guest(call, &visitor, welcome_visitor);
}

/* ---- Approving ---- */

static void mail_approval(struct hall *hall, struct job *job)
{
    const struct member *member = member_of(job);
    const char *url = hall_setting(hall, SETTING_SITE_URL);
    mail_send(hall,
              &(struct mail){member->details.texts[DETAIL_EMAIL],
                             .subject = PHRASE("%s is approved as a member.", member->account.name),
                             {PHRASE("You can now sign in as a member, with the password that you chose."),
                              *url ? PHRASE("%s", url) : NULL}});
}

static void tell_approved(struct hall *hall, struct job *job)
{
    const struct account *account = &credentials_of(job)->account;
    account_follow_change(hall, job);
    struct player *player = player_find(hall, account->name);
    if (player && player->account.identity == account->identity && player->session) {
        profile_save(hall, player);
        player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = "approved",
                                    .phrase = PHRASE("%s is approved as a member.", account->name)));
    } else {
        struct job *lookup = job_new(&job_find_member);
        member_of(lookup)->account = *account;
        lookup->follow_up = mail_approval;
        job_submit(hall, lookup);
    }
}

static void after_approval(struct call *call, struct job *job)
{
    report_done(call, "%s is approved as a member.", credentials_of(job)->account.name);
}

bool call_check_applicant(struct call *call, const struct account *account)
{
    return account->is_applicant ||
           refuse(call, "not_allowed", "%s is not waiting to be approved.", account->name);
}

static void approve(struct call *call, const struct credentials *login)
{
    if (!call_check_applicant(call, &login->account))
        return;
    struct job *job = job_with_credentials(&job_set_role, login);
    credentials_of(job)->account.role = ROLE_MEMBER;
    job->follow_up = tell_approved;
    call_defer(call, job, after_approval);
}

static void run_approve(struct call *call)
{
    account_act_on(call, &(struct credentials){0}, approve);
}

#define ABOUT_ONESELF MAY("invitation", WORD), MAY("real_name", WORD), MAY("email", WORD)

// clang-format off
const struct command registration_commands[] = {
    {"registration", NULL, FOR_ANYONE, run_registration,
     "Show who may make an account here, and how long a password must be.",
     NOTHING, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"register", NULL, FOR_GUESTS, run_register,
     "Make an account of the name that you have as a guest.\n"
     "INVITATION is what follows = in its link, or - for none. Put words that hold blanks in double quotes.",
     {NEED("password", WORD), ABOUT_ONESELF}, COMMAND_NEEDS_OWN_ACCOUNTS},
    {"signup", NULL, FOR_VISITORS, run_signup,
     "Make an account without first entering as a guest. See help register.",
     {NEED("name", WORD), NEED("password", WORD), ABOUT_ONESELF}, .since = RELEASE_0_2},
    {"approve", NULL, FOR_MODERATORS, run_approve,
     "Make a member of somebody who has asked for that.\n"
     "To see who has, type members * applicants. To say no, use reject.",
     {NEED("name", WORD)}, .since = RELEASE_0_2},
    {"adduser", NULL, FOR_ADMINS, run_adduser,
     "Make an account for someone else.\n"
     "CLASS is a rank such as 5k, a class from 1 to 108, or 0 for none. ROLE is member, moderator, panel or admin.",
     {NEED("name", WORD), NEED("password", WORD), MAY("class", WORD), MAY("role", WORD)}},
    {0},
};
// clang-format on
