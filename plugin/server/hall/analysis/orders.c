/* The queue for the engine. Orders take turns, one position each, and a player has one for a line and one for
 * a single position. So nobody's whole game keeps another waiting. */
#include <stdlib.h>

#include "server/hall/analysis/analysis.h"

enum { MAX_ORDERS = 64 };

struct order {
    uint64_t identity, study_id;
    struct job *position; /* or else it is for these nodes, the next one last */
    ta_node *nodes;
    int node_count;
    struct list in_turn;
};

static void order_clear(struct order *order)
{
    if (order->position)
        job_free(order->position);
    free(order->nodes);
    order->position = NULL;
    order->nodes = NULL;
    order->node_count = 0;
}

static void order_free(struct order *order)
{
    list_remove(&order->in_turn);
    order_clear(order);
    free(order);
}

void orders_free(struct hall *hall)
{
    LIST_EACH (order, &hall->analysis.orders, struct order, in_turn)
        order_free(order);
}

int orders_waiting_in(const struct hall *hall, uint64_t study_id)
{
    int count = 0;
    LIST_EACH (order, &hall->analysis.orders, const struct order, in_turn)
        count += order->study_id == study_id ? order->node_count : 0;
    return count;
}

static const struct player *player_of_session(const struct hall *hall, uint64_t session_id)
{
    const struct session *session = map_get(&hall->sessions_by_id, session_id);
    return session ? session->player : NULL;
}

/* ---- What comes back ---- */

static void tell_audience(struct hall *hall, const struct study *study, const struct inquiry *inquiry)
{
    const struct study_line *line = &inquiry->situation.line;
    const struct evaluation *evaluation = &inquiry->evaluation;
    const struct analysis_row row = {
        .node = line->node,
        .move_number = line->move_number,
        .is_known = true,
        .lead = evaluation->lead,
        .best = (ta_point)(evaluation->suggestion_count ? evaluation->suggestions[0].moves[0] : TA_NO_POINT),
    };
    int waiting = orders_waiting_in(hall, study->card.id);
    audience_tell(hall, &study->audience,
                  MESSAGE(MESSAGE_ANALYSIS, .analysis = {study->card.id, &line->board, &row, 1,
                                                         .has_engine = true, .waiting = waiting,
                                                         .is_last = !waiting && !inquiry->asker_session_id}));
}

static void publish(struct hall *hall, const struct job *job)
{
    const struct inquiry *inquiry = inquiry_of(job);
    const struct study *study = study_find(hall, inquiry->spot.study_id);
    const struct player *asker = player_of_session(hall, inquiry->asker_session_id);
    job_submit(hall, inquiry_copy(job, &job_save_evaluation));
    if (study && !inquiry->spot.moves)
        tell_audience(hall, study, inquiry);
    if (study && player_study(asker) == study)
        player_tell(asker, MESSAGE(MESSAGE_EVALUATION, .evaluation = {inquiry->spot, &inquiry->situation.line,
                                                                      &inquiry->evaluation}));
}

/* The rest of the line would most likely fail too. */
static void give_up(struct hall *hall, const struct inquiry *inquiry)
{
    const struct study *study = study_find(hall, inquiry->spot.study_id);
    const struct player *asker = player_of_session(hall, inquiry->asker_session_id);
    struct message *news = MESSAGE(
        MESSAGE_ANNOUNCEMENT, .code = "analysis_failed",
        .phrase = PHRASE("The analysis has stopped, because its engine gave no answer. Try again later."));
    if (asker)
        player_tell(asker, news);
    if (inquiry->asker_session_id)
        return;
    LIST_EACH (order, &hall->analysis.orders, struct order, in_turn)
        if (!order->position && order->study_id == inquiry->spot.study_id)
            order_free(order);
    if (study)
        audience_tell(hall, &study->audience, news);
}

static void hand_out(struct hall *hall);

static void on_evaluated(struct hall *hall, struct job *job)
{
    hall->analysis.evaluating--;
    if (hall->is_closing)
        return;
    if (job->succeeded)
        publish(hall, job);
    else
        give_up(hall, inquiry_of(job));
    hand_out(hall);
}

/* ---- What goes out ---- */

/* NULL for a node that has been deleted, or that a game has come to meanwhile. */
static struct job *take_position(const struct hall *hall, const struct study *study, struct order *order)
{
    struct job *job = order->position;
    order->position = NULL;
    if (job)
        return job;
    ta_node node = order->nodes[--order->node_count];
    if (!ta_tree_has(study->nodes.tree, node))
        return NULL;
    job = job_new(&job_evaluate);
    struct inquiry *inquiry = inquiry_of(job);
    inquiry->spot = (struct spot){study->card.id, .node = node};
    situation_of_study(&inquiry->situation, study, node);
    inquiry->key = situation_key(&inquiry->situation);
    if (!situation_is_at_stake(hall, &inquiry->situation))
        return job;
    job_free(job);
    order->node_count = 0;
    return NULL;
}

static void hand_out(struct hall *hall)
{
    struct list *orders = &hall->analysis.orders;
    while (hall->analysis.evaluating < hall->analysis.most_evaluating && !list_is_empty(orders)) {
        struct order *order = CONTAINER_OF(list_pop(orders), struct order, in_turn);
        const struct study *study = study_find(hall, order->study_id);
        struct job *job = study ? take_position(hall, study, order) : NULL;
        if (study && order->node_count)
            list_append(orders, &order->in_turn);
        else
            order_free(order);
        if (job) {
            job->follow_up = on_evaluated;
            hall->analysis.evaluating++;
            job_submit(hall, job);
        }
    }
}

void hall_set_analyst(struct hall *hall, int positions_at_once)
{
    hall->analysis.most_evaluating = positions_at_once;
    if (!positions_at_once)
        orders_free(hall);
}

/* The one that a new order replaces, or NULL. A study has one line ordered, however many of its people ask.
 */
static struct order *earlier_order(const struct call *call, uint64_t study_id, bool is_of_line)
{
    struct order *own = NULL;
    LIST_EACH (order, &call->hall->analysis.orders, struct order, in_turn) {
        if (is_of_line != !order->position)
            continue;
        if (is_of_line && order->study_id == study_id)
            return order;
        own = order->identity == call->player->account.identity ? order : own;
    }
    return own;
}

/* An empty one, with its place in the queue. NULL after a refusal. */
static struct order *order_for(struct call *call, uint64_t study_id, bool is_of_line)
{
    struct list *orders = &call->hall->analysis.orders;
    struct order *order = earlier_order(call, study_id, is_of_line);
    if (!order && list_length(orders) >= MAX_ORDERS) {
        refuse(call, "busy", "Many analyses are waiting. Try again in a few minutes.");
        return NULL;
    }
    if (!order) {
        order = NEW(struct order);
        order->identity = call->player->account.identity;
        list_append(orders, &order->in_turn);
    }
    order_clear(order);
    order->study_id = study_id;
    return order;
}

bool order_position(struct call *call, struct job *job)
{
    struct order *order = order_for(call, inquiry_of(job)->spot.study_id, false);
    if (!order) {
        job_free(job);
        return false;
    }
    order->position = job;
    hand_out(call->hall);
    return true;
}

bool order_line(struct call *call, const struct stored_line *line)
{
    struct order *order = order_for(call, line->study_id, true);
    if (!order)
        return false;
    order->nodes = allocate((size_t)line->row_count * sizeof *order->nodes);
    for (int i = line->row_count; i-- > 0;)
        if (!line->rows[i].is_known)
            order->nodes[order->node_count++] = line->rows[i].node;
    if (order->node_count)
        hand_out(call->hall);
    else
        order_free(order);
    return true;
}
