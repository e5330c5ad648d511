/* Open borders: whose the areas behind them would be, and where the stones would go that close them. */
#include <string.h>

#include "core/outlook/outlook.h"

enum {
    AREA_POINTS = 3,              /* a smaller pocket is the count's own business */
    NARROW_GAP_POINTS = 6,        /* in one region; one that needs more stones is wide open */
    ROOMY_POINTS_PER_STONE = 6,   /* of its wall; in a deeper region anybody can live, closed or not */
    BARREN_POINTS_PER_STONE = 12, /* so little has been played that not even an estimate can be made */
    UNREACHED = TA_NONE + 1,
};

struct survey {
    ta_board living; /* the board without its dead stones */
    ta_points region;
    uint8_t nearest[TA_MAX_POINTS]; /* a ta_color, or UNREACHED; a living stone is its own */
    struct borders *borders;
};

static bool touches(const ta_board *board, const uint8_t *colors, ta_point point, ta_color color)
{
    ta_point around[4];
    for (int i = ta_board_neighbors(board, point, around); i-- > 0;)
        if (colors[around[i]] == color)
            return true;
    return false;
}

/* Gives a player the area around `start` that the opponent does not touch, if it is more wall than gap. */
static void claim_if_walled(struct survey *survey, ta_point start, ta_color color, bool *is_seen)
{
    const ta_board *living = &survey->living;
    bool is_gap[TA_MAX_POINTS] = {false};
    ta_points area = {1, {start}}, gaps = {0};
    int walled = 0;
    is_seen[start] = true;
    for (int done = 0; done < area.count; done++) {
        ta_point around[4];
        walled += touches(living, living->stones, area.at[done], color);
        for (int i = ta_board_neighbors(living, area.at[done], around); i-- > 0;) {
            ta_point next = around[i];
            if (survey->nearest[next] != UNREACHED || is_seen[next] || is_gap[next])
                continue;
            is_gap[next] = touches(living, living->stones, next, ta_opponent(color));
            is_seen[next] = !is_gap[next];
            add_point(is_gap[next] ? &gaps : &area, next);
        }
    }
    if (gaps.count > NARROW_GAP_POINTS || walled <= gaps.count)
        return;
    for (int i = 0; i < area.count; i++)
        survey->nearest[area.at[i]] = (uint8_t)color;
    for (int i = 0; i < gaps.count; i++)
        survey->nearest[gaps.at[i]] = TA_NONE;
}

static void find_walled_areas(struct survey *survey)
{
    EACH_COLOR (color) {
        bool is_seen[TA_MAX_POINTS] = {false};
        for (int i = 0; i < survey->region.count; i++) {
            ta_point point = survey->region.at[i];
            if (!is_seen[point] && survey->nearest[point] == UNREACHED &&
                !touches(&survey->living, survey->living.stones, point, ta_opponent(color)))
                claim_if_walled(survey, point, color, is_seen);
        }
    }
}

/* The rest is an estimate. Both colours spread a step at a time. A point that both reach at once is nobody's
 * and stops them, so neither gets far through a gap in the other's wall. */
static void find_nearest(struct survey *survey)
{
    for (bool has_spread = true; has_spread;) {
        uint8_t before[TA_MAX_POINTS];
        memcpy(before, survey->nearest, sizeof before);
        has_spread = false;
        for (int i = 0; i < survey->region.count; i++) {
            ta_point point = survey->region.at[i];
            bool black = touches(&survey->living, before, point, TA_BLACK),
                 white = touches(&survey->living, before, point, TA_WHITE);
            if (before[point] != UNREACHED || (!black && !white))
                continue;
            survey->nearest[point] = black == white ? TA_NONE : black ? TA_BLACK : TA_WHITE;
            has_spread = true;
        }
    }
}

/* What adjoins its owner's territory is no pocket, but the part of it that a gap has cut off. */
static void drop_pockets(struct survey *survey, const ta_tally *tally)
{
    ta_board areas = survey->living;
    memcpy(areas.stones, survey->borders->area_of, sizeof areas.stones);
    for (int i = 0; i < survey->region.count; i++) {
        if (areas.stones[survey->region.at[i]] == TA_NONE)
            continue;
        ta_points area;
        ta_board_string(&areas, survey->region.at[i], &area);
        bool is_pocket = area.count < AREA_POINTS;
        for (int k = 0; k < area.count; k++)
            is_pocket &= !touches(&areas, tally->count.owner, area.at[k], areas.stones[area.at[k]]);
        for (int k = 0; k < area.count; k++) {
            areas.stones[area.at[k]] = TA_NONE;
            if (is_pocket)
                survey->borders->area_of[area.at[k]] = TA_NONE;
        }
    }
}

static void find_areas(struct survey *survey)
{
    for (int i = 0; i < survey->region.count; i++) {
        ta_point point = survey->region.at[i];
        ta_color color = survey->nearest[point];
        if (color < TA_NONE && !touches(&survey->living, survey->nearest, point, ta_opponent(color)))
            survey->borders->area_of[point] = (uint8_t)color;
    }
}

/* One stone cannot close two players' areas, so each gives up the points beside such a one. */
static void part_areas(struct survey *survey)
{
    uint8_t before[TA_MAX_POINTS];
    memcpy(before, survey->borders->area_of, sizeof before);
    for (int k = 0; k < survey->region.count; k++) {
        ta_point point = survey->region.at[k], around[4];
        if (touches(&survey->living, before, point, TA_BLACK) &&
            touches(&survey->living, before, point, TA_WHITE))
            for (int i = ta_board_neighbors(&survey->living, point, around); i-- > 0;)
                survey->borders->area_of[around[i]] = TA_NONE;
    }
}

/* Returns how many there are. */
static int find_gaps(struct survey *survey)
{
    struct borders *borders = survey->borders;
    int count = 0;
    for (int i = 0; i < survey->region.count; i++) {
        ta_point point = survey->region.at[i];
        EACH_COLOR (color)
            if (borders->area_of[point] == TA_NONE &&
                touches(&survey->living, borders->area_of, point, color))
                borders->gap_of[point] = (uint8_t)color;
        count += borders->gap_of[point] != TA_NONE;
    }
    return count;
}

static int count_wall_stones(const struct survey *survey)
{
    bool is_wall[TA_MAX_POINTS] = {false};
    int stones = 0;
    for (int k = 0; k < survey->region.count; k++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(&survey->living, survey->region.at[k], around); i-- > 0;) {
            stones += survey->living.stones[around[i]] != TA_NONE && !is_wall[around[i]];
            is_wall[around[i]] = true;
        }
    }
    return stones;
}

/* The count may have closed parts of a region by itself, and those are left as they are. */
static void keep_uncounted(struct survey *survey, const ta_tally *tally)
{
    int kept = 0;
    for (int i = 0; i < survey->region.count; i++) {
        ta_point point = survey->region.at[i];
        ta_role role = tally->roles[point];
        if (role == TA_ROLE_DAME || (is_dead_role(role) && tally->count.owner[point] == TA_NONE))
            survey->region.at[kept++] = point;
        else
            survey->nearest[point] = tally->count.owner[point];
    }
    survey->region.count = kept;
}

static bool is_in_seki(const struct survey *survey, const ta_tally *tally)
{
    for (int k = 0; k < survey->region.count; k++)
        if (tally->roles[survey->region.at[k]] == TA_ROLE_SEKI_POINT)
            return true;
    return false;
}

static void mark_wide_open(struct survey *survey)
{
    for (int i = 0; i < survey->region.count; i++)
        survey->borders->is_wide_open[survey->region.at[i]] = true;
}

static void survey_region(struct survey *survey, const ta_tally *tally)
{
    int points = survey->region.count, stones = count_wall_stones(survey);
    bool is_barren = points > BARREN_POINTS_PER_STONE * stones;
    survey->borders->is_barren |= is_barren;
    if (points > ROOMY_POINTS_PER_STONE * stones)
        mark_wide_open(survey);
    if (is_barren || is_in_seki(survey, tally))
        return;
    keep_uncounted(survey, tally);
    find_walled_areas(survey);
    find_nearest(survey);
    find_areas(survey);
    drop_pockets(survey, tally);
    part_areas(survey);
    if (find_gaps(survey) > NARROW_GAP_POINTS)
        mark_wide_open(survey);
}

void ta_borders_survey(const ta_board *board, const ta_tally *tally, struct borders *borders)
{
    struct survey survey = {.living = *board, .borders = borders};
    bool is_seen[TA_MAX_POINTS] = {false};
    memset(borders->area_of, TA_NONE, sizeof borders->area_of);
    memset(borders->gap_of, TA_NONE, sizeof borders->gap_of);
    memset(borders->is_wide_open, false, sizeof borders->is_wide_open);
    borders->is_barren = false;
    EACH_POINT (point, board) {
        if (is_dead_role(tally->roles[point]))
            survey.living.stones[point] = TA_NONE;
        survey.nearest[point] = survey.living.stones[point] == TA_NONE ? UNREACHED : board->stones[point];
    }
    EACH_POINT (point, board) {
        if (is_seen[point] || survey.living.stones[point] != TA_NONE)
            continue;
        ta_board_string(&survey.living, point, &survey.region);
        for (int i = 0; i < survey.region.count; i++)
            is_seen[survey.region.at[i]] = true;
        survey_region(&survey, tally);
    }
}
