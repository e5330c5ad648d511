#include <tachiai/rank.h>

#include "core/fields.h"

enum { DAN_RANKS = 9, KYU_RANKS = 30 };

char *ta_rank_format_extended(int class_number, char text[TA_RANK_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_RANK_TEXT_SIZE};
    if (class_number < 1 || class_number > TA_WEAKEST_EXTENDED_CLASS) {
        ta_pen_print(&pen, "NR");
        return text;
    }
    int from_top = (class_number - 1) / TA_CLASSES_PER_RANK;
    if (from_top < DAN_RANKS)
        ta_pen_print(&pen, "%dd", DAN_RANKS - from_top);
    else
        ta_pen_print(&pen, "%dk", from_top - DAN_RANKS + 1);
    return text;
}

int ta_rank_parse_extended(const char *text)
{
    int number = 0;
    for (; *text >= '0' && *text <= '9' && number <= KYU_RANKS; text++)
        number = number * 10 + (*text - '0');
    if (number < 1 || !text[0] || text[1])
        return TA_NO_CLASS;
    if ((*text == 'd' || *text == 'D') && number <= DAN_RANKS)
        return (DAN_RANKS - number) * TA_CLASSES_PER_RANK + 2;
    if ((*text == 'k' || *text == 'K') && number <= KYU_RANKS)
        return (DAN_RANKS + number - 1) * TA_CLASSES_PER_RANK + 2;
    return TA_NO_CLASS;
}

static int unless_extended(int class_number)
{
    return class_number > TA_WEAKEST_CLASS ? TA_NO_CLASS : class_number;
}

char *ta_rank_format(int class_number, char text[TA_RANK_TEXT_SIZE])
{
    return ta_rank_format_extended(unless_extended(class_number), text);
}

int ta_rank_parse(const char *text)
{
    return unless_extended(ta_rank_parse_extended(text));
}
