/* Making a tournament of a TRF file, in which each game is told twice. */
#include <stdlib.h>

#include "core/tourney/trf.h"

struct maker {
    ta_trf trf;
    ta_tourney *tourney;
    /* Start numbers, between the file's and ours, which have no gaps. */
    int ours[TA_TRF_MAX_PLAYERS + 1], theirs[TA_TRF_MAX_PLAYERS + 1];
    ta_sitting sittings[TA_TRF_MAX_PLAYERS];
    ta_pairing boards[TA_TRF_MAX_PLAYERS / 2 + 1];
    int board_count;
    bool is_off_the_tables; /* it says that all play all, but not in Berger's order */
};

static const ta_trf_player *row_of(const struct maker *maker, int player)
{
    return trf_player(&maker->trf, maker->theirs[player]);
}

static ta_sitting sitting_of(char result)
{
    if (result == 'F')
        return TA_SIT_ABSENT_FULL;
    if (result && strchr("U+1W", result))
        return TA_SIT_BYE;
    return result && strchr("H=D", result) ? TA_SIT_ABSENT_HALF : TA_SIT_ABSENT;
}

/* ---- One game ---- */

static bool read_outcome(char white, char black, ta_pairing *pairing)
{
    static const struct {
        char codes[2];
        bool is_unrated;
        ta_outcome outcome;
    } known[] = {
        {"", false, TA_OUTCOME_PENDING},
        {"10", false, TA_OUTCOME_WHITE},
        {"01", false, TA_OUTCOME_BLACK},
        {"==", false, TA_OUTCOME_DRAW},
        {"00", false, TA_OUTCOME_BOTH_LOSE},
        {"WL", true, TA_OUTCOME_WHITE},
        {"LW", true, TA_OUTCOME_BLACK},
        {"DD", true, TA_OUTCOME_DRAW},
        {"WW", false, TA_OUTCOME_BOTH_WIN},
        {"LL", false, TA_OUTCOME_BOTH_LOSE},
        {"+-", false, TA_OUTCOME_WHITE_BY_FORFEIT},
        {"-+", false, TA_OUTCOME_BLACK_BY_FORFEIT},
        {"--", false, TA_OUTCOME_BOTH_FORFEIT},
    };
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (known[i].codes[0] == white && known[i].codes[1] == black) {
            pairing->outcome = known[i].outcome;
            pairing->is_unrated = known[i].is_unrated;
            return true;
        }
    }
    return false;
}

static ta_status read_game(struct maker *maker, int player, int round, ta_pairing *pairing)
{
    ta_trf *trf = &maker->trf;
    const ta_trf_player *row = row_of(maker, player);
    ta_trf_entry own = row->entries[round - 1];
    const ta_trf_player *other_row = trf_player(trf, own.opponent);
    if (!other_row || other_row == row)
        return TRF_FAULT(trf, row->line, "The opponent in round %d, number %d, is %s.", round, own.opponent,
                         other_row ? "the same player" : "not in the file");
    ta_trf_entry other = other_row->entries[round - 1];
    if (other.opponent != maker->theirs[player])
        return TRF_FAULT(trf, row->line, "The opponent in round %d, on line %d, does not name this player.",
                         round, other_row->line);

    /* A forfeit may lack colours. The lower number then stands as White, which counts for nothing. */
    bool is_white = own.color     ? own.color == 'w'
                    : other.color ? other.color == 'b'
                                  : maker->theirs[player] < own.opponent;
    pairing->players[is_white ? TA_WHITE : TA_BLACK] = player;
    pairing->players[is_white ? TA_BLACK : TA_WHITE] = maker->ours[own.opponent];
    if (!read_outcome((is_white ? own : other).result, (is_white ? other : own).result, pairing))
        return TRF_FAULT(trf, row->line,
                         "The result \"%c\" of round %d does not go with the \"%c\" on line %d.",
                         own.result ?: ' ', round, other.result ?: ' ', other_row->line);
    if (own.color == other.color && (own.color || !ta_outcome_is_forfeit(pairing->outcome)))
        return TRF_FAULT(trf, row->line,
                         "In round %d, this player and the one on line %d need a colour each.", round,
                         other_row->line);
    return TA_OK;
}

/* ---- One round ---- */

static ta_status add_board(struct maker *maker, int player, int round)
{
    ta_pairing pairing = {0};
    ta_status status = read_game(maker, player, round, &pairing);
    if (status != TA_OK)
        return status;
    maker->boards[maker->board_count++] = pairing;
    EACH_COLOR (color)
        maker->sittings[pairing.players[color] - 1] = TA_SIT_AT_BOARD;
    return TA_OK;
}

/* The file has no boards, so they go by the pile. */
static ta_status seat_by_pile(struct maker *maker, int round)
{
    int *pile = ta_monrad_pile(maker->tourney);
    ta_status status = pile ? TA_OK : TA_NO_MEMORY;
    for (int player = 1; player <= maker->tourney->card_count; player++)
        maker->sittings[player - 1] = sitting_of(row_of(maker, player)->entries[round - 1].result);
    for (int i = 0; status == TA_OK && i < maker->tourney->card_count; i++)
        if (maker->sittings[pile[i] - 1] != TA_SIT_AT_BOARD &&
            row_of(maker, pile[i])->entries[round - 1].opponent)
            status = add_board(maker, pile[i], round);
    free(pile);
    return status;
}

static ta_status seat_by_table(struct maker *maker, int round)
{
    ta_draft draft = {maker->boards, maker->sittings};
    memset(maker->sittings, 0, sizeof maker->sittings);
    ta_berger_draft(maker->tourney, &draft);
    for (int player = 1; player <= maker->tourney->card_count; player++) {
        ta_trf_entry entry = row_of(maker, player)->entries[round - 1];
        if (maker->sittings[player - 1] == TA_SIT_IDLE)
            maker->is_off_the_tables |= entry.opponent || sitting_of(entry.result) != TA_SIT_ABSENT;
    }
    ta_status status = TA_OK;
    for (int i = 0; status == TA_OK && i < draft.board_count; i++) {
        int white = draft.boards[i].players[TA_WHITE], black = draft.boards[i].players[TA_BLACK];
        maker->is_off_the_tables |= row_of(maker, white)->entries[round - 1].opponent != maker->theirs[black];
        status = maker->is_off_the_tables ? TA_BAD_RECORD : add_board(maker, white, round);
    }
    return status;
}

/* ---- The whole ---- */

static ta_status enter_players(struct maker *maker, uint64_t seed)
{
    ta_status status = TA_OK;
    int count = maker->trf.player_count;
    for (int player = 1; status == TA_OK && player <= count; player++) {
        const ta_trf_player *row = row_of(maker, player);
        uint32_t lot = is_within(row->rank, 1, count)
                           ? UINT32_MAX / (uint32_t)(count + 1) * (uint32_t)row->rank
                           : (uint32_t)next_random(&seed);
        status = ta_tourney_enter(maker->tourney, &row->entrant, lot);
    }
    return status;
}

static ta_status note_absences(struct maker *maker)
{
    ta_status status = TA_OK;
    int next = maker->trf.round_count + 1;
    for (int player = 1; player <= maker->tourney->card_count; player++) {
        const ta_trf_player *row = row_of(maker, player);
        for (int round = next; status == TA_OK && round <= TA_MAX_ROUNDS; round++) {
            char result = row->entries[round - 1].result;
            ta_sitting sitting = sitting_of(result) == TA_SIT_BYE ? TA_SIT_ABSENT_FULL : sitting_of(result);
            if (result || (round == next && row->is_away_next))
                status = ta_tourney_excuse(maker->tourney, player, round, sitting);
        }
    }
    return status;
}

static ta_status make(struct maker *maker, uint64_t seed)
{
    const ta_plan *plan = &maker->trf.plan;
    ta_status status = ta_tourney_new(&maker->tourney, plan);
    if (status == TA_OK)
        status = enter_players(maker, seed);
    for (int round = 1; status == TA_OK && round <= maker->trf.round_count; round++) {
        maker->board_count = 0;
        status = plan->system == TA_MONRAD ? seat_by_pile(maker, round) : seat_by_table(maker, round);
        if (status == TA_OK)
            status = ta_tourney_add_round(maker->tourney, maker->boards, maker->board_count, maker->sittings);
    }
    return status == TA_OK ? note_absences(maker) : status;
}

static ta_status read_into(struct maker *maker, uint64_t seed)
{
    ta_trf *trf = &maker->trf;
    if (trf->player_count < 1 + (trf->round_count > 0))
        return TRF_FAULT(trf, 0,
                         "It has too few players. In a TRF file each has a line that begins with 001.");
    for (int number = 1, player = 0; number <= TA_TRF_MAX_PLAYERS; number++) {
        if (trf_player(trf, number)) {
            maker->ours[number] = ++player;
            maker->theirs[player] = number;
        }
    }
    trf->plan.rounds = max_int(trf->plan.rounds, trf->round_count) ?: ta_plan_default().rounds;
    if (trf->plan.system != TA_MONRAD &&
        is_within(ta_berger_rounds(trf->plan.system, trf->player_count), trf->round_count, TA_MAX_ROUNDS)) {
        ta_status status = make(maker, seed);
        if (!maker->is_off_the_tables)
            return status;
        ta_tourney_free(maker->tourney);
        maker->tourney = NULL;
    }
    trf->plan.system = TA_MONRAD;
    return make(maker, seed);
}

ta_status ta_trf_read(const char *text, size_t length, uint64_t seed, ta_tourney **tourney,
                      ta_trf_error *error)
{
    struct maker *maker = calloc(1, sizeof *maker);
    if (!maker)
        return TA_NO_MEMORY;
    maker->trf.error = error;
    ta_status status = ta_trf_scan(&maker->trf, text, length);
    if (status == TA_OK)
        status = read_into(maker, seed);
    if (status == TA_OK)
        *error = (ta_trf_error){0};
    if (status == TA_OK && *maker->trf.dropped)
        ta_pen_print(&(ta_pen){error->message, sizeof error->message},
                     "The lines with these codes were dropped:%s.", maker->trf.dropped);
    if (status == TA_OK)
        *tourney = maker->tourney;
    else
        ta_tourney_free(maker->tourney);
    free(maker->trf.players);
    free(maker);
    return status;
}
