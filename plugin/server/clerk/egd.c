/* A line is the PIN, the name, the country, the club, the grade, a suggested grade or "--", the rating, and
 * more. It is read by its words, since an editor or a browser may have changed the blanks between them. */
#include "server/clerk/egd.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/text.h"

enum { PIN_DIGITS = 8, MOST_WORDS = 16 };

struct listed {
    const char *pin, *country, *club;
    char surname[sizeof((ta_entrant){0}).surname], given[64];
    int grade, rating;
    uint64_t sound; /* of the name */
};

struct egd_list {
    struct listed *rows;
    int count;
};

static bool is_pin(const char *word)
{
    return strspn(word, "0123456789") == PIN_DIGITS && !word[PIN_DIGITS];
}

/* The same for "Åsa Öberg" and the list's "Oeberg Aasa": the words count in any order, without their accents
 * and without the letters that stand in for accents. */
static uint64_t sound_of(const char *name)
{
    char *plain = text_fold_accents(name), last = '\0';
    uint64_t sum = 0, word = 0;
    for (const char *at = plain;; last = *at++) {
        bool stands_in = (*at == 'e' && last && strchr("aou", last)) || (*at == 'a' && last == 'a');
        if (!*at || strchr(" _-,", *at)) {
            sum += word * (word >> 29 | 1);
            word = 0;
        } else if (!stands_in && !strchr("'.", *at)) {
            word = (word + (unsigned char)*at) * UINT64_C(0x9E3779B97F4A7C15);
        }
        if (!*at)
            break;
    }
    free(plain);
    return sum;
}

/* ---- Reading ---- */

static void join_words(char *part, size_t size, char **words, int count)
{
    struct buffer joined = {0};
    for (int i = 0; i < count; i++)
        buffer_print(&joined, "%s%s", i ? " " : "", words[i]);
    text_copy_sanitized(part, size, joined.bytes ?: "", joined.length);
    for (char *mark = part; (mark = strchr(mark, '_'));)
        *mark = ' ';
    buffer_free(&joined);
}

static bool is_country(const char *word)
{
    return isalpha((unsigned char)word[0]) && isalpha((unsigned char)word[1]) && !word[2];
}

static bool read_words(char **words, int count, struct listed *row)
{
    int at = count - 3; /* of the grade, which a club before it may look like */
    for (char *end; at >= 3; at--) {
        row->rating = (int)strtol(words[at + 2], &end, 10);
        if (!*end && (row->grade = ta_grade_parse(words[at])) &&
            (ta_grade_parse(words[at + 1]) || *words[at + 1] == '-'))
            break;
    }
    if (at < 3)
        return false;
    /* The club may be missing, or be two words. */
    int country = at >= 4 && is_country(words[at - 2])                                 ? at - 2
                  : at >= 5 && is_country(words[at - 3]) && !is_country(words[at - 1]) ? at - 3
                                                                                       : at - 1;
    row->pin = words[0];
    row->country = words[country];
    row->club = country + 1 < at && strncasecmp(words[country + 1], "xxx", 3) != 0 ? words[country + 1] : "";
    join_words(row->surname, sizeof row->surname, words + 1, 1);
    join_words(row->given, sizeof row->given, words + 2, country - 2);
    row->sound = sound_of(row->surname) + sound_of(row->given);
    return true;
}

static bool read_list(char *text, struct egd_list *list, struct failure *failure)
{
    char line_end = strchr(text, '\n') ? '\n' : '\r';
    int number = 0, first_bad = 0;
    for (char *line; (line = strsep(&text, (char[]){line_end, '\0'}));) {
        char *words[MOST_WORDS], *rest;
        int count = 0;
        number++;
        text_sanitize(line, strlen(line));
        text_squeeze(line);
        for (char *word = strtok_r(line, " ", &rest); word && count < MOST_WORDS;
             word = strtok_r(NULL, " ", &rest))
            words[count++] = word;
        struct listed row = {0};
        if (count && is_pin(words[0]) && read_words(words, count, &row))
            *APPEND(list->rows, list->count) = row;
        else if (count && is_pin(words[0]))
            first_bad = first_bad ?: number;
    }
    if (!list->rows && first_bad)
        fail(failure,
             "line %d: after the PIN and the name there should be a country, a club, a grade and a rating.",
             first_bad);
    else if (!list->rows)
        fail(failure,
             "it is not the EGD's list of players, in which each line begins with a PIN of eight digits.");
    return list->rows;
}

/* ---- Finding ---- */

static int compare_sounds(const void *left, const void *right)
{
    const struct listed *a = left, *b = right;
    return (a->sound > b->sound) - (a->sound < b->sound);
}

static int compare_pins(const void *left, const void *right)
{
    return strcmp(((const struct listed *)left)->pin, ((const struct listed *)right)->pin);
}

/* A mistyped PIN is somebody else's, so the surname or the given name must fit. */
static bool bears_name(const struct listed *row, const ta_entrant *entrant)
{
    ta_name_parts name = ta_entrant_name_parts(entrant);
    return is_pin(entrant->name) || row->sound == sound_of(entrant->name) ||
           sound_of(row->surname) == sound_of(name.surname) || sound_of(row->given) == sound_of(name.given);
}

static int likeness(const struct listed *row, const ta_entrant *entrant)
{
    char country[4];
    return 2 * (strcasecmp(row->country, ta_country_short_code(entrant->country, country)) == 0) +
           (*row->club && strncasecmp(row->club, entrant->club, strlen(row->club)) == 0);
}

/* Namesakes are told apart by country and club. */
static enum listing find_by_name(const struct egd_list *list, const ta_entrant *entrant,
                                 const struct listed **found)
{
    struct listed sought = {.sound = sound_of(entrant->name)};
    const struct listed *row =
        bsearch(&sought, list->rows, (size_t)list->count, sizeof sought, compare_sounds);
    if (!row)
        return LISTED_NOWHERE;
    while (row > list->rows && row[-1].sound == sought.sound)
        row--;
    bool is_tied = false;
    for (*found = row++; row < list->rows + list->count && row->sound == sought.sound; row++) {
        int lead =
            strcmp(row->pin, (*found)->pin) == 0 ? -1 : likeness(row, entrant) - likeness(*found, entrant);
        is_tied = lead ? is_tied && lead < 0 : true;
        *found = lead > 0 ? row : *found;
    }
    return is_tied ? LISTED_TWICE : LISTED_ONCE;
}

static enum listing find_by_pin(const struct egd_list *list, const char *pin, const ta_entrant *entrant,
                                const struct listed **found)
{
    *found = bsearch(&(struct listed){pin}, list->rows, (size_t)list->count, sizeof **found, compare_pins);
    if (!*found)
        return LISTED_NOWHERE;
    return bears_name(*found, entrant) ? LISTED_ONCE : LISTED_AS_ANOTHER;
}

/* The list knows which of the words are the surname, and the entry how they are spelt. */
static void take_surname(ta_entrant *entrant, const struct listed *row)
{
    uint64_t sought = sound_of(row->surname);
    for (const char *at = entrant->name; *at && !*entrant->surname;
         at += strcspn(at, " "), at += *at == ' ') {
        char head[TA_LABEL_SIZE];
        copy_text(head, (size_t)(at - entrant->name) + strcspn(at, ", ") + 1, entrant->name);
        if (sound_of(at) == sought || sound_of(head) == sought)
            ta_entrant_set(entrant, "surname", sound_of(at) == sought ? at : head);
    }
}

static void fill_in(ta_entrant *entrant, const struct listed *row)
{
    if (is_pin(entrant->name))
        snprintf(entrant->name, sizeof entrant->name, "%s%s%s", row->given, *row->given ? " " : "",
                 row->surname);
    take_surname(entrant, row);
    ta_entrant_set(entrant, "id", row->pin);
    entrant->rating = max_int(-900, min_int(row->rating, 3200));
    if (!entrant->class_number)
        ta_entrant_set_grade(entrant, row->grade);
    if (!*entrant->club)
        ta_entrant_set(entrant, "club", row->club);
    if (!*entrant->country && strcasecmp(row->country, "XX") != 0)
        ta_entrant_set(entrant, "country", row->country);
}

static const char *pin_of(const ta_entrant *entrant)
{
    return is_pin(entrant->name) ? entrant->name : *entrant->id ? entrant->id : NULL;
}

bool egd_look_up(char *utf8, ta_entrant *entrants, enum listing *listings, int count, struct failure *failure)
{
    struct egd_list list = {0};
    if (!read_list(utf8, &list, failure))
        return false;
    /* Those without a PIN last, since they then have one. */
    for (int is_by_name = 0; is_by_name < 2; is_by_name++) {
        qsort(list.rows, (size_t)list.count, sizeof *list.rows, is_by_name ? compare_sounds : compare_pins);
        for (int i = 0; i < count; i++) {
            const char *pin = pin_of(&entrants[i]);
            const struct listed *row;
            if ((pin == NULL) != is_by_name)
                continue;
            listings[i] =
                pin ? find_by_pin(&list, pin, &entrants[i], &row) : find_by_name(&list, &entrants[i], &row);
            if (listings[i] == LISTED_ONCE)
                fill_in(&entrants[i], row);
        }
    }
    free(list.rows);
    return true;
}
