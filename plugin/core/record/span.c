#include "core/record/span.h"

#include "common/util.h"

ta_span ta_span_trim(ta_span span)
{
    while (span.length && (is_blank(*span.at) || !*span.at))
        span = span_from(span, 1);
    while (span.length && (is_blank(span.at[span.length - 1]) || !span.at[span.length - 1]))
        span.length--;
    return span;
}

ta_span ta_span_line(ta_span *rest)
{
    ta_span line = {rest->at, 0};
    while (line.length < rest->length && line.at[line.length] != '\n' && line.at[line.length] != '\r')
        line.length++;
    *rest = span_from(*rest, line.length);
    /* The first is what a second conversion for Windows makes. */
    (void)(ta_span_skip(rest, "\r\r\n") || ta_span_skip(rest, "\r\n") || ta_span_skip(rest, "\r") ||
           ta_span_skip(rest, "\n"));
    return ta_span_trim(line);
}

ta_span ta_span_field(ta_span *rest, char separator)
{
    ta_span field = {rest->at, 0};
    while (field.length < rest->length && field.at[field.length] != separator)
        field.length++;
    *rest = span_from(*rest, field.length + (field.length < rest->length));
    return ta_span_trim(field);
}

static int small(char byte)
{
    return is_capital(byte) ? byte - 'A' + 'a' : byte;
}

bool ta_span_skip(ta_span *span, const char *start)
{
    size_t count = 0;
    for (; start[count]; count++)
        if (count == span->length || small(span->at[count]) != small(start[count]))
            return false;
    *span = span_from(*span, count);
    return true;
}

bool ta_span_is(ta_span span, const char *word)
{
    return ta_span_skip(&span, word) && !span.length;
}

size_t ta_span_find(ta_span span, const char *word)
{
    ta_span rest = span;
    for (; rest.length; rest = span_from(rest, 1))
        if (ta_span_skip(&(ta_span){rest.at, rest.length}, word))
            break;
    return span.length - rest.length;
}

static bool starts_with_digit(ta_span span)
{
    return span.length && is_digit(*span.at);
}

int ta_span_digits(ta_span *span)
{
    while (span->length && is_blank(*span->at))
        *span = span_from(*span, 1);
    int number = starts_with_digit(*span) ? 0 : -1;
    for (; starts_with_digit(*span); *span = span_from(*span, 1))
        number = min_int(number * 10 + (*span->at - '0'), 10000000);
    return number;
}

int ta_span_number(ta_span span)
{
    int number = ta_span_digits(&span);
    return span.length ? -1 : number;
}

int ta_span_hundredths(ta_span *span)
{
    int sign = ta_span_skip(span, "-") ? -1 : 1;
    ta_span_skip(span, "+");
    int whole = ta_span_digits(span), hundredths = max_int(whole, 0) * 100;
    bool has_fraction = ta_span_skip(span, ".") || ta_span_skip(span, ",");
    if (whole < 0 && !(has_fraction && starts_with_digit(*span)))
        return NO_HUNDREDTHS;
    for (int worth = 10; has_fraction && starts_with_digit(*span) && (worth || *span->at == '0');
         worth /= 10) {
        hundredths += worth * (*span->at - '0');
        *span = span_from(*span, 1);
    }
    return sign * hundredths;
}
