/* The header and the game. */
#include "core/record/ugf.h"

#include "common/util.h"
#include "core/record/komi.h"

enum section { HEADER, DATA, FIGURE, REVIEW_NODE, REVIEW_COMMENT, SECTION_COUNT };

static ta_span setting(struct reading *reading, ta_span header, const char *key)
{
    while (header.length) {
        ta_span line = ta_span_line(&header);
        if (ta_span_is(ta_span_field(&line, '='), key)) {
            reading->place = line.at;
            return ta_span_trim(line);
        }
    }
    return (ta_span){0};
}

static void read_player(struct reading *reading, ta_span header, ta_color color)
{
    static const char *const keys[][4] = {{"PlayerB", "BMemb1", "PlayerB2", "BMemb2"},
                                          {"PlayerW", "WMemb1", "PlayerW2", "WMemb2"}};
    bool has_player = false;
    for (int i = 0; i < 4; i++) {
        ta_span rest = setting(reading, header, keys[color][i]), name = ta_span_field(&rest, ',');
        if (name.length && !has_player)
            ta_reading_player(reading, color, name, ta_span_field(&rest, ','));
        else if (name.length && i >= 2) /* the partner in pair Go */
            ta_reading_text(reading, TA_ROOT, color == TA_BLACK ? "BT" : "WT", name);
        has_player |= name.length > 0;
    }
}

static void read_result(struct reading *reading, ta_span text)
{
    static const struct {
        const char *code, *words;
    } unwon[] = {{"D", "0"},         {"N", "Void"}, {"N1", "Void"}, {"A", "Void"},
                 {"O", "Both lost"}, {"P", ""},     {"E", ""},      {"", ""}};
    ta_span rest = text, winner = ta_span_field(&rest, ',');
    for (size_t i = 0; i < LENGTH(unwon); i++)
        if (ta_span_is(winner, unwon[i].code)) {
            ta_reading_result(reading, TA_ROOT, span_of(unwon[i].words));
            return;
        }
    const char *prefix = ta_span_is(winner, "B") ? "B+" : ta_span_is(winner, "W") ? "W+" : NULL;
    rest = ta_span_trim(rest);
    const char *reason = ta_span_skip(&rest, "C")   ? "R"
                         : ta_span_skip(&rest, "F") ? "F"
                         : ta_span_skip(&rest, "T") ? "T"
                                                    : NULL;
    int margin = ta_span_hundredths(&rest);
    if (prefix && reason) {
        ta_reading_print(reading, TA_ROOT, "RE", "%s%s", prefix, reason);
    } else if (prefix && margin > 0) {
        ta_reading_points(reading, "RE", prefix, margin);
    } else {
        ta_reading_text(reading, TA_ROOT, "RE", span_of(prefix ?: "?"));
        ta_reading_text(reading, TA_ROOT, "GC", text);
        ta_reading_note(
            reading,
            "Winner has a code that is not known. The result is %s, and the code is kept in the game's comment.",
            prefix ?: "?");
    }
}

/* "0,6.50": the handicap and the komi. */
static void read_terms(struct reading *reading, ta_span text)
{
    int handicap = ta_span_number(ta_span_field(&text, ','));
    if (handicap >= 2)
        ta_reading_print(reading, TA_ROOT, "HA", "%d", handicap);
    text = ta_span_trim(text);
    int komi = ta_komi_read(text);
    if (text.length && komi != NO_HUNDREDTHS)
        ta_reading_points(reading, "KM", "", komi);
    else
        ta_reading_text(reading, TA_ROOT, "KM", text);
}

static ta_span without_outer_commas(ta_span text)
{
    while (ta_span_skip(&text, ","))
        ;
    while (text.length && text.at[text.length - 1] == ',')
        text.length--;
    return text;
}

static void read_header(struct ugf *ugf, ta_span header)
{
    static const struct {
        const char *key, *property;
    } texts[] = {{"Title", "EV"},       {"Place", "PC"},     {"Writer", "US"},
                 {"Commentator", "AN"}, {"Copyright", "CP"}, {"Comment", "GC"}};
    struct reading *reading = ugf->reading;
    ta_span crypt = setting(reading, header, "Crypt");
    if (without_outer_commas(crypt).length && !ta_span_is(crypt, "0") && !span_has(crypt, "PLAIN_UGF_FILE"))
        ta_reading_refuse(reading,
                          "this UGF is enciphered; save it as plain UGF or SGF in the program that made it");
    ta_span size = setting(reading, header, "Size");
    if (size.length)
        ta_reading_size(reading, ta_span_number(size));
    else
        ta_reading_note(reading, "The header has no Size, so the board is taken to be 19x19.");
    ta_span rows = setting(reading, header, "CoordinateType");
    ugf->counts_from_bottom = ta_span_is(rows, "IGS");
    if (!ugf->counts_from_bottom && !ta_span_is(rows, "JPN"))
        ta_reading_note(reading, "CoordinateType is neither IGS nor JPN, so rows are counted from the top.");

    ta_span rules = setting(reading, header, "Rule");
    ta_reading_text(reading, TA_ROOT, "RU",
                    ta_span_is(rules, "JPN")  ? span_of("Japanese")
                    : ta_span_is(rules, "CH") ? span_of("Chinese")
                                              : rules);
    read_terms(reading, setting(reading, header, "Hdcp"));
    EACH_COLOR (color)
        read_player(reading, header, color);
    ta_span dates = setting(reading, header, "Date"), time = setting(reading, header, "Ptime");
    ta_reading_date(reading, ta_span_field(&dates, ','));
    ta_span_field(&time, ';');
    int minutes = ta_span_digits(&time);
    if (minutes > 0)
        ta_reading_print(reading, TA_ROOT, "TM", "%d", minutes * 60);
    for (size_t i = 0; i < LENGTH(texts); i++)
        ta_reading_text(reading, TA_ROOT, texts[i].property,
                        without_outer_commas(setting(reading, header, texts[i].key)));
    read_result(reading, setting(reading, header, "Winner"));
}

bool ta_ugf_read_stone(const struct ugf *ugf, ta_span line, ta_color to_move, struct ugf_stone *stone)
{
    struct reading *reading = ugf->reading;
    ta_span point = ta_span_field(&line, ','), player = ta_span_field(&line, ',');
    stone->is_move = ta_span_digits(&line) != 0;
    stone->color = ta_span_skip(&player, "B") ? TA_BLACK : ta_span_skip(&player, "W") ? TA_WHITE : TA_NONE;
    bool has_letters = point.length == 2 && is_capital(point.at[0]) && is_capital(point.at[1]);
    int column = has_letters ? point.at[0] - 'A' : 0, row = has_letters ? point.at[1] - 'A' : 0;
    if (column >= max_int('Y' - 'A', reading->tree->width)) {
        *stone = (struct ugf_stone){TA_PASS, stone->color == TA_NONE ? to_move : stone->color, true};
        return true;
    }
    if (!has_letters || stone->color == TA_NONE)
        ta_reading_refuse(reading, "a move must be like QP,B1,1,0");
    stone->point =
        ta_reading_point(reading, column, ugf->counts_from_bottom ? reading->tree->height - 1 - row : row);
    return reading->status == TA_OK;
}

static void read_game(struct ugf *ugf, ta_span data)
{
    struct reading *reading = ugf->reading;
    for (ta_color to_move = TA_BLACK; data.length && reading->status == TA_OK;) {
        ta_span line = ta_reading_line(reading, &data);
        struct ugf_stone stone;
        if (!line.length || *line.at == '#')
            continue;
        if (*line.at == '.') {
            ta_reading_note(reading, "Lines of [Data] that begin with a full stop are passed over.");
        } else if (ta_ugf_read_stone(ugf, line, to_move, &stone)) {
            if (stone.is_move)
                ugf->last = ta_reading_move(reading, ugf->last, stone.color, stone.point);
            else
                ta_reading_check(reading,
                                 ta_tree_set_stone(reading->tree, ugf->last, stone.point, stone.color));
            to_move = ta_opponent(stone.color);
        }
    }
}

/* A comment may have a line such as "[sic]", but the names of sections begin with a capital. */
static bool is_heading(ta_span line)
{
    size_t end = 1;
    while (end < line.length && is_letter(line.at[end]))
        end++;
    return end > 3 && end + 1 == line.length && line.at[0] == '[' && is_capital(line.at[1]) &&
           line.at[end] == ']';
}

/* Takes one game's sections off the text, which begins with [Header]. */
static void split(struct reading *reading, ta_span sections[SECTION_COUNT])
{
    static const char *const headings[] = {"[Header]", "[Data]", "[Figure]", "[ReviewNode]",
                                           "[ReviewComment]"};
    ta_span *rest = &reading->rest;
    ta_span_line(rest);
    sections[HEADER].at = rest->at;
    ta_span heading = {0};
    for (int section = HEADER; rest->length;) {
        ta_span after = *rest, line = ta_span_line(&after);
        if (ta_span_is(line, headings[HEADER]))
            return;
        *rest = after;
        int named = 0;
        while (named < SECTION_COUNT && !ta_span_is(line, headings[named]))
            named++;
        if (named < SECTION_COUNT || is_heading(line)) {
            heading = line;
            section = named < SECTION_COUNT && !sections[named].at ? named : SECTION_COUNT;
            if (section < SECTION_COUNT)
                sections[section].at = rest->at;
        } else if (section < SECTION_COUNT) {
            sections[section].length = (size_t)(rest->at - sections[section].at);
        } else if (line.length) {
            ta_reading_note(reading, "Sections that are not known, such as %.*s, are left out.",
                            (int)min_int64((int64_t)heading.length, 40), heading.at);
        }
    }
}

void ta_read_ugf(struct reading *reading)
{
    ta_span sections[SECTION_COUNT] = {0};
    struct ugf ugf = {reading, .last = TA_ROOT};
    split(reading, sections);
    read_header(&ugf, sections[HEADER]);
    if (!sections[DATA].at && !sections[REVIEW_NODE].at)
        ta_reading_refuse(reading, "this UGF has no [Data]; the file may have been cut short");
    read_game(&ugf, sections[DATA]);
    int announced = ta_span_number(setting(reading, sections[HEADER], "Moves"));
    if (announced > ugf.last - TA_ROOT)
        ta_reading_note(reading, "The header announces %d moves, but there are %d.", announced,
                        ugf.last - TA_ROOT);
    /* A review without a game is the game. */
    if (reading->extent == TA_WHOLE_TREE || ugf.last == TA_ROOT)
        ta_ugf_read_review(&ugf, sections[REVIEW_NODE], sections[REVIEW_COMMENT]);
    if (reading->extent == TA_WHOLE_TREE)
        ta_ugf_read_figures(&ugf, sections[FIGURE]);
}
