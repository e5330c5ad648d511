/* Files that a director sends in pieces, and scoresheets. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"
#include "server/hall/tourney/tourney.h"

static bool decode_base64(const char *text, struct buffer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = strspn(text, digits);
    if (length % 4 == 1 || text[length + strspn(text + length, "=")])
        return false;
    unsigned bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = (bits << 6 | (unsigned)(strchr(digits, text[i]) - digits)) & 0xFFFF;
        if (i % 4)
            buffer_add(bytes, &(uint8_t){(uint8_t)(bits >> (6 - 2 * (i % 4)))}, 1);
    }
    return true;
}

void upload_drop(struct session *session)
{
    buffer_free(&session->upload);
}

void run_upload(struct call *call)
{
    struct buffer *file = &call->session->upload;
    size_t piece = (size_t)call_argument(call, "piece")->number;
    if (piece == 0) {
        upload_drop(call->session);
        call->session->upload_pieces = 0;
    }
    if (piece != call->session->upload_pieces++ || (piece && !file->length))
        refuse(call, "bad_argument", "A piece is missing. Send the file again, from piece 0.");
    else if (!decode_base64(call_word(call, "data"), file))
        refuse(call, "bad_argument", "The data must be in base64.");
    else if (file->length > MAX_UPLOAD_BYTES)
        refuse(call, "too_long", "A file can be %d MiB.", MAX_UPLOAD_BYTES >> 20);
    if (call->is_answered)
        upload_drop(call->session);
}

struct job *job_with_upload(struct call *call, const struct job_kind *kind)
{
    if (!call->session->upload.length) {
        refuse(call, "no_file", "Send the file with upload first.");
        return NULL;
    }
    struct job *job = job_new(kind);
    struct upload *file = upload_of(job);
    file->bytes = call->session->upload;
    call->session->upload = (struct buffer){0};
    COPY_TEXT(file->tourney, call_word(call, "event"));
    return job;
}

void tell_guesses(struct call *call, const struct upload *file)
{
    if (*file->guessed_encoding)
        caution(call, "encoding_guessed",
                "The file was read as %s, which is a guess. If the names look wrong, name its encoding.",
                file->guessed_encoding);
    if (file->lacks_header)
        caution(call, "header_missing",
                "The file has no header such as Name, so its first line, \"%s\", is taken for a player.",
                file->entrants[0].name);
    tell_remarks(call, &file->remarks);
}

/* ---- Scoresheets ---- */

static struct job *job_for_scoresheet(const struct job_kind *kind, const struct tourney *tourney, int round,
                                      int board)
{
    struct job *job = job_new(kind);
    struct tourney_job *data = tourney_job_of(job);
    COPY_TEXT(data->name, tourney->name);
    data->round = round;
    data->board = board;
    return job;
}

static void after_check(struct call *call, struct job *job)
{
    struct upload *file = upload_of(job);
    struct tourney *tourney = tourney_find(call, file->tourney);
    if (tourney && !job->succeeded)
        refuse(call, "bad_file", IN_CONTEXT("why a file cannot be read, in English", "%s"),
               file->finding.text);
    if (!tourney || call->is_answered)
        return;
    const ta_pairing *pairing = tourney_board_given(call, tourney, file->round, file->board);
    if (!pairing)
        return;
    bool had_one = pairing->scoresheet != TA_SCORESHEET_NONE;
    if (!refuse_unless_ok(call, ta_tourney_set_scoresheet(tourney->state, file->round, file->board,
                                                          file->is_legal, file->stated)))
        return;
    tell_guesses(call, file);
    if (had_one)
        caution(call, "scoresheet_replaced", "It replaces the scoresheet that this board had.");
    /* A faulty one is kept too: it is the evidence. */
    struct job *keeping = job_for_scoresheet(&job_save_scoresheet, tourney, file->round, file->board);
    tourney_job_of(keeping)->text = must(strdup(file->bytes.bytes));
    COPY_TEXT(tourney_job_of(keeping)->finding.text, file->finding.text);
    job_submit(call->hall, keeping);

    bool is_faulty = pairing->scoresheet == TA_SCORESHEET_FAULTY, disagrees = is_faulty && file->is_legal;
    tourney_log(tourney, call_author(call), "The scoresheet of round %d, board %d is %s. %s", file->round,
                file->board, ta_scoresheet_name(pairing->scoresheet), file->finding.text);
    if (disagrees)
        refuse(call, "faulty_scoresheet",
               "The scoresheet is kept, but marked faulty. %s The result entered is: %p.", file->finding.text,
               KEPT(outcome_phrase(pairing->outcome)));
    else if (is_faulty)
        refuse(call, "faulty_scoresheet", "The scoresheet is kept, but marked faulty. %s",
               file->finding.text);
    else
        caution(call, "scoresheet_sound", "The scoresheet of round %d, board %d is sound. %s", file->round,
                file->board, file->finding.text);
}

void run_event_scoresheet(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int board = call_argument(call, "board")->number,
        round = tourney ? tourney_round_given(call, tourney, call_argument(call, "round")) : 0;
    if (!round || !tourney_board_given(call, tourney, round, board))
        return;
    if (call->session->upload.length > MAX_SCORESHEET_BYTES) {
        refuse(call, "too_long", "A scoresheet can be %d KiB.", MAX_SCORESHEET_BYTES >> 10);
        return;
    }
    struct job *job = job_with_upload(call, &job_check_scoresheet);
    if (!job)
        return;
    upload_of(job)->round = round;
    upload_of(job)->board = board;
    upload_of(job)->sport = ta_tourney_plan(tourney->state)->sport;
    call_defer(call, job, after_check);
}

static void refuse_without_scoresheet(struct call *call)
{
    refuse(call, "no_file", "No scoresheet of that game has been handed in.");
}

static void after_record(struct call *call, struct job *job)
{
    const struct tourney_job *data = tourney_job_of(job);
    if (job->succeeded)
        reply(call, MESSAGE(MESSAGE_SHEET, .sheet = {data->text, data->finding.text}));
    else
        refuse_without_scoresheet(call);
}

void run_event_record(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int board = call_argument(call, "board")->number,
        round = tourney ? tourney_round_given(call, tourney, call_argument(call, "round")) : 0;
    const ta_pairing *pairing = round ? tourney_board_given(call, tourney, round, board) : NULL;
    if (pairing && pairing->scoresheet == TA_SCORESHEET_NONE)
        refuse_without_scoresheet(call);
    else if (pairing)
        call_defer(call, job_for_scoresheet(&job_read_scoresheet, tourney, round, board), after_record);
}
