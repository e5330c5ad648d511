/* What the queue costs with 10,000 waiting, against asking ta_match_decide about each of them in the same
 * run. */
#include <math.h>

#include "bench.h"

enum { WAITING = 10000, ARRIVALS = 200 };

/* Each makes a player who has no game with any other, for one reason. */
typedef void crowd(ta_waiter *waiter);

static void apart_in_class(ta_waiter *waiter)
{
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
        waiter->contender.conditions.on[board].classes = (ta_range){60, 107};
}

static ta_wish only(uint64_t value)
{
    return (ta_wish){(int)value, (int)value, (int)value};
}

/* The worst case: two boards, two time systems and two handicaps are tried, and each fails late. */
static void apart_in_time(ta_waiter *waiter)
{
    ta_conditions *conditions = &waiter->contender.conditions;
    conditions->board.value = (int)(lrand48() % TA_BOARD_KINDS);
    conditions->time.value = (int)(lrand48() % 2);
    conditions->handicap.value = (int)(lrand48() % 2);
    for (ta_board_conditions *on = conditions->on; on < conditions->on + TA_BOARD_KINDS; on++) {
        on->move_s = on->byoyomi_s = only(1 + waiter->id % 200);
        on->blocks = on->main_min = only(waiter->id / 200);
    }
}

static void apart_in_board_and_time(ta_waiter *waiter)
{
    apart_in_time(waiter);
    waiter->contender.conditions.board.is_absolute = true;
}

static void apart_by_gap(ta_waiter *waiter)
{
    waiter->contender.conditions.gap = TA_MAX_GAP;
}

static int have_just_met(void *context, uint64_t id, uint64_t opponent)
{
    (void)context, (void)id, (void)opponent;
    return 0;
}

static double longest_turn_ms;
static int pairs;

static void end_turn(double began_ms)
{
    longest_turn_ms = fmax(longest_turn_ms, cpu_ms() - began_ms);
}

static void arrive(ta_queue *queue, crowd *shape, uint64_t id)
{
    int64_t since = id >= WAITING && id % 2 ? -(int64_t)id : (int64_t)id; /* some have kept an old place */
    ta_waiter waiter = {id, since, (int)(lrand48() % 21) - 10};
    waiter.contender = (ta_contender){40 + (int)(lrand48() % 30), ta_conditions_default()};
    if (shape)
        shape(&waiter);
    require_ok(ta_queue_add(queue, &waiter));
}

/* As a host does: one budget for each turn of its loop. */
static void settle(ta_queue *queue)
{
    for (ta_queue_progress progress = TA_QUEUE_BUSY; progress == TA_QUEUE_BUSY;) {
        double began_ms = cpu_ms();
        ta_queue_budget budget = ta_queue_budget_default();
        for (ta_pair pair; (progress = ta_queue_serve(queue, &budget, &pair)) == TA_QUEUE_PAIRED;)
            pairs++;
        end_turn(began_ms);
    }
}

static double baseline_ms(const ta_queue *queue, const ta_match_rules *rules)
{
    double began_ms = cpu_ms();
    ta_match match;
    for (int i = 1; i < ta_queue_count(queue); i++)
        ta_match_decide(rules, &ta_queue_at(queue, i)->contender, &ta_queue_at(queue, 0)->contender,
                        (int[]){0, 0}, 0, &match, NULL);
    return cpu_ms() - began_ms;
}

/* Without a shape everybody has a game with everybody. */
static void measure(const char *name, crowd *shape)
{
    ta_match_rules rules = ta_match_rules_default();
    rules.balances = true;
    ta_queue *queue;
    require_ok(ta_queue_new(&queue, &rules, &(ta_queue_host){.games_since = have_just_met}, 1));
    longest_turn_ms = pairs = 0;
    for (uint64_t id = 0; id < WAITING; id++)
        arrive(queue, shape, id);
    double plain_ms = baseline_ms(queue, &rules), began_ms = cpu_ms();
    require_ok(ta_queue_set_rules(queue, &rules));
    end_turn(began_ms);
    settle(queue);
    double pass_ms = cpu_ms() - began_ms, total_ms = 0, worst_ms = 0;
    require(pairs == (shape ? 0 : WAITING / 2), "the crowd is not paired as its shape means");

    for (uint64_t id = WAITING; shape && id < WAITING + ARRIVALS; id++) {
        began_ms = cpu_ms();
        arrive(queue, shape, id);
        settle(queue);
        double arrival_ms = cpu_ms() - began_ms;
        total_ms += arrival_ms;
        worst_ms = fmax(worst_ms, arrival_ms);
        ta_queue_remove(queue, id - WAITING);
    }
    printf("%-24s %9.0f ms %10.2f ms", name, pass_ms, longest_turn_ms);
    if (shape)
        printf(" %8.3f ms %7.3f ms %7.1f ms %6.3fx", total_ms / ARRIVALS, worst_ms, plain_ms,
               total_ms / ARRIVALS / plain_ms);
    printf("\n");
    ta_queue_free(queue);
}

int main(void)
{
    printf("A balancing queue with %d waiting. Targets: a turn under 20 ms, an arrival under 1 ms.\n",
           WAITING);
    printf("%-24s %12s %13s %11s %10s %10s %7s\n", "kept apart by", "all at once", "longest turn",
           "an arrival", "the worst", "baseline", "ratio");
    measure("class", apart_in_class);
    measure("board and time ranges", apart_in_board_and_time);
    measure("time ranges", apart_in_time);
    measure("rematch gap", apart_by_gap);
    measure("nothing", NULL);
    return EXIT_SUCCESS;
}
