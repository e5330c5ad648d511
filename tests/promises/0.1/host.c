/* A host written for release 0.1, with which it printed host.txt. Never change either file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tachiai/tachiai.h>

static ta_game *game;
static ta_ms now;
static char record[1 << 16];

static void say(const char *what, ta_status status)
{
    printf("%s: %s\n", what, ta_status_name(status));
}

#define SAY(call) say(#call, call)

static void keep(const char *line)
{
    size_t length = strlen(record);
    snprintf(record + length, sizeof record - length, "%s\n", line);
}

/* How many events the adviser causes, and when, is its own business. */
static void hear(void *context, const ta_event *event)
{
    char line[TA_EVENT_TEXT_SIZE], point[TA_POINT_TEXT_SIZE] = "-";
    (void)context;
    if (event->number)
        keep(ta_event_format(event, line));
    if (event->kind == TA_EVENT_COUNT || event->kind == TA_EVENT_ADVICE)
        return;
    if (event->point != TA_NO_POINT)
        ta_point_format(ta_game_board(game), event->point, point);
    printf("  %s by %d at %s, taking %d; %s; clocks %d+%d and %d+%d\n", ta_event_name(event->kind),
           (int)event->who, point, event->captured ? event->captured->count : 0,
           ta_scene_name(event->timing.scene), event->timing.clock[TA_BLACK].main_ms,
           event->timing.clock[TA_BLACK].period_ms, event->timing.clock[TA_WHITE].main_ms,
           event->timing.clock[TA_WHITE].period_ms);
}

static void begin(const ta_terms *terms)
{
    char line[TA_TERMS_TEXT_SIZE];
    ta_game_free(game);
    now = 0;
    record[0] = '\0';
    SAY(ta_game_new(&game, terms, now));
    ta_game_listen(game, hear, NULL);
    keep(ta_terms_format(terms, line));
    puts(line);
}

static ta_point at(const char *name)
{
    return (ta_point)(strcmp(name, "pass") == 0 ? TA_PASS : ta_point_parse(ta_game_board(game), name));
}

static void play(const char *points)
{
    char name[8];
    for (int length; sscanf(points, "%7s%n", name, &length) == 1; points += length) {
        ta_status status = ta_game_play(game, ta_game_turn(game), at(name), now += 2000);
        if (status != TA_OK)
            say(name, status);
    }
}

static void show_result(void)
{
    char text[TA_RESULT_TEXT_SIZE];
    const ta_result *result = ta_game_result(game);
    printf("result: %s by %s\n", ta_result_format(result, text), ta_reason_name(result->reason));
}

static ta_terms small_terms(const char *time)
{
    ta_terms terms = ta_terms_default();
    terms.width = terms.height = 5;
    terms.komi = 0.5;
    terms.rules.undo = true;
    SAY(ta_time_parse(time, &terms.time));
    return terms;
}

static void do_the_work(void)
{
    static ta_work work;
    while (ta_game_take_work(game, &work)) {
        ta_work_run(&work);
        ta_game_give_work(game, &work, now);
    }
}

static void play_to_a_count(bool delegates)
{
    ta_terms terms = small_terms("byoyomi:10/30/3");
    begin(&terms);
    if (delegates)
        ta_game_delegate(game);
    play("B3 B3 E1");
    SAY(ta_game_offer(game, TA_WHITE, TA_OFFER_UNDO, 0, now));
    SAY(ta_game_offer(game, TA_BLACK, TA_OFFER_UNDO, 0, now));
    play("C3 B2 C2 B4 C4 B1 C1 B5 C5 pass D2 pass D4 pass E2 pass E4 pass A3 pass pass");
    do_the_work();
    SAY(ta_game_mark(game, TA_BLACK, at("C3"), true, now));
    SAY(ta_game_mark(game, TA_BLACK, at("A3"), true, now));
    SAY(ta_game_accept(game, TA_WHITE, now));
    do_the_work();
    static ta_view view;
    ta_game_view(game, TA_NONE, &view);
    printf("%d dead, %g to %g\n", view.dead.count, view.tally.count.score[TA_BLACK],
           view.tally.count.score[TA_WHITE]);
    SAY(ta_game_accept_version(game, TA_WHITE, view.version, now += 3000));
    SAY(ta_game_accept(game, TA_BLACK, now));
    do_the_work();
    show_result();
}

static void write_and_read_sgf(void)
{
    static char text[4096];
    static ta_sgf_record read;
    static ta_tally tally;
    ta_sgf_info info = {.name = {"Åsa [B]", "山田"}, .date = "2026-05-17"};
    size_t length = ta_sgf_write(game, &info, text, sizeof text), offset = 0;
    fputs(text, stdout);
    ta_sgf_error error;
    ta_board board;
    SAY(ta_sgf_read(text, length, &offset, &read, &error));
    SAY(ta_sgf_replay(&read, &board, &error));

    /* Member by member, over whatever was there. */
    ta_marks marks;
    memset(&marks, 0x55, sizeof marks);
    marks.dead.count = 1;
    marks.dead.at[0] = ta_point_parse(&board, "A3");
    marks.fills[TA_BLACK].count = marks.fills[TA_WHITE].count = 0;
    marks.komi = read.komi;
    marks.first = read.to_move;
    SAY(ta_count_japanese(&board, &marks, &tally));
    printf("%s after %d moves: %g to %g\n", read.name[TA_BLACK], read.move_count, tally.count.score[TA_BLACK],
           tally.count.score[TA_WHITE]);
}

static void drop_and_restart(void)
{
    ta_terms terms = small_terms("canadian:20/60/5");
    begin(&terms);
    play("A2 B2 B1 C1 E5 A1 B1");
    ta_game_drop(game, TA_BLACK, now + 1000, now + 4000);
    printf("deadline: %lld\n", (long long)ta_game_deadline(game));
    ta_game_return(game, TA_BLACK, now += 60000);
    SAY(ta_game_hold(game, TA_BLACK, at("D4"), now += 6000));
    play("D4");
    fputs(record, stdout);

    ta_game_free(game);
    SAY(ta_game_restore(&game, record));
    ta_game_listen(game, hear, NULL);
    ta_game_suspend(game, now = 0);
    ta_game_return(game, TA_BLACK, now);
    ta_game_return(game, TA_WHITE, now);
    while (ta_game_deadline(game) != TA_NEVER)
        ta_game_expire(game, now = ta_game_deadline(game));
    show_result();
}

static void follow_a_game(void)
{
    ta_terms terms = small_terms("absolute:60");
    ta_game_free(game);
    SAY(ta_game_new_follower(&game, &terms, now));
    ta_game_listen(game, hear, NULL);
    ta_event move = {.kind = TA_EVENT_MOVE, .who = TA_WHITE, .point = at("C3")};
    move.timing.clock[TA_WHITE].main_ms = 41000;
    SAY(ta_game_follow(game, &move, now));
    SAY(ta_game_resign(game, TA_BLACK, now));
    ta_game_free(game);
}

static bool allows(void *context, const ta_pair *pair)
{
    return pair->waiters[1].id != *(const uint64_t *)context;
}

static void pair_and_rate(void)
{
    char line[TA_TERMS_TEXT_SIZE];
    uint64_t shunned = 2;
    ta_match_rules rules = ta_match_rules_default();
    ta_queue_host host = {.context = &shunned, .allows = allows};
    ta_queue *queue;
    SAY(ta_queue_new(&queue, &rules, &host, 7));
    for (int i = 1; i <= 3; i++) {
        ta_waiter waiter = {.id = (uint64_t)i, .since = i};
        waiter.contender.class_number = 40 + 7 * i;
        waiter.contender.conditions = ta_conditions_default();
        SAY(ta_conditions_set(&waiter.contender.conditions, "move", "10 20 40", line));
        SAY(ta_queue_add(queue, &waiter));
    }
    ta_queue_budget budget = {1000, 10};
    ta_pair pair;
    while (ta_queue_serve(queue, &budget, &pair) == TA_QUEUE_PAIRED) {
        printf("%d meets %d: %s\n", (int)pair.waiters[0].id, (int)pair.waiters[1].id,
               ta_terms_format(&pair.match.terms, line));
        ta_rating ratings[2] = {ta_rating_start(61), ta_rating_start(47)};
        ta_rating_update(ratings, ta_handicap_classes(&rules.table, &pair.match.terms), TA_BLACK);
        printf("%.1f, which is %s\n", ratings[TA_BLACK].points,
               ta_rank_format(ta_rating_class(ratings[TA_BLACK]), line));
    }
    ta_queue_free(queue);
}

static void hold_a_tournament(void)
{
    static const char *const names[] = {"Ada Berg", "Bo Ek", "Cy Dahl", "Di Falk", "Eli Gran"};
    ta_plan plan = ta_plan_default();
    ta_tourney *tourney, *replayed = NULL;
    SAY(ta_plan_set(&plan, "rounds", "3"));
    SAY(ta_tourney_new(&tourney, &plan));
    for (int i = 0; i < 5; i++) {
        ta_entrant entrant = {.class_number = 50 + 4 * i};
        ta_entrant_set(&entrant, "name", names[i]);
        ta_tourney_enter(tourney, &entrant, (uint32_t)i);
    }
    SAY(ta_tourney_draw(tourney, 1));
    for (int round = 1; ta_tourney_pair(tourney) == TA_OK; round++)
        for (int board = 1; board <= ta_tourney_board_count(tourney, round); board++)
            ta_tourney_set_outcome(tourney, round, board, board == 1 ? TA_OUTCOME_WHITE : TA_OUTCOME_BLACK);
    ta_penalty penalty = {.kind = TA_PENALTY_POINTS, .player = 2, .round = 3, .amount = 1, .reason = "Late"};
    SAY(ta_tourney_penalize(tourney, &penalty));
    SAY(ta_tourney_replay(&replayed, ta_tourney_take_changes(tourney)));

    ta_standing rows[5];
    ta_tourney_standings(replayed, 3, rows);
    for (int i = 0; i < 5; i++)
        printf("%d. %s %g, SOS %g\n", rows[i].place, ta_tourney_entrant(replayed, rows[i].player)->name,
               rows[i].score, rows[i].ties[TA_TIE_SOS]);
    char *text;
    ta_export_options options = {.title = "Cup"};
    SAY(ta_egf_write(replayed, &options, &text));
    fputs(text, stdout);
    free(text);
    ta_tourney_free(tourney);
    ta_tourney_free(replayed);
}

static void check_a_scoresheet(void)
{
    static const char moves[] = "1. f3 e5 2. g4 Qh4# 0-1";
    char fen[TA_CHESS_FEN_SIZE];
    ta_chess_report report;
    for (size_t offset = 0; ta_chess_check(moves, strlen(moves), &offset, &report);)
        printf("%s, %s: %s\n", ta_chess_ending_name(report.ending), ta_chess_result_name(report.forced),
               ta_chess_format(&report.position, fen));
}

int main(void)
{
    play_to_a_count(false);
    play_to_a_count(true);
    write_and_read_sgf();
    drop_and_restart();
    follow_a_game();
    pair_and_rate();
    hold_a_tournament();
    check_a_scoresheet();
    return 0;
}
