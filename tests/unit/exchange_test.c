/* TRF in and out, and EGF tables out. */
#include <stdio.h>
#include <stdlib.h>

#include "school_cup.h"
#include "server/clerk/clerk.h"
#include "server/hall/tourney/jobs.h"
#include "server/sheet/sheet.h"

static const ta_export_options everything = {.has_births = true};

static ta_tourney *read_trf(const char *text)
{
    ta_tourney *tourney = NULL;
    ta_trf_error error = {0};
    ta_status status = ta_trf_read(text, strlen(text), 1, &tourney, &error);
    assert_string_equal(error.message,
                        strstr(text, "ZZZ") ? "The lines with these codes were dropped: ZZZ." : "");
    assert_ok(status);
    return tourney;
}

/* Valid until the next call. */
static const char *written(ta_status (*write)(const ta_tourney *, const ta_export_options *, char **),
                           const ta_tourney *tourney)
{
    static char *text;
    free(text);
    assert_ok(write(tourney, &everything, &text));
    return text;
}

static ta_tourney *round_trip(const ta_tourney *tourney)
{
    char *first = strdup(written(ta_trf_write, tourney));
    ta_tourney *again = read_trf(first);
    assert_string_equal(written(ta_trf_write, again), first);
    free(first);
    return again;
}

static const char cup_trf[] =
    "012 Cup [<2026>]\r\n042 2026/05/17\r\n062 5\r\n072 2\r\n082 1\r\n092 Individual: Swiss-System\r\n"
    "122 fischer:1800/10\r\nXXR 3\r\n"
    "001    1      Asa Oberg                         1350 SWE     1700001 2014/00/00  1.0    3     2 b 0  0000 - U\r\n"
    "001    2      Player 2                                               2013/00/00  2.0    1     1 w 1     3 b +\r\n"
    "001    3      Ek, Bo                                 SWE             2012/00/00  0.5    5     4 b =     2 w -\r\n"
    "001    4      =<b>&\"x\"                          2149                             1.5    2     3 w =     5 b 1\r\n"
    "001    5      Zoe                                                                1.0    4  0000 - U     4 w 0\r\n"
    "013 Lund 1                             1    3\r\n";

/* The file above with one part of it replaced. Valid until the next call. */
static const char *cup_with(const char *old, const char *new)
{
    static char text[sizeof cup_trf + 200];
    const char *at = strstr(cup_trf, old);
    assert_non_null(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - cup_trf), cup_trf, new, at + strlen(old));
    return text;
}

TEST(a_trf_file_has_fides_columns_and_can_be_played_on)
{
    ta_tourney *cup = school_cup(TA_CHESS);
    assert_string_equal(written(ta_trf_write, cup), cup_trf);
    assert_ok(ta_tourney_withdraw(cup, 5, true));
    assert_ok(ta_tourney_excuse(cup, 3, 3, TA_SIT_ABSENT_HALF));
    assert_holds(written(ta_trf_write, cup), "XXZ 5\r\n");
    assert_holds(written(ta_trf_write, cup), "2 w -  0000 - H\r\n");

    ta_tourney *copy = round_trip(cup);
    assert_int_equal(ta_tourney_plan(copy)->time.extra_ms, 10000);
    assert_string_equal(ta_tourney_plan(copy)->first_day, "2026-05-17");
    assert_string_equal(ta_tourney_entrant(copy, 3)->team, "Lund 1");
    assert_ok(ta_tourney_pair(cup));
    assert_ok(ta_tourney_pair(copy));
    for (int player = 1; player <= 5; player++) {
        ta_card_line ours = ta_tourney_card_line(cup, player, 3),
                     theirs = ta_tourney_card_line(copy, player, 3);
        assert_int_equal(ours.opponent, theirs.opponent);
        assert_int_equal(ours.color, theirs.color);
        assert_int_equal(ours.sitting, theirs.sitting);
    }
    ta_tourney_free(copy);
    ta_tourney_free(cup);
}

TEST(every_outcome_keeps_its_points_in_every_system)
{
    ta_entrant entrants[7] = {{"A"}, {"B"}, {"C"}, {"D"}, {"E"}, {"F"}, {"G"}};
    for (ta_system system = TA_MONRAD; system <= TA_DOUBLE_BERGER; system++) {
        ta_plan plan = ta_plan_default();
        plan.system = system;
        ta_tourney *tourney = tourney_of(&plan, entrants, LENGTH(entrants));
        for (ta_outcome outcome = TA_OUTCOME_WHITE; outcome < TA_OUTCOME_BOTH_WIN; outcome += 3)
            play_round(tourney, (ta_outcome[3]){outcome, outcome + 1, outcome + 2});
        play_round(tourney, (ta_outcome[3]){TA_OUTCOME_BOTH_WIN, TA_OUTCOME_PENDING, TA_OUTCOME_PENDING});

        ta_tourney *copy = round_trip(tourney);
        assert_int_equal(ta_tourney_plan(copy)->system, system);
        assert_int_equal(ta_tourney_count_outcomes(copy, 4, TA_OUTCOME_PENDING), 2);
        for (int player = 1; player <= 7; player++)
            for (int round = 1; round <= 4; round++)
                assert_true(ta_tourney_card_line(copy, player, round).score ==
                            ta_tourney_card_line(tourney, player, round).score);
        ta_tourney_free(copy);
        ta_tourney_free(tourney);
    }
}

TEST(the_habits_of_other_programs_are_understood)
{
    static const char *const habits[][3] = {
        {"Asa Oberg ", "Åsa Öberg ", "Åsa Öberg"}, /* a column is a letter */
        {"Asa Oberg  ", "Åsa Öberg", "Åsa Öberg"}, /* or a byte */
        {"012", "\uFEFFXXZ 1\nZZZ whatever\r012", "Asa Oberg"},
        {"Swiss-System", "Round Robin", "Asa Oberg"}, /* but not by Berger's tables */
        {"2 b 0  0000 - U", "2 B 0  0000 - +     ", "Asa Oberg"},
        {"XXR 3", "XXS WW=1.0 BD=0.5 WL=0.0 PAB=1", "Asa Oberg"},
    };
    for (size_t i = 0; i < LENGTH(habits); i++) {
        ta_tourney *tourney = read_trf(cup_with(habits[i][0], habits[i][1]));
        assert_string_equal(ta_tourney_entrant(tourney, 1)->name, habits[i][2]);
        assert_int_equal(ta_tourney_entrant(tourney, 1)->rating, 1350);
        assert_int_equal(ta_tourney_card_line(tourney, 1, 2).sitting, TA_SIT_BYE);
        assert_int_equal(ta_tourney_plan(tourney)->system, TA_MONRAD);
        ta_tourney_free(tourney);
    }
}

TEST(an_uploaded_trf_file_is_decoded_once)
{
    static const char *const files[][2] = {
        {"", "001   70      P\xE4r\n001    9      Bo\n"},
        {"UTF-8", "### \033\n001   70      Pär\n001    9      Bo\n"}, /* a guess would go by the escape */
    };
    for (size_t i = 0; i < LENGTH(files); i++) {
        struct job *job = job_new(&job_read_players);
        COPY_TEXT(upload_of(job)->encoding, files[i][0]);
        buffer_print(&upload_of(job)->bytes, "%s", files[i][1]);
        clerk_read(job);
        assert_true(job->succeeded);
        assert_string_equal(ta_tourney_entrant(upload_of(job)->state, 2)->name, "Pär");
        job_free(job);
    }
}

TEST(a_bad_trf_file_is_refused_with_its_line)
{
    static const char *const faults[][3] = {
        {"001    2", "001    1", "line 10: Start number 1 is on line 9 too."},
        {"001    2", "001    x", "line 10: Columns 5 to 8"},
        {"Zoe", "   ", "line 13: The name"},
        {"2149", "9149", "line 12: Columns 49 to 52"},
        {"Zoe ", "Zoe", "line 13: Round 1, from column 92"},
        {"2 b 0", "2 b ?", "line 9: Round 1, from column 92"},
        {"2 b 0", "8 b 0", "line 9: The opponent in round 1, number 8, is not in the file."},
        {"2 b 0", "1 b 0", "is the same player."},
        {"2 b 0", "3 b 0", "line 9: The opponent in round 1, on line 11, does not name this player."},
        {"2 b 0", "2 b 1", "line 9: The result \"1\" of round 1 does not go with the \"1\" on line 10."},
        {"2 b 0", "2 w 0", "need a colour each"},
        {"XXR 3", "XXR 101", "line 8: XXR"},
        {"XXR 3", "XXS WW=3.0", "line 8: XXS"},
        {"XXR 3", "XXZ 2 6", "line 8: Column 7 should hold"},
        {cup_trf, "name,club", "too few players"},
    };
    for (size_t i = 0; i < LENGTH(faults); i++) {
        const char *text = cup_with(faults[i][0], faults[i][1]);
        struct failure failure;
        assert_false(sheet_read_trf(text, strlen(text), 1, &(ta_tourney *){NULL}, &failure));
        assert_holds(failure.text, faults[i][2]);
    }
}

TEST(a_damaged_trf_file_is_refused_or_can_be_written_again)
{
    uint64_t seed = 1;
    int read_count = 0;
    for (int i = 0; i < 600; i++) {
        size_t length = sizeof cup_trf - 1 - (i % 4 ? 0 : draw(&seed, 200));
        char *text = memcpy(malloc(length), cup_trf, length);
        for (int harm = draw(&seed, 3); harm >= 0; harm--)
            text[draw(&seed, (int)length)] =
                (char)(i % 2 ? draw(&seed, 256) : cup_trf[draw(&seed, (int)length)]);
        ta_tourney *tourney = NULL;
        ta_status status = ta_trf_read(text, length, 1, &tourney, &(ta_trf_error){0});
        if (status == TA_OK)
            ta_tourney_free(read_trf(written(ta_trf_write, tourney)));
        else
            assert_status(status, TA_BAD_RECORD);
        read_count += status == TA_OK;
        ta_tourney_free(tourney);
        free(text);
    }
    assert_in_range(read_count, 100, 500);
}

TEST(an_egf_table_names_opponents_by_place)
{
    ta_tourney *cup = school_cup(TA_GO);
    play_round(cup, (ta_outcome[3]){TA_OUTCOME_BOTH_LOSE, TA_OUTCOME_PENDING});
    assert_string_equal(
        written(ta_egf_write, cup),
        "; CL[B]\n; EV[Cup (<2026>)]\n; DT[2026-05-17,2026-05-17]\n; HA[h9]\n; KM[6.5]\n; TM[50]\n"
        ";\n; Pl Name Rk Co Club Pts SOS SOSOS\n"
        "   1 山田 太郎                    3k XX xxxx     2   1.5   5.5    3+/w0    5+!b0\n"
        "   2 __b___x_ -                       1d XX ab     1.5   1.5     5    5=/w0    4+/b0\n"
        "   3 Oberg Asa                        7k SE Lund     1     2   1.5    1-/b0    0+    |1700001\n"
        "   4 Zoe -                           30k XX xxxx     1   1.5   1.5    0+       2-/w0\n"
        "   5 Ek Bo                           30k SE xxxx   0.5   3.5     3    2=/b0    1-!w0\n");
    assert_ok(ta_tourney_set_outcome(cup, 3, 2, TA_OUTCOME_NONE));
    assert_holds(written(ta_egf_write, cup), "!b0    0-\n");
    ta_tourney_free(cup);

    ta_plan plan = ta_plan_default();
    plan.max_stones = 9;
    plan.handicap_reduction = 1;
    ta_entrant pair[] = {{"Anna Lena Strauß", .class_number = 34}, {"Łoś, Jan", .class_number = 50}};
    cup = tourney_of(&plan, pair, 2);
    play_round(cup, (ta_outcome[3]){TA_OUTCOME_BLACK});
    assert_holds(written(ta_egf_write, cup), "; HA[h1]\n");
    assert_holds(written(ta_egf_write, cup), "2+/b3\n   2 Strauss Anna_Lena ");
    ta_tourney_free(cup);
}

/* ---- Files from real events ---- */

static void read_file(const char *name, struct buffer *text)
{
    char path[4096], chunk[4096];
    snprintf(path, sizeof path, "%s/tournaments/trf/%s", getenv("TACHIAI_CORPUS"), name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    buffer_add(text, "", 0);
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file));)
        buffer_add(text, chunk, length);
    fclose(file);
}

static void assert_same_event(const ta_tourney *one, const ta_tourney *other)
{
    char ours[TA_DETAIL_SIZE], theirs[TA_DETAIL_SIZE];
    for (int i = 0; ta_plan_detail(i); i++)
        assert_string_equal(ta_plan_format(ta_tourney_plan(one), i, ours),
                            ta_plan_format(ta_tourney_plan(other), i, theirs));
    assert_int_equal(ta_tourney_player_count(one), ta_tourney_player_count(other));
    assert_int_equal(ta_tourney_paired_rounds(one), ta_tourney_paired_rounds(other));
    int rounds = ta_tourney_paired_rounds(one);
    for (int player = 1; player <= ta_tourney_player_count(one); player++) {
        for (int i = 0; ta_entrant_detail(i); i++)
            assert_string_equal(ta_entrant_format(ta_tourney_entrant(one, player), i, ours),
                                ta_entrant_format(ta_tourney_entrant(other, player), i, theirs));
        for (int round = 1; round <= rounds; round++) {
            ta_card_line a = ta_tourney_card_line(one, player, round),
                         b = ta_tourney_card_line(other, player, round);
            assert_int_equal(a.sitting, b.sitting);
            assert_int_equal(a.opponent, b.opponent);
            assert_int_equal(a.color, b.color);
            assert_int_equal(a.outcome, b.outcome);
        }
        assert_int_equal(ta_tourney_excuse_of(one, player, rounds + 1),
                         ta_tourney_excuse_of(other, player, rounds + 1));
    }
}

/* How many rows of expected.tsv were found. */
static int match_table(const char *name, const ta_tourney *tourney, const char *expected)
{
    int count = ta_tourney_player_count(tourney);
    ta_standing *rows = calloc((size_t)count, sizeof *rows);
    ta_tourney_standings(tourney, ta_tourney_paired_rounds(tourney), rows);
    for (const ta_standing *row = rows; row < rows + count; row++) {
        char line[128];
        snprintf(line, sizeof line, "\n%s\t%d\t%g\t%g\t%g\t%g\n", name, row->player, row->score,
                 row->ties[TA_TIE_QUALITY], row->ties[TA_TIE_BLACKS], row->ties[TA_TIE_WINS]);
        assert_string_equal(strstr(expected, line) ? line : "no such row", line);
    }
    free(rows);
    return count;
}

TEST(real_files_give_the_expected_tables_and_survive_a_round_trip)
{
    static const char *const names[] = {"online-13x10.trf", "online-9x9.trf", "open-284x7.trf",
                                        "unfinished-52x4.trf"};
    if (!getenv("TACHIAI_CORPUS"))
        skip();
    struct buffer expected = {0};
    read_file("expected.tsv", &expected);
    int unmatched = -1; /* for the labels */
    for (size_t i = 0; i < expected.length; i++)
        unmatched += expected.bytes[i] == '\n';
    for (size_t i = 0; i < LENGTH(names); i++) {
        struct buffer text = {0};
        read_file(names[i], &text);
        ta_tourney *tourney = read_trf(text.bytes), *copy = round_trip(tourney);
        unmatched -= match_table(names[i], tourney, expected.bytes);
        assert_same_event(tourney, copy);
        if (strstr(names[i], "unfinished")) {
            assert_ok(ta_tourney_pair(copy));
            assert_int_equal(ta_tourney_card_line(copy, 22, 5).sitting, TA_SIT_ABSENT);
            assert_int_equal(ta_tourney_board_count(copy, 5), (52 - 3) / 2);
        }
        ta_tourney_free(copy);
        ta_tourney_free(tourney);
        buffer_free(&text);
    }
    assert_int_equal(unmatched, 0);
    buffer_free(&expected);
}

int main(void)
{
    return RUN_ALL(RUN(a_trf_file_has_fides_columns_and_can_be_played_on),
                   RUN(every_outcome_keeps_its_points_in_every_system),
                   RUN(the_habits_of_other_programs_are_understood),
                   RUN(an_uploaded_trf_file_is_decoded_once), RUN(a_bad_trf_file_is_refused_with_its_line),
                   RUN(a_damaged_trf_file_is_refused_or_can_be_written_again),
                   RUN(an_egf_table_names_opponents_by_place),
                   RUN(real_files_give_the_expected_tables_and_survive_a_round_trip));
}
