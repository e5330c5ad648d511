#include "server/web/page_content.h"

#include <sodium.h>

#include "server/web/connection.h"

enum { ROWS_ON_A_PAGE = 500, CARDS_ON_A_PAGE = 48 };

uint64_t page_version(const struct hall *hall, const struct page_address *address)
{
    if (*address->event) {
        const struct tourney *tourney = page_event(hall, address->event);
        return tourney ? tourney->version : 0;
    }
    const struct tourney *listed[MAX_LISTED];
    uint64_t mixed = 0;
    for (int i = hall_list_tourneys(hall, listed); i-- > 0;)
        mixed = mixed * 1000003 + listed[i]->version;
    return mixed;
}

static bool write_body(const struct hall *hall, const struct page_address *address, struct buffer *body,
                       struct failure *failure)
{
    if (!*address->event) {
        const struct tourney *listed[MAX_LISTED];
        struct sheet_event events[MAX_LISTED];
        int count = hall_list_tourneys(hall, listed);
        for (int i = 0; i < count; i++)
            events[i] = (struct sheet_event){listed[i]->name, listed[i]->state};
        sheet_write_index(events, count, address->language, body);
        return true;
    }
    const struct tourney *tourney = page_event(hall, address->event);
    int rows = address->format != SHEET_HTML  ? 0
               : address->kind == SHEET_CARDS ? CARDS_ON_A_PAGE
                                              : ROWS_ON_A_PAGE;
    struct sheet_request request = {
        address->kind,    address->format, address->language, address->event,
        address->round,   address->player, .is_live = true,   .first_row = address->part * rows,
        .max_rows = rows,
    };
    return tourney ? sheet_write(tourney->state, &request, body, failure)
                   : fail(failure, "The event has been deleted.");
}

/* Nothing may load or run but the page's own style. Children's names are kept from search engines. */
static void write_headers(struct buffer *headers, bool is_download)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char encoded[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    size_t length;
    const char *style = sheet_style(&length);
    crypto_hash_sha256(hash, (const unsigned char *)style, length);
    sodium_bin2base64(encoded, sizeof encoded, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    buffer_print(headers,
                 "Content-Security-Policy: default-src 'none'; style-src 'sha256-%s'; " CLOSED_POLICY "\r\n"
                 "Vary: Accept-Language\r\nX-Robots-Tag: noindex, nofollow\r\n%s",
                 encoded, is_download ? "Content-Disposition: attachment\r\n" : "");
}

size_t page_write(const struct hall *hall, const struct page_address *address, struct buffer *answer)
{
    struct buffer body = {0}, headers = {0};
    struct failure failure;
    bool is_found = write_body(hall, address, &body, &failure);
    if (!is_found)
        buffer_print(&body, "%s\n", failure.text);
    enum sheet_format format = is_found ? address->format : SHEET_TEXT;
    write_headers(&headers, format != SHEET_HTML && format != SHEET_TEXT);
    http_write_head(answer, is_found ? "200 OK" : "404 Not Found",
                    format == SHEET_HTML  ? ".html"
                    : format == SHEET_CSV ? ".csv"
                                          : ".txt",
                    body.length, headers.bytes);
    size_t head_length = answer->length;
    buffer_add(answer, body.bytes, body.length);
    buffer_free(&body);
    buffer_free(&headers);
    return head_length;
}
