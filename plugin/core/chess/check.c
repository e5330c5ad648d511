/* One game of a PGN text, from its tags to its result. */
#include <string.h>

#include "common/util.h"
#include "core/chess/ending.h"
#include "core/chess/pgn_scan.h"
#include "core/record/span.h"

struct reading {
    ta_pgn_scanner scanner;
    ta_chess_kind b_kind;
    ta_chess_report *report;
    ta_chess_game game;

    char first_tag[TA_CHESS_MOVE_SIZE];
    bool has_movetext;
    int written_moves;          /* legal or not */
    uint32_t letters;           /* a bit for each capital that has named a piece */
    ta_chess_result tag_result; /* `report` has the one after the moves */
    size_t result_offset;
};

#define LETTER(capital) (UINT32_C(1) << ((capital) - 'A'))

/* Only the first fault is told. The rest of the game is still read, for its letters, its result and its end.
 */
#define REFUSE(reading, token, ...)                                                                          \
    do {                                                                                                     \
        ta_chess_report *refused = (reading)->report;                                                        \
        if (refused->is_legal) {                                                                             \
            refused->is_legal = false;                                                                       \
            refused->offset = (token)->offset;                                                               \
            ta_pen_print(&(ta_pen){.text = refused->explanation, .size = sizeof refused->explanation},       \
                         __VA_ARGS__);                                                                       \
        }                                                                                                    \
    } while (0)

static bool is_plain_chess(const char *variant)
{
    static const char *const names[] = {"",      "?",         "-",        "standard",      "normal",
                                        "chess", "classical", "orthodox", "from position", "fromposition"};
    for (size_t i = 0; i < LENGTH(names); i++)
        if (ta_span_is(ta_span_trim(span_of(variant)), names[i]))
            return true;
    return false;
}

static void read_tag(struct reading *reading, const ta_pgn_token *tag)
{
    if (!*reading->first_tag)
        memcpy(reading->first_tag, tag->word, sizeof tag->word);
    if (strcmp(tag->word, "white") == 0 || strcmp(tag->word, "black") == 0) {
        memcpy(reading->report->name[*tag->word == 'w' ? TA_WHITE : TA_BLACK], tag->value, sizeof tag->value);
    } else if (strcmp(tag->word, "result") == 0) {
        reading->result_offset = tag->offset;
        if (!ta_pgn_read_result(tag->value, &reading->tag_result))
            REFUSE(reading, tag, "The Result tag must be 1-0, 0-1, 1/2-1/2 or *.");
    } else if (strcmp(tag->word, "variant") == 0) {
        if (!is_plain_chess(tag->value)) {
            reading->report->is_legal =
                true; /* this is the cause of any fault before it, such as in the FEN */
            REFUSE(
                reading, tag,
                "The Variant tag names a game other than standard chess, and only standard chess is known.");
        }
    } else if (strcmp(tag->word, "fen") == 0 && *tag->value) {
        ta_chess_position position;
        const char *reason;
        if (ta_chess_parse(tag->value, &position, &reason) == TA_OK)
            ta_chess_game_begin(&reading->game, &position);
        else
            REFUSE(reading, tag, "The FEN tag is wrong: %s.", reason);
    }
}

static bool play(ta_chess_game *game, const ta_chess_written *written, const char *label, ta_pen *why)
{
    ta_chess_move move;
    if (game->ending == TA_CHESS_CHECKMATE || game->ending == TA_CHESS_STALEMATE) {
        ta_pen_print(why, "the game has already ended in %s", ta_chess_ending_name(game->ending));
        return false;
    }
    if (!ta_chess_resolve(&game->position, game->disturbed, *written, &move, why)) {
        if (written->letter == 'B' && written->kind == TA_CHESS_PAWN)
            ta_pen_print(why, " (among Swedish letters B is a pawn, and L a bishop)");
        return false;
    }
    ta_chess_game_play(game, move, label);
    game->claims_mate = written->claims_mate;
    return true;
}

static void read_move(struct reading *reading, const ta_pgn_token *token)
{
    ta_chess_game *game = &reading->game;
    ta_chess_written written;
    bool is_move = ta_chess_read_move(token->word, reading->b_kind, &written);
    reading->written_moves += is_move && reading->written_moves < TA_CHESS_MAX_PLIES;
    if (is_move && written.letter)
        reading->letters |= LETTER(written.letter);
    if (is_move && written.promotion_letter)
        reading->letters |= LETTER(written.promotion_letter);
    if (!reading->report->is_legal)
        return;

    ta_color mover = game->position.to_move;
    char label[sizeof game->last_move], why[TA_CHESS_SENTENCE_SIZE] = "";
    ta_pen_print(&(ta_pen){.text = label, .size = sizeof label}, "%d%s %s", game->position.move_number,
                 mover == TA_WHITE ? "." : "...", token->word);
    if (!is_move)
        REFUSE(reading, token,
               "%s's move %s cannot be read; write moves like e4, Nf3, Sf3, exd5, e8=Q or O-O.",
               side_name(mover), label);
    else if (game->plies == TA_CHESS_MAX_PLIES)
        REFUSE(reading, token, "The game is longer than %d moves.", TA_CHESS_MAX_PLIES / 2);
    else if (!play(game, &written, label, &(ta_pen){.text = why, .size = sizeof why}))
        REFUSE(reading, token, "%s's move %s is illegal: %s.", side_name(mover), label, why);
    if (!reading->report->is_legal)
        memcpy(reading->report->illegal_move, token->word, sizeof token->word);
}

/* Where a game has no result to end it. */
static bool begins_next_game(const struct reading *reading, const ta_pgn_token *token)
{
    if (token->type == PGN_TAG && !token->fault)
        return reading->has_movetext || (*reading->first_tag && strcmp(token->word, reading->first_tag) == 0);
    return token->type == PGN_NUMBER && token->follows_blank_line && strcmp(token->word, "1") == 0 &&
           reading->written_moves > 1;
}

static void conclude(struct reading *reading)
{
    ta_chess_report *report = reading->report;
    ta_chess_result after_moves = report->stated;
    report->stated = reading->tag_result ? reading->tag_result : after_moves;
    report->plies = reading->game.plies;
    report->position = reading->game.position;
    if (!report->is_legal)
        return;
    ta_chess_game_conclude(&reading->game, report);
    if (!report->is_contradicted && after_moves && after_moves != report->stated) {
        report->is_contradicted = true;
        ta_pen_print(&(ta_pen){.text = report->explanation, .size = sizeof report->explanation},
                     "The result %s after the moves contradicts the Result tag, %s.",
                     ta_chess_result_name(after_moves), ta_chess_result_name(report->stated));
    }
    if (report->is_contradicted)
        report->offset = reading->result_offset;
}

/* Returns the token that ended the game. */
static ta_pgn_type read_game(struct reading *reading, ta_pgn_scanner scanner, ta_chess_kind b_kind,
                             ta_chess_report *report)
{
    *reading = (struct reading){.scanner = scanner, .b_kind = b_kind, .report = report};
    ta_chess_position start = ta_chess_start();
    ta_chess_game_begin(&reading->game, &start);
    ta_pgn_token token;
    ta_pgn_scan(&reading->scanner, &token);
    *report = (ta_chess_report){.is_legal = true, .offset = token.offset};
    for (; token.type != PGN_END; ta_pgn_scan(&reading->scanner, &token)) {
        if (begins_next_game(reading, &token)) {
            reading->scanner.offset = token.offset;
            break;
        }
        reading->has_movetext |= token.type != PGN_TAG;
        if (token.fault) {
            REFUSE(reading, &token, "The record cannot be read: %s.", token.fault);
        } else if (token.type == PGN_TAG) {
            read_tag(reading, &token);
        } else if (token.type == PGN_WORD) {
            read_move(reading, &token);
        } else if (token.type == PGN_RESULT) {
            report->stated = token.result;
            reading->result_offset =
                token.result || !reading->tag_result ? token.offset : reading->result_offset;
            break;
        }
    }
    conclude(reading);
    return token.type;
}

bool ta_chess_check(const char *text, size_t length, size_t *offset, ta_chess_report *report)
{
    ta_pgn_scanner scanner = {text, length, *offset};
    struct reading reading;
    ta_pgn_type end = read_game(&reading, scanner, TA_CHESS_BISHOP, report);
    bool is_heading = end == PGN_TAG && !*reading.first_tag && !reading.written_moves;
    if (is_heading) {
        scanner = reading.scanner;
        read_game(&reading, scanner, TA_CHESS_BISHOP, report);
    }
    *offset = reading.scanner.offset;
    if (report->is_legal && !*reading.first_tag && !reading.has_movetext)
        return false;

    /* B is a bishop, but in Swedish a bonde. An L settles it. Beside only D, T or S it may be either, for
     * players mix the two alphabets, and the reading that carries the game further is taken. */
    uint32_t letters = reading.letters;
    if (letters & LETTER('B') && letters & (LETTER('D') | LETTER('T') | LETTER('L') | LETTER('S'))) {
        ta_chess_report swedish;
        read_game(&reading, scanner, TA_CHESS_PAWN, &swedish);
        if (letters & LETTER('L') || swedish.plies >= report->plies)
            *report = swedish;
    }
    return true;
}
