/* The smallest host of libtachiai: one game, and a loopback port for each player. It is C and C++ alike.
 *
 *     host ["size=9/9 handicap=0 time=fischer:60/5 komi=6.5"]
 *
 * Players type a point such as E5, "pass" or "resign", and after two passes "dead E5" and "accept". */
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include <tachiai/tachiai.h>

enum { LINE_SIZE = 160, LONGEST_SLEEP_MS = 60000 };

static const char *const color_names[] = {"black", "white", "referee"};

/* A seat outlives its socket: whoever comes through the door next takes it up again. */
struct seat {
    ta_color color;
    int door, socket; /* the socket is -1 while the player is away */
    char typed[LINE_SIZE];
    size_t typed_length;
};

static ta_game *game;
static struct seat seats[2];

/* The library never reads a clock, so every call that needs the time is given this. */
static ta_ms now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (ta_ms)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

/* ---- From the referee to the players ---- */

static void tell(const struct seat *seat, ta_color who, const char *what, const char *detail)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s %s%s%.120s\n", color_names[who], what, *detail ? " " : "", detail);
    ssize_t length = (ssize_t)strlen(line);
    /* A listener may not change the game, so a line that fails is only shut here. The loop reports it. */
    if (seat->socket >= 0 && send(seat->socket, line, length, MSG_NOSIGNAL | MSG_DONTWAIT) != length)
        shutdown(seat->socket, SHUT_RDWR);
}

static void on_event(void *context, const ta_event *event)
{
    (void)context;
    char detail[TA_RESULT_TEXT_SIZE] = "";
    if (event->kind == TA_EVENT_MOVE || event->kind == TA_EVENT_MARK)
        ta_point_format(ta_game_board(game), event->point, detail);
    if (event->kind == TA_EVENT_END)
        ta_result_format(&event->result, detail);
    tell(&seats[TA_BLACK], event->who, ta_event_name(event->kind), detail);
    tell(&seats[TA_WHITE], event->who, ta_event_name(event->kind), detail);
}

/* ---- From the players to the referee ---- */

static ta_status obey(ta_color who, const char *command)
{
    const ta_board *board = ta_game_board(game);
    if (strcmp(command, "pass") == 0)
        return ta_game_play(game, who, TA_PASS, now());
    if (strcmp(command, "resign") == 0)
        return ta_game_resign(game, who, now());
    if (strncmp(command, "dead ", 5) == 0)
        return ta_game_mark(game, who, ta_point_parse(board, command + 5), true, now());
    if (strcmp(command, "accept") == 0)
        return ta_game_accept(game, who, now());
    return ta_game_play(game, who, ta_point_parse(board, command), now());
}

static void hear(struct seat *seat)
{
    char byte;
    if (recv(seat->socket, &byte, 1, 0) != 1) {
        close(seat->socket);
        seat->socket = -1;
        ta_game_drop(game, seat->color, now(), now());
    } else if (byte == '\n') {
        seat->typed[seat->typed_length] = '\0';
        seat->typed_length = 0;
        ta_status status = obey(seat->color, seat->typed);
        if (status != TA_OK)
            tell(seat, TA_NONE, "refuses:", ta_status_text(status));
    } else if (byte != '\r' && seat->typed_length < LINE_SIZE - 1) {
        seat->typed[seat->typed_length++] = byte;
    }
}

static void welcome(struct seat *seat)
{
    seat->socket = accept(seat->door, NULL, NULL);
    seat->typed_length = 0;
    if (seat->socket < 0)
        return;
    for (int i = 0; i < ta_game_move_count(game); i++) {
        char point[TA_POINT_TEXT_SIZE];
        ta_move move = ta_game_move(game, i);
        tell(seat, move.who, "move", ta_point_format(ta_game_board(game), move.point, point));
    }
    ta_game_return(game, seat->color, now());
}

/* ---- The loop ---- */

static void open_seat(ta_color color)
{
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    memset(&address, 0, size);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int door = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (door < 0 || bind(door, (struct sockaddr *)&address, size) != 0 || listen(door, 1) != 0 ||
        getsockname(door, (struct sockaddr *)&address, &size) != 0) {
        perror("host: cannot listen");
        exit(EXIT_FAILURE);
    }
    seats[color].color = color;
    seats[color].door = door;
    seats[color].socket = -1;
    printf("%s: 127.0.0.1:%d\n", color_names[color], ntohs(address.sin_port));
    fflush(stdout);
}

/* Sleeps until a player stirs or the referee's next deadline comes, and deals with that. */
static void take_turn(void)
{
    struct pollfd waits[2];
    for (int i = 0; i < 2; i++) {
        waits[i].fd = seats[i].socket < 0 ? seats[i].door : seats[i].socket;
        waits[i].events = POLLIN;
    }
    ta_ms sleep_ms = ta_game_deadline(game) - now();
    if (sleep_ms > LONGEST_SLEEP_MS)
        sleep_ms = LONGEST_SLEEP_MS;
    if (poll(waits, 2, sleep_ms > 0 ? (int)sleep_ms : 0) > 0)
        for (int i = 0; i < 2; i++)
            if (waits[i].revents)
                (seats[i].socket < 0 ? welcome : hear)(&seats[i]);
    ta_game_expire(game, now());
    if (ta_game_fault(game)) {
        ta_result annulled = ta_ruling_result(TA_RULING_NO_RESULT);
        fprintf(stderr, "host: the referee is broken: %s\n", ta_game_fault(game));
        ta_game_rule(game, &annulled, now());
    }
}

int main(int count, char **words)
{
    ta_terms terms = ta_terms_default();
    if (count > 1 && ta_terms_parse(words[1], &terms) != TA_OK) {
        char usual[TA_TERMS_TEXT_SIZE];
        fprintf(stderr, "host: give terms such as \"%s\"\n", ta_terms_format(&terms, usual));
        return EXIT_FAILURE;
    }
    ta_status status = ta_game_new(&game, &terms, now());
    if (status != TA_OK) {
        fprintf(stderr, "host: %s\n", ta_status_text(status));
        return EXIT_FAILURE;
    }
    open_seat(TA_BLACK);
    open_seat(TA_WHITE);
    ta_game_suspend(game, now()); /* nothing runs until both have come */
    ta_game_listen(game, on_event, NULL);

    while (!ta_game_result(game))
        take_turn();

    char result[TA_RESULT_TEXT_SIZE];
    puts(ta_result_format(ta_game_result(game), result));
    ta_game_free(game);
    return EXIT_SUCCESS;
}
