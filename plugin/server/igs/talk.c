/* Talk. */
#include <inttypes.h>
#include <string.h>

#include "server/base/words.h"
#include "server/igs/study/study.h"

static void put_piece(struct client *client, const struct chat_view *view, const char *text)
{
    const char *name = view->line->from.name;
    switch (view->line->channel) {
    case CHANNEL_SHOUT:
        put_text(client, CODE_SHOUT, "!%s!: %s", name, text);
        break;
    case CHANNEL_ROOM:
        put_text(client, CODE_SHOUT, "!%s!: (%s) %s", name, view->line->place.text, text);
        break;
    case CHANNEL_STUDY:
        if (client->study.has_board)
            teaching_say(client, name, view->rank, text);
        else
            put_text(client, CODE_KIBITZ, "In %s, %s says: %s", view->line->place.text, name, text);
        break;
    case CHANNEL_YELL:
        put_text(client, CODE_CHANNEL, "%d:%s: %s", view->number, name, text);
        break;
    case CHANNEL_KIBITZ:
        put_kibitz(client, view->game, name, view->rank, text);
        break;
    case CHANNEL_SAY:
        if (client->is_coded)
            put_line(client, CODE_SAY_GAME, "Say in game %d", game_number(client, view->game));
        put_text(client, CODE_SAY, "*%s*: %s", name, text);
        break;
    default:
        put_text(client, CODE_TELL, "*%s*: %s", name, text);
    }
}

static void put_in_pieces(struct client *client, const struct chat_view *view)
{
    for (const char *rest = view->line->text; *rest;) {
        char piece[MAX_CHAT_BYTES + 1];
        int length = fitting_length(rest, client->is_coded ? CHAT_PIECE_BYTES : MAX_CHAT_BYTES);
        copy_text(piece, (size_t)length + 1, rest);
        put_piece(client, view, piece);
        rest += length;
    }
}

void igs_render_chat(struct client *client, const struct chat_view *view)
{
    const struct chat_line *line = view->line;
    const char *own_name = client->reader->account->name;
    bool is_own = strcmp(line->from.name, own_name) == 0 && strcmp(line->to, own_name) != 0;
    /* Clients and terminals show what their user typed. */
    if (!is_own || line->channel == CHANNEL_SHOUT || line->channel == CHANNEL_ROOM)
        put_in_pieces(client, view);
}

void describe_chat_lines(struct chat_lines lines, struct buffer *text)
{
    for (int i = 0; i < lines.count; i++) {
        const struct chat_line *line = &lines.rows[i];
        buffer_print(text, "Line %" PRIu64 ", %s, %s %s %s: %s\n", line->id, moment_text(line->unix_s).text,
                     line->from.name, *line->to ? "to" : "-", *line->to ? line->to : line->place.text,
                     line->text);
    }
}

static void describe_keeping(const char *what, int days, struct buffer *text)
{
    if (days)
        buffer_print(text, "%s kept for %d day%s.\n", what, days, days == 1 ? "" : "s");
    else
        buffer_print(text, "%s kept for good.\n", what);
}

/* A client shows a kibitz beside the board, whoever has said it. */
static void put_beside_board(struct client *client, const struct chatlog_view *view)
{
    put_kibitz(client, &view->game, "Tachiai", NO_RANK, "Said earlier in this game:");
    for (int i = 0; i < view->lines.count; i++) {
        struct chat_line line = view->lines.rows[i];
        line.channel = CHANNEL_KIBITZ;
        put_in_pieces(client, &(struct chat_view){&line, NO_RANK, &view->game});
    }
}

void igs_render_chatlog(struct client *client, const struct chatlog_view *view)
{
    if (view->is_recalled && client->is_coded) {
        put_beside_board(client, view);
        return;
    }
    if (view->is_inbox && !view->lines.count) {
        put_line(client, CODE_INFO, "You have no messages.");
        return;
    }
    struct buffer text = {0};
    describe_chat_lines(view->lines, &text);
    if (view->earlier)
        buffer_print(&text, "Chatlog has more, before line %" PRIu64 ".\n", view->earlier);
    if (view->is_inbox)
        buffer_print(&text, "Type erase once you have read them.\n");
    else
        describe_keeping("This chat is", view->keep_days, &text);
    put_spoken_file(client, view->is_inbox ? CODE_MESSAGES : CODE_HELP, &text);
}

void igs_render_conversations(struct client *client, const struct conversations_view *view)
{
    struct buffer text = {0};
    buffer_print(&text,
                 view->count ? "Type chatlog and a name to read one.\n" : "You have no conversations.\n");
    for (const struct conversation_row *row = view->rows; row < view->rows + view->count; row++)
        buffer_print(&text, "    %-10s %3d unread  %s  %s%s\n", row->name, row->unread_count,
                     moment_text(row->unix_s).text, row->is_own ? "You: " : "", row->opening);
    describe_keeping("Private messages are", view->keep_days, &text);
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_privacy(struct client *client, const struct privacy_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "Who may write to %s%s:\n", view->name,
                 view->privacy.is_child ? ", who is a child" : "");
    for (int sphere = 0; sphere < SPHERE_COUNT; sphere++)
        buffer_print(&text, "    %-8s %s\n", sphere_names[sphere],
                     circle_names[view->privacy.circles[sphere]]);
    describe_keeping("The chat of games is", view->keeping.game_days, &text);
    describe_keeping("Private messages are", view->keeping.private_days, &text);
    describe_keeping("The chat of rooms is", view->keeping.room_days, &text);
    describe_keeping("A closed report, with its chat, is", view->keeping.report_days, &text);
    put_spoken_file(client, CODE_HELP, &text);
}

void igs_render_channel_news(struct client *client, const struct channel_news_view *view)
{
    if (!view->is_own)
        put_text(client, CODE_CHANNEL, "%d:%s: Person %s channel", view->number, view->name,
                 view->has_joined ? "joining" : "leaving");
    else if (view->has_joined)
        put_line(client, CODE_CHANNEL, "Changing into channel %d.", view->number);
    else
        put_line(client, CODE_INFO, "You are out of channel %d.", view->number);
}

void igs_render_channels(struct client *client, const struct channels_view *view)
{
    for (const struct channel_view *row = view->rows; row < view->rows + view->count; row++) {
        struct buffer names = {0};
        for (int i = 0; i < row->total && i < MAX_CHANNEL_NAMES; i++)
            buffer_print(&names, " %s", row->names[i]);
        if (row->total > MAX_CHANNEL_NAMES)
            buffer_print(&names, " and %d more", row->total - MAX_CHANNEL_NAMES);
        if (client->is_coded)
            put_line(client, CODE_INFO, "#%d Title: Untitled -- Open", row->number);
        put_text(client, CODE_INFO, "#%d   %s", row->number, names.bytes);
        buffer_free(&names);
    }
    if (!view->count && !client->is_coded)
        put_line(client, CODE_INFO, "Nobody is in a channel.");
}

void igs_render_friends(struct client *client, const struct friends_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, view->count ? "Your friends:\n" : "You have listed no friends.\n");
    for (const struct friend_view *row = view->rows; row < view->rows + view->count; row++) {
        if (row->is_here)
            buffer_print(&text, "    %-10s %4s  %s in room %s\n", row->name,
                         rank_column(RANK_OF(&row->player.account)).text,
                         row->player.playing.id ? "playing" : "here", row->player.room);
        else
            buffer_print(&text, "    %-10s %4s  away\n", row->name, "");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
