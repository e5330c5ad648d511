/* Where the server may send something of its own accord: the mail server, and the declared webhooks. */
#pragma once

#include <tachiai/base.h>

#include "server/hall/limits.h"
#include "server/hall/mail.h"

enum {
    MAX_WEBHOOKS = 16,
    MAX_DESTINATIONS = MAX_WEBHOOKS + 1,
    DESTINATION_NAME_SIZE = ROOM_NAME_SIZE,
    DESTINATION_TEXT_SIZE = 1024,
    SENDER_NAME_SIZE = 81,
};

#define MAIL_DESTINATION "" /* as a name, which no webhook can have */

struct destination {
    char name[DESTINATION_NAME_SIZE];
    char url[DESTINATION_TEXT_SIZE];     /* often a secret, so it is never shown or logged */
    char ca_file[DESTINATION_TEXT_SIZE]; /* or empty, for the system's authorities */
    ta_ms timeout_ms;                    /* of one attempt */
    int retries;

    char authorization[DESTINATION_TEXT_SIZE]; /* of a webhook */

    bool requires_starttls; /* this and the rest, of the mail server */
    char user[MAIL_ADDRESS_SIZE], password[DESTINATION_TEXT_SIZE];
    char from[MAIL_ADDRESS_SIZE], from_name[SENDER_NAME_SIZE];
};

struct destinations {
    struct destination at[MAX_DESTINATIONS];
    int count;
};

static inline bool destination_is_mail(const struct destination *destination)
{
    return !*destination->name;
}

/* Whether libcurl can read it, and its scheme begins like that. */
bool destination_url_is_valid(const char *url, const char *scheme);
