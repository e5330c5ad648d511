/* Conditions as text. What is stored is what a player would type, with slashes for the blanks:
 *
 *     board=19/preferred ... gap=0 classes=19x19/0/36 classes=13x13/0/36 ... */
#include <string.h>

#include "common/util.h"
#include "core/fields.h"
#include "core/match/settings.h"

enum { WORD_SIZE = 16, MOST_WORDS = 1 + MOST_NUMBERS };

static const char *const boards[] = {[TA_19X19] = "19x19", [TA_13X13] = "13x13", [TA_9X9] = "9x9"};
static const char *const strengths[] = {"preferred", "absolute"};

struct words {
    int count;
    char at[MOST_WORDS][WORD_SIZE];
};

/* In lower case. Too many words, or one too long, make none at all. */
static struct words split(const char *text)
{
    static const char separators[] = " \t/";
    struct words words = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t length = strcspn(text, separators);
        if (words.count == MOST_WORDS || length >= WORD_SIZE)
            return (struct words){0};
        for (char *letter = words.at[words.count++]; length--; text++)
            *letter++ = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    }
    return words;
}

int ta_setting_find(const char *name)
{
    struct words words = split(name);
    for (int setting = 0; words.count == 1 && setting < SETTINGS; setting++)
        if (strcmp(words.at[0], ta_setting_row(setting)->info.name) == 0)
            return setting;
    return -1;
}

static bool read_choice(ta_setting setting, const struct words *words, struct value *value)
{
    const struct setting *row = ta_setting_row(setting);
    value->n[0] = ta_field_choice(words->at[0], row->words, (size_t)row->info.greatest + 1);
    if (value->n[0] < 0 && setting == TA_SETTING_BOARD)
        value->n[0] = ta_field_choice(words->at[0], boards, LENGTH(boards));
    value->n[1] = words->count == 2 ? ta_field_choice(words->at[1], strengths, LENGTH(strengths)) : 0;
    return words->count <= 2 && value->n[1] >= 0;
}

/* Reads the words from `first` on. `value` holds the old one, of which a lone wish keeps the range. */
static bool read_numbers(enum form form, const struct words *words, int first, struct value *value)
{
    int count = words->count - first;
    if (count != 1 && count != (int)form)
        return false;
    struct value given = {0};
    for (int i = 0; i < count; i++) {
        int64_t number;
        if (ta_field_numbers(words->at[first + i], &number, 1, INT16_MAX) != 1)
            return false;
        given.n[i] = (int)number;
    }
    int lone = given.n[0];
    if (count == (int)form)
        *value = given;
    else if (form == RANGE)
        *value = (struct value){{0, lone}};
    else
        *value = (struct value){{min_int(value->n[0], lone), lone, max_int(value->n[2], lone)}};
    return true;
}

static bool set(ta_conditions *conditions, ta_setting setting, const char *text)
{
    const struct setting *row = ta_setting_row(setting);
    struct words words = split(text);
    int named = row->info.is_per_board ? ta_field_choice(words.at[0], boards, LENGTH(boards)) : -1;
    for (ta_board_kind board = 0; board < boards_of(setting); board++) {
        if (named >= 0 && (int)board != named)
            continue;
        struct value value = ta_setting_get(conditions, setting, board);
        bool is_read = row->form == CHOICE ? read_choice(setting, &words, &value)
                                           : read_numbers(row->form, &words, named >= 0, &value);
        if (!is_read || !ta_setting_allows(setting, value))
            return false;
        ta_setting_put(conditions, setting, board, value);
    }
    return true;
}

static void list_settings(ta_pen *pen)
{
    ta_pen_print(pen, "There is no such setting. They are");
    for (int setting = 0; setting < SETTINGS; setting++)
        ta_pen_print(pen, setting + 1 < SETTINGS ? " %s," : " and %s.", ta_setting_row(setting)->info.name);
}

static void explain_setting(ta_pen *pen, const struct setting *row)
{
    ta_pen_print(pen, "Write it as: %s %s", row->info.name, row->info.usage);
    if (row->form != CHOICE)
        ta_pen_print(pen, ", with %s from %d to %d%s",
                     row->form == NUMBER ? "a whole number" : "whole numbers", row->info.least,
                     row->info.greatest, row->form == NUMBER ? "" : " in rising order");
    ta_pen_print(pen, ". %s", row->info.help);
}

ta_status ta_conditions_set(ta_conditions *conditions, const char *name, const char *value,
                            char reason[TA_REASON_TEXT_SIZE])
{
    int setting = ta_setting_find(name);
    ta_conditions changed = *conditions;
    if (setting >= 0 && set(&changed, setting, value)) {
        *conditions = changed;
        return TA_OK;
    }
    ta_pen pen = {.text = reason, .size = TA_REASON_TEXT_SIZE};
    if (setting < 0)
        list_settings(&pen);
    else
        explain_setting(&pen, ta_setting_row(setting));
    return TA_BAD_CONDITIONS;
}

static void write_value(ta_pen *pen, ta_setting setting, struct value value, const char *separator)
{
    const struct setting *row = ta_setting_row(setting);
    if (row->form == CHOICE)
        ta_pen_print(pen, "%s%s%s", row->words[value.n[0]], separator, strengths[value.n[1]]);
    for (int i = 0; i < (int)row->form; i++)
        ta_pen_print(pen, "%s%d", i ? separator : "", value.n[i]);
}

char *ta_setting_format(const ta_conditions *conditions, ta_setting setting, ta_board_kind board,
                        char text[TA_SETTING_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_SETTING_TEXT_SIZE};
    write_value(&pen, setting, ta_setting_get(conditions, setting, board), " ");
    return text;
}

char *ta_conditions_format(const ta_conditions *conditions, char text[TA_CONDITIONS_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_CONDITIONS_TEXT_SIZE};
    for (ta_setting setting = 0; ta_setting_about(setting); setting++) {
        const ta_setting_info *info = ta_setting_about(setting);
        for (ta_board_kind board = 0; board < boards_of(setting); board++) {
            ta_pen_print(&pen, "%s%s=", pen.length ? " " : "", info->name);
            if (info->is_per_board)
                ta_pen_print(&pen, "%s/", boards[board]);
            write_value(&pen, setting, ta_setting_get(conditions, setting, board), "/");
        }
    }
    return text;
}

ta_status ta_conditions_parse(const char *text, ta_conditions *conditions)
{
    ta_conditions parsed = ta_conditions_default();
    for (ta_field field; ta_field_next(&text, &field);) {
        int setting = ta_setting_find(field.key);
        if (setting < 0 || !set(&parsed, setting, field.value))
            return TA_BAD_CONDITIONS;
    }
    *conditions = parsed;
    return TA_OK;
}
