/* What the writers of federations' files share. */
#pragma once

#include <string.h>

#include <tachiai/exchange.h>

#include "core/tourney/country.h"
#include "core/tourney/state.h"

/* Room for the whole of any such file, and the standings after `rounds`. */
typedef struct {
    ta_pen pen;
    ta_standing *rows; /* the best first */
    int *places;       /* by start number */
} ta_export;

bool ta_export_begin(ta_export *export, const ta_tourney *tourney, int rounds);

/* Hands the text over, and frees the rest. */
char *ta_export_end(ta_export *export);

/* Drops the accents from Latin letters, and copies other scripts as they are. True if all is then ASCII. */
bool ta_unaccent(const char *text, char plain[TA_LABEL_SIZE]);

/* Those before the first that lacks a result. */
int ta_finished_rounds(const ta_tourney *tourney);

/* The declared one, or else the one that the player is paired at. */
char *ta_rank_for_file(const ta_entrant *entrant, char rank[TA_RANK_TEXT_SIZE]);

/* Its first four letters and digits, or "xxxx". */
char *ta_club_code(const char *club, char code[5]);

/* Part of a name as one field: unaccented, with _ for whatever could end the field or begin a comment, and
 * "-" for nothing. True if it is ASCII. */
bool ta_name_word(const char *part, char word[TA_LABEL_SIZE]);

static inline const char *title_for(const ta_tourney *tourney, const ta_export_options *options)
{
    bool has_other = options->title && ta_text_fits(options->title, TA_LABEL_SIZE);
    return *tourney->plan.title || !has_other ? tourney->plan.title : options->title;
}

static inline bool is_ascii_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_ascii_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Turns 2026-05-17 into 2026/05/17, or back. Leaves a date of any other shape. */
static inline void respell_date(char *date, char from, char to)
{
    if (strlen(date) == 10 && date[4] == from && date[7] == from)
        date[4] = date[7] = to;
}
