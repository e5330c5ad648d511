#include "server/web/page_address.h"

#include <string.h>

#include "server/base/memory.h"
#include "server/base/words.h"

/* Leaves `*count` alone if there is no such argument. */
static bool read_count(struct lws *socket, const char *key, int *count)
{
    char text[ARGUMENT_SIZE];
    int64_t number;
    if (!request_argument(socket, key, text))
        return true;
    if (!read_integer(text, &number) || number < 1 || number > TA_MAX_ENTRANTS)
        return false;
    *count = (int)number;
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
    if (format >= SHEET_TRF)
        return strcmp(stem, "results") == 0;
    return kind >= 0 && (leaf ? format == SHEET_CSV && kind < SHEET_CARDS : kind <= SHEET_CARDS);
}

bool page_address_read(const struct hall *hall, struct lws *socket, const char *path,
                       struct page_address *address)
{
    char steps[2 * TOURNEY_NAME_SIZE], *rest = steps;
    if (strlen(path) >= sizeof steps)
        return false;
    COPY_TEXT(steps, path);
    *address = (struct page_address){.format = SHEET_HTML, .language = request_language(socket)};
    int page = 1;
    if (!read_count(socket, "round", &address->round) || !read_count(socket, "player", &address->player) ||
        !read_count(socket, "page", &page))
        return false;
    address->part = page - 1;
    if (!*rest)
        return true;
    struct tourney_view tourney;
    if (!hall_view_tourney(hall, strsep(&rest, "/"), &tourney))
        return false;
    COPY_TEXT(address->event, tourney.name);
    address->kind = kind_of_the_hour(tourney.state);
    return !rest || !*rest || read_leaf(rest, address);
}
