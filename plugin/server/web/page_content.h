/* What is at the address of a public page. */
#pragma once

#include "server/web/document.h"
#include "server/web/page_address.h"

/* Differs whenever the page may have changed. */
uint64_t page_version(const struct hall *hall, const struct page_address *address);

/* It is not sealed yet. `framers` are as for document_set_policy. */
struct document *page_write(const struct hall *hall, const struct page_address *address, const char *framers);
