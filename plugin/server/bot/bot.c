/* One bot as the hall sees it: a session that logs in, listens and gives commands. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/bot/inside.h"

enum { SEAT_AGAIN_MS = 5000 };

static struct table *table_of(const struct bot *bot, uint64_t game_id)
{
    LIST_EACH (table, &bot->tables, struct table, of_bot)
        if (table->game_id == game_id)
            return table;
    return NULL;
}

static void deliver(struct session *session, const struct message *message)
{
    struct bot *bot = CONTAINER_OF(session, struct bot, session);
    struct table *table;
    switch (message->kind) {
    case MESSAGE_REFUSAL:
        COPY_TEXT(bot->refusal, message->phrase->text);
        break;
    case MESSAGE_EVENT:
        if ((table = table_of(bot, message->event.game.card->id)))
            table->wake_at = AT_ONCE;
        break;
    case MESSAGE_GOODBYE:
        bot->seat_at = hall_now(bot->bots->net->hall) + SEAT_AGAIN_MS;
        bot->wake_at = AT_ONCE;
        break;
    case MESSAGE_BOARD:
    case MESSAGE_CHALLENGE:
        bot->wake_at = AT_ONCE;
        break;
    default:
        break;
    }
}

static bool execute(struct bot *bot, const struct request *request)
{
    *bot->refusal = '\0';
    if (!bot->session.player)
        return false;
    hall_execute(bot->bots->net->hall, &bot->session, request, bot->bots->now);
    return !*bot->refusal;
}

bool bot_do(struct bot *bot, const char *command, const char *first, const char *second)
{
    return execute(bot, &(struct request){command_find(command), {first, second}});
}

void bot_say(struct bot *bot, uint64_t game_id, const char *text)
{
    execute(bot, &(struct request){command_find("say"), {text}, game_id});
}

void bot_tell(struct bot *bot, const char *name, const char *format, ...)
{
    char text[MAX_CHAT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bot_do(bot, "tell", name, text);
}

int bot_game_count(const struct bot *bot)
{
    int count = 0;
    LIST_EACH (table, &bot->tables, const struct table, of_bot)
        count += table->game_id != 0;
    return count;
}

struct bot *bot_new(struct bots *bots)
{
    struct bot *bot = NEW(struct bot);
    bot->bots = bots;
    list_init(&bot->tables);
    list_append(&bots->all, &bot->in_bots);
    return bot;
}

static void clear_tables(struct bot *bot)
{
    LIST_EACH (table, &bot->tables, struct table, of_bot)
        table_free(table);
}

void bot_free(struct bot *bot)
{
    clear_tables(bot);
    if (bot->session.player)
        hall_disconnect(bot->bots->net->hall, &bot->session, bot->bots->now, bot->bots->now);
    list_remove(&bot->in_bots);
    free(bot);
}

static bool take_seat(struct bot *bot)
{
    const struct bot_options *options = &bot->options;
    return hall_seat_bot(bot->bots->net->hall, &bot->session, options->name, options->class_number,
                         bot->bots->now);
}

/* Whoever has its name will log out some time, and a ban may end, so it keeps trying. */
static void log_in(struct bot *bot)
{
    struct hall *hall = bot->bots->net->hall;
    ta_ms now = bot->bots->now;
    bot->session = (struct session){.deliver = deliver, .program = "GTP"};
    hall_connect(hall, &bot->session);
    if (!take_seat(bot)) {
        if (!bot->is_kept_out)
            log_error("bot %s cannot log in, and will keep trying: %s", bot->options.name, bot->refusal);
        hall_disconnect(hall, &bot->session, now, now);
        bot->seat_at = now + SEAT_AGAIN_MS;
    }
    bot->is_kept_out = !bot->session.player;
}

/* For the games that came without a challenge: restored, or loaded. */
static void set_up_tables(struct bot *bot)
{
    LIST_EACH (seat, &bot->session.player->seats, const struct seat, of_player)
        if (seat->game->is_listed && !table_of(bot, seat->game->card.id))
            table_new(bot, seat->game->card.id);
}

void bot_serve(struct bot *bot)
{
    bot->wake_at = TA_NEVER;
    if (!bot->session.player) {
        clear_tables(bot);
        if (!bot->is_retiring && bot->seat_at <= bot->bots->now)
            log_in(bot);
    } else if (bot->session.player->account.class_number != bot->options.class_number) {
        take_seat(bot);
    }

    if (bot->session.player) {
        set_up_tables(bot);
        audition_answer_challenges(bot);
    } else {
        bot->wake_at = bot->seat_at;
    }
    if (bot->is_retiring && list_is_empty(&bot->tables))
        bot_free(bot);
}
