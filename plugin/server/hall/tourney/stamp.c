#include "server/hall/tourney/stamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"

/* FNV-1a. The NUL goes in too, to keep one text from the next. */
#define EMPTY_HASH 2166136261U

static uint32_t add_text(uint32_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    while (*text++);
    return hash;
}

static uint32_t add_number(uint32_t hash, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return add_text(hash, text);
}

static uint32_t add_seating(uint32_t hash, const ta_tourney *state, const ta_pairing *pairing)
{
    EACH_COLOR (color) {
        hash = add_number(hash, ta_tourney_player_key(state, pairing->players[color]));
        hash = add_text(hash, ta_tourney_entrant(state, pairing->players[color])->name);
    }
    return add_number(hash, pairing->handicap);
}

static struct stamp stamp_of(enum stamp_kind kind, int number, int board, uint32_t hash)
{
    struct stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%c%d%s%.0d-%08x", kind, number, board ? "." : "", board, hash);
    return stamp;
}

struct stamp stamp_of_player(const ta_tourney *state, int player)
{
    uint32_t hash = EMPTY_HASH;
    char detail[TA_DETAIL_SIZE];
    for (int i = 0; ta_entrant_detail(i); i++)
        hash = add_text(hash, ta_entrant_format(ta_tourney_entrant(state, player), i, detail));
    return stamp_of(STAMP_PLAYER, ta_tourney_player_key(state, player), 0, hash);
}

struct stamp stamp_of_board(const ta_tourney *state, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(state, round, board);
    return stamp_of(STAMP_BOARD, round, board,
                    add_number(add_seating(EMPTY_HASH, state, pairing), (int)pairing->outcome));
}

struct stamp stamp_of_last_round(const ta_tourney *state)
{
    uint32_t hash = EMPTY_HASH;
    int round = ta_tourney_paired_rounds(state);
    for (int board = 1; board <= ta_tourney_board_count(state, round); board++)
        hash = add_seating(hash, state, ta_tourney_board(state, round, board));
    return stamp_of(STAMP_ROUND, round, 0, hash);
}

struct stamp stamp_of_settings(const ta_tourney *state)
{
    uint32_t hash = EMPTY_HASH;
    char detail[TA_DETAIL_SIZE];
    for (int i = 0; ta_plan_detail(i); i++)
        hash = add_text(hash, ta_plan_format(ta_tourney_plan(state), i, detail));
    return stamp_of(STAMP_SETTINGS, 0, 0, hash);
}

struct stamp stamp_of_protest(const ta_tourney *state, int protest)
{
    const ta_protest *noted = ta_tourney_protest_at(state, protest);
    uint32_t hash = add_text(add_text(EMPTY_HASH, noted->complaint), noted->answer);
    return stamp_of(STAMP_PROTEST, protest, 0, add_number(hash, (int)noted->state));
}

/* Empty if what it names is gone. */
static struct stamp stamp_now(const ta_tourney *state, const char *text)
{
    char *end;
    int number = (int)strtol(text + 1, &end, 10), board = *end == '.' ? (int)strtol(end + 1, NULL, 10) : 0;
    if (*text == STAMP_PLAYER && ta_tourney_find_key(state, number))
        return stamp_of_player(state, ta_tourney_find_key(state, number));
    if (*text == STAMP_BOARD && ta_tourney_board(state, number, board))
        return stamp_of_board(state, number, board);
    if (*text == STAMP_PROTEST && ta_tourney_protest_at(state, number))
        return stamp_of_protest(state, number);
    if (*text == STAMP_ROUND)
        return stamp_of_last_round(state);
    return *text == STAMP_SETTINGS ? stamp_of_settings(state) : (struct stamp){""};
}

bool stamp_is_current(const ta_tourney *state, const char *text)
{
    size_t length = strcspn(text, "/");
    if (!length)
        return false;
    struct stamp now = stamp_now(state, text);
    return strlen(now.text) == length && memcmp(now.text, text, length) == 0;
}
