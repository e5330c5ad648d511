#include "server/json/render.h"

void write_news(struct buffer *out, enum news news)
{
    static const char *const names[] = {
        [NEWS_BEGAN] = "began",   [NEWS_CHANGED] = "changed",   [NEWS_RESUMED] = "resumed",
        [NEWS_ENDED] = "ended",   [NEWS_DECLINED] = "declined", [NEWS_WITHDRAWN] = "withdrawn",
        [NEWS_LAPSED] = "lapsed",
    };
    write_string(out, "news", names[news]);
}

static void write_coded(struct buffer *out, const char *type, const struct message *message)
{
    write_string(out, "type", type);
    write_optional_string(out, "code", message->code);
    write_string(out, "text", message->phrase->text);
    write_optional_string(out, "setting", message->setting);
    if (message->sanction) {
        open_object(out, "sanction");
        write_integer_or_null(out, "until_unix_s", message->sanction->until_unix_s);
        write_string(out, "reason", message->sanction->reason);
        close_object(out);
    }
    write_phrase(out, message->phrase);
}

#define AS_CASE(kind, name, type)                                                                            \
    case kind:                                                                                               \
        json_render_##name(out, &message->name);                                                             \
        break;

void write_message(struct buffer *out, const struct message *message)
{
    switch (message->kind) {
    case MESSAGE_DONE:
        write_string(out, "type", "ok");
        break;
    case MESSAGE_REFUSAL:
        write_coded(out, "error", message);
        break;
    case MESSAGE_NOTICE:
        write_coded(out, "notice", message);
        break;
    case MESSAGE_ANNOUNCEMENT:
        write_coded(out, "announcement", message);
        break;
    case MESSAGE_GOODBYE:
        write_coded(out, "goodbye", message);
        break;
        FEATURE_MESSAGES(AS_CASE)
    }
}
