/* People, rooms and help. Clients read the lists by column, so the widths are part of the protocol. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "server/igs/client.h"

struct rank_text rank_column(struct rank_label rank)
{
    struct rank_text column = {{' ', ' ', ' ', rank.mark}};
    size_t length = strnlen(rank.text, 3);
    memcpy(column.text + 3 - length, rank.text, length);
    return column;
}

/* q5Go lists nobody without a rank, so it is given the one at which they play. */
static struct rank_text listed_rank(const struct client *client, const struct account *account)
{
    struct rank_label rank = RANK_OF(account);
    if (client->is_q5go && strcmp(rank.text, NO_RANK.text) == 0)
        rank = rank_label_of(TA_NEWCOMER_CLASS, (struct rank_label){0});
    return rank_column(rank);
}

struct cell {
    char text[12];
};

static struct cell idle_cell(ta_ms idle_ms)
{
    static const struct {
        ta_ms unit_ms;
        char letter;
    } units[] = {{DAYS(1), 'd'}, {HOURS(1), 'h'}, {MINUTES(1), 'm'}, {SECONDS(1), 's'}};
    size_t i = 0;
    while (i + 1 < LENGTH(units) && idle_ms < units[i].unit_ms)
        i++;
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%2d%c", (int)min_int64(idle_ms / units[i].unit_ms, 99),
             units[i].letter);
    return cell;
}

static struct cell game_cell(struct client *client, struct game_mention game, const char *none)
{
    struct cell cell;
    int number = game.id ? mention_number(client, game) : 0;
    if (number)
        snprintf(cell.text, sizeof cell.text, "%3d", number);
    else
        COPY_TEXT(cell.text, none);
    return cell;
}

static struct cell flags_cell(const struct player_view *player, char none)
{
    struct cell cell = {{none, none}};
    if (!(player->account.toggles & TOGGLE_SHOUT))
        cell.text[0] = 'S';
    else if (player->account.toggles & TOGGLE_QUIET)
        cell.text[0] = 'Q';
    if (!player->is_open)
        cell.text[1] = 'X';
    if (player->is_waiting || (player->is_open && player->is_looking))
        cell.text[1] = '!';
    return cell;
}

static void put_totals(struct client *client, enum code code, const struct players_view *view)
{
    put_line(client, code, "                ******** %d Players %d Total Games ********", view->total,
             view->game_total);
}

/* A list that is cut short ends with its reader, since cgoban crashes on an offer if it does not know its own
 * rank. */
static const struct player_view *listed_at(const struct players_view *view, int index)
{
    return index == MAX_LISTED - 1 && view->unlisted_reader ? view->unlisted_reader : &view->rows[index];
}

static void put_who(struct client *client, const struct players_view *view)
{
    enum { HALF_WIDTH = 34 };
    char halves[2][96];
    put_line(client, CODE_WHO, " Info       Name       Idle   Rank |  Info       Name       Idle   Rank");
    for (int i = 0; i < view->count; i++) {
        const struct player_view *player = listed_at(view, i);
        snprintf(halves[i % 2], sizeof halves[0], " %2s%3s  %3s %-10s %3s    %4s",
                 flags_cell(player, ' ').text, game_cell(client, player->last_watched, "--").text,
                 game_cell(client, player->playing, "--").text, shown_name(client, player->account.name),
                 idle_cell(player->idle_ms).text, rank_column(RANK_OF(&player->account)).text);
        if (i % 2)
            put_line(client, CODE_WHO, "%s | %s", halves[0], halves[1]);
    }
    if (view->count % 2)
        put_line(client, CODE_WHO, "%s | %*s", halves[0], HALF_WIDTH, "");
    put_totals(client, CODE_WHO, view);
}

static void put_userlist(struct client *client, const struct players_view *view)
{
    put_line(client, CODE_USERS,
             "Name        Info            Country  Rank Won/Lost Obs  Pl Idle Flags Language");
    for (int i = 0; i < view->count; i++) {
        const struct player_view *player = listed_at(view, i);
        const struct account *account = &player->account;
        /* Anybody can be sent an nmatch: those whose client lacks it are shown the nearest match. */
        put_line(client, CODE_USERS, "%10s  %-14.14s  %-7s  %4s %3d/%4d %3s %3s  %3s    %2s default%s",
                 shown_name(client, account->name), player->room, "--", listed_rank(client, account).text,
                 account->wins, account->losses, game_cell(client, player->last_watched, " - ").text,
                 game_cell(client, player->playing, " - ").text, idle_cell(player->idle_ms).text,
                 flags_cell(player, '-').text,
                 client->is_coded ? "  T BWN 0-9 2-25 0-604800 0-86400 1-100 0-100 0-86400 0-0" : "");
    }
    put_totals(client, CODE_INFO, view);
}

void igs_render_players(struct client *client, const struct players_view *view)
{
    (view->is_detailed ? put_userlist : put_who)(client, view);
}

void igs_render_player_news(struct client *client, const struct player_news_view *view)
{
    const struct account *account = &view->player.account;
    if (view->news == NEWS_BEGAN)
        put_line(client, CODE_SHOUT, "{%s [%s] has connected.}", account->name,
                 listed_rank(client, account).text);
    else if (view->news == NEWS_ENDED)
        put_line(client, CODE_SHOUT, "{%s has disconnected}", account->name);
}

/* qGo crashes on any of these lines unless "Player:" came first, and shows them all at "Defaults". */
void igs_render_stats(struct client *client, const struct player_view *view)
{
    const struct account *account = &view->account;
    put_line(client, CODE_INFO, "Player:      %s", account->name);
    if (*account->display_name && !client->is_coded)
        put_text(client, CODE_INFO, "Shown as:    %s", account->display_name);
    put_line(client, CODE_INFO, "Game:        go (1)");
    put_line(client, CODE_INFO, "Rating:     %s  %d", rank_column(RANK_OF(account)).text,
             account->class_number);
    put_line(client, CODE_INFO, "Rank:        %s  %d", RANK_OF(account).text, account->class_number);
    put_line(client, CODE_INFO, "Wins:        %d", account->wins);
    put_line(client, CODE_INFO, "Losses:      %d", account->losses);
    put_line(client, CODE_INFO, "Account:     %s", view->is_bot ? "bot" : role_names[account->role]);
    if (view->room) {
        struct cell idle = idle_cell(view->idle_ms);
        put_line(client, CODE_INFO, "Idle Time:  (On server) %s", idle.text + (*idle.text == ' '));
        put_text(client, CODE_INFO, "Room:        %s", view->room);
    }
    if (view->playing.id && mention_number(client, view->playing))
        put_line(client, CODE_INFO, "Playing in game:  %d", mention_number(client, view->playing));
    if (client->is_coded)
        put_line(client, CODE_INFO,
                 "Defaults (help defs):  time 0, size 0, byo-yomi time 0, byo-yomi stones 0");
}

void igs_render_rooms(struct client *client, const struct rooms_view *view)
{
    for (int i = 0; i < view->count; i++) {
        const struct room *room = view->rows[i];
        if (!client->is_coded) {
            put_line(client, CODE_INFO, "%c %2d  %-12s %s",
                     strcmp(room->name, client->reader->room) == 0 ? '*' : ' ', room->number, room->name,
                     room->title);
            continue;
        }
        /* A semicolon ends a field, and qGo takes a line with # or a colon for something else. */
        char title[ROOM_TITLE_SIZE];
        COPY_TEXT(title, room->title);
        for (char *found = title; (found = strpbrk(found, ";#:"));)
            *found = ' ';
        /* qGo shows an offer as rated unless the room's name has these very words. */
        const char *remark = client->is_qgo && !room->terms.rules.rated ? " (No rated games)" : "";
        put_text(client, CODE_INFO, "ROOM %02d: %s%s;;%s;%d;1;10", room->number, room->name, remark, title,
                 room->terms.width);
    }
}

/* A family is the commands whose first word is the topic's name; without a topic, those of one word. */
static void list_family(const struct help_view *view, struct buffer *text)
{
    const struct command_view *head = view->topic;
    for (int i = 0; i < view->count; i++) {
        const struct command_view *command = &view->rows[i];
        size_t length = strcspn(command->name, " ");
        bool belongs = command->name[length] ? head && !head->name[strnlen(head->name, length)] &&
                                                   strncmp(command->name, head->name, length) == 0
                                             : !head;
        if (belongs)
            buffer_print(text, "%-*s %.*s\n", head ? 17 : 11, command->name,
                         (int)strcspn(command->help, "\n"), command->help);
    }
}

void igs_render_help(struct client *client, const struct help_view *view)
{
    const struct command_view *command = view->topic;
    struct buffer text = {0};
    if (command) {
        buffer_print(&text, "Usage: %s\n%s\n", command->usage, command->help);
        if (command->alias)
            buffer_print(&text, "Also known as %s.\n", command->alias);
        list_family(view, &text);
    } else {
        list_family(view, &text);
        buffer_print(&text, "\nFor more about one, type help and its name.\n");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_welcome(struct client *client, const struct welcome_view *view)
{
    const struct player_view *player = &view->player;
    client->is_coded = reader_has(client, TOGGLE_CLIENT);
    struct buffer greeting = {0};
    if (player->account.role == ROLE_GUEST)
        buffer_print(&greeting, "This is a guest account. To keep the name, %s.\nYour account name is %s.\n",
                     view->is_bridged ? "see help register" : "type register and a password",
                     player->account.name);
    buffer_print(&greeting, "Welcome, %s. You are in room %s.\n", player->account.name, player->room);
    if (*view->site_welcome)
        buffer_print(&greeting, "%s\n", view->site_welcome);
    if (view->has_house_rules)
        buffer_print(&greeting, "For the house rules, type site.\n");
    put_file(client, CODE_INFO, greeting.bytes);
    buffer_free(&greeting);
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%m - %d - %Y", gmtime_r(&now, &(struct tm){0}));
    /* q5Go waits for "IGS entry on" before it asks for client mode. */
    put_line(client, CODE_SERVER, "%sIGS entry on %s", client->is_coded ? "" : "Telnet and ", date);
    if (client->is_coded) /* cgoban is not logged in until it sees this, game or no game */
        put_line(client, CODE_PROMPT, "5");
}

/* Telnet has nowhere to keep one. */
void igs_render_token(struct client *client, const struct text_view *view)
{
    (void)client, (void)view;
}

void igs_render_toggle(struct client *client, const struct toggle_view *view)
{
    bool was_coded = client->is_coded;
    if (!was_coded && reader_has(client, TOGGLE_CLIENT))
        put_bytes(client, "\r\n"); /* or the client would read the last "#> " as the start of the next line */
    client->is_coded = reader_has(client, TOGGLE_CLIENT);
    put_line(client, CODE_INFO, "Set %s to be %s.", view->name, view->is_on ? "True" : "False");
    if (client->is_coded && !was_coded && (client->reader->game.referee || client->reader->is_watching))
        put_line(client, CODE_PROMPT, "5"); /* cgoban is not logged in until it sees this */
}

void igs_render_rated(struct client *client, const struct rated_view *view)
{
    const struct account *account = &view->player.account;
    struct rank_label rank = RANK_OF(account);
    char change[24] = "";
    if (view->earlier_points != 0)
        snprintf(change, sizeof change, " (%+.0f)", account->rating_points - view->earlier_points);
    put_line(client, CODE_INFO, "Your rating is now %.0f%s, which is class %d, %s%s.", account->rating_points,
             change, account->class_number, rank.text, rank.mark == '?' ? "?" : "");
}

void igs_render_ratings(struct client *client, const struct ratings_view *view)
{
    struct buffer text = {0};
    if (view->count)
        buffer_print(&text, "Date        Record  Rating  Give or take  Class  Rank\n");
    else
        buffer_print(&text, "%s has played no rated games.\n", view->name);
    for (int i = 0; i < view->count && i < MAX_RESULTS; i++) {
        const struct rating_row *row = &view->rows[i];
        char date[16], record[24] = "admin", rank[TA_RANK_TEXT_SIZE];
        strftime(date, sizeof date, "%F", gmtime_r(&(time_t){row->unix_s}, &(struct tm){0}));
        if (row->game)
            snprintf(record, sizeof record, "%" PRIu64, row->game);
        buffer_print(&text, "%s  %6s  %6.0f  %12.0f  %5d  %3s%s\n", date, record, row->rating.points,
                     row->rating.deviation, ta_rating_class_extended(row->rating),
                     ta_rank_format_extended(ta_rating_class_extended(row->rating), rank),
                     ta_rating_is_uncertain(row->rating) ? "?" : "");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_ranking(struct client *client, const struct ranking_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, view->total ? " Place Name        Rank  Rating   Won  Lost\n"
                                    : "Nobody has played a rated game yet.\n");
    for (int i = 0; i < view->count; i++) {
        const struct account *account = &view->rows[i];
        buffer_print(&text, "%6d %-10s  %4s  %6.0f  %4d  %4d\n", view->from + i, account->name,
                     rank_column(RANK_OF(account)).text, account->rating_points, account->wins,
                     account->losses);
    }
    if (view->next_from)
        buffer_print(&text, "There are %d in all. For more, type: best %d\n", view->total, view->next_from);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_settings(struct client *client, const struct settings_view *view)
{
    struct buffer text = {0};
    for (int i = 0; i < view->count; i++)
        buffer_print(&text, "%-28s %s%s\n", view->rows[i].name, view->rows[i].value,
                     view->rows[i].is_stored ? " (set by an admin)" : "");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
