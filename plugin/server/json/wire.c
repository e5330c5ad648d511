/* Reading commands, and sending messages. */
#include "server/json/wire.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jansson.h>

#include "server/igs/transcript.h"
#include "server/text/text.h"

enum { USUAL_BYTES = 1000 }; /* which hold an event */

static struct json_link *json_link_of(struct link *link)
{
    return CONTAINER_OF(link, struct json_link, link);
}

static void send_text(struct link *link, const struct buffer *text, bool is_urgent)
{
    if (link->transport->keeps_messages_apart) {
        link_send(link, text->bytes, text->length, is_urgent);
        return;
    }
    struct buffer line = {0};
    buffer_print(&line, "%s\n", text->bytes);
    link_send(link, line.bytes, line.length, is_urgent);
    buffer_free(&line);
}

void json_greet(struct json_link *link)
{
    struct buffer text = {0};
    open_object(&text, NULL);
    write_string(&text, "type", "hello");
    write_integer(&text, "protocol", PROTOCOL_VERSION);
    write_string(&text, "server", "Tachiai " TACHIAI_VERSION);
    write_optional_string(&text, "upstream", hall_upstream_name(link->link.net->hall));
    close_object(&text);
    send_text(&link->link, &text, false);
    buffer_free(&text);
}

/* The page shows these by itself, or in the answer. */
static bool needs_transcript(enum message_kind kind)
{
    return kind != MESSAGE_DONE && kind != MESSAGE_REFUSAL && kind != MESSAGE_CHAT && kind != MESSAGE_BOARD;
}

static void send_transcript(struct link *link, const struct message *message)
{
    struct buffer lines = {0}, text = {0};
    struct reader_view reader = reader_view_of(&link->session);
    if (reader.account) /* unless the command has logged them out */
        igs_transcribe(&lines, &reader, message);
    if (!lines.length)
        return;
    open_object(&text, NULL);
    write_string(&text, "type", "transcript");
    open_array(&text, "lines");
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, "\n")) && (rest || *line);)
        write_string(&text, NULL, strsep(&line, "\r"));
    close_array(&text);
    if (message->kind == MESSAGE_NOTICE) {
        write_optional_string(&text, "code", message->code);
        write_phrase(&text, message->phrase);
    }
    close_object(&text);
    send_text(link, &text, message->is_urgent);
    buffer_free(&text);
    buffer_free(&lines);
}

static void deliver(struct session *session, const struct message *message)
{
    struct json_link *link = json_link_of(link_of(session));
    struct buffer own = {0}, *text = message->broadcast ? &message->broadcast->common : &own;
    if (!text->length) {
        buffer_reserve(text, USUAL_BYTES);
        open_object(text, NULL);
        write_message(text, message);
        if (link->has_id && (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL))
            write_integer(text, "id", link->id);
        close_object(text);
    }
    send_text(&link->link, text, message->is_urgent);
    buffer_free(&own);
    if (message->answers_typing && needs_transcript(message->kind))
        send_transcript(&link->link, message);
}

/* Returns false, so that a check can end with it. */
PRINTF_LIKE(3) static bool reject(struct link *link, const char *code, const char *format, ...)
{
    struct phrase phrase = PHRASE_OF_ARGUMENTS(format);
    /* The parser's complaint quotes the input, and may cut a character in two. */
    if (!text_clean(phrase.text, strlen(phrase.text)))
        phrase = phrase_print("That is not JSON in UTF-8.");
    deliver(&link->session, &(struct message){.kind = MESSAGE_REFUSAL, .code = code, .phrase = &phrase});
    return false;
}

/* The hall reads every argument from text, whichever wire brought it. */
static bool read_word(const json_t *value, struct buffer *word)
{
    if (json_is_string(value))
        buffer_add(word, json_string_value(value), json_string_length(value));
    else if (json_is_integer(value))
        buffer_print(word, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        buffer_print(word, "%.17g", json_real_value(value));
    else if (json_is_boolean(value))
        buffer_print(word, json_is_true(value) ? "true" : "false");
    else
        return json_is_null(value);
    return text_clean(word->bytes, word->length);
}

static bool read_arguments(struct link *link, json_t *json, struct request *request, struct buffer *words)
{
    const char *key;
    json_t *value;
    json_object_foreach(json, key, value)
    {
        if (strcmp(key, "command") == 0 || strcmp(key, "id") == 0 || strcmp(key, "protocol") == 0)
            continue;
        int index = command_parameter_index(request->command, key);
        if (index < 0)
            return reject(link, "bad_argument", "%s has no argument \"%s\".", request->command->name, key);
        if (!read_word(value, &words[index]))
            return reject(link, "bad_argument", "The %s must be text, a number, true or false.", key);
        request->words[index] = words[index].length ? text_trim(words[index].bytes) : "";
        if (!*request->words[index])
            request->words[index] = NULL;
    }
    return true;
}

static void run_command(struct link *link, json_t *json)
{
    struct buffer name = {0}, words[MAX_PARAMETERS] = {0};
    const json_t *named = json_object_get(json, "command"), *protocol = json_object_get(json, "protocol");
    struct request request = {0};
    if (!json_is_string(named) || !read_word(named, &name))
        reject(link, "bad_json",
               "A message must be an object with a command, such as {\"command\":\"help\"}.");
    else if (protocol && json_integer_value(protocol) != PROTOCOL_VERSION)
        reject(link, "bad_protocol", "This server speaks protocol %d.", PROTOCOL_VERSION);
    else if (!(request.command = hall_command(link->net->hall, name.bytes)))
        hall_execute_unknown(link->net->hall, &link->session, name.bytes, name.bytes, net_now(link->net));
    else if (read_arguments(link, json, &request, words))
        hall_execute(link->net->hall, &link->session, &request, net_now(link->net));
    buffer_free(&name);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        buffer_free(&words[i]);
}

static void on_message(struct link *link, char *text, size_t length)
{
    json_error_t error;
    json_t *json = text ? json_loadb(text, length, JSON_REJECT_DUPLICATES, &error) : NULL;
    const json_t *id = json_object_get(json, "id");
    json_link_of(link)->has_id = json_is_integer(id);
    json_link_of(link)->id = json_integer_value(id);
    if (!text)
        reject(link, "too_long", "That message is too long, and was ignored.\tA message can be %d bytes.",
               MAX_COMMAND_BYTES);
    else if (!json)
        reject(link, "bad_json", "That is not JSON: %s, at byte %d.", error.text, error.position);
    else if (id && !json_is_integer(id))
        reject(link, "bad_json", "The id must be a whole number.");
    else
        run_command(link, json);
    json_decref(json);
}

const struct protocol json_protocol = {.deliver = deliver, .command = on_message};
