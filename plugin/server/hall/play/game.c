/* A game's life in the hall: its seats, its audience, its journal and its deadline. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/analysis/analysis.h"
#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/panel/panel.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/slow/slow.h"
#include "server/hall/study/study.h"

static void journal(struct game *game, struct job *job)
{
    struct journal_entry *entry = journal_entry_of(job);
    entry->game = game->card.id;
    entry->previous = game->last_entry;
    entry->number = game->last_entry = ++game->hall->setup.last_entry;
    if (!entry->is_swift)
        game->last_slow_entry = game->last_entry;
    job_submit(game->hall, job);
}

/* A recovery takes a line from the spool only if it finds all the game's earlier ones. */
static bool is_swift(const struct game *game, const ta_event *event)
{
    return event->kind == TA_EVENT_MOVE && game->last_slow_entry <= game->hall->last_stored_entry;
}

static void tell_event(const struct game *game, ta_color color, struct message message)
{
    message.event.game.seat = color;
    player_tell(game->seats[color].player, &message);
}

static void on_event(void *context, const ta_event *event)
{
    struct game *game = context;
    if (game_is_remote(game) && !game->is_listed)
        return;
    if (event->kind == TA_EVENT_MOVE)
        game->follows_pass = event->point == TA_PASS;
    struct message message = {MESSAGE_EVENT, .event = {game_view_of(game, NULL), event}};
    if (event->number && game->slow) {
        slow_game_hear(game, event);
    } else if (event->number && !game_is_remote(game)) {
        struct job *job = job_new(&job_append);
        message.is_swift = journal_entry_of(job)->is_swift = is_swift(game, event);
        ta_event_format(event, journal_entry_of(job)->text);
        journal(game, job);
    }
    /* A hand that stops no clock is nobody else's business. Of a proposal's changes, others get only the
     * number. */
    bool is_quiet_hand = event->kind == TA_EVENT_HAND && event->who != event->timing.running;
    ta_color confidant = is_quiet_hand ? event->who : ta_event_audience(event);
    if (confidant != TA_NONE) {
        tell_event(game, confidant, message);
        message.event.is_hidden = true;
        if (!event->number)
            return;
    } else if (!game_is_remote(game)) {
        TELL_UPSTREAM(game->hall, hear_of_game, game, NEWS_CHANGED);
    }
    EACH_COLOR (color)
        if (color != confidant)
            tell_event(game, color, message);
    audience_tell(game->hall, &game->audience, &message);
}

static void on_deadline(struct timer *timer)
{
    struct game *game = CONTAINER_OF(timer, struct game, timer);
    ta_game_expire(game->referee, game->hall->now);
    game_settle(game);
}

void game_adopt_referee(struct game *game, ta_game *referee)
{
    game->referee = referee;
    ta_game_delegate(referee);
    ta_game_listen(referee, on_event, game);
}

struct game *game_new(struct hall *hall, const struct game_card *card, ta_game *referee,
                      struct player *players[2])
{
    struct game *game = NEW(struct game);
    *game = (struct game){.card = *card, .hall = hall, .timer.fire = on_deadline};
    game->audience.game = game;
    list_init(&game->audience.watches);
    work_open(game);
    EACH_COLOR (color) {
        game->seats[color] = (struct seat){.game = game, .player = players[color], .color = color};
        list_append(&players[color]->seats, &game->seats[color].of_player);
    }
    list_append(&hall->games, &game->in_hall);
    map_put(&hall->games_by_id, card->id, game);
    game_adopt_referee(game, referee);
    return game;
}

void game_free(struct game *game)
{
    struct hall *hall = game->hall;
    EACH_COLOR (color) {
        list_remove(&game->seats[color].of_player);
        player_free_if_unneeded(hall, game->seats[color].player);
    }
    timers_set(&hall->timers, &game->timer, TA_NEVER);
    list_remove(&game->in_hall);
    work_close(game);
    if (game->slow)
        slow_game_release(game);
    map_remove(&hall->games_by_id, game->card.id);
    if (game_is_remote(game))
        map_remove(&hall->remote_games_by_number, (uint64_t)game->remote.number);
    ta_game_free(game->referee);
    free(game);
}

void game_show(const struct game *game, const struct player *player, enum showing showing)
{
    player_tell(player, MESSAGE(MESSAGE_BOARD, .board = {game_view_of(game, player), showing,
                                                         game_lets_players_estimate(game)}));
}

static void set_listed(struct game *game, bool is_listed)
{
    if (!GAME_ASSERT(game, game->is_listed != is_listed))
        return;
    game->is_listed = is_listed;
    if (game->slow)
        return;
    game->hall->listed_game_count += is_listed ? 1 : -1;
    if (game_is_private(game))
        game->hall->private_game_count += is_listed ? 1 : -1;
    game->revision = lobby_revise(game->hall);
    EACH_COLOR (color) {
        simul_set_live(&game->seats[color], is_listed && !game->seats[color].player->is_bot);
        roll_note_player(game->hall, game->seats[color].player);
    }
}

static void announce(const struct game *game, enum news news)
{
    struct message message = {MESSAGE_GAME_NEWS, .game_news = {news, game_view_of(game, NULL)}};
    if (!game_is_remote(game))
        TELL_UPSTREAM(game->hall, hear_of_game, game, news);
    /* Whoever has the board always hears of its end. */
    EACH_COLOR (color) {
        const struct player *player = game->seats[color].player;
        if (news == NEWS_ENDED || !player_has(player, TOGGLE_QUIET))
            player_tell(player, MESSAGE(MESSAGE_GAME_NEWS, .game_news = {news, game_view_of(game, player)}));
    }
    audience_tell(game->hall, &game->audience, &message);
    news_of_game(game, news);
}

/* Seats the players at a game that begins or goes on. */
void game_open_boards(struct game *game, enum showing showing, enum news news)
{
    set_listed(game, true);
    EACH_COLOR (color) {
        struct player *player = game->seats[color].player;
        slow_put_away(player);
        if (player_is_busy(player))
            challenges_cancel(player);
        load_requests_forget(player);
        study_leave(player, STUDY_EXIT_PLAYING);
        queue_withdraw(game->hall, player);
        if (!player->session)
            continue;
        game_show(game, player, showing);
        ta_game_set_lag(game->referee, color, player->session->lag_ms);
        if (player->session->is_in_doubt)
            seat_doubt(&game->seats[color], player->session->last_seen);
    }
    announce(game, news);
    trailers_follow(game);
    game_settle(game);
}

struct game_card game_card_for(const struct hall *hall, uint64_t id, struct player *players[2],
                               const struct room *room)
{
    struct game_card card = {.id = id, .started_unix_s = hall_unix_s(hall)};
    COPY_TEXT(card.room, room->name);
    EACH_COLOR (color) {
        const struct account *account = &players[color]->account;
        COPY_TEXT(card.sides[color].name, account->name);
        COPY_TEXT(card.sides[color].display_name, account->display_name);
        COPY_TEXT(card.sides[color].guest_address,
                  account->role == ROLE_GUEST ? players[color]->address : "");
        card.sides[color].identity = account->identity;
        card.sides[color].class_number = account->class_number;
        card.sides[color].rank = account->rank;
    }
    return card;
}

void game_start(struct hall *hall, struct player *players[2], const struct room *room, const ta_terms *terms)
{
    struct job *opening = job_new(&job_open_game), *first_entry = job_new(&job_append);
    struct game_card *card = &stored_game_of(opening)->card;
    *card = game_card_for(hall, ++hall->setup.last_game_id, players, room);
    ta_game *referee = NULL;
    ASSERT_OK(ta_game_new(&referee, terms, hall->now)); /* the terms have been checked */
    struct game *game = game_new(hall, card, referee, players);

    job_submit(hall, opening);
    ta_terms_format(terms, journal_entry_of(first_entry)->text);
    journal(game, first_entry);
    LOG(game->hall, "game %" PRIu64 " began: %s against %s", game->card.id, game_name(game, TA_BLACK),
        game_name(game, TA_WHITE));
    EACH_COLOR (color)
        profile_note_game(hall, players[color], players[ta_opponent(color)], room);
    policy_hears_of_game(game, GAME_BEGAN, NULL);
    game_open_boards(game, SHOWING_START, NEWS_BEGAN);
}

void game_reconvene(struct game *game)
{
    ta_game_reconvene(game->referee, game->hall->now);
    game_open_boards(game, SHOWING_RETURN, NEWS_RESUMED);
}

ta_status hall_restore_game(struct hall *hall, const struct stored_game *stored, ta_ms now)
{
    hall->now = now;
    const struct game_card *card = &stored->card;
    ta_game *referee;
    ta_status status = ta_game_restore(&referee, stored->record);
    if (status != TA_OK)
        return status;

    struct player *players[2];
    EACH_COLOR (color) {
        /* A member's real account takes the place of this one at the login. */
        struct account account = {
            .identity = card->sides[color].identity,
            .role = *card->sides[color].guest_address ? ROLE_GUEST : ROLE_MEMBER,
            .class_number = card->sides[color].class_number,
            .toggles = TOGGLES_AT_FIRST,
        };
        COPY_TEXT(account.name, card->sides[color].name);
        players[color] = player_find(hall, account.name);
        if (!players[color])
            players[color] = player_new(hall, &account, card->sides[color].guest_address);
    }
    struct game *game = game_new(hall, card, referee, players);
    game->last_entry = stored->last_entry;
    if (ta_game_phase(referee) != TA_ADJOURNED) {
        set_listed(game, true);
        if (hall_room(hall, card->room))
            players[TA_BLACK]->room = players[TA_WHITE]->room = hall_room(hall, card->room);
    }
    ta_game_suspend(referee, now);
    game_settle(game);
    return TA_OK;
}

void game_take_result(struct game *game, struct stored_game *stored)
{
    const ta_result *result = ta_game_result(game->referee);
    *stored = (struct stored_game){
        .card = game->card,
        .last_entry = game->last_entry,
        .terms = *ta_game_terms(game->referee),
        .result = *result,
        .ended_unix_s = hall_unix_s(game->hall),
    };
    EACH_COLOR (color) {
        struct player *player = game->seats[color].player;
        if (player->is_remote)
            continue;
        stored->was_away[color] =
            !player->session || player->session->is_dismissed || player->session->is_in_doubt;
        player->account.wins += result->winner == color;
        player->account.losses += result->winner == ta_opponent(color) || ta_result_is_both_lose(result);
    }
}

static void record_result(struct game *game, const ta_result *result)
{
    const struct room *room = hall_room(game->hall, game->card.room);
    ta_handicap_table table = room ? room->match.table : ta_handicap_table_default();
    struct job *job = job_new(&job_close_game);
    struct stored_game *stored = stored_game_of(job);
    job->follow_up = ratings_tell;
    game_take_result(game, stored);
    stored->dossier.votes_needed = room ? room->votes_needed : 1;
    stored->rated_classes = ta_handicap_classes(&table, &stored->terms);
    job_submit(game->hall, job);
    char text[TA_RESULT_TEXT_SIZE];
    LOG(game->hall, "game %" PRIu64 " ended: %s by %s", game->card.id, ta_result_format(result, text),
        ta_reason_name(result->reason));
    policy_hears_of_game(game, GAME_ENDED, NULL);
    hall_report_result(game->hall, game->card.id, result);
    if (ta_result_is_held(result)) {
        struct seated_game_view view = seated_game_view_of(game);
        case_announce(game->hall, &view);
    }
}

/* NULL for a sound game, and for a remote one, which is not ours to end. */
static const char *fault_of(const struct game *game)
{
    return game_is_remote(game) ? NULL : game->fault ?: ta_game_fault(game->referee);
}

/* All that the referee has told is in the journal, so the record is kept like that of any annulled game. */
static void annul_as_broken(struct game *game)
{
    LOG_AT(game->hall, LEVEL_ERROR, "game %" PRIu64 " has met an internal error, please report it: %s",
           game->card.id, fault_of(game));
    if (ta_game_phase(game->referee) == TA_OVER)
        return;
    const struct message *news = MESSAGE(
        MESSAGE_ANNOUNCEMENT, .code = "broken_game",
        .phrase = PHRASE(
            "An error in the server has ended the game of %s and %s without a result. Its record is kept. Please tell whoever runs the server.",
            game_name(game, TA_BLACK), game_name(game, TA_WHITE)));
    EACH_COLOR (color)
        player_tell(game->seats[color].player, news);
    audience_tell(game->hall, &game->audience, news);
    ta_game_rule(game->referee, &(ta_result){TA_NONE, TA_BY_RULING}, game->hall->now);
}

void game_set_timer(struct game *game)
{
    timers_set(&game->hall->timers, &game->timer,
               fault_of(game) ? game->hall->now : ta_game_deadline(game->referee));
}

void game_settle(struct game *game)
{
    /* Nobody could see a running game that is not listed, or end it. */
    GAME_ASSERT(game,
                game->is_listed || game_is_remote(game) || ta_game_phase(game->referee) >= TA_ADJOURNED);
    if (game->slow)
        conditional_answer(game);
    if (fault_of(game))
        annul_as_broken(game);
    ta_phase phase = ta_game_phase(game->referee);
    if (phase == TA_OVER && game_is_remote(game))
        remote_game_keep(game);
    else if (phase == TA_OVER)
        record_result(game, ta_game_result(game->referee));
    if (game->is_listed && (phase == TA_OVER || phase == TA_ADJOURNED)) {
        set_listed(game, false);
        announce(game, NEWS_ENDED);
        studies_note_ending(game);
        audience_dismiss(&game->audience);
    }
    if (phase == TA_OVER || (phase == TA_ADJOURNED && game_is_remote(game))) {
        game_free(game);
        return;
    }
    game_set_timer(game);
    work_ask_for(game);
    if (game->slow)
        slow_game_settle(game);
}
