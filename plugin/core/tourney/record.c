/* A tournament's record: a line for each change, of words parted by single blanks. Reading a line makes the
 * same change again. In users' text a blank and a percent sign are written %20 and %25. */
#include <stdlib.h>
#include <string.h>

#include <tachiai/exchange.h>

#include "core/tourney/calendar.h"
#include "core/tourney/state.h"

/* ---- Writing ---- */

ta_status ta_record_reserve(ta_tourney *tourney, int item_count)
{
    if (ta_tourney_audit(tourney) != TA_OK)
        return TA_BROKEN;
    ta_pen *changes = &tourney->changes;
    size_t needed = changes->length + TA_LINE_BYTES + (size_t)item_count * TA_ITEM_BYTES;
    if (needed <= changes->size && (changes->length || changes->size <= 4 * needed))
        return TA_OK;
    char *text = realloc(changes->text, 2 * needed);
    if (text)
        *changes = (ta_pen){text, 2 * needed, changes->length};
    return text ? TA_OK : TA_NO_MEMORY;
}

const char *ta_tourney_take_changes(ta_tourney *tourney)
{
    ta_tourney_audit(tourney);
    bool has_any = is_within((int64_t)tourney->changes.length, 1, (int64_t)tourney->changes.size);
    tourney->changes.length = 0;
    return has_any ? tourney->changes.text : "";
}

void ta_record_text(ta_tourney *tourney, const char *text)
{
    while (*text) {
        int plain = (int)strcspn(text, " %");
        RECORD(tourney, "%.*s", plain, text);
        text += plain;
        if (*text)
            RECORD(tourney, "%%%02X", *text++);
    }
}

static void record_detail(ta_tourney *tourney, const ta_detail *detail, const char *text)
{
    RECORD(tourney, " %s=", detail->key);
    ta_record_text(tourney, text);
}

/* Every detail, so that a later version's defaults do not matter. */
void ta_record_plan(ta_tourney *tourney)
{
    char text[TA_DETAIL_SIZE];
    for (int i = 0; ta_plan_detail(i); i++)
        record_detail(tourney, ta_plan_detail(i), ta_plan_format(&tourney->plan, i, text));
    RECORD(tourney, "\n");
}

void ta_record_entrant(ta_tourney *tourney, const ta_entrant *entrant)
{
    char text[TA_DETAIL_SIZE];
    for (int i = 0; ta_entrant_detail(i); i++)
        if (*ta_entrant_format(entrant, i, text))
            record_detail(tourney, ta_entrant_detail(i), text);
    RECORD(tourney, "\n");
}

/* ---- Reading ----
 * After a fault the readers go on, and give what every change refuses. */

struct reader {
    const char *at;
    char word[TA_REMARK_SIZE + 16];
};

static bool is_at_end(const struct reader *reader)
{
    return *reader->at == '\n' || !*reader->at;
}

static char *read_word(struct reader *reader)
{
    size_t length = 0;
    for (; !is_at_end(reader) && *reader->at != ' '; reader->at++) {
        char byte = *reader->at;
        if (strncmp(reader->at, "%20", 3) == 0 || strncmp(reader->at, "%25", 3) == 0) {
            reader->at += 2;
            byte = *reader->at == '0' ? ' ' : '%';
        }
        if (length + 1 < sizeof reader->word) /* what is cut is too long for any use */
            reader->word[length++] = byte;
    }
    reader->at += *reader->at == ' ';
    reader->word[length] = '\0';
    return reader->word;
}

static int64_t read_large(struct reader *reader, int64_t limit)
{
    int64_t number;
    return ta_field_numbers(read_word(reader), &number, 1, limit) == 1 ? number : -1;
}

static int read_number(struct reader *reader)
{
    return (int)read_large(reader, INT32_MAX);
}

/* The enumerator that `name_of` gives this word for, or one beyond them all. */
#define CHOICE(word, name_of)                                                                                \
    ({                                                                                                       \
        const char *sought = (word);                                                                         \
        unsigned value = 0;                                                                                  \
        while (value < UINT8_MAX && strcmp(name_of(value), sought) != 0)                                     \
            value++;                                                                                         \
        value;                                                                                               \
    })

/* Reads "key=value", and gives the value. The key is left as the reader's word. */
static const char *read_value(struct reader *reader)
{
    char *sign = read_word(reader) + strcspn(reader->word, "=");
    if (*sign)
        *sign++ = '\0';
    return sign;
}

static ta_status replay_plan(ta_tourney **tourney, struct reader *reader)
{
    ta_plan plan = ta_plan_default();
    while (!is_at_end(reader)) {
        const char *value = read_value(reader);
        if (ta_plan_set(&plan, reader->word, value) != TA_OK)
            return TA_BAD_RECORD;
    }
    return *tourney ? ta_tourney_set_plan(*tourney, &plan) : ta_tourney_new(tourney, &plan);
}

static ta_entrant read_entrant(struct reader *reader)
{
    ta_entrant entrant = {0};
    while (!is_at_end(reader)) {
        const char *value = read_value(reader);
        if (ta_entrant_set(&entrant, reader->word, value) != TA_OK)
            return (ta_entrant){0};
    }
    return entrant;
}

static ta_status replay_enter(ta_tourney *tourney, struct reader *reader)
{
    int64_t lot = read_large(reader, UINT32_MAX);
    ta_entrant entrant = read_entrant(reader);
    return lot < 0 ? TA_BAD_RECORD : ta_tourney_enter(tourney, &entrant, (uint32_t)lot);
}

static ta_status replay_amend(ta_tourney *tourney, struct reader *reader)
{
    int player = read_number(reader);
    ta_entrant entrant = read_entrant(reader);
    return ta_tourney_amend(tourney, player, &entrant);
}

static ta_status replay_draw(ta_tourney *tourney, struct reader *reader)
{
    int *order = calloc((size_t)tourney->card_count + 1, sizeof *order);
    if (!order)
        return TA_NO_MEMORY;
    for (int i = 0; i < tourney->card_count; i++)
        order[i] = read_number(reader);
    ta_status status = ta_tourney_renumber(tourney, order);
    free(order);
    return status;
}

static bool read_draft(const ta_tourney *tourney, struct reader *reader, ta_draft *draft)
{
    while (!is_at_end(reader)) {
        int64_t numbers[4];
        int count = ta_field_numbers(read_value(reader), numbers, 4, TA_MAX_ENTRANTS);
        if (count == 1 && card_of(tourney, (int)numbers[0]))
            draft->sittings[numbers[0] - 1] = CHOICE(reader->word, ta_sitting_name);
        else if (count == 4 && draft->board_count < tourney->card_count)
            draft->boards[draft->board_count++] = (ta_pairing){
                .players = {[TA_WHITE] = (int)numbers[0], [TA_BLACK] = (int)numbers[1]},
                .handicap = (int)numbers[2],
                .outcome = CHOICE(reader->word, ta_outcome_name),
                .is_unrated = numbers[3],
            };
        else
            return false;
    }
    return true;
}

static ta_status replay_round(ta_tourney *tourney, struct reader *reader, bool is_new)
{
    ta_draft draft;
    ta_status status = ta_draft_init(&draft, tourney) ? TA_OK : TA_NO_MEMORY;
    if (status == TA_OK && !read_draft(tourney, reader, &draft))
        status = TA_BAD_RECORD;
    if (status == TA_OK)
        status = is_new ? ta_tourney_add_round(tourney, draft.boards, draft.board_count, draft.sittings)
                        : ta_tourney_replace_round(tourney, &draft);
    ta_draft_free(&draft);
    return status;
}

/* The one line that is not words. */
static ta_status replay_annex(ta_tourney *tourney, struct reader *reader)
{
    size_t length = strcspn(reader->at, "\n");
    reader->at += length;
    return ta_tourney_set_annex(tourney, reader->at - length, length);
}

static ta_status replay_penalty(ta_tourney *tourney, struct reader *reader, int player, int round)
{
    ta_penalty penalty = {CHOICE(read_word(reader), ta_penalty_name), player, round};
    penalty.amount = read_number(reader);
    memcpy(penalty.reason, read_word(reader), sizeof penalty.reason);
    return ta_tourney_penalize(tourney, &penalty);
}

static ta_status replay_appointment(ta_tourney *tourney, struct reader *reader, int round, int board)
{
    ta_appointment appointment = {read_large(reader, TA_LAST_UNIX_S)};
    appointment.proposed_unix_s = read_large(reader, TA_LAST_UNIX_S);
    appointment.proposer = (ta_color)read_number(reader);
    EACH_COLOR (color) {
        appointment.proposal_counts[color] = read_number(reader);
        appointment.efforts[color] = (ta_effort)read_number(reader);
    }
    return ta_league_set_appointment(tourney, round, board, &appointment);
}

static ta_status replay_division(ta_tourney *tourney, int player, int division)
{
    if (!card_of(tourney, player) || !is_within(division, 1, TA_MAX_DIVISIONS) || tourney->round_count)
        return TA_BAD_RECORD;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status == TA_OK)
        ta_division_assign(tourney, player, division);
    return status;
}

#define IS(name) (strcmp(verb, name) == 0)

/* The changes that begin with one or two numbers. */
static ta_status replay_numbered(ta_tourney *tourney, const char *verb, struct reader *reader)
{
    int first = read_number(reader);
    if (IS("strike"))
        return ta_tourney_strike(tourney, first);
    if (IS("withdraw") || IS("return"))
        return ta_tourney_withdraw(tourney, first, IS("withdraw"));
    if (IS("unwish"))
        return ta_tourney_drop_wish(tourney, first);
    if (IS("lift"))
        return ta_tourney_lift(tourney, first);
    if (IS("settle")) {
        ta_protest_state state = CHOICE(read_word(reader), ta_protest_state_name);
        return ta_tourney_settle(tourney, first, state, read_word(reader));
    }
    if (IS("deadline"))
        return ta_league_set_deadline(tourney, first, read_large(reader, TA_LAST_UNIX_S));

    int second = read_number(reader);
    if (IS("division"))
        return replay_division(tourney, first, second);
    if (IS("appointment"))
        return replay_appointment(tourney, reader, first, second);
    if (IS("wish"))
        return ta_tourney_wish(tourney, &(ta_pair_wish){read_number(reader), first, second});
    if (IS("excuse"))
        return ta_tourney_excuse(tourney, first, second, CHOICE(read_word(reader), ta_sitting_name));
    if (IS("result"))
        return ta_tourney_set_outcome(tourney, first, second, CHOICE(read_word(reader), ta_outcome_name));
    if (IS("scoresheet")) {
        bool is_legal = read_number(reader) == 1;
        return ta_tourney_set_scoresheet(tourney, first, second, is_legal,
                                         CHOICE(read_word(reader), ta_outcome_name));
    }
    if (IS("game")) {
        uint64_t game = (uint64_t)read_large(reader, TA_LARGEST_NUMBER);
        return ta_tourney_report_game(tourney, first, second, game,
                                      CHOICE(read_word(reader), ta_outcome_name));
    }
    if (IS("penalty"))
        return replay_penalty(tourney, reader, first, second);
    return IS("protest") ? ta_tourney_protest(tourney, first, second, read_word(reader)) : TA_BAD_RECORD;
}

static ta_status replay_line(ta_tourney **tourney, struct reader *reader)
{
    char verb[sizeof reader->word];
    memcpy(verb, read_word(reader), sizeof verb);
    if (IS("plan"))
        return replay_plan(tourney, reader);
    if (!*tourney)
        return TA_BAD_RECORD;
    if (IS("stage"))
        return ta_tourney_set_stage(*tourney, CHOICE(read_word(reader), ta_stage_name));
    if (IS("enter"))
        return replay_enter(*tourney, reader);
    if (IS("amend"))
        return replay_amend(*tourney, reader);
    if (IS("draw"))
        return replay_draw(*tourney, reader);
    if (IS("round") || IS("reseat"))
        return replay_round(*tourney, reader, IS("round"));
    if (IS("annex"))
        return replay_annex(*tourney, reader);
    return IS("unpair") ? ta_tourney_unpair(*tourney) : replay_numbered(*tourney, verb, reader);
}

ta_status ta_tourney_replay(ta_tourney **tourney, const char *lines)
{
    for (struct reader reader = {lines}; *reader.at; reader.at += *reader.at == '\n') {
        ta_status status = replay_line(tourney, &reader);
        if (*tourney)
            ta_tourney_take_changes(*tourney);
        if (status != TA_OK || !is_at_end(&reader))
            return status == TA_NO_MEMORY ? status : TA_BAD_RECORD;
    }
    return TA_OK;
}
