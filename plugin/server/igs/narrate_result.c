/* The referee's English for a result: what it is, who decided it, and what can be done about it. */
#include <inttypes.h>
#include <math.h>

#include "server/igs/client.h"

void narrate_result(const struct game_card *card, const ta_result *result, struct buffer *text)
{
    static const char *const without_winner[] = {
        [TA_BY_COUNT] = "Jigo: the game is a draw",
        [TA_BY_ABSENCE] = "No result: both lines dropped, and neither came back",
        [TA_BY_NO_FIRST_MOVE] = "No result: a first move was not made in time",
        [TA_BY_NO_AGREEMENT] = "No result: the count was not agreed in time",
        [TA_BY_EXPIRY] = "No result: the game was not taken up again",
        [TA_BY_RULING] = "No result, by a ruling",
        [TA_BY_UNSETTLED] = "Both lose: a deciding move is left, and neither would resume",
        [TA_BY_REPETITION] = "No result: the position repeats",
        [TA_BY_HELD_DISPUTE] = "The result is held for the panel, since the count could not be settled",
        [TA_BY_HELD_REPETITION] = "The result is held for the panel, since the position repeats",
        [TA_BY_RULED_JIGO] = "Jigo, by a ruling",
        [TA_BY_RULED_BOTH_LOSE] = "Both lose, by a ruling",
    };
    static const char *const losses[] = {
        [TA_BY_RESIGNATION] = "resigned",
        [TA_BY_TIME] = "ran out of time",
        [TA_BY_ABSENCE] = "was away for longer than allowed",
        [TA_BY_NO_FIRST_MOVE] = "made no first move",
        [TA_BY_RULING] = "lost by a ruling",
    };
    if (result->winner == TA_NONE)
        buffer_print(text, "%s.", without_winner[result->reason]);
    else if (result->reason == TA_BY_COUNT)
        buffer_print(text, "%s wins by %g.", card->sides[result->winner].name,
                     fabs(result->score[TA_BLACK] - result->score[TA_WHITE]));
    else
        buffer_print(text, "%s wins: %s %s.", card->sides[result->winner].name,
                     card->sides[ta_opponent(result->winner)].name, losses[result->reason]);
}

static void narrate_doubts(const ta_board *board, const ta_decision *decision, const char *preface,
                           struct buffer *text)
{
    if (!decision->undecided.count && !decision->gaps.count && !decision->is_unfinished)
        return;
    buffer_print(text, " %s", preface);
    name_strings(board, "Stones that it did not settle", &decision->undecided, text);
    if (decision->is_unfinished)
        buffer_print(text, " The game was not played out.");
    else
        name_points(board, "Open borders", &decision->gaps, text);
}

void narrate_decision(const struct game_view *game, struct buffer *text)
{
    static const char *const deciders[] = {
        [TA_DECIDED_BY_PLAYERS] = "The players agreed on the dead stones.",
        [TA_DECIDED_BY_ADVISER] = "The server's adviser decided this.",
        [TA_LEFT_TO_PANEL] = "The server's adviser could not decide it.",
        [TA_ADVISER_FAILED] = "The server's adviser failed to answer.",
        [TA_LOST_BY_NO_SHOW] = "Play had been resumed, and the game was not over.",
    };
    const ta_board *board = ta_game_board(game->referee);
    ta_decision decision;
    if (!ta_game_decision(game->referee, &decision))
        return;
    buffer_print(text, " %s", deciders[decision.by]);
    if (decision.by != TA_DECIDED_BY_ADVISER && decision.by != TA_LEFT_TO_PANEL)
        return;
    EACH_COLOR (color)
        if (decision.was_silent[color])
            buffer_print(text, " It proposed for %s, whose time was up.", side_name(game, color));
    name_strings(board, "It ruled these disputed stones dead", &decision.dead, text);
    name_strings(board, "It ruled these disputed stones alive", &decision.alive, text);
    narrate_doubts(board, &decision,
                   decision.by == TA_LEFT_TO_PANEL
                       ? "The winner turns on what is left."
                       : "What is left cannot change the winner, who gets the smallest margin.",
                   text);
}

void narrate_recourse(const struct game_card *card, const ta_result *result, ta_color reader,
                      struct buffer *text)
{
    if (reader != TA_NONE && result->may_appeal[reader])
        buffer_print(text, " To take this result to the panel, type appeal %" PRIu64 ".", card->id);
    else if (reader != TA_NONE && ta_result_is_held(result))
        buffer_print(
            text,
            " You are free to play on, and will be told the ruling. To see the case, type case %" PRIu64 ".",
            card->id);
}
