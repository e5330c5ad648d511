/* Correspondence games. Their days pass in *nights*: between a stop and a start the stored clock is moved on,
 * as if the server had run with nobody there. A second set of books says what the nights have cost each
 * mover, and no game may end on time sooner, or go on for longer, than those allow. */
#include "server/store/slow.h"

#include "world.h"

static int64_t number_for(const struct player *player, const char *sql)
{
    return database_number(&world.database, QUERY(&world.database, sql, INTEGER(player->account.identity)));
}

/* It looks at the store, where a person would look at their list. */
bool slow_occupy(struct person *person)
{
    struct line *line = person->line;
    const struct player *player = line->session.player;
    const struct seat *seat = player_current_seat(player);
    if (person->is_guest || (player->waiting && player->waiting->pairing))
        return false;
    if (seat && !one_in(3)) {
        play_in(person, seat->game);
        return true;
    }
    int64_t sender = number_for(player, "SELECT sender FROM slow_challenges WHERE receiver = ?1");
    /* Some games are forgotten, so that flags fall. */
    int64_t awaiting =
        number_for(player, "SELECT game FROM slow_games WHERE (black = ?1 OR white = ?1) AND "
                           "awaited >> (white = ?1) & 1 AND (game % 3 OR move_count < 4) ORDER BY ends");
    if (awaiting && !one_in(3))
        SAY(line, "load", WORD(awaiting));
    else if (sender > 0 && sender < REGULARS)
        SAY(line, one_in(8) ? "decline" : "accept", world.people[sender].name);
    else if (one_in(50))
        whim_send_named(line, "correspond");
    else if (one_in(40))
        whim_send_named(line, ANY_OF("mygames", "nextgame", "holiday", "remind", "setemail"));
    else
        return false;
    return true;
}

void slow_follow(const struct journal_entry *entry)
{
    struct slow_books *books = &trail_of(entry->game)->slow;
    ta_event event;
    if (!entry->number) {
        secrets_note_game(entry);
        ta_ms move_ms = ta_game_terms(hall_game(world.hall, entry->game)->referee)->time.period_ms;
        *books = (struct slow_books){move_ms, world.now};
    } else if (ta_event_parse(entry->text, &event) == TA_OK && event.kind == TA_EVENT_MOVE) {
        world.figures[FIGURE_CONDITIONAL] += books->last_move_at == world.now;
        books->last_move_at = world.now;
    }
}

void slow_check_stored(const struct journal_entry *entry)
{
    struct slow_books *books = &trail_of(entry->game)->slow;
    ta_event event;
    if (!entry->number)
        return;
    CHECK(ta_event_parse(entry->text, &event) == TA_OK, "this cannot be read back: %s", entry->text);
    /* By day a holiday may or may not have stopped the clock, and a line takes a moment to be stored. */
    ta_ms most_ms = books->night_ms + world.now - books->turn_began_at + MINUTES(1);
    if (event.kind == TA_EVENT_END &&
        (event.result.reason == TA_BY_TIME || event.result.reason == TA_BY_NO_FIRST_MOVE))
        CHECK(most_ms >= books->move_ms,
              "game %" PRIu64 " ends on time after at most %" PRId64 " of %" PRId64 " ms", entry->game,
              most_ms, books->move_ms);
    if (event.kind == TA_EVENT_MOVE)
        CHECK(books->night_ms <= books->move_ms + SECONDS(1),
              "game %" PRIu64 " has a move after %" PRId64 " of %" PRId64 " ms", entry->game, books->night_ms,
              books->move_ms);
    if (event.kind == TA_EVENT_MOVE || event.kind == TA_EVENT_UNDO || event.kind == TA_EVENT_HANDICAP ||
        event.kind == TA_EVENT_RESUME) {
        books->turn_began_at = world.now;
        books->night_ms = 0;
    }
}

void slow_pass_night(ta_ms length_ms)
{
    enum { GAME, HOLIDAY_MS };
    sqlite3_stmt *query = QUERY(
        &world.database,
        "SELECT game, coalesce((SELECT max(holiday_until) FROM slow_players WHERE identity IN (black, white)), 0) "
        "- ms FROM slow_games, slow_clock");
    while (database_row(&world.database, query)) {
        ta_ms holiday_ms = max_ms(0, sqlite3_column_int64(query, HOLIDAY_MS));
        trail_of((uint64_t)sqlite3_column_int64(query, GAME))->slow.night_ms +=
            max_ms(0, length_ms - holiday_ms);
        world.figures[FIGURE_HOLIDAYS] += holiday_ms > 0;
    }
    EXECUTE(&world.database, "UPDATE slow_clock SET ms = ms + ?1", INTEGER(length_ms));
    world.calendar_lead_ms += length_ms;
}
