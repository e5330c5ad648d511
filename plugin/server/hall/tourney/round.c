/* Results, and taking a round back. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "server/base/buffer.h"
#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"

enum { BOARDS_NAMED = 12 };

struct phrase game_phrase(const struct tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    return phrase_print("Round %d, board %d, %s (White) against %s (Black)", round, board,
                        NAME_OF(tourney, pairing->players[TA_WHITE]),
                        NAME_OF(tourney, pairing->players[TA_BLACK]));
}

struct phrase outcome_phrase(ta_outcome outcome)
{
    static const char *const texts[TA_OUTCOME_COUNT] = {
        [TA_OUTCOME_PENDING] = WORDS("no result entered"),
        [TA_OUTCOME_WHITE] = WORDS("White wins"),
        [TA_OUTCOME_BLACK] = WORDS("Black wins"),
        [TA_OUTCOME_DRAW] = WORDS("a draw"),
        [TA_OUTCOME_NONE] = WORDS("no result, for half a point each"),
        [TA_OUTCOME_HELD] = WORDS("held, for half a point each until the ruling"),
        [TA_OUTCOME_BOTH_LOSE] = WORDS("both lose"),
        [TA_OUTCOME_WHITE_BY_FORFEIT] = WORDS("White wins by forfeit"),
        [TA_OUTCOME_BLACK_BY_FORFEIT] = WORDS("Black wins by forfeit"),
        [TA_OUTCOME_BOTH_FORFEIT] = WORDS("both forfeit"),
        [TA_OUTCOME_BOTH_WIN] = WORDS("both win"),
    };
    return phrase_of(texts[outcome]);
}

static void refuse_missing(struct call *call, const struct tourney *tourney, int round, int count,
                           const char *boards)
{
    const struct phrase *named = count > BOARDS_NAMED ? PHRASE("%s and more", boards) : PHRASE("%s", boards);
    const struct phrase *lack = PLURAL(count, "Round %d has no result on board %p.",
                                       "Round %d has no result on boards %p.", round, named);
    const struct phrase *advice =
        ta_tourney_is_fresh(tourney->state)
            ? PLURAL(count, "Enter it with event result, or take the round back with event unpair.",
                     "Enter them with event result, or take the round back with event unpair.")
            : PLURAL(count, "Enter it with event result.", "Enter them with event result.");
    refuse(call, "results_missing", "%p\t%p", lack, advice);
}

bool tourney_check_results(struct call *call, const struct tourney *tourney)
{
    for (int round = 1; round <= ROUND_NOW(tourney); round++) {
        struct buffer boards = {0};
        int count = 0;
        for (int board = 1; board <= ta_tourney_board_count(tourney->state, round); board++)
            if (ta_tourney_board(tourney->state, round, board)->outcome == TA_OUTCOME_PENDING &&
                count++ < BOARDS_NAMED)
                buffer_print(&boards, "%s%d", count > 1 ? ", " : "", board);
        if (count)
            refuse_missing(call, tourney, round, count, boards.bytes);
        buffer_free(&boards);
        if (count)
            return false;
    }
    return true;
}

void run_event_unpair(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int round = tourney ? tourney_round_given(call, tourney, &(struct argument){0}) : 0;
    const ta_pairing *pairing;
    for (int board = 1; round && (pairing = ta_tourney_board(tourney->state, round, board)); board++) {
        if (pairing->outcome == TA_OUTCOME_PENDING && pairing->scoresheet != TA_SCORESHEET_NONE) {
            refuse(
                call, ta_status_name(TA_ROUND_HAS_RESULTS),
                "Board %d has a scoresheet, which would be lost. Remove it first.\tEnter the result clear-all.",
                board);
            return;
        }
    }
    if (round)
        tourney_did(call, tourney, ta_tourney_unpair(tourney->state), "Round %d is taken back.", round);
}

/* As a game of Go is noted: W+R, B+3.5, W+Time or B+F. */
static bool read_go_result(const char *word, ta_outcome *outcome)
{
    static const char *const played[] = {"r", "res", "resign", "t", "time"};
    bool is_white = toupper((unsigned char)*word) == 'W';
    if ((!is_white && toupper((unsigned char)*word) != 'B') || word[1] != '+')
        return false;
    const char *how = word + 2;
    bool is_played = !how[strspn(how, "0123456789.,")];
    for (size_t i = 0; i < LENGTH(played); i++)
        is_played |= strcasecmp(how, played[i]) == 0;
    if (is_played)
        *outcome = is_white ? TA_OUTCOME_WHITE : TA_OUTCOME_BLACK;
    else
        *outcome = is_white ? TA_OUTCOME_WHITE_BY_FORFEIT : TA_OUTCOME_BLACK_BY_FORFEIT;
    return is_played || strcasecmp(how, "f") == 0 || strcasecmp(how, "forfeit") == 0;
}

static bool read_outcome(struct call *call, const char *word, ta_outcome *outcome)
{
    /* As scoresheets have them, White first. */
    static const char *const spellings[TA_OUTCOME_COUNT][4] = {
        [TA_OUTCOME_PENDING] = {"clear", "clear-all"},
        [TA_OUTCOME_WHITE] = {"w", "1-0"},
        [TA_OUTCOME_BLACK] = {"b", "0-1"},
        [TA_OUTCOME_DRAW] = {"jigo", "1/2-1/2", "½-½", "0.5-0.5"},
        [TA_OUTCOME_BOTH_LOSE] = {"0-0"},
        [TA_OUTCOME_BOTH_WIN] = {"1-1"},
    };
    for (*outcome = 0; *outcome < TA_OUTCOME_COUNT; ++*outcome) {
        for (size_t i = 0; i < LENGTH(*spellings) && spellings[*outcome][i]; i++)
            if (strcasecmp(word, spellings[*outcome][i]) == 0)
                return true;
        if (strcasecmp(word, ta_outcome_name(*outcome)) == 0)
            return true;
    }
    return read_go_result(word, outcome) ||
           refuse(
               call, "bad_argument",
               "The result must be white, black, draw, none, both-lose, white-by-forfeit, black-by-forfeit, "
               "both-forfeit, held or clear.");
}

/* Online, a board that is cleared is played again. */
static bool make_ready_to_clear(struct call *call, struct tourney *tourney, int round,
                                const ta_pairing *pairing)
{
    if (!tourney_is_online(tourney) || ta_tourney_stage(tourney->state) == TA_STAGE_CLOSED)
        return true;
    if (round < ROUND_NOW(tourney))
        return refuse(call, "rounds_begun",
                      "A game of an earlier round cannot be played again. Enter its result.");
    if (pairing->game)
        map_remove(&call->hall->tourneys_by_game, pairing->game);
    tourney->countdown = COUNTDOWN_NONE; /* so its players have the whole wait */
    return true;
}

void run_event_result(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int board = call_argument(call, "board")->number,
        round = tourney ? tourney_round_given(call, tourney, call_argument(call, "round")) : 0;
    const ta_pairing *pairing = round ? tourney_board_given(call, tourney, round, board) : NULL;
    ta_outcome outcome;
    if (!pairing || !read_outcome(call, call_word(call, "result"), &outcome) ||
        !tourney_check_live_game(call, pairing, NULL) ||
        (outcome == TA_OUTCOME_PENDING && !make_ready_to_clear(call, tourney, round, pairing)))
        return;
    ta_outcome earlier = pairing->outcome;
    bool is_correction = earlier != TA_OUTCOME_PENDING && earlier != outcome;
    const struct phrase *result =
        PHRASE("%p: %p.", KEPT(game_phrase(tourney, round, board)), KEPT(outcome_phrase(outcome)));
    bool had_scoresheet = pairing->scoresheet != TA_SCORESHEET_NONE;
    bool keeps_scoresheet =
        outcome == TA_OUTCOME_PENDING && strcasecmp(call_word(call, "result"), "clear-all") != 0;
    ta_status status = keeps_scoresheet ? ta_tourney_clear_outcome(tourney->state, round, board)
                                        : ta_tourney_set_outcome(tourney->state, round, board, outcome);
    if (!tourney_did(call, tourney, status, "%p",
                     is_correction ? PHRASE("%p It was: %p.", result, KEPT(outcome_phrase(earlier)))
                                   : result))
        return;
    if (had_scoresheet && outcome == TA_OUTCOME_PENDING)
        notice(call, "%p",
               keeps_scoresheet ? PHRASE("Its scoresheet is kept.\tTo remove that too, enter clear-all.")
                                : PHRASE("Its scoresheet is removed."));
    if (is_correction && round < ROUND_NOW(tourney))
        notice(call, "The scores are corrected, and the pairings since then stand.");
    if (ta_tourney_lacks_scoresheet(tourney->state, round, board))
        notice(call, "This is a long game, and its scoresheet is missing.");
    if (pairing->scoresheet == TA_SCORESHEET_FAULTY && outcome != TA_OUTCOME_PENDING)
        notice(call, "The scoresheet of this game does not bear that out.");
}
