/* A tournament's twin, for another thread. */
#include <stdlib.h>
#include <string.h>

#include "core/tourney/state.h"

/* With the room that ta_grown counts on. */
static void *copy_of(const void *items, int count, size_t item_size, bool *has_memory)
{
    size_t room = 1;
    while (room < (size_t)count)
        room *= 2;
    void *copy = malloc(room * item_size);
    *has_memory &= copy != NULL;
    return copy && count ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

ta_status ta_tourney_copy(const ta_tourney *tourney, ta_tourney **copy)
{
    bool has_memory = true;
    ta_tourney *made = copy_of(tourney, 1, sizeof *tourney, &has_memory);
    if (!made)
        return TA_NO_MEMORY;
#define DETACH(items, count) ((items) = copy_of(items, count, sizeof *(items), &has_memory))
    made->changes = (ta_pen){0};
    DETACH(made->cards, made->card_count);
    DETACH(made->penalties, made->penalty_count);
    DETACH(made->protests, made->protest_count);
    DETACH(made->wishes, made->wish_count);
    if (made->annex)
        DETACH(made->annex, (int)strlen(tourney->annex) + 1);
    for (ta_round *round = made->rounds; round < made->rounds + made->round_count; round++) {
        DETACH(round->tables, round->table_count);
        DETACH(round->seats, round->seat_count);
    }
    if (has_memory)
        *copy = made;
    else
        ta_tourney_free(made);
    return has_memory ? TA_OK : TA_NO_MEMORY;
}

ta_status ta_tourney_adopt_round(ta_tourney *tourney, const ta_tourney *copy)
{
    if (copy->round_count != tourney->round_count + 1 || copy->card_count != tourney->card_count)
        return TA_BAD_DETAIL;
    ta_draft draft;
    ta_status status = TA_NO_MEMORY;
    if (ta_draft_init(&draft, copy)) {
        ta_draft_read(&draft, copy, copy->round_count);
        status = ta_tourney_add_round(tourney, draft.boards, draft.board_count, draft.sittings);
    }
    ta_draft_free(&draft);
    return status;
}
