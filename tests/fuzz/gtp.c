/* A GTP engine's replies, in games against one player. In the script, a is what the player types, e answers
 * the next question about the game, r is whatever the engine writes next, and ! is its death. */
#include <sys/socket.h>
#include <unistd.h>

#include "fuzz.h"
#include "stage.h"

/* These two take the place of libuv's, so the script is the engine and no process is started. */
static struct {
    uv_process_t *process; /* the latest, until it ends */
    uv_exit_cb on_exit;
    int descriptor;
} engine;

int uv_spawn(uv_loop_t *loop, uv_process_t *process, const uv_process_options_t *options)
{
    _Static_assert(sizeof(uv_process_t) >= sizeof(uv_idle_t),
                   "it only has to be a handle that can be closed");
    uv_idle_init(loop, (uv_idle_t *)process);
    if (engine.process)
        return UV_EAGAIN;
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    uv_pipe_open((uv_pipe_t *)options->stdio[0].data.stream, ends[1]);
    engine.process = process;
    engine.descriptor = ends[0];
    engine.on_exit = options->exit_cb;
    return 0;
}

int uv_process_kill(uv_process_t *process, int signal)
{
    close(engine.descriptor);
    engine.process = NULL;
    engine.on_exit(process, 0, signal);
    return 0;
}

static void write_as_engine(const char *bytes, size_t length)
{
    if (engine.process)
        send(engine.descriptor, bytes, length, MSG_NOSIGNAL);
    stage_settle();
}

static bool is_about_game(const char *question)
{
    return strstr(question, "genmove") || strstr(question, "final_status") || strstr(question, "place_free");
}

static void agree_to_set_up(void)
{
    char question[256];
    for (ssize_t length;
         engine.process && (length = read(engine.descriptor, question, sizeof question - 1)) > 0;) {
        question[length] = '\0';
        if (is_about_game(question))
            return;
        write_as_engine("=\n\n", 3);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const struct bot_roster roster = {
        .at = {{.name = "bot", .class_number = 80, .games = 1, .patience_ms = 30000}}, .count = 1};
    stage_open(NULL);
    bots_configure(&stage.bots, &roster);
    struct actor *player = stage_connect(WIRE_IGS);
    stage_type(player, "a");
    REQUIRE(hall_player_count(stage.hall) == 2);

    for (struct cue cue; stage_next_cue(&bytes, &length, &cue);) {
        if (cue.speaker == 'r') {
            write_as_engine(cue.text, cue.length);
            continue;
        }
        agree_to_set_up();
        if (cue.speaker == 'a') {
            stage_send(player, cue.text, cue.length);
        } else if (cue.speaker == '!' && engine.process) {
            uv_process_kill(engine.process, SIGKILL);
        } else {
            write_as_engine(cue.text, cue.length);
            write_as_engine("\n", 1);
        }
    }
    stage_close();
    return 0;
}
