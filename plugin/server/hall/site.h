/* How the club presents itself: the settings whose names begin with "site.". */
#pragma once

#include "server/base/buffer.h"
#include "server/hall/view.h"

struct hall;

enum {
    MAX_SITE_NAME_BYTES = 120,
    MAX_WELCOME_BYTES = 2 << 10,
    MAX_HOUSE_RULES_BYTES = 16 << 10,
    MAX_LOGO_BYTES = 64 << 10,
};

/* For the table of settings. */
bool site_name_is_valid(const char *value);
bool site_welcome_is_valid(const char *value);
bool site_rules_are_valid(const char *value);
bool site_logo_is_valid(const char *value);
bool site_origins_are_valid(const char *value);
bool site_switch_is_valid(const char *value);
void site_follow_setting(struct hall *hall);

/* A logo is kept in its setting as hexadecimal. The second gives the extension that its type goes by, such as
 * ".png", or NULL if it is no picture. */
void logo_encode(const struct buffer *picture, struct buffer *value);
const char *logo_decode(const char *value, struct buffer *picture);

bool site_is_closed(const struct hall *hall);

/* Grows with each change of these settings, and with each reload. */
uint64_t site_version(const struct hall *hall);

struct site_view {
    const char *name, *welcome, *rules; /* each line of the last two is a paragraph */
    const char *url;
    uint64_t logo_version; /* 0 without one */
    bool is_closed;        /* by its setting, or since no room admits guests */
};

#define SITE_MESSAGES(X) X(MESSAGE_SITE, site, struct site_view)
