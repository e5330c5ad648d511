/* Commands about the connection itself. */
#include "server/hall/people/people.h"

static void run_id(struct call *call)
{
    COPY_TEXT(call->session->program, call_word(call, "program"));
}

static void run_ayt(struct call *call)
{
    notice(call, "%s", "yes"); /* programs look for it, so it has no translation */
}

static void run_language(struct call *call)
{
    const char *code = call_word(call, "code");
    struct buffer choices = {0};
    for (const struct language *language = languages; language->code; language++)
        buffer_print(&choices, "%s%s (%s)", choices.length ? ", " : "", language->code, language->name);
    if (!code) {
        notice(call, "Type language and one of these codes: %s.", choices.bytes);
    } else if (!language_find(code)) {
        refuse(call, "bad_argument", "There is no such language. The codes are: %s.", choices.bytes);
    } else {
        call->session->language = language_find(code);
        notice(
            call,
            "Answers are now in %s, except in client mode. Lists, help and the news of games stay in English.",
            call->session->language->name);
    }
    buffer_free(&choices);
}

static void say_goodbye(struct call *call)
{
    reply(call, MESSAGE(MESSAGE_DONE));
    hall_dismiss(call->hall, call->session, "quit", PHRASE("Goodbye."), call->hall->now);
}

static void run_quit(struct call *call)
{
    if (call->player && call->session->wants_token)
        login_forget_tokens(call->hall, call->player);
    say_goodbye(call);
}

static void run_signout(struct call *call)
{
    const struct hall_ports *ports = &call->hall->setup.ports;
    struct credentials login = {.account = call->player->account};
    ports->digest(ports->context, call_word(call, "token"), login.digest);
    job_submit(call->hall, job_with_credentials(&job_forget_token, &login));
    say_goodbye(call);
}

// clang-format off
const struct command session_commands[] = {
    {"id", NULL, FOR_PLAYERS, run_id,
     "Say which program you use.",
     {NEED("program", TEXT)}},
    {"ayt", NULL, FOR_ANYONE, run_ayt,
     "Ask whether the server is there.",
     NOTHING, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE},
    {"language", NULL, FOR_PLAYERS, run_language,
     "Choose the language of this terminal's answers, or list the languages.",
     {MAY("code", WORD)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {"quit", "exit", FOR_ANYONE, run_quit,
     "Log out. In a game, that counts as a dropped line.",
     NOTHING, .relay = RELAY_QUIT},
    {"signout", NULL, FOR_MEMBERS, run_signout,
     "Log out and end one browser's login. Your other devices stay signed in, which with quit they do not.",
     {NEED("token", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
