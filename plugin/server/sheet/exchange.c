/* TRF and EGF files, between the core and the server's buffers and failures. */
#include <stdlib.h>
#include <string.h>

#include <tachiai/exchange.h>

#include "server/base/memory.h"
#include "server/sheet/table.h"
#include "server/text/text.h"

bool write_exchange_file(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                         struct failure *failure)
{
    ta_export_options options = {.title = request->name, .has_births = request->is_private};
    char *text = NULL;
    if ((request->format == SHEET_TRF ? ta_trf_write : ta_egf_write)(tourney, &options, &text) ==
        TA_FIELD_FULL)
        return fail(failure, "A TRF file has room for %d players.", TA_TRF_MAX_PLAYERS);
    /* Line by line, since the core lets through what is not UTF-8 and controls beyond ASCII. */
    char *rest = must(text);
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        text_sanitize(line, strcspn(line, "\r"));
        buffer_print(out, "%s%s", line, request->format == SHEET_TRF ? "\r\n" : "\n");
    }
    free(text);
    return true;
}

bool sheet_read_trf(const char *utf8, size_t length, uint64_t seed, ta_tourney **tourney,
                    struct failure *failure)
{
    ta_trf_error error;
    ta_status status = ta_trf_read(utf8, length, seed, tourney, &error);
    if (status != TA_BAD_RECORD)
        return status == TA_OK || fail(failure, "%s", ta_status_text(status));
    return error.line ? fail(failure, "line %d: %s", error.line, error.message)
                      : fail(failure, "%s", error.message);
}
