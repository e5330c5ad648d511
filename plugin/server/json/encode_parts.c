/* The written parts, for the messages that are made as trees. */
#include "server/json/wire.h"

#define TREE_OF(write, ...)                                                                                  \
    ({                                                                                                       \
        struct buffer written = {0};                                                                         \
        write(&written, NULL, __VA_ARGS__);                                                                  \
        tree_of(&written);                                                                                   \
    })

json_t *encode_color(ta_color color)
{
    return color == TA_NONE ? json_null() : tree_string(color_name(color));
}

json_t *encode_points(const ta_board *board, const ta_points *points)
{
    return TREE_OF(write_points, board, points);
}

json_t *encode_grid(const ta_board *board, const uint8_t *colors)
{
    return TREE_OF(write_grid, board, colors);
}

json_t *encode_time(const ta_time_control *time)
{
    return TREE_OF(write_time, time);
}

json_t *encode_terms(const ta_terms *terms)
{
    return TREE_OF(write_terms, terms);
}

json_t *encode_result(const ta_result *result)
{
    return TREE_OF(write_result, result);
}

json_t *encode_summary(const struct game *game)
{
    return TREE_OF(write_summary, game);
}

json_t *encode_outcome(const struct outcome *outcome)
{
    return TREE_OF(write_outcome, outcome);
}

json_t *encode_account(const struct account *account, const struct player *player)
{
    return TREE_OF(write_account, account, player);
}
