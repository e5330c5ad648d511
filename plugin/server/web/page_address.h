/* Which public page a request is for. sheet/links.c writes the addresses that are read here. */
#pragma once

#include <libwebsockets.h>

#include "server/hall/tourney/model.h"
#include "server/sheet/sheet.h"

/* Has no padding, so two can be compared as memory. */
struct page_address {
    char event[TOURNEY_NAME_SIZE + 3]; /* empty for the list of events */
    enum sheet_kind kind;
    enum sheet_format format;
    const struct language *language;
    int round, player;
    int part; /* of a long list, from 0 */
};

/* False if there is no such page. */
bool page_address_read(const struct hall *hall, struct lws *socket, const char *path,
                       struct page_address *address);

/* NULL if there is none of that name, or it cannot be shown. */
const struct tourney *page_event(const struct hall *hall, const char *name);
