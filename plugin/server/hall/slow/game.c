/* A correspondence game while it is awake: what is stored of it, who is called to it, and when it sleeps. */
#include <inttypes.h>
#include <stdlib.h>

#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

enum { SHORT_TIME_SHARE = 4 }; /* time is short for the last of so many parts of a move's */

static unsigned awaited_in(const struct game *game)
{
    return game_awaits(game, TA_BLACK) << TA_BLACK | game_awaits(game, TA_WHITE) << TA_WHITE;
}

static bool is_needed(const struct game *game)
{
    return game->seats[TA_BLACK].is_open || game->seats[TA_WHITE].is_open || game->audience.count ||
           game->work.began_at != TA_NEVER || ta_game_wants_work(game->referee);
}

static void on_sleep_timer(struct timer *timer)
{
    struct game *game = CONTAINER_OF(timer, struct slow_game, sleep_timer)->game;
    if (is_needed(game))
        slow_game_linger(game, SLOW_LINGER_MS);
    else
        game_free(game);
}

void slow_game_linger(struct game *game, ta_ms delay_ms)
{
    timers_set(&game->hall->timers, &game->slow->sleep_timer, game->hall->now + delay_ms);
}

struct game *slow_game_adopt(struct hall *hall, const struct game_card *card, ta_game *referee,
                             struct player *players[2], const struct slow_state *state)
{
    struct game *game = game_new(hall, card, referee, players);
    struct slow_game *slow = game->slow = NEW(struct slow_game);
    game->absence = ABSENCE_IS_IGNORED;
    game->is_listed = true;
    *slow = (struct slow_game){game, *state, ta_game_scene(referee), .sleep_timer.fire = on_sleep_timer};
    slow->state.game_id = card->id;
    slow->state.size = ta_game_terms(referee)->width;
    EACH_COLOR (color)
        slow->state.identities[color] = card->sides[color].identity;
    slow_game_linger(game, SLOW_LINGER_MS);
    return game;
}

void slow_game_release(struct game *game)
{
    struct hall *hall = game->hall;
    hall->slow.released_at[game->card.id % LENGTH(hall->slow.released_at)] = ++hall->slow.release_count;
    timers_set(&hall->timers, &game->slow->sleep_timer, TA_NEVER);
    free(game->slow);
}

/* The caller writes its text and submits it. */
static struct job *new_line(struct game *game, uint32_t number)
{
    struct job *job = job_new(&job_add_slow_line);
    *journal_entry_of(job) = (struct journal_entry){number, .game = game->card.id};
    const ta_ms at_event =
        0; /* a referee takes any earlier time for its own, which may be behind the hall's */
    game->slow->state.span_ms = ta_game_time_left_ms(game->referee, at_event);
    game->slow->state.tidied_ms = ta_game_tidied_ms(game->referee, at_event);
    game->slow->is_unsaved = true;
    return job;
}

struct game *slow_game_start(struct hall *hall, struct player *players[2], const struct room *room,
                             const ta_terms *terms)
{
    struct job *opening = job_new(&job_open_game);
    struct game_card *card = &stored_game_of(opening)->card;
    *card = game_card_for(hall, ++hall->setup.last_game_id, players, room);
    ta_game *referee = NULL;
    ASSERT_OK(ta_game_new(&referee, terms, hall->now)); /* the terms have been checked */
    struct game *game = slow_game_adopt(hall, card, referee, players, &(struct slow_state){0});
    job_submit(hall, opening);
    struct job *line = new_line(game, 0);
    ta_terms_format(terms, journal_entry_of(line)->text);
    job_submit(hall, line);
    LOG(hall, "game %" PRIu64 " began by correspondence: %s against %s", game->card.id,
        game_name(game, TA_BLACK), game_name(game, TA_WHITE));
    policy_hears_of_game(game, GAME_BEGAN, NULL);
    game_set_timer(game);
    slow_game_settle(game);
    return game;
}

void slow_game_hear(struct game *game, const ta_event *event)
{
    struct job *line = new_line(game, event->number);
    ta_event_format(event, journal_entry_of(line)->text);
    job_submit(game->hall, line);
    game->slow->has_move_to_answer |= event->kind == TA_EVENT_MOVE;
    if (event->kind == TA_EVENT_UNDO || event->kind == TA_EVENT_HANDICAP || event->kind == TA_EVENT_STOP)
        *game->slow->state.conditional = '\0';
    slow_game_linger(game, SLOW_LINGER_MS);
}

/* Only the store knows the players' holidays. */
static void follow_holidays(struct hall *hall, struct job *job)
{
    const struct slow_state *saved = slow_state_of(job);
    struct game *game = map_get(&hall->games_by_id, saved->game_id);
    ta_ms clock_ms = slow_clock_ms(hall), runs_from = max_ms(saved->runs_from, clock_ms);
    slow_clock_start(hall);
    if (!game || runs_from == max_ms(game->slow->state.runs_from, clock_ms))
        return;
    game->slow->state.runs_from = runs_from;
    ta_game_pause(game->referee, runs_from - clock_ms, hall->now);
    EACH_COLOR (color)
        if (game->seats[color].is_open)
            game_show(game, game->seats[color].player, SHOWING_REFRESH);
    LIST_EACH (watch, &game->audience.watches, const struct watch, of_audience)
        game_show(game, watch->player, SHOWING_REFRESH);
    game_settle(game);
}

/* Notes who must act now, and gives those to whom that is news. */
static unsigned renew_awaited(struct slow_game *slow)
{
    const ta_game *referee = slow->game->referee;
    struct slow_state *state = &slow->state;
    bool is_new_turn =
        state->move_count != ta_game_move_count(referee) || slow->scene != ta_game_scene(referee);
    unsigned earlier = is_new_turn ? 0 : state->awaited;
    slow->scene = ta_game_scene(referee);
    state->move_count = ta_game_move_count(referee);
    state->awaited = awaited_in(slow->game);
    return state->awaited & ~earlier;
}

void slow_game_settle(struct game *game)
{
    struct slow_game *slow = game->slow;
    struct slow_state *state = &slow->state;
    if (!slow->is_unsaved)
        return;
    slow->is_unsaved = false;
    unsigned called = renew_awaited(slow);
    ta_ms short_ms = ta_game_terms(game->referee)->time.period_ms / SHORT_TIME_SHARE;
    state->clock_ms = slow_clock_ms(game->hall);
    state->left_ms = ta_game_time_left_ms(game->referee, game->hall->now);
    bool is_short = state->left_ms <= short_ms, needs_reminder = is_short && (called || !state->is_reminded);
    state->is_reminded = is_short;
    state->lead_ms = is_short ? 0 : short_ms;

    struct job *job = job_new(&job_save_slow_state);
    *slow_state_of(job) = *state;
    job->follow_up = follow_holidays;
    job_submit(game->hall, job);
    EACH_COLOR (color)
        if ((needs_reminder ? state->awaited : called) & 1U << color)
            reminder_call(game, color, needs_reminder ? OCCASION_SHORT_TIME : OCCASION_TURN);
}

void slow_game_save(struct game *game)
{
    game->slow->is_unsaved = true;
    game_settle(game);
}
