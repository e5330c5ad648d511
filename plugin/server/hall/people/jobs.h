/* The jobs of accounts, sanctions and the configuration. */
#pragma once

#include "server/base/log.h"
#include "server/hall/job.h"
#include "server/hall/model.h"
#include "server/hall/people/personal.h"

enum { PASSWORD_HASH_SIZE = 128, MAX_REMINDED = 8 };

enum login_answer {
    LOGIN_UNREACHABLE,
    LOGIN_MEMBER, /* with the name as upstream spells it, and a class if there was none */
    LOGIN_GUEST,
    LOGIN_PASSWORD_WANTED,
    LOGIN_WRONG_PASSWORD,
    LOGIN_NO_ACCOUNT, /* though a password was given */
    LOGIN_REFUSED,    /* with a reason */
};

struct credentials;
typedef void credentials_handler(struct call *call, const struct credentials *login);

struct credentials {
    struct account account;
    char password[MAX_PASSWORD_BYTES + 1], new_password[MAX_PASSWORD_BYTES + 1];
    char hash[PASSWORD_HASH_SIZE];
    uint8_t digest[TOKEN_DIGEST_SIZE];
    int64_t unix_s;
    enum login_answer answer;
    char reason[120];

    /* For a command of several steps, whose arguments are gone after the first. */
    credentials_handler *go_on;
    struct details details;
    enum detail detail; /* that is to change */
    char new_name[NAME_SIZE];
    struct ticket ticket;
    bool needs_ticket;
    enum obstacle obstacle;
};
JOB_DATA(struct credentials, credentials_of)

const char *credentials_name(const struct job *job);
void credentials_wipe(struct job *job);
#define WITH_CREDENTIALS                                                                                     \
    .data_size = sizeof(struct credentials), .free = credentials_wipe, .name = credentials_name

extern const struct job_kind job_hash_password;  /* .new_password -> .hash */
extern const struct job_kind job_check_password; /* .password, .hash -> `succeeded` */
extern const struct job_kind job_find_account;   /* .account.name -> .account, .hash */
extern const struct job_kind
    job_create_account; /* .account, .hash, .details, .ticket -> `succeeded`, .obstacle */
extern const struct job_kind job_save_toggles;  /* .account */
extern const struct job_kind job_set_password;  /* .account, .hash; the account's tokens die */
extern const struct job_kind job_set_class;     /* .account.name and .class_number, .unix_s -> .account */
extern const struct job_kind job_set_role;      /* likewise */
extern const struct job_kind job_find_token;    /* .digest, .unix_s -> .account, perhaps a guest's */
extern const struct job_kind job_save_token;    /* .account, .digest, .unix_s */
extern const struct job_kind job_forget_tokens; /* .account */

extern const struct job_kind job_forget_token;        /* .digest, .account */
extern const struct job_kind job_set_detail;          /* .account, .detail, .details -> .account */
extern const struct job_kind job_choose_display_name; /* the same, unless it poses as somebody else */
extern const struct job_kind job_save_ticket; /* .ticket, .unix_s, and unless it is an invitation .account */
extern const struct job_kind job_find_ticket; /* .ticket.digest, .unix_s -> .ticket, .account */
extern const struct job_kind job_use_ticket;  /* the same, and sets the password to .hash */
extern const struct job_kind job_cancel_invitations;

/* Somebody has forgotten their password. */
struct reminder {
    char who[MAX_PASSWORD_BYTES + 1]; /* a name or an e-mail address */
    const struct language *language;
    int64_t unix_s;
    struct ticket tickets[MAX_REMINDED];
    struct member owners[MAX_REMINDED];
    int count;
};
JOB_DATA(struct reminder, reminder_of)
extern const struct job_kind job_save_reminders; /* all to .tickets -> the .owners of the first .count */

JOB_DATA(int, weakest_class_in)
extern const struct job_kind job_bound_ratings; /* for the games that are rated after it */

JOB_DATA(struct sanction, sanction_of)
extern const struct job_kind job_save_sanction, job_lift_sanction;

JOB_DATA(struct failure, complaint_of)
extern const struct job_kind job_reload; /* -> `succeeded`, and why not or what needs a restart */
