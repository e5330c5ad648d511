#include <tachiai/rank.h>

#include "core/fields.h"

enum { CLASSES_PER_RANK = 4, DAN_RANKS = 9 };

char *ta_rank_format(int class_number, char text[TA_RANK_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_RANK_TEXT_SIZE};
    if (class_number < 1 || class_number > TA_WEAKEST_CLASS) {
        ta_pen_print(&pen, "NR");
        return text;
    }
    int from_top = (class_number - 1) / CLASSES_PER_RANK;
    if (from_top < DAN_RANKS)
        ta_pen_print(&pen, "%dd", DAN_RANKS - from_top);
    else
        ta_pen_print(&pen, "%dk", from_top - DAN_RANKS + 1);
    return text;
}
