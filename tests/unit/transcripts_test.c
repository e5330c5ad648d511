/* Recorded lines of NNGS, read in place from the folder that TACHIAI_CORPUS names. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/upstream/report.h"
#include "testing.h"

/* Judged without the patterns under test. */
static bool bridge_depends_on(int code, const char *line)
{
    if (code == 15)
        return strstr(line, " vs ") || (strstr(line, "): ") && !strstr(line, "TIME") && !strchr(line, '@'));
    return code == 11 || code == 19 || code == 24 || code == 28 || strstr(line, " {Game ") ||
           strstr(line, "9 Use <match") || (code == 7 && strstr(line, " vs. "));
}

/* It is "seconds connection < bytes", with escapes. Returns whether the bridge depends on it. */
static bool check_line(char *recorded)
{
    int start = 0;
    sscanf(recorded, "%*s %*s < %n", &start);
    char *line = recorded + start, *end = strstr(line, "\\r\\n");
    if (!start || !end)
        return false;
    *end = '\0';
    struct report report;
    report_read(&report, line);
    if (!bridge_depends_on(report.code, line))
        return false;
    if (report.kind == REPORT_TEXT || report.kind == REPORT_NOISE)
        fail_msg("not understood: %s", line);
    if (report.kind == REPORT_GAME_ENDED)
        assert_int_equal(report_read_result(&report, &(ta_result){0}), !strstr(line, "adjourned"));
    return true;
}

TEST(every_line_about_a_game_or_from_a_player_is_understood)
{
    char text[4096];
    glob_t found;
    int count = 0;
    snprintf(text, sizeof text, "%s/igs-transcripts/*.txt", getenv("TACHIAI_CORPUS"));
    assert_int_equal(glob(text, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = must(fopen(found.gl_pathv[i], "r"));
        while (fgets(text, sizeof text, file))
            count += check_line(text);
        fclose(file);
    }
    globfree(&found);
    assert_true(count > 500);
}

int main(void)
{
    if (!getenv("TACHIAI_CORPUS"))
        return puts("1..0 # SKIP TACHIAI_CORPUS is not set") < 0;
    return RUN_ALL(RUN(every_line_about_a_game_or_from_a_player_is_understood));
}
