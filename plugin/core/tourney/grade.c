/* Ranks as players declare them, and the two parts of their names. */
#include <string.h>

#include "core/tourney/export.h"

enum { WEAKEST_IN_CLASSES = TA_GRADE_1D - 18 };

int ta_grade_parse(const char *text)
{
    int class_number = ta_rank_parse_extended(text);
    if (class_number)
        return ta_grade_of_class(class_number);
    bool is_professional = *text >= '1' && *text <= '9' && (text[1] | ' ') == 'p' && !text[2];
    return is_professional ? TA_GRADE_9D + *text - '0' : 0;
}

char *ta_grade_format(int grade, char text[TA_RANK_TEXT_SIZE])
{
    ta_pen pen = {text, TA_RANK_TEXT_SIZE};
    *text = '\0';
    if (is_within(grade, TA_GRADE_30K, TA_GRADE_1D - 1))
        ta_pen_print(&pen, "%dk", TA_GRADE_1D - grade);
    else if (is_within(grade, TA_GRADE_1D, TA_GRADE_9D))
        ta_pen_print(&pen, "%dd", grade - TA_GRADE_1D + 1);
    else if (is_within(grade, TA_GRADE_9D + 1, TA_GRADE_9P))
        ta_pen_print(&pen, "%dp", grade - TA_GRADE_9D);
    return text;
}

int ta_grade_of_class(int class_number)
{
    return class_number ? TA_GRADE_9D - (class_number - 1) / TA_CLASSES_PER_RANK : 0;
}

static int within_classes(int grade)
{
    return max_int(WEAKEST_IN_CLASSES, min_int(grade, TA_GRADE_9D));
}

/* A host that knows only classes may have changed the class since. */
int ta_entrant_grade(const ta_entrant *entrant)
{
    int by_class = ta_grade_of_class(entrant->class_number);
    return entrant->far_grade && within_classes(entrant->far_grade) == by_class ? entrant->far_grade
                                                                                : by_class;
}

void ta_entrant_set_grade(ta_entrant *entrant, int grade)
{
    entrant->class_number = grade ? (TA_GRADE_9D - within_classes(grade)) * TA_CLASSES_PER_RANK + 2 : 0;
    entrant->far_grade = (uint8_t)(!grade || within_classes(grade) == grade ? 0 : grade);
}

char *ta_entrant_rank_format(const ta_entrant *entrant, char text[TA_RANK_TEXT_SIZE])
{
    return ta_grade_format(ta_entrant_grade(entrant), text);
}

/* 2100 is 1 dan and a rank is 100 points. Three professional ranks make one of an amateur, from 7d up. */
int ta_entrant_strength(const ta_entrant *entrant)
{
    int grade = entrant->pairing_grade ?: ta_entrant_grade(entrant);
    if (grade > TA_GRADE_9D)
        return TA_GRADE_9D - (TA_GRADE_9P - grade) / 3;
    if (grade)
        return grade;
    return entrant->rating ? min_int(TA_GRADE_30K + (entrant->rating + 950) / 100, TA_GRADE_9D)
                           : TA_GRADE_30K;
}

int ta_entrant_go_rating(const ta_entrant *entrant)
{
    return entrant->rating ?: 2100 + 100 * (ta_entrant_strength(entrant) - TA_GRADE_1D);
}

/* ---- Names ---- */

static void copy_part(char part[TA_LABEL_SIZE], const char *start, const char *end)
{
    while (start < end && strchr(" ,", *start))
        start++;
    while (end > start && strchr(" ,", end[-1]))
        end--;
    memcpy(part, start, (size_t)(end - start));
    part[end - start] = '\0';
}

static ta_name_parts cut_at(const char *name, const char *cut, bool is_surname_first)
{
    ta_name_parts parts;
    copy_part(is_surname_first ? parts.surname : parts.given, name, cut);
    copy_part(is_surname_first ? parts.given : parts.surname, cut, cut + strlen(cut));
    return parts;
}

/* A surname such as "van der Meer" begins with the first word in small letters after the first word. */
static const char *last_word_with_particles(const char *name)
{
    const char *last = name;
    for (const char *blank = name; (blank = strchr(blank, ' ')) && blank[1]; last = ++blank)
        if (blank[1] >= 'a' && blank[1] <= 'z' && !(*name >= 'a' && *name <= 'z'))
            return blank + 1;
    return last;
}

ta_name_parts ta_entrant_name_parts(const ta_entrant *entrant)
{
    const char *name = entrant->name, *surname = entrant->surname, *comma = strchr(name, ',');
    size_t whole = strlen(name), length = strlen(surname);
    char plain[TA_LABEL_SIZE];
    if (length && length <= whole) {
        const char *tail = name + whole - length;
        if (strcmp(tail, surname) == 0 && (tail == name || tail[-1] == ' '))
            return cut_at(name, tail, false);
        if (strncmp(name, surname, length) == 0 &&
            (strchr(" ,", name[length]) || !ta_unaccent(surname, plain)))
            return cut_at(name, name + length, true);
    }
    if (comma || !ta_unaccent(name, plain))
        return cut_at(name, comma ?: name + strcspn(name, " "), true);
    return cut_at(name, last_word_with_particles(name), false);
}

int ta_name_parts_compare(const ta_name_parts *one, const ta_name_parts *other)
{
    return strcmp(one->surname, other->surname) ?: strcmp(one->given, other->given);
}
