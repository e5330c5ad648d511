/* A counted game as a picture. It has attributes and no style sheet, which every renderer understands. */
#include "cli/score.h"

#include <string.h>

#include "common/util.h"

enum { STEP = 30, MARGIN = 44, CAPTION = 116, MIN_WIDTH = 480 };

#define WOOD "#e3bd72"
#define INK "#22201c"
#define RED "#c4261d"
#define BLUE "#1c5fb0"

static const char *const paints[] = {[TA_BLACK] = "#161616", [TA_WHITE] = "#fbfbf6"};

struct canvas {
    FILE *stream;
    int left; /* of the first column */
};

static void write_escaped(const char *text, FILE *stream)
{
    for (; *text; text++) {
        /* XML has no way at all to write U+FFFE and U+FFFF. */
        if (strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0)
            text += 2;
        else if (strchr("<>&\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
    }
}

static void write_text(FILE *stream, int x, int y, const char *attributes, const char *text)
{
    fprintf(stream, "<text x='%d' y='%d' %s>", x, y, attributes);
    write_escaped(text, stream);
    fputs("</text>\n", stream);
}

static void draw_lines(const struct canvas *canvas, const ta_board *board)
{
    FILE *stream = canvas->stream;
    int right = canvas->left + (board->width - 1) * STEP, bottom = MARGIN + (board->height - 1) * STEP;
    char name[TA_POINT_TEXT_SIZE];
    for (int row = 0; row < board->height; row++) {
        int y = MARGIN + row * STEP;
        fprintf(stream, "<path d='M%d %dH%d' stroke='" INK "'/>\n", canvas->left, y, right);
        write_text(stream, canvas->left - 20, y + 4, "font-size='12' text-anchor='end'",
                   ta_point_format(board, ta_point_at(0, row), name) + 1);
    }
    for (int column = 0; column < board->width; column++) {
        int x = canvas->left + column * STEP;
        fprintf(stream, "<path d='M%d %dV%d' stroke='" INK "'/>\n", x, MARGIN, bottom);
        ta_point_format(board, ta_point_at(column, 0), name)[1] = '\0';
        write_text(stream, x, MARGIN - 22, "font-size='12' text-anchor='middle'", name);
    }
}

static void draw_square(FILE *stream, int x, int y, ta_color owner)
{
    fprintf(stream,
            "<rect x='%d' y='%d' width='10' height='10' fill='%s' stroke='" INK "' stroke-width='0.6'/>\n",
            x - 5, y - 5, paints[owner]);
}

static void draw_mark(FILE *stream, int x, int y, ta_role role)
{
    if (role == TA_ROLE_REINFORCEMENT)
        fprintf(stream, "<path d='M%d %dl8 14h-16z' fill='" RED "'/>\n", x, y - 9);
    else if (role == TA_ROLE_DAME)
        fprintf(stream, "<circle cx='%d' cy='%d' r='4' fill='" BLUE "'/>\n", x, y);
    else if (role == TA_ROLE_SEKI_POINT || role == TA_ROLE_SEKI_STONE)
        fprintf(stream, "<path d='M%d %dl7 7l-7 7l-7-7z' fill='#2c9a57'/>\n", x, y - 7);
}

static void draw_ring(FILE *stream, int x, int y)
{
    fprintf(stream, "<circle cx='%d' cy='%d' r='9' fill='none' stroke='" RED "' stroke-width='2.5'/>\n", x,
            y);
}

static void draw_points(const struct canvas *canvas, const struct scored *scored)
{
    FILE *stream = canvas->stream;
    const ta_tally *tally = &scored->tally;
    bool is_open[TA_MAX_POINTS] = {false}, is_reinforced[TA_MAX_POINTS] = {false};
    for (int i = 0; i < tally->open.count; i++)
        is_open[tally->open.at[i]] = true;
    EACH_COLOR (color)
        for (int i = 0; i < tally->reinforcements[color].count; i++)
            is_reinforced[tally->reinforcements[color].at[i]] = true;

    EACH_POINT (point, &scored->board) {
        int x = canvas->left + ta_point_column(point) * STEP, y = MARGIN + ta_point_row(point) * STEP;
        ta_role role = tally->roles[point];
        ta_color stone = scored->board.stones[point];
        if (stone != TA_NONE)
            fprintf(stream, "<circle cx='%d' cy='%d' r='14' fill='%s' stroke='" INK "'%s/>\n", x, y,
                    paints[stone],
                    role == TA_ROLE_PRISONER || role == TA_ROLE_STANDING
                        ? " fill-opacity='0.45' stroke-opacity='0.45'"
                        : "");
        if (tally->count.owner[point] != TA_NONE)
            draw_square(stream, x, y, tally->count.owner[point]);
        draw_mark(stream, x, y, is_reinforced[point] ? TA_ROLE_REINFORCEMENT : role);
        if (is_open[point])
            draw_ring(stream, x, y);
    }
}

static void draw_caption(FILE *stream, const struct scored *scored, int top)
{
    const ta_count *count = &scored->tally.count;
    draw_square(stream, 24, top, TA_BLACK);
    draw_mark(stream, 110, top, TA_ROLE_REINFORCEMENT);
    draw_mark(stream, 232, top, TA_ROLE_DAME);
    draw_mark(stream, 300, top, TA_ROLE_SEKI_POINT);
    draw_ring(stream, 364, top);
    static const struct {
        int x;
        const char *text;
    } keys[] = {
        {36, "territory"}, {122, "reinforcement"}, {242, "dame"}, {312, "seki"}, {380, "open border"}};
    for (size_t i = 0; i < LENGTH(keys); i++)
        write_text(stream, keys[i].x, top + 4, "font-size='12'", keys[i].text);

    EACH_COLOR (color) {
        struct buffer line = {0};
        buffer_print(&line, "%s: territory %d + %s %d", score_color_name(color), count->territory[color],
                     score_counts_area(scored) ? "stones" : "prisoners",
                     count->prisoners[color] + count->stones[color]);
        if (color == TA_WHITE)
            buffer_print(&line, " + komi %g", scored->record.komi);
        if (color == TA_WHITE && score_compensation(scored))
            buffer_print(&line, " + handicap %d", score_compensation(scored));
        buffer_print(&line, " = %g", count->score[color]);
        if (*scored->record.name[color])
            buffer_print(&line, " (%s)", scored->record.name[color]);
        write_text(stream, 18, top + 32 + 20 * (int)color, "font-size='13'", line.bytes);
        buffer_free(&line);
    }
    write_text(stream, 18, top + 80, "font-size='20' font-weight='bold'",
               *scored->result == '0' ? "Jigo" : scored->result);
}

void score_write_svg(const struct scored *scored, FILE *stream)
{
    const ta_board *board = &scored->board;
    int board_width = (board->width - 1) * STEP, width = board_width + 2 * MARGIN;
    int board_bottom = (board->height - 1) * STEP + 2 * MARGIN - 16, height = board_bottom + CAPTION;
    if (width < MIN_WIDTH)
        width = MIN_WIDTH;
    struct canvas canvas = {stream, (width - board_width) / 2};
    fprintf(
        stream,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' font-family='sans-serif' fill='" INK
        "'>\n<title>",
        width, height, width, height);
    write_escaped(scored->records->name, stream);
    fprintf(
        stream,
        ": %s</title>\n<rect width='%d' height='%d' fill='#f7f2e7'/>\n<rect width='%d' height='%d' fill='" WOOD
        "'/>\n",
        scored->result, width, height, width, board_bottom);
    draw_lines(&canvas, board);
    draw_points(&canvas, scored);
    draw_caption(stream, scored, board_bottom + 22);
    fputs("</svg>\n", stream);
}
