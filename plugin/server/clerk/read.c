/* Rosters, other programs' tournaments, the EGD's list and scoresheets. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tachiai/tree.h>

#include "common/result.h"
#include "server/clerk/clerk.h"
#include "server/clerk/egd.h"
#include "server/clerk/record.h"
#include "server/gotha/gotha.h"
#include "server/hall/tourney/jobs.h"
#include "server/sheet/sheet.h"
#include "server/text/encoding.h"
#include "server/text/member_list.h"
#include "server/text/roster.h"
#include "server/text/text.h"

static void note_guess(struct upload *file, const struct encoding *encoding)
{
    if (encoding->is_guess)
        COPY_TEXT(file->guessed_encoding, encoding->name);
}

static bool decode(struct upload *file, const char *declared, struct buffer *text)
{
    const struct buffer *bytes = &file->bytes;
    struct encoding encoding = {0};
    COPY_TEXT(encoding.name, file->encoding);
    if (!*encoding.name)
        encoding = encoding_choose(bytes->bytes, bytes->length, declared);
    note_guess(file, &encoding);
    buffer_add(text, "", 0);
    return encoding_decode(encoding.name, bytes->bytes, bytes->length, text) ||
           fail(&file->finding, "The encoding must be a name such as UTF-8, Windows-1252 or Shift_JIS.");
}

/* A player's line has the code 001, and a start number that ends in column 8. */
static bool is_trf(const char *text)
{
    for (const char *line = text; *line; line += strcspn(line, "\r\n"), line += strspn(line, "\r\n"))
        if (strncmp(line, "001 ", 4) == 0 && strspn(line + 4, " 0123456789") > 4 && line[7] != ' ' &&
            line[8] == ' ')
            return true;
    return false;
}

static bool read_trf(struct upload *file, const struct buffer *text)
{
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    bool is_read = sheet_read_trf(text->bytes, text->length, seed, &file->state, &file->finding);
    if (is_read && *file->finding.text)
        buffer_print(&file->remarks, "%s\n", file->finding.text);
    return is_read;
}

/* Where its first element begins, or NULL. */
static const char *start_of_xml(const char *text)
{
    text += strspn(text, " \t\r\n");
    return strncmp(text, "<?xml", 5) == 0 || (*text == '<' && strstr(text, "<Tournament")) ? text : NULL;
}

/* Old tournament files and rosters are mostly Windows's. XML may say what it is. */
static const char *encoding_claimed(const struct buffer *bytes, char name[ENCODING_NAME_SIZE])
{
    const char *xml = start_of_xml(bytes->bytes), *claim = xml ? strstr(xml, "encoding=") : NULL;
    return claim && sscanf(claim, "encoding=%*[\"']%39[^\"']", name) == 1 ? name : "CP1252";
}

static bool read_roster(struct upload *file)
{
    struct roster roster;
    if (!roster_read(file->bytes.bytes, file->bytes.length, *file->encoding ? file->encoding : NULL, &roster,
                     &file->finding))
        return false;
    note_guess(file, &roster.encoding);
    file->entrants = roster.entrants;
    file->entrant_count = roster.count;
    file->lacks_header = roster.lacks_header;
    return true;
}

static bool read_players(struct upload *file)
{
    struct buffer text = {0};
    char claimed[ENCODING_NAME_SIZE];
    bool is_read = decode(file, encoding_claimed(&file->bytes, claimed), &text);
    const char *xml = start_of_xml(text.bytes);
    if (is_read && xml && encoding_has_gaps(&text))
        buffer_print(&file->remarks, "Some of its letters are damaged, or in another encoding.\n");
    if (is_read && xml)
        is_read = gotha_read(xml, text.length - (size_t)(xml - text.bytes), &file->state, &file->remarks,
                             &file->finding);
    else if (is_read)
        is_read = is_trf(text.bytes) ? read_trf(file, &text) : read_roster(file);
    buffer_free(&text);
    return is_read;
}

static bool look_up_players(struct upload *file)
{
    struct buffer text = {0};
    file->listings = allocate(((size_t)file->entrant_count + 1) * sizeof *file->listings);
    bool is_read = decode(file, "ISO-8859-15", &text);
    for (size_t i = 0; i < text.length; i++)
        if (!text.bytes[i]) /* or it would end the list */
            text.bytes[i] = ' ';
    is_read = is_read &&
              egd_look_up(text.bytes, file->entrants, file->listings, file->entrant_count, &file->finding);
    buffer_free(&text);
    return is_read;
}

/* ---- Scoresheets ---- */

static void add_remark(struct upload *file, const char *remark)
{
    struct failure before = file->finding;
    fail(&file->finding, "%s %s", before.text, remark);
}

/* So that the desk notices a sheet from another board. */
static void name_players(struct upload *file, const char *white, const char *black)
{
    struct failure before = file->finding;
    if (*white || *black)
        fail(&file->finding, "%s It names %.80s as White and %.80s as Black.", before.text,
             *white ? white : "nobody", *black ? black : "nobody");
    text_sanitize(file->finding.text, strlen(file->finding.text));
}

static bool check_pgn(struct upload *file)
{
    static const ta_outcome outcomes[] = {[TA_CHESS_NO_RESULT] = TA_OUTCOME_PENDING,
                                          [TA_CHESS_WHITE_WINS] = TA_OUTCOME_WHITE,
                                          [TA_CHESS_BLACK_WINS] = TA_OUTCOME_BLACK,
                                          [TA_CHESS_DRAW] = TA_OUTCOME_DRAW};
    ta_chess_report report, next;
    size_t offset = 0;
    if (!ta_chess_check(file->bytes.bytes, file->bytes.length, &offset, &report))
        return fail(&file->finding, "The file holds no game in PGN.");
    if (ta_chess_check(file->bytes.bytes, file->bytes.length, &offset, &next) && report.is_legal)
        return fail(&file->finding, "The file holds more than one game.");
    file->is_legal = report.is_legal && !report.is_contradicted;
    file->stated = outcomes[report.forced ?: report.stated];
    COPY_TEXT(file->finding.text, report.explanation);
    name_players(file, report.name[TA_WHITE], report.name[TA_BLACK]);
    return true;
}

static ta_outcome stated_in(const char *result, const char *comment)
{
    if (strcmp(result, "Void") == 0 && comment && strstr(comment, TA_SGF_BOTH_LOST))
        return TA_OUTCOME_BOTH_LOSE;
    if (strncmp(result, "W+", 2) == 0)
        return TA_OUTCOME_WHITE;
    if (strncmp(result, "B+", 2) == 0)
        return TA_OUTCOME_BLACK;
    if (strcmp(result, "0") == 0 || strcmp(result, "Draw") == 0)
        return TA_OUTCOME_DRAW;
    return strcmp(result, "Void") == 0 ? TA_OUTCOME_NONE : TA_OUTCOME_PENDING;
}

/* Only a remark: a record often stops short of the last moves, and the count may miss a reinforcement. */
static void add_count(struct upload *file, const ta_sgf_record *record, const ta_board *board)
{
    struct {
        ta_advice advice;
        ta_tally tally;
    } *work = allocate(sizeof *work);
    struct failure before = file->finding;
    ta_marks marks = {.komi = record->komi + ta_rule_set_compensation(record->rule_set, record->handicap),
                      .first = record->to_move,
                      .rule_set = record->rule_set};
    bool is_judged = ta_rule_set_about(record->rule_set)->keeps_dead_stones ||
                     ta_advise(board, NULL, &work->advice) == TA_OK;
    marks.dead = work->advice.dead;
    if (is_judged && ta_count_by_rules(board, &marks, &work->tally) == TA_OK) {
        const double *score = work->tally.count.score;
        ta_result result = result_by_count(score[TA_BLACK], score[TA_WHITE]);
        char text[TA_RESULT_TEXT_SIZE];
        fail(&file->finding, "%s Its last position counts as %s.", before.text,
             result.winner == TA_NONE ? "jigo" : ta_result_format(&result, text));
    }
    free(work);
}

static bool check_moves(struct upload *file, const ta_tree *tree, ta_sgf_record *record)
{
    ta_sgf_error error;
    ta_board board;
    if (ta_tree_main_line(tree, record, &error) != TA_OK)
        return fail(&file->finding, "That cannot be read as a game record: %s", error.message);
    file->is_legal = ta_sgf_replay(record, &board, &error) == TA_OK;
    file->stated = stated_in(record->result, ta_tree_value(tree, TA_ROOT, "GC", 0));
    if (file->is_legal)
        fail(&file->finding, "It is legal up to its last move, number %d, and its result is %.40s.",
             record->move_count, *record->result ? record->result : "not given");
    else
        fail(&file->finding, "%s", error.message);
    if (file->is_legal && file->stated != TA_OUTCOME_PENDING && strpbrk(record->result, "0123456789"))
        add_count(file, record, &board);
    name_players(file, record->name[TA_WHITE], record->name[TA_BLACK]);
    for (int i = 0; ta_tree_note(tree, i); i++)
        add_remark(file, ta_tree_note(tree, i));
    return true;
}

static void replace_by_sgf(struct buffer *text, const ta_tree *tree)
{
    size_t length = ta_tree_write(tree, NULL, 0);
    char *sgf = allocate(length + 1);
    ta_tree_write(tree, sgf, length + 1);
    buffer_free(text);
    buffer_add(text, sgf, length);
    free(sgf);
}

/* SGF is kept as it was handed in, and the other formats as SGF. */
static bool check_go(struct upload *file)
{
    struct buffer *text = &file->bytes;
    ta_tree *tree;
    ta_sgf_error error;
    size_t offset = 0;
    if (ta_tree_read(text->bytes, text->length, &offset, TA_WHOLE_TREE, &tree, &error) != TA_OK)
        return fail(&file->finding, "That cannot be read as a game record: %s", error.message);
    ta_sgf_record *record = NEW(ta_sgf_record);
    bool is_read = ta_sgf_find(text->bytes, text->length, offset) < text->length
                       ? fail(&file->finding, "The file holds more than one game.")
                       : check_moves(file, tree, record);
    if (ta_record_format_at(text->bytes, text->length, 0) != TA_FORMAT_SGF)
        replace_by_sgf(text, tree);
    free(record);
    ta_tree_free(tree);
    return is_read;
}

static bool check_scoresheet(struct upload *file)
{
    char declared[ENCODING_NAME_SIZE];
    struct buffer text = {0};
    bool is_decoded = decode(file, encoding_declared_in_record(&file->bytes, declared), &text);
    buffer_free(&file->bytes);
    file->bytes = text;
    if (!is_decoded)
        return false;
    /* Tygem ends a file with a NUL. */
    for (size_t i = strlen(text.bytes); i < text.length; i++)
        if (text.bytes[i] && !strchr("\r\n ", text.bytes[i]))
            return fail(&file->finding, "That is no text file.");
    file->bytes.length = strlen(text.bytes);
    bool has_gaps = encoding_has_gaps(&file->bytes),
         is_read = file->sport == TA_CHESS ? check_pgn(file) : check_go(file);
    if (has_gaps)
        add_remark(file, "Some of its letters are damaged, or in another encoding.");
    return is_read;
}

void clerk_read(struct job *job)
{
    if (job->kind->run)
        job->kind->run(job);
    else if (job->kind == &job_look_up_players)
        job->succeeded = look_up_players(upload_of(job));
    else if (job->kind == &job_read_members)
        job->succeeded = member_list_read(import_of(job));
    else if (job->kind == &job_read_record)
        job->succeeded = clerk_read_record(record_upload_of(job));
    else
        job->succeeded = (job->kind == &job_read_players ? read_players : check_scoresheet)(upload_of(job));
}
