/* The kinds of result, and how each is written. */
#include <tachiai/panel.h>

#include <math.h>

#include "core/fields.h"

bool ta_result_is_jigo(const ta_result *result)
{
    return result->winner == TA_NONE && (result->reason == TA_BY_COUNT || result->reason == TA_BY_RULED_JIGO);
}

bool ta_result_is_both_lose(const ta_result *result)
{
    return result->winner == TA_NONE &&
           (result->reason == TA_BY_UNSETTLED || result->reason == TA_BY_RULED_BOTH_LOSE);
}

bool ta_result_is_held(const ta_result *result)
{
    return result->winner == TA_NONE &&
           (result->reason == TA_BY_HELD_DISPUTE || result->reason == TA_BY_HELD_REPETITION);
}

ta_result ta_ruling_result(ta_ruling ruling)
{
    switch (ruling) {
    case TA_RULING_BLACK:
        return (ta_result){.winner = TA_BLACK, .reason = TA_BY_RULING};
    case TA_RULING_WHITE:
        return (ta_result){.winner = TA_WHITE, .reason = TA_BY_RULING};
    case TA_RULING_JIGO:
        return (ta_result){.winner = TA_NONE, .reason = TA_BY_RULED_JIGO};
    case TA_RULING_BOTH_LOSE:
        return (ta_result){.winner = TA_NONE, .reason = TA_BY_RULED_BOTH_LOSE};
    default:
        return (ta_result){.winner = TA_NONE, .reason = TA_BY_RULING};
    }
}

/* SGF has no value for a game that both lose; this is the one in professional records. */
static const char *without_winner(const ta_result *result)
{
    if (ta_result_is_jigo(result))
        return "0";
    if (ta_result_is_both_lose(result))
        return "Both lost";
    return ta_result_is_held(result) ? "?" : "Void";
}

char *ta_result_format(const ta_result *result, char text[TA_RESULT_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_RESULT_TEXT_SIZE};
    if (result->winner == TA_NONE) {
        ta_pen_print(&pen, "%s", without_winner(result));
        return text;
    }
    ta_pen_print(&pen, "%s+", result->winner == TA_BLACK ? "B" : "W");
    if (result->reason == TA_BY_COUNT)
        ta_pen_points(&pen, fabs(result->score[TA_BLACK] - result->score[TA_WHITE]));
    else if (result->reason == TA_BY_RESIGNATION)
        ta_pen_print(&pen, "R");
    else if (result->reason != TA_BY_RULING)
        ta_pen_print(&pen, result->reason == TA_BY_TIME ? "T" : "F");
    return text;
}
