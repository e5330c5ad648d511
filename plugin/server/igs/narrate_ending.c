/* The referee's English for the end of a game. */
#include <inttypes.h>
#include <math.h>

#include "server/igs/client.h"

enum { MAX_NAMED_POINTS = 12 };

static const char *const color_words[] = {"Black", "White"};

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
        [TA_BY_HELD_DISPUTE] = "The result is held for the panel, since it turns on disputed stones",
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

void narrate_recourse(const struct game_card *card, const ta_result *result, ta_color reader,
                      struct buffer *text)
{
    if (reader != TA_NONE && result->may_appeal[reader])
        buffer_print(text, " The adviser overruled you. To take that to the panel, type appeal %" PRIu64 ".",
                     card->id);
    else if (reader != TA_NONE && ta_result_is_held(result))
        buffer_print(
            text,
            " You are free to play on, and will be told the ruling. To see the case, type case %" PRIu64 ".",
            card->id);
}

static void name_points(const ta_board *board, const char *preface, const ta_points *points,
                        struct buffer *text)
{
    char point[TA_POINT_TEXT_SIZE];
    if (!points->count)
        return;
    buffer_print(text, "%s%s:", text->length && text->bytes[text->length - 1] == '.' ? " " : "", preface);
    for (int i = 0; i < points->count && i < MAX_NAMED_POINTS; i++)
        buffer_print(text, " %s", ta_point_format(board, points->at[i], point));
    if (points->count > MAX_NAMED_POINTS)
        buffer_print(text, " and %d more", points->count - MAX_NAMED_POINTS);
    buffer_print(text, ".");
}

/* One stone of each string that has the role. */
static void find_strings(const ta_board *board, const ta_tally *tally, ta_role role, ta_points *found)
{
    bool is_seen[TA_MAX_POINTS] = {false};
    found->count = 0;
    EACH_POINT (point, board) {
        if (is_seen[point] || tally->roles[point] != role || board->stones[point] == TA_NONE)
            continue;
        ta_points string;
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            is_seen[string.at[i]] = true;
        found->at[found->count++] = point;
    }
}

void narrate_count(const struct game *game, ta_color reader, struct buffer *text)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_view view;
    ta_game_view(game->referee, reader, &view);
    const ta_tally *tally = &view.tally;
    const ta_count *count = &tally->count;
    buffer_print(text,
                 "Black %g (territory %d, prisoners %d), White %g (territory %d, prisoners %d, komi %g).",
                 count->score[TA_BLACK], count->territory[TA_BLACK], count->prisoners[TA_BLACK],
                 count->score[TA_WHITE], count->territory[TA_WHITE], count->prisoners[TA_WHITE],
                 ta_game_terms(game->referee)->komi);
    if (!view.is_counted)
        return;
    ta_points in_seki;
    find_strings(board, tally, TA_ROLE_SEKI_STONE, &in_seki);
    name_points(board, "In seki, without territory", &in_seki, text);
    name_points(board, "Black's reinforcements, deducted", &tally->reinforcements[TA_BLACK], text);
    name_points(board, "White's reinforcements, deducted", &tally->reinforcements[TA_WHITE], text);
    name_points(board, "Borders left open", &tally->open, text);
}

void narrate_advice(const ta_board *board, const ta_advice *advice, struct buffer *text)
{
    enum { SURELY_DEAD, LIKELY_DEAD, IN_SEKI, LIST_COUNT };
    ta_points lists[LIST_COUNT] = {0};
    bool is_named[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        ta_verdict verdict = advice->verdicts[point];
        if (verdict.group < 0 || verdict.life == TA_ALIVE || is_named[point])
            continue;
        ta_points string, *list = &lists[verdict.life == TA_SEKI ? IN_SEKI
                                         : verdict.is_sure       ? SURELY_DEAD
                                                                 : LIKELY_DEAD];
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            is_named[string.at[i]] = true;
        list->at[list->count++] = point;
    }
    if (!advice->dead.count)
        buffer_print(text, "The adviser finds no dead stones.");
    name_points(board, "The adviser is sure that these are dead", &lists[SURELY_DEAD], text);
    name_points(board, "The adviser takes these for dead, but is not sure", &lists[LIKELY_DEAD], text);
    name_points(board, "It sees seki at", &lists[IN_SEKI], text);
}

bool event_brings_count(const struct game *game, const ta_event *event, ta_color reader)
{
    bool has_proposal = reader != TA_NONE && event->timing.scene != TA_SCENE_TIDYING;
    switch (event->kind) {
    case TA_EVENT_COUNT:
        return event->who == reader || !has_proposal;
    case TA_EVENT_STOP:
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
    case TA_EVENT_FILL:
    case TA_EVENT_UNFILL:
    case TA_EVENT_PROPOSE_DEAD:
    case TA_EVENT_PROPOSE_ALIVE: {
        ta_view view;
        ta_game_view(game->referee, reader, &view);
        return view.is_counted || game_is_remote(game);
    }
    default:
        return false;
    }
}

static void narrate_change(const struct game *game, const ta_event *event, struct buffer *text)
{
    static const char *const deeds[] = {
        [TA_EVENT_MARK] = "%s marks %s dead.",
        [TA_EVENT_UNMARK] = "%s takes back the mark at %s.",
        [TA_EVENT_FILL] = "%s fills %s.",
        [TA_EVENT_UNFILL] = "%s takes back the stone at %s.",
        [TA_EVENT_PROPOSE_DEAD] = "In the proposal of %s, %s is dead.",
        [TA_EVENT_PROPOSE_ALIVE] = "In the proposal of %s, %s is alive.",
    };
    char point[TA_POINT_TEXT_SIZE];
    buffer_print(text, deeds[event->kind], game_name(game, event->who),
                 ta_point_format(ta_game_board(game->referee), event->point, point));
    if (event->timing.scene != TA_SCENE_NONE)
        buffer_print(text, " %s is left.", DURATION(event->timing.scene_ms));
}

static void narrate_opinion(const struct game *game, struct buffer *text)
{
    const ta_advice *advice = ta_game_advice(game->referee);
    if (advice) {
        buffer_print(text, "%s", text->length ? " " : "");
        narrate_advice(ta_game_board(game->referee), advice, text);
    }
}

static void narrate_silence(const struct game *game, const ta_event *event, struct buffer *text)
{
    if (event->who == TA_NONE)
        buffer_print(text, "Time is up for both players. The adviser proposes for them.");
    else
        buffer_print(text, "Time is up for %s, for whom the adviser proposes.", game_name(game, event->who));
}

void narrate_ending(const struct game *game, const ta_event *event, ta_color reader, struct buffer *text)
{
    const char *name = event->who == TA_NONE ? "" : game_name(game, event->who);
    const struct duration_text left = duration_text(event->timing.scene_ms);
    switch (event->kind) {
    case TA_EVENT_STOP:
        if (event->who != TA_NONE)
            buffer_print(text, "%s has passed long enough to end it. ", name);
        buffer_print(text, "Play has stopped. The players have %s to mark the dead stones and say done.",
                     left.text);
        break;
    case TA_EVENT_ACCEPT:
        buffer_print(text,
                     event->timing.scene == TA_SCENE_PROPOSALS  ? "%s has made a proposal."
                     : event->timing.scene == TA_SCENE_COUNTING ? "%s is done too."
                                                                : "%s accepts the count.",
                     name);
        break;
    case TA_EVENT_WARNING:
        if (reader == event->who)
            buffer_print(
                text,
                "This count makes you lose, but the adviser is sure that you win. Look at the dead stones again. To accept it all the same, say done once more.");
        break;
    case TA_EVENT_UNSETTLED:
        buffer_print(text, "%s declares that a deciding move is left, and will not resume.", name);
        break;
    case TA_EVENT_RESUME:
        buffer_print(text, "%s resumes play, so %s moves first. Marks and fills are undone. ", name,
                     color_words[ta_opponent(event->who)]);
        narrate_standstill(game, &event->timing, text);
        break;
    case TA_EVENT_DISPUTE:
        buffer_print(
            text,
            "%s disputes the count. Each player has %s to make a proposal, which the other does not see.",
            name, left.text);
        narrate_opinion(game, text);
        break;
    case TA_EVENT_SILENCE:
        narrate_silence(game, event, text);
        break;
    case TA_EVENT_ADVICE:
        narrate_opinion(game, text);
        break;
    case TA_EVENT_END:
    case TA_EVENT_RULING:
        narrate_result(&game->card, &event->result, text);
        narrate_recourse(&game->card, &event->result, reader, text);
        break;
    case TA_EVENT_COUNT:
        break;
    default:
        narrate_change(game, event, text);
    }
}

/* ---- What the reader can type ---- */

void narrate_scene_choices(const struct game *game, ta_color reader, const char *prefix, struct buffer *text)
{
    if (reader == TA_NONE || game_is_remote(game))
        return;
    ta_party party = ta_game_party(game->referee, reader);
    if (ta_game_scene(game->referee) == TA_SCENE_TIDYING) {
        buffer_print(text, "Dame need no filling. If you cannot agree, type ");
        if (party.resumptions_left)
            buffer_print(text, "%sresume to play on, with your opponent first, or ", prefix);
        buffer_print(text, "%sdispute to have it judged.", prefix);
    } else if (ta_game_scene(game->referee) == TA_SCENE_PROPOSALS && !party.has_accepted &&
               !party.is_silent) {
        buffer_print(
            text,
            "Your proposal starts with all marks so far, your opponent's too. Leave marked what you hold to be dead, and say done.");
    }
}

void narrate_choices(const struct game *game, const ta_event *event, ta_color reader, const char *prefix,
                     struct buffer *text)
{
    if (reader == TA_NONE || game_is_remote(game))
        return;
    bool is_opponents = event->who == ta_opponent(reader);
    if (event->kind == TA_EVENT_STOP || event->kind == TA_EVENT_DISPUTE || event->kind == TA_EVENT_SILENCE)
        narrate_scene_choices(game, reader, prefix, text);
    else if (event->kind == TA_EVENT_UNSETTLED && is_opponents &&
             !ta_game_party(game->referee, reader).finds_unsettled)
        buffer_print(text, "If you type %sunsettled too, you both lose. You need not.", prefix);
    else if (event->kind == TA_EVENT_OFFER && event->offer == TA_OFFER_NO_RESULT && is_opponents)
        buffer_print(text, "Within %s, type %sadjudicate to agree, or play on.",
                     DURATION(event->timing.offer_ms), prefix);
    else if (event->kind == TA_EVENT_MOVE && ta_game_may_adjudicate(game->referee, reader))
        buffer_print(text, "This position has occurred before. To ask for no result, type %sadjudicate.",
                     prefix);
    else if (event->kind == TA_EVENT_MOVE && is_opponents && ta_game_may_force_stop(game->referee, reader))
        buffer_print(text, "You have passed long enough to stop play for the count. For that, type %sstop.",
                     prefix);
}
