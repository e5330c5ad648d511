#include "server/hall/tourney/namesakes.h"

#include <stdlib.h>
#include <strings.h>

#include "server/base/memory.h"

struct named {
    const ta_entrant *entrant;
    int player; /* 0 once it has been matched */
};

static int compare_names(const void *left, const void *right)
{
    const struct named *a = left, *b = right;
    return strcasecmp(a->entrant->name, b->entrant->name) ?: a->player - b->player;
}

static struct named *sort_by_name(const ta_tourney *state)
{
    int count = ta_tourney_player_count(state);
    struct named *names = allocate(((size_t)count + 1) * sizeof *names);
    for (int i = 0; i < count; i++)
        names[i] = (struct named){ta_tourney_entrant(state, i + 1), i + 1};
    qsort(names, (size_t)count, sizeof *names, compare_names);
    return names;
}

bool *namesakes_find(const ta_tourney *state)
{
    int count = ta_tourney_player_count(state);
    struct named *names = sort_by_name(state);
    bool *has_namesake = allocate((size_t)count + 1);
    for (int i = 1; i < count; i++)
        if (strcasecmp(names[i - 1].entrant->name, names[i].entrant->name) == 0)
            has_namesake[names[i - 1].player] = has_namesake[names[i].player] = true;
    free(names);
    return has_namesake;
}

static bool agree(const char *a, const char *b)
{
    return !*a || !*b || strcasecmp(a, b) == 0;
}

static bool may_be_same(const ta_entrant *a, const ta_entrant *b)
{
    return agree(a->club, b->club) && agree(a->id, b->id) &&
           (!a->birth_year || !b->birth_year || a->birth_year == b->birth_year);
}

/* The first whose name does not come before this one. */
static int find_name(const struct named *names, int count, const char *name)
{
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (strcasecmp(names[middle].entrant->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int *namesakes_match(const ta_tourney *state, const ta_entrant *entrants, int count)
{
    int player_count = ta_tourney_player_count(state);
    struct named *names = sort_by_name(state);
    int *players = allocate(((size_t)count + 1) * sizeof *players);
    for (int i = 0; i < count; i++) {
        for (struct named *named = &names[find_name(names, player_count, entrants[i].name)];
             !players[i] && named->entrant && strcasecmp(named->entrant->name, entrants[i].name) == 0;
             named++) {
            if (named->player && may_be_same(named->entrant, &entrants[i])) {
                players[i] = named->player;
                named->player = 0;
            }
        }
    }
    free(names);
    return players;
}
