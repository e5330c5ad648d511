#include "server/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "server/hall/tourney/namesakes.h"
#include "server/sheet/table.h"

const char *const sheet_kind_names[] = {"players", "pairings",  "seats",    "standings", "crosstable",
                                        "cards",   "penalties", "protests", NULL};
const char *const sheet_format_names[] = {"text", "csv", "html",      "trf", "egf",
                                          "ffg",  "aga", "opengotha", NULL};

static const struct renderer *const renderers[] = {
    [SHEET_TEXT] = &text_renderer, [SHEET_CSV] = &csv_renderer, [SHEET_HTML] = &html_renderer};

static void (*const fillers[SHEET_KINDS])(struct sheet *) = {
    fill_players,    fill_pairings, fill_seats,     fill_standings,
    fill_crosstable, fill_cards,    fill_penalties, fill_protests,
};

int sheet_find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

void flush_table(struct sheet *sheet)
{
    const struct renderer *renderer = renderers[sheet->request.format];
    if (!sheet->tables_written)
        renderer->begin(sheet);
    renderer->table(sheet);
    sheet->tables_written++;
    struct sheet_table *table = &sheet->table;
    table->cells.length = 0;
    table->column_count = table->row_count = table->fact_count = 0;
}

static void finish(struct sheet *sheet)
{
    renderers[sheet->request.format]->end(sheet);
    free(sheet->namesakes);
    buffer_free(&sheet->heading);
    buffer_free(&sheet->about);
    buffer_free(&sheet->note);
    buffer_free(&sheet->lot_note);
    buffer_free(&sheet->table.cells);
}

static bool is_ranked(enum sheet_kind kind)
{
    return kind >= SHEET_STANDINGS && kind <= SHEET_CARDS;
}

static struct phrase heading_of(const struct sheet *sheet)
{
    const ta_tourney *tourney = sheet->tourney;
    enum sheet_kind kind = sheet->request.kind;
    const struct phrase *name = PHRASE_OF(kind_words[kind]);
    if (is_of_a_round(kind))
        return phrase_print("%p, round %d", name, sheet->round);
    if (!is_ranked(kind) || !sheet->round)
        return *name;
    if (ta_tourney_count_outcomes(tourney, sheet->round, TA_OUTCOME_PENDING))
        return phrase_print("%p during round %d", name, sheet->round);
    int last = ta_tourney_stage(tourney) == TA_STAGE_CLOSED ? ta_tourney_paired_rounds(tourney)
                                                            : ta_tourney_planned_rounds(tourney);
    return kind == SHEET_STANDINGS && sheet->round == last
               ? phrase_print("Final standings")
               : phrase_print("%p after round %d", name, sheet->round);
}

static bool check(const ta_tourney *tourney, const struct sheet_request *request, struct failure *failure)
{
    int paired = ta_tourney_paired_rounds(tourney);
    if (request->round < 0 || request->round > paired)
        return fail(failure, "Round %d has not been paired.", request->round);
    if (is_of_a_round(request->kind) && !paired)
        return fail(failure, "No round has been paired yet.");
    if (request->player && !ta_tourney_entrant(tourney, request->player))
        return fail(failure, "No player has the number %d.", request->player);
    if (request->kind == SHEET_PROTESTS && !request->is_private)
        return fail(failure, "Protests are not public.");
    return true;
}

static bool write_tables(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                         struct failure *failure)
{
    const ta_plan *plan = ta_tourney_plan(tourney);
    int latest =
        is_ranked(request->kind) ? ta_tourney_scored_rounds(tourney) : ta_tourney_paired_rounds(tourney);
    struct sheet sheet = {
        .tourney = tourney,
        .plan = plan,
        .request = *request,
        .namesakes = namesakes_find(tourney),
        .title = *plan->title || !request->name ? plan->title : request->name,
        .round = request->round ?: latest,
        .out = out,
        .start = out->length,
    };
    phrase_say(&sheet.heading, KEPT(heading_of(&sheet)), request->language);
    describe_event(&sheet);
    fillers[request->kind](&sheet);
    finish(&sheet);
    if (request->first_row && request->first_row >= sheet.total)
        fail(failure, "There are only %d rows.", sheet.total);
    else if (is_too_long(&sheet))
        fail(failure, "That is more than %d MiB. Ask for fewer players at a time.", SHEET_MAX_BYTES >> 20);
    else
        return true;
    out->bytes[out->length = sheet.start] = '\0';
    return false;
}

bool sheet_write(const ta_tourney *tourney, const struct sheet_request *request, struct buffer *out,
                 struct failure *failure)
{
    if (request->format >= SHEET_TRF)
        return write_exchange_file(tourney, request, out, failure);
    return check(tourney, request, failure) && write_tables(tourney, request, out, failure);
}

/* ---- The list of events ---- */

static void put_event(struct sheet *sheet, const struct sheet_event *event)
{
    const ta_plan *plan = ta_tourney_plan(event->tourney);
    static const char *const stages[] = {WORDS("Open for entry"), WORDS("Under way"), WORDS("Finished")};
    ta_stage stage = ta_tourney_stage(event->tourney);
    struct cell title = {CELL_TEXT, *plan->title ? plan->title : event->name, plan->place,
                         .event = event->name};
    sheet_put(sheet, WORDS("Tournament"), COLUMN_WORDS | COLUMN_MAIN, title);
    sheet_put(sheet, WORDS("Date"), COLUMN_WORDS | COLUMN_OPTIONAL | COLUMN_MINOR,
              text_cell(plan->first_day));
    sheet_put(sheet, WORDS("Game"), COLUMN_WORDS | COLUMN_MINOR,
              text_cell(say(sheet, sport_words[plan->sport])));
    sheet_put(sheet, WORDS("Players"), 0, points_cell(ta_tourney_player_count(event->tourney)));
    sheet_put(sheet, WORDS("Round"), 0, number_cell(ta_tourney_paired_rounds(event->tourney)));
    sheet_put(sheet, WORDS("Status"), COLUMN_WORDS, text_cell(say(sheet, stages[stage])));
    end_row(sheet);
}

void sheet_write_index(const struct sheet_event *events, int count, const struct language *language,
                       struct buffer *out)
{
    struct sheet sheet = {
        .request = {.format = SHEET_HTML, .language = language, .is_live = true},
        .title = translate(language, IN_CONTEXT("print-out", "Tournaments")),
        .out = out,
    };
    choose_rows(&sheet, count);
    for (int i = 0; i < count; i++)
        put_event(&sheet, &events[i]);
    flush_table(&sheet);
    finish(&sheet);
}
