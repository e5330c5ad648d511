/* From the hall's messages to lines. */
#include <string.h>

#include "server/igs/client.h"
#include "server/igs/transcript.h"

/* Clients recognise some of the English, so they get nothing else. */
static struct buffer text_for(const struct client *client, const struct phrase *phrase)
{
    struct buffer text = {0};
    phrase_say(&text, phrase, client->is_coded ? NULL : client->reader->language);
    return text;
}

/* These can hold an admin's or a policy's words, which a client must not take for news of a board. */
void put_phrase(struct client *client, const struct phrase *phrase)
{
    struct buffer text = text_for(client, phrase);
    igs_render_relayed(client,
                       &(struct relayed_view){text.bytes, CODE_INFO, strchr(text.bytes, '\n') != NULL});
    buffer_free(&text);
}

/* qGo finds the wrong name in "bob is playing a game", and takes "wants" for a counter-offer. Its dialog
 * waits until it is sent a refusal that it knows. */
static void put_refusal_for_qgo(struct client *client, const char *code, char *text)
{
    for (char *found = text; (found = strstr(found, "wants"));)
        *found = 'W';
    const char *busy = strstr(text, " is playing a game");
    if (busy && client->is_offering && strcmp(code, "playing") == 0) {
        put_text(client, CODE_ERROR, "%.*s is currently involved in a match.", (int)(busy - text), text);
        return;
    }
    for (char *found = text; (found = strstr(found, "is playing a game"));)
        found[strlen("is playing a ")] = 'G';
    put_text(client, CODE_ERROR, "%s", text);
    if (client->is_offering && strcmp(code, "not_open") != 0)
        put_line(client, CODE_ERROR, "Invalid parameters.");
}

static void put_refusal(struct client *client, const struct message *refusal)
{
    struct buffer text = text_for(client, refusal->phrase);
    if (client->is_seeking && client->is_coded) /* which releases qGo's button */
        put_text(client, CODE_SEEK, "ERROR %s", text.bytes);
    else if (client->is_qgo && client->is_coded)
        put_refusal_for_qgo(client, refusal->code, text.bytes);
    else
        put_text(client, CODE_ERROR, "%s", text.bytes);
    coded_after_refusal(client, text.bytes);
    buffer_free(&text);
}

#define AS_CASE(kind, name, type)                                                                            \
    case kind:                                                                                               \
        igs_render_##name(client, &message->name);                                                           \
        break;

void igs_render(struct client *client, const struct message *message)
{
    switch (message->kind) {
    case MESSAGE_REFUSAL:
        put_refusal(client, message);
        break;
    case MESSAGE_NOTICE:
    case MESSAGE_ANNOUNCEMENT:
    case MESSAGE_GOODBYE:
        put_phrase(client, message->phrase);
        break;
    case MESSAGE_DONE:
        break;
        FEATURE_MESSAGES(AS_CASE)
    }
}

void igs_transcribe(struct buffer *out, const struct reader_view *reader, const struct message *message)
{
    igs_render(&(struct client){reader, .clicked = TA_NO_POINT, .transcript = out}, message);
}
