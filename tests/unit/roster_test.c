/* Rosters as spreadsheets save them and people type them. */
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "server/text/roster.h"
#include "testing.h"

/* "name/club/year" for each player, or the failure. */
static const char *read_bytes(const char *bytes, size_t length, const char *encoding)
{
    static struct failure answer;
    struct roster roster;
    if (!roster_read(bytes, length, encoding, &roster, &answer))
        return answer.text;
    size_t at = 0;
    for (const ta_entrant *entrant = roster.entrants; entrant < roster.entrants + roster.count; entrant++)
        if (at < sizeof answer.text)
            at += snprintf(answer.text + at, sizeof answer.text - at, "%s%s/%s/%d", at ? "; " : "",
                           entrant->name, entrant->club, entrant->birth_year);
    roster_free(&roster);
    return answer.text;
}

static const char *read_text(const char *text)
{
    return read_bytes(text, strlen(text), NULL);
}

static const char *read_saved(const char *text, const char *saved_as, const char *declared)
{
    char bytes[1024], *end = bytes;
    size_t length = strlen(text), room = sizeof bytes;
    iconv_t converter = iconv_open(saved_as, "UTF-8");
    assert_int_equal(iconv(converter, (char **)&text, &length, &end, &room), 0);
    iconv_close(converter);
    return read_bytes(bytes, sizeof bytes - room, declared);
}

#define assert_reads(text, expected) assert_string_equal(read_text(text), expected)
#define assert_begins(text, start)                                                                           \
    do {                                                                                                     \
        const char *whole = text;                                                                            \
        if (strncmp(whole, start, strlen(start)) != 0)                                                       \
            assert_string_equal(whole, start);                                                               \
    } while (0)

static ta_entrant only_entrant(const char *label, const char *cell)
{
    char text[256];
    struct roster roster;
    struct failure failure = {0};
    roster_read(text, snprintf(text, sizeof text, "name;%s\nAda;%s", label, cell), NULL, &roster, &failure);
    assert_string_equal(failure.text, "");
    ta_entrant entrant = roster.entrants[0];
    roster_free(&roster);
    return entrant;
}

TEST(the_layout_makes_no_difference)
{
    static const char *const files[] = {
        "name,club,year\nÅsa Berg,Lund,2014\nBo Ek,,\n",
        "Namn;Klubb;Födelseår\r\nÅsa Berg;Lund;2014\r\nBo Ek;;\r\n",
        "YEAR\tNAME\tCLUB\r2014\tÅsa Berg\tLund\r\tBo Ek",
        "name|club|born\n Åsa   Berg | Lund | 2014 \nBo\u00A0Ek",
        "\uFEFFsep=;\nname;club;year\nÅsa Berg;Lund;2014\nBo Ek",
        "sep=:\nname:club:year\nÅsa Berg:Lund:2014\nBo Ek",
        "Spring Cup, 2025;;;\nName:;Spring Cup\n;;;\n;Nr;Namn;Skola;Född (år)\n;1;Åsa Berg;Lund;2014\n;2;Bo Ek",
        "Nr;Namn / Name;Klubb;Född\n;;;-\n1;Åsa Berg;Lund;2,014E+03\n\n;;;\n2;Bo Ek;;NaN\n3;;;\nSumma;;;2\n",
        "\"name\", \"club\", \"Birth_Year\", \"notes\"\n\"Åsa\nBerg\", \"Lund\", 2014, \"a, \"\"b\"\"\"\n\"Bo Ek\"",
        "Efternamn,Förnamn,Förening,Personnummer\nBerg,Åsa,Lund,20140325-1234\nEk,Bo,,\n",
        "Name,Surname,Club,Year,Date of birth\nÅsa,Berg,Lund,5,25/3/2014\nBo,Ek\n",
        "name,club,year\nA\u030Asa Berg,Lund,2014\nname,club,year\nBo Ek\n",
        "Ｎｏ．,氏　名,所属,生年（西暦）\n1,Åsa　Berg,Lund,２０１４年\n2,Bo Ek,,不明\n",
    };
    for (size_t i = 0; i < LENGTH(files); i++)
        assert_reads(files[i], "Åsa Berg/Lund/2014; Bo Ek//0");
}

TEST(names_stay_as_they_are_meant)
{
    assert_reads("Ada\n\nAda\n\"Berg, Bo\"\n", "Ada//0; Ada//0; Berg, Bo//0");
    assert_reads("Deltagare\nNamn\nBerg, Bo\n", "Berg, Bo//0");
    assert_reads("name,club\nAnna \"Ace\" Berg,Lund\n", "Anna \"Ace\" Berg/Lund/0");
    assert_reads("姓,名\n山田,太郎\n", "山田 太郎//0");
    assert_reads("first,last\n太郎,山田\nAda,\n,Berg\n", "山田 太郎//0; Ada//0; Berg//0");
    assert_reads("name,last name\nAda Berg,Berg\nBo,Ek\n", "Ada Berg//0; Bo Ek//0");
    assert_reads("name,club\n'=1+1,'@home\n''-x,'t Hooft\n", "=1+1/@home/0; '-x/'t Hooft/0");
    assert_reads("name\nA\033[2J\u202Eb\n", "A [2J b//0");
}

TEST(a_lone_header_is_no_player)
{
    static const char *const headers[] = {"Barnets namn", "Child's name", "Namn", "Class 4:", "参加者氏名"};
    for (size_t i = 0; i < LENGTH(headers); i++) {
        char file[64];
        snprintf(file, sizeof file, "%s\r\nAda\r\nBo Ek\r\n", headers[i]);
        assert_reads(file, "Ada//0; Bo Ek//0");
        snprintf(file, sizeof file, "%s\n", headers[i]);
        assert_non_null(strstr(read_bytes(file, strlen(file), NULL), "no players"));
    }
    static const char *const others[] = {"club", "club\n", "\nKlubb\nLund\n", "Year\n2014\n",
                                         "club;\nLund;\n"};
    for (size_t i = 0; i < LENGTH(others); i++)
        assert_non_null(strstr(read_bytes(others[i], strlen(others[i]), NULL), "Name"));
    static const char titled[] = "Spring Cup\n\nBarnets namn\nAda\n";
    assert_non_null(
        strstr(read_bytes(titled, strlen(titled), NULL), "line 3: \"Barnets namn\" looks like a heading"));
    assert_reads("Gary Player\nAda\n", "Gary Player//0; Ada//0");
}

TEST(every_column_is_read)
{
    assert_string_equal(only_entrant("Lag", "Lund 2").team, "Lund 2");
    assert_string_equal(only_entrant("Country", "SE").country, "SE");
    assert_string_equal(only_entrant("FIDE ID", "1700001").id, "1700001");
    static const char *const ratings[] = {"1523", "1 523", "1,523", "1.523", "1523.0", "1523,4", "１５２３"};
    for (size_t i = 0; i < LENGTH(ratings); i++)
        assert_int_equal(only_entrant("Elo", ratings[i]).rating, 1523);
    assert_int_equal(only_entrant("rating", "unrated").rating, 0);
    static const char *const ranks[][2] = {
        {"3k", "3k"},   {"12 Kyu", "12k"}, {"２ｄ", "2d"}, {"初段", "1d"}, {"十五級", "15k"}, {"5級", "5k"},
        {"25k", "25k"}, {"30 kyu", "30k"}, {"1p", "1p"},   {"4k?", "4k"},  {"17", ""},
    };
    for (size_t i = 0; i < LENGTH(ranks); i++) {
        ta_entrant entrant = only_entrant("rank", ranks[i][0]);
        assert_string_equal(ta_entrant_rank_format(&entrant, (char[TA_RANK_TEXT_SIZE]){0}), ranks[i][1]);
    }
}

TEST(a_birth_may_be_spelt_in_many_ways)
{
    static const char *const births[] = {
        "2014",
        "2014.0",
        "2 014",
        "2014-03-25",
        "2014/3/25",
        "25.03.2014",
        "3/25/2014",
        "01/02/2014",
        "25 mars 2014",
        "March 25, 2014",
        "20140325",
        "25032014",
        "140325-1234",
        "201403251234",
        "2014年3月25日",
        "2014-03-25T00:00:00Z",
        "平成26年",
        "H26.3.25",
        "14",
        "-14",
        "3/25/14",
        "25-Mar-14",
        "41723",
        "2014/00/00",
        "2014.03",
        "1.3.2014 0:00",
        "14-03-14",
    };
    for (size_t i = 0; i < LENGTH(births); i++) {
        char expected[64], found[64];
        snprintf(expected, sizeof expected, "%s: 2014", births[i]);
        snprintf(found, sizeof found, "%s: %d", births[i], only_entrant("born", births[i]).birth_year);
        assert_string_equal(found, expected);
    }
    assert_int_equal(only_entrant("born", "31.12.85").birth_year, 1985);
    assert_int_equal(only_entrant("生年", "令和元年").birth_year, 2019);
}

TEST(the_encoding_is_worked_out)
{
    static const char *const cases[][3] = {
        {"UTF-16", "氏名\t生年\n林\t2014", "林//2014"},
        {"UTF-16LE", "name\tyear\nÅsa\t2014", "Åsa//2014"},
        {"CP1252", "namn;födelseår\nŠÖ;2014", "ŠÖ//2014"},
        {"CP932", "氏名,生年\n関,2014", "関//2014"},
        {"MACINTOSH", "namn;födelseår\nPär;2014", "Pär//2014"},
        {"EUC-JP", "氏名,生年\n関,2014", "関//2014"},
        {"CP1252", "name,club\nPär Åström,Växjö\nSeán O’Néill", "Pär Åström/Växjö/0; Seán O’Néill//0"},
        {"CP1252", "Åsa\n", "Åsa//0"},
        {"CP932", "name,club\n山田 太郎,表参道\n髙橋,Aチーム", "山田 太郎/表参道/0; 髙橋/Aチーム/0"},
        {"CP932", "name\nAda\n関\n", "Ada//0; 関//0"},
        {"CP1251", "name\nИванов\n", "Иванов//0"},
        {"CP949", "name\n김가람\n이나래\n", "김가람//0; 이나래//0"},
        {"CP1252", "name\nBo Ås\n", "Bo Ås//0"},
        {"CP1252", "name\nFrançois Müller\nAndré Noël\n", "François Müller//0; André Noël//0"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_string_equal(read_saved(cases[i][1], cases[i][0], NULL), cases[i][2]);

    assert_string_equal(read_saved("林\n", "CP932", "Shift_JIS"), "林//0"); /* too short for a guess */
    assert_begins(read_text("namn;födelseår\nP\xE4r;2014"),
                  "line 2: \"P\uFFFDr;2014\" has a letter that is lost");
    assert_begins(read_bytes("name", 4, "runes"), "\"runes\" is not a known encoding");
}

TEST(what_is_bad_or_in_doubt_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "there are no players"},
        {"name,club\n", "there are no players"},
        {"PK\3\4", "it is a spreadsheet's own kind of file"},
        {"who,where\nAda,Lund\n", "line 1 has several columns, but no header"},
        {"Spring Cup\nclub\nLund\n", "line 2: \"club\" looks like a heading"},
        {"Ada\nBo\tLund\n", "line 2 has several columns, but no header"},
        {"name,club\r\n\"A\r\nda\",Lund\r\n\r\n,Lund\r\n", "line 5: the name is missing"},
        {"name,club\nBerg, Ada,Lund\n", "line 2: \"Lund\" goes beyond the columns"},
        {"Players\nAda,Lund\n", "line 2: \"Ada,Lund\" goes beyond the columns"},
        {"name\nAda;Lund\n", "line 2: \"Ada;Lund\" goes beyond the columns"},
        {"name,club\n\"Ada,Lund\n\"Bo,Lund\nCy\n", "line 2: a quotation mark is opened"},
        {"name,club\nBo\n\"Ada,Lund", "line 3: a quotation mark is opened"},
        {"\nname,elo,rating\nAda,1,2\n", "line 2: the columns \"elo\" and \"rating\" say the same"},
        {"name\n???\n", "line 2: \"???\" is not a name"},
        {"name,born\nAda,12/03/14\n", "line 2: \"12/03/14\" could mean either of two years"},
        {"name,born\nAda,2013/2014\n", "line 2: \"2013/2014\" could mean either of two years"},
        {"name,year\nAda,10\n", "line 2: \"10\" is not a year"},
        {"name,birth year\nAda,20145\n", "line 2: \"20145\" is not a year"},
        {"name,born\nAda,2914\n", "line 2: \"2914\" is not a year"},
        {"name,rating\nAda,12x\n", "line 2: \"12x\" is not a rating"},
        {"name,rank\nAda,12d\n", "line 2: \"12d\" is not a rank"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_begins(read_text(cases[i][0]), cases[i][1]);
}

TEST(the_limits_are_named)
{
    struct buffer text = {0};
    buffer_print(&text, "name\n%0*d\n", (int)sizeof((ta_entrant){0}).name, 1);
    assert_non_null(strstr(read_text(text.bytes), "is too long"));
    text.length = 0;
    for (int i = 0; i < 10000; i++)
        buffer_print(&text, "P%d\n", i);
    assert_begins(read_text(text.bytes), "P0//0; P1//0");
    buffer_print(&text, "Ada\n");
    assert_non_null(strstr(read_text(text.bytes), "an event has room for 10000 players"));
    buffer_print(&text, "%*s", ROSTER_MAX_BYTES, "");
    assert_reads(text.bytes, "it is larger than 4 MiB.");
    buffer_free(&text);
}

TEST(a_damaged_file_gives_players_or_a_reason)
{
    static const char sound[] =
        "sep=;\nNamn;\"Klubb\";Född;Elo;Rank\n\"Åsa\";山田;H26.3.4;1 523;十五級\nBo;;140325;;3k\n";
    uint64_t seed = 1;
    for (int i = 0; i < 500; i++) {
        char bytes[sizeof sound];
        memcpy(bytes, sound, sizeof sound);
        for (int harm = draw(&seed, 4); harm >= 0; harm--)
            bytes[draw(&seed, sizeof sound)] =
                (char)(draw(&seed, 4) ? sound[draw(&seed, sizeof sound)] : draw(&seed, 256));
        const char *answer = read_bytes(bytes, sizeof sound - draw(&seed, 20), NULL);
        assert_true(*answer);
        assert_false(strpbrk(answer, "\n\r\t\033"));
    }
}

int main(void)
{
    return RUN_ALL(RUN(the_layout_makes_no_difference), RUN(names_stay_as_they_are_meant),
                   RUN(a_lone_header_is_no_player), RUN(every_column_is_read),
                   RUN(a_birth_may_be_spelt_in_many_ways), RUN(the_encoding_is_worked_out),
                   RUN(what_is_bad_or_in_doubt_is_refused_with_its_line), RUN(the_limits_are_named),
                   RUN(a_damaged_file_gives_players_or_a_reason));
}
