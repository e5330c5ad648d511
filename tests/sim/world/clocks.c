/* Time is conserved. A second set of books, kept from the world's own clock and lines, says how much each
 * player may have been charged, and every line of the journal must agree with it. The two bounds meet, but
 * for the credit that the rules may give for a hold, a button, the network or a grace. */
#include <string.h>

#include "world.h"

enum { LEFT_AFTER_CANCEL_MS = 1000 }; /* the least that a drop leaves to a player who was holding */

/* ---- Meters ---- */

static ta_ms meter_read(const struct meter *meter)
{
    return meter->earlier_ms + max_ms(0, min_ms(world.now, meter->until) - meter->from);
}

static void meter_start(struct meter *meter, ta_ms grace_ms)
{
    *meter = (struct meter){meter_read(meter), world.now + grace_ms, TA_NEVER};
}

static void meter_clear(struct meter *meter)
{
    *meter = (struct meter){0, max_ms(meter->from, world.now), meter->until};
}

static void stop_meters(struct books *books, ta_ms at)
{
    books->least.until = min_ms(books->least.until, at);
    books->most.until = min_ms(books->most.until, at);
}

static void begin_turn(struct books *books, const ta_game *referee, const ta_timing *timing)
{
    bool is_timed = ta_game_phase(referee) == TA_PLAYING && ta_game_scene(referee) != TA_SCENE_PLACING;
    books->mover = is_timed ? ta_game_turn(referee) : TA_NONE;
    memcpy(books->clocks, timing->clock, sizeof books->clocks);
    meter_clear(&books->least);
    meter_clear(&books->most);
}

static void begin_grace(struct books *books, ta_ms least_ms, ta_ms most_ms)
{
    if (books->left_at[TA_BLACK] != TA_NEVER || books->left_at[TA_WHITE] != TA_NEVER)
        return;
    meter_start(&books->most, least_ms);
    meter_start(&books->least, max_ms(most_ms, books->owed_grace_ms));
}

/* ---- Checks ---- */

static ta_ms left_after(const ta_terms *terms, const struct books *books, const ta_event *event,
                        ta_color color, ta_ms charged_ms)
{
    const ta_time_control *time = &terms->time;
    bool has_moved = event->kind == TA_EVENT_MOVE && event->who == color;
    charged_ms = min_ms(charged_ms, ta_clock_remaining_ms(time, books->clocks[color]) - has_moved);
    ta_clock clock =
        ta_clock_after(time, books->clocks[color], color == books->mover ? max_ms(0, charged_ms) : 0);
    if (event->kind == TA_EVENT_TIME_TAKEN && event->who == color)
        clock = ta_clock_after(time, clock, event->amount);
    ta_ms gift_ms = event->kind == TA_EVENT_TIME_ADDED && event->who == color ? event->amount : 0;
    return ta_clock_remaining_ms(time, has_moved ? ta_clock_moved(time, clock) : clock) + gift_ms;
}

static void check_clock(const struct game *game, const struct books *books, const ta_event *event,
                        ta_color color)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    ta_ms credit_ms = books->hand_ms[color] + (event->kind == TA_EVENT_MOVE ? terms->rules.lag_ms : 0);
    ta_ms least_ms = left_after(terms, books, event, color, meter_read(&books->most));
    ta_ms most_ms = left_after(terms, books, event, color, meter_read(&books->least) - credit_ms);
    ta_ms left_ms = ta_clock_remaining_ms(&terms->time, event->timing.clock[color]);
    CHECK(left_ms >= least_ms && left_ms <= most_ms,
          "at event %u (%s) of game %" PRIu64 ", %s has %" PRId64 " ms, and should have from %" PRId64
          " to %" PRId64,
          event->number, ta_event_name(event->kind), game->card.id, game_name(game, color), left_ms, least_ms,
          most_ms);
    if (event->kind == TA_EVENT_END && event->result.reason == TA_BY_TIME && event->result.winner != color)
        CHECK(left_ms == 0, "game %" PRIu64 " is lost on time with %" PRId64 " ms left", game->card.id,
              left_ms);
}

static ta_ms allowance_now(const struct books *books, ta_color color)
{
    ta_ms absent_ms = books->left_at[color] == TA_NEVER ? 0 : world.now - books->left_at[color];
    return max_ms(0, books->allowance_ms[color] - max_ms(0, absent_ms - books->excused_ms[color]));
}

static void check_allowance(const struct game *game, const struct books *books, const ta_event *event,
                            ta_color color)
{
    bool may_pay = event->kind == TA_EVENT_RETURN && event->who == color;
    ta_ms paid_ms = allowance_now(books, color) - event->timing.allowance_ms[color];
    CHECK(paid_ms >= 0 && paid_ms <= (may_pay ? ta_game_terms(game->referee)->rules.grace_ms : 0),
          "at event %u (%s) of game %" PRIu64 ", the allowance of %s is short by %" PRId64 " ms",
          event->number, ta_event_name(event->kind), game->card.id, game_name(game, color), paid_ms);
}

/* ---- Following the journal ---- */

static void set_line(struct books *books, ta_color color, const ta_timing *timing, ta_ms left_at,
                     ta_ms excused_ms)
{
    books->allowance_ms[color] = timing->allowance_ms[color];
    books->left_at[color] = left_at;
    books->excused_ms[color] = excused_ms;
    books->came_at[color] = world.now;
}

/* A hand may also have held the clock past its end, by what is allowed for the network. */
static void cancel_hands(struct books *books, const ta_rules *rules)
{
    EACH_COLOR (color)
        if (books->hand_ms[color])
            books->hand_ms[color] += LEFT_AFTER_CANCEL_MS + rules->lag_ms;
}

static void note_drop(struct books *books, ta_color who)
{
    books->left_at[who] = max_ms(min_ms(books->people[who]->missed_since, world.now), books->came_at[who]);
    stop_meters(books, books->left_at[who]);
}

static void note_event(struct books *books, const ta_game *referee, const ta_event *event)
{
    const ta_rules *rules = &ta_game_terms(referee)->rules;
    const ta_timing *timing = &event->timing;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        books->hand_ms[event->who] = 0;
        __attribute__((fallthrough));
    case TA_EVENT_UNDO:
    case TA_EVENT_PLACE:
    case TA_EVENT_HANDICAP:
    case TA_EVENT_STOP:
        begin_turn(books, referee, timing);
        break;
    case TA_EVENT_TIME_ADDED:
    case TA_EVENT_TIME_TAKEN:
        if (event->who == books->mover)
            begin_turn(books, referee, timing);
        books->clocks[event->who] = timing->clock[event->who];
        break;
    case TA_EVENT_RETURN: /* with no allowance left, the grace may have been cut short */
        set_line(books, event->who, timing, TA_NEVER, 0);
        begin_grace(books, timing->allowance_ms[event->who] ? rules->grace_ms : 0, rules->grace_ms);
        break;
    case TA_EVENT_SUSPEND:
        stop_meters(books, world.now);
        EACH_COLOR (color)
            if (ta_game_phase(referee) != TA_ADJOURNED)
                set_line(books, color, timing, world.now, rules->restart_ms);
        break;
    case TA_EVENT_ADJOURN:
    case TA_EVENT_RECONVENE:
        EACH_COLOR (color)
            set_line(books, color, timing, TA_NEVER, 0);
        begin_turn(books, referee, timing);
        begin_grace(books, rules->grace_ms, rules->grace_ms);
        break;
    case TA_EVENT_RESUME:
        begin_turn(books, referee, timing);
        begin_grace(books, rules->resume_grace_ms, books->owed_grace_ms = rules->resume_grace_ms);
        break;
    case TA_EVENT_GRACE_OVER:
        books->owed_grace_ms = 0;
        break;
    default:
        break;
    }
}

static void open_books(const struct game_card *card, const ta_game *referee, const ta_timing *timing,
                       ta_ms until)
{
    struct books *books = &trail_of(card->id)->books;
    *books = (struct books){.least.until = until, .most.until = until};
    begin_turn(books, referee, timing);
    EACH_COLOR (color) {
        books->people[color] = person_named(card->sides[color].name);
        set_line(books, color, timing, TA_NEVER, 0);
    }
}

void clocks_follow(const struct journal_entry *entry)
{
    const struct game *game = hall_game(world.hall, entry->game);
    const ta_terms *terms = ta_game_terms(game->referee);
    ta_event event;
    if (!entry->previous) {
        secrets_note_game(entry);
        EACH_COLOR (color)
            world.figures[FIGURE_EXTRA_BOARDS] += player_live_count(game->seats[color].player) > 1;
        ta_clock full = ta_clock_start(&terms->time);
        ta_timing timing = {.clock = {full, full},
                            .allowance_ms = {terms->rules.allowance_ms, terms->rules.allowance_ms}};
        open_books(&game->card, game->referee, &timing, TA_NEVER);
        return;
    }
    CHECK(ta_event_parse(entry->text, &event) == TA_OK, "this cannot be read back: %s", entry->text);
    struct books *books = &trail_of(entry->game)->books;
    if (event.kind == TA_EVENT_DROP)
        note_drop(books, event.who);
    if (event.kind == TA_EVENT_DROP || event.kind == TA_EVENT_SUSPEND)
        cancel_hands(books, &terms->rules);
    /* These give back the turn that they interrupt. */
    bool is_fresh_start = event.kind == TA_EVENT_UNDO || event.kind == TA_EVENT_HANDICAP;
    EACH_COLOR (color) {
        if (!is_fresh_start)
            check_clock(game, books, &event, color);
        check_allowance(game, books, &event, color);
    }
    note_event(books, game->referee, &event);
}

/* A restart goes on from the last line that was stored, however long the server was down. */
void clocks_restore(const struct stored_game *stored)
{
    ta_game *referee = NULL;
    CHECK(ta_game_restore(&referee, stored->record) == TA_OK, "this cannot be read back:\n%s",
          stored->record);
    const char *last_break = memrchr(stored->record, '\n', strlen(stored->record) - 1);
    ta_event last = {.timing = ta_game_timing(referee, 0)};
    if (last_break)
        ta_event_parse(last_break + 1, &last);
    ta_ms owed_grace_ms =
        strstr(stored->record, " resume ") ? ta_game_terms(referee)->rules.resume_grace_ms : 0;
    open_books(&stored->card, referee, &last.timing, world.now);
    trail_of(stored->card.id)->books.owed_grace_ms = owed_grace_ms;
    ta_game_free(referee);
}

void clocks_allow_hand(const struct game *game, ta_color who, ta_ms free_ms)
{
    trail_of(game->card.id)->books.hand_ms[who] += free_ms;
}
