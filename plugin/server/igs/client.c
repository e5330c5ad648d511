/* A telnet connection: its options, the login dialogue and the prompts. */
#include "server/igs/client.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "server/text/text.h"

enum { NUDGE_MS = 500 };

static struct client *client_of(struct link *link)
{
    return CONTAINER_OF(link, struct client, link);
}

static void ask_name(struct client *client)
{
    client->stage = ASKED_NAME;
    client->is_coded = false;
    put_bytes(client, "Login: ");
    client->owes_prompt = false;
}

static void ask_password(struct client *client, const struct account *account)
{
    client->stage = ASKED_PASSWORD;
    client->is_coded = account->toggles & TOGGLE_CLIENT;
    put_bytes(client, client->is_coded ? "1 1\r\n" : "Password: ");
    client->owes_prompt = false;
    client->is_hiding_input = !client->is_coded;
    if (client->is_hiding_input) /* offering to echo, and not doing so, is how telnet hides a password */
        telnet_negotiate(client->telnet, TELNET_WILL, TELNET_TELOPT_ECHO);
}

static void welcome(struct client *client, const struct player *player)
{
    client->stage = LOGGED_IN;
    client->is_coded = player_has(player, TOGGLE_CLIENT);
    struct buffer greeting = {0};
    if (player->account.role == ROLE_GUEST) {
        buffer_print(&greeting, "This is a guest account. To keep the name, %s.\nYour account name is %s.\n",
                     hall_upstream_name(hall_of(client)) ? "see help register"
                                                         : "type register and a password",
                     player->account.name);
        client->nudge_at = client->link.net->now + NUDGE_MS;
    }
    buffer_print(&greeting, "Welcome, %s. You are in room %s.\n", player->account.name, player->room->name);
    put_file(client, CODE_INFO, greeting.bytes);
    buffer_free(&greeting);
    if (client->is_coded) {
        char date[32];
        time_t now = time(NULL);
        strftime(date, sizeof date, "%m - %d - %Y", gmtime_r(&now, &(struct tm){0}));
        put_line(client, CODE_SERVER, "IGS entry on %s", date);
        put_line(client, CODE_PROMPT, "5"); /* cgoban is not logged in until it sees this, game or no game */
    }
}

/* qGo throws away all that arrives with the word "guest", and then waits for another line. */
static void tick(struct link *link, ta_ms now)
{
    struct client *client = client_of(link);
    if (client->nudge_at && now >= client->nudge_at) {
        client->nudge_at = 0;
        put_line(client, CODE_INFO, "Type help for a list of the commands.");
    }
}

static void refuse_login(struct client *client, const struct message *refusal)
{
    if (strcmp(refusal->code, "password_wanted") == 0) {
        ask_password(client, refusal->account);
        return;
    }
    /* qGo knows a wrong password only by its code. It would take the word "guest" here for a login. */
    client->is_coded = client->stage == ASKED_PASSWORD;
    put_line(client, CODE_ERROR, "%s%s", client->is_coded ? "" : "No, sorry: ", refusal->phrase->text);
    ask_name(client);
}

static void deliver(struct session *session, const struct message *message)
{
    struct client *client = client_of(link_of(session));
    client->is_urgent = message->is_urgent;
    if (message->kind == MESSAGE_WELCOME)
        welcome(client, message->player);
    else if (message->kind == MESSAGE_REFUSAL && client->stage != LOGGED_IN)
        refuse_login(client, message);
    else
        render_once(client, message);

    if (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL)
        client->is_answering = false;
    if (client->stage == LOGGED_IN &&
        (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL || message->is_urgent))
        put_prompt(client);
    client->is_urgent = false;
}

static void before_flush(struct link *link)
{
    struct client *client = client_of(link);
    if (client->owes_prompt && !client->is_answering && player_of(client))
        put_prompt(client);
}

/* Whatever is sent, TCP must acknowledge it. */
static void send_nothing(struct link *link)
{
    if (client_of(link)->is_coded)
        put_prompt(client_of(link));
    else
        link_send(link, "\0", 1, false);
}

static void log_in(struct client *client, const char *line)
{
    struct request request = {.command = command_find("login"), .words = {client->name}};
    if (client->stage == ASKED_PASSWORD) {
        request.words[1] = *line ? line : " "; /* which no password can be */
    } else if (command_find(line) == command_find("quit")) {
        request = (struct request){.command = command_find(line)};
    } else if (*line) {
        COPY_TEXT(client->name, line);
    } else {
        ask_name(client);
        return;
    }
    hall_execute(hall_of(client), &client->link.session, &request, net_now(client->link.net));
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
    struct client *client = client_of(link);
    client->is_at_prompt = false;
    client->is_answering = true;
    client->nudge_at = 0;
    if (client->is_hiding_input) {
        client->is_hiding_input = false;
        telnet_negotiate(client->telnet, TELNET_WONT, TELNET_TELOPT_ECHO);
        put_bytes(client, "\r\n");
    }

    const char *fault = NULL;
    if (!line)
        fault = WORDS("That line is too long, and was ignored. A line can be 2048 bytes.");
    else if (!text_clean(line, apply_backspaces(line, length)))
        fault = WORDS("That line is not UTF-8, and was ignored. Set your terminal or client to UTF-8.");
    if (fault)
        deliver(&link->session,
                &(struct message){MESSAGE_REFUSAL, .code = "bad_line", .phrase = PHRASE_OF(fault)});
    else if (client->stage == LOGGED_IN)
        run_line(client, text_trim(line));
    else
        log_in(client, text_trim(line));
}

static void on_telnet(telnet_t *telnet, telnet_event_t *event, void *context)
{
    (void)telnet;
    struct client *client = context;
    if (event->type == TELNET_EV_DATA)
        link_receive_lines(&client->link, event->data.buffer, event->data.size);
    else if (event->type == TELNET_EV_SEND)
        link_send(&client->link, event->data.buffer, event->data.size, false);
    else if (event->type == TELNET_EV_ERROR || event->type == TELNET_EV_COMPRESS)
        link_break(&client->link); /* the library would inflate input that nobody agreed to */
}

static void on_bytes(struct stream *stream, const char *bytes, size_t length)
{
    if (stream->link->state == LINK_OPEN)
        telnet_recv(client_of(stream->link)->telnet, bytes, length);
}

static void on_destroy(struct stream *stream)
{
    struct client *client = CONTAINER_OF(stream, struct client, stream);
    telnet_free(client->telnet);
    free(client);
}

static void adopt(struct listener *listener, int descriptor, const struct peer *peer)
{
    static const struct protocol protocol = {.deliver = deliver,
                                             .command = on_line,
                                             .before_flush = before_flush,
                                             .send_nothing = send_nothing,
                                             .tick = tick};
    static const telnet_telopt_t no_options[] = {{-1, 0, 0}};
    struct client *client = NEW(struct client);
    client->front = CONTAINER_OF(listener, struct igs_front, listener);
    client->telnet = must(telnet_init(no_options, on_telnet, 0, client));
    client->stream = (struct stream){.receive = on_bytes, .destroy = on_destroy};
    client->link.session.is_igs = true;
    stream_open(&client->stream, &client->link, listener->net, &protocol, descriptor, peer);
    client->is_urgent = true; /* so that the screen is not blank while the store is failing */
    put_bytes(client, "Tachiai, a referee for online Go.\r\nAny new name enters without a password.\r\n\r\n");
    ask_name(client);
    client->is_urgent = false;
}

bool igs_open(struct igs_front *front, struct net *net, const char *address, int port,
              struct failure *failure)
{
    front->listener = (struct listener){.net = net, .adopt = adopt, .refusal_start = "No, sorry: "};
    return listener_open_tcp(&front->listener, address, port, "--igs-port", failure);
}
