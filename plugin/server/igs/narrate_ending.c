/* The referee's English for the steps from the stop to the result. */
#include "server/igs/client.h"

enum { MAX_NAMED_POINTS = 12 };

static const char *const color_words[] = {"Black", "White"};

void name_points(const ta_board *board, const char *preface, const ta_points *points, struct buffer *text)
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

void name_strings(const ta_board *board, const char *preface, const ta_points *stones, struct buffer *text)
{
    bool is_named[TA_MAX_POINTS] = {false};
    ta_points firsts = {0}, string;
    for (const ta_point *stone = stones->at; stone < stones->at + stones->count; stone++) {
        if (is_named[*stone])
            continue;
        firsts.at[firsts.count++] = *stone;
        ta_board_string(board, *stone, &string);
        for (int i = 0; i < string.count; i++)
            is_named[string.at[i]] = true;
    }
    name_points(board, preface, &firsts, text);
}

static bool counts_area(const struct game_view *game)
{
    return ta_rule_set_about(ta_game_terms(game->referee)->rule_set)->counts_area;
}

void narrate_count(const struct game_view *game, ta_color reader, struct buffer *text)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_view view;
    ta_game_view(game->referee, reader, &view);
    const ta_tally *tally = &view.tally;
    const ta_count *count = &tally->count;
    const ta_terms *terms = ta_game_terms(game->referee);
    const int *others = counts_area(game) ? count->stones : count->prisoners;
    const char *kind = counts_area(game) ? "stones" : "prisoners";
    int compensation = ta_rule_set_compensation(terms->rule_set, terms->handicap);
    buffer_print(text, "%sBlack %g (territory %d, %s %d), White %g (territory %d, %s %d, komi %g",
                 counts_area(game) ? "By area: " : "", count->score[TA_BLACK], count->territory[TA_BLACK],
                 kind, others[TA_BLACK], count->score[TA_WHITE], count->territory[TA_WHITE], kind,
                 others[TA_WHITE], terms->komi);
    if (compensation)
        buffer_print(text, ", %d for the handicap", compensation);
    buffer_print(text, ").");
    if (!view.is_counted)
        return;
    ta_points in_seki = {0};
    EACH_POINT (point, board)
        if (tally->roles[point] == TA_ROLE_SEKI_STONE && board->stones[point] != TA_NONE)
            in_seki.at[in_seki.count++] = point;
    name_strings(board, counts_area(game) ? "In seki" : "In seki, without territory", &in_seki, text);
    name_points(board, "Black's reinforcements, deducted", &tally->reinforcements[TA_BLACK], text);
    name_points(board, "White's reinforcements, deducted", &tally->reinforcements[TA_WHITE], text);
    name_points(board, "Borders left open", &tally->open, text);
}

void narrate_advice(const ta_board *board, const ta_advice *advice, struct buffer *text)
{
    enum { SURELY_DEAD, LIKELY_DEAD, IN_SEKI, LIST_COUNT };
    ta_points lists[LIST_COUNT] = {0};
    EACH_POINT (point, board) {
        ta_verdict verdict = advice->verdicts[point];
        ta_points *list = &lists[verdict.life == TA_SEKI ? IN_SEKI
                                 : verdict.is_sure       ? SURELY_DEAD
                                                         : LIKELY_DEAD];
        if (board->stones[point] != TA_NONE && verdict.life != TA_ALIVE)
            list->at[list->count++] = point;
    }
    if (!advice->dead.count)
        buffer_print(text, "The adviser finds no dead stones.");
    name_strings(board, "The adviser is sure that these are dead", &lists[SURELY_DEAD], text);
    name_strings(board, "The adviser takes these for dead, but is not sure", &lists[LIKELY_DEAD], text);
    name_strings(board, "It sees seki at", &lists[IN_SEKI], text);
}

bool event_brings_count(const struct game_view *game, const ta_event *event, ta_color reader)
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
        return view.is_counted || game->is_remote;
    }
    default:
        return false;
    }
}

static void narrate_change(const struct game_view *game, const ta_event *event, struct buffer *text)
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
    buffer_print(text, deeds[event->kind], side_name(game, event->who),
                 ta_point_format(ta_game_board(game->referee), event->point, point));
    if (event->timing.scene != TA_SCENE_NONE)
        buffer_print(text, " %s is left.", DURATION(event->timing.scene_ms));
}

static void narrate_opinion(const struct game_view *game, struct buffer *text)
{
    const ta_advice *advice = ta_game_advice(game->referee);
    if (advice) {
        buffer_print(text, "%s", text->length ? " " : "");
        narrate_advice(ta_game_board(game->referee), advice, text);
    }
}

static void narrate_silence(const struct game_view *game, const ta_event *event, struct buffer *text)
{
    if (event->who == TA_NONE)
        buffer_print(text, "Time is up for both players. The adviser proposes for them.");
    else if (ta_game_party(game->referee, event->who).has_accepted)
        buffer_print(text, "Time is up for %s, whose marks stand as their proposal.",
                     side_name(game, event->who));
    else
        buffer_print(text, "Time is up for %s, for whom the adviser proposes.", side_name(game, event->who));
}

static void narrate_stop(const struct game_view *game, const ta_event *event, struct buffer *text)
{
    ta_color no_show = ta_game_no_show(game->referee);
    if (ta_rule_set_about(ta_game_terms(game->referee)->rule_set)->keeps_dead_stones) {
        buffer_print(text, "Play has stopped, and the board is counted as it stands.");
        return;
    }
    if (no_show != TA_NONE) {
        buffer_print(
            text,
            "%s has not come back to the game, so it goes back to the count. The adviser proposes for %s, and %s has %s to make a proposal.",
            side_name(game, no_show), side_name(game, no_show), side_name(game, ta_opponent(no_show)),
            DURATION(event->timing.scene_ms));
        return;
    }
    if (event->who != TA_NONE)
        buffer_print(text, "%s has passed long enough to end it, and the adviser finds the game over. ",
                     side_name(game, event->who));
    buffer_print(text, "Play has stopped. The players have %s to mark the dead stones and say done.",
                 DURATION(event->timing.scene_ms));
}

static void narrate_warning(const struct game_view *game, ta_color reader, struct buffer *text)
{
    const ta_board *board = ta_game_board(game->referee);
    ta_warning warning;
    if (reader == TA_NONE || !ta_game_warning(game->referee, reader, &warning))
        return;
    buffer_print(text,
                 "Wait: you do not win with these marks, and the adviser counts the game better for you.");
    name_strings(board, "It takes these marked stones of yours for alive", &warning.alive, text);
    name_strings(board, "It takes these unmarked stones of your opponent for dead", &warning.dead, text);
    if (warning.is_unfinished)
        buffer_print(text, " The game has not been played out.");
    else
        name_points(board, "A border is still open at", &warning.gaps, text);
    buffer_print(text, " To go on all the same, say done once more.");
}

static void narrate_wait(const ta_timing *timing, struct buffer *text)
{
    if (timing->is_waiting)
        buffer_print(text, "The adviser is busy. This game waits its turn, which costs you no time.");
    else if (timing->scene == TA_SCENE_TIDYING || timing->scene == TA_SCENE_PROPOSALS)
        buffer_print(text, "The wait is over. %s is left.", DURATION(timing->scene_ms));
}

void narrate_ending(const struct game_view *game, const ta_event *event, ta_color reader, struct buffer *text)
{
    const char *name = event->who == TA_NONE ? "" : side_name(game, event->who);
    const struct duration_text left = duration_text(event->timing.scene_ms);
    switch (event->kind) {
    case TA_EVENT_STOP:
        narrate_stop(game, event, text);
        break;
    case TA_EVENT_NOT_FINISHED:
        buffer_print(text, "%s Play goes on.", ta_status_text(TA_NOT_FINISHED));
        break;
    case TA_EVENT_WAIT:
        narrate_wait(&event->timing, text);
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
            narrate_warning(game, reader, text);
        break;
    case TA_EVENT_UNSETTLED:
        buffer_print(text, "%s declares that a deciding move is left, and will not resume.", name);
        break;
    case TA_EVENT_RESUME:
        buffer_print(text, "%s resumes play, so %s moves first. Marks and fills are undone. ", name,
                     color_words[ta_opponent(event->who)]);
        if (counts_area(game))
            buffer_print(text,
                         "Take the stones that you hold to be dead; under these rules that costs nothing. ");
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
        narrate_result(game->card, &event->result, text);
        narrate_decision(game, text);
        narrate_recourse(game->card, &event->result, reader, text);
        break;
    case TA_EVENT_COUNT:
        break;
    default:
        narrate_change(game, event, text);
    }
}

/* ---- What the reader can type ---- */

void narrate_scene_choices(const struct game_view *game, ta_color reader, const char *prefix,
                           struct buffer *text)
{
    if (reader == TA_NONE || game->is_remote ||
        ta_rule_set_about(ta_game_terms(game->referee)->rule_set)->keeps_dead_stones)
        return;
    ta_party party = ta_game_party(game->referee, reader);
    if (ta_game_scene(game->referee) == TA_SCENE_TIDYING && counts_area(game)) {
        buffer_print(
            text,
            party.resumptions_left
                ? "If a dame is left or you cannot agree, type %sresume to play it out, with your opponent first."
                : "If you cannot agree, type %sdispute to have it judged.",
            prefix);
    } else if (ta_game_scene(game->referee) == TA_SCENE_TIDYING) {
        buffer_print(text, "Dame need no filling. If you cannot agree, type ");
        if (party.resumptions_left)
            buffer_print(text, "%sresume to play on, with your opponent first, or ", prefix);
        buffer_print(text, "%sdispute to have it judged.", prefix);
    } else if (ta_game_scene(game->referee) == TA_SCENE_PROPOSALS && !party.has_accepted &&
               !party.is_silent) {
        buffer_print(
            text,
            "Your proposal starts with the marks that you made or accepted, and what your opponent conceded. Mark all that you hold to be dead, and say done.");
        if (party.resumptions_left)
            buffer_print(text, " Until then you can still type %sresume to play on.", prefix);
    }
}

static void narrate_remedies(const struct game_view *game, ta_color reader, const char *prefix,
                             struct buffer *text)
{
    ta_party party = ta_game_party(game->referee, reader);
    if (party.is_silent)
        return;
    buffer_print(text, "You can change your marks");
    if (party.resumptions_left)
        buffer_print(text, ", or type %sresume to play on", prefix);
    if (ta_game_scene(game->referee) == TA_SCENE_TIDYING && !counts_area(game))
        buffer_print(text, ", or %sfill and a point to close a gap, or %sdispute to have it judged", prefix,
                     prefix);
    buffer_print(text, ".");
}

void narrate_choices(const struct game_view *game, const ta_event *event, ta_color reader, const char *prefix,
                     struct buffer *text)
{
    if (reader == TA_NONE || game->is_remote)
        return;
    bool is_opponents = event->who == ta_opponent(reader);
    if (event->kind == TA_EVENT_STOP || event->kind == TA_EVENT_DISPUTE || event->kind == TA_EVENT_SILENCE)
        narrate_scene_choices(game, reader, prefix, text);
    else if (event->kind == TA_EVENT_WARNING && event->who == reader)
        narrate_remedies(game, reader, prefix, text);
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
        buffer_print(text,
                     "You have passed long enough to ask for the count. If the game is over, type %sstop.",
                     prefix);
}
