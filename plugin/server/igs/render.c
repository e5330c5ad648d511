/* From the hall's messages to lines. */
#include <string.h>

#include "server/igs/client.h"

/* These can hold an admin's or a policy's words, which a client must not take for news of a board. */
void put_words(struct client *client, const char *text)
{
    igs_render_relayed(client, &(struct relayed_view){text, CODE_INFO, strchr(text, '\n') != NULL});
}

static void put_refusal(struct client *client, const char *text)
{
    if (client->is_seeking && client->is_coded) /* which releases qGo's button */
        put_text(client, CODE_SEEK, "ERROR %s", text);
    else
        put_text(client, CODE_ERROR, "%s", text);
    coded_after_refusal(client, text);
}

#define AS_CASE(kind, name, type)                                                                            \
    case kind:                                                                                               \
        igs_render_##name(client, &message->name);                                                           \
        break;

void render(struct client *client, const struct message *message)
{
    switch (message->kind) {
    case MESSAGE_REFUSAL:
        put_refusal(client, message->phrase->text);
        break;
    case MESSAGE_NOTICE:
    case MESSAGE_ANNOUNCEMENT:
    case MESSAGE_GOODBYE:
        put_words(client, message->phrase->text);
        break;
    case MESSAGE_DONE:
        break;
        FEATURE_MESSAGES(AS_CASE)
    }
}
