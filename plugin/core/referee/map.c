/* The adviser's opinion and the final count as text, with a letter for each point, row by row. These letters
 * are stored in records: never change one. */
#include <string.h>

#include "core/referee/ending.h"

/* A stone's letter says its life, in threes, and its ground. Capitals are sure, and the last is a thrown
 * stone. The map begins with the winner of the best count, in threes by the kind of board. */
static const char verdict_letters[] = "abcdefghi"
                                      "ABCDEFGHI"
                                      "T";
static const char winner_letters[] = "bw0"
                                     "xyz"
                                     "pqr"
                                     "BW-";
static const char empty_letters[] = ".,"; /* the second is a gap */
enum { BOARD_CLOSABLE, BOARD_WIDE_OPEN, BOARD_BARREN, BOARD_OF_RELEASE_0_1 };
enum { GROUNDS = 3, LIVES = 3, THROWN = 2 * LIVES * GROUNDS, WINNERS = 3 };

/* A point's letter says its role, in sixes, and what the count makes of it. */
static const char tally_letters[] = "012345"
                                    "abcdef"
                                    "ghijkl"
                                    "mnopqr"
                                    "stuvwx"
                                    "ABCDEF"
                                    "GHIJKL"
                                    "MNOPQR"
                                    "STUVWX";
enum {
    USE_TERRITORY,
    USE_NONE = USE_TERRITORY + 2,
    USE_REINFORCEMENT,
    USE_DAME = USE_REINFORCEMENT + 2,
    USES
};

_Static_assert(sizeof tally_letters - 1 == (size_t)(TA_ROLE_SEKI_POINT + 1) * USES,
               "a letter for each role and use");

static int index_in(const char *letters, char letter)
{
    return (int)(strchr(letters, letter) - letters);
}

static int code_of(ta_verdict verdict)
{
    return (verdict.is_sure * LIVES + verdict.life) * GROUNDS + verdict.ground;
}

void ta_ref_write_advice(const ta_board *board, const ta_advice *advice, const struct outlook *outlook,
                         char *map)
{
    int kind = outlook->is_barren ? BOARD_BARREN : outlook->is_wide_open ? BOARD_WIDE_OPEN : BOARD_CLOSABLE;
    *map++ = winner_letters[kind * WINNERS + outlook->winner];
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE)
            *map++ = empty_letters[outlook->is_gap[point]];
        else
            *map++ = verdict_letters[outlook->is_thrown[point] ? THROWN : code_of(advice->verdicts[point])];
    }
    *map = '\0';
}

bool ta_ref_advice_fits(const ta_board *board, const char *map)
{
    if (strlen(map) != 1 + (size_t)board->width * board->height || !strchr(winner_letters, *map))
        return false;
    EACH_POINT (point, board)
        if (!strchr(board->stones[point] == TA_NONE ? empty_letters : verdict_letters, *++map))
            return false;
    return true;
}

void ta_ref_read_advice(const ta_board *board, const char *map, ta_advice *advice, struct outlook *outlook)
{
    uint8_t kinds[TA_MAX_POINTS] = {0};
    int heading = index_in(winner_letters, *map), kind = heading / WINNERS;
    memset(advice, 0, sizeof *advice);
    *outlook = (struct outlook){.is_known = kind != BOARD_OF_RELEASE_0_1,
                                .winner = (ta_color)(heading % WINNERS),
                                .is_wide_open = kind == BOARD_WIDE_OPEN || kind == BOARD_BARREN,
                                .is_barren = kind == BOARD_BARREN};
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE) {
            outlook->is_gap[point] = index_in(empty_letters, *++map);
            continue;
        }
        int code = index_in(verdict_letters, *++map);
        outlook->is_thrown[point] = code == THROWN;
        if (code == THROWN)
            code = code_of((ta_verdict){.life = TA_DEAD, .ground = TA_BY_PLAYOUTS, .is_sure = true});
        ta_verdict *verdict = &advice->verdicts[point];
        verdict->ground = (uint8_t)(code % GROUNDS);
        verdict->life = (uint8_t)(code / GROUNDS % LIVES);
        verdict->is_sure = code >= GROUNDS * LIVES;
        kinds[point] = (uint8_t)(1 + code);
        if (verdict->life == TA_DEAD)
            add_point(&advice->dead, point);
    }
    int16_t groups[TA_MAX_POINTS];
    advice->group_count = ta_number_groups(board, kinds, groups);
    for (int point = 0; point < TA_MAX_POINTS; point++)
        advice->verdicts[point].group = groups[point];
}

void ta_ref_write_tally(const ta_board *board, const ta_tally *tally, char *map)
{
    uint8_t uses[TA_MAX_POINTS];
    memcpy(uses, tally->count.owner, sizeof uses);
    for (int i = 0; i < tally->dame.count; i++)
        uses[tally->dame.at[i]] = USE_DAME;
    EACH_COLOR (color)
        for (int i = 0; i < tally->reinforcements[color].count; i++)
            uses[tally->reinforcements[color].at[i]] = (uint8_t)(USE_REINFORCEMENT + color);
    EACH_POINT (point, board)
        *map++ = tally_letters[tally->roles[point] * USES + uses[point]];
    *map = '\0';
}

bool ta_ref_tally_fits(const ta_board *board, const char *map)
{
    size_t length = (size_t)board->width * board->height;
    return strspn(map, tally_letters) == length && map[length] == '\0';
}

void ta_ref_read_tally(const ta_game *game, const char *map, ta_tally *tally)
{
    memset(tally, 0, sizeof *tally);
    memset(tally->count.owner, TA_NONE, sizeof tally->count.owner);
    EACH_POINT (point, &game->board) {
        int code = index_in(tally_letters, *map++), use = code % USES;
        tally->roles[point] = (uint8_t)(code / USES);
        if (use < USE_NONE)
            tally->count.owner[point] = (uint8_t)use;
        else if (use > USE_NONE)
            add_point(use == USE_DAME ? &tally->dame : &tally->reinforcements[use - USE_REINFORCEMENT],
                      point);
    }
    ta_tally_add_up(&game->board, game->terms.rule_set, counted_komi(game), tally);
}
