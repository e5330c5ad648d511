/* Bringing a correspondence game from the store into the hall. */
#include <inttypes.h>
#include <stdio.h>

#include "server/base/words.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

/* A guest can keep a name for a while after an account has been made of it. */
bool slow_name_is_free(const struct hall *hall, const struct account *account)
{
    const struct player *namesake = player_find(hall, account->name);
    return name_is_valid(account->name) && (!namesake || namesake->account.identity == account->identity);
}

struct player *slow_party(struct hall *hall, const struct account *account)
{
    return player_find(hall, account->name) ?: player_new(hall, account, "");
}

/* NULL if it cannot be. The caller settles it. */
static struct game *wake(struct hall *hall, const struct slow_fetch *fetch)
{
    const struct slow_state *state = &fetch->state;
    ta_game *referee = NULL;
    if (!slow_name_is_free(hall, &fetch->accounts[TA_BLACK]) ||
        !slow_name_is_free(hall, &fetch->accounts[TA_WHITE]) ||
        ta_game_restore(&referee, fetch->record) != TA_OK) {
        LOG_AT(hall, LEVEL_ERROR, "game %" PRIu64 " cannot go on: its record is damaged, or a name is in use",
               state->game_id);
        return NULL;
    }
    struct player *players[2];
    EACH_COLOR (color)
        players[color] = slow_party(hall, &fetch->accounts[color]);
    struct game *game = slow_game_adopt(hall, &fetch->card, referee, players, state);
    ta_ms clock_ms = slow_clock_ms(hall);
    ta_ms since_read_ms = max_ms(0, clock_ms - max_ms(state->clock_ms, state->runs_from));
    ta_ms idle_ms = max_ms(0, state->span_ms - state->left_ms + since_read_ms);
    ta_game_wake(referee, idle_ms, state->tidied_ms, hall->now);
    ta_game_pause(referee, max_ms(0, state->runs_from - clock_ms), hall->now);
    return game;
}

/* The game as it is awake, or NULL. What was read is stale if the game has left the hall since it was asked
 * for, since it may have changed in between. */
static struct game *take_fetched(struct hall *hall, struct job *job)
{
    struct slow_fetch *fetch = slow_fetch_of(job);
    uint64_t id = fetch->state.game_id;
    struct game *game = map_get(&hall->games_by_id, id);
    if (!job->succeeded || hall->is_closing)
        return NULL;
    fetch->is_stale =
        !game && hall->slow.released_at[id % LENGTH(hall->slow.released_at)] > fetch->release_count;
    return game || fetch->is_stale ? game : wake(hall, fetch);
}

static struct job *fetch_job(const struct hall *hall, uint64_t game_id)
{
    struct job *job = job_new(&job_fetch_slow_game);
    struct slow_fetch *fetch = slow_fetch_of(job);
    fetch->state.game_id = game_id;
    fetch->state.clock_ms = slow_clock_ms(hall);
    fetch->release_count = hall->slow.release_count;
    return job;
}

static void after_fetch_when_due(struct hall *hall, struct job *job)
{
    uint64_t id = slow_fetch_of(job)->state.game_id;
    bool was_awake = hall_game(hall, id);
    struct game *game = take_fetched(hall, job);
    if (slow_fetch_of(job)->is_stale)
        slow_wake_due(hall, id);
    if (game && !was_awake) /* many may be due at once, and nobody is looking */
        slow_game_linger(game, 0);
    if (game)
        slow_game_save(game);
}

void slow_wake_due(struct hall *hall, uint64_t game_id)
{
    struct job *job = fetch_job(hall, game_id);
    job->follow_up = after_fetch_when_due;
    job_submit(hall, job);
}

static void after_fetch_for_call(struct call *call, struct job *job)
{
    const struct slow_fetch *fetch = slow_fetch_of(job);
    struct game *game = take_fetched(call->hall, job);
    struct request request = {hall_command(call->hall, fetch->command)};
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, fetch->state.game_id);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        request.words[i] = job->succeeded && i == fetch->game_word ? id : fetch->words[i];
    if (game) {
        slow_game_linger(game, SLOW_LINGER_MS);
        game_settle(game);
    }
    call->has_fetched = !fetch->is_stale;
    if (job->succeeded && !game && !fetch->is_stale)
        refuse(call, "bad_record", "That game cannot be opened. Please tell whoever runs the server.");
    else if (request.command)
        call_carry_out(call, &request);
    else /* a reload has taken the command away */
        refuse(call, "no_game", "There is no such game.");
}

/* WHITE-BLACK, or the caller's opponent. */
static bool read_names(const struct call *call, const char *word, char names[2][NAME_SIZE])
{
    const char *dash = strchr(word, '-');
    const char *second = dash ? dash + 1 : call->player ? call->player->account.name : "";
    size_t length = strcspn(word, "-");
    if (length >= NAME_SIZE || !name_is_valid(second))
        return false;
    copy_text(names[0], length + 1, word);
    copy_text(names[1], NAME_SIZE, second);
    return name_is_valid(names[0]);
}

bool slow_fetch_for(struct call *call, const char *parameter)
{
    const char *word = call_word(call, parameter);
    char names[2][NAME_SIZE] = {""};
    int64_t id = 0;
    if (!call->hall->slow.is_in_use || call->has_fetched ||
        (read_integer(word + (*word == '#'), &id) ? id <= 0 : !read_names(call, word, names)))
        return false;
    struct job *job = fetch_job(call->hall, (uint64_t)id);
    struct slow_fetch *fetch = slow_fetch_of(job);
    memcpy(fetch->names, names, sizeof names);
    fetch->asker_identity = call->player ? call->player->account.identity : 0;
    COPY_TEXT(fetch->command, call->command->name);
    fetch->game_word = command_parameter_index(call->command, parameter);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        fetch->words[i] = call->arguments[i].word ? must(strdup(call->arguments[i].word)) : NULL;
    call_defer(call, job, after_fetch_for_call);
    return true;
}
