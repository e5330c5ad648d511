/* The answer to an HTTP request. Once it is sealed it never changes, so all its readers share the one. */
#pragma once

#include "server/base/assets.h"
#include "server/base/buffer.h"

#define STATUS_OK "200 OK"
#define STATUS_BAD_REQUEST "400 Bad Request"
#define STATUS_FORBIDDEN "403 Forbidden"
#define STATUS_NOT_FOUND "404 Not Found"
#define STATUS_UNAVAILABLE "503 Service Unavailable"

#define PAGE_SOURCES "default-src 'self'"

enum { ETAG_SIZE = 17 };

struct document {
    const char *status;
    const char *type;
    struct buffer headers; /* further whole lines */
    struct buffer body;
    bool is_immutable; /* its address changes whenever it does */
    uint64_t batch;    /* of the store, for which it waits: nobody is told what a crash could take back */

    struct buffer gzipped; /* empty if that would save nothing */
    char etag[ETAG_SIZE];  /* empty unless the status is 200 */
    bool borrows_bytes;
    int holder_count;
};

/* The extension of `name` gives the type. Fill in the rest, and seal it. The caller is its one holder. */
struct document *document_new(const char *status, const char *name);
struct document *document_seal(struct document *document);

/* Adds a value of jansson's to the body, and releases it. */
struct json_t;
void document_add_json(struct document *document, struct json_t *value);

/* These are sealed. */
struct document *document_of_asset(const struct asset *asset);
PRINTF_LIKE(2) struct document *document_of_text(const char *status, const char *format, ...);

/* `sources` is the start of a Content-Security-Policy, and `framers` are the origins that may embed the page,
 * with blanks between them. */
void document_set_policy(struct document *document, const char *sources, const char *framers);

struct document *document_hold(struct document *document);
void document_release(struct document *document); /* which may be NULL */
