/* Keeping the games that our players have played under upstream's referee. Each is stored once, when it ends,
 * as the record of a game that went straight to that end. It then gets an id like any of ours. */
#include <inttypes.h>

#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/talk/talk.h"

/* `event` carries the number and the clocks from one line to the next. */
static void add_line(struct buffer *record, ta_event *event, ta_event_kind kind, ta_color who, ta_point point)
{
    char line[TA_EVENT_TEXT_SIZE];
    event->number++;
    event->kind = kind;
    event->who = who;
    event->point = point;
    buffer_print(record, "%s\n", ta_event_format(event, line));
}

/* The caller frees it. */
static char *record_of(const ta_game *follower, const ta_terms *terms, ta_ms now)
{
    char line[TA_TERMS_TEXT_SIZE];
    struct buffer record = {0};
    buffer_print(&record, "%s\n", ta_terms_format(terms, line));
    ta_event event = {.timing.clock = {ta_clock_start(&terms->time), ta_clock_start(&terms->time)}};
    for (int i = 0; i < ta_game_move_count(follower); i++) {
        ta_move move = ta_game_move(follower, i);
        event.timing.clock[move.who] = move.clock;
        add_line(&record, &event, TA_EVENT_MOVE, move.who, move.point);
    }
    ta_points dead;
    ta_game_dead_stones(follower, &dead);
    if (ta_game_result(follower)->reason == TA_BY_COUNT) {
        add_line(&record, &event, TA_EVENT_STOP, TA_NONE, TA_NO_POINT);
        for (int i = 0; i < dead.count; i++)
            add_line(&record, &event, TA_EVENT_MARK, ta_game_marked_by(follower, dead.at[i]), dead.at[i]);
    }
    EACH_COLOR (color)
        event.timing.clock[color] = ta_game_timing(follower, now).clock[color];
    event.result = *ta_game_result(follower);
    add_line(&record, &event, TA_EVENT_END, TA_NONE, TA_NO_POINT);
    return record.bytes;
}

void remote_game_keep(struct game *game)
{
    struct hall *hall = game->hall;
    bool has_our_player =
        !game->seats[TA_BLACK].player->is_remote || !game->seats[TA_WHITE].player->is_remote;
    if (!has_our_player || !game->is_listed || game->remote.is_astray)
        return;
    struct job *job = job_new(&job_keep_game);
    struct stored_game *stored = stored_game_of(job);
    game_take_result(game, stored);
    stored->card.id = ++hall->setup.last_game_id;
    stored->terms.rules.rated = false; /* here, whatever it was upstream */
    stored->record = record_of(game->referee, &stored->terms, hall->now);
    hall->kept_games[hall->kept_game_count++ % KEPT_IDS] = (struct kept_game){game->card.id, stored->card.id};
    LOG(hall, "game %d of the old server is kept as game %" PRIu64, game->remote.number, stored->card.id);
    chat_follow_game(game, stored->card.id);
    job_submit(hall, job);
}

uint64_t remote_kept_id(const struct hall *hall, uint64_t id)
{
    for (int i = 0; i < KEPT_IDS; i++)
        if (hall->kept_games[i].live_id == id)
            return hall->kept_games[i].id;
    return id;
}
