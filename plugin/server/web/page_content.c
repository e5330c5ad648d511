#include "server/web/page_content.h"

#include <sodium.h>

enum { ROWS_ON_A_PAGE = 500, CARDS_ON_A_PAGE = 48 };

uint64_t page_version(const struct hall *hall, const struct page_address *address)
{
    struct tourney_view listed[MAX_LISTED];
    if (*address->event)
        return hall_view_tourney(hall, address->event, listed) ? listed->version : 0;
    uint64_t mixed = 0;
    for (int i = hall_view_tourneys(hall, listed); i-- > 0;)
        mixed = mixed * 1000003 + listed[i].version;
    return mixed;
}

static void write_index(const struct hall *hall, const struct page_address *address, struct buffer *body)
{
    struct tourney_view listed[MAX_LISTED];
    struct sheet_event events[MAX_LISTED];
    int count = hall_view_tourneys(hall, listed);
    for (int i = 0; i < count; i++)
        events[i] = (struct sheet_event){listed[i].name, listed[i].state};
    sheet_write_index(events, count, address->language, body);
}

static bool write_sheet(const ta_tourney *state, const struct page_address *address, struct buffer *body,
                        struct failure *failure)
{
    int rows = address->format != SHEET_HTML  ? 0
               : address->kind == SHEET_CARDS ? CARDS_ON_A_PAGE
                                              : ROWS_ON_A_PAGE;
    struct sheet_request request = {
        address->kind,    address->format, address->language, address->event,
        address->round,   address->player, .is_live = true,   .first_row = address->part * rows,
        .max_rows = rows,
    };
    return state ? sheet_write(state, &request, body, failure) : fail(failure, "The event has been deleted.");
}

/* Nothing may load or run but the page's own style. Children's names are kept from search engines. */
static void write_headers(struct document *page, bool is_download, const char *framers)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char encoded[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    size_t length;
    const char *style = sheet_style(&length);
    crypto_hash_sha256(hash, (const unsigned char *)style, length);
    sodium_bin2base64(encoded, sizeof encoded, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    struct buffer sources = {0};
    buffer_print(&sources, "default-src 'none'; style-src 'sha256-%s'", encoded);
    document_set_policy(page, sources.bytes, framers);
    buffer_free(&sources);
    buffer_print(&page->headers, "Vary: Accept-Language\r\nX-Robots-Tag: noindex, nofollow\r\n%s",
                 is_download ? "Content-Disposition: attachment\r\n" : "");
}

static struct document *page_of(struct buffer body, bool is_found, const struct page_address *address,
                                const char *framers)
{
    enum sheet_format format = is_found ? address->format : SHEET_TEXT;
    struct document *page =
        document_new(is_found ? STATUS_OK : STATUS_NOT_FOUND, format == SHEET_HTML  ? ".html"
                                                              : format == SHEET_CSV ? ".csv"
                                                                                    : ".txt");
    page->body = body;
    write_headers(page, format != SHEET_HTML && format != SHEET_TEXT, framers);
    return page;
}

struct document *page_write_index(const struct hall *hall, const struct page_address *address,
                                  const char *framers)
{
    struct buffer body = {0};
    write_index(hall, address, &body);
    return page_of(body, true, address, framers);
}

struct document *page_write_event(const ta_tourney *state, const struct page_address *address,
                                  const char *framers)
{
    struct buffer body = {0};
    struct failure failure;
    bool is_found = write_sheet(state, address, &body, &failure);
    if (!is_found)
        buffer_print(&body, "%s\n", failure.text);
    return page_of(body, is_found, address, framers);
}
