#include "core/tourney/export.h"

#include <stdlib.h>

enum { HEADER_BYTES = 4096, PLAYER_BYTES = 512, ROUND_BYTES = 20 };

bool ta_export_begin(ta_export *export, const ta_tourney *tourney, int rounds)
{
    /* Absences to come are written too. */
    size_t count = (size_t)tourney->card_count,
           most_rounds = (size_t)max_int(rounds, ta_tourney_planned_rounds(tourney));
    size_t size = HEADER_BYTES + count * (PLAYER_BYTES + most_rounds * ROUND_BYTES);
    *export = (ta_export){
        .pen = {malloc(size), size},
        .rows = calloc(count + 1, sizeof *export->rows),
        .places = calloc(count + 1, sizeof *export->places),
    };
    if (!export->pen.text || !export->rows || !export->places) {
        free(ta_export_end(export));
        return false;
    }
    ta_tourney_standings(tourney, rounds, export->rows);
    for (size_t i = 0; i < count; i++)
        export->places[export->rows[i].player] = export->rows[i].place;
    return true;
}

char *ta_export_end(ta_export *export)
{
    free(export->rows);
    free(export->places);
    return export->pen.text;
}

int ta_finished_rounds(const ta_tourney *tourney)
{
    int rounds = 0;
    while (rounds < tourney->round_count &&
           !ta_tourney_count_outcomes(tourney, rounds + 1, TA_OUTCOME_PENDING))
        rounds++;
    return rounds;
}

char *ta_rank_for_file(const ta_entrant *entrant, char rank[TA_RANK_TEXT_SIZE])
{
    return ta_grade_format(ta_entrant_grade(entrant) ?: ta_entrant_strength(entrant), rank);
}

char *ta_club_code(const char *club, char code[5])
{
    char plain[TA_LABEL_SIZE];
    size_t length = 0;
    ta_unaccent(club, plain);
    for (size_t i = 0; plain[i] && length < 4; i++)
        if (is_ascii_letter(plain[i]) || is_ascii_digit(plain[i]))
            code[length++] = plain[i];
    code[length] = '\0';
    return length ? code : memcpy(code, "xxxx", 5);
}

bool ta_name_word(const char *part, char word[TA_LABEL_SIZE])
{
    bool is_ascii = ta_unaccent(*part ? part : "-", word);
    for (; *word; word++)
        if (!(*word & 0x80) && !is_ascii_letter(*word) && !is_ascii_digit(*word) && !strchr("-'.", *word))
            *word = '_';
    return is_ascii;
}

/* From U+00C0 to U+017F. A star is one of `others`. */
static const char bare_letters[] = "AAAAAA*CEEEEIIIIDNOOOOOxOUUUUY**aaaaaa*ceeeeiiiidnooooo-ouuuuy*y"
                                   "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi**JjKkkLlLlLlL"
                                   "lLlNnNnNnnNnOoOoOo**RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/* None is longer than its UTF-8. */
static const char *const others[][2] = {
    {"Æ", "Ae"}, {"æ", "ae"}, {"Œ", "Oe"}, {"œ", "oe"}, {"Ĳ", "IJ"},     {"ĳ", "ij"},
    {"Þ", "Th"}, {"þ", "th"}, {"ß", "ss"}, {"Ș", "S"},  {"ș", "s"},      {"Ț", "T"},
    {"ț", "t"},  {"’", "'"},  {"´", "'"},  {"–", "-"},  {"\u00A0", " "}, {"\u3000", " "},
};

/* Writes what stands for the letter at `text`, and returns how many bytes that was; 0 if it has no ASCII. */
static size_t respell(const char *text, ta_pen *pen)
{
    const unsigned char *bytes = (const unsigned char *)text;
    int code = (bytes[0] & 0xE0) == 0xC0 && (bytes[1] & 0xC0) == 0x80
                   ? (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F)
                   : 0;
    if (is_within(code, 0x300, 0x36F)) /* an accent on its own */
        return 2;
    if (is_within(code, 0xC0, 0x17F) && bare_letters[code - 0xC0] != '*') {
        ta_pen_print(pen, "%c", bare_letters[code - 0xC0]);
        return 2;
    }
    for (size_t i = 0; i < LENGTH(others); i++) {
        if (strncmp(text, others[i][0], strlen(others[i][0])) == 0) {
            ta_pen_print(pen, "%s", others[i][1]);
            return strlen(others[i][0]);
        }
    }
    return 0;
}

bool ta_unaccent(const char *text, char plain[TA_LABEL_SIZE])
{
    ta_pen pen = {plain, TA_LABEL_SIZE};
    bool is_ascii = true;
    while (*text) {
        size_t taken = *text & 0x80 ? respell(text, &pen) : 0;
        if (!taken) {
            is_ascii &= !(*text & 0x80);
            plain[pen.length++] = *text;
        }
        text += taken ?: 1;
    }
    plain[pen.length] = '\0';
    return is_ascii;
}

ta_status ta_tourney_set_annex(ta_tourney *tourney, const char *text, size_t length)
{
    if (length > TA_MAX_ANNEX_BYTES)
        return TA_BAD_DETAIL;
    char *annex = malloc(length + 1);
    if (!annex)
        return TA_NO_MEMORY;
    memcpy(annex, text, length);
    annex[length] = '\0';
    ta_status status = strlen(annex) == length && ta_text_fits(annex, length + 1)
                           ? ta_record_reserve(tourney, (int)(length / TA_ITEM_BYTES))
                           : TA_BAD_DETAIL;
    if (status != TA_OK) {
        free(annex);
        return status;
    }
    RECORD(tourney, "annex %s\n", annex);
    free(tourney->annex);
    tourney->annex = annex;
    return TA_OK;
}

const char *ta_tourney_annex(const ta_tourney *tourney)
{
    return tourney->annex ?: "";
}
