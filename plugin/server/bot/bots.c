/* The bots as a whole: who is on the roster, and whose turn it is to be looked at. */
#include <stdio.h>
#include <strings.h>

#include "server/bot/inside.h"

void bots_init(struct bots *bots, struct net *net, const char *data_folder)
{
    *bots = (struct bots){.net = net};
    snprintf(bots->folder, sizeof bots->folder, "%s/engines", data_folder);
    list_init(&bots->all);
    uv_timer_init(net->loop, &bots->alarm);
}

static struct bot *find_or_add(struct bots *bots, const char *name)
{
    LIST_EACH (bot, &bots->all, struct bot, in_bots)
        if (strcasecmp(bot->options.name, name) == 0)
            return bot;
    return bot_new(bots);
}

void bots_configure(struct bots *bots, const struct bot_roster *roster)
{
    if (uv_is_closing((uv_handle_t *)&bots->alarm)) /* a reload while the server is stopping */
        return;
    LIST_EACH (bot, &bots->all, struct bot, in_bots) {
        bot->is_retiring = true;
        bot->wake_at = bot->seat_at = AT_ONCE;
    }
    for (int i = 0; i < roster->count; i++) {
        struct bot *bot = find_or_add(bots, roster->at[i].name);
        bot->options = roster->at[i];
        bot->is_retiring = false;
    }
}

static ta_ms next_due_at(const struct bots *bots)
{
    ta_ms at = TA_NEVER;
    LIST_EACH (bot, &bots->all, const struct bot, in_bots) {
        at = min_ms(at, bot->wake_at);
        LIST_EACH (table, &bot->tables, const struct table, of_bot)
            at = min_ms(at, table->wake_at);
    }
    return at;
}

/* Waking the loop is enough, since it serves before it sleeps. */
static void on_alarm(uv_timer_t *alarm)
{
    (void)alarm;
}

bool bots_serve(struct bots *bots)
{
    /* While the store is failing, the hall would refuse everything. */
    ta_ms due = bots->net->is_frozen ? TA_NEVER : next_due_at(bots);
    if (due == TA_NEVER)
        return false;
    bots->now = net_now(bots->net);
    if (due > bots->now) {
        uv_timer_start(&bots->alarm, on_alarm, (uint64_t)(due - bots->now), 0);
        return false;
    }
    hall_expire(bots->net->hall, bots->now);
    LIST_EACH (bot, &bots->all, struct bot, in_bots) {
        LIST_EACH (table, &bot->tables, struct table, of_bot)
            if (table->wake_at <= bots->now)
                table_serve(table);
        if (bot->wake_at <= bots->now)
            bot_serve(bot);
    }
    return true;
}

void bots_close(struct bots *bots)
{
    LIST_EACH (bot, &bots->all, struct bot, in_bots)
        bot_free(bot);
    uv_close((uv_handle_t *)&bots->alarm, NULL);
}
