/* What a visitor does outside a game. With these odds, three fifths play, a fifth watch and a fifth are in
 * the lobby, and a visit lasts an hour. */
#include "visitor.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "websocket.h"

enum {
    PROBE_MS = 2000,
    GLIMPSE_MS = 2000,
    LOBBY_MS = MINUTES(2),
    WATCHING_MS = MINUTES(5),
    TABLE_TALK_MS = MINUTES(10), /* between one person's lines */
    LINES_PER_SHOUT = 6,
    REVIEW_STEPS = 6,
    REVIEW_STEP_MS = 5000,
    PLAYING_PERCENT = 13,
    WATCHING_PERCENT = 40,
    LEAVING_PERCENT = 17,
    POPULAR_GAMES = 10, /* which get half of the watchers */
};

static int draw(struct party *party, int count)
{
    return (int)(nrand48(party->seed) % count);
}

ta_ms party_draw_ms(struct party *party, ta_ms mean_ms)
{
    return mean_ms / 5 + draw(party, (int)(mean_ms * 8 / 5) + 1);
}

/* With no memory, so that the first minute is like any other. */
static ta_ms draw_stay_ms(struct party *party, ta_ms mean_ms)
{
    return 1 + (ta_ms)(-log(1 - erand48(party->seed)) * (double)mean_ms);
}

static void set_timer(struct visitor *visitor, struct timer *timer, ta_ms duration_ms)
{
    struct party *party = visitor->party;
    timers_set(&party->timers, timer, duration_ms == TA_NEVER ? TA_NEVER : party->now + duration_ms);
}

void visitor_pause(struct visitor *visitor, ta_ms duration_ms)
{
    set_timer(visitor, &visitor->step, duration_ms);
}

/* A command's id is the microsecond of its sending. */
void visitor_send(struct visitor *visitor, const char *command, const char *members, ...)
{
    va_list arguments;
    va_start(arguments, members);
    websocket_send(&visitor->client, now_ns() / 1000, command, members, arguments);
    va_end(arguments);
}

int64_t json_number(const char *json, const char *key)
{
    const char *found = strstr(json, key);
    return found ? strtoll(found + strlen(key), NULL, 10) : 0;
}

/* ---- Scenes ---- */

static void show_lobby(struct visitor *visitor)
{
    visitor->scene = IN_LOBBY;
    visitor_send(visitor, "lobby", "\"pages\":1");
    visitor_send(visitor, "chatlog", NULL);
    set_timer(visitor, &visitor->glimpse, 0);
    bool stays = visitor->errand == ERRAND_NONE || visitor->errand == ERRAND_EVENT;
    visitor_pause(visitor, stays                              ? TA_NEVER
                           : visitor->errand == ERRAND_STROLL ? draw_stay_ms(visitor->party, LOBBY_MS)
                                                              : 0);
}

static int64_t game_to_watch(struct party *party)
{
    bool is_popular = draw(party, 2);
    int64_t id = 1 + draw(party, is_popular ? POPULAR_GAMES : (int)party->last_game_id ?: 1);
    while (id <= party->last_game_id && !party->games[id % GAME_SLOTS].is_live)
        id++;
    return id <= party->last_game_id ? id : 0;
}

static void go_watching(struct visitor *visitor)
{
    int64_t id = game_to_watch(visitor->party);
    visitor_pause(visitor, draw_stay_ms(visitor->party, id ? WATCHING_MS : LOBBY_MS));
    if (!id)
        return;
    visitor->scene = WATCHING;
    visitor->party->deeds[DEED_WATCH]++;
    visitor_send(visitor, "observe", "\"game\":%" PRId64, id);
    visitor_send(visitor, "lobby", "\"pages\":0");
    visitor_send(visitor, "chatlog", "\"of\":%" PRId64, id);
}

static void step_in_lobby(struct visitor *visitor)
{
    enum errand errand = visitor->errand;
    int odds = errand == ERRAND_STROLL ? draw(visitor->party, 100) : 100;
    visitor->errand = errand == ERRAND_BOT ? errand : ERRAND_STROLL;
    if (errand == ERRAND_BOT) {
        visitor_send(visitor, "challenge", "\"name\":\"firstmonth\",\"size\":9,\"color\":\"black\"");
    } else if (errand == ERRAND_PLAY || odds < PLAYING_PERCENT) {
        visitor->scene = IN_QUEUE;
        visitor_send(visitor, "queue", NULL);
        visitor_send(visitor, "obstacles", NULL);
    } else if (errand == ERRAND_WATCH || odds < PLAYING_PERCENT + WATCHING_PERCENT) {
        go_watching(visitor);
    } else if (odds < PLAYING_PERCENT + WATCHING_PERCENT + LEAVING_PERCENT) {
        visitor_free(visitor);
        visitor_arrive(visitor, visitor->party,
                       ERRAND_STROLL); /* somebody else, so the crowd keeps its size */
    } else {                           /* looks at their own page, and comes back */
        visitor_send(visitor, "lobby", "\"pages\":0,\"name\":\"%s\"", visitor->client.name);
        visitor_send(visitor, "stats", NULL);
        visitor_send(visitor, "results", NULL);
        show_lobby(visitor);
    }
}

static void step_in_review(struct visitor *visitor)
{
    if (visitor->scene == AFTER_GAME) {
        visitor->scene = REVIEWING;
        visitor->review_steps = 0;
        visitor->party->deeds[DEED_REVIEW]++;
        visitor_send(visitor, "study game", "\"record\":%" PRId64, visitor->sitting.id);
        visitor_send(visitor, "study nodes", NULL);
    } else if (++visitor->review_steps < REVIEW_STEPS) {
        visitor_send(visitor, "study go", "\"node\":%d", 1 + draw(visitor->party, 50));
        visitor_send(visitor, "study comment", "\"text\":\"This was too slow.\"");
    } else {
        visitor_send(visitor, "study leave", NULL);
        show_lobby(visitor);
        return;
    }
    visitor_pause(visitor, party_draw_ms(visitor->party, REVIEW_STEP_MS));
}

static void on_step(struct timer *timer)
{
    struct visitor *visitor = CONTAINER_OF(timer, struct visitor, step);
    switch (visitor->scene) {
    case IN_LOBBY:
        step_in_lobby(visitor);
        break;
    case IN_QUEUE:
        visitor_send(visitor, "confirm", NULL);
        break;
    case WATCHING:
        visitor_send(visitor, "unobserve", NULL);
        show_lobby(visitor);
        break;
    case SEATED:
        sitting_step(visitor);
        break;
    default:
        if (visitor->errand == ERRAND_BOT)
            show_lobby(visitor);
        else
            step_in_review(visitor);
    }
}

/* ---- What the page does by itself, and talk ---- */

static void on_probe(struct timer *timer)
{
    struct visitor *visitor = CONTAINER_OF(timer, struct visitor, probe);
    if (!visitor->party->is_setting_scene)
        visitor_send(visitor, "ayt", NULL);
    set_timer(visitor, timer, PROBE_MS);
}

static void on_glimpse(struct timer *timer)
{
    struct visitor *visitor = CONTAINER_OF(timer, struct visitor, glimpse);
    if (visitor->scene != IN_LOBBY && visitor->scene != IN_QUEUE)
        return;
    if (visitor->party->last_game_id)
        visitor_send(visitor, "live", "\"limit\":6");
    set_timer(visitor, timer, max_ms(GLIMPSE_MS, visitor->party->people));
}

static void on_chat(struct timer *timer)
{
    struct visitor *visitor = CONTAINER_OF(timer, struct visitor, chat);
    bool is_shout = visitor->scene == IN_LOBBY && visitor->errand != ERRAND_NONE &&
                    draw(visitor->party, LINES_PER_SHOUT) == 0;
    const char *command = is_shout                     ? "shout"
                          : visitor->scene == SEATED   ? "say"
                          : visitor->scene == WATCHING ? "kibitz"
                                                       : NULL;
    if (command)
        visitor_send(visitor, command, "\"text\":\"Is that group really alive?\"");
    visitor->party->deeds[DEED_CHAT] += command != NULL;
    set_timer(visitor, timer, draw_stay_ms(visitor->party, TABLE_TALK_MS));
}

/* ---- Messages ---- */

static void on_welcome(struct visitor *visitor)
{
    static const char *const commands[] = {"prefer", "rooms", "stored", "event list", "conversations"};
    visitor->party->arriving--;
    visitor->party->deeds[DEED_ARRIVAL]++;
    show_lobby(visitor);
    for (size_t i = 0; i < LENGTH(commands); i++)
        visitor_send(visitor, commands[i], NULL);
    visitor_send(visitor, "results", "\"limit\":5");
    visitor_send(visitor, "cases", "\"which\":\"mine\"");
    visitor_send(visitor, "best", "\"limit\":5");
    if (visitor->errand == ERRAND_EVENT) {
        visitor_send(visitor, "register", "\"password\":\"an evening of Go\"");
        visitor_send(visitor, "event enter", "\"event\":\"evening\"");
    }
    set_timer(visitor, &visitor->probe,
              party_draw_ms(visitor->party, PROBE_MS / 2) + draw(visitor->party, PROBE_MS));
    set_timer(visitor, &visitor->chat, draw_stay_ms(visitor->party, TABLE_TALK_MS));
}

static void hear_message(struct client *client, const char *json)
{
    struct visitor *visitor = CONTAINER_OF(client, struct visitor, client);
    struct party *party = visitor->party;
    if (has_type(json, "ok")) {
        samples_add(&party->command_ms, ms_since(json_number(json, "\"id\":") * 1000));
    } else if (has_type(json, "event") && visitor->scene == SEATED) {
        sitting_hear(visitor, json);
    } else if (has_type(json, "event") && visitor->scene == WATCHING && strstr(json, "\"event\":\"end\"")) {
        visitor_pause(visitor, party_draw_ms(party, REVIEW_STEP_MS));
    } else if (has_type(json, "board") && strstr(json, "\"showing\":\"start\"")) {
        sitting_begin(visitor, json);
    } else if (has_type(json, "queue") && strstr(json, "\"news\":\"called\"")) {
        visitor_pause(visitor, party->is_setting_scene ? 0 : party_draw_ms(party, SECONDS(3)));
    } else if (has_type(json, "hello")) {
        visitor_send(visitor, "login", "\"protocol\":1,\"name\":\"%s\"", client->name);
    } else if (has_type(json, "welcome") && visitor->scene == ARRIVING) {
        on_welcome(visitor);
    } else if (has_type(json, "error")) { /* such as a remark to a game that has just ended */
        party->refusals++;
        snprintf(party->last_refusal, sizeof party->last_refusal, "%s", json);
    }
}

static size_t read_frame(struct client *client, char *bytes, size_t length)
{
    return websocket_read(client, bytes, length, hear_message);
}

void visitor_arrive(struct visitor *visitor, struct party *party, enum errand errand)
{
    static const struct dialect page = {"page", true, websocket_begin, read_frame};
    static unsigned serial;
    *visitor = (struct visitor){{&page},
                                party,
                                errand,
                                .step.fire = on_step,
                                .probe.fire = on_probe,
                                .glimpse.fire = on_glimpse,
                                .chat.fire = on_chat};
    snprintf(visitor->client.name, sizeof visitor->client.name, "v%u", ++serial % 100000000);
    party->people++;
    party->arriving++;
    client_connect(&visitor->client, party->host);
}

void visitor_free(struct visitor *visitor)
{
    struct timer *timers[] = {&visitor->step, &visitor->probe, &visitor->glimpse, &visitor->chat};
    for (size_t i = 0; i < LENGTH(timers); i++)
        set_timer(visitor, timers[i], TA_NEVER);
    sitting_clear(visitor);
    client_close(&visitor->client);
    visitor->party->people--;
}
