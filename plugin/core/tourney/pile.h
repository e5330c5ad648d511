/* Pairing a pile from the top, so that nobody meets again. */
#pragma once

#include <tachiai/base.h>

typedef struct {
    const int *cards;
    int count;    /* even */
    int most_met; /* no card has met more others than this */
    bool (*have_met)(const void *context, int one, int other);
    const void *context;
} ta_pile;

/* The top card takes the highest that it has not met and that leaves a pile which can be paired, and so on.
 * Writes the cards pair by pair, the upper one first. Fails with TA_UNPAIRABLE or TA_NO_MEMORY. */
ta_status ta_pile_pair(const ta_pile *pile, int *paired);
