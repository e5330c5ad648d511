/* Every order of commands, drops, restarts, lapses and answers in the ending of a few small games, finished
 * and not. The four promises of the ending are checked on every path.
 *
 * Only what the players and their lines do counts against the depth; time passes and answers come for free,
 * so every path is followed to its end. States that differ only in what is left of a countdown are explored
 * once. The test looks inside the game, to copy it and to tell states apart. */
#include <stdio.h>
#include <stdlib.h>

#include "../unit/endings.h"
#include "core/referee/ending.h"

enum { MOST_PENDING = 12, MOST_ANSWERS = 512, SEEN_SIZE = 1 << 20 };

typedef enum { AT_ONCE, NEVER, WHENEVER } answering;

struct model {
    ta_board board;
    double komi;
    const char *strings[3]; /* a stone of each that can be marked */
    const char *dead;       /* the truth, with every stone named */
    const char *dame;
    double margin; /* Black's, in truth */
    bool adviser_rules;
    answering answers;
    int depth;
    bool has_open_border; /* which the truth closes */
    bool only_quarrels;   /* marks, acceptances and disputes, which lets the search go deeper */
};

/* What the host remembers along one path. */
static struct path {
    struct pending {
        const struct work *answer;
        ta_color whose;
        uint32_t version;
    } pending[MOST_PENDING];
    int pending_count;
    ta_ms elapsed_ms;
    struct stand { /* of a player since the last stop, kept apart from the referee's own books */
        bool has_disputed, has_proposed;
        unsigned owned_marks; /* a bit for each string that they marked, or that was dead on a board they
                                 accepted */
    } stands[2];
} path;

static struct model model;
static ta_points strings;
static ta_point dame;
static struct figures {
    long states, steps, ends, held, appeals, warnings;
    ta_ms longest_ms;
} figures;

static struct seen {
    uint64_t key;
    union {
        int depth;              /* to which a state has been explored */
        int margin_half_points; /* Black's, in the review of two proposals */
    };
} * seen;

static struct work *answers;
static int answer_count;

/* ---- The host ---- */

/* The same question has the same answer, so each is worked out once. */
static const struct work *answer_to(struct work *work)
{
    work->question.whose = TA_NONE;
    work->question.version = 0;
    for (const struct work *known = answers; known < answers + answer_count; known++)
        if (known->kind == work->kind &&
            known->question.marks.dead.count == work->question.marks.dead.count &&
            memcmp((const char *)&known->question, (const char *)&work->question, sizeof work->question) == 0)
            return known;
    assert_true(answer_count < MOST_ANSWERS);
    ta_ref_run_work(work);
    return memcpy(&answers[answer_count++], work, sizeof *work);
}

static void answer(int index)
{
    static ta_work given;
    struct work *work = work_inside(&given);
    *work = *path.pending[index].answer;
    work->question.whose = path.pending[index].whose;
    work->question.version = path.pending[index].version;
    path.pending[index] = path.pending[--path.pending_count];
    ta_game_give_work(table.game, &given, table.now);
}

static void take_work(void)
{
    static ta_work handed;
    struct work *work = work_inside(&handed);
    while (model.answers != NEVER && ta_game_take_work(table.game, &handed)) {
        assert_true(path.pending_count < MOST_PENDING);
        struct pending *taken = &path.pending[path.pending_count++];
        *taken = (struct pending){.whose = work->question.whose, .version = work->question.version};
        taken->answer = answer_to(work);
        if (model.answers == AT_ONCE)
            answer(0);
    }
}

static void pass_time(ta_ms duration_ms)
{
    path.elapsed_ms += duration_ms;
    wait_ms(duration_ms);
}

/* Until something happens. What is unanswered by then is lost, and handed out again if it is still wanted. */
static void lapse(void)
{
    for (uint32_t events = ta_game_event_count(table.game); events == ta_game_event_count(table.game);) {
        assert_true(ta_game_deadline(table.game) != TA_NEVER);
        pass_time(ta_game_deadline(table.game) - table.now);
    }
    if (ta_game_scene(table.game) == TA_SCENE_PROPOSALS || ta_game_scene(table.game) == TA_SCENE_COUNTING)
        EACH_COLOR (color) /* an accepted board has become a proposal */
            path.stands[color].has_proposed |= ta_game_has_accepted(table.game, color);
    forget_tasks(table.game);
    path.pending_count = 0;
}

static void restart(void)
{
    ta_listener *listener = table.game->listener;
    ta_game_free(table.game);
    assert_ok(ta_game_restore(&table.game, table.record.bytes));
    ta_game_listen(table.game, listener, NULL);
    ta_game_delegate(table.game);
    ta_game_suspend(table.game, table.now);
    EACH_COLOR (color)
        come_back(color);
    path.pending_count = 0;
}

/* ---- The players ---- */

enum { TOGGLE, ACCEPT = TOGGLE + 3, DISPUTE, FILL, RESUME, UNSETTLED, LINE, COMMANDS };

static bool is_marked(ta_color who, ta_point point)
{
    return table.game->ending->markings[marking_of(table.game, who)].marked_by[point] != TA_NONE;
}

static void accept(ta_color who)
{
    bool is_proposal = ta_game_scene(table.game) == TA_SCENE_PROPOSALS;
    if (done(who) != TA_OK || !ta_game_has_accepted(table.game, who))
        return;
    path.stands[who].has_proposed |= is_proposal;
    for (int i = 0; i < strings.count; i++)
        path.stands[who].owned_marks |= (unsigned)is_marked(who, strings.at[i]) << i;
}

static void command(ta_color who, int which)
{
    ta_game *game = table.game;
    if (which == LINE) {
        (timing().away[who] ? come_back : drop)(who);
    } else if (ta_game_phase(game) != TA_TIDYING) {
        return;
    } else if (which < ACCEPT && model.strings[which]) {
        ta_point point = strings.at[which];
        if (ta_game_mark(game, who, point, !is_marked(who, point), table.now) == TA_OK &&
            is_marked(who, point))
            path.stands[who].owned_marks |= 1U << which;
    } else if (which == ACCEPT) {
        accept(who);
    } else if (which == FILL && model.dame) {
        ta_game_fill(game, who, dame, game->ending->markings[TA_NONE].filled_by[dame] != who, table.now);
    } else if (which == RESUME) {
        if (ta_game_resume(game, who, table.now) == TA_OK)
            memset(path.stands, 0, sizeof path.stands);
    } else if (which == DISPUTE) {
        path.stands[who].has_disputed |= ta_game_dispute(game, who, table.now) == TA_OK;
    } else if (which == UNSETTLED) {
        ta_game_declare_unsettled(game, who, table.now);
    }
}

/* ---- Telling states apart ---- */

static uint64_t mix(uint64_t key, int64_t value)
{
    key = (key ^ (uint64_t)value) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}

static uint64_t key_of_ending(const struct ending *ending)
{
    uint64_t key = mix(mix(mix(1, ending->has_proposals), ending->has_advice), ending->is_disputed);
    key = mix(mix(key, ending->no_show), ending->has_looked_again);
    /* Once there are proposals, the common board and who made a mark no longer matter. */
    EACH_COLOR (color) {
        const struct marking *marking = &ending->markings[ending->has_proposals ? color : TA_NONE];
        for (int i = 0; i < strings.count; i++) {
            ta_color marker = marking->marked_by[strings.at[i]];
            key = mix(key, ending->has_proposals ? marker != TA_NONE : (int)marker);
            if (!ending->has_proposals)
                key = mix(key, ending->was_accepted[color][strings.at[i]] |
                                   ending->was_conceded[strings.at[i]] << 1);
        }
        if (model.dame)
            key = mix(key, marking->filled_by[dame]);
        ta_party party = ending->parties[color];
        key = mix(key, party.has_accepted | party.is_warned << 1 | party.is_silent << 2 |
                           party.finds_unsettled << 3 | ending->has_waived[color] << 4);
    }
    return key;
}

/* Of all that a record must keep. */
static uint64_t key_of_game(const ta_game *game)
{
    uint64_t key = mix(mix(mix(1, game->phase), ta_game_scene(game)), game->turn);
    key = mix(key, game->phase == TA_PLAYING ? game->move_count - game->resumed_at_move : -1);
    EACH_COLOR (color) {
        key = mix(mix(key, game->seats[color].resumptions), game->result.may_appeal[color]);
        key = mix(mix(key, game->seats[color].had_disputed_unprovoked),
                  (int64_t)(2 * game->result.score[color]));
    }
    key = mix(mix(key, game->result.winner), game->result.reason);
    return game->phase != TA_PLAYING && game->ending ? mix(key, (int64_t)key_of_ending(game->ending)) : key;
}

static uint64_t key_of_state(void)
{
    const struct ending *ending = table.game->phase == TA_TIDYING ? table.game->ending : NULL;
    ta_timing now = timing();
    uint64_t key = key_of_game(table.game), pending = 0;
    EACH_COLOR (color) {
        ta_ms left_ms = now.allowance_ms[color], others_ms = now.allowance_ms[ta_opponent(color)];
        key = mix(key, now.away[color] | (now.guard_ms[color] > 0) << 1 | (left_ms < others_ms) << 2);
    }
    EACH_COLOR (color)
        key = mix(key, ending && is_counted(&ending->markings[marking_of(table.game, color)]));
    for (const struct pending *out = path.pending; ending && out < path.pending + path.pending_count; out++) {
        uint32_t current = out->answer->kind == TA_WORK_COUNT        ? ending->markings[out->whose].version
                           : out->answer->kind == TA_WORK_SETTLEMENT ? ending->word_version
                                                                     : ending->version;
        pending += mix(mix(mix(1, out->answer->kind), out->whose), out->version == current);
    }
    key = mix(key, ending && ending->wants_second_look);
    return mix(mix(key, table.game->in_grace), (int64_t)pending) | 1;
}

static struct seen *look_up(uint64_t key)
{
    size_t slot = (key >> 1) % SEEN_SIZE;
    while (seen[slot].key && seen[slot].key != key)
        slot = (slot + 1) % SEEN_SIZE;
    assert_true(figures.states < SEEN_SIZE / 2);
    return &seen[slot];
}

/* ---- What must hold ---- */

#define require(condition)                                                                                   \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            fail_msg("%s fails after\n%s", #condition, strstr(table.record.bytes, " stop "));                \
    } while (0)

static void check_the_record(void)
{
    ta_game *copy;
    assert_string_equal(ta_game_fault(table.game) ?: "", "");
    assert_ok(ta_game_restore(&copy, table.record.bytes));
    require(key_of_game(copy) == key_of_game(table.game));
    for (size_t i = 0; copy->ending && i < LENGTH(copy->ending->markings); i++) {
        const struct marking *kept = &copy->ending->markings[i], *shown = &table.game->ending->markings[i];
        require(memcmp(kept->marked_by, shown->marked_by, TA_MAX_POINTS) == 0);
        require(kept->version == shown->version);
        require(memcmp(kept->filled_by, shown->filled_by, TA_MAX_POINTS) == 0);
    }
    if (ta_game_result(copy)) {
        ta_count kept, shown;
        ta_game_count(copy, &kept);
        ta_game_count(table.game, &shown);
        require(memcmp(kept.owner, shown.owner, sizeof kept.owner) == 0);
        require(copy->result.reason != TA_BY_COUNT || (kept.score[TA_BLACK] == copy->result.score[TA_BLACK] &&
                                                       kept.score[TA_WHITE] == copy->result.score[TA_WHITE]));
    }
    ta_game_free(copy);
}

/* Nobody is counted out while they have a resumption left, and nobody is held to another's mark. */
static void check_the_players_rights(void)
{
    if (ta_game_phase(table.game) != TA_TIDYING || ta_game_scene(table.game) == TA_SCENE_COUNTING)
        return;
    bool has_proposals = ta_game_scene(table.game) == TA_SCENE_PROPOSALS;
    EACH_COLOR (color) {
        ta_party party = ta_game_party(table.game, color);
        bool has_had_a_say = path.stands[color].has_disputed || party.is_silent ||
                             (has_proposals && (party.has_accepted || path.stands[color].has_proposed));
        bool has_spent_all = table.game->seats[color].resumptions == table.game->terms.rules.resumptions;
        require(party.resumptions_left > 0 || has_had_a_say || has_spent_all ||
                ta_game_no_show(table.game) != TA_NONE);
        require(party.resumptions_left == 0 || ta_game_advice(table.game) == NULL);
        for (int i = 0; has_proposals && i < strings.count; i++)
            require(model.board.stones[strings.at[i]] != color || !is_marked(color, strings.at[i]) ||
                    path.stands[color].owned_marks & 1U << i);
    }
}

/* A review is slow, and depends only on the result and the two proposals. */
static double margin_if_nobody_rules(void)
{
    static ta_review made;
    const ta_result *result = ta_game_result(table.game);
    uint64_t key =
        mix(mix(2, result->reason), (int64_t)(2 * (result->score[TA_BLACK] - result->score[TA_WHITE])));
    EACH_COLOR (color)
        for (int i = 0; i < strings.count; i++)
            key = mix(key, ta_ref_proposes_dead(table.game, color, strings.at[i]));
    struct seen *known = look_up(key | 1);
    if (!known->key) {
        assert_ok(ta_game_review(table.game, &made));
        require(made.is_rated);
        *known = (struct seen){key | 1, .margin_half_points = (int)(2 * (made.fallback.score[TA_BLACK] -
                                                                         made.fallback.score[TA_WHITE]))};
    }
    return known->margin_half_points / 2.0;
}

static int sign(double value)
{
    return (value > 0) - (value < 0);
}

/* Whatever else a player has tried, only what they stand by at the end can cost them anything. */
static bool has_given_it_away(ta_color who)
{
    const struct ending *ending = table.game->ending;
    const struct marking *marking = &ending->markings[ending->has_proposals ? who : TA_NONE];
    for (int i = 0; i < strings.count && ending->parties[who].has_accepted; i++)
        if ((marking->marked_by[strings.at[i]] != TA_NONE) != (strstr(model.dead, model.strings[i]) != NULL))
            return true;
    return ending->parties[who].finds_unsettled || (model.has_open_border && ending->parties[who].is_warned);
}

static double margin_of(const ta_result *result)
{
    return result->score[TA_BLACK] - result->score[TA_WHITE];
}

/* However a player came to get less than the truth, they were warned and have a case, and if nobody rules on
 * it they get the truth after all. */
static void check_the_recourse(const ta_result *result, ta_color who, double side)
{
    ta_party party = ta_game_party(table.game, who);
    if (result->reason != TA_BY_COUNT || sign(side * margin_of(result)) >= sign(side * model.margin))
        return;
    require(party.is_warned);
    require(result->may_appeal[who]);
    require(sign(margin_if_nobody_rules()) == sign(model.margin));
}

static void check_the_result(const ta_result *result)
{
    bool is_held = ta_result_is_held(result);
    const struct ending *ending = table.game->ending;
    figures.ends++;
    figures.held += is_held;
    figures.appeals += result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE];
    if (!ending || ending->version == 0) {
        require(result->reason == TA_BY_TIME || result->reason == TA_BY_ABSENCE);
        /* In resumed play. Only its asker can lose so before both have moved. */
        require(!ta_ref_awaits_first_resumed_move(table.game) || result->winner == ta_game_turn(table.game));
        return;
    }
    if (result->reason == TA_BY_TIME || result->reason == TA_BY_ABSENCE) {
        require(model.has_open_border);
        require(table.game->seats[ending->no_show].had_disputed_unprovoked);
        require(result->may_appeal[ending->no_show]);
        return;
    }
    bool has_ruled = model.adviser_rules && !ending->has_failed && !model.has_open_border;
    require(!is_held || !has_ruled);
    EACH_COLOR (color) {
        double side = color == TA_BLACK ? 1 : -1;
        bool has_accepted = ending->parties[color].has_accepted && !ending->is_disputed;
        require(is_held || result->winner == color || has_accepted || result->may_appeal[color]);
        check_the_recourse(result, color, side);
        if (has_given_it_away(color))
            continue;
        require(is_held || result->reason == TA_BY_COUNT);
        double margin = is_held ? margin_if_nobody_rules() : margin_of(result);
        require(sign(side * margin) >= sign(side * model.margin));
        require(side * margin >= side * model.margin || (!has_ruled && !is_held));
    }
}

/* Two stops, each with all its countdowns, both allowances, a clock, and the graces. */
static void check_the_time(void)
{
    figures.longest_ms = max_ms(figures.longest_ms, path.elapsed_ms);
    require(path.elapsed_ms <= MINUTES(6 + 2 + 2 * 5 + 3));
}

/* ---- The search ---- */

struct snapshot {
    ta_game game;
    struct ending ending;
    struct path path;
    ta_ms now;
    size_t record_length;
};

static void save(struct snapshot *snapshot)
{
    snapshot->game = *table.game;
    if (table.game->ending)
        snapshot->ending = *table.game->ending;
    snapshot->path = path;
    snapshot->now = table.now;
    snapshot->record_length = table.record.length;
}

/* Moves and lines of the record are only ever added, so they need no copy. */
static void load(const struct snapshot *snapshot)
{
    ta_game *game = table.game, kept = snapshot->game;
    if (kept.ending) {
        assert_ok(ta_ref_reserve_ending(game));
        *game->ending = snapshot->ending;
    } else {
        ta_ref_free_ending(game);
    }
    kept.ending = game->ending;
    kept.moves = game->moves;
    kept.move_capacity = game->move_capacity;
    *game = kept;
    path = snapshot->path;
    table.now = snapshot->now;
    table.record.bytes[table.record.length = snapshot->record_length] = '\0';
}

enum { STEP_RESTART = 2 * COMMANDS, STEP_LAPSE, STEP_LOOK, STEP_PASS, STEP_ANSWER };

static void take_step(int step)
{
    if (step < STEP_RESTART)
        command((ta_color)(step % 2), step / 2);
    else if (step == STEP_RESTART)
        restart();
    else if (step == STEP_LAPSE)
        lapse();
    else if (step == STEP_LOOK)
        pass_time(max_ms(timing().guard_ms[TA_BLACK], timing().guard_ms[TA_WHITE]));
    else if (step == STEP_PASS)
        ta_game_play(table.game, ta_game_turn(table.game), TA_PASS, table.now);
    else
        answer(step - STEP_ANSWER);
}

static void explore(int depth) // NOLINT(misc-no-recursion): no deeper than the longest path
{
    take_work();
    check_the_time();
    uint64_t key = key_of_state();
    struct seen *known = look_up(key);
    const ta_result *result = ta_game_result(table.game);
    if (known->key && (known->depth >= depth || result))
        return;
    if (!known->key) {
        figures.states++;
        figures.warnings += table.last.kind == TA_EVENT_WARNING;
        check_the_record();
        check_the_players_rights();
    }
    *known = (struct seen){key, .depth = depth};
    if (result) {
        check_the_result(result);
        return;
    }

    struct snapshot *here = malloc(sizeof *here);
    save(here);
    for (int step = depth ? 0 : STEP_LAPSE; step < STEP_ANSWER + here->path.pending_count; step++) {
        if (model.only_quarrels && step >= 2 * FILL && step <= STEP_RESTART)
            continue;
        take_step(step);
        figures.steps++;
        if (step < STEP_RESTART && table.record.length == here->record_length)
            continue; /* refused, which changes nothing */
        explore(depth - (step <= STEP_RESTART));
        load(here);
    }
    free(here);
}

static void check(struct model checked)
{
    static const char *const names[] = {"at once", "never", "whenever"};
    model = checked;
    path = (struct path){0};
    figures = (struct figures){0};
    seen = calloc(SEEN_SIZE, sizeof *seen);
    answers = malloc(MOST_ANSWERS * sizeof *answers);
    answer_count = 0;
    ta_terms terms = terms_with_komi(model.komi);
    terms.rules.adviser_rules = model.adviser_rules;
    stop_delegating_at(terms, model.board);
    for (strings.count = 0; strings.count < 3 && model.strings[strings.count]; strings.count++)
        strings.at[strings.count] = point_named(model.strings[strings.count]);
    dame = point_named(model.dame ? model.dame : "pass");
    explore(model.depth);
    printf(
        "# depth %d, answers %s: %ld states, %ld steps, %ld ends (%ld held, %ld open to appeal), %ld warnings, "
        "at most %d s\n",
        model.depth, names[model.answers], figures.states, figures.steps, figures.ends, figures.held,
        figures.appeals, figures.warnings, (int)(figures.longest_ms / 1000));
    assert_true(figures.ends > 50);
    free(seen);
    free(answers);
}

static struct model two_dead_stones(double komi, answering how, int depth)
{
    return (struct model){
        TWO_DEAD_STONES, komi, {"B4", "G2", "F1"}, "B4 G2", "E1", 4 - komi, true, how, depth};
}

TEST(the_truthful_player_is_safe_with_prompt_answers)
{
    check(two_dead_stones(6.5, AT_ONCE, 5));
    assert_true(figures.appeals > 0);
    assert_true(figures.warnings > 0);
    assert_int_equal(figures.held, 0);
}

TEST(and_through_a_longer_quarrel)
{
    struct model quarrel = two_dead_stones(0.5, AT_ONCE, 12);
    quarrel.only_quarrels = true;
    check(quarrel);
    quarrel.answers = WHENEVER;
    quarrel.depth = 3;
    check(quarrel);
}

TEST(and_with_answers_in_any_order_or_lost)
{
    check(two_dead_stones(0.5, WHENEVER, 2));
    assert_true(figures.appeals > 0);
    assert_true(figures.warnings > 0);
    assert_true(figures.held > 0);
}

TEST(and_without_any_answers_in_a_game_that_is_jigo)
{
    check(two_dead_stones(4, NEVER, 3));
}

TEST(and_in_a_seki_where_the_adviser_does_not_rule)
{
    check((struct model){SEKI, 4.5, {"B5", "D5"}, "", NULL, -0.5, false, AT_ONCE, 4});
    assert_true(figures.held > 0);
}

TEST(and_where_a_reinforcement_decides)
{
    check((struct model){REINFORCEMENT, -2.5, {"D3", "D1"}, "", "E3", -0.5, true, AT_ONCE, 4});
}

/* Black wins only if the border is closed, and no stone is in question that the adviser cannot settle. */
TEST(and_from_a_board_with_an_open_border)
{
    check((struct model){OPEN_BORDER,
                         OPEN_BORDER_KOMI,
                         {"J2", "G1"},
                         "J2",
                         NULL,
                         1.5,
                         true,
                         AT_ONCE,
                         4,
                         .has_open_border = true});
    assert_true(figures.held > 0);
    assert_true(figures.warnings > 0);
}

TEST(and_from_one_where_the_open_border_is_the_losers)
{
    check((struct model){
        OPEN_BORDER, 0.5, {"J2", "G1"}, "J2", NULL, -2.5, true, WHENEVER, 2, .has_open_border = true});
}

int main(void)
{
    return RUN_ALL(
        RUN(the_truthful_player_is_safe_with_prompt_answers), RUN(and_through_a_longer_quarrel),
        RUN(and_with_answers_in_any_order_or_lost), RUN(and_without_any_answers_in_a_game_that_is_jigo),
        RUN(and_in_a_seki_where_the_adviser_does_not_rule), RUN(and_where_a_reinforcement_decides),
        RUN(and_from_a_board_with_an_open_border), RUN(and_from_one_where_the_open_border_is_the_losers));
}
