/* From a typed line to a request. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/words.h"
#include "server/hall/typed.h"
#include "server/igs/connection.h"

bool is_point(const char *word)
{
    size_t digits = isalpha((unsigned char)*word) ? strspn(word + 1, "0123456789") : 0;
    return digits > 0 && word[1 + digits] == '\0';
}

/* A point alone is a move, or in the count turns a mark on or off, or takes back a fill. */
static const char *command_for_point(const struct game_view *game, const char *word)
{
    if (!game->referee || ta_game_phase(game->referee) != TA_TIDYING)
        return "play";
    ta_point point = ta_point_parse(ta_game_board(game->referee), word);
    ta_view view;
    ta_game_view(game->referee, game->seat, &view);
    if (points_have(&view.dead, point))
        return "unmark";
    return points_have(&view.fills[TA_BLACK], point) || points_have(&view.fills[TA_WHITE], point) ? "unfill"
                                                                                                  : "mark";
}

/* Clients have no buttons for most of the ending, and a board has only its chat to type in. So there, such
 * a command may follow a slash. Returns it, or NULL for talk. */
static char *command_in_chat(const struct client *client, const struct game_view *game, char *line)
{
    char word[16], listener[16];
    int start = 0;
    if (!client->is_coded || !game->referee)
        return NULL;
    const char *opponent = side_name(game, ta_opponent(game->seat));
    bool is_told =
        sscanf(line, "tell %15s /%n%15s", listener, &start, word) == 2 && strcasecmp(listener, opponent) == 0;
    if (!is_told && sscanf(line, "say /%n%15s", &start, word) != 1 &&
        sscanf(line, "kibitz %*[0-9] /%n%15s", &start, word) != 1)
        return NULL;
    const struct command *command = command_find(word);
    if (!command || !(command->traits & COMMAND_WORKS_IN_CHAT) || strcasecmp(word, command->name) != 0)
        return NULL;
    return line + start + strspn(line + start, " ");
}

/* cgoban sends what is typed beside the board twice: as a tell, and then as a kibitz. */
static bool is_echo(const struct igs_link *igs, const char *line)
{
    int start = 0;
    sscanf(line, "kibitz %*[0-9] /%n", &start);
    return start && igs->has_told_command;
}

/* A policy may have added another of the same name. */
static bool is_own(const struct command *command, const char *name)
{
    return command && strcmp(command->name, name) == 0 && command == command_find(name);
}

/* IGS has "addtime GAME MINUTES". A player has one game, so its number shows which order is meant. */
static void order_addtime(struct client *client, const struct game_view *own, char *words)
{
    char first[8], second[8], number[12], more;
    if (!own->referee || sscanf(words, "%7[0-9]%*[ ]%7[0-9]%c", first, second, &more) != 2)
        return;
    snprintf(number, sizeof number, "%d", game_number(client, own));
    if (strcmp(first, number) == 0)
        snprintf(words, strlen(words) + 1, "%s %s", second, first);
}

/* A client follows a point with the number of its board, which for a teacher need not be the current one. */
static void aim_at_board(struct igs_link *igs, const char *number, struct game_view *own)
{
    const struct player *player = igs->link.session.player;
    const struct game *game =
        hall_game(hall_of(igs), game_id_of_number(&igs->client, strtoll(number, NULL, 10)));
    if (game && game_color_of(game, player) != TA_NONE)
        *own = game_view_of(game, player);
}

static void answer(struct igs_link *igs, const struct message *message)
{
    igs->link.session.deliver(&igs->link.session, message);
}

static void run_command(struct igs_link *igs, char *line)
{
    char whole[MAX_COMMAND_BYTES + 1], game_id[24];
    char *command = NULL;
    struct reader_view reader = reader_view_of(&igs->link.session);
    if (strchr(line, '/'))
        command = is_echo(igs, line) ? strchr(line, '\0') : command_in_chat(&igs->client, &reader.game, line);
    igs->has_told_command = command && *line == 't';
    line = command ?: line;
    if (strcasecmp(line, "nmatch _cancel") == 0)
        copy_text(line, strlen(line) + 1, "withdraw");
    COPY_TEXT(whole, line);
    const char *first = typed_first_word(&line);
    if (!first) {
        answer(igs, &(struct message){.kind = MESSAGE_DONE});
        return;
    }
    if (is_point(first))
        aim_at_board(igs, line, &reader.game);
    struct typed_name name;
    COPY_TEXT(name.text, is_point(first) ? command_for_point(&reader.game, first) : first);
    struct request request = {typed_command(hall_of(igs), &igs->link.session, &name, &line)};
    igs->client.is_seeking = is_own(request.command, "seek");
    igs->client.is_offering = is_own(request.command, "match") || is_own(request.command, "nmatch");
    if (is_point(first) && *line && reader.game.referee)
        igs->client.clicked = ta_point_parse(ta_game_board(reader.game.referee), first);
    if (is_own(request.command, "done"))
        coded_before_done(&igs->client, &reader.game);
    if (is_own(request.command, "addtime"))
        order_addtime(&igs->client, &reader.game, line);
    if (!request.command) {
        hall_execute_unknown(hall_of(igs), &igs->link.session, name.text, whole, net_now(igs->link.net));
        return;
    }

    if (is_point(first))
        request.words[0] = first;
    bool fits = typed_arguments(&request, line);
    int64_t number;
    for (int i = 0; request.command->parameters[i].name; i++) {
        if (request.command->parameters[i].type == PARAMETER_GAME && request.words[i] &&
            read_integer(request.words[i], &number)) {
            snprintf(game_id, sizeof game_id, "%" PRIu64, game_id_of_number(&igs->client, number));
            request.words[i] = game_id;
        }
    }

    bool is_login = is_own(request.command, "login");
    if (is_login && request.words[0])
        COPY_TEXT(igs->wanted_name, request.words[0]);
    if (is_login && !request.words[1]) {
        begin_second_login(igs, request.words[0]);
    } else if (!fits) {
        const struct phrase *fault = KEPT(typed_too_many(request.command));
        answer(igs, &(struct message){.kind = MESSAGE_REFUSAL, .code = "bad_argument", .phrase = fault});
    } else {
        hall_execute(hall_of(igs), &igs->link.session, &request, net_now(igs->link.net));
    }
}

void run_line(struct igs_link *igs, char *line)
{
    struct buffer reworded = {0};
    run_command(igs, reword_for_study(igs, line, &reworded) ? reworded.bytes : line);
    buffer_free(&reworded);
}
