/* New studies: from an empty board, a finished game or a file. */
#include <stdio.h>
#include <stdlib.h>

#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/study/inside.h"
#include "server/hall/tourney/tourney.h"

enum { USUAL_SIZE = 19, MAX_GUEST_UPLOAD_BYTES = 256 << 10 };

static void after_creation(struct call *call, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    if (!call->player)
        return;
    if (job->is_refused && stored->is_of_guest) {
        refuse(call, "too_many",
               "There is no room for another study of a guest. Delete one of yours, or register.");
    } else if (job->is_refused) {
        refuse(call, "too_many", "You can keep %d studies. Delete one first.", MAX_OWN_STUDIES);
    } else if (stored->was_there || study_find(call->hall, stored->card.id)) {
        study_open(call, stored->card.id, "");
    } else {
        struct study *study = study_adopt(call, stored);
        if (study)
            study_enter(call, study);
        for (int i = 0; study && i < study->members.count; i++) {
            const struct player *member = player_find(call->hall, study->members.at[i].name);
            if (member && member->account.identity == study->members.at[i].identity)
                study_send_invitation(study, call->player, member);
        }
    }
}

/* Takes over the nodes. The caller may fill in more, and then defers to after_creation. */
static struct job *creation_of(const struct call *call, struct nodes nodes, const char *title)
{
    struct job *job = job_new(&job_create_study);
    struct stored_study *stored = stored_study_of(job);
    ta_board board;
    ta_tree_empty_board(nodes.tree, &board);
    stored->nodes = nodes;
    stored->is_of_guest = call->player->account.role == ROLE_GUEST;
    stored->card = (struct study_card){.owner_identity = call->player->account.identity,
                                       .width = board.width,
                                       .height = board.height,
                                       .node_count = ta_tree_node_count(nodes.tree),
                                       .changed_unix_s = hall_unix_s(call->hall),
                                       .current = TA_ROOT};
    COPY_TEXT(stored->card.owner, call->player->account.name);
    COPY_TEXT(stored->card.title, title);
    card_set_access(call->hall, &stored->card, ACCESS_LINK);
    return job;
}

/* ---- From an empty board ---- */

static ta_status set_terms(ta_tree *tree, const ta_board *board, int handicap)
{
    char number[12];
    snprintf(number, sizeof number, "%d", handicap);
    ta_status status = ta_tree_set(tree, TA_ROOT, "KM", handicap ? "0.5" : "6.5");
    status = status ?: ta_tree_set(tree, TA_ROOT, "HA", handicap ? number : NULL);
    EACH_POINT (point, board)
        if (board->stones[point] == TA_BLACK)
            status = status ?: ta_tree_set_stone(tree, TA_ROOT, point, TA_BLACK);
    return status;
}

static struct job *creation_of_board(struct call *call)
{
    const struct argument *size = call_argument(call, "size");
    int side = size->word ? size->number : USUAL_SIZE, handicap = call_argument(call, "handicap")->number;
    ta_board board;
    ta_tree *tree;
    if (!call_may_study(call) || !refuse_unless_ok(call, ta_board_init(&board, side, side)
                                                             ?: ta_board_place_handicap(&board, handicap)))
        return NULL;
    ASSERT_OK(ta_tree_new(side, side, &tree));
    ASSERT_OK(set_terms(tree, &board, handicap));
    return creation_of(call, nodes_of_tree(tree), "");
}

void run_study_new(struct call *call)
{
    struct job *job = creation_of_board(call);
    if (job)
        call_defer(call, job, after_creation);
}

void run_teach(struct call *call)
{
    const struct player *pupil = call_argument(call, "pupil")->player;
    if (pupil && (!pupil->session || pupil->is_bot || pupil == call->player)) {
        refuse(call, "bad_argument", "The pupil must be another person on this server.");
        return;
    }
    struct job *job = !pupil || call_may_write(call) ? creation_of_board(call) : NULL;
    if (!job)
        return;
    struct stored_study *stored = stored_study_of(job);
    card_set_access(call->hall, &stored->card, ACCESS_PUBLIC);
    members_add(&stored->members, &call->player->account)->powers = pupil ? POWER_WHITE : POWER_SEATED;
    if (pupil)
        members_add(&stored->members, &pupil->account)->powers = POWER_BLACK;
    call_defer(call, job, after_creation);
}

/* ---- From a game ---- */

static void note_ending(struct player *player, const struct game *game)
{
    struct player *black = game->seats[TA_BLACK].player;
    player->last_ended_game = game->card.id;
    list_remove(&player->with_same_ending);
    if (player != black)
        list_append(&black->with_same_ending, &player->with_same_ending);
}

void studies_note_ending(const struct game *game)
{
    EACH_COLOR (color)
        note_ending(game->seats[color].player, game);
    LIST_EACH (watch, &game->audience.watches, const struct watch, of_audience)
        note_ending(watch->player, game);
}

/* Both players have control of their review, and those who saw the game end are invited. */
static void gather(struct stored_study *stored, const struct hall *hall, const struct game_card *card)
{
    stored->is_shared_review = true;
    EACH_COLOR (color) {
        struct account side = {.identity = card->sides[color].identity};
        COPY_TEXT(side.name, card->sides[color].name);
        if (side.identity != bot_identity(side.name))
            members_add(&stored->members, &side)->powers = POWER_CONTROL;
    }
    EACH_COLOR (color) {
        const struct player *side = player_find(hall, card->sides[color].name);
        if (!side || side->last_ended_game != card->id)
            continue;
        LIST_EACH (player, &side->with_same_ending, const struct player, with_same_ending)
            if (player->session && !player->is_bot)
                members_add(&stored->members, &player->account);
        return;
    }
}

static void create_from_game(struct call *call, const struct game_view *game)
{
    if (!call->player || !call_may_study(call))
        return;
    if (!ta_game_result(game->referee)) {
        refuse(call, "not_finished",
               "That game is not over yet.\tA watcher can look at variations with try.");
        return;
    }
    char *sgf = game_write_sgf(game, NULL, TA_NONE), title[STUDY_TITLE_SIZE];
    ta_tree *tree;
    ta_status status = ta_tree_read(sgf, strlen(sgf), &(size_t){0}, TA_WHOLE_TREE, &tree, &(ta_sgf_error){0});
    free(sgf);
    if (!refuse_unless_ok(call, status))
        return;
    snprintf(title, sizeof title, "%s – %s", side_name(game, TA_BLACK), side_name(game, TA_WHITE));
    struct job *job = creation_of(call, nodes_of_tree(tree), title);
    struct stored_study *stored = stored_study_of(job);
    struct phrase excess;
    stored->card.game_id = game->card->id;
    if (ta_game_terms(game->referee)->rules.is_private)
        card_set_access(call->hall, &stored->card, ACCESS_PRIVATE);
    stored->card.current = stored->nodes.highest; /* where the players left it */
    if (!nodes_check(&stored->nodes, stored->card.current, &excess)) {
        refuse(call, "study_full", "%p", &excess);
        job_free(job);
        return;
    }
    if (card_color_of(game->card, &call->player->account) != TA_NONE)
        gather(stored, call->hall, game->card);
    call_defer(call, job, after_creation);
}

static void after_read_of_game(struct call *call, struct job *job)
{
    archive_present_stored(call, job, create_from_game);
}

void run_study_game(struct call *call)
{
    if (call_may_study(call))
        archive_find_record(call, create_from_game, after_read_of_game);
}

/* ---- From a file ---- */

static void limit_upload(struct call *call)
{
    bool is_guest = call->player->account.role == ROLE_GUEST;
    size_t most_bytes = is_guest ? MAX_GUEST_UPLOAD_BYTES : MAX_STUDY_BYTES;
    if (call->session->upload.length <= most_bytes)
        return;
    upload_drop(call->session);
    refuse(call, "too_long", "That file is too large. Yours can be %d KiB.", (int)(most_bytes >> 10));
}

void run_study_upload(struct call *call)
{
    run_upload(call);
    limit_upload(call);
}

void run_study_paste(struct call *call)
{
    buffer_print(&call->session->upload, "%s\n", call_word(call, "line") ?: "");
    limit_upload(call);
}

static void tell_assumptions(struct call *call, const struct record_upload *file)
{
    if (file->is_encoding_guessed)
        caution(call, "encoding_guessed",
                "The file was read as %s, which is a guess. If the names look wrong, name its encoding.",
                file->encoding);
    if (file->has_gaps)
        caution(call, "record_note", "Some letters of the file are damaged, or in another encoding.");
    if (file->game_count > 1)
        caution(call, "record_note", "The file has %d games, and this study is game %d of them.",
                file->game_count, file->game_number);
    for (int i = 0; ta_tree_note(file->nodes.tree, i); i++)
        caution(call, "record_note", "About the file: %s", ta_tree_note(file->nodes.tree, i));
}

static void after_read_of_file(struct call *call, struct job *job)
{
    struct record_upload *file = record_upload_of(job);
    if (!job->succeeded) {
        refuse(call, "bad_file", "%p", &file->fault);
    } else if (call->player) {
        tell_assumptions(call, file);
        call_defer(call, creation_of(call, file->nodes, file->title), after_creation);
        file->nodes = (struct nodes){0};
    }
}

void run_study_import(struct call *call)
{
    if (!call->session->upload.length) {
        refuse(call, "no_file",
               "There is no record to read.\tSend one with study upload or study paste first.");
        return;
    }
    struct job *job = job_new(&job_read_record);
    struct record_upload *file = record_upload_of(job);
    file->bytes = call->session->upload;
    call->session->upload = (struct buffer){0};
    file->game_number = max_int(call_argument(call, "number")->number, 1);
    COPY_TEXT(file->encoding, call_word(call, "encoding") ?: "");
    if (call_may_study(call) && call_may_write(call))
        call_defer(call, job, after_read_of_file);
    else
        job_free(job);
}
