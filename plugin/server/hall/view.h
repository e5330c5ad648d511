/* A view is what the hall shows of something, to one reader or to a crowd. It holds all that a wire needs,
 * and no way back into the hall: it points only to text, to other views and to plain values, such as the
 * core's. Those are borrowed, so a view is good until the hall next changes.
 *
 * Each feature has its views in views.h, with a list of the messages that carry them. A job that
 * only fetches a view is declared beside it. */
#pragma once

#include <tachiai/tachiai.h>

#include "server/hall/limits.h"

enum news {
    NEWS_BEGAN, /* a player arrived, a game started, a challenge was made */
    NEWS_CHANGED,
    NEWS_RESUMED,
    NEWS_ENDED, /* a player left, a game ended or was adjourned, a challenge was accepted */
    NEWS_DECLINED,
    NEWS_WITHDRAWN,
    NEWS_LAPSED,
};

/* A document, or a secret. */
struct text_view {
    const char *text;
};

/* Enough of a game to give it a number; see igs/numbers.c. */
struct game_mention {
    uint64_t id; /* 0 for none */
    int width;
};
