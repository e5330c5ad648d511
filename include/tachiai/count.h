/* Counting a finished position. */
#ifndef TACHIAI_COUNT_H
#define TACHIAI_COUNT_H

#include <tachiai/board.h>

TA_BEGIN_DECLS

typedef struct {
    int territory[2];
    int prisoners[2];             /* held by each player, the lifted dead stones included */
    double score[2];              /* White's includes the komi */
    uint8_t owner[TA_MAX_POINTS]; /* the ta_color whose territory each point is */
} ta_count;

/* Lifts the `dead` stones and gives each player the empty regions that touch only their stones. It
 * knows nothing of seki or of reinforcements still to be made. */
void ta_count_plain(const ta_board *board, const ta_points *dead, double komi, ta_count *count);

TA_END_DECLS
#endif
