/* What each player, and an observer, may see of an ending. */
#include "core/referee/ending.h"

static void list_points(const ta_board *board, const uint8_t *colors, ta_color color, ta_points *points)
{
    points->count = 0;
    EACH_POINT (point, board)
        if (colors[point] == color)
            points->at[points->count++] = point;
}

static void list_dead(const ta_board *board, const struct marking *marking, ta_points *dead)
{
    dead->count = 0;
    EACH_POINT (point, board)
        if (marking && marking->marked_by[point] != TA_NONE)
            dead->at[dead->count++] = point;
}

/* `marking` is NULL for an unmarked board. */
void ta_ref_marks(const ta_game *game, const struct marking *marking, ta_marks *marks)
{
    *marks = (ta_marks){.komi = counted_komi(game), .first = game->turn, .rule_set = game->terms.rule_set};
    list_dead(&game->board, marking, &marks->dead);
    EACH_COLOR (color)
        if (marking)
            list_points(&game->board, marking->filled_by, color, &marks->fills[color]);
}

static const struct marking *marking_seen_by(const ta_game *game, ta_color viewer)
{
    return game->ending ? &game->ending->markings[marking_of(game, viewer)] : NULL;
}

/* In a rated game the referee's reading would tell a player what to resume for. */
static bool withholds_opinion(const ta_game *game)
{
    return game->terms.rules.rated && ta_ref_may_yet_be_resumed(game);
}

void ta_game_view(const ta_game *game, ta_color viewer, ta_view *view)
{
    const struct marking *marking = marking_seen_by(game, viewer);
    ta_marks marks;
    ta_ref_marks(game, marking, &marks);
    view->version = marking ? marking->version : 0;
    view->dead = marks.dead;
    view->is_counted = marking && is_counted(marking);
    if (view->is_counted) {
        view->tally = marking->tally;
    } else {
        ta_tally_plainly(&game->board, &marks, &view->tally);
        /* Older records ended with the plain count. */
        view->is_counted =
            game->is_follower || (game->phase == TA_OVER && game->result.reason == TA_BY_COUNT);
    }
    if (withholds_opinion(game))
        view->tally.unsettled.count = 0;
    /* A later mark may have put a fill in the opponent's territory, where it does not count. */
    EACH_COLOR (color) {
        view->fills[color].count = 0;
        for (int i = 0; i < marks.fills[color].count; i++)
            if (view->tally.roles[marks.fills[color].at[i]] == TA_ROLE_STONE)
                view->fills[color].at[view->fills[color].count++] = marks.fills[color].at[i];
    }
}

void ta_game_count(const ta_game *game, ta_count *count)
{
    ta_view view;
    ta_game_view(game, TA_NONE, &view);
    *count = view.tally.count;
}

ta_color ta_game_marked_by(const ta_game *game, ta_point point)
{
    return game->ending ? game->ending->markings[TA_NONE].marked_by[point] : TA_NONE;
}

void ta_game_dead_stones(const ta_game *game, ta_points *dead)
{
    list_dead(&game->board, marking_seen_by(game, TA_NONE), dead);
}

bool ta_game_has_accepted(const ta_game *game, ta_color who)
{
    return ta_game_party(game, who).has_accepted;
}

ta_party ta_game_party(const ta_game *game, ta_color who)
{
    ta_party party = game->ending ? game->ending->parties[who] : (ta_party){0};
    party.resumptions_left = ta_ref_resumptions_left(game, who);
    return party;
}

const ta_advice *ta_game_advice(const ta_game *game)
{
    bool is_given = game->ending && game->ending->has_advice;
    return is_given && !withholds_opinion(game) ? &game->ending->advice : NULL;
}
