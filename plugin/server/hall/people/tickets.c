/* Links that let somebody in: to choose a password, or to register. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "server/hall/mail.h"
#include "server/hall/people/people.h"

enum { RESET_DAYS = 7, INVITATION_DAYS = 14, LONGEST_INVITATION_DAYS = 366, MOST_USES = 10000 };

const char *const ticket_names[TICKET_KINDS] = {"welcome", "reset", "mailed", "invitation"};

struct ticket ticket_of_code(const struct hall *hall, const char *code)
{
    struct ticket ticket = {0};
    COPY_TEXT(ticket.code, strlen(code) < TICKET_CODE_SIZE ? code : "");
    for (char *letter = ticket.code; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    hall->setup.ports.digest(hall->setup.ports.context, ticket.code, ticket.digest);
    return ticket;
}

/* 80 bits, in letters that can be copied from paper. */
struct ticket ticket_new(const struct hall *hall, enum ticket_kind kind, ta_ms life_ms)
{
    static const char letters[] = "0123456789abcdefghjkmnpqrstvwxyz";
    char code[TICKET_CODE_SIZE] = "";
    hall->setup.ports.random(hall->setup.ports.context, code, sizeof code - 1);
    for (size_t i = 0; i < sizeof code - 1; i++)
        code[i] = letters[(unsigned char)code[i] % (sizeof letters - 1)];
    struct ticket ticket = ticket_of_code(hall, code);
    ticket.kind = kind;
    ticket.uses = 1;
    ticket.expires_unix_s = hall_unix_s(hall) + life_ms / SECONDS(1);
    return ticket;
}

const char *hall_site_url(const struct hall *hall)
{
    const char *chosen = hall_setting(hall, SETTING_SITE_URL);
    return *chosen ? chosen : hall->own_url;
}

void hall_set_own_url(struct hall *hall, const char *url)
{
    COPY_TEXT(hall->own_url, url);
}

/* The code comes after the #, which browsers send to no server and so to no log. */
struct link_base link_base_of(const struct hall *hall)
{
    const char *url = hall_site_url(hall);
    struct link_base base = {.is_guess = !*hall_setting(hall, SETTING_SITE_URL)};
    snprintf(base.text, sizeof base.text, "%s%s#link=", url, *url && url[strlen(url) - 1] == '/' ? "" : "/");
    return base;
}

static void show(struct call *call, const struct credentials *login)
{
    const char *name = login->ticket.kind == TICKET_INVITATION ? NULL : login->account.name;
    reply(call, MESSAGE(MESSAGE_TICKET, .ticket = {&login->ticket, name, link_base_of(call->hall)}));
}

bool refuse_ticket(struct call *call)
{
    return refuse(call, "bad_link", "That link has been used, or has expired. Ask the club for a new one.");
}

/* ---- Making them ---- */

const struct job_kind job_save_ticket = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "a link"};
const struct job_kind job_cancel_invitations = {AT_STORE, JOB_WRITES, .about = "the invitations"};

static void after_saving(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (!job->succeeded) {
        refuse(call, "too_many", "Too many invitations are open. Cancel them first.");
        return;
    }
    if (login->ticket.kind == TICKET_INVITATION)
        LOG(call->hall, "by %s: an invitation for %d is made", call_author(call), login->ticket.uses);
    else
        LOG(call->hall, "by %s: a sign-in link for %s is made", call_author(call), login->account.name);
    show(call, login);
}

static void save(struct call *call, const struct credentials *login)
{
    call_defer(call, job_with_credentials(&job_save_ticket, login), after_saving);
}

static void run_resetlink(struct call *call)
{
    if (call_has_own_accounts(call))
        account_act_on(
            call, &(struct credentials){.ticket = ticket_new(call->hall, TICKET_RESET, DAYS(RESET_DAYS))},
            save);
}

static void run_invite(struct call *call)
{
    int uses = call_word(call, "people") ? call_argument(call, "people")->number : 1;
    int days = call_word(call, "days") ? call_argument(call, "days")->number : INVITATION_DAYS;
    if (!call_has_own_accounts(call))
        return;
    if (uses < 1 || uses > MOST_USES || days < 1 || days > LONGEST_INVITATION_DAYS) {
        refuse(call, "bad_argument", "An invitation is for 1 to %d people, and lasts 1 to %d days.",
               MOST_USES, LONGEST_INVITATION_DAYS);
    } else if (hall_registration(call->hall) == REGISTRATION_CLOSED) {
        refuse(call, "not_allowed", "Registration is closed, so an invitation would not work.");
    } else {
        struct credentials login = {.ticket = ticket_new(call->hall, TICKET_INVITATION, DAYS(days)),
                                    .unix_s = hall_unix_s(call->hall)};
        login.ticket.uses = uses;
        save(call, &login);
    }
}

static void after_cancelling(struct call *call, struct job *job)
{
    (void)job;
    report_done(call, "All invitations are cancelled.");
}

static void run_uninvite(struct call *call)
{
    call_defer(call, job_new(&job_cancel_invitations), after_cancelling);
}

/* ---- By mail ---- */

static void wipe_request(struct job *job)
{
    explicit_bzero(reminder_of(job), sizeof(struct reminder));
}

const struct job_kind job_save_reminders = {AT_STORE, JOB_WRITES, sizeof(struct reminder),
                                            .free = wipe_request, .about = "a link"};

static void mail_links(struct hall *hall, struct job *job)
{
    const struct reminder *reminder = reminder_of(job);
    for (int i = 0; i < reminder->count; i++) {
        const char *name = reminder->owners[i].account.name;
        char link[sizeof(struct link_base) + TICKET_CODE_SIZE];
        snprintf(link, sizeof link, "%s%s", link_base_of(hall).text, reminder->tickets[i].code);
        struct mail mail = {
            reminder->owners[i].details.texts[DETAIL_EMAIL],
            reminder->language,
            PHRASE("Choose a password for %s", name),
            {PHRASE("Open this link within an hour to choose a password for %s. It works once.", name),
             PHRASE("%s", link),
             PHRASE("If you did not ask for this, ignore it. Your password stays as it is.")}};
        if (mail_send(hall, &mail))
            LOG(hall, "a sign-in link is mailed to %s", name);
        else
            LOG_AT(hall, LEVEL_WARNING, "the sign-in link of %s is not mailed: too much mail is waiting",
                   name);
    }
}

/* The same for everybody, or it would tell whose addresses the club has. */
static void after_reminding(struct call *call, struct job *job)
{
    (void)job;
    notice(call, "If the club has an e-mail address for that account, a link is on its way there.");
}

static void run_forgot(struct call *call)
{
    if (!call_has_own_accounts(call))
        return;
    if (!mail_is_configured(call->hall)) {
        refuse(call, "not_allowed", "This server sends no mail. Ask a moderator for a link.");
        return;
    }
    if (!login_may_repeat(call, "forgot"))
        return;
    struct job *job = job_new(&job_save_reminders);
    struct reminder *reminder = reminder_of(job);
    COPY_TEXT(reminder->who, call_word(call, "who"));
    reminder->unix_s = hall_unix_s(call->hall);
    reminder->language = language_find(call_word(call, "language") ?: "") ?: call->session->language;
    for (size_t i = 0; i < LENGTH(reminder->tickets); i++)
        reminder->tickets[i] = ticket_new(call->hall, TICKET_MAILED, HOURS(1));
    job->follow_up = mail_links;
    call_defer(call, job, after_reminding);
}

/* ---- Using one ---- */

const struct job_kind job_find_ticket = {AT_STORE, WITH_CREDENTIALS, .about = "a link"};
const struct job_kind job_use_ticket = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                        .about = "the new password of %s"};

static void after_use(struct call *call, struct job *job)
{
    const struct account *account = &credentials_of(job)->account;
    if (!job->succeeded) {
        refuse_ticket(call);
        return;
    }
    LOG(call->hall, "%s has chosen a password by a link, from %s", account->name, call->session->address);
    bool is_in = call->player && call->player->account.identity == account->identity;
    if (is_in || login_admit(call, account))
        login_issue_token(call);
}

static void after_hash(struct call *call, struct job *job)
{
    if (!login_hasher_was_free(call, job))
        return;
    struct job *use = job_with_credentials(&job_use_ticket, credentials_of(job));
    use->follow_up = account_send_others_away;
    call_defer(call, use, after_use);
}

static void after_finding(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (!job->succeeded)
        refuse_ticket(call);
    else if (!*login->new_password)
        show(call, login);
    else if (login->ticket.kind == TICKET_INVITATION)
        refuse(call, "bad_link", "That is an invitation.\tUse it with register or signup.");
    else
        call_defer(call, job_with_credentials(&job_hash_password, login), after_hash);
}

static void run_redeem(struct call *call)
{
    const char *password = call_word(call, "password");
    if (!call_has_own_accounts(call) ||
        (password && !(login_is_free(call) && call_check_password(call, password))))
        return;
    struct job *job = job_new(&job_find_ticket);
    struct credentials *login = credentials_of(job);
    login->ticket = ticket_of_code(call->hall, call_word(call, "code"));
    login->unix_s = hall_unix_s(call->hall);
    COPY_TEXT(login->new_password, password ?: "");
    call_defer(call, job, after_finding);
}

// clang-format off
const struct command ticket_commands[] = {
    {"forgot", NULL, FOR_VISITORS, run_forgot,
     "Have a link mailed to you, with which you can choose a new password.\n"
     "WHO is your name or your e-mail address. LANGUAGE is the mail's, such as sv.",
     {NEED("who", WORD), MAY("language", WORD)}, .since = RELEASE_0_2},
    {"redeem", NULL, FOR_VISITORS, run_redeem,
     "Choose a password with the code of a sign-in link, and log in.\n"
     "CODE is what follows = in the link. Without a password, this only shows whose link it is.",
     {NEED("code", WORD), MAY("password", WORD)}, .since = RELEASE_0_2},
    {"resetlink", NULL, FOR_MODERATORS, run_resetlink,
     "Make a link with which a member chooses a new password.\n"
     "It works once, for 7 days. The member's earlier links stop working.",
     {NEED("name", WORD)}, .since = RELEASE_0_2},
    {"invite", NULL, FOR_MODERATORS, run_invite,
     "Make a link with which people can register: by default one, within 14 days.",
     {MAY("people", NUMBER), MAY("days", NUMBER)}, .since = RELEASE_0_2},
    {"uninvite", NULL, FOR_MODERATORS, run_uninvite,
     "Cancel every invitation that is still open.",
     NOTHING, .since = RELEASE_0_2},
    {0},
};
// clang-format on
