#include "server/clerk/describe.h"

#include <string.h>
#include <time.h>

#include "server/hall/notation.h"
#include "server/sheet/sheet.h"

static bool find_choice(const char *const *names, const char *noun, const char *word, int *index,
                        struct failure *failure)
{
    *index = sheet_find_name(names, word);
    struct buffer list = {0};
    for (; *index < 0 && *names; names++)
        buffer_print(&list, "%s%s", list.length ? ", " : "", *names);
    if (*index < 0)
        fail(failure, "The %s must be one of %s.", noun, list.bytes);
    buffer_free(&list);
    return *index >= 0;
}

static bool find_language(const char *code, const struct language **found, struct failure *failure)
{
    *found = language_find(code);
    struct buffer list = {0};
    for (const struct language *language = languages; !*found && language->code; language++)
        buffer_print(&list, "%s%s", list.length ? ", " : "", language->code);
    if (!*found)
        fail(failure, "The language must be one of %s.", list.bytes);
    buffer_free(&list);
    return *found;
}

bool clerk_print(const struct tourney_view *tourney, const struct print_order *order, struct buffer *text,
                 struct failure *failure)
{
    /* A file for another program is the whole event, so it may stand in the place of a sheet. */
    bool is_file = sheet_find_name(sheet_format_names, order->sheet) >= SHEET_TRF;
    int kind = 0, format;
    const struct language *language;
    if ((!is_file && !find_choice(sheet_kind_names, "sheet", order->sheet, &kind, failure)) ||
        !find_choice(sheet_format_names, "format", is_file ? order->sheet : order->format, &format,
                     failure) ||
        !find_language(order->language, &language, failure))
        return false;
    struct sheet_request request = {
        kind, format, language, tourney->name, .is_private = order->is_private, .remarks = order->remarks};
    *(kind == SHEET_CARDS ? &request.player : &request.round) = order->number;
    return sheet_write(tourney->state, &request, text, failure);
}

static void describe_progress(const struct tourney_view *tourney, struct buffer *text)
{
    const ta_tourney *state = tourney->state;
    int round = ta_tourney_paired_rounds(state),
        missing = ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING);
    buffer_print(text, "%s, %d entered, ", tourney->is_online ? "online" : "over the board",
                 ta_tourney_player_count(state));
    if (ta_tourney_stage(state) == TA_STAGE_CLOSED)
        buffer_print(text, "closed after round %d", round);
    else if (round)
        buffer_print(text, "round %d of %d, %d to finish", round, ta_tourney_planned_rounds(state), missing);
    else
        buffer_print(text, "open for entries");
    if (tourney_has_deadline(tourney))
        buffer_print(text, "; it ends at %s", KEPT(phrase_moment(ta_league_deadline(state, round)))->text);
    else if (tourney->countdown == COUNTDOWN_START || tourney->countdown == COUNTDOWN_PAUSE)
        buffer_print(text, "; round %d in %s", round + 1, DURATION(tourney->left_ms));
}

void clerk_describe_list(const struct tourneys_view *list, struct buffer *text)
{
    for (const struct tourney_view *row = list->rows; row < list->rows + list->count; row++) {
        buffer_print(text, "%c %-20s ", row->own_number ? '*' : ' ', row->name);
        describe_progress(row, text);
        buffer_print(text, "\n");
    }
    if (!list->count)
        buffer_print(text, "There are no events.\n");
}

static void describe_bar(const ta_tourney *state, struct buffer *text)
{
    int bar = bar_to_suggest(state);
    char rank[TA_RANK_TEXT_SIZE];
    if (bar)
        buffer_print(text, "The suggested bar is %s, for a top group of %d.\n", ta_grade_format(bar, rank),
                     ta_tourney_count_from_grade(state, bar));
}

static void describe_wishes(const ta_tourney *state, struct buffer *text)
{
    const ta_pair_wish *wish;
    for (int i = 1; (wish = ta_tourney_wish_at(state, i)); i++) {
        if (!wish_is_open(state, wish))
            continue;
        buffer_print(text, wish->round ? "By hand in round %d: " : "Kept apart: ", wish->round);
        buffer_print(text, "%s and %s.\n", ta_tourney_entrant(state, wish->player)->name,
                     wish->opponent ? ta_tourney_entrant(state, wish->opponent)->name : "the bye");
    }
}

static void describe_plan(const struct tourney_view *tourney, struct buffer *text)
{
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    buffer_print(text, "%s: ", tourney->name);
    describe_progress(tourney, text);
    buffer_print(text, ".\n");
    for (int i = 0; ta_plan_detail(i); i++) {
        char value[TA_DETAIL_SIZE];
        if (detail_matters(plan, ta_plan_detail(i)))
            buffer_print(text, "  %-19s %s\n", ta_plan_detail(i)->key,
                         *ta_plan_format(plan, i, value) ? value : "-");
    }
    buffer_print(text, "Places go by score");
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(plan); *tiebreak != TA_TIE_LOT; tiebreak++)
        buffer_print(text, ", %s", ta_tiebreak_name(*tiebreak));
    buffer_print(text, " and lot. The time class is %s", ta_pace_name(ta_plan_pace(plan)));
    if (plan->sport == TA_GO && ta_plan_egf_class(plan))
        buffer_print(text, ", and the EGF's class %c", ta_plan_egf_class(plan));
    buffer_print(text, ".\n");
    describe_bar(tourney->state, text);
    if (tourney->own_number)
        buffer_print(text, "You have entered, as number %d.\n", tourney->own_number);
    else if (tourney->is_for_player && tourney->is_online &&
             ta_tourney_stage(tourney->state) != TA_STAGE_CLOSED)
        buffer_print(text, "To play, type: event enter %s\n", tourney->name);
}

static void describe_scoresheets(const struct tourney_page *page, struct buffer *text)
{
    const ta_tourney *state = page->tourney.state;
    for (int round = 1, count = 0; round <= ta_tourney_paired_rounds(state); round++) {
        for (int board = 1; board <= ta_tourney_board_count(state, round) && count < page->most; board++) {
            const char *finding = finding_at(page, round, board);
            if (scoresheet_wants_attention(state, round, board))
                buffer_print(text, "%sThe scoresheet of round %d, board %d is %s.%s%s\n", count++ ? "" : "\n",
                             round, board, scoresheet_state(state, round, board), *finding ? " " : "",
                             finding);
        }
    }
}

static void describe_log(const struct tourney_page *page, struct buffer *text)
{
    for (const struct log_row *row = page->log; row < page->log + page->log_count; row++) {
        char when[32];
        strftime(when, sizeof when, "%F %T", gmtime_r(&(time_t){row->unix_s}, &(struct tm){0}));
        buffer_print(text, "%4d  %s UTC  %s: %s\n", row->number, when, row->by, row->summary);
    }
}

static void add_sheet(const struct tourney_page *page, enum sheet_kind kind, struct buffer *text)
{
    struct sheet_request request = {
        .kind = kind,
        .name = page->tourney.name,
        .round = page->round,
        .player = page->player,
        .is_private = page->is_private,
        .first_row = page->first - 1,
        .max_rows = page->most,
    };
    struct failure failure;
    if (!sheet_write(page->tourney.state, &request, text, &failure))
        buffer_print(text, "%s\n", failure.text);
}

void clerk_describe_page(const struct tourney_page *page, struct buffer *text)
{
    static const enum sheet_kind sheets[] = {[SECTION_PLAYERS] = SHEET_PLAYERS,
                                             [SECTION_PAIRINGS] = SHEET_PAIRINGS,
                                             [SECTION_STANDINGS] = SHEET_STANDINGS,
                                             [SECTION_CARD] = SHEET_CARDS};
    buffer_add(text, "", 0);
    if (page->section == SECTION_PLAN) {
        describe_plan(&page->tourney, text);
        if (page->is_private)
            describe_wishes(page->tourney.state, text);
    } else if (page->section == SECTION_LOG) {
        describe_log(page, text);
    } else if (page->section == SECTION_DESK) {
        add_sheet(page, SHEET_PENALTIES, text);
        buffer_print(text, "\n");
        add_sheet(page, SHEET_PROTESTS, text);
        describe_scoresheets(page, text);
    } else {
        add_sheet(page, sheets[page->section], text);
    }
}
