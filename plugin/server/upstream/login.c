/* The login dialogue with upstream. A password is sent once, and goes back to the hall in its job. */
#include <string.h>

#include "server/upstream/uplink.h"

enum { NEWCOMER_MS = 10000 }; /* for the hall to seat the player, which may wait for a hash */

static const char *password_of(const struct uplink *link)
{
    return link->login ? credentials_of(link->login)->password : "";
}

void login_dial(struct uplink *link)
{
    const struct upstream *upstream = link->upstream;
    link->stage = UPLINK_DIALING;
    link->stage_ends_at = now_of(link) + upstream->options.patience_ms;
    *link->last_words = '\0';
    link->connection = connection_open(upstream->net->loop, &upstream->options, &uplink_listener, link);
}

void login_end(struct uplink *link, enum login_answer answer)
{
    struct job *job = link->login;
    link->login = NULL;
    if (!job)
        return;
    credentials_of(job)->answer = answer;
    COPY_TEXT(credentials_of(job)->reason, link->last_words);
    if (answer == LOGIN_MEMBER || answer == LOGIN_GUEST) {
        COPY_TEXT(credentials_of(job)->account.name, link->account.name);
        credentials_of(job)->account.class_number = link->account.class_number;
    }
    hall_job_done(hall_of(link), job, now_of(link));
}

void login_give_up(struct uplink *link, enum login_answer answer)
{
    bool tries_again = !link->login && answer == LOGIN_REFUSED; /* the name may yet come free */
    if (!link->login && !tries_again)
        uplink_announce(link, "upstream_down", "The old server now wants a password for your name.");
    if (!tries_again)
        link->stage = UPLINK_LEAVING;
    login_end(link, answer);
    uplink_lose(link, link->last_words);
}

/* Upstream has thrown out whoever had the name. */
static void displace_namesakes(struct uplink *link)
{
    LIST_EACH (other, &link->upstream->uplinks, struct uplink, in_upstream)
        if (other != link && other->stage == UPLINK_READY && is_own_name(other, link->account.name))
            uplink_leave(other);
}

static void on_set_up(struct uplink *link, const struct upstream_request *request)
{
    (void)request;
    struct upstream *upstream = link->upstream;
    if (link->stage != UPLINK_SETTING_UP)
        return;
    if (upstream->is_unreachable)
        log_info("the old server can be reached again");
    upstream->is_unreachable = false;
    displace_namesakes(link);
    link->stage = UPLINK_READY;
    link->back_off_ms = 0;
    link->kept_until = player_of(link) ? 0 : now_of(link) + NEWCOMER_MS;
    map_put(&upstream->uplinks_by_identity, link->account.identity, link);
    if (!upstream->scout)
        roster_replace_scout(upstream);
    if (!link->login || !link->login->session_id)
        uplink_announce(link, "upstream_up", "You are on the old server again.");
    login_end(link, link->account.role == ROLE_GUEST ? LOGIN_GUEST : LOGIN_MEMBER);
    uplink_wake(link);
}

static void set_up(struct uplink *link)
{
    bool is_guest = link->stage == UPLINK_NAMED;
    if (is_guest && *password_of(link)) {
        login_give_up(link, LOGIN_NO_ACCOUNT);
        return;
    }
    link->account.role = is_guest ? ROLE_GUEST : ROLE_MEMBER;
    link->account.class_number = TA_NO_CLASS;
    link->stage = UPLINK_SETTING_UP;
    uplink_ask(link, "toggle client on\r\ntoggle verbose off\r\ntoggle bell off");
    bool is_first = !link->upstream->scout;
    if (is_first)
        link->upstream->scout = link;
    uplink_align(link);
    if (is_first)
        roster_ask(link);
    uplink_ask(link, "stats")->done = on_set_up;
}

/* From the answer to "stats". */
void login_note(struct uplink *link, const struct report *report)
{
    if (report->kind == REPORT_OWN_NAME && is_own_name(link, report->names[0]) &&
        link->account.role != ROLE_GUEST)
        COPY_TEXT(link->account.name, report->names[0]);
    if (report->kind == REPORT_OWN_RANK && link->account.class_number == TA_NO_CLASS)
        link->account.class_number = report_account(report, 0).class_number;
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void on_name_wanted(struct uplink *link)
{
    if (link->stage != UPLINK_DIALING) {
        login_give_up(link, link->stage == UPLINK_NAMED ? LOGIN_REFUSED : LOGIN_WRONG_PASSWORD);
        return;
    }
    link->stage = UPLINK_NAMED;
    *link->last_words = '\0';
    connection_send(link->connection, link->account.name);
    upstream_wake_next_dialer(link->upstream);
}

static void on_password_wanted(struct uplink *link)
{
    if (link->stage == UPLINK_PASSWORD_SENT) {
        login_give_up(link, LOGIN_WRONG_PASSWORD);
    } else if (!*password_of(link)) {
        login_give_up(link, LOGIN_PASSWORD_WANTED);
    } else {
        link->stage = UPLINK_PASSWORD_SENT;
        connection_send(link->connection, password_of(link));
    }
}

bool login_hear_prompt(struct uplink *link, const char *fragment)
{
    static const char coded_login[] = "1 0", coded_password[] = "1 1", coded_idle[] = "1 5";
    bool is_named = link->stage != UPLINK_DIALING;
    if (ends_with(fragment, "Login: ") || strcmp(fragment, coded_login) == 0)
        on_name_wanted(link);
    else if (is_named && (ends_with(fragment, "Password: ") || strcmp(fragment, coded_password) == 0))
        on_password_wanted(link);
    else if (is_named && (ends_with(fragment, "#> ") || strcmp(fragment, coded_idle) == 0))
        set_up(link);
    else
        return false;
    return true;
}

/* IGS gives a guest a name of its own choosing. */
static void note_guest_name(struct uplink *link, const char *line)
{
    static const char preface[] = "Your account name is ";
    char name[NAME_SIZE + 1];
    if (!link->login || strncmp(line, preface, strlen(preface)) != 0)
        return;
    COPY_TEXT(name, line + strlen(preface));
    name[strcspn(name, ".")] = '\0';
    if (name_is_valid(name) && !is_own_name(link, name))
        COPY_TEXT(link->account.name, name);
}

void login_hear(struct uplink *link, const char *line)
{
    const char *last_greeting = link->upstream->dialect->last_greeting;
    if (link->stage != UPLINK_DIALING && last_greeting && strstr(line, last_greeting)) {
        set_up(link);
    } else if (!login_hear_prompt(link, line) && link->stage == UPLINK_NAMED) {
        note_guest_name(link, line);
        /* Only here, before a password that upstream might repeat. And whole, or not at all. */
        if (*line && strlen(line) < sizeof link->last_words)
            COPY_TEXT(link->last_words, line);
    }
}
