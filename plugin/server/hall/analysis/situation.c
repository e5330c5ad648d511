/* The positions that can be asked about, and those that must not be. */
#include <stdlib.h>

#include "server/hall/analysis/analysis.h"
#include "server/hall/study/inside.h"

enum {
    TELLING_MOVES = 12,  /* fewer in common may be chance */
    TELLING_STONES = 20, /* likewise */
    MOST_DISGUISE = 4,   /* points in which a position may differ from a game, and still be that game */
};

void situation_of_study(struct situation *situation, const struct study *study, ta_node node)
{
    const ta_tree *tree = study->nodes.tree;
    long handicap = strtol(ta_tree_value(tree, TA_ROOT, "HA", 0) ?: "", NULL, 10);
    line_find(&situation->line, tree, node);
    situation->rule_set = ta_tree_rule_set(tree);
    situation->komi = tree_komi(tree) +
                      ta_rule_set_compensation(situation->rule_set,
                                               handicap > 0 && handicap < TA_MAX_POINTS ? (int)handicap : 0);
}

/* Without its history, which an estimate does not need. */
void situation_of_game(struct situation *situation, const struct game *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    situation->line = (struct study_line){.start = *ta_game_board(game->referee),
                                          .board = *ta_game_board(game->referee),
                                          .turn = ta_game_turn(game->referee),
                                          .last = TA_NO_POINT,
                                          .move_number = ta_game_move_count(game->referee)};
    situation->rule_set = terms->rule_set;
    situation->komi = terms->komi + ta_rule_set_compensation(terms->rule_set, terms->handicap);
}

/* Whether one is the beginning of the other. */
static bool has_same_moves(const struct study_line *line, const ta_game *referee)
{
    int played = ta_game_move_count(referee), shared = min_int(line->move_count, played);
    for (int i = 0; i < shared; i++)
        if (line->moves[i].point != ta_game_move(referee, i).point)
            return false;
    return shared >= TELLING_MOVES || (shared > 0 && line->move_count == played);
}

static bool has_nearly_same_stones(const ta_board *board, const ta_board *other)
{
    int differences = 0, stones = 0;
    EACH_POINT (point, board) {
        stones += other->stones[point] != TA_NONE;
        if (board->stones[point] != other->stones[point] && ++differences > MOST_DISGUISE)
            return false;
    }
    return stones >= TELLING_STONES || (stones > 0 && differences == 0);
}

/* A record can be uploaded while its game goes on, so only the position can tell. */
bool situation_is_of(const struct situation *situation, const struct game *game)
{
    const struct study_line *line = &situation->line;
    const ta_board *board = ta_game_board(game->referee);
    return board->width == line->board.width && board->height == line->board.height &&
           (has_same_moves(line, game->referee) || has_nearly_same_stones(&line->board, board));
}

bool situation_is_at_stake(const struct hall *hall, const struct situation *situation)
{
    LIST_EACH (game, &hall->games, const struct game, in_hall)
        if ((ta_game_terms(game->referee)->rules.rated || map_get(&hall->tourneys_by_game, game->card.id)) &&
            situation_is_of(situation, game))
            return true;
    return false;
}

static bool find_spot(struct call *call, const struct game *game, struct inquiry *inquiry)
{
    if (game) {
        inquiry->spot.game_id = game->card.id;
        situation_of_game(&inquiry->situation, game);
        return true;
    }
    const struct study *study = study_given(call, 0);
    if (!(inquiry->spot.node = study_node_given(call, study)))
        return false;
    inquiry->spot.study_id = study->card.id;
    situation_of_study(&inquiry->situation, study, inquiry->spot.node);
    return true;
}

struct job *inquiry_given(struct call *call, const struct job_kind *kind, const struct game *game)
{
    struct job *job = job_new(kind);
    struct inquiry *inquiry = inquiry_of(job);
    struct typed_moves moves;
    if (!find_spot(call, game, inquiry) || !call_play_moves(call, &inquiry->situation.line, &moves)) {
        job_free(job);
        return NULL;
    }
    inquiry->spot.moves = moves.count ? must(strdup(call_word(call, "moves"))) : NULL;
    inquiry->key = situation_key(&inquiry->situation);
    inquiry->asker_session_id = call->session->id;
    return job;
}

struct job *inquiry_copy(const struct job *job, const struct job_kind *kind)
{
    struct job *copy = job_new(kind);
    struct inquiry *inquiry = inquiry_of(copy);
    *inquiry = *inquiry_of(job);
    inquiry->spot.moves = inquiry->spot.moves ? must(strdup(inquiry->spot.moves)) : NULL;
    return copy;
}
