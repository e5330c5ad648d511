#include "server/web/document.h"

#include <jansson.h>
#include <sodium.h>
#include <stdlib.h>
#include <zlib.h>

#include "common/util.h"
#include "server/base/memory.h"

enum { SHORTEST_TO_COMPRESS = 512 };

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".csv", "text/csv; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".sgf", "application/x-go-sgf; charset=utf-8"},
        {".mo", "application/x-gettext-translation"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".gif", "image/gif"},
        {".webp", "image/webp"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < LENGTH(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "text/plain; charset=utf-8";
}

struct document *document_new(const char *status, const char *name)
{
    struct document *document = NEW(struct document);
    *document = (struct document){status, type_of(name), .holder_count = 1};
    return document;
}

void document_add_json(struct document *document, json_t *value)
{
    char *text = must(json_dumps(value, JSON_COMPACT));
    buffer_add(&document->body, text, strlen(text));
    free(text);
    json_decref(value);
}

/* At the fastest level, as this is often on the loop. The page's own files were compressed by the build. */
static void compress_body(struct document *document)
{
    enum { AS_GZIP = 16, USUAL_MEMORY_LEVEL = 8 };
    struct buffer *body = &document->body, *gzipped = &document->gzipped;
    buffer_reserve(gzipped, body->length);
    z_stream stream = {.next_in = (Bytef *)body->bytes,
                       .avail_in = (uInt)body->length,
                       .next_out = (Bytef *)gzipped->bytes,
                       .avail_out = (uInt)body->length};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + AS_GZIP, USUAL_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END)
        gzipped->length = stream.total_out;
    deflateEnd(&stream);
}

struct document *document_seal(struct document *document)
{
    if (*document->etag) /* it was sealed off the loop */
        return document;
    if (document->body.length >= SHORTEST_TO_COMPRESS)
        compress_body(document);
    if (strcmp(document->status, STATUS_OK) == 0) {
        unsigned char digest[crypto_generichash_BYTES_MIN];
        crypto_generichash(digest, sizeof digest, (const unsigned char *)document->body.bytes,
                           document->body.length, NULL, 0);
        sodium_bin2hex(document->etag, ETAG_SIZE, digest, ETAG_SIZE / 2);
    }
    return document;
}

struct document *document_of_asset(const struct asset *asset)
{
    struct document *document = document_new(STATUS_OK, asset->name);
    document->borrows_bytes = true;
    document->body = (struct buffer){(char *)asset->bytes, asset->length};
    if (asset->gzipped_length < asset->length)
        document->gzipped = (struct buffer){(char *)asset->gzipped, asset->gzipped_length};
    COPY_TEXT(document->etag, asset->digest);
    return document;
}

struct document *document_of_text(const char *status, const char *format, ...)
{
    struct document *document = document_new(status, ".txt");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&document->body, format, arguments);
    va_end(arguments);
    buffer_add(&document->body, "\n", 1);
    return document_seal(document);
}

void document_set_policy(struct document *document, const char *sources, const char *framers)
{
    buffer_print(&document->headers,
                 "Content-Security-Policy: %s; base-uri 'none'; form-action 'none'; frame-ancestors %s\r\n"
                 "Referrer-Policy: no-referrer\r\n",
                 sources, *framers ? framers : "'none'");
}

struct document *document_hold(struct document *document)
{
    document->holder_count++;
    return document;
}

void document_release(struct document *document)
{
    if (!document || --document->holder_count > 0)
        return;
    buffer_free(&document->headers);
    if (!document->borrows_bytes) {
        buffer_free(&document->body);
        buffer_free(&document->gzipped);
    }
    free(document);
}
