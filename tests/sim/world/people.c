/* People, outside their games. They read the hall's state, and act on it only through commands. */
#include <stdio.h>
#include <string.h>

#include "world.h"

static const char *any_name(void)
{
    return world.people[roll(REGULARS)].name;
}

/* As the store has it, where a change that nobody was told of may have arrived. False without an account. */
static bool recall_name(struct person *person)
{
    bool is_found = false;
    COPY_TEXT(person->name, person->first_name);
    sqlite3_stmt *query = QUERY(&world.database, "SELECT name FROM accounts WHERE name LIKE ?1 || '%'",
                                TEXT(person->first_name));
    for (; database_row(&world.database, query); is_found = true)
        COPY_TEXT(person->name, column_text(query, 0));
    return is_found;
}

static void log_in(struct person *person)
{
    struct line *line = person->line = &person->lines[person->line == &person->lines[0]];
    line_close(line);
    line_open(line, person);
    bool has_account = recall_name(person);
    if (person->is_newcomer && one_in(2))
        whim_send_named(line, has_account ? ANY_OF("forgot", "redeem") : ANY_OF("signup", "registration"));
    else if (*person->token && !one_in(4))
        SAY(line, "login", NULL, NULL, person->token);
    else
        SAY(line, "login", person->name, has_account ? "secret" : NULL);
}

/* Cases are few, so it takes a look at the store to find one. It may be closed by now. */
static void see_to_cases(struct person *person)
{
    int64_t id = person->is_panellist
                     ? count_rows("SELECT game FROM cases WHERE opened ORDER BY opened DESC LIMIT 1")
                     : 0;
    if (!id)
        SAY(person->line, "appeal", NULL);
    else if (one_in(10))
        SAY(person->line, "case", WORD(id));
    else
        SAY(person->line, "rule", WORD(id),
            ANY_OF("black", "white", "black", "white", "jigo", "none", "both-lose"), "It is plain.");
}

static void look_about(struct person *person, const struct player *player)
{
    struct line *line = person->line;
    const struct challenge *challenge =
        LIST_FIRST(&player->challenges_received, struct challenge, of_receiver);
    const struct seat *adjourned = LIST_FIRST(&player->seats, struct seat, of_player);
    int whim = roll(100);
    const struct pairing *pairing = player->waiting ? player->waiting->pairing : NULL;
    if (pairing && pairing->may_adjust[pairing_color_of(pairing, player)] && whim < 70)
        whim_send_named(line, "adjust");
    else if (pairing)
        SAY(line, whim < 95 ? "confirm" : "cancel", NULL);
    else if (challenge)
        SAY(line, whim < 90 ? "accept" : "decline", challenge->from->account.name);
    else if (adjourned && !adjourned->game->slow && whim < 30)
        SAY(line, whim < 27 ? "load" : "sresign", WORD(adjourned->game->card.id));
    else if (player->waiting && whim < 40)
        whim_send_named(line, ANY_OF("obstacles", "widen", "widen"));
    else if (whim < 4) /* so that some wait side by side */
        SAY(line, "prefer", "classes", ANY_OF("0", "36"));
    else if (whim < 30)
        whim_send_named(line, "challenge");
    else if (whim < 45)
        whim_send_named(line, ANY_OF("private", "rematch", "post", "postlink", "take", "take", "simul",
                                     "simul", "prefer"));
    else if (whim < 70)
        SAY(line, "queue", NULL);
    else if (whim < 75)
        SAY(line, "join", world.rooms[roll(ROOMS)].name);
    else if (whim < 80)
        SAY(line, "observe", any_name());
    else if (whim < 82)
        SAY(line, ANY_OF("results", "rating", "review"), any_name());
    else
        see_to_cases(person);
}

static void stay_at_boards(struct person *person, const struct player *player)
{
    const struct challenge *challenge =
        LIST_FIRST(&player->challenges_received, struct challenge, of_receiver);
    if (player->extra_boards && challenge)
        SAY(person->line, "accept", challenge->from->account.name);
    else if (player_live_count(player) > 1 && one_in(3))
        SAY(person->line, "nextgame", NULL);
    else if (one_in(25))
        whim_send(person->line);
    else
        play_in(person, player_live_game(player));
}

static void lose_line(struct person *person)
{
    if (one_in(2)) {
        line_cut(person->line);
        return;
    }
    line_close(person->line);
    if (one_in(4))
        set_timer(&person->timer, roll(MINUTES(2)));
}

void person_act(struct person *person)
{
    struct line *line = person->line;
    const struct player *player = line->session.player;
    if (world.is_winding_up) {
        line_close(&person->lines[0]);
        line_close(&person->lines[1]);
    } else if (!line->is_open || (line->is_cut && one_in(3)) || (line_is_ready(line) && !player)) {
        if (!line->is_cut)
            line_close(line);
        log_in(person);
    } else if (!line->is_cut && one_in(120)) {
        lose_line(person);
    } else if (line_is_ready(line) && player) {
        COPY_TEXT(person->name, player->account.name);
        if (whim_send_sequel(line))
            return;
        if (player_live_seat(player))
            stay_at_boards(person, player);
        else if (person->is_newcomer || one_in(player->attendance ? 2 : 5))
            whim_send(line);
        else if (!slow_occupy(person) && !events_occupy(line))
            look_about(person, player);
    }
}

static void on_wake(struct timer *timer)
{
    if (!world.is_winding_up)
        set_timer(timer, 1 + roll(one_in(60) ? SECONDS(40) : SECONDS(3)));
    person_act(CONTAINER_OF(timer, struct person, timer));
}

void person_hears(struct person *person, const struct message *message)
{
    if (message->kind == MESSAGE_REFUSAL && strcmp(message->code, "bad_token") == 0) {
        CHECK(person->was_expelled, "the token that %s was shown is lost", person->name);
        *person->token = '\0';
    }
    if (message->kind == MESSAGE_QUEUE && message->queue.news == QUEUE_MATCHED)
        world.figures[FIGURE_QUEUED] += message->queue.pairing->color == TA_BLACK;
}

void people_open(void)
{
    for (int i = 0; i < PEOPLE; i++) {
        struct person *person = &world.people[i];
        *person = (struct person){
            .is_guest = i < GUESTS,
            .is_panellist = i >= REGULARS - PANELLISTS && i < REGULARS,
            .is_newcomer = i >= REGULARS,
            .was_expelled = i >= REGULARS, /* they sign out, and change their passwords */
            .line = &person->lines[0],
            .missed_since = TA_NEVER,
            .timer.fire = on_wake,
        };
        const char *kind = person->is_newcomer ? "comer" : "member";
        snprintf(person->name, sizeof person->name, "%s%c", person->is_guest ? "guest" : kind, 'A' + i);
        COPY_TEXT(person->first_name, person->name);
        set_timer(&person->timer, roll(SECONDS(3)));
    }
}
