/* Games have 64-bit ids, and IGS clients want numbers from 1 to 999.
 *
 * People tell each other these numbers, so a game has the same one on every connection where it can: its
 * id modulo 1000, or failing that a hundred further on. When all of those are taken, the game is left out of
 * lists, and a connection that plays or watches it borrows a number for as long as the board is open. */
#include "server/base/invariant.h"
#include "server/igs/connection.h"

enum { STRIDE = 100 };

static struct game_mention mention(const struct game_view *game)
{
    return (struct game_mention){game->card->id, ta_game_terms(game->referee)->width};
}

/* qGo can mistake a board's size for the number of an open game. */
static bool is_usable(int number, int width)
{
    return number != 0 && number != 9 && number != 13 && number != 19 && number != width;
}

static bool keeps_its_number(const struct hall *hall, uint64_t id)
{
    if (id > FIRST_STUDY_MENTION)
        return hall_has_study(hall, id - FIRST_STUDY_MENTION);
    return hall_game(hall, id) && hall_game(hall, id)->is_listed;
}

static int shared_number(struct client *client, struct game_mention game)
{
    uint64_t *holders = igs_link_of(client)->front->game_by_number;
    int vacant = 0;
    for (uint64_t step = 0; step < GAME_NUMBERS; step += STRIDE) {
        int number = (int)((game.id + step) % GAME_NUMBERS);
        if (holders[number] == game.id)
            return number;
        if (!vacant && is_usable(number, game.width) &&
            !keeps_its_number(hall_of(igs_link_of(client)), holders[number]))
            vacant = number;
    }
    if (vacant)
        holders[vacant] = game.id;
    return vacant;
}

static struct open_board *board_with_id(struct client *client, uint64_t id)
{
    for (size_t i = 0; i < LENGTH(client->boards); i++)
        if (client->boards[i].game_id == id)
            return &client->boards[i];
    return NULL;
}

static struct open_board *board_with_number(struct client *client, int number)
{
    for (size_t i = 0; i < LENGTH(client->boards); i++)
        if (client->boards[i].game_id && client->boards[i].number == number)
            return &client->boards[i];
    return NULL;
}

struct open_board *board_find(struct client *client, const struct game_view *game)
{
    return board_with_id(client, game->card->id);
}

int mention_number(struct client *client, struct game_mention game)
{
    if (client->transcript)
        return game.id <= INT32_MAX ? (int)game.id : 0;
    const struct open_board *board = board_with_id(client, game.id);
    if (board)
        return board->number;
    int number = shared_number(client, game);
    return board_with_number(client, number) ? 0 : number;
}

int game_number(struct client *client, const struct game_view *game)
{
    return mention_number(client, mention(game));
}

struct open_board *board_open_for(struct client *client, struct game_mention game)
{
    int number = mention_number(client, game);
    struct open_board *board = board_with_id(client, game.id);
    for (uint64_t id = game.id; !number; id++) {
        int borrowed = (int)(id % GAME_NUMBERS);
        if (is_usable(borrowed, game.width) && !board_with_number(client, borrowed))
            number = borrowed;
    }
    board = board ?: board_with_id(client, 0);
    ASSERT(board); /* there is a slot for every game that the hall lets one player have on screen */
    *board = (struct open_board){.game_id = game.id, .number = number};
    return board;
}

struct open_board *board_open(struct client *client, const struct game_view *game)
{
    return board_open_for(client, mention(game));
}

void board_close_for(struct client *client, uint64_t id)
{
    struct open_board *board = board_with_id(client, id);
    if (board)
        board->game_id = 0;
}

void board_close(struct client *client, const struct game_view *game)
{
    board_close_for(client, game->card->id);
}

uint64_t game_id_of_number(struct client *client, int64_t number)
{
    if (number <= 0 || number >= GAME_NUMBERS)
        return 0;
    const struct open_board *board = board_with_number(client, (int)number);
    if (board)
        return board->game_id;
    /* A game is given its number when somebody first needs it, and that may be now. */
    const struct game *namesake = hall_game(hall_of(igs_link_of(client)), (uint64_t)number);
    if (!namesake)
        namesake = hall_remote_game(hall_of(igs_link_of(client)), (int)number);
    if (namesake && namesake->is_listed)
        shared_number(client,
                      (struct game_mention){namesake->card.id, ta_game_terms(namesake->referee)->width});
    return igs_link_of(client)->front->game_by_number[number];
}
