/* Mail to one person. It leaves once all that the hall has changed so far is stored. */
#pragma once

#include "server/base/phrase.h"

struct hall;

enum {
    MAIL_ADDRESS_SIZE = 255,
    MAX_MAIL_PARAGRAPHS = 8,
};

/* Plain text, in which anybody's words stay text. */
struct mail {
    const char *to;
    const struct language *language; /* NULL is English */
    const struct phrase *subject;
    const struct phrase *paragraphs[MAX_MAIL_PARAGRAPHS]; /* those that are NULL are left out */
};

/* One bare address in ASCII, such as ann@example.org. */
bool mail_address_is_valid(const char *address);

bool mail_is_configured(const struct hall *hall);

/* False if there is no mail server, the address is not valid, or too much waits. A later failure is logged.
 */
bool mail_send(struct hall *hall, const struct mail *mail);
