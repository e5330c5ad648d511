/* Following the lobby. All subscribers share one roll of each list, so a change is worked out and worded once
 * for all who show equally many rows. */
#include <stdlib.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

enum { SHORTEST_GATHERING_MS = 100, LONGEST_GATHERING_MS = 2000, SUBSCRIBERS_PER_MS = 2, ROUND_TOTAL = 200 };

/* A view, with the rows that it borrows. */
struct digest {
    struct lobby_view view;
    struct player_view players[MAX_LISTED];
    struct game_view games[MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES];
    struct posting_view postings[MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES];
    const struct posting *posted[MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES];
    struct gone_row gone[LOBBY_LISTS][MAX_LISTED];
};

struct lobby_rolls {
    struct roll told[LOBBY_LISTS], earlier[LOBBY_LISTS];
    struct roll_change changes[LOBBY_LISTS];
    struct digest digest;
    int64_t told_versions; /* their sum */
};

static int rows_in(enum lobby_list list, int pages)
{
    return pages * (list == LIST_OF_PLAYERS ? LOBBY_PAGE_PLAYERS : LOBBY_PAGE_GAMES);
}

static struct list_changes *changes_of(struct lobby_view *view, enum lobby_list list)
{
    return (struct list_changes *[]){&view->of_players, &view->of_games, &view->of_postings}[list];
}

/* A roll may be older than the hall. What has gone since is left out, as the next roll will have it. */
static void add_row(const struct hall *hall, struct digest *digest, enum lobby_list list, uint64_t key)
{
    int *count = &changes_of(&digest->view, list)->row_count;
    const struct game *game = list == LIST_OF_GAMES ? hall_game(hall, key) : NULL;
    const struct player *player = list == LIST_OF_GAMES ? NULL : player_by_key(hall, key);
    if (game && game->is_listed) {
        digest->games[(*count)++] = game_view_of(game, NULL);
    } else if (list == LIST_OF_PLAYERS && player && !list_is_empty(&player->in_hall)) {
        digest->players[(*count)++] = player_view_of(player, hall->now);
    } else if (list == LIST_OF_POSTINGS && player && player->posting && !*player->posting->key) {
        digest->posted[*count] = player->posting;
        digest->postings[(*count)++] = posting_view_of(player->posting, NULL, NEWS_BEGAN);
    }
}

static struct digest *make_digest(const struct hall *hall, int pages, bool is_whole)
{
    struct lobby_rolls *rolls = hall->lobby.rolls;
    struct digest *digest = &rolls->digest;
    digest->view = (struct lobby_view){is_whole,
                                       digest->players,
                                       digest->games,
                                       digest->postings,
                                       .ratings_version = hall->lobby.ratings_version,
                                       .events_version = hall->lobby.events_version};
    for (enum lobby_list list = 0; list < LOBBY_LISTS; list++) {
        const struct roll_change *change = &rolls->changes[list];
        struct list_changes *told = changes_of(&digest->view, list);
        int shown = rows_in(list, pages);
        *told = (struct list_changes){digest->gone[list], .total = change->after->total};
        for (int i = 0; i < min_int(change->after->count, shown); i++)
            if (is_whole || change->places_before[i] >= shown)
                add_row(hall, digest, list, change->after->rows[i].key);
        for (int i = 0; !is_whole && i < min_int(change->before->count, shown); i++)
            if (change->places_after[i] >= shown)
                digest->gone[list][told->gone_count++] =
                    (struct gone_row){change->before->rows[i].key, change->before->rows[i].name};
    }
    return digest;
}

/* Returns whether a block has hidden any open challenge. `view` then has the others, in `rows`. */
static bool hide_postings(const struct digest *digest, const struct player *reader, struct lobby_view *view,
                          struct posting_view *rows)
{
    int count = 0;
    for (int i = 0; i < digest->view.of_postings.row_count; i++)
        if (posting_is_meant_for(digest->posted[i], reader))
            rows[count++] = digest->postings[i];
    if (count == digest->view.of_postings.row_count)
        return false;
    view->postings = rows;
    view->of_postings.row_count = count;
    return true;
}

/* A total is not worth a message to everybody, unless it says that a list is cut or has grown much. */
static bool is_worth_telling(const struct lobby_rolls *rolls, struct lobby_view *view, int pages)
{
    for (enum lobby_list list = 0; list < LOBBY_LISTS; list++) {
        const struct list_changes *told = changes_of(view, list);
        int before = rolls->earlier[list].total, shown = rows_in(list, pages);
        if (told->row_count || told->gone_count || (before > shown) != (told->total > shown) ||
            before / ROUND_TOTAL != told->total / ROUND_TOTAL)
            return true;
    }
    return view->ratings_version + view->events_version != rolls->told_versions;
}

static void tell_subscribers(struct hall *hall, int pages)
{
    struct digest *digest = make_digest(hall, pages, false);
    if (!is_worth_telling(hall->lobby.rolls, &digest->view, pages))
        return;
    struct posting_view rows[LENGTH(digest->postings)];
    struct message own = {MESSAGE_LOBBY, .is_leisurely = hall_is_crowded(hall), .lobby = digest->view};
    struct message common = hall_broadcast(hall, &own);
    LIST_EACH (subscriber, &hall->lobby.subscribers[pages - 1], const struct player, in_lobby)
        player_tell(subscriber, hide_postings(digest, subscriber, &own.lobby, rows) ? &own : &common);
}

static void publish(struct hall *hall)
{
    struct lobby_rolls *rolls = hall->lobby.rolls;
    memcpy(rolls->earlier, rolls->told, sizeof rolls->told);
    rolls_call(hall, rolls->told);
    for (int list = 0; list < LOBBY_LISTS; list++)
        roll_compare(&rolls->changes[list], &rolls->earlier[list], &rolls->told[list]);
    for (int pages = 1; pages <= MAX_LOBBY_PAGES; pages++)
        if (!list_is_empty(&hall->lobby.subscribers[pages - 1]))
            tell_subscribers(hall, pages);
    rolls->told_versions = hall->lobby.ratings_version + hall->lobby.events_version;
    hall->lobby.told_revision = hall->lobby.revision;
    hall->lobby.gathers_until =
        hall->now + min_ms(SHORTEST_GATHERING_MS + hall->lobby.subscriber_count / SUBSCRIBERS_PER_MS,
                           LONGEST_GATHERING_MS);
    timers_set(&hall->timers, &hall->lobby.timer, TA_NEVER);
}

static void on_gathered(struct timer *timer)
{
    publish(CONTAINER_OF(timer, struct hall, lobby.timer));
}

static void publish_soon(struct hall *hall)
{
    hall->lobby.timer.fire = on_gathered;
    if (hall->lobby.subscriber_count && !hall->lobby.timer.position)
        timers_set(&hall->timers, &hall->lobby.timer, max_ms(hall->now, hall->lobby.gathers_until));
}

uint64_t lobby_revise(struct hall *hall)
{
    publish_soon(hall);
    return ++hall->lobby.revision;
}

void lobby_leave(struct hall *hall, struct player *player)
{
    hall->lobby.subscriber_count -= player->lobby_pages > 0;
    player->lobby_pages = 0;
    list_remove(&player->in_lobby);
    list_remove(&player->in_fans);
    player->is_subscriber = false;
}

void lobby_free(struct hall *hall)
{
    free(hall->lobby.rolls);
}

static struct lobby_view whole_view(const struct hall *hall, const struct player *reader,
                                    struct posting_view *rows)
{
    const struct digest *digest = make_digest(hall, reader->lobby_pages, true);
    struct lobby_view view = digest->view;
    hide_postings(digest, reader, &view, rows);
    return view;
}

void lobby_show_anew(const struct hall *hall, const struct player *player)
{
    struct posting_view rows[MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES];
    if (player->lobby_pages)
        player_tell(player, MESSAGE(MESSAGE_LOBBY, .lobby = whole_view(hall, player, rows)));
}

static void begin_following(struct call *call, int pages)
{
    struct hall *hall = call->hall;
    hall->lobby.rolls = hall->lobby.rolls ?: NEW(struct lobby_rolls);
    if (hall->lobby.told_revision != hall->lobby.revision && hall->now >= hall->lobby.gathers_until)
        publish(hall);
    struct posting_view rows[MAX_LOBBY_PAGES * LOBBY_PAGE_GAMES];
    call->player->lobby_pages = pages;
    reply(call, MESSAGE(MESSAGE_LOBBY, .lobby = whole_view(hall, call->player, rows)));

    list_append(&hall->lobby.subscribers[pages - 1], &call->player->in_lobby);
    hall->lobby.subscriber_count++;
    if (hall->lobby.told_revision != hall->lobby.revision)
        publish_soon(hall);
}

static void run_lobby(struct call *call)
{
    struct player *player = call->player;
    const char *name = call_word(call, "name");
    int pages = call_word(call, "pages") ? call_argument(call, "pages")->number : 1;
    if (pages > MAX_LOBBY_PAGES) {
        refuse(call, "bad_argument", "The lobby has at most %d pages.", MAX_LOBBY_PAGES);
        return;
    }
    if (name && !call_check_name(call, name))
        return;
    lobby_leave(call->hall, player);
    player->is_subscriber = true;
    if (name) {
        player->followed_key = name_key(name);
        list_append(&call->hall->lobby.fans, &player->in_fans);
    }
    if (pages)
        begin_following(call, pages);
}

// clang-format off
const struct command follow_commands[] = {
    {"lobby", NULL, FOR_PLAYERS, run_lobby,
     "Follow the first rows of the lobby's lists, in place of the news of everybody.\n"
     "PAGES is from 0 to 10, each of 50 players, 20 games and 20 open challenges. You also hear of NAME's games.",
     {MAY("pages", NUMBER), MAY("name", WORD)}, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
