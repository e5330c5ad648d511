/* What is at the address of a public page. */
#pragma once

#include "server/web/page_address.h"

/* Differs whenever the page may have changed. */
uint64_t page_version(const struct hall *hall, const struct page_address *address);

/* Appends the whole answer, and gives the length of its head. */
size_t page_write(const struct hall *hall, const struct page_address *address, struct buffer *answer);
