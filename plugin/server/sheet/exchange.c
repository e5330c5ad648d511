/* The files for other programs and for federations, between their writers and the server's buffers. */
#include <stdlib.h>
#include <string.h>

#include <tachiai/exchange.h>

#include "server/base/memory.h"
#include "server/gotha/gotha.h"
#include "server/sheet/table.h"
#include "server/text/text.h"

static bool is_known_country(const char *country)
{
    char code[4];
    return !*country || *ta_country_short_code(country, code);
}

/* What a federation would send the file back for. */
static void remark_on_players(const ta_tourney *tourney, enum sheet_format format, struct buffer *remarks)
{
    int unranked = 0, unnumbered = 0;
    const ta_entrant *entrant;
    for (int player = 1; (entrant = ta_tourney_entrant(tourney, player)); player++) {
        unranked += !entrant->class_number && !entrant->rating;
        unnumbered += !*(format == SHEET_FFG ? entrant->ffg_id : entrant->aga_id);
        if ((format == SHEET_EGF || format == SHEET_OPENGOTHA) && !is_known_country(entrant->country))
            buffer_print(remarks, "The country of %s, \"%s\", is not known. Give it as a code such as SE.\n",
                         entrant->name, entrant->country);
    }
    if (unranked)
        buffer_print(remarks, "Players with neither a rank nor a rating are written as 30k: %d.\n", unranked);
    if (unnumbered && (format == SHEET_FFG || format == SHEET_AGA))
        buffer_print(remarks, "Players who lack the detail %s, their number in that federation: %d.\n",
                     sheet_format_names[format], unnumbered);
}

static void remark_on_event(const ta_tourney *tourney, enum sheet_format format, struct buffer *remarks)
{
    const ta_plan *plan = ta_tourney_plan(tourney);
    int jigos = 0, open_round = 0;
    for (int round = ta_tourney_scored_rounds(tourney); round > 0; round--) {
        jigos += ta_tourney_count_outcomes(tourney, round, TA_OUTCOME_DRAW);
        open_round = ta_tourney_count_outcomes(tourney, round, TA_OUTCOME_PENDING) ? round : open_round;
    }
    if (open_round && format != SHEET_OPENGOTHA)
        buffer_print(remarks, "Round %d lacks results, so the file is not complete.\n", open_round);
    if (jigos && format == SHEET_AGA)
        buffer_print(remarks, "The format has no jigo, so these games are left out: %d.\n", jigos);
    if (format == SHEET_EGF && !ta_plan_egf_class(plan))
        buffer_print(remarks, "The event has no EGF class, since its time is %s.\n",
                     plan->time.system == TA_UNTIMED ? "not set" : "too short");
    if (format == SHEET_EGF && !is_known_country(plan->country))
        buffer_print(remarks, "The event's country, \"%s\", is not known. Give it as a code such as SE.\n",
                     plan->country);
}

static bool write_by_core(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                          struct failure *failure)
{
    static ta_status (*const writers[SHEET_FORMATS])(const ta_tourney *, const ta_export_options *,
                                                     char **) = {[SHEET_TRF] = ta_trf_write,
                                                                 [SHEET_EGF] = ta_egf_write,
                                                                 [SHEET_FFG] = ta_ffg_write,
                                                                 [SHEET_AGA] = ta_aga_write};
    ta_export_options options = {.title = request->name, .has_births = request->is_private};
    char *text = NULL;
    if (writers[request->format](tourney, &options, &text) == TA_FIELD_FULL)
        return fail(failure, "%s file has room for %d players.",
                    request->format == SHEET_TRF ? "A TRF" : "An FFG", TA_TRF_MAX_PLAYERS);
    /* Between the separators, since the core lets through what is not UTF-8 and controls beyond ASCII. */
    for (char *at = must(text); *at;) {
        size_t length = strcspn(at, "\t\r\n");
        char separator = at[length];
        text_sanitize(at, length);
        buffer_print(out, "%s%s", at, (char[]){separator, '\0'});
        at += length + (separator != '\0');
    }
    free(text);
    return true;
}

bool write_exchange_file(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                         struct failure *failure)
{
    struct buffer unread = {0}, *remarks = request->remarks ?: &unread;
    if (request->format != SHEET_TRF) {
        remark_on_event(tourney, request->format, remarks);
        remark_on_players(tourney, request->format, remarks);
    }
    bool is_written =
        request->format == SHEET_OPENGOTHA
            ? gotha_write(tourney, request->name ?: "event", request->is_private, out, remarks, failure)
            : write_by_core(tourney, request, out, failure);
    buffer_free(&unread);
    return is_written;
}

bool sheet_read_trf(const char *utf8, size_t length, uint64_t seed, ta_tourney **tourney,
                    struct failure *failure)
{
    ta_trf_error error;
    ta_status status = ta_trf_read(utf8, length, seed, tourney, &error);
    if (status == TA_OK)
        COPY_TEXT(failure->text, error.message);
    if (status != TA_BAD_RECORD)
        return status == TA_OK || fail(failure, "%s", ta_status_text(status));
    return error.line ? fail(failure, "line %d: %s", error.line, error.message)
                      : fail(failure, "%s", error.message);
}
