/* Lists. Clients read these by column, so the widths are part of the protocol. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "server/hall/notation.h"
#include "server/igs/coded/coded.h"

struct rank_text rank_column(struct rank_label rank)
{
    struct rank_text column;
    snprintf(column.text, sizeof column.text, "%3.3s%c", rank.text, rank.mark);
    return column;
}

struct cell {
    char text[12];
};

static struct cell idle_cell(const struct client *client, const struct player *player)
{
    static const struct {
        ta_ms unit_ms;
        char letter;
    } units[] = {{DAYS(1), 'd'}, {HOURS(1), 'h'}, {MINUTES(1), 'm'}, {SECONDS(1), 's'}};
    ta_ms idle_ms = hall_now(hall_of(client)) - player->active_at;
    size_t i = 0;
    while (i + 1 < LENGTH(units) && idle_ms < units[i].unit_ms)
        i++;
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%2d%c", (int)min_int64(idle_ms / units[i].unit_ms, 99),
             units[i].letter);
    return cell;
}

static struct cell game_cell(struct client *client, const struct game *game, const char *none)
{
    struct cell cell;
    int number = game ? game_number(client, game) : 0;
    if (number)
        snprintf(cell.text, sizeof cell.text, "%3d", number);
    else
        COPY_TEXT(cell.text, none);
    return cell;
}

static const struct game *watched_by(const struct player *player)
{
    const struct watch *watch = LIST_LAST(&player->watches, struct watch, of_player);
    return watch ? watch->game : NULL;
}

static struct cell flags_cell(const struct player *player, char none)
{
    struct cell cell = {{none, none}};
    if (!player_has(player, TOGGLE_SHOUT))
        cell.text[0] = 'S';
    else if (player_has(player, TOGGLE_QUIET))
        cell.text[0] = 'Q';
    if (!player_has(player, TOGGLE_OPEN))
        cell.text[1] = 'X';
    if (is_shown_waiting(player) || (player_has(player, TOGGLE_OPEN) && player_has(player, TOGGLE_LOOKING)))
        cell.text[1] = '!';
    return cell;
}

static void put_totals(struct client *client, enum code code)
{
    put_line(client, code, "                ******** %d Players %d Total Games ********",
             hall_player_count(hall_of(client)), hall_listed_game_count(hall_of(client)));
}

/* The next player of a list that has `count` so far, or NULL. One that is cut short ends with its reader,
 * since cgoban crashes on an offer if it does not know its own rank. */
static const struct player *next_listed(const struct client *client, const struct player *last, int count,
                                        bool *has_self)
{
    const struct list *all = hall_players(hall_of(client));
    const struct player *next =
        LIST_ITEM(last ? last->in_hall.next : all->next, all, const struct player, in_hall);
    if (count >= MAX_LISTED)
        return NULL;
    if (count == MAX_LISTED - 1 && !*has_self)
        next = player_of(client);
    *has_self |= next == player_of(client);
    return next;
}

void put_who(struct client *client)
{
    enum { HALF_WIDTH = 34 };
    char halves[2][96];
    int count = 0;
    put_line(client, CODE_WHO, " Info       Name       Idle   Rank |  Info       Name       Idle   Rank");
    bool has_self = false;
    for (const struct player *player = NULL; (player = next_listed(client, player, count, &has_self));) {
        snprintf(halves[count % 2], sizeof halves[0], " %2s%3s  %3s %-10s %3s    %4s",
                 flags_cell(player, ' ').text, game_cell(client, watched_by(player), "--").text,
                 game_cell(client, player->game, "--").text, shown_name(client, player->account.name),
                 idle_cell(client, player).text, rank_column(RANK_OF(&player->account)).text);
        if (++count % 2 == 0)
            put_line(client, CODE_WHO, "%s | %s", halves[0], halves[1]);
    }
    if (count % 2)
        put_line(client, CODE_WHO, "%s | %*s", halves[0], HALF_WIDTH, "");
    put_totals(client, CODE_WHO);
}

void put_userlist(struct client *client)
{
    int count = 0;
    put_line(client, CODE_USERS,
             "Name        Info            Country  Rank Won/Lost Obs  Pl Idle Flags Language");
    bool has_self = false;
    for (const struct player *player = NULL; (player = next_listed(client, player, count, &has_self));) {
        const struct account *account = &player->account;
        /* Anybody can be sent an nmatch: those whose client lacks it are shown the nearest match. */
        put_line(client, CODE_USERS, "%10s  %-14.14s  %-7s  %4s %3d/%4d %3s %3s  %3s    %2s default%s",
                 shown_name(client, account->name), player->room->name, "--",
                 rank_column(RANK_OF(account)).text, account->wins, account->losses,
                 game_cell(client, watched_by(player), " - ").text,
                 game_cell(client, player->game, " - ").text, idle_cell(client, player).text,
                 flags_cell(player, '-').text,
                 client->is_coded ? "  T BWN 0-9 2-25 0-604800 0-86400 1-100 0-100 0-86400 0-0" : "");
        count++;
    }
    put_totals(client, CODE_INFO);
}

void put_game_row(struct client *client, const struct game *game, int number)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    char size[24];
    snprintf(size, sizeof size, terms->width == terms->height ? "%d" : "%dx%d", terms->width, terms->height);
    put_line(client, CODE_GAMES, "[%2d] %11s [%4s] vs. %11s [%4s] (%3d %4s %2d %4.1f %2d %2s) (%3d)", number,
             shown_side(client, game, TA_WHITE), rank_column(RANK_OF(&game->card.sides[TA_WHITE])).text,
             shown_side(client, game, TA_BLACK), rank_column(RANK_OF(&game->card.sides[TA_BLACK])).text,
             max_int(shown_move_count(client, game), game->remote.move_count), size, shown_handicap(game),
             terms->komi, match_time_nearest(&terms->time).overtime_minutes, terms->rules.rated ? "I" : "FI",
             max_int(game->watch_count, game->remote.watch_count));
}

static bool list_game(struct client *client, const struct game *game)
{
    bool is_shown = game->is_listed && player_can_see(player_of(client), ta_game_terms(game->referee));
    int number = is_shown ? game_number(client, game) : 0;
    if (number)
        put_game_row(client, game, number);
    return number;
}

void put_games(struct client *client, const struct game *only)
{
    put_line(client, CODE_GAMES,
             "[##]  white name [ rk ]      black name [ rk ] (Move size H Komi BY FR) (###)");
    if (only) {
        list_game(client, only);
        return;
    }
    int count = 0;
    LIST_EACH (game, hall_games(hall_of(client)), const struct game, in_hall)
        if (list_game(client, game) && ++count == MAX_LISTED)
            break;
}

/* qGo crashes on any of these lines unless "Player:" came first, and shows them all at "Defaults". */
void put_stats(struct client *client, const struct account *account, const struct player *player)
{
    put_line(client, CODE_INFO, "Player:      %s", account->name);
    put_line(client, CODE_INFO, "Game:        go (1)");
    put_line(client, CODE_INFO, "Rating:     %s  %d", rank_column(RANK_OF(account)).text,
             account->class_number);
    put_line(client, CODE_INFO, "Wins:        %d", account->wins);
    put_line(client, CODE_INFO, "Losses:      %d", account->losses);
    put_line(client, CODE_INFO, "Account:     %s",
             player && player->is_bot ? "bot" : role_names[account->role]);
    if (player) {
        struct cell idle = idle_cell(client, player);
        put_line(client, CODE_INFO, "Idle Time:  (On server) %s", idle.text + (*idle.text == ' '));
        put_text(client, CODE_INFO, "Room:        %s", player->room->name);
    }
    if (player && player->game && game_number(client, player->game))
        put_line(client, CODE_INFO, "Playing in game:  %d", game_number(client, player->game));
    if (client->is_coded)
        put_line(client, CODE_INFO,
                 "Defaults (help defs):  time 0, size 0, byo-yomi time 0, byo-yomi stones 0");
}

void put_rooms(struct client *client)
{
    const struct room *room;
    for (int i = 0; (room = hall_room_at(hall_of(client), i)); i++) {
        if (!client->is_coded) {
            put_line(client, CODE_INFO, "%c %2d  %-12s %s", room == player_of(client)->room ? '*' : ' ',
                     room->number, room->name, room->title);
            continue;
        }
        /* A semicolon ends a field, and qGo takes a line with # or a colon for something else. */
        char title[ROOM_TITLE_SIZE];
        COPY_TEXT(title, room->title);
        for (char *found = title; (found = strpbrk(found, ";#:"));)
            *found = ' ';
        put_text(client, CODE_INFO, "ROOM %02d: %s;;%s;%d;1;10", room->number, room->name, title,
                 room->terms.width);
    }
}

void put_observers(struct client *client, const struct game *game)
{
    int count = 0;
    if (is_qgo(client) && !board_find(client, game)) { /* qGo would make an empty board for the rows */
        put_line(client, CODE_INFO, "Found %d observers.", game->watch_count);
        return;
    }
    put_line(client, CODE_INFO, "Observing game %2d (%s vs. %s) :", game_number(client, game),
             shown_side(client, game, TA_WHITE), shown_side(client, game, TA_BLACK));
    LIST_EACH (watch, &game->watches, const struct watch, of_game) {
        const struct account *account = &watch->player->account;
        put_text(client, CODE_INFO, "%14s %s", account->name, rank_column(RANK_OF(account)).text);
        if (++count == MAX_LISTED)
            break;
    }
    put_line(client, CODE_INFO, "Found %d observers.", game->watch_count);
}

void put_stored(struct client *client)
{
    int count = 0;
    put_text(client, CODE_INFO, "Stored games for %s:", player_of(client)->account.name);
    LIST_EACH (seat, &player_of(client)->seats, const struct seat, of_player) {
        if (seat->game->is_listed)
            continue;
        put_line(client, CODE_STORED, "%20s-%s", shown_side(client, seat->game, TA_WHITE),
                 shown_side(client, seat->game, TA_BLACK));
        count++;
    }
    put_line(client, CODE_INFO, "Found %d stored games.", count);
}

void put_results(struct client *client, const struct message *message)
{
    struct buffer text = {0};
    buffer_print(&text, "Record  Date        White       Black       Board  H   Komi  Result\n");
    for (const struct outcome *row = message->results.rows;
         row < message->results.rows + message->results.count; row++) {
        char date[16], result[TA_RESULT_TEXT_SIZE];
        time_t started = row->card.started_unix_s;
        strftime(date, sizeof date, "%F", gmtime_r(&started, &(struct tm){0}));
        buffer_print(&text, "%6" PRIu64 "  %s  %-10s  %-10s  %2dx%-2d  %d %6.1f  %s\n", row->card.id, date,
                     row->card.sides[TA_WHITE].name, row->card.sides[TA_BLACK].name, row->terms.width,
                     row->terms.height, row->terms.handicap, row->terms.komi,
                     ta_result_format(&row->result, result));
    }
    if (message->results.count == 0)
        buffer_print(&text, "There are no finished games of %s.\n", message->results.name);
    put_file(client, CODE_RESULTS, text.bytes);
    buffer_free(&text);
}

/* A family is the commands whose first word is `head`'s name; without a head, those of one word. */
static void list_family(struct client *client, const struct command *head, struct buffer *text)
{
    const struct command *command;
    for (size_t i = 0; (command = hall_command_at(hall_of(client), i)); i++) {
        size_t length = strcspn(command->name, " ");
        bool belongs = command->name[length] ? head && !head->name[strnlen(head->name, length)] &&
                                                   strncmp(command->name, head->name, length) == 0
                                             : !head;
        if (belongs && hall_offers(hall_of(client), command, &client->link.session))
            buffer_print(text, "%-*s %.*s\n", head ? 17 : 11, command->name,
                         (int)strcspn(command->help, "\n"), command->help);
    }
}

void put_help(struct client *client, const struct command *command)
{
    struct buffer text = {0};
    char usage[USAGE_SIZE];
    if (command) {
        buffer_print(&text, "Usage: %s\n%s\n", command_usage(command, usage), command->help);
        if (command->alias)
            buffer_print(&text, "Also known as %s.\n", command->alias);
        list_family(client, command, &text);
    } else {
        list_family(client, NULL, &text);
        buffer_print(&text, "\nFor more about one, type help and its name.\n");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
