/* What is shown of members: their details, the links that let them in, and how one becomes a member. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/people/views.h"

enum {
    DETAIL_SIZE = 121,
    MEMBERS_A_PAGE = 50,
    MEMBERS_A_PAGE_FOR_OPERATOR = 5000,
    MAX_APPLICANTS = 500,
    MAX_INVITATIONS = 1000, /* that are open */
    TICKET_CODE_SIZE = 17,
};

/* All but the first are seen only by their owner, by moderators and by admins. */
enum detail {
    DETAIL_DISPLAY_NAME,
    DETAIL_REAL_NAME,
    DETAIL_EMAIL,
    DETAIL_CLUB,
    DETAIL_COUNTRY,
    DETAIL_FEDERATION_ID,
    DETAIL_COUNT
};
extern const char *const detail_names[DETAIL_COUNT];

struct details {
    char texts[DETAIL_COUNT][DETAIL_SIZE];
};

bool detail_fits(enum detail detail, const char *text);
bool email_is_valid(const char *address);

struct member {
    struct account account;
    struct details details;
    int64_t created_unix_s;
    bool has_password; /* one who was imported has none until they use their link */
};
JOB_DATA(struct member, member_of)
extern const struct job_kind job_find_member; /* .account.name -> the rest */

enum member_group { GROUP_ALL, GROUP_APPLICANTS, GROUP_STAFF, GROUP_NEW, GROUP_COUNT };

struct member_list {
    char search[MAX_PASSWORD_BYTES + 1];
    enum member_group group;
    int from, limit;
    struct member *rows; /* by name, and freed with the job */
    int count, total, applicant_count;
};
JOB_DATA(struct member_list, member_list_of)
extern const struct job_kind job_list_members; /* all to .limit -> the rest */

struct member_view {
    const struct member *member;
};

struct members_view {
    const struct member_list *list;
};

/* A ticket is the secret in a link. The store keeps only its digest. */
enum ticket_kind { TICKET_WELCOME, TICKET_RESET, TICKET_MAILED, TICKET_INVITATION, TICKET_KINDS };
extern const char *const ticket_names[TICKET_KINDS];

struct ticket {
    enum ticket_kind kind;
    char code[TICKET_CODE_SIZE];
    uint8_t digest[TOKEN_DIGEST_SIZE];
    int uses;
    int64_t expires_unix_s;
};

/* With a code after it, this is a link. */
struct link_base {
    char text[URL_SIZE + sizeof "/#link="];
    bool is_guess; /* the club has not said what its address is */
};

struct ticket_view {
    const struct ticket *ticket;
    const char *name; /* NULL for an invitation */
    struct link_base base;
};

struct registration_view {
    enum registration mode;
    int shortest_password;
    bool has_mail, is_bridged;
};

/* A piece of a person's export. */
struct userdata_view {
    const char *name, *text;
    size_t next_from; /* 0 after the last */
};

struct import;
struct import_view {
    const struct import *import;
    struct link_base base;
};

// clang-format off
#define MEMBER_MESSAGES(X) \
    X(MESSAGE_MEMBER, member, struct member_view) \
    X(MESSAGE_MEMBERS, members, struct members_view) \
    X(MESSAGE_TICKET, ticket, struct ticket_view) \
    X(MESSAGE_REGISTRATION, registration, struct registration_view) \
    X(MESSAGE_USERDATA, userdata, struct userdata_view) \
    X(MESSAGE_IMPORT, import, struct import_view)
// clang-format on
