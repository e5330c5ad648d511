/* Finding studies, and taking one away as a file. */
#include <stdlib.h>

#include "server/hall/people/people.h"
#include "server/hall/study/inside.h"
#include "server/hall/talk/talk.h"

enum { PIECE_BYTES = 128 << 10 }; /* more than a node has, so a piece can always end with a line */

static struct study_row row_of(const struct study *study)
{
    return (struct study_row){study->card, study->audience.count, study->line.move_number,
                              tree_komi(study->nodes.tree)};
}

/* Where the caller could walk in, and would find somebody. */
static void show_open_ones(struct call *call, bool is_among_games)
{
    struct study_row *rows = NULL;
    int count = 0;
    LIST_EACH (study, &call->hall->studies.open, const struct study, in_hall)
        if (study->audience.count && player_may_read_from(call->hall, call->player, study->card.owner) &&
            (study == player_study(call->player) ||
             study_admits(&study->card, &study->members, call->player->account.identity, "")))
            *APPEND(rows, count) = row_of(study);
    reply(call, MESSAGE(MESSAGE_STUDIES, .studies = {rows, count, is_among_games}));
    free(rows);
}

void studies_show_among_games(struct call *call)
{
    if (call->session->is_igs)
        show_open_ones(call, true);
}

void run_studies(struct call *call)
{
    show_open_ones(call, false);
}

static void after_list(struct call *call, struct job *job)
{
    struct study_list *list = study_list_of(job);
    int count = 0;
    for (struct study_row *row = list->rows; call->player && row < list->rows + list->count; row++) {
        if (study_find(call->hall, row->card.id))
            row->audience_count = study_find(call->hall, row->card.id)->audience.count;
        if (player_may_read_from(call->hall, call->player, row->card.owner))
            list->rows[count++] = *row;
    }
    reply(call, MESSAGE(MESSAGE_STUDIES, .studies = {list->rows, count}));
}

void run_study_list(struct call *call)
{
    const char *name = call_word(call, "name");
    if (name && !call_check_name(call, name))
        return;
    struct job *job = job_new(&job_list_studies);
    COPY_TEXT(study_list_of(job)->owner, name ?: "");
    study_list_of(job)->asker_identity = call->player->account.identity;
    call_defer(call, job, after_list);
}

/* ---- SGF ---- */

static size_t piece_length(const char *rest)
{
    size_t length = strnlen(rest, PIECE_BYTES);
    const char *last_break = rest[length] ? memrchr(rest, '\n', length) : NULL;
    return last_break ? (size_t)(last_break + 1 - rest) : length;
}

static void show_piece(struct call *call, const struct study *study, int piece)
{
    const char *rest = study->sgf ?: "";
    for (int i = 0; i < piece && *rest; i++)
        rest += piece_length(rest);
    if (!*rest) {
        refuse(call, "bad_argument", "There is no such piece of the file. Begin again with piece 0.");
        return;
    }
    size_t length = piece_length(rest);
    char *text = must(strndup(rest, length));
    reply(call, MESSAGE(MESSAGE_STUDY_SGF, .study_sgf = {study->card.id, study->sgf_version, text,
                                                         rest[length] ? piece + 1 : 0}));
    free(text);
}

static void after_export(struct call *call, struct job *job)
{
    struct stored_study *stored = stored_study_of(job);
    struct study *study = player_study(call->player);
    if (!study || study->card.id != stored->card.id || !job->succeeded) {
        refuse(call, "no_study", "There is no such study, or it is not open to you.");
        return;
    }
    study->sgf_version += !study->sgf || strcmp(study->sgf, stored->sgf) != 0;
    free(study->sgf);
    study->sgf = stored->sgf;
    stored->sgf = NULL;
    show_piece(call, study, 0);
}

/* The file is made from the store, off the loop. */
void run_study_sgf(struct call *call)
{
    const struct study *study = study_given(call, 0);
    int piece = call_argument(call, "piece")->number;
    if (study && piece) {
        show_piece(call, study, piece);
    } else if (study) {
        struct job *job = job_new(&job_export_study);
        stored_study_of(job)->card.id = study->card.id;
        call_defer(call, job, after_export);
    }
}
