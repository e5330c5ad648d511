/* The whole hall on fake time and a fake store, with players who do anything at all. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/testing.h"
#include "core/referee/work.h"
#include "server/hall/hall.h"
#include "server/hall/policy.h"

enum { VISITORS = 6, MOST_GAMES = 4096 };

struct visitor {
    struct session session;
    bool is_connected;
    int unanswered;
};

static struct {
    struct hall *hall;
    struct room rooms[2];
    struct visitor operator;
    struct visitor visitors[VISITORS];
    struct list jobs;
    uint64_t seed;
    ta_ms now;
    uint32_t journalled[MOST_GAMES]; /* entries of each game, its terms included */
    int opened, closed, moves_shown, paired;
} world;

static void submit(void *context, struct job *job)
{
    (void)context;
    if (job->kind == &job_append)
        world.journalled[journal_entry_of(job)->game]++;
    world.opened += job->kind == &job_open_game;
    world.closed += job->kind == &job_close_game;
    list_append(&world.jobs, &job->in_queue);
}

static void fill_random(void *context, void *bytes, size_t count)
{
    (void)context;
    for (uint8_t *byte = bytes; count--; byte++)
        *byte = (uint8_t)draw(&world.seed, 256);
}

static int64_t read_unix_s(void *context)
{
    (void)context;
    return world.now / 1000;
}

static void digest(void *context, const char *token, uint8_t digested[TOKEN_DIGEST_SIZE])
{
    (void)context;
    copy_text((char *)digested, TOKEN_DIGEST_SIZE, token);
}

static void deliver(struct session *session, const struct message *message)
{
    struct visitor *visitor = CONTAINER_OF(session, struct visitor, session);
    assert_true(visitor->is_connected);
    if (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL)
        assert_int_equal(--visitor->unanswered, 0);
    if (message->kind == MESSAGE_EVENT || message->kind == MESSAGE_BOARD) { /* journal, then tell */
        const struct game_view *game =
            message->kind == MESSAGE_EVENT ? &message->event.game : &message->board.game;
        assert_int_equal(world.journalled[game->card->id], ta_game_event_count(game->referee) + 1);
    }
    world.paired += message->kind == MESSAGE_QUEUE && message->queue.news == QUEUE_MATCHED;
    world.moves_shown += message->kind == MESSAGE_EVENT && message->event.event->kind == TA_EVENT_MOVE;
}

/* Open boards take long to count, and the hall has to cope with any answer. */
static void answer_at_random(struct work *work)
{
    const ta_marks *marks = &work->question.marks;
    ta_count_plain(&work->question.board, &marks->dead, marks->komi, &work->answer.tally.count);
    work->answer.is_given = true;
    work->answer.is_decided = draw(&world.seed, 2);
}

/* The store holds nothing, so every name is a guest's. */
static void finish_jobs(void)
{
    for (struct job *job; (job = LIST_FIRST(&world.jobs, struct job, in_queue));) {
        list_remove(&job->in_queue);
        if (job->kind == &job_think)
            answer_at_random(work_inside(&thought_of(job)->work));
        hall_job_done(world.hall, job, world.now);
    }
}

static bool at_whim(char reason[REASON_SIZE])
{
    copy_text(reason, REASON_SIZE, "Not now.");
    return draw(&world.seed, 50);
}

static bool permits(void *context, const struct question *question, char reason[REASON_SIZE])
{
    (void)context, (void)question;
    return at_whim(reason);
}

static bool pairs(void *context, struct proposal *proposal, char reason[REASON_SIZE])
{
    (void)context;
    proposal->terms.handicap += draw(&world.seed, 20) == 0 ? draw(&world.seed, 12) : 0;
    return at_whim(reason);
}

static bool passes(void *context, struct speech *speech, char reason[REASON_SIZE])
{
    (void)context, (void)speech;
    return at_whim(reason);
}

static void hears(void *context, const struct happening *happening)
{
    (void)context;
    assert_true(happening->player || happening->game || happening->report || happening->name);
}

static void draw_rooms(void)
{
    for (size_t i = 0; i < LENGTH(world.rooms); i++) {
        struct room *room = &world.rooms[i];
        *room = room_default(i ? "b" : "club");
        room->number = 2 * (int)i;
        room->challenge_ms = MINUTES(1);
        room->terms = terms_with("nhk:20/30/2");
        room->terms.rules.work_ms = HOURS(1); /* or the referee would count by itself */
        room->has_own_terms = true;
        room->is_blind = room->match.balances = draw(&world.seed, 2);
    }
}

static void open_world(uint64_t seed)
{
    static const struct policy_port policy = {NULL, permits, pairs, passes, hears};
    memset(&world, 0, sizeof world);
    world.seed = seed;
    draw_rooms();
    list_init(&world.jobs);
    struct hall_ports ports = {NULL, submit, fill_random, digest, read_unix_s};
    world.hall = hall_new(&(struct hall_setup){ports, world.rooms, 2, .policy = &policy});
    world.operator=(struct visitor){.session = {.deliver = deliver, .is_operator = true},
                                    .is_connected = true};
    hall_connect(world.hall, &world.operator.session);
}

static void leave(struct visitor *visitor)
{
    if (visitor->is_connected)
        hall_disconnect(world.hall, &visitor->session, world.now - draw(&world.seed, 3000), world.now);
    visitor->is_connected = false;
}

/* Left alone, every game must end by itself, once, and take its players with it. */
static void close_world(void)
{
    for (int i = 0; i < VISITORS; i++)
        leave(&world.visitors[i]);
    leave(&world.operator);
    for (finish_jobs(); hall_deadline(world.hall) != TA_NEVER; finish_jobs())
        hall_expire(world.hall, world.now = max_ms(world.now, hall_deadline(world.hall)));
    assert_true(list_is_empty(hall_games(world.hall)));
    assert_int_equal(world.closed, world.opened);
    assert_int_equal(hall_player_count(world.hall) + hall_listed_game_count(world.hall), 0);
    hall_free(world.hall);
}

static void execute(struct visitor *visitor, const struct request *request)
{
    visitor->unanswered++;
    hall_execute(world.hall, &visitor->session, request, world.now);
    assert_int_equal(visitor->unanswered, visitor->session.is_busy);
}

static void arrive(struct visitor *visitor, const char *name)
{
    *visitor = (struct visitor){.session = {.deliver = deliver, .address = "here", .wants_token = true},
                                .is_connected = true};
    hall_connect(world.hall, &visitor->session);
    execute(visitor, &(struct request){command_find("login"), {name}});
}

#define ANY_OF(...)                                                                                          \
    (const char *[]){__VA_ARGS__}[draw(&world.seed, (int)LENGTH(((const char *[]){__VA_ARGS__})))]

static const char *any_name(void)
{
    return ANY_OF("ann", "ben", "cat", "dan", "eve");
}

static const char *any_word(const struct parameter *parameter)
{
    if (parameter->is_optional && draw(&world.seed, 4))
        return NULL;
    if (strcmp(parameter->name, "point") == 0)
        return ANY_OF("A1", "A2", "B1", "B2", "C1", "C2", "C3", "B3", "A3", "D1", "D2", "Z9");
    if (parameter->type == PARAMETER_PLAYER || parameter->type == PARAMETER_GAME)
        return draw(&world.seed, 8) ? any_name() : ANY_OF("ann-ben", "1", "-", "");
    return draw(&world.seed, 3) ? ANY_OF("0", "2", "9", "b", "on", "pass", "undo", "client", "open", "club")
                                : any_name();
}

static void do_anything(struct visitor *visitor)
{
    struct request request = {command_at((size_t)draw(&world.seed, (int)command_count()))};
    if (visitor == &world.operator)
        request.command = command_find(ANY_OF("kick", "mute", "annul", "announce", "sanctions", "unban"));
    else if (draw(&world.seed, 3)) /* or few games would get anywhere */
        request.command =
            command_find(ANY_OF("challenge", "accept", "play", "play", "play", "pass", "pass", "done", "mark",
                                "dispute", "observe", "adjourn", "load", "queue", "confirm"));
    for (int i = 0; request.command->parameters[i].name; i++)
        request.words[i] = any_word(&request.command->parameters[i]);
    execute(visitor, &request);
}

static void meddle(void)
{
    if (draw(&world.seed, 2) && !world.operator.session.is_busy) {
        do_anything(&world.operator);
    } else {
        draw_rooms();
        hall_set_rooms(world.hall, world.rooms, 1 + draw(&world.seed, 2));
    }
}

static void step(void)
{
    struct visitor *visitor = &world.visitors[draw(&world.seed, VISITORS)];
    struct session *session = &visitor->session;
    int roll = draw(&world.seed, 100);
    if (!visitor->is_connected)
        arrive(visitor, any_name());
    else if (roll < 1 || session->is_dismissed || (!session->player && !session->is_busy))
        leave(visitor);
    else if (roll < 3)
        hall_line_in_doubt(world.hall, session, world.now - 3000, world.now);
    else if (roll < 10)
        hall_line_is_alive(world.hall, session, draw(&world.seed, 900), world.now);
    else if (roll < 15)
        hall_expire(world.hall, world.now += draw(&world.seed, 20000));
    else if (roll < 16 && draw(&world.seed, 10) == 0)
        meddle();
    else if (roll < 40 || session->is_busy)
        finish_jobs();
    else
        do_anything(visitor);
}

TEST(each_command_is_answered_once_nothing_is_shown_unjournalled_and_every_game_ends)
{
    int games = 0, moves_shown = 0, paired = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        printf("# seed %d\n", (int)seed);
        open_world(seed);
        for (int i = 0; i < 60000; i++)
            step();
        close_world();
        games += world.opened;
        paired += world.paired / 2;
        moves_shown += world.moves_shown;
    }
    printf("# %d games, %d of them from the queue; %d moves shown\n", games, paired, moves_shown);
    assert_true(games > 500);
    assert_true(paired > 100);
    assert_true(moves_shown > 5000);
}

int main(void)
{
    return RUN_ALL(RUN(each_command_is_answered_once_nothing_is_shown_unjournalled_and_every_game_ends));
}
