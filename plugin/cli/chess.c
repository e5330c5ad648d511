/* tachiai chess. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <tachiai/chess.h>

#include "cli/records.h"
#include "cli/subcommands.h"
#include "common/util.h"
#include "server/json/write.h"
#include "server/text/text.h"

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

static void print_json(const ta_chess_report *report, int number, int line)
{
    char fen[TA_CHESS_FEN_SIZE];
    struct buffer text = {0};
    open_object(&text, NULL);
    write_boolean(&text, "legal", report->is_legal);
    write_string(&text, "ending", ta_chess_ending_name(report->ending));
    write_string(&text, "result", ta_chess_result_name(report->stated));
    write_boolean(&text, "contradicted", report->is_contradicted);
    write_integer(&text, "plies", report->plies);
    write_string(&text, "illegal_move", or_null(report->illegal_move));
    write_string(&text, "explanation", report->explanation);
    write_string(&text, "white", report->name[TA_WHITE]);
    write_string(&text, "black", report->name[TA_BLACK]);
    write_string(&text, "fen", ta_chess_format(&report->position, fen));
    write_integer(&text, "game", number);
    write_integer(&text, "line", line);
    close_object(&text);
    printf("%s%s", number == 1 ? "[" : ",\n", text.bytes);
    buffer_free(&text);
}

static void print_text(const ta_chess_report *report, int number)
{
    const char *white = or_null(report->name[TA_WHITE]), *black = or_null(report->name[TA_BLACK]);
    printf("Game %d", number);
    if (white || black)
        printf(", %s - %s", white ?: "?", black ?: "?");
    if (report->stated)
        printf(", %s", ta_chess_result_name(report->stated));
    printf("\n  %s\n", report->explanation);
}

static bool check_games(struct records *records, bool is_json, struct failure *failure)
{
    const struct buffer *text = &records->text;
    int games = 0, faulty = 0;
    ta_chess_report report;
    struct failure stop;
    bool goes_on = true;
    for (size_t offset = 0; goes_on && ta_chess_check(text->bytes, text->length, &offset, &report);) {
        int line = records_place(records, report.offset).line;
        EACH_COLOR (color)
            text_sanitize(report.name[color], strlen(report.name[color]));
        if (is_json)
            print_json(&report, ++games, line);
        else
            print_text(&report, ++games);
        bool is_sound = report.is_legal && !report.is_contradicted;
        if (!is_sound && faulty++ == 0)
            fail(failure, "%s:%d: %s", records->name, line, report.explanation);
        goes_on = records_go_on(records, is_sound, &stop);
    }
    if (is_json)
        puts(games ? "]" : "[]");
    records_tell_encoding(records, is_json ? stderr : stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        return fail(failure, "cannot write the report: %s", strerror(errno));
    if (!goes_on)
        fprintf(stderr, "tachiai: %s\n", stop.text);
    if (games == 0)
        return fail(failure, "%s holds no game. It should have moves such as 1. e4 e5", records->name);
    if (faulty && games > 1) {
        struct failure first = *failure;
        fail(failure, "a fault in %d of %d games. The first is at %s", faulty, games, first.text);
    }
    return !faulty;
}

bool cli_chess(const struct invocation *invocation, struct failure *failure)
{
    struct records records;
    bool succeeded =
        records_open(&records, invocation->argument, invocation->options[OPTION_ENCODING], failure) &&
        check_games(&records, invocation->options[OPTION_JSON], failure);
    buffer_free(&records.text);
    return succeeded;
}
