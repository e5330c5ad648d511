/* The result that two scores come to. */
#pragma once

#include <tachiai/event.h>

static inline ta_result result_by_count(double black, double white)
{
    ta_color leader = black > white ? TA_BLACK : TA_WHITE;
    return (ta_result){black == white ? TA_NONE : leader, TA_BY_COUNT, {black, white}};
}
