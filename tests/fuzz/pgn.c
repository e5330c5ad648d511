/* A file of PGN, checked game by game. */
#include <tachiai/chess.h>

#include "fuzz.h"

static void require_same_after_fen(const ta_chess_position *position)
{
    char fen[TA_CHESS_FEN_SIZE], again[TA_CHESS_FEN_SIZE];
    ta_chess_position parsed;
    const char *reason;
    bool has_outrun_counters = position->move_number > 99999 || position->quiet_plies > 99999;
    if (ta_chess_parse(ta_chess_format(position, fen), &parsed, &reason) == TA_OK)
        REQUIRE(strcmp(ta_chess_format(&parsed, again), fen) == 0);
    else
        REQUIRE(has_outrun_counters);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    ta_chess_report report;
    for (size_t offset = 0, start = 0; ta_chess_check((const char *)bytes, length, &offset, &report);
         start = offset) {
        const char *sentence = report.explanation;
        REQUIRE(start <= report.offset && report.offset < offset && offset <= length);
        REQUIRE(*sentence && is_printable_ascii(sentence) && sentence[strlen(sentence) - 1] == '.');
        REQUIRE(!strstr(sentence, "illegal: ."));
        REQUIRE(report.is_legal ? !*report.illegal_move : !report.is_contradicted && !report.ending);
        require_same_after_fen(&report.position);
    }
    return 0;
}
