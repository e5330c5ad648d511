/* What is at the address of a public page. */
#pragma once

#include "server/web/document.h"
#include "server/web/page_address.h"

/* Differs whenever the page may have changed. */
uint64_t page_version(const struct hall *hall, const struct page_address *address);

/* These are not sealed yet. `framers` are as for document_set_policy. The second may run on any thread, and
 * takes NULL for an event that has been deleted. */
struct document *page_write_index(const struct hall *hall, const struct page_address *address,
                                  const char *framers);
struct document *page_write_event(const ta_tourney *state, const struct page_address *address,
                                  const char *framers);
