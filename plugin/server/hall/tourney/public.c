#include "server/hall/tourney/public.h"

#include "server/hall/tourney/model.h"

bool hall_view_tourney(const struct hall *hall, const char *name, struct tourney_view *view)
{
    const struct tourney *tourney = hall_tourney(hall, name);
    if (!tourney || tourney->is_damaged)
        return false;
    *view = tourney_view_of(tourney, NULL);
    return true;
}

int hall_view_tourneys(const struct hall *hall, struct tourney_view rows[MAX_LISTED])
{
    const struct tourney *listed[MAX_LISTED];
    int count = hall_list_tourneys(hall, listed);
    for (int i = 0; i < count; i++)
        rows[i] = tourney_view_of(listed[i], NULL);
    return count;
}
