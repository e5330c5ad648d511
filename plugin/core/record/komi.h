/* Komi, as each program writes it. It is counted in hundredths of a point. */
#pragma once

#include "core/record/span.h"

struct reading;

/* "6.5", "6,50", "-3" or, in Japanese, "黒6目半". 0 for nothing, and NO_HUNDREDTHS for anything else. */
int ta_komi_read(ta_span text);

/* Whole or half points, within the limit. */
bool ta_komi_is_playable(int hundredths);

/* Whether a whole number in KM could be mistaken for hundredths. A decimal point rules that out. */
static inline bool komi_looks_like_hundredths(int hundredths)
{
    return hundredths % 2500 == 0 && (hundredths >= 5000 || hundredths <= -5000);
}

/* Rewrites each KM in points, and says so. */
void ta_komi_settle(struct reading *reading);
