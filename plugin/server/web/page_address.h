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
    enum sheet_language language;
    int round, player;
    int part; /* of a long list, from 0 */
};

/* False if there is no such page. */
bool page_address_read(const struct hall *hall, struct lws *socket, const char *path,
                       struct page_address *address);

/* Differs whenever the page may have changed. */
uint64_t page_version(const struct hall *hall, const struct page_address *address);

/* Appends the whole answer, and gives the length of its head. */
size_t page_write(const struct hall *hall, const struct page_address *address, struct buffer *answer);
