/* Looking at who is here. */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/people/people.h"

struct filter {
    bool has_ranks, wants_open;
    int weakest, strongest;
};

/* Reads "5k", "1d" or "3p", as ranks from upstream need not be among our classes. 1k is 0, and the stronger
 * are higher. Returns what follows, or NULL. */
static const char *read_rank(const char *text, int *strength)
{
    enum { HIGHEST_DAN = 9, LARGEST = 99 };
    char *end;
    long number = strtol(text, &end, 10);
    int letter = tolower((unsigned char)*end);
    if (!isdigit((unsigned char)*text) || number > LARGEST || !letter || !strchr("kdp", letter))
        return NULL;
    *strength = letter == 'k' ? 1 - (int)number : (int)number + (letter == 'p' ? HIGHEST_DAN : 0);
    return end + 1;
}

static void widen(struct filter *filter, int strength)
{
    filter->has_ranks = true;
    filter->weakest = min_int(filter->weakest, strength);
    filter->strongest = max_int(filter->strongest, strength);
}

/* Clients send other words too, such as "all". A longer list is a fair answer to those. */
static struct filter read_filter(const char *words)
{
    struct filter filter = {.weakest = INT_MAX, .strongest = INT_MIN};
    while (words && *words) {
        size_t length = strcspn(words, " -");
        int strength;
        if (read_rank(words, &strength) == words + length)
            widen(&filter, strength);
        filter.wants_open |= length && strncasecmp(words, "open", length) == 0;
        words += length + strspn(words + length, " -");
    }
    return filter;
}

static bool passes(const struct filter *filter, const struct player *player)
{
    int strength;
    /* Leaving its players out would give a private game away. */
    bool seems_busy =
        filter->wants_open && player_is_busy(player) && !game_is_private(player_live_game(player));
    if (seems_busy || (filter->wants_open && !player_has(player, TOGGLE_OPEN)))
        return false;
    return !filter->has_ranks || (read_rank(RANK_OF(&player->account).text, &strength) &&
                                  strength >= filter->weakest && strength <= filter->strongest);
}

static void show_players(struct call *call, bool is_detailed)
{
    const struct hall *hall = call->hall;
    struct player_view rows[MAX_LISTED], own;
    struct players_view view = {rows, .game_total = hall->listed_game_count - hall->private_game_count,
                                .is_detailed = is_detailed};
    struct filter filter = read_filter(call_word(call, "filter"));
    bool is_filtered = filter.has_ranks || filter.wants_open;
    /* An IGS client learns its own rank from the list. */
    bool needs_itself = call->session->is_igs && player_has(call->player, TOGGLE_CLIENT);
    const struct player *unlisted = needs_itself || passes(&filter, call->player) ? call->player : NULL;
    LIST_EACH (player, &hall->players, const struct player, in_hall) {
        if (view.count == MAX_LISTED && !is_filtered)
            break;
        if (player != unlisted && !passes(&filter, player))
            continue;
        if (view.total++ < MAX_LISTED) {
            unlisted = player == unlisted ? NULL : unlisted;
            rows[view.count++] = player_view_of(player, hall->now);
        }
    }
    if (!is_filtered)
        view.total = hall->player_count;
    if (unlisted) {
        own = player_view_of(unlisted, hall->now);
        view.unlisted_reader = &own;
    }
    reply(call, MESSAGE(MESSAGE_PLAYERS, .players = view));
}

static void run_who(struct call *call)
{
    show_players(call, false);
}

static void run_userlist(struct call *call)
{
    show_players(call, true);
}

static void after_stats(struct call *call, struct job *job)
{
    struct credentials *login = credentials_of(job);
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_STATS, .stats = {login->account}));
    else
        refuse(call, "no_player", "No account is named %s, and no such guest is here.", login->account.name);
}

static void run_stats(struct call *call)
{
    const char *name = call_word(call, "name");
    const struct player *player = name ? player_find(call->hall, name) : call->player;
    if (player && !list_is_empty(&player->in_hall)) {
        reply(call, MESSAGE(MESSAGE_STATS, .stats = player_view_of(player, call->hall->now)));
    } else if (call_check_name(call, name)) {
        struct job *job = job_new(&job_find_account);
        COPY_TEXT(credentials_of(job)->account.name, name);
        call_defer(call, job, after_stats);
    }
}

// clang-format off
const struct command who_commands[] = {
    {"who", NULL, FOR_PLAYERS, run_who,
     "List the players who are connected.\n"
     "FILTER is a rank, a range such as 5k-1d, or open for those who can be challenged now.",
     {MAY("filter", TEXT)}, COMMAND_READS_ONLY, .relay = RELAY_LIST},
    {"userlist", "user", FOR_PLAYERS, run_userlist,
     "List the players with their wins and losses.\n"
     "FILTER is as for who.",
     {MAY("filter", TEXT)}, COMMAND_READS_ONLY, .relay = RELAY_LIST},
    {"stats", NULL, FOR_PLAYERS, run_stats,
     "Show what is known of a player, or of you.",
     {MAY("name", WORD)}, COMMAND_READS_ONLY, .relay = RELAY_STATS},
    {0},
};
// clang-format on
