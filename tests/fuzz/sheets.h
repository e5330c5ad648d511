/* A tournament that could be read must be fit to use. */
#pragma once

#include "fuzz.h"
#include "server/sheet/sheet.h"

/* `choice` picks one of the lists, since all of them would take too long. */
static inline void require_usable(ta_tourney *tourney, size_t choice)
{
    struct sheet_request request = {.kind = choice % SHEET_KINDS,
                                    .format = choice / SHEET_KINDS % SHEET_FORMATS,
                                    .name = "fuzz",
                                    .is_private = true,
                                    .max_rows = 20};
    struct buffer sheet = {0};
    struct failure failure;
    REQUIRE(sheet_write(tourney, &request, &sheet, &failure) || *failure.text);
    REQUIRE(!sheet.length || !memchr(sheet.bytes, '\033', sheet.length));
    buffer_free(&sheet);
    ta_tourney_pair(tourney);
}
