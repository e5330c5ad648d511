#include "core/record/sgf_scan.h"

#include <stdlib.h>

#include "common/util.h"
#include "core/record/reading.h"

static ta_span after(bool (*is_skipped)(char), ta_span text)
{
    while (text.length && is_skipped(*text.at))
        text = span_from(text, 1);
    return text;
}

static bool starts_with(ta_span text, char byte)
{
    return text.length && *text.at == byte;
}

bool ta_sgf_begins(ta_span text)
{
    if (!starts_with(text, '('))
        return false;
    text = after(is_blank, span_from(text, 1));
    /* The Nihon Ki-in leaves out the root's semicolon. */
    return starts_with(text, ';') || (starts_with(after(is_letter, text), '[') && is_capital(*text.at));
}

static enum sgf_token broken(ta_sgf_scanner *scanner, const char *fault)
{
    scanner->fault = fault;
    return SGF_BROKEN;
}

/* Returns a fault, or NULL. */
static const char *scan_property(ta_sgf_scanner *scanner)
{
    ta_span end = after(is_letter, scanner->rest);
    size_t count = 0;
    memset(scanner->property, 0, sizeof scanner->property);
    for (const char *letter = scanner->rest.at; letter < end.at; letter++)
        if (is_capital(*letter) && ++count < sizeof scanner->property)
            scanner->property[count - 1] = *letter;
    if (count >= sizeof scanner->property)
        *scanner->property = '\0';

    scanner->rest = after(is_blank, end);
    scanner->has_property = true;
    if (scanner->rest.length && !starts_with(scanner->rest, '['))
        return "a property needs a value in [ ] after its name";
    /* Passing over it would lose moves without a word. */
    return count > 0 ? NULL : "the name of a property must be in capitals";
}

static bool can_follow_value(ta_span text)
{
    text = after(is_blank, text);
    if (starts_with(text, '('))
        text = after(is_blank, span_from(text, 1));
    if (!text.length || (*text.at && strchr("[;()", *text.at)))
        return true;
    ta_span end = after(is_letter, text);
    while (text.at < end.at && !is_capital(*text.at))
        text = span_from(text, 1);
    return text.at < end.at && starts_with(after(is_blank, end), '[');
}

/* Many programs leave the ] of "Tove[2k]" unescaped. It is text if SGF cannot go on after it, and there is
 * another to close the value. In sound SGF the next bracket is always an opening one. */
static bool is_bare_bracket(ta_span following, bool is_matched)
{
    size_t next = 0;
    while (next < following.length && following.at[next] != '[' && following.at[next] != ']')
        next++;
    if (next == following.length)
        return false;
    if (following.at[next] == ']')
        return is_matched || !can_follow_value(following);
    bool would_swallow_move = next >= 2 && following.at[next - 2] == ';';
    return is_matched && !would_swallow_move && !can_follow_value(following);
}

static enum sgf_token scan_value(ta_sgf_scanner *scanner)
{
    if (!scanner->has_property)
        return broken(scanner, "this value has no property name before it");
    bool is_text = ta_field_choice(scanner->property, move_properties, LENGTH(move_properties)) < 0 &&
                   ta_field_choice(scanner->property, setup_properties, LENGTH(setup_properties)) < 0;
    ta_span text = span_from(scanner->rest, 1);
    scanner->has_bare_bracket = false;
    for (size_t end = 0, opened = 0; end < text.length; end++) {
        char byte = text.at[end];
        if (byte == '\\' && ++end < text.length && text.at[end] == ']')
            opened -= opened > 0;
        opened += byte == '[';
        if (byte != ']')
            continue;
        if (!is_text || !is_bare_bracket(span_from(text, end + 1), opened > 0)) {
            scanner->value = (ta_span){text.at, end};
            scanner->rest = span_from(text, end + 1);
            return SGF_VALUE;
        }
        scanner->has_bare_bracket = true;
        opened -= opened > 0;
    }
    return broken(scanner, "this [ is never closed; the file may have been cut short");
}

enum sgf_token ta_sgf_scan(ta_sgf_scanner *scanner)
{
    scanner->rest = after(is_blank, scanner->rest);
    scanner->place = scanner->rest.at;
    if (scanner->rest.length && is_letter(*scanner->rest.at)) {
        const char *fault = scan_property(scanner);
        if (fault)
            return broken(scanner, fault);
        scanner->place = scanner->rest.at;
    }
    if (!scanner->rest.length)
        return SGF_END;
    char byte = *scanner->rest.at;
    if (byte == '[')
        return scan_value(scanner);
    scanner->rest = span_from(scanner->rest, 1);
    scanner->has_property = false;
    if (byte == '(' || byte == ')' || byte == ';')
        return byte == '(' ? SGF_OPEN : byte == ')' ? SGF_CLOSE : SGF_NODE;
    return broken(scanner, "expected a property, a semicolon or a parenthesis. A ] inside a text must be "
                           "escaped, as \\]");
}

static bool skip_line_break(ta_span *text)
{
    return ta_span_skip(text, "\r\n") || ta_span_skip(text, "\n\r") || ta_span_skip(text, "\n") ||
           ta_span_skip(text, "\r");
}

struct value ta_sgf_unescape(ta_span escaped)
{
    struct value value = {malloc(escaped.length + 1)};
    char *end = value.text;
    for (bool is_parted = false; end && escaped.length;) {
        bool is_escaped = ta_span_skip(&escaped, "\\");
        if (skip_line_break(&escaped)) {
            if (!is_escaped) /* or else it is a soft one */
                *end++ = '\n';
        } else if (escaped.length) {
            is_parted |= *escaped.at == ':' && !is_escaped;
            value.plain_colons += *escaped.at == ':' && !is_parted;
            *end++ = (char)(*escaped.at ?: ' ');
            escaped = span_from(escaped, 1);
        }
    }
    if (end)
        *end = '\0';
    return value;
}
