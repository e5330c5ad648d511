/* A telnet connection: its options, the login dialogue and the prompts. */
#include "server/igs/connection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/call.h"
#include "server/net/tls.h"
#include "server/text/text.h"

enum { NUDGE_MS = 500 };

static struct igs_link *igs_of(struct link *link)
{
    return CONTAINER_OF(link, struct igs_link, link);
}

void send_bytes(struct client *client, const char *bytes, size_t length)
{
    if (client->transcript) {
        buffer_add(client->transcript, bytes, length);
        return;
    }
    struct igs_link *igs = igs_link_of(client);
    if (igs->is_at_prompt)
        link_send(&igs->link, "\r\n", 2, igs->is_urgent);
    link_send(&igs->link, bytes, length, igs->is_urgent);
    if (client->recording)
        buffer_add(client->recording, bytes, length);
    igs->is_at_prompt = false;
    igs->owes_prompt = true;
}

static void put_prompt(struct igs_link *igs)
{
    static const char idle[] = "1 5\r\n", playing[] = "1 6\r\n", scoring[] = "1 7\r\n",
                      observing[] = "1 8\r\n";
    struct reader_view reader = reader_view_of(&igs->link.session);
    if (!igs->client.is_coded) {
        put_bytes(&igs->client, "#> ");
        igs->is_at_prompt = true;
    } else if (reader.game.referee) {
        put_bytes(&igs->client, ta_game_phase(reader.game.referee) == TA_TIDYING ? scoring : playing);
    } else if (igs->client.study.is_own_game) {
        put_bytes(&igs->client, playing);
    } else {
        put_bytes(&igs->client, reader.is_watching || igs->client.study.has_board ? observing : idle);
    }
    igs->owes_prompt = false;
}

static void ask_name(struct igs_link *igs)
{
    igs->stage = ASKED_NAME;
    igs->client.is_coded &= igs->link.session.player != NULL;
    put_bytes(&igs->client, igs->client.is_coded ? "1 0\r\n" : "Login: ");
    igs->owes_prompt = false;
}

static void ask_password(struct igs_link *igs)
{
    igs->stage = ASKED_PASSWORD;
    igs->is_hiding_input = !igs->client.is_coded;
    if (igs->is_hiding_input) /* offering to echo, and not doing so, is how telnet hides a password */
        telnet_negotiate(igs->telnet, TELNET_WILL, TELNET_TELOPT_ECHO);
    /* q5Go sees the prompt only if nothing else is on its line. */
    put_bytes(&igs->client, igs->client.is_coded ? "1 1\r\n" : "\r\nPassword: ");
    igs->owes_prompt = false;
}

/* qGo throws away all that arrives with the word "guest", and then waits for another line. */
static void tick(struct link *link, ta_ms now)
{
    struct igs_link *igs = igs_of(link);
    if (igs->nudge_at && now >= igs->nudge_at) {
        igs->nudge_at = 0;
        put_line(&igs->client, CODE_INFO, "Type help for a list of the commands.");
    }
}

static void refuse_login(struct igs_link *igs, const struct message *refusal)
{
    if (strcmp(refusal->code, "password_wanted") == 0) {
        igs->client.is_coded = refusal->account->toggles & TOGGLE_CLIENT;
        ask_password(igs);
        return;
    }
    /* qGo knows a wrong password only by its code. It would take the word "guest" here for a login. */
    igs->client.is_coded = igs->stage == ASKED_PASSWORD;
    put_line(&igs->client, CODE_ERROR, "%s%s",
             igs->client.is_coded ? "" : "No, sorry: ", refusal->phrase->text);
    ask_name(igs);
}

static void show(struct igs_link *igs, const struct message *message)
{
    struct reader_view reader = reader_view_of(&igs->link.session);
    igs->client.is_qgo = strncmp(igs->link.session.program, "qGo", strlen("qGo")) == 0;
    igs->client.is_q5go = strncmp(igs->link.session.program, "q5go", strlen("q5go")) == 0;
    igs->link.session.dialog = dialog_of(&igs->client);
    igs->client.reader = &reader;
    render_once(&igs->client, message);
    igs->client.reader = NULL;
}

static void deliver(struct session *session, const struct message *message)
{
    struct igs_link *igs = igs_of(link_of(session));
    igs->is_urgent = message->is_urgent;
    if (message->kind == MESSAGE_WELCOME) {
        igs->stage = LOGGED_IN;
        COPY_TEXT(igs->client.name, igs->wanted_name);
        memset(igs->client.boards, 0, sizeof igs->client.boards);
        igs->client.study = (struct open_study){0};
        if (message->welcome.player.account.role == ROLE_GUEST)
            igs->nudge_at = igs->link.net->now + NUDGE_MS;
    }
    if (message->kind == MESSAGE_REFUSAL && igs->stage != LOGGED_IN && !session->player)
        refuse_login(igs, message);
    else
        show(igs, message);

    bool is_answer = message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL;
    if (is_answer)
        igs->is_answering = false;
    if (igs->stage == LOGGED_IN && (is_answer || message->is_urgent))
        put_prompt(igs);
    else if (message->kind == MESSAGE_DONE && igs->is_at_errand && !session->player)
        ask_name(igs);
    igs->is_urgent = false;
}

static void before_flush(struct link *link)
{
    struct igs_link *igs = igs_of(link);
    if (igs->owes_prompt && !igs->is_answering && igs->stage == LOGGED_IN && link->session.player)
        put_prompt(igs);
}

/* Whatever is sent, TCP must acknowledge it. */
static void send_nothing(struct link *link)
{
    if (igs_of(link)->client.is_coded)
        put_prompt(igs_of(link));
    else
        link_send(link, "\0", 1, false);
}

void begin_second_login(struct igs_link *igs, const char *name)
{
    if (name) {
        COPY_TEXT(igs->wanted_name, name);
        ask_password(igs);
    } else {
        ask_name(igs);
    }
}

/* omegaGo sends all three lines without looking. So both are always asked for, and whatever is wrong is said
 * afterwards, or the password would be taken for a command. */
static void log_in_again(struct igs_link *igs, const char *line)
{
    if (igs->stage == ASKED_NAME) {
        begin_second_login(igs, line);
        return;
    }
    igs->stage = LOGGED_IN;
    struct request request = {command_find("login"), {igs->wanted_name, *line ? line : NULL}};
    hall_execute(hall_of(igs), &igs->link.session, &request, net_now(igs->link.net));
}

/* Clients enter as "guest" until they are told otherwise, and several may at once. */
static void take_name(struct igs_link *igs, const char *name)
{
    COPY_TEXT(igs->wanted_name, name);
    const struct player *bearer = strcasecmp(name, "guest") == 0 ? player_find(hall_of(igs), name) : NULL;
    if (!bearer || !bearer->session || bearer->session->is_in_doubt || bearer->account.role != ROLE_GUEST)
        return;
    enum { NUMBERS = 100000 };
    for (unsigned number = 1; number < NUMBERS && player_find(hall_of(igs), igs->wanted_name); number++)
        snprintf(igs->wanted_name, sizeof igs->wanted_name, "guest%u", number);
}

/* A club that lets in no guests can still be joined, and a link used. No name has a blank. */
static bool is_errand(const char *line)
{
    static const char *const starts[] = {"signup ", "redeem ", "forgot "};
    for (size_t i = 0; i < LENGTH(starts); i++)
        if (strncasecmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static void log_in(struct igs_link *igs, char *line)
{
    igs->is_at_errand = igs->stage == ASKED_NAME && is_errand(line);
    if (igs->is_at_errand) {
        run_line(igs, line);
        return;
    }
    struct request request = {.command = command_find("login"), .words = {igs->wanted_name}};
    if (igs->stage == ASKED_PASSWORD) {
        request.words[1] = *line ? line : " "; /* which no password can be */
    } else if (command_find(line) == command_find("quit")) {
        request = (struct request){.command = command_find(line)};
    } else if (*line) {
        take_name(igs, line);
    } else {
        ask_name(igs);
        return;
    }
    hall_execute(hall_of(igs), &igs->link.session, &request, net_now(igs->link.net));
}

/* Some terminals send each key as it is typed, the mistakes and their backspaces too. */
static size_t apply_backspaces(char *line, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (line[i] != '\b' && line[i] != '\x7f')
            line[kept++] = line[i];
        else /* back over a whole UTF-8 character */
            while (kept > 0 && (line[--kept] & 0xC0) == 0x80)
                continue;
    }
    return kept;
}

static void on_line(struct link *link, char *line, size_t length)
{
    struct igs_link *igs = igs_of(link);
    igs->is_at_prompt = false;
    igs->is_answering = true;
    igs->nudge_at = 0;
    igs->client.clicked = TA_NO_POINT;
    if (igs->is_hiding_input) {
        igs->is_hiding_input = false;
        telnet_negotiate(igs->telnet, TELNET_WONT, TELNET_TELOPT_ECHO);
        put_bytes(&igs->client, "\r\n");
    }

    const char *fault = NULL;
    if (!line)
        fault = WORDS("That line is too long, and was ignored. A line can be 2048 bytes.");
    else if (!text_clean(line, apply_backspaces(line, length)))
        fault = WORDS("That line is not UTF-8, and was ignored. Set your terminal or client to UTF-8.");
    if (fault && igs->stage == ASKED_PASSWORD && link->session.player)
        igs->stage = LOGGED_IN;
    if (fault && igs->stage == ASKED_NAME && link->session.player)
        begin_second_login(igs, ""); /* the password is on its way */
    else if (fault)
        deliver(&link->session,
                &(struct message){MESSAGE_REFUSAL, .code = "bad_line", .phrase = PHRASE_OF(fault)});
    else if (igs->stage == LOGGED_IN)
        run_line(igs, text_trim(line));
    else if (link->session.player)
        log_in_again(igs, text_trim(line));
    else
        log_in(igs, text_trim(line));
}

static void on_telnet(telnet_t *telnet, telnet_event_t *event, void *context)
{
    (void)telnet;
    struct igs_link *igs = context;
    if (event->type == TELNET_EV_DATA)
        link_receive_lines(&igs->link, event->data.buffer, event->data.size);
    else if (event->type == TELNET_EV_SEND)
        link_send(&igs->link, event->data.buffer, event->data.size, false);
    else if (event->type == TELNET_EV_ERROR || event->type == TELNET_EV_COMPRESS)
        link_break(&igs->link); /* the library would inflate input that nobody agreed to */
}

static void on_bytes(struct stream *stream, const char *bytes, size_t length)
{
    if (stream->link->state == LINK_OPEN)
        telnet_recv(igs_of(stream->link)->telnet, bytes, length);
}

static void on_destroy(struct stream *stream)
{
    struct igs_link *igs = CONTAINER_OF(stream, struct igs_link, stream);
    telnet_free(igs->telnet);
    free(igs);
}

static void greet(struct igs_front *front, SSL *tls, int descriptor, const struct peer *peer)
{
    static const struct protocol protocol = {.deliver = deliver,
                                             .command = on_line,
                                             .before_flush = before_flush,
                                             .send_nothing = send_nothing,
                                             .tick = tick};
    static const telnet_telopt_t no_options[] = {{-1, 0, 0}};
    struct igs_link *igs = NEW(struct igs_link);
    igs->front = front;
    igs->telnet = must(telnet_init(no_options, on_telnet, 0, igs));
    igs->stream = (struct stream){.receive = on_bytes, .destroy = on_destroy, .tls = tls};
    igs->link.session.is_igs = true;
    stream_open(&igs->stream, &igs->link, front->listener.net, &protocol, descriptor, peer);
    igs->is_urgent = true; /* so that the screen is not blank while the store is failing */
    put_bytes(&igs->client,
              "Tachiai, a referee for online Go.\r\nAny new name enters without a password.\r\n\r\n");
    ask_name(igs);
    igs->is_urgent = false;
}

static void adopt(struct listener *listener, int descriptor, const struct peer *peer)
{
    greet(CONTAINER_OF(listener, struct igs_front, listener), NULL, descriptor, peer);
}

static void adopt_with_tls(struct listener *listener, int descriptor, const struct peer *peer)
{
    struct igs_front *front = CONTAINER_OF(listener, struct igs_front, tls_listener);
    greet(front, tls_accept(front->tls), descriptor, peer);
}

/* A connection over the limits is only closed, since a refusal is not worth a handshake. */
bool igs_open_tls(struct igs_front *front, struct tls *tls, const char *address, int port,
                  struct failure *failure)
{
    front->tls = tls;
    front->tls_listener = (struct listener){.net = front->listener.net, .adopt = adopt_with_tls};
    return listener_open_tcp(&front->tls_listener, address, port, "igs_tls of listen", failure);
}

bool igs_open(struct igs_front *front, struct net *net, const char *address, int port,
              struct failure *failure)
{
    front->listener = (struct listener){.net = net, .adopt = adopt, .refusal_start = "No, sorry: "};
    return listener_open_tcp(&front->listener, address, port, "--igs-port", failure);
}
