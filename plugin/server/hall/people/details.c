/* A member's display name and private details, and the list of members. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/hall/mail.h"
#include "server/hall/people/people.h"

const char *const detail_names[DETAIL_COUNT] = {"display_name", "real_name", "email",
                                                "club",         "country",   "federation_id"};

bool detail_fits(enum detail detail, const char *text)
{
    return strlen(text) < (detail == DETAIL_DISPLAY_NAME ? DISPLAY_NAME_SIZE : DETAIL_SIZE);
}

/* Mail can go to "ann@example", but a member who writes that has left something out. */
bool email_is_valid(const char *address)
{
    return mail_address_is_valid(address) && strchr(strchr(address, '@'), '.');
}

bool call_read_detail(struct call *call, enum detail detail, const char *text, struct details *details)
{
    if (text && !detail_fits(detail, text))
        return refuse(call, "too_long", "That is too long. Please shorten it.");
    if (text && detail == DETAIL_EMAIL && !email_is_valid(text))
        return refuse(call, "bad_argument", "Write the address like ann@example.org.");
    COPY_TEXT(details->texts[detail], text ?: "");
    return true;
}

/* ---- Looking ---- */

static const char *member_name(const struct job *job)
{
    return member_of(job)->account.name;
}

const struct job_kind job_find_member = {AT_STORE, .data_size = sizeof(struct member),
                                         .about = "the account %s", .name = member_name};

static void after_finding(struct call *call, struct job *job)
{
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_MEMBER, .member = {member_of(job)}));
    else
        refuse(call, "no_player", "No account is named %s.", member_name(job));
}

static void show_member(struct call *call, const char *name)
{
    struct job *job = job_new(&job_find_member);
    COPY_TEXT(member_of(job)->account.name, name);
    call_defer(call, job, after_finding);
}

bool call_has_account(struct call *call)
{
    const struct player *player = call->player;
    return (player && (player->account.role != ROLE_GUEST || player->account.is_applicant)) ||
           refuse(call, "not_permitted", "That needs an account.\tUse register to make one.");
}

const char *call_subject(struct call *call, bool may_name_others)
{
    const char *name = call_word(call, "name");
    if (!name || (call->player && strcasecmp(name, call->player->account.name) == 0))
        return call_has_account(call) ? call->player->account.name : NULL;
    if (!may_name_others)
        refuse(call, "not_permitted", "That is private.");
    return may_name_others && call_check_name(call, name) ? name : NULL;
}

static void run_details(struct call *call)
{
    const char *name = call_subject(call, !call->player || role_moderates(call->player->account.role));
    if (name)
        show_member(call, name);
}

static void free_list(struct job *job)
{
    free(member_list_of(job)->rows);
}

const struct job_kind job_list_members = {AT_STORE, .data_size = sizeof(struct member_list),
                                          .free = free_list, .about = "the list of members"};

static void after_listing(struct call *call, struct job *job)
{
    reply(call, MESSAGE(MESSAGE_MEMBERS, .members = {member_list_of(job)}));
}

static void run_members(struct call *call)
{
    static const char *const group_names[GROUP_COUNT] = {"all", "applicants", "staff", "new"};
    const char *search = call_word(call, "search") ?: "*";
    enum member_group group = 0;
    while (group < GROUP_COUNT && strcasecmp(call_word(call, "group") ?: "all", group_names[group]) != 0)
        group++;
    if (group == GROUP_COUNT) {
        refuse(call, "bad_argument", "The group must be all, applicants, staff or new.");
        return;
    }
    struct job *job = job_new(&job_list_members);
    struct member_list *list = member_list_of(job);
    *list = (struct member_list){.group = group,
                                 .from = call_argument(call, "from")->number,
                                 .limit = call->player ? MEMBERS_A_PAGE : MEMBERS_A_PAGE_FOR_OPERATOR};
    COPY_TEXT(list->search, strcmp(search, "*") == 0 ? "" : search);
    call_defer(call, job, after_listing);
}

/* ---- Changing ---- */

const struct job_kind job_set_detail = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS, .about = "the account %s"};
const struct job_kind job_choose_display_name = {AT_STORE, JOB_WRITES, WITH_CREDENTIALS,
                                                 .about = "the account %s"};

static void after_saving(struct call *call, struct job *job)
{
    const struct credentials *login = credentials_of(job);
    if (!call->player || call->player->account.identity != login->account.identity)
        LOG(call->hall, "by %s: the %s of %s is changed", call_author(call), detail_names[login->detail],
            login->account.name);
    show_member(call, login->account.name);
}

static void save(struct call *call, const struct credentials *login)
{
    struct job *job = job_with_credentials(&job_set_detail, login);
    job->follow_up = account_follow_change;
    call_defer(call, job, after_saving);
}

static void after_choosing(struct call *call, struct job *job)
{
    if (job->succeeded)
        after_saving(call, job);
    else
        refuse(
            call, "bad_name",
            "That could be taken for somebody else. A display name cannot have brackets or a title such as "
            "admin, or be the name of another account.");
}

static void choose_display_name(struct call *call, const struct credentials *login)
{
    struct job *job = job_with_credentials(&job_choose_display_name, login);
    job->follow_up = account_follow_change;
    call_defer(call, job, after_choosing);
}

static bool read_change(struct call *call, struct credentials *login)
{
    for (login->detail = 0; login->detail < DETAIL_COUNT; login->detail++)
        if (strcasecmp(call_word(call, "detail"), detail_names[login->detail]) == 0)
            return call_read_detail(call, login->detail, call_word(call, "value"), &login->details);
    return refuse(call, "bad_argument",
                  "The detail must be display_name, real_name, email, club, country or federation_id.");
}

static void run_setdetail(struct call *call)
{
    struct credentials login = {.account = call->player->account};
    if (!call_has_account(call) || !read_change(call, &login))
        return;
    if (login.detail == DETAIL_EMAIL)
        refuse(call, "not_allowed", "That needs your password.\tUse setemail.");
    else if (login.detail != DETAIL_DISPLAY_NAME)
        save(call, &login);
    else if (call_is_unmuted(call)) /* it speaks to everybody */
        choose_display_name(call, &login);
}

/* Whoever chooses the address can have a link sent there, so a browser that was left open is not enough. */
static void run_setemail(struct call *call)
{
    struct credentials login = {.detail = DETAIL_EMAIL};
    if (call_has_account(call) &&
        call_read_detail(call, DETAIL_EMAIL, call_word(call, "email"), &login.details))
        account_confirm_password(call, call_word(call, "password"), &login, save);
}

static void run_setmember(struct call *call)
{
    struct credentials login = {0};
    if (read_change(call, &login))
        account_act_on(call, &login, save);
}

// clang-format off
const struct command detail_commands[] = {
    {"details", NULL, FOR_USERS, run_details,
     "Show your display name and private details. A moderator can name somebody else.",
     {MAY("name", WORD)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"setdetail", NULL, FOR_PLAYERS, run_setdetail,
     "Change one of your details, or without a value clear it.\n"
     "DETAIL is display_name, which everybody sees, or real_name, club, country or federation_id.",
     {NEED("detail", WORD), MAY("value", TEXT)}, .since = RELEASE_0_2},
    {"setemail", NULL, FOR_PLAYERS, run_setemail,
     "Change your e-mail address, or without one clear it.",
     {NEED("password", WORD), MAY("email", WORD)}, .since = RELEASE_0_2},
    {"members", NULL, FOR_MODERATORS, run_members,
     "List the accounts by name, 50 at a time.\n"
     "SEARCH is part of a name or of a detail, or * for everybody.\n"
     "GROUP is all, applicants, staff, or new for those who have no password yet. FROM is how many to skip.",
     {MAY("search", WORD), MAY("group", WORD), MAY("from", NUMBER)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"setmember", NULL, FOR_MODERATORS, run_setmember,
     "Change one of a member's details, or without a value clear it.\n"
     "DETAIL is display_name, real_name, email, club, country or federation_id.",
     {NEED("name", WORD), NEED("detail", WORD), MAY("value", TEXT)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
