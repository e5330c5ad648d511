#include "server/web/page_address.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/words.h"

enum { MAX_ARGUMENT_BYTES = 256 };

const struct tourney *page_event(const struct hall *hall, const char *name)
{
    const struct tourney *tourney = hall_tourney(hall, name);
    return tourney && !tourney->is_damaged ? tourney : NULL;
}

/* The known one that "sv-SE,sv;q=0.9,en;q=0.8" likes best. */
static const struct language *preferred_language(struct lws *socket)
{
    char header[MAX_ARGUMENT_BYTES] = "", *rest = header;
    const struct language *best = languages;
    double best_weight = 0;
    lws_hdr_copy(socket, header, sizeof header, WSI_TOKEN_HTTP_ACCEPT_LANGUAGE);
    for (char *item; (item = strsep(&rest, ","));) {
        const char *quality = strstr(item, "q=");
        double weight = quality ? strtod(quality + strlen("q="), NULL) : 1;
        item += strspn(item, " ");
        item[strcspn(item, "; ")] = '\0';
        const struct language *language = language_find(item);
        item[strcspn(item, "-")] = '\0';
        if ((language || (language = language_find(item))) && weight > best_weight) {
            best = language;
            best_weight = weight;
        }
    }
    return best;
}

static bool read_count(const char *text, int *count)
{
    int64_t number;
    if (!read_integer(text, &number) || number < 1 || number > TA_MAX_ENTRANTS)
        return false;
    *count = (int)number;
    return true;
}

/* Unknown ones are passed over, since other sites add their own to a link. */
static bool read_arguments(struct lws *socket, struct page_address *address)
{
    int page = 1;
    for (int i = 0; lws_hdr_fragment_length(socket, WSI_TOKEN_HTTP_URI_ARGS, i) > 0; i++) {
        char argument[MAX_ARGUMENT_BYTES], *value = argument;
        if (lws_hdr_copy_fragment(socket, argument, sizeof argument, WSI_TOKEN_HTTP_URI_ARGS, i) < 0)
            continue;
        const char *key = strsep(&value, "=");
        int *count = strcmp(key, "round") == 0    ? &address->round
                     : strcmp(key, "player") == 0 ? &address->player
                     : strcmp(key, "page") == 0   ? &page
                                                  : NULL;
        if (count && !(value && read_count(value, count)))
            return false;
        if (strcmp(key, "lang") == 0 && value && language_find(value))
            address->language = language_find(value);
    }
    address->part = page - 1;
    return true;
}

/* What a visitor most likely came for. */
static enum sheet_kind kind_of_the_hour(const ta_tourney *state)
{
    int round = ta_tourney_paired_rounds(state);
    if (!round)
        return SHEET_PLAYERS;
    return ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING) ? SHEET_PAIRINGS : SHEET_STANDINGS;
}

/* "standings", "standings.csv" or "results.trf". All the cards as CSV would be too much to give to anybody.
 */
static bool read_leaf(char *leaf, struct page_address *address)
{
    const char *stem = strsep(&leaf, ".");
    int kind = sheet_find_name(sheet_kind_names, stem);
    int format = leaf ? sheet_find_name(sheet_format_names, leaf) : SHEET_HTML;
    address->kind = kind < 0 ? SHEET_PLAYERS : kind;
    address->format = format;
    if (format == SHEET_TRF || format == SHEET_EGF)
        return strcmp(stem, "results") == 0;
    return kind >= 0 && (leaf ? format == SHEET_CSV && kind < SHEET_CARDS : kind <= SHEET_CARDS);
}

bool page_address_read(const struct hall *hall, struct lws *socket, const char *path,
                       struct page_address *address)
{
    char steps[2 * TOURNEY_NAME_SIZE], *rest = steps;
    if (strlen(path) >= sizeof steps)
        return false;
    COPY_TEXT(steps, path + (*path == '/'));
    *address = (struct page_address){.format = SHEET_HTML, .language = preferred_language(socket)};
    if (strcmp(strsep(&rest, "/"), "events") != 0 || !read_arguments(socket, address))
        return false;
    if (!rest || !*rest)
        return true;
    const struct tourney *tourney = page_event(hall, strsep(&rest, "/"));
    if (!tourney)
        return false;
    COPY_TEXT(address->event, tourney->name);
    address->kind = kind_of_the_hour(tourney->state);
    return !rest || !*rest || read_leaf(rest, address);
}
