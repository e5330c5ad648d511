/* A pass over a queue, in slices. Each player in turn looks among those who came later, since those who
 * came earlier have already looked at them. */
#include "common/util.h"
#include "core/assert.h"
#include "core/match/queue_state.h"

enum {
    /* A balance counts up to this many games. Without a limit the strongest players, who can never even out
     * theirs, would be shunned by everybody else. */
    GREATEST_NEED = 8,
    GRADES = 4 * GREATEST_NEED + 1,

    /* In comparisons. */
    QUESTION_COST = 8,
    ROWS_PER_COMPARISON = 8, /* that are only walked over or shifted */
    PREFETCHED_ROWS = 8,
};

ta_queue_budget ta_queue_budget_default(void)
{
    return (ta_queue_budget){.comparisons = 50000, .proposals = 64};
}

static int within(int number, int limit)
{
    return max_int(-limit, min_int(number, limit));
}

/* How well the direction of their game suits both. The best grade is 0. */
static int grade_of(const ta_queue *queue, const struct entry *served, const struct entry *other)
{
    if (!queue->rules.balances)
        return 0;
    int upwards = within(served->stance.class_number - other->stance.class_number, 1);
    return GRADES / 2 + upwards * (within(served->waiter.balance, GREATEST_NEED) -
                                   within(other->waiter.balance, GREATEST_NEED));
}

static bool gap_holds(const ta_queue *queue, const ta_waiter *waiter, const ta_waiter *opponent,
                      ta_queue_budget *budget)
{
    int gap = waiter->contender.conditions.gap;
    if (!gap || !queue->host.games_since)
        return true;
    budget->comparisons -= QUESTION_COST;
    return queue->host.games_since(queue->host.context, waiter->id, opponent->id) >= gap;
}

static bool have_game(const ta_queue *queue, const struct entry *first, const struct entry *second,
                      ta_queue_budget *budget)
{
    int chosen[CHOICES];
    return ta_stances_fit(&first->stance, &second->stance, chosen) &&
           gap_holds(queue, &first->waiter, &second->waiter, budget) &&
           gap_holds(queue, &second->waiter, &first->waiter, budget);
}

/* The top bit of a linear congruential generator, with Knuth's constants. */
static unsigned toss(ta_queue *queue)
{
    queue->random = queue->random * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(queue->random >> 63);
}

/* Whether two who have a game are to play. */
static bool propose(ta_queue *queue, const ta_waiter *first, const ta_waiter *second, ta_queue_budget *budget,
                    ta_pair *pair)
{
    static const int gaps_are_known_to_hold[2] = {TA_NEVER_MET, TA_NEVER_MET};
    budget->proposals--;
    *pair = (ta_pair){.waiters = {*first, *second}};
    ta_status status = ta_match_decide(&queue->rules, &first->contender, &second->contender,
                                       gaps_are_known_to_hold, toss(queue), &pair->match, NULL);
    return ta_assert(&queue->fault, first->id != second->id, "a player is paired with themselves") &&
           ta_assert(&queue->fault, status == TA_OK, "two players whose conditions fit have no game") &&
           ta_assert(&queue->fault, ta_terms_check(&pair->match.terms) == TA_OK,
                     "a pair's terms cannot be played") &&
           (!queue->host.allows || queue->host.allows(queue->host.context, pair));
}

static bool is_spent(const ta_queue_budget *budget)
{
    return budget->comparisons <= 0 || budget->proposals <= 0;
}

/* A pass is rare enough to find the cache cold. Unless it is inlined, GCC drops this as having no effect. */
static inline __attribute__((always_inline)) void prefetch_after(const struct rows *rows, int index)
{
    if (index + PREFETCHED_ROWS >= rows->count)
        return;
    const struct entry *entry = rows->at[index + PREFETCHED_ROWS].entry;
    __builtin_prefetch(&entry->stance);
    __builtin_prefetch(entry->stance.spans[TA_9X9]);
    __builtin_prefetch(&entry->waiter.balance);
}

/* Tries the opponents of the turn's grade, and notes which grade is worth trying next. */
static ta_queue_progress try_grade(ta_queue *queue, const struct row *served, ta_queue_budget *budget,
                                   ta_pair *pair)
{
    struct turn *turn = &queue->turn;
    const struct rows *rows = served->state == FRESH ? &queue->all : &queue->fresh;
    for (int i = rows_seek(rows, turn->last_tried); i < rows->count; i++) {
        const struct row *other = &rows->at[i];
        prefetch_after(rows, i);
        if (!is_before(turn->last_tried, other->place))
            continue;
        if (queue->fault)
            break;
        if (is_spent(budget))
            return TA_QUEUE_BUSY;
        budget->comparisons--;
        turn->last_tried = other->place;

        int grade = grade_of(queue, served->entry, other->entry);
        if (other->state == ARRIVED || grade < turn->grade || grade >= turn->next_grade ||
            !have_game(queue, served->entry, other->entry, budget))
            continue;
        if (grade > turn->grade)
            turn->next_grade = grade;
        else if (propose(queue, &served->entry->waiter, &other->entry->waiter, budget, pair))
            return TA_QUEUE_PAIRED;
    }
    return TA_QUEUE_SETTLED;
}

static struct turn turn_of(struct place served, int grade)
{
    return (struct turn){.served = served, .last_tried = served, .grade = grade, .next_grade = GRADES};
}

static ta_queue_progress take_turn(ta_queue *queue, const struct row *served, ta_queue_budget *budget,
                                   ta_pair *pair)
{
    struct turn *turn = &queue->turn;
    if (is_before(turn->served, served->place))
        *turn = turn_of(served->place, 0);
    for (; served->state != ARRIVED && turn->grade < GRADES;
         *turn = turn_of(served->place, turn->next_grade)) {
        ta_queue_progress progress = try_grade(queue, served, budget, pair);
        if (progress != TA_QUEUE_SETTLED)
            return progress;
    }
    return TA_QUEUE_SETTLED;
}

static ta_queue_progress continue_pass(ta_queue *queue, ta_queue_budget *budget, ta_pair *pair)
{
    const struct rows *all = &queue->all;
    for (int i = rows_seek(all, queue->turn.served); i < all->count; i++) {
        prefetch_after(all, i);
        ta_queue_progress progress = take_turn(queue, &all->at[i], budget, pair);
        if (progress == TA_QUEUE_PAIRED) {
            budget->comparisons -= all->count / ROWS_PER_COMPARISON;
            ta_queue_vacate(queue, queue->turn.served);
            ta_queue_vacate(queue, queue->turn.last_tried);
        }
        if (progress != TA_QUEUE_SETTLED)
            return progress;
    }
    queue->fresh.count = 0;
    return TA_QUEUE_SETTLED;
}

static void begin_pass(ta_queue *queue)
{
    for (int i = 0; i < queue->all.count; i++) {
        struct row *row = &queue->all.at[i];
        ta_assert(&queue->fault, i == 0 || is_before(row[-1].place, row->place), "the queue is out of order");
        row->state = row->state == ARRIVED ? FRESH : SETTLED;
        if (row->state == FRESH)
            queue->fresh.at[queue->fresh.count++] = *row;
    }
    queue->has_arrivals = false;
    queue->turn = turn_of((struct place){INT64_MIN, 0}, 0);
}

ta_queue_progress ta_queue_serve(ta_queue *queue, ta_queue_budget *budget, ta_pair *pair)
{
    ta_queue_progress progress = TA_QUEUE_SETTLED;
    while (progress == TA_QUEUE_SETTLED && !queue->fault && (queue->fresh.count || queue->has_arrivals)) {
        if (!queue->fresh.count)
            begin_pass(queue);
        progress = continue_pass(queue, budget, pair);
    }
    return progress;
}
