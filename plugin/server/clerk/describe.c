/* Tournaments in plain text, for telnet and the command line. */
#include <string.h>
#include <time.h>

#include "server/clerk/clerk.h"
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

bool clerk_print(const struct tourney *tourney, const struct print_order *order, struct buffer *text,
                 struct failure *failure)
{
    /* TRF and EGF are the whole event, so they may stand in the place of a sheet. */
    bool is_file = sheet_find_name(sheet_format_names, order->sheet) >= SHEET_TRF;
    int kind = 0, format, language;
    if ((!is_file && !find_choice(sheet_kind_names, "sheet", order->sheet, &kind, failure)) ||
        !find_choice(sheet_format_names, "format", is_file ? order->sheet : order->format, &format,
                     failure) ||
        !find_choice(sheet_language_names, "language", order->language, &language, failure))
        return false;
    struct sheet_request request = {kind, format, language, tourney->name, .is_private = order->is_private};
    *(kind == SHEET_CARDS ? &request.player : &request.round) = order->number;
    return sheet_write(tourney->state, &request, text, failure);
}

static void describe_progress(const struct hall *hall, const struct tourney *tourney, struct buffer *text)
{
    const ta_tourney *state = tourney->state;
    int round = ta_tourney_paired_rounds(state),
        missing = ta_tourney_count_outcomes(state, round, TA_OUTCOME_PENDING);
    buffer_print(text, "%s, %d entered, ", tourney_is_online(tourney) ? "online" : "over the board",
                 ta_tourney_player_count(state));
    if (ta_tourney_stage(state) == TA_STAGE_CLOSED)
        buffer_print(text, "closed after round %d", round);
    else if (round)
        buffer_print(text, "round %d of %d, %d to finish", round, ta_tourney_planned_rounds(state), missing);
    else
        buffer_print(text, "open for entries");
    if (tourney->countdown == COUNTDOWN_START || tourney->countdown == COUNTDOWN_PAUSE)
        buffer_print(text, "; round %d in %s", round + 1, DURATION(tourney_left_ms(tourney, hall_now(hall))));
}

static void describe_list(const struct hall *hall, const struct player *reader, struct buffer *text)
{
    const struct tourney *listed[MAX_LISTED];
    int count = hall_list_tourneys(hall, listed);
    for (int i = 0; i < count; i++) {
        buffer_print(text, "%c %-20s ", tourney_number_of(listed[i], reader) ? '*' : ' ', listed[i]->name);
        describe_progress(hall, listed[i], text);
        buffer_print(text, "\n");
    }
    if (!count)
        buffer_print(text, "There are no events.\n");
}

static void describe_plan(const struct hall *hall, const struct player *reader, const struct tourney *tourney,
                          struct buffer *text)
{
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    buffer_print(text, "%s: ", tourney->name);
    describe_progress(hall, tourney, text);
    buffer_print(text, ".\n");
    for (int i = 0; ta_plan_detail(i); i++) {
        char value[TA_DETAIL_SIZE];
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
    if (tourney_number_of(tourney, reader))
        buffer_print(text, "You have entered, as number %d.\n", tourney_number_of(tourney, reader));
    else if (reader && tourney_is_online(tourney) && ta_tourney_stage(tourney->state) != TA_STAGE_CLOSED)
        buffer_print(text, "To play, type: event enter %s\n", tourney->name);
}

static void describe_scoresheets(const struct tourney *tourney, struct buffer *text)
{
    for (int round = 1; round <= ta_tourney_paired_rounds(tourney->state); round++) {
        int count = 0;
        for (int board = 1; board <= ta_tourney_board_count(tourney->state, round) && count < MAX_LISTED;
             board++) {
            const char *state = scoresheet_state(tourney, round, board);
            if (!scoresheet_wants_attention(tourney, round, board))
                continue;
            if (count++ == 0)
                buffer_print(text, "Scoresheets of round %d:", round);
            buffer_print(text, "%s board %d is %s", count > 1 ? "," : "", board, state);
        }
        if (count)
            buffer_print(text, ".\n");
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

static void add_sheet(const struct message *message, enum sheet_kind kind, struct buffer *text)
{
    const struct tourney_page *page = &message->page;
    struct sheet_request request = {
        .kind = kind,
        .name = message->tourney->name,
        .round = page->round,
        .player = page->player,
        .is_private = page->is_private,
        .first_row = page->first - 1,
        .max_rows = page->most,
    };
    struct failure failure;
    if (!sheet_write(message->tourney->state, &request, text, &failure))
        buffer_print(text, "%s\n", failure.text);
}

void clerk_describe(const struct hall *hall, const struct player *reader, const struct message *message,
                    struct buffer *text)
{
    static const enum sheet_kind sheets[] = {[VIEW_PLAYERS] = SHEET_PLAYERS,
                                             [VIEW_PAIRINGS] = SHEET_PAIRINGS,
                                             [VIEW_STANDINGS] = SHEET_STANDINGS,
                                             [VIEW_CARD] = SHEET_CARDS};
    buffer_add(text, "", 0);
    if (message->kind == MESSAGE_TOURNEYS) {
        describe_list(hall, reader, text);
    } else if (message->page.view == VIEW_PLAN) {
        describe_plan(hall, reader, message->tourney, text);
    } else if (message->page.view == VIEW_LOG) {
        describe_log(&message->page, text);
    } else if (message->page.view == VIEW_DESK) {
        add_sheet(message, SHEET_PENALTIES, text);
        buffer_print(text, "\n");
        add_sheet(message, SHEET_PROTESTS, text);
        describe_scoresheets(message->tourney, text);
    } else {
        add_sheet(message, sheets[message->page.view], text);
    }
}
