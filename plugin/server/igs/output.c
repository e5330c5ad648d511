/* Lines and files. */
#include <ctype.h>
#include <string.h>
#include <time.h>

#include "server/igs/client.h"

void put_bytes(struct client *client, const char *text)
{
    send_bytes(client, text, strlen(text));
}

/* qGo sorts lines by what they contain, wherever it stands, and some of its mistakes are crashes. These
 * changes keep the length and the meaning. */
static void defuse(char *text)
{
    static const char *const swaps[][2] = {
        {"{Game", "(Game"},
        {"{Match", "(Match"},
        {"connected.}", "connected.)"},
        {"*SYSTEM*", "*system*"},
        {"Kibitz", "kibitz"},
        {"has disconnected", "has Disconnected"},
        {"Defaults", "defaults"},
        {"logged in as a guest", "logged in as a Guest"},
    };
    for (size_t i = 0; i < LENGTH(swaps); i++)
        for (char *found = text; (found = strstr(found, swaps[i][0]));)
            memcpy(found, swaps[i][1], strlen(swaps[i][1]));
    for (char *found = text; (found = strcasestr(found, "connection closed"));) /* q5Go would believe it */
        found[strlen("connection")] = '-';
}

__attribute__((format(printf, 4, 0))) static void put(struct client *client, enum code code, bool is_text,
                                                      const char *format, va_list arguments)
{
    struct buffer line = {0};
    if (client->is_coded) {
        buffer_add_integer(&line, code);
        buffer_add(&line, " ", 1);
    }
    buffer_vprint(&line, format, arguments);
    if (is_text && client->is_coded)
        defuse(line.bytes);
    buffer_add(&line, "\r\n", 2);
    send_bytes(client, line.bytes, line.length);
    buffer_free(&line);
}

void put_line(struct client *client, enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(client, code, false, format, arguments);
    va_end(arguments);
}

void put_text(struct client *client, enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(client, code, true, format, arguments);
    va_end(arguments);
}

/* qGo does not know the brackets. It reads a digit in the first two columns as a code, and a 1 in the
 * fourth as a prompt. */
static bool looks_coded(const char *line, size_t length)
{
    return (length > 0 && isdigit((unsigned char)line[0])) ||
           (length > 1 && isdigit((unsigned char)line[1])) || (length > 3 && line[3] == '1');
}

void put_file(struct client *client, enum code code, const char *text)
{
    struct buffer file = {0};
    if (client->is_coded)
        buffer_print(&file, "%d File\r\n", code);
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_print(&file, "%s%.*s\r\n", client->is_coded && looks_coded(text, length) ? "    " : "",
                     (int)length, text);
        text += length + (text[length] == '\n');
    }
    if (client->is_coded)
        buffer_print(&file, "%d File\r\n", code);
    send_bytes(client, file.bytes, file.length);
    buffer_free(&file);
}

void put_spoken_file(struct client *client, enum code code, struct buffer *text)
{
    buffer_add(text, "", 0);
    if (client->is_coded)
        defuse(text->bytes);
    put_file(client, code, text->bytes);
    buffer_free(text);
}

struct moment_text moment_text(int64_t unix_s)
{
    struct moment_text moment = {"?"};
    struct tm parts;
    if (gmtime_r(&(time_t){unix_s}, &parts))
        strftime(moment.text, sizeof moment.text, "%F %R UTC", &parts);
    return moment;
}

void ring_bell(struct client *client)
{
    if (client->is_coded)
        put_line(client, CODE_BELL, "\a");
    else
        put_bytes(client, "\a");
}
