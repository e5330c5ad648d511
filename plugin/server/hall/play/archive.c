/* Finished games: their results and records. */
#include <stdlib.h>
#include <time.h>

#include "server/base/words.h"
#include "server/hall/panel/panel.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"

uint64_t identity_in_hall(const struct hall *hall, const char *name)
{
    const struct player *player = player_find(hall, name);
    return player ? player->account.identity : 0;
}

static void tell_missed_results(struct hall *hall, struct job *job)
{
    struct outcomes *results = outcomes_of(job);
    const struct player *player = player_find(hall, results->name);
    for (int i = results->count - 1; player && i >= 0; i--)
        player_tell(player, MESSAGE(MESSAGE_MISSED_RESULT, .missed_result = {&results->rows[i]}));
}

void archive_ask_missed_results(struct hall *hall, const struct player *player)
{
    struct job *job = job_new(&job_take_missed);
    COPY_TEXT(outcomes_of(job)->name, player->account.name);
    outcomes_of(job)->identity = player->account.identity;
    job->follow_up = tell_missed_results;
    job_submit(hall, job);
}

/* The store keeps a corrected result for both players, as it does one that they have missed. */
void archive_tell_correction(struct hall *hall, struct job *job)
{
    struct stored_game *stored = stored_game_of(job);
    if (!stored->has_closed)
        return;
    EACH_COLOR (color) {
        const struct player *player = player_find(hall, stored->card.sides[color].name);
        if (player && player->session)
            archive_ask_missed_results(hall, player);
    }
    struct message ruling = hall_broadcast(hall, MESSAGE(MESSAGE_RULING, .ruling = {stored->card.id}));
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if (player->session && !player->session->is_igs && !gate_hides(player, &stored->card, &stored->terms))
            player_tell(player, &ruling);
    ratings_tell(hall, job);
    hall_report_result(hall, stored->card.id, &stored->result);
}

struct job *archive_correction_job(const struct call *call, uint64_t game_id, const ta_result *result,
                                   const char *reason)
{
    struct job *job = job_new(&job_correct_result);
    struct stored_game *stored = stored_game_of(job);
    *stored =
        (struct stored_game){.card.id = game_id, .result = *result, .ended_unix_s = hall_unix_s(call->hall)};
    COPY_TEXT(stored->ruled_by, call_author(call));
    COPY_TEXT(stored->reason, reason);
    job->follow_up = archive_tell_correction;
    return job;
}

char *game_write_sgf(const struct game_view *game, const ta_review *review, ta_color whose)
{
    char ranks[2][TA_RANK_TEXT_SIZE], date[16];
    time_t started = game->card->started_unix_s;
    strftime(date, sizeof date, "%F", gmtime_r(&started, &(struct tm){0}));
    ta_sgf_info info = {.date = date, .place = "Tachiai"};
    EACH_COLOR (color) {
        int class_number = game->card->sides[color].class_number;
        info.name[color] = side_name(game, color);
        info.rank[color] =
            class_number == TA_NO_CLASS ? NULL : ta_rank_format_extended(class_number, ranks[color]);
    }
    size_t size = ta_sgf_write_case(game->referee, &info, review, whose, NULL, 0) + 1;
    char *text = allocate(size);
    ta_sgf_write_case(game->referee, &info, review, whose, text, size);
    return text;
}

void archive_present_sgf(struct call *call, const struct game_view *game, const ta_review *review,
                         ta_color whose)
{
    char *text = game_write_sgf(game, review, whose);
    reply(call, MESSAGE(MESSAGE_SGF, .sgf = {game->card->id, text}));
    free(text);
}

static void present_sgf(struct call *call, const struct game_view *game)
{
    archive_present_sgf(call, game, NULL, TA_NONE);
}

static void present_board(struct call *call, const struct game_view *game)
{
    player_tell(call->player, MESSAGE(MESSAGE_BOARD, .board = {*game, SHOWING_REVIEW}));
}

void archive_present_stored(struct call *call, const struct job *job, presenter *present)
{
    ta_game *referee = NULL;
    if (!job->succeeded)
        refuse(call, "no_game", "There is no record of such a game.\tUse results to list them.");
    else if (refuse_unless_ok(call, ta_game_restore(&referee, stored_game_of(job)->record))) {
        struct game_view game = stored_game_view_of(stored_game_of(job), referee, call->hall->now);
        if (gate_admits_call(call, &game, WAY_LOOK))
            present(call, &game);
    }
    ta_game_free(referee);
}

static void after_read_for_sgf(struct call *call, struct job *job)
{
    archive_present_stored(call, job, present_sgf);
}

static void after_read_for_review(struct call *call, struct job *job)
{
    archive_present_stored(call, job, present_board);
}

void archive_find_record(struct call *call, presenter *present,
                         void (*after_read)(struct call *, struct job *))
{
    const char *word = call_word(call, "record") ?: call->player->account.name;
    const struct player *player = player_find(call->hall, word);
    const struct game *unfinished = player_live_game(player);
    int64_t id = 0;
    if (read_integer(word, &id))
        unfinished = hall_game(call->hall, (uint64_t)id);
    else if (!call_check_name(call, word))
        return;

    if (unfinished && gate_hides_game(call->player, unfinished))
        unfinished = NULL;
    if (unfinished && game_is_remote(unfinished) && unfinished != player_live_game(call->player) &&
        !watch_find(call->player, unfinished)) {
        refuse(call, "not_watching", "That game is on the old server. Observe it first.");
        return;
    }
    if (unfinished) {
        struct game_view game = game_view_of(unfinished, call->player);
        if (gate_admits_call(call, &game, WAY_LOOK))
            present(call, &game);
        return;
    }
    struct job *job = job_new(&job_read_game);
    struct stored_game *stored = stored_game_of(job);
    stored->card.id = remote_kept_id(call->hall, (uint64_t)id);
    COPY_TEXT(stored->card.sides[TA_BLACK].name, word);
    stored->card.sides[TA_BLACK].identity = identity_in_hall(call->hall, word);
    call_defer(call, job, after_read);
}

static void run_sgf(struct call *call)
{
    const struct argument *record = call_argument(call, "record"),
                          *proposal = call_argument(call, "proposal");
    int64_t id;
    if (!proposal->word)
        archive_find_record(call, present_sgf, after_read_for_sgf);
    else if (record->word && read_integer(record->word, &id) && proposal->color != TA_NONE)
        case_show(call, (uint64_t)id, proposal->color);
    else
        refuse(call, "bad_argument", "A proposal is named by the number of its case, and black or white.");
}

static void run_review(struct call *call)
{
    archive_find_record(call, present_board, after_read_for_review);
}

// clang-format off
const struct command archive_commands[] = {
    {"review", NULL, FOR_PLAYERS, run_review,
     "Show the last position of a game, named as for sgf.",
     {MAY("record", WORD)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {"sgf", NULL, FOR_PLAYERS, run_sgf,
     "Print a game as SGF.\n"
     "RECORD is its number in results, or a name for that player's latest game. By default it is yours.\n"
     "Of a case, PROPOSAL is black or white, for the file with that player's dead stones.",
     {MAY("record", WORD), MAY("proposal", COLOR)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {0},
};
// clang-format on
