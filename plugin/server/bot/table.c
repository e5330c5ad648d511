/* One game of a bot, and the engine that plays it: asking, waiting, dropping the line and coming back. */
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/bot/inside.h"

enum {
    FIRST_BACK_OFF_MS = 250,
    MAX_DOUBLINGS = 6,
    MAX_BLUNDERS = 3, /* in a row; then it resigns, and spares the opponent the wait for its allowance */
    /* More than the server's clock can advance between two turns of the loop. */
    FLAG_MARGIN_MS = 1250,
};

struct table *table_new(struct bot *bot, uint64_t game_id)
{
    struct table *table = NEW(struct table);
    table->bot = bot;
    table->options = bot->options;
    table->game_id = game_id;
    table->busy_since = TA_NEVER;
    table->refused_komi = NAN;
    list_append(&bot->tables, &table->of_bot);
    return table;
}

void table_wake_by(struct table *table, ta_ms at)
{
    table->wake_at = min_ms(table->wake_at, at);
}

static void on_engine_change(void *table)
{
    table_wake_by(table, AT_ONCE);
}

void table_start_engine(struct table *table)
{
    struct bots *bots = table->bot->bots;
    table->engine =
        table->options.visits
            ? engine_borrow(bots->analyst, table->options.visits, on_engine_change, table)
            : engine_start(bots->net->loop, &table->options, bots->folder, on_engine_change, table);
    table->position = (struct position){0};
    bots->engine_count++;
}

void table_stop_engine(struct table *table, enum keeper_signal how)
{
    table->bot->bots->engine_count -= table->engine != NULL;
    engine_stop(table->engine, how);
    table->engine = NULL;
}

void table_free(struct table *table)
{
    table_stop_engine(table, KEEPER_RELEASE);
    table->bot->wake_at = AT_ONCE; /* a challenge, or its leaving, may have been waiting for this */
    list_remove(&table->of_bot);
    free(table);
}

void table_ask(struct table *table, answer_handler *on_answer, const char *format, ...)
{
    char question[QUESTION_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(question, sizeof question, format, arguments);
    va_end(arguments);
    engine_ask(table->engine, question);
    table->on_answer = on_answer;
    table->asked_at = table_now(table);
    table->busy_since = min_ms(table->busy_since, table->asked_at);
    table_wake_by(table, AT_ONCE);
}

/* ---- The line ---- */

static void set_line(struct table *table, bool is_up)
{
    struct bot *bot = table->bot;
    ta_ms now = table_now(table);
    hall_set_bot_line(bot->bots->net->hall, &bot->session, table->game_id, is_up,
                      min_ms(table->busy_since, now), now);
}

void table_come_back(struct table *table)
{
    set_line(table, true);
}

bool table_do(struct table *table, const char *command, const char *word)
{
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, table->game_id);
    table_come_back(table);
    return word ? bot_do(table->bot, command, word, id) : bot_do(table->bot, command, id, NULL);
}

void table_note_success(struct table *table)
{
    table->failures = table->blunders = 0;
    table->busy_since = TA_NEVER;
}

static void dismiss_engine(struct table *table, const char *fault)
{
    log_error("bot %s, game %" PRIu64 ": the engine %s (last asked: %s)", table->options.name, table->game_id,
              fault, table->engine->question);
    table_stop_engine(table, KEEPER_DISMISS);
    table->restart_at = table_now(table) + (FIRST_BACK_OFF_MS << min_int(table->failures++, MAX_DOUBLINGS));
    table_wake_by(table, AT_ONCE);
}

void table_reject_answer(struct table *table, const struct game *game, const char *fault)
{
    dismiss_engine(table, fault);
    if (++table->blunders < MAX_BLUNDERS)
        return;
    bot_tell(table->bot, game_name(game, ta_opponent(table->color)),
             "My engine keeps giving answers that make no sense, so I resign.");
    table_do(table, "resign", NULL);
}

/* Nobody can tell a slow engine from one that hangs. So shortly before the bot would lose on time its line
 * drops, while the engine thinks on until the patience is spent too. */
static void await_answer(struct table *table, const struct game *game)
{
    ta_ms now = table_now(table), given_up_at = table->asked_at + table->options.patience_ms;
    if (now >= given_up_at) {
        dismiss_engine(table, "did not answer in time");
        return;
    }
    table_wake_by(table, given_up_at);
    ta_ms left_ms = time_to_flag_ms(table, game);
    if (left_ms == TA_NEVER)
        return;
    ta_ms margin_ms = min_ms(FLAG_MARGIN_MS, (left_ms + now - min_ms(table->busy_since, now)) / 2);
    if (left_ms <= margin_ms)
        set_line(table, false);
    else
        table_wake_by(table, now + left_ms - margin_ms);
}

/* ---- A step ---- */

static void await_engine(struct table *table)
{
    ta_ms now = table_now(table);
    if (now >= table->restart_at && table->bot->bots->engine_count < MAX_ENGINES) {
        table_start_engine(table);
        table_wake_by(table, AT_ONCE);
        return;
    }
    table_wake_by(table, now < table->restart_at ? table->restart_at : now + SECONDS(1));
    set_line(table, false);
}

static void proceed(struct table *table, const struct game *game)
{
    if (position_catch_up(table, game))
        return;
    if (ta_game_phase(game->referee) == TA_PLAYING)
        play_step(table, game);
    else
        ending_step(table, game);
    /* It comes back only with nothing left to ask, so an engine that fails each time stays away. */
    if (table->engine && table->engine->state == ENGINE_IDLE) {
        table->busy_since = TA_NEVER;
        table_come_back(table);
    }
}

static void step(struct table *table, const struct game *game)
{
    struct engine *engine = table->engine;
    if (!engine) {
        await_engine(table);
    } else if (engine->state == ENGINE_IDLE) {
        proceed(table, game);
    } else if (engine->state == ENGINE_BUSY) {
        await_answer(table, game);
    } else if (engine->state == ENGINE_ANSWERED) {
        struct answer answer = engine_take_answer(engine);
        table_wake_by(table, AT_ONCE);
        if (table->on_answer)
            table->on_answer(table, game, answer);
    } else if (engine->state == ENGINE_BABBLING) {
        table_reject_answer(table, game, engine->fault);
    } else {
        dismiss_engine(table, engine->fault);
    }
}

void table_serve(struct table *table)
{
    const struct player *player = table->bot->session.player;
    const struct game *game = table_game(table);
    table->wake_at = TA_NEVER;
    if (player && !table->game_id) {
        audition_serve(table);
    } else if (player && game && game->is_listed) {
        table->color = game_color_of(game, player);
        if (!play_answer_offer(table, game))
            step(table, game);
    } else {
        table_free(table);
    }
}
