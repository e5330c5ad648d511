/* Which public page a request is for. sheet/links.c writes the addresses that are read here. */
#pragma once

#include "server/hall/tourney/public.h"
#include "server/sheet/sheet.h"
#include "server/web/request.h"

/* Has no padding, so two can be compared as memory. */
struct page_address {
    char event[TOURNEY_NAME_SIZE + 3]; /* empty for the list of events */
    enum sheet_kind kind;
    enum sheet_format format;
    const struct language *language;
    int round, player;
    int part; /* of a long list, from 0 */
};

/* `path` is what follows "/events/". False if there is no such page. */
bool page_address_read(const struct hall *hall, struct lws *socket, const char *path,
                       struct page_address *address);
