/* The studies that are in memory, and coming into one and leaving it. */
#include <stdlib.h>

#include "server/hall/people/personal.h"
#include "server/hall/slow/slow.h"
#include "server/hall/study/inside.h"
#include "server/hall/talk/talk.h"

enum {
    IDLE_MS = 10 * 60 * 1000, /* then an empty one leaves memory, and its undo is forgotten */
    MAX_OPEN_STUDIES = 500,
    MAX_OPEN_BYTES = 256 << 20,
    BYTES_A_NODE = 300, /* of memory, beside its text */

    /* A page of nodes must fit a connection's output, even if JSON has to escape every byte. */
    PAGE_BYTES = 96 << 10,
    PAGE_BYTES_A_NODE = 24,
};

struct study *study_find(const struct hall *hall, uint64_t id)
{
    return map_get(&hall->studies.by_id, id);
}

bool hall_has_study(const struct hall *hall, uint64_t id)
{
    return study_find(hall, id);
}

struct study_view study_view_of(const struct study *study, const struct player *reader)
{
    return (struct study_view){
        .card = &study->card,
        .members = &study->members,
        .nodes = &study->nodes,
        .line = &study->line,
        .powers = reader ? study_powers(&study->card, &study->members, reader->account.identity) : 0,
        .audience_count = study->audience.count,
        .can_undo = study->done_count > 0,
        .can_redo = study->done_count < study->edit_count,
    };
}

static void show(const struct study *study, const struct player *player, enum study_showing showing)
{
    player_tell(player, MESSAGE(MESSAGE_STUDY, .study = {study_view_of(study, player), showing}));
}

void study_show_again(const struct player *player)
{
    if (player->attendance)
        show(player_study(player), player, STUDY_OPENED);
}

/* ---- The audience ---- */

static void tell_presence(const struct study *study, const struct player *player, bool is_here)
{
    if (!study->hall->is_closing)
        audience_tell(
            study->hall, &study->audience,
            MESSAGE(MESSAGE_STUDY_PRESENCE, .study_presence = {study->card.id, &player->account, is_here}));
}

static void show_out(struct player *player, enum study_exit exit)
{
    uint64_t id = player_study(player)->card.id;
    audience_leave(player->attendance);
    player->attendance = NULL;
    player_tell(player, MESSAGE(MESSAGE_STUDY_EXIT, .study_exit = {id, exit}));
}

void study_leave(struct player *player, enum study_exit exit)
{
    struct study *study = player_study(player);
    if (!study)
        return;
    show_out(player, exit);
    tell_presence(study, player, false);
    if (!study->audience.count)
        timers_set(&study->hall->timers, &study->timer, study->hall->now + IDLE_MS);
}

bool call_may_study(struct call *call)
{
    return !player_live_game(call->player) || refuse(call, "playing", "Finish your own game first.");
}

void study_enter(struct call *call, struct study *study)
{
    struct player *player = call->player;
    if (!call_may_study(call))
        return;
    if (!player_may_read_from(call->hall, player, study->card.owner)) {
        refuse(call, "not_allowed", "Your account can open only the studies of your friends.");
        return;
    }
    if (player_study(player) != study) {
        if (study->audience.count >= MAX_STUDY_AUDIENCE &&
            player->account.identity != study->card.owner_identity) {
            refuse(call, "too_many", "That study is full: %d people are in it.", MAX_STUDY_AUDIENCE);
            return;
        }
        study_leave(player, STUDY_EXIT_ASKED);
        slow_put_away(player);
        tell_presence(study, player, true);
        player->attendance = audience_join(&study->audience, player);
        list_remove(&player->attendance->of_player); /* a player's watches are all of games */
        timers_set(&call->hall->timers, &study->timer, TA_NEVER);
    }
    show(study, player, STUDY_OPENED);
}

/* ---- Memory ---- */

void study_close(struct study *study, enum study_exit exit)
{
    struct hall *hall = study->hall;
    LIST_EACH (watch, &study->audience.watches, struct watch, of_audience)
        show_out(watch->player, exit);
    timers_set(&hall->timers, &study->timer, TA_NEVER);
    map_remove(&hall->studies.by_id, study->card.id);
    list_remove(&study->in_hall);
    hall->studies.closed_count++;
    history_free(study);
    nodes_free(&study->nodes);
    free(study->sgf);
    free(study);
}

void studies_free(struct hall *hall)
{
    LIST_EACH (study, &hall->studies.open, struct study, in_hall)
        study_close(study, STUDY_EXIT_ASKED);
    map_free(&hall->studies.by_id);
}

static bool names_person(const struct study *study, const struct account *account)
{
    bool is_named = study->card.owner_identity == account->identity ||
                    members_find(&study->members, account->identity) >= 0;
    EACH_COLOR (color) {
        const char *player = ta_tree_value(study->nodes.tree, TA_ROOT, color == TA_BLACK ? "PB" : "PW", 0);
        is_named |= study->card.game_id && player && strcmp(player, account->name) == 0;
    }
    return is_named;
}

/* The store has rewritten them, so they have to be read again. */
void studies_follow_change(struct hall *hall, const struct person_change *change)
{
    LIST_EACH (study, &hall->studies.open, struct study, in_hall) {
        bool is_gone = person_is_erased(change) && study->card.owner_identity == change->account.identity;
        if (names_person(study, &change->account))
            study_close(study, is_gone ? STUDY_EXIT_DELETED : STUDY_EXIT_CHANGED);
    }
}

static void on_idle(struct timer *timer)
{
    study_close(CONTAINER_OF(timer, struct study, timer), STUDY_EXIT_ASKED);
}

static size_t memory_of(const struct nodes *nodes)
{
    return nodes->bytes + (size_t)ta_tree_node_count(nodes->tree) * BYTES_A_NODE;
}

/* Those without an audience give way. */
static bool make_room(struct hall *hall, size_t wanted_bytes)
{
    size_t bytes = wanted_bytes;
    LIST_EACH (study, &hall->studies.open, struct study, in_hall)
        bytes += memory_of(&study->nodes);
#define IS_FULL (bytes > MAX_OPEN_BYTES || hall->studies.by_id.count >= MAX_OPEN_STUDIES)
    LIST_EACH (study, &hall->studies.open, struct study, in_hall) {
        if (!IS_FULL || study->audience.count)
            continue;
        bytes -= memory_of(&study->nodes);
        study_close(study, STUDY_EXIT_ASKED);
    }
    return !IS_FULL;
}

struct study *study_adopt(struct call *call, struct stored_study *stored)
{
    struct hall *hall = call->hall;
    if (!make_room(hall, memory_of(&stored->nodes))) {
        refuse(call, "too_many", "Too many studies are open on this server. Please try again later.");
        return NULL;
    }
    struct study *study = NEW(struct study);
    study->card = stored->card;
    study->members = stored->members;
    study->nodes = stored->nodes;
    stored->nodes = (struct nodes){0};
    study->hall = hall;
    study->timer.fire = on_idle;
    list_init(&study->audience.watches);
    study->audience.chat_place = chat_place("study %ju", (uintmax_t)study->card.id);
    line_find(&study->line, study->nodes.tree, study->card.current);
    list_append(&hall->studies.open, &study->in_hall);
    map_put(&hall->studies.by_id, study->card.id, study);
    timers_set(&hall->timers, &study->timer, hall->now + IDLE_MS);
    return study;
}

/* ---- The store ---- */

/* A guest's may have lapsed while it was open. */
static void close_if_gone(struct hall *hall, struct job *job)
{
    struct study *study = study_find(hall, study_change_of(job)->card.id);
    if (study && !job->succeeded)
        study_close(study, STUDY_EXIT_DELETED);
}

void study_store(struct study *study, const struct images *images, const struct study_members *members)
{
    struct job *job = job_new(&job_change_study);
    struct study_change *change = study_change_of(job);
    study->card.changed_unix_s = hall_unix_s(study->hall);
    study->card.node_count = ta_tree_node_count(study->nodes.tree);
    change->card = study->card;
    change->highest = study->nodes.highest;
    for (int i = 0; images && i < images->count; i++) {
        struct node_image copy = images->at[i];
        copy.text = copy.text ? must(strdup(copy.text)) : NULL;
        images_add(&change->images, copy);
    }
    if (members)
        change->members = memcpy(NEW(struct study_members), members, sizeof *members);
    job->follow_up = close_if_gone;
    job_submit(study->hall, job);
}

void study_settings_changed(struct study *study)
{
    study_store(study, NULL, &study->members);
    LIST_EACH (watch, &study->audience.watches, struct watch, of_audience)
        if (!study_admits(&study->card, &study->members, watch->player->account.identity, study->card.key))
            study_leave(watch->player, STUDY_EXIT_SENT_OUT);
    LIST_EACH (watch, &study->audience.watches, struct watch, of_audience)
        show(study, watch->player, STUDY_SETTINGS);
}

/* One answer for both, so that nobody learns which private ones there are. */
static void refuse_unknown(struct call *call)
{
    refuse(call, "no_study", "There is no such study, or it is not open to you.");
}

static void after_read(struct call *call, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    if (!call->player)
        return;
    /* If any has left memory meanwhile, it may have been this one, with changes that came after the read. */
    if (study_find(call->hall, stored->card.id) || stored->closed_count != call->hall->studies.closed_count) {
        study_open(call, stored->card.id, stored->key);
        return;
    }
    struct study *study = job->succeeded ? study_adopt(call, stored) : NULL;
    if (study)
        study_enter(call, study);
    else if (!job->succeeded)
        refuse_unknown(call);
}

void study_open(struct call *call, uint64_t id, const char *key)
{
    struct study *study = study_find(call->hall, id);
    uint64_t identity = call->player->account.identity;
    if (!study) {
        struct job *job = job_new(&job_read_study);
        struct stored_study *stored = stored_study_of(job);
        stored->card.id = id;
        stored->asker_identity = identity;
        stored->closed_count = call->hall->studies.closed_count;
        COPY_TEXT(stored->key, key);
        call_defer(call, job, after_read);
    } else if (study == player_study(call->player) ||
               study_admits(&study->card, &study->members, identity, key)) {
        study_enter(call, study);
    } else {
        refuse_unknown(call);
    }
}

/* ---- Commands ---- */

struct study *study_given(struct call *call, unsigned powers)
{
    struct study *study = player_study(call->player);
    if (!study)
        refuse(call, "no_study", "You are not in a study.\tType study list to find one.");
    else if (!powers || study_view_of(study, call->player).powers & powers)
        return study;
    else if (powers == POWER_OWNER)
        refuse(call, "not_owner", "Only %s, who owns this study, may do that.", study->card.owner);
    else
        refuse(call, "no_control", "You do not have control of this study. Ask %s for it.",
               study->card.owner);
    return NULL;
}

ta_node study_node_given(struct call *call, const struct study *study)
{
    if (!study)
        return TA_NO_NODE;
    const struct argument *given = call_argument(call, "node");
    ta_node node = given->word ? given->number : study->card.current;
    if (ta_tree_has(study->nodes.tree, node))
        return node;
    refuse(call, "no_node", "That move is not in this study. Somebody may have deleted it.");
    return TA_NO_NODE;
}

void run_study_open(struct call *call)
{
    if (call_may_study(call))
        study_open(call, call_argument(call, "study")->id, call_word(call, "key") ?: "");
}

void run_study_leave(struct call *call)
{
    study_leave(call->player, STUDY_EXIT_ASKED);
}

void run_study_show(struct call *call)
{
    if (study_given(call, 0))
        show(player_study(call->player), call->player, STUDY_REFRESHED);
}

void run_study_moves(struct call *call)
{
    if (study_given(call, 0))
        show(player_study(call->player), call->player, STUDY_MOVES);
}

/* A node's number is higher than its parent's, so each page has only nodes whose parents have been sent. */
void run_study_nodes(struct call *call)
{
    const struct study *study = study_given(call, 0);
    if (!study)
        return;
    const struct nodes *nodes = &study->nodes;
    ta_node from = max_int(call_argument(call, "from")->number, TA_ROOT), to = from;
    for (size_t bytes = 0; to <= nodes->highest && bytes < PAGE_BYTES; to++)
        bytes += ta_tree_has(nodes->tree, to) ? PAGE_BYTES_A_NODE + nodes_bytes_of(nodes, to) : 1;
    reply(call, MESSAGE(MESSAGE_STUDY_NODES,
                        .study_nodes = {study_view_of(study, call->player), from, to, to <= nodes->highest}));
}

void run_study_who(struct call *call)
{
    const struct study *study = study_given(call, 0);
    if (!study)
        return;
    const struct account *rows[MAX_STUDY_AUDIENCE + 1], **row = rows; /* the owner always gets in */
    LIST_EACH (watch, &study->audience.watches, const struct watch, of_audience)
        *row++ = &watch->player->account;
    reply(call, MESSAGE(MESSAGE_STUDY_PEOPLE, .study_people = {study_view_of(study, call->player), rows}));
}

void run_study_discard(struct call *call)
{
    struct study *study = study_given(call, role_moderates(call->player->account.role) ? 0 : POWER_OWNER);
    if (study && study->card.id != call_argument(call, "study")->id)
        refuse(call, "no_study", "Open the study that you want to delete first.");
    if (!study || call->is_answered)
        return;
    struct job *job = job_new(&job_delete_study);
    stored_study_of(job)->card.id = study->card.id;
    job_submit(call->hall, job);
    LOG(call->hall, "%s deleted study %ju of %s", call->player->account.name, (uintmax_t)study->card.id,
        study->card.owner);
    study_close(study, STUDY_EXIT_DELETED);
}
