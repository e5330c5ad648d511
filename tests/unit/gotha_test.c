/* OpenGotha's files in and out, and the lists and tables of the Go federations. */
#include <strings.h>

#include "gotha_files.h"
#include "server/clerk/egd.h"
#include "server/sheet/sheet.h"

/* Valid until the next call. */
static const char *written(const ta_tourney *tourney, enum sheet_format format, struct buffer *remarks)
{
    static struct buffer text;
    struct failure failure;
    text.length = 0;
    if (!sheet_write(
            tourney,
            &(struct sheet_request){.format = format, .name = "x", .is_private = true, .remarks = remarks},
            &text, &failure))
        fail_msg("%s", failure.text);
    return text.bytes;
}

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text ?: "", part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}

/* ---- Round trips ---- */

static bool has_all_attributes(const struct element *ours, const struct element *theirs)
{
    for (int i = 0; i < theirs->attribute_count; i++) {
        const char *own = xml_get(ours, theirs->attributes[i].name), *value = theirs->attributes[i].value;
        if (strcasecmp(own, value) != 0 && !(strcmp(value, "None") == 0 && strcmp(own, "NULL") == 0))
            return false;
    }
    return true;
}

static int count_of(const struct element *root, const char *name)
{
    int count = 0;
    EACH_ELEMENT (element, root, name)
        count += element->attribute_count > 0;
    return count;
}

static void assert_all_there(const char *event, const struct element *ours, const struct element *theirs)
{
    static const char *const names[] = {"Player",
                                        "Game",
                                        "ByePlayer",
                                        "Team",
                                        "Board",
                                        "GeneralParameterSet",
                                        "HandicapParameterSet",
                                        "PlacementCriterion",
                                        "PairingParameterSet",
                                        "DPParameterSet",
                                        "PublishParameterSet",
                                        "TeamGeneralParameterSet"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        assert_int_equal(count_of(ours, names[i]), count_of(theirs, names[i]));
        const struct element *last = ours;
        EACH_ELEMENT (element, theirs, names[i]) {
            const struct element *twin = xml_find_after(ours, last, names[i]);
            if (!twin || !has_all_attributes(twin, element))
                for (twin = xml_find(ours, names[i]); twin && !has_all_attributes(twin, element);)
                    twin = xml_find_after(ours, twin, names[i]);
            if (!twin && element->attribute_count)
                fail_msg("%s: the %s of line %d is lost or changed", event, names[i], element->line);
            last = twin ?: ours;
        }
    }
}

static void assert_survives(const char *folder, const char *event)
{
    struct buffer text = corpus_xml(folder, event);
    struct failure failure;
    ta_tourney *tourney = read_gotha(text.bytes, NULL), *restarted = NULL;
    assert_ok(ta_tourney_replay(&restarted, ta_tourney_take_changes(tourney)));
    char *once = must(strdup(written(restarted, SHEET_OPENGOTHA, NULL)));
    struct element *ours = xml_read(once, strlen(once), &failure),
                   *theirs = xml_read(text.bytes, text.length, &failure);
    if (strcmp(event, "egc-985x1") ==
        0) /* it has two byes in round 1, and in OpenGotha too only the last counts */
        xml_free(xml_find(xml_find(theirs, "ByePlayer"), "ByePlayer"));
    assert_all_there(event, ours, theirs);

    ta_tourney *again = read_gotha(once, NULL);
    char *results = must(strdup(written(tourney, SHEET_EGF, NULL)));
    assert_string_equal(written(again, SHEET_EGF, NULL), results);
    free(results);
    free(once);
    xml_free(ours);
    xml_free(theirs);
    ta_tourney_free(again);
    ta_tourney_free(restarted);
    ta_tourney_free(tourney);
    buffer_free(&text);
}

TEST(real_files_come_back_with_every_attribute)
{
    skip_without_corpus();
    for (size_t i = 0; i < LENGTH(mcmahon_events); i++)
        assert_survives("mcmahon", mcmahon_events[i]);
    assert_survives("opengotha", "bom-71");
    assert_survives("opengotha", "bye-43");
    assert_survives("opengotha", "mcmahon-19x4");
}

/* ---- A small event ---- */

/* With the first `part` of the file replaced. Valid until the next call. */
static const char *sample_with(const char *part, const char *replacement)
{
    static char text[4096], changed[4096];
    FILE *file = fopen(SAMPLE_PATH, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *at = strstr(text, part);
    assert_non_null(at);
    assert_in_range(
        snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(part)),
        1, sizeof changed - 1);
    return changed;
}

TEST(names_and_ranks_reach_every_federation_as_declared)
{
    ta_tourney *tourney = read_gotha(sample_with("", ""), NULL);
    const char *text = written(tourney, SHEET_EGF, NULL);
    assert_has(text, "; CL[A]\n");
    assert_has(text,
               "   1 van_der_Meer Olle                2p SE Lund    33    29    31    2+/w2 |12345678\n");
    assert_has(text, " Oberg Asa                       25k SE Malm    11 ");
    text = written(tourney, SHEET_FFG, NULL);
    assert_has(text, ";name=Spring Open\n;date=16/05/2026\n;vill=Lund\n");
    assert_has(text, ";time=45+b\n;ta=75\n;komi=6.5\n");
    assert_has(text, "   2 Weiss Jo___Co             3K 0621020 B       1-b2\n");
    assert_has(text, "   4 Oberg Asa                25K ------- Malm   0+   \n");
    assert_string_equal(
        written(tourney, SHEET_AGA, NULL),
        "TOURNEY\tSpring Open, Lund\n\tstart=2026-05-16\n\tfinish=2026-05-17\nPLAYERS\n"
        "99999\tvan der Meer, Olle\t2p\n4711\tOberg, Asa\t25k\n99998\tWeiss, Jo & Co\t3k\n99997\tSen, Per\t5k\n"
        "\nGAMES 1\n99999\t99998\tW\t2\t0\n\nEND\n");
    ta_tourney_free(tourney);
}

TEST(what_changes_here_goes_back_and_what_cannot_is_named)
{
    struct buffer remarks = {0};
    ta_tourney *tourney = read_gotha(sample_with("\"DC\"", "\"SOSTS\""), &remarks);
    assert_has(remarks.bytes, "The tie-break SOSTS is not known");
    assert_has(remarks.bytes, "The file has teams.");
    assert_has(remarks.bytes, "entered as withdrawn: 1.");
    ta_entrant entrant = *ta_tourney_entrant(tourney, 2);
    assert_ok(ta_entrant_set(&entrant, "name", "Åsa Lind"));
    assert_ok(ta_entrant_set(&entrant, "country", "Sverige"));
    assert_ok(ta_tourney_amend(tourney, 2, &entrant));
    assert_ok(ta_tourney_enter(tourney, &entrant, 0));
    assert_ok(ta_tourney_withdraw(tourney, 3, true));
    assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_POINTS, 1, 1, 2}));
    const char *text = written(tourney, SHEET_OPENGOTHA, &remarks);
    assert_has(text, "<Board boardNumber=\"1\" roundNumber=\"1\" player=\"LINDÅSA\"/>");
    assert_has(text,
               "name=\"Lind\" firstName=\"Åsa 5\" country=\"SE\" club=\"Malm\" rank=\"22K\" grade=\"25K\"");
    assert_has(text, "participating=\"10000000000000000000\" registeringStatus=\"FIN\"");
    assert_has(text, "tableNumber=\"3\" whitePlayer=\"VANDERMEEROLLE\" blackPlayer=\"WEISSJO&#38;CO\"");
    assert_has(text, "<ClubsGroup name=\"Skåne\">");
    assert_has(text, "ffgLicenceStatus=\"L\"");
    assert_null(strstr(text, "192.0.2.1"));
    assert_has(remarks.bytes, "cannot tell namesakes apart, so number 5");
    assert_has(remarks.bytes, "no deductions, so Olle van der Meer");
    buffer_free(&remarks);
    ta_tourney_free(tourney);
}

TEST(a_rank_below_30k_is_30k_as_in_opengotha)
{
    ta_tourney *tourney = read_gotha(sample_with("rank=\"3k\"", "rank=\"99K\""), NULL);
    assert_int_equal(ta_entrant_grade(ta_tourney_entrant(tourney, 3)), TA_GRADE_30K);
    ta_tourney_free(tourney);
}

TEST(a_bad_file_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {"</Tournament>", "", "the file ends too early"},
        {"\"VANDERMEEROLLE\"", "\"NOBODY\"", "line 10: whitePlayer=\"NOBODY\" is none of the players."},
        {"WEISSJO&amp;CO", "VANDERMEEROLLE", "line 10: Olle van der Meer has two seats in round 1."},
        {"RESULT_WHITEWINS", "1-0", "line 10: \"1-0\" is not a result."},
        {"handicap=\"2\"", "handicap=\"12\"", "line 10: handicap must be a number from 0 to 9."},
        {"rank=\"3k\"", "rank=\"strong\"", "line 6: \"strong\" is not a rank"},
        {"name=\"Sen\" firstName=\"Per\"", "name=\"öberg\" firstName=\"åsa\"",
         "line 7: there are two players named"},
        {"\"MMS\"", "\"CPS\"", "the places go by CPS"},
        {"\"2D\"", "\"25K\"", "the floor, genMMFloor, is above the bar"},
        {"<Tournament ", "<!DOCTYPE Tournament [<!ENTITY a \"b\">]><Tournament ",
         "line 2: this is not sound XML: it declares"},
        {"<GeneralParameterSet", "<Other", "it is not a tournament of OpenGotha's"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct buffer remarks = {0};
        struct failure failure;
        const char *text = sample_with(cases[i][0], cases[i][1]);
        assert_false(gotha_read(text, strlen(text), &(ta_tourney *){NULL}, &remarks, &failure));
        assert_has(failure.text, cases[i][2]);
        buffer_free(&remarks);
    }
}

TEST(only_a_slow_enough_event_has_a_class)
{
    static const struct {
        const char *time, *is_online;
        char egf_class;
    } cases[] = {{"byoyomi:3600/30/1", "no", 'A'},  {"absolute:1800", "no", 'C'},
                 {"absolute:1740", "no", 0},        {"byoyomi:3600/30/1", "yes", 'D'},
                 {"byoyomi:2400/14/1", "yes", 'D'}, {"byoyomi:2400/13/1", "yes", 0},
                 {"byoyomi:2340/60/1", "yes", 0},   {"fischer:1800/10", "yes", 'D'}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        ta_plan plan = ta_plan_default();
        assert_ok(ta_plan_set(&plan, "time", cases[i].time));
        assert_ok(ta_plan_set(&plan, "played-online", cases[i].is_online));
        assert_int_equal(ta_plan_egf_class(&plan), cases[i].egf_class);
    }
}

TEST(a_country_is_a_code)
{
    static const char *const cases[][2] = {{"se", "SE"},   {"SWE", "SE"},  {"sweden", "SE"},
                                           {"GER", "DE"},  {"DEU", "DE"},  {"GB", "UK"},
                                           {"日本", "JP"}, {"Narnia", ""}, {"S", ""}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_string_equal(ta_country_short_code(cases[i][0], (char[4]){0}), cases[i][1]);
}

/* ---- The EGD's list ---- */

TEST(players_are_found_by_pin_or_by_name_and_never_guessed)
{
    char list[] =
        "<h1>List of WORLD Players</h1>\r\n(29 Nov 2018)\r\n   PIN          Name        Club     Grade P&D    GoR    NT\r\n"
        " 10000001  Oeberg Aasa                           SE  Lund   20k  19k    218     1  T091107G\r\n"
        " 10000002  van_der_Meer Olle                     NL  xxx     2p   --   2730    97  T180602E\r\n"
        " 10000003  Berg Anna                             SE  Stoc    3k   --   1800     2  G061014 \r\n"
        " 10000004  Berg Anna                             DE  HH      1d   --   2100     2  G061014 \r\n"
        " 10000005  Garcia_Ruiz Eva_Maria                 ES  Madr    9k   --   1200     2  T000129E\r\n";
    ta_entrant entrants[] = {{.name = "Åsa Öberg", .class_number = 102},
                             {.name = "10000002"},
                             {.name = "Anna Berg"},
                             {.name = "Berg, Anna", .country = "Germany"},
                             {.name = "Eva María García Ruiz"},
                             {.name = "Per Sen", .id = "10000003"},
                             {.name = "Per Sen"}};
    enum listing listings[LENGTH(entrants)];
    struct failure failure;
    assert_true(egd_look_up(list, entrants, listings, LENGTH(entrants), &failure));
    static const enum listing expected[] = {LISTED_ONCE, LISTED_ONCE,       LISTED_TWICE,  LISTED_ONCE,
                                            LISTED_ONCE, LISTED_AS_ANOTHER, LISTED_NOWHERE};
    static const char *const details[] = {"Åsa Öberg/Öberg/10000001/17k/218/Lund/SE",
                                          "Olle van der Meer/van der Meer/10000002/2p/2730//NL",
                                          "Anna Berg////0//",
                                          "Berg, Anna/Berg/10000004/1d/2100/HH/Germany",
                                          "Eva María García Ruiz/García Ruiz/10000005/9k/1200/Madr/ES",
                                          "Per Sen//10000003//0//",
                                          "Per Sen////0//"};
    for (size_t i = 0; i < LENGTH(entrants); i++) {
        const ta_entrant *entrant = &entrants[i];
        char *text, rank[TA_RANK_TEXT_SIZE];
        int length =
            asprintf(&text, "%s/%s/%s/%s/%d/%s/%s", entrant->name, entrant->surname, entrant->id,
                     ta_entrant_rank_format(entrant, rank), entrant->rating, entrant->club, entrant->country);
        assert_true(length > 0);
        assert_int_equal(listings[i], expected[i]);
        assert_string_equal(text, details[i]);
        free(text);
    }
    assert_false(egd_look_up((char[]){"Name,Rank\nAda,3k\n"}, entrants, listings, 1, &failure));
    assert_has(failure.text, "it is not the EGD's list");
}

/* ---- TRF26 ---- */

/* Gives what the reader said. The tournament is NULL if it refused. */
static const char *read_trf_with(const char *lines, ta_tourney **tourney)
{
    static ta_trf_error error;
    char text[1024];
    snprintf(
        text, sizeof text,
        "%s\n001    1      Holm, Mira                        1800                             1.0    1     2 w 1\n"
        "001    2      Lind, Oskar                       1700                             0.0    2     1 b 0\n",
        lines);
    ta_tourney_free(*tourney);
    *tourney = NULL;
    ta_trf_read(text, strlen(text), 1, tourney, &error);
    return error.message;
}

TEST(a_line_of_trf26_is_honoured_or_named)
{
    ta_tourney *tourney = NULL;
    assert_string_equal(
        read_trf_with("142 3\n162  W 1.0    D 0.5    L 0.0\nBBW  1.0\n240 H   2    2\n240 Z 003 0001 0002",
                      &tourney),
        "");
    assert_int_equal(ta_tourney_planned_rounds(tourney), 3);
    assert_int_equal(ta_tourney_excuse_of(tourney, 1, 2), TA_SIT_AT_BOARD);
    assert_int_equal(ta_tourney_excuse_of(tourney, 2, 2), TA_SIT_ABSENT_HALF);
    assert_int_equal(ta_tourney_excuse_of(tourney, 1, 3), TA_SIT_ABSENT);
    assert_string_equal(read_trf_with("202 BH\n260 001 002 0001 0002\n260 003\n### a note", &tourney),
                        "The lines with these codes were dropped: 202 260.");
    assert_non_null(tourney);
    static const char *const refused[][2] = {{"162  W 3.0    D 1.0", "162 asks for other points"},
                                             {"BBD  1.0", "BBD asks for other points"},
                                             {"092 Team Swiss", "team event"},
                                             {"310   1 North", "team event"},
                                             {"240 H   1    2", "has a game in it"},
                                             {"240 H   2    9", "start number"}};
    for (size_t i = 0; i < LENGTH(refused); i++) {
        assert_has(read_trf_with(refused[i][0], &tourney), refused[i][1]);
        assert_null(tourney);
    }
}

int main(void)
{
    return RUN_ALL(RUN(real_files_come_back_with_every_attribute),
                   RUN(names_and_ranks_reach_every_federation_as_declared),
                   RUN(what_changes_here_goes_back_and_what_cannot_is_named),
                   RUN(a_rank_below_30k_is_30k_as_in_opengotha), RUN(a_bad_file_is_refused_with_its_line),
                   RUN(only_a_slow_enough_event_has_a_class), RUN(a_country_is_a_code),
                   RUN(players_are_found_by_pin_or_by_name_and_never_guessed),
                   RUN(a_line_of_trf26_is_honoured_or_named));
}
