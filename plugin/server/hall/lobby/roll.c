/* The lobby's lists at one moment, and what differs between two moments. */
#include "server/hall/lobby/lobby.h"
#include "server/hall/people/people.h"

static void enrol_player(struct roll *roll, const struct player *player, uint64_t revision)
{
    struct lobby_row *row = &roll->rows[roll->count++];
    *row = (struct lobby_row){player_key(player), revision};
    COPY_TEXT(row->name, player->account.name);
}

void roll_note_player(struct hall *hall, struct player *player)
{
    bool is_free =
        !list_is_empty(&player->in_hall) && player_has(player, TOGGLE_OPEN) && !player_is_busy(player);
    player->revision = lobby_revise(hall);
    if (!is_free)
        list_remove(&player->in_free);
    else if (list_is_empty(&player->in_free))
        list_append(&hall->lobby.free_players, &player->in_free);
}

/* Where not all fit, those who can be challenged are the ones worth showing. */
static void call_players(struct roll *roll, const struct hall *hall)
{
    roll->total = hall->player_count;
    LIST_EACH (player, &hall->lobby.free_players, const struct player, in_free) {
        if (roll->count == MAX_LISTED)
            return;
        enrol_player(roll, player, player->revision);
    }
    LIST_EACH (player, &hall->players, const struct player, in_hall) {
        if (roll->count == MAX_LISTED)
            return;
        if (list_is_empty(&player->in_free))
            enrol_player(roll, player, player->revision);
    }
}

static void call_games(struct roll *roll, const struct hall *hall)
{
    roll->total = hall->listed_game_count - hall->private_game_count;
    LIST_EACH (game, &hall->games, const struct game, in_hall) {
        if (roll->count == MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES)
            return;
        if (game->is_listed && !game->slow && !game_is_private(game))
            roll->rows[roll->count++] = (struct lobby_row){game->card.id, game->revision};
    }
}

static void call_postings(struct roll *roll, const struct hall *hall)
{
    LIST_EACH (posting, &hall->postings, const struct posting, in_hall)
        if (!*posting->key && roll->total++ < MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES)
            enrol_player(roll, posting->host, (uint64_t)posting->number);
}

void rolls_call(const struct hall *hall, struct roll rolls[LOBBY_LISTS])
{
    for (int list = 0; list < LOBBY_LISTS; list++)
        rolls[list].count = rolls[list].total = 0;
    call_players(&rolls[LIST_OF_PLAYERS], hall);
    call_games(&rolls[LIST_OF_GAMES], hall);
    call_postings(&rolls[LIST_OF_POSTINGS], hall);
}

void roll_compare(struct roll_change *change, const struct roll *before, const struct roll *after)
{
    struct map earlier_rows = {0};
    change->before = before;
    change->after = after;
    for (int i = 0; i < before->count; i++) {
        map_put(&earlier_rows, before->rows[i].key, (void *)&before->rows[i]);
        change->places_after[i] = MAX_LISTED;
    }
    for (int i = 0; i < after->count; i++) {
        const struct lobby_row *earlier = map_get(&earlier_rows, after->rows[i].key);
        bool is_same = earlier && earlier->revision == after->rows[i].revision;
        change->places_before[i] = is_same ? (int)(earlier - before->rows) : MAX_LISTED;
        if (earlier)
            change->places_after[earlier - before->rows] = i;
    }
    map_free(&earlier_rows);
}
