/* Counting a finished position.
 *
 * Dame are the empty points that belong to neither player. A reinforcement (teire) is a stone that a player
 * must add in their own territory once the dame are filled. Seki is life without two eyes, beside dame that
 * neither can fill. */
#ifndef TACHIAI_COUNT_H
#define TACHIAI_COUNT_H

#include <tachiai/advice.h>
#include <tachiai/rule_set.h>

TA_BEGIN_DECLS

typedef struct {
    int territory[2];
    int prisoners[2];             /* held by each player, the lifted dead stones included; 0 by area */
    double score[2];              /* White's includes the komi */
    uint8_t owner[TA_MAX_POINTS]; /* the ta_color whose territory each point is */
    int stones[2];                /* that live, in a count by area; otherwise 0 */
    TA_RESERVED(3);
} ta_count;

/* Lifts the `dead` stones and gives each player the empty regions that touch only their stones. It
 * knows nothing of seki or of reinforcements still to be made. */
void ta_count_plain(const ta_board *board, const ta_points *dead, double komi, ta_count *count);

/* What the players have made of the position at the stop. Zero it, then fill in what there is. */
typedef struct {
    ta_points dead;     /* one stone marks its string; other points are ignored */
    ta_points fills[2]; /* each player's stones put down since, unless ta_fill_check refuses them */
    double komi;        /* with whatever else the rule set gives White */
    ta_color first;     /* who fills the first dame: the player whose turn it would be */
    ta_rule_set rule_set;
    TA_RESERVED(4);
} ta_marks;

/* What a point is in the count. */
typedef enum {
    TA_ROLE_NONE,       /* off the board */
    TA_ROLE_STONE,      /* alive, or a fill */
    TA_ROLE_SEKI_STONE, /* alive in seki */
    TA_ROLE_PRISONER,   /* dead and lifted; the point may still be a dame or a reinforcement */
    TA_ROLE_STANDING,   /* dead, but in no territory, so it stays (Article 10.1) */
    TA_ROLE_TERRITORY,
    TA_ROLE_REINFORCEMENT, /* would be territory, but its owner has to play there */
    TA_ROLE_DAME,
    TA_ROLE_SEKI_POINT, /* an eye or a dame of a seki (Article 8) */
} ta_role;

typedef struct {
    ta_count count;
    uint8_t roles[TA_MAX_POINTS]; /* a ta_role for each point */
    ta_points dame;               /* outside seki */
    ta_points reinforcements[2];  /* already deducted; where several points would do, one is named */
    ta_points open;               /* gaps in borders; behind one that could be pushed through, all is dame */
    ta_points unsettled;          /* a stone of each string that counts as alive but cannot be saved */
    bool is_cut_short;            /* the reading ran out of nodes, so reinforcements may be missing */
    TA_RESERVED(8);
} ta_tally;

/* Counts by the rule set of `marks`, as the referee does. By area there are no fills and no reinforcements,
 * eyes in seki score, and a region with a gap is nobody's. The same arguments give the same tally. It usually
 * takes milliseconds and is bounded in nodes, but a server calls it on another thread, with 1 MB of stack, as
 * it does ta_advise. Fails with TA_NO_MEMORY, or with TA_BAD_RULES for what is no rule set. */
ta_status ta_count_by_rules(const ta_board *board, const ta_marks *marks, ta_tally *tally);

/* The same, but always by Articles 8 and 10 of the 1989 Japanese rules, as if the dame had been filled. */
ta_status ta_count_japanese(const ta_board *board, const ta_marks *marks, ta_tally *tally);

typedef enum {
    TA_FILL_OK,
    TA_FILL_OFF_BOARD,
    TA_FILL_OCCUPIED,
    TA_FILL_IN_SEKI,
    TA_FILL_IN_ENEMY_TERRITORY,
    TA_FILL_CAPTURES, /* that takes a resumption */
    TA_FILL_SUICIDE,
    TA_FILL_JOINS_DEAD,
} ta_fill_verdict;

/* Whether `who` may add a fill to `marks`. `tally` is their count. It takes microseconds. */
ta_fill_verdict ta_fill_check(const ta_board *board, const ta_marks *marks, const ta_tally *tally,
                              ta_color who, ta_point point);

TA_END_DECLS
#endif
