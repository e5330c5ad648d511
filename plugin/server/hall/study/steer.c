/* Moving about in a study: for everybody who follows, or for oneself. */
#include <stdio.h>
#include <strings.h>

#include "server/hall/play/play.h"
#include "server/hall/study/inside.h"

void run_study_go(struct call *call)
{
    ta_node node = study_node_given(call, study_given(call, POWER_CONTROL));
    if (node)
        study_step_to(call, node);
}

static int steps_given(const struct call *call)
{
    const struct argument *steps = call_argument(call, "steps");
    return steps->word ? steps->number : 1;
}

void run_study_back(struct call *call)
{
    const struct study *study = study_given(call, POWER_CONTROL | POWER_SEATED);
    if (!study)
        return;
    ta_node node = study->card.current;
    for (int steps = steps_given(call); steps > 0 && node != TA_ROOT; steps--)
        node = ta_tree_parent(study->nodes.tree, node);
    study_step_to(call, node);
}

void run_study_next(struct call *call)
{
    const struct study *study = study_given(call, POWER_CONTROL);
    if (!study)
        return;
    ta_node node = study->card.current;
    for (int steps = steps_given(call); steps > 0 && ta_tree_first_child(study->nodes.tree, node); steps--)
        node = ta_tree_first_child(study->nodes.tree, node);
    study_step_to(call, node);
}

static bool play_word(struct call *call, const char *word, struct study_line *line, struct typed_moves *moves)
{
    bool is_black = strcasecmp(word, "b") == 0 || strcasecmp(word, "black") == 0;
    if (is_black || strcasecmp(word, "w") == 0 || strcasecmp(word, "white") == 0) {
        line->turn = is_black ? TA_BLACK : TA_WHITE;
        return true;
    }
    if (moves->count == MAX_TYPED_MOVES)
        return refuse(call, "too_long", "You can add %d moves at a time.", MAX_TYPED_MOVES);
    ta_point point = (ta_point)(strcasecmp(word, "pass") == 0 ? TA_PASS : ta_point_parse(&line->board, word));
    moves->at[moves->count++] = (struct line_move){point, (uint8_t)line->turn};
    return refuse_unless_ok(call, line_play(line, line->turn, point));
}

bool call_play_moves(struct call *call, struct study_line *line, struct typed_moves *moves)
{
    char word[8];
    int length;
    moves->count = 0;
    for (const char *rest = call_word(call, "moves") ?: ""; sscanf(rest, "%7s%n", word, &length) == 1;
         rest += length)
        if (!play_word(call, word, line, moves))
            return false;
    return true;
}

static void show_variation(struct call *call, const struct nodes *nodes, struct study_line *line)
{
    struct typed_moves moves;
    if (call_play_moves(call, line, &moves))
        reply(call, MESSAGE(MESSAGE_VARIATION, .variation = {nodes, line, nodes && !moves.count}));
}

void run_study_look(struct call *call)
{
    const struct study *study = study_given(call, 0);
    ta_node node = study_node_given(call, study);
    if (!node)
        return;
    struct study_line line;
    line_find(&line, study->nodes.tree, node);
    show_variation(call, &study->nodes, &line);
}

void run_try(struct call *call)
{
    if (!call_may_study(call) || !game_in_view(call))
        return;
    const ta_game *referee = call->game->referee;
    if (!watch_find(call->player, call->game)) {
        refuse(call, "not_watching", "You are not observing that game.");
        return;
    }
    struct study_line line = {.start = *ta_game_board(referee),
                              .board = *ta_game_board(referee),
                              .turn = ta_game_turn(referee),
                              .last = TA_NO_POINT,
                              .move_number = ta_game_move_count(referee)};
    show_variation(call, NULL, &line);
}
