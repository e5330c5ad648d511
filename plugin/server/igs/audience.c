/* An event's lines are written once for all observers who are alike, or thousands of them would hold up every
 * other game. What an observer is sent of a game must depend on nothing but what `struct likeness` has. */
#include <string.h>

#include "server/igs/client.h"

struct likeness {
    struct open_board board;
    unsigned toggles;
    bool is_coded, is_qgo, is_q5go;
};

/* In one of the broadcast's buffers. */
struct wording {
    struct likeness before;
    struct open_board after;
    char lines[];
};

static bool are_alike(const struct likeness *one, const struct likeness *other)
{
    // NOLINTNEXTLINE(*-suspicious-memory-comparison, cert-*): other padding only costs a second writing
    return memcmp(&one->board, &other->board, sizeof one->board) == 0 && one->toggles == other->toggles &&
           one->is_coded == other->is_coded && one->is_qgo == other->is_qgo && one->is_q5go == other->is_q5go;
}

static struct wording *wording_in(const struct buffer *buffer)
{
    return (struct wording *)(void *)buffer->bytes;
}

static void record(struct client *client, const struct message *message, const struct likeness *likeness,
                   const struct open_board *board, struct buffer *buffer)
{
    buffer_add(buffer, &(struct wording){*likeness}, sizeof(struct wording));
    client->recording = buffer;
    igs_render(client, message);
    client->recording = NULL;
    wording_in(buffer)->after = *board;
}

static void replay(struct client *client, const struct wording *wording, struct open_board *board)
{
    if (*wording->lines)
        put_bytes(client, wording->lines);
    *board = wording->after;
}

void render_once(struct client *client, const struct message *message)
{
    const struct game_view *game = message->kind == MESSAGE_EVENT       ? &message->event.game
                                   : message->kind == MESSAGE_GAME_NEWS ? &message->game_news.game
                                                                        : NULL;
    struct open_board *board = message->broadcast && game ? board_find(client, game) : NULL;
    if (board) {
        unsigned toggles =
            client->reader->account->toggles & (TOGGLE_CLIENT | TOGGLE_VERBOSE | TOGGLE_BELL | TOGGLE_NMATCH);
        struct likeness likeness = {*board, toggles, client->is_coded, client->is_qgo, client->is_q5go};
        for (size_t i = 0; i < LENGTH(message->broadcast->variants); i++) {
            struct buffer *buffer = &message->broadcast->variants[i];
            if (!buffer->length)
                record(client, message, &likeness, board, buffer);
            else if (are_alike(&wording_in(buffer)->before, &likeness))
                replay(client, wording_in(buffer), board);
            else
                continue;
            return;
        }
    }
    igs_render(client, message);
}
