/* Game records in SGF. */
#ifndef TACHIAI_SGF_H
#define TACHIAI_SGF_H

#include <tachiai/game.h>

TA_BEGIN_DECLS

/* What the referee does not know. Text is UTF-8, and whatever is NULL is left out. */
typedef struct {
    const char *name[2];
    const char *rank[2];
    const char *date; /* YYYY-MM-DD */
    const char *place;
} ta_sgf_info;

/* Writes the game so far as FF[4], with the clock after each move and the territory of a counted game.
 * Like snprintf, it fills at most `size` bytes, ends them with a NUL, and returns the whole length. */
size_t ta_sgf_write(const ta_game *game, const ta_sgf_info *info, char *text, size_t size);

TA_END_DECLS
#endif
