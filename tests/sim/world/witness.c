/* No shown move is lost. The witness remembers whatever was sent to anybody, and holds the store to it. */
#include <stdlib.h>
#include <string.h>

#include "world.h"

/* A message that waits for its batch. */
struct sight {
    struct list in_waiting;
    uint64_t batch;
    enum message_kind kind;
    struct person *person;
    uint64_t game_id, line_hash, position_hash;
    int event_count;
    ta_event_kind event_kind;
    ta_result result;
    char text[TOKEN_SIZE]; /* a token, or the name of an event */
};

static struct list waiting = {&waiting, &waiting};

uint64_t mix(uint64_t hash, int value)
{
    return (hash ^ (uint64_t)value) * 0x100000001B3U; /* FNV-1a */
}

uint64_t mix_text(uint64_t hash, const char *text)
{
    while (*text)
        hash = mix(hash, *text++);
    return hash;
}

static uint64_t hash_line(const char *line)
{
    uint64_t hash = 1;
    while (*line && *line != '\n')
        hash = mix(hash, *line++);
    return hash;
}

static uint64_t hash_position(const ta_game *referee)
{
    const ta_board *board = ta_game_board(referee);
    uint64_t hash = mix(mix(1, (int)ta_game_phase(referee)), (int)ta_game_turn(referee));
    for (int i = 0; i < ta_game_move_count(referee); i++)
        hash = mix(hash, ta_game_move(referee, i).point);
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++)
            hash = mix(mix(hash, board->stones[ta_point_at(column, row)]),
                       (int)ta_game_marked_by(referee, ta_point_at(column, row)));
    return hash;
}

static void show_game(const struct sight *sight)
{
    struct trail *trail = trail_of(sight->game_id);
    bool is_new = sight->event_count > trail->event_count;
    CHECK(sight->event_count >= trail->event_count, "game %" PRIu64 " is shown at event %d, after %d",
          sight->game_id, sight->event_count, trail->event_count);
    CHECK(is_new || !trail->is_shown || sight->position_hash == trail->position_hash,
          "game %" PRIu64 " is shown in two ways at event %d", sight->game_id, sight->event_count);
    CHECK(!is_new || !trail->is_shown_over, "game %" PRIu64 " is shown after its end", sight->game_id);
    trail->is_shown = true;
    trail->position_hash = sight->position_hash;
    while (trail->event_count < sight->event_count)
        (void)APPEND(trail->line_hashes, trail->event_count);
    if (sight->kind != MESSAGE_EVENT)
        return;
    trail->line_hashes[sight->event_count - 1] = sight->line_hash;
    world.figures[FIGURE_MOVES] += is_new && sight->event_kind == TA_EVENT_MOVE;
    if (sight->event_kind == TA_EVENT_END) {
        trail->is_shown_over = true;
        trail->result = sight->result;
    }
}

static void show(const struct sight *sight)
{
    if (sight->kind == MESSAGE_TOKEN) {
        COPY_TEXT(sight->person->token, sight->text);
    } else if (sight->kind == MESSAGE_TOURNEY_NEWS) {
        COPY_TEXT(world.shown_event, sight->text);
        world.shown_change = sight->event_count;
    } else if (sight->kind == MESSAGE_RATED) {
        struct trail *trail = trail_of(sight->game_id);
        trail->ratings_told[trail->identities[TA_WHITE] == (uint64_t)(sight->person - world.people)]++;
    } else {
        show_game(sight);
    }
}

/* A swift message overtakes, except what is waiting for its own game or reader. */
static bool can_overtake(const struct sight *sight)
{
    LIST_EACH (earlier, &waiting, const struct sight, in_waiting)
        if (earlier->game_id == sight->game_id || earlier->person == sight->person)
            return false;
    return sight->batch <= world.stored_batch;
}

void witness_hears(struct person *person, const struct message *message)
{
    struct sight sight = {.batch = message->is_swift ? world.swift_batch : world.awaited_batch,
                          .kind = message->kind,
                          .person = person};
    bool is_event = message->kind == MESSAGE_EVENT && message->event.event->number;
    if (is_event || (message->kind == MESSAGE_BOARD && message->board.showing != SHOWING_REVIEW)) {
        const struct game_view *game = is_event ? &message->event.game : &message->board.game;
        sight.game_id = game->card->id;
        sight.event_count = (int)ta_game_event_count(game->referee);
        sight.position_hash = hash_position(game->referee);
    } else if (message->kind == MESSAGE_TOKEN) {
        COPY_TEXT(sight.text, message->token.text);
    } else if (message->kind == MESSAGE_TOURNEY_NEWS &&
               *ta_tourney_plan(message->bulletin.tourney.state)->room) {
        COPY_TEXT(sight.text, message->bulletin.tourney.name);
        sight.event_count = message->bulletin.tourney.log_count;
    } else if (message->kind == MESSAGE_RATED) {
        sight.game_id = message->rated.game_id;
    } else {
        return;
    }
    if (is_event) {
        char line[TA_EVENT_TEXT_SIZE];
        sight.line_hash = hash_line(ta_event_format(message->event.event, line));
        sight.event_kind = message->event.event->kind;
        sight.result = message->event.event->result;
    }
    if (can_overtake(&sight)) {
        show(&sight);
        return;
    }
    struct sight *kept = NEW(struct sight);
    *kept = sight;
    list_append(&waiting, &kept->in_waiting);
    witness_release();
}

void witness_release(void)
{
    LIST_EACH (sight, &waiting, struct sight, in_waiting) {
        if (sight->batch > world.stored_batch)
            return;
        list_remove(&sight->in_waiting);
        show(sight);
        free(sight);
    }
}

void witness_forget(void)
{
    LIST_EACH (sight, &waiting, struct sight, in_waiting)
        free(sight);
    list_init(&waiting);
}

/* It has each line that was shown, and those lines replay to the position that was. */
void witness_check_record(uint64_t game_id, const char *record)
{
    const struct trail *trail = trail_of(game_id);
    const char *end = strchr(record, '\n');
    for (int i = 0; i < trail->event_count; i++, end = strchr(end + 1, '\n'))
        CHECK(end && end[1] && (!trail->line_hashes[i] || trail->line_hashes[i] == hash_line(end + 1)),
              "event %d of game %" PRIu64 " was shown, and is not in\n%s", i + 1, game_id, record);
    CHECK(end, "game %" PRIu64 " has no record", game_id);

    char *shown = must(strndup(record, (size_t)(end + 1 - record)));
    ta_game *referee = NULL;
    CHECK(ta_game_restore(&referee, shown) == TA_OK, "game %" PRIu64 " cannot be read back from\n%s", game_id,
          shown);
    CHECK(!trail->is_shown || hash_position(referee) == trail->position_hash,
          "game %" PRIu64 " was shown in another position than that of\n%s", game_id, shown);
    ta_game_free(referee);
    free(shown);
}

void witness_check_events(void)
{
    const struct tourney *event = hall_tourney(world.hall, world.shown_event);
    CHECK(world.shown_change <= (event ? event->log_count : 0), "change %d of %s was shown, and is lost",
          world.shown_change, world.shown_event);
}
