/* CSV text, cut into rows and cells. */
#pragma once

#include "server/base/buffer.h"

struct cell_row {
    int line;     /* of the text, from 1, on which the row begins */
    int width;    /* empty cells included */
    size_t start; /* of its first cell in `text` */
};

struct cells {
    struct buffer text; /* the cells, each cleaned, trimmed and ended by a NUL */
    struct cell_row *rows;
    int row_count;
    int open_quote_line; /* where a quotation begins that never ends, or 0. The rows stop before it */
};

/* Keeps the first `max_rows` rows that are not empty. With a `separator` of NUL each row is one cell. */
void cells_split(const struct buffer *utf8, char separator, int max_rows, struct cells *cells);
void cells_free(struct cells *cells);

/* Empty for a column that the row lacks, such as -1. */
const char *cells_at(const struct cells *cells, const struct cell_row *row, int column);

static inline const char *cells_next(const char *cell)
{
    while (*cell++)
        continue;
    return cell;
}

/* Appends a cell in quotation marks, such that no spreadsheet runs it. The separator is a comma or a
 * semicolon. */
void cell_write(struct buffer *out, const char *text, char separator);

/* The length of the first line, with the CR, LF or CRLF that ends it. */
size_t line_length(const char *text, size_t length);
