/* WBaduk's NGF: twelve lines of header, and then a move a line. An older kind has eleven, each after "GI". */
#include "common/util.h"
#include "core/record/komi.h"
#include "core/record/reading.h"
#include "core/record/result_words.h"

enum { HEADER_LINES = 12, MOVE_LENGTH = 9, ABSENT = HEADER_LINES };

/* Which line has what, from 0. */
struct layout {
    const char *prefix;
    int lines, size, name[2], site, handicap, komi, date, minutes, result, move_count;
};

static const struct layout usual = {"", 12, 1, {3, 2}, 4, 5, 7, 8, 9, 10, 11};
static const struct layout older = {"GI", 11, 6, {2, 1}, ABSENT, 7, 9, 5, ABSENT, ABSENT, 10};

struct header {
    const struct layout *layout;
    ta_span lines[HEADER_LINES + 1]; /* the last is always empty */
};

/* "PMABBREER": PM, the move's number in two letters, the colour, then x, y, y and x with B for the first. */
bool ta_ngf_has_move_at(ta_span text)
{
    if (text.length < MOVE_LENGTH || text.at[0] != 'P' || text.at[1] != 'M')
        return false;
    for (int i = 5; i < MOVE_LENGTH; i++)
        if (!is_capital(text.at[i]))
            return false;
    return (text.at[4] == 'B' || text.at[4] == 'W') && text.at[5] == text.at[8] && text.at[6] == text.at[7];
}

/* Takes the header off the front of `text`, if it is there. */
static bool take_header(ta_span *text, const struct layout *layout, struct header *header)
{
    *header = (struct header){layout};
    ta_span rest = *text;
    for (int i = 0; i < layout->lines; i++) {
        ta_span line = ta_span_line(&rest);
        if (!ta_span_skip(&line, layout->prefix))
            return false;
        header->lines[i] = ta_span_trim(line);
    }
    const ta_span *lines = header->lines;
    if (ta_span_number(lines[layout->size]) <= 0 || ta_span_number(lines[layout->handicap]) < 0 ||
        ta_span_number(lines[layout->move_count]) < 0)
        return false;
    *text = rest;
    return true;
}

static bool take_any_header(ta_span *text, struct header *header)
{
    return take_header(text, &older, header) || take_header(text, &usual, header);
}

bool ta_ngf_is_header(ta_span text)
{
    struct header header;
    return take_any_header(&text, &header) && !ta_span_trim(text).length &&
           header.lines[header.layout->date].length >= strlen("20170316");
}

/* The rank is the last word, if it is like 7D*, 18K, 9DP, 5段P or 初段. */
static void read_player(struct reading *reading, ta_color color, ta_span line)
{
    size_t start = line.length;
    while (start > 0 && !is_blank(line.at[start - 1]))
        start--;
    ta_span rank = span_from(line, start), unit = rank;
    bool has_number = ta_span_digits(&unit) > 0 && unit.length && unit.length <= strlen("단P*");
    if (start && (has_number || span_has(rank, "段") || span_has(rank, "级") || span_has(rank, "級")))
        ta_reading_player(reading, color, (ta_span){line.at, start}, rank);
    else
        ta_reading_player(reading, color, line, (ta_span){0});
}

static void read_komi(struct reading *reading, ta_span text, int handicap)
{
    int hundredths = ta_komi_read(text);
    if (hundredths == NO_HUNDREDTHS || hundredths % 100 || handicap || !text.length) {
        ta_reading_text(reading, TA_ROOT, "KM", text);
        return;
    }
    char written[POINTS_TEXT_SIZE];
    ta_reading_points(reading, "KM", "", hundredths + (hundredths < 0 ? -50 : 50));
    ta_reading_note(reading, "NGF leaves the half point out of an even game's komi, so %s is read as %s.5.",
                    ta_hundredths_format(hundredths, written), written);
}

static void read_header(struct reading *reading, const struct header *header)
{
    const struct layout *layout = header->layout;
    const ta_span *lines = header->lines;
    int handicap = ta_span_number(lines[layout->handicap]), minutes = ta_span_number(lines[layout->minutes]);
    if (layout == &older)
        ta_reading_note(
            reading,
            "In this older kind of NGF, the lines of the players, the handicap and the komi are a guess.");
    reading->place = lines[layout->size].at;
    ta_reading_size(reading, ta_span_number(lines[layout->size]));
    read_komi(reading, lines[layout->komi], handicap);
    EACH_COLOR (color)
        read_player(reading, color, lines[layout->name[color]]);
    ta_reading_date(reading, lines[layout->date]);
    ta_reading_text(reading, TA_ROOT, "GN", lines[0]);
    ta_reading_text(reading, TA_ROOT, "PC", lines[layout->site]);
    if (minutes > 0)
        ta_reading_print(reading, TA_ROOT, "TM", "%d", minutes * 60);
    ta_reading_result(reading, TA_ROOT, lines[layout->result]);
    reading->place = lines[layout->handicap].at;
    ta_reading_fixed_handicap(reading, handicap);
}

static ta_point read_point(struct reading *reading, ta_span line)
{
    enum { COLOR = 4, COLUMN, ROW };
    if (line.length <= ROW || (line.at[COLOR] != 'B' && line.at[COLOR] != 'W') ||
        (line.length >= MOVE_LENGTH && !ta_ngf_has_move_at(line))) {
        ta_reading_refuse(reading, "a move must be like PMABBREER");
        return TA_NO_POINT;
    }
    if (line.at[COLUMN] == 'A' && line.at[ROW] == 'A')
        return TA_PASS;
    return ta_reading_point(reading, line.at[COLUMN] - 'B', line.at[ROW] - 'B');
}

/* "IDB[211] text[EndTxt]", on one line or more. The older kind has its result only in the last of these. */
static void read_comment(struct reading *reading, ta_span line, ta_node last)
{
    ta_span_field(&line, '[');
    int move = ta_span_number(ta_span_field(&line, ']'));
    ta_node node = move >= 0 && TA_ROOT + move < last ? TA_ROOT + move : last;
    for (bool has_ended = false; !has_ended;
         line = has_ended ? line : ta_reading_line(reading, &reading->rest)) {
        ta_span text = ta_span_trim((ta_span){line.at, ta_span_find(line, "[EndTxt]")});
        has_ended = span_has(line, "[EndTxt]") || !reading->rest.length;
        ta_reading_text(reading, node, "C", text);
        char form[RESULT_FORM_SIZE];
        if (node == last && !ta_tree_value(reading->tree, TA_ROOT, "RE", 0) &&
            ta_result_read_words(text, form) == WORDING_UNDERSTOOD) {
            ta_reading_text(reading, TA_ROOT, "RE", span_of(form));
            ta_reading_note(reading, "The result, %s, is taken from the comment on the last move.", form);
        }
    }
}

void ta_read_ngf(struct reading *reading)
{
    ta_span *rest = &reading->rest;
    struct header header;
    while (!take_any_header(rest, &header)) {
        if (!rest->length || ta_ngf_has_move_at(ta_span_line(rest))) {
            ta_reading_refuse(
                reading,
                "an NGF must begin with 12 lines, which have the size on line 2, the handicap on 6 and the number of moves on 12");
            rest->length = 0;
            return;
        }
    }
    read_header(reading, &header);

    ta_node last = TA_ROOT;
    int stones = 0, moves = 0, announced = ta_span_number(header.lines[header.layout->move_count]);
    for (struct header next;
         rest->length && !(moves && take_any_header(&(ta_span){rest->at, rest->length}, &next));) {
        ta_span line = ta_reading_line(reading, rest), start = line;
        if (ta_span_skip(&start, "PM")) {
            ta_point point = read_point(reading, line);
            if (point != TA_NO_POINT)
                last = ta_reading_move(reading, last, line.at[4] == 'B' ? TA_BLACK : TA_WHITE, point);
            moves++;
            stones += point != TA_PASS;
        } else if (ta_span_skip(&start, "ID") && span_has(start, "[")) {
            read_comment(reading, line, last);
        } else if (line.length && !ta_span_skip(&start, "GI")) {
            ta_reading_note(reading, "Lines that are neither moves nor comments are passed over.");
        }
    }
    if (announced && (announced < stones || announced > moves))
        ta_reading_note(reading, "The header announces %d moves, but there are %d.", announced, moves);
}
