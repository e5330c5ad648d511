/* Any command of the table, from whoever is offered it. Those that have seldom been carried out come first.
 */
#include <sodium.h>
#include <string.h>

#include "world.h"

enum { CANDIDATES = 2 };

static int64_t all_done_counts[MOST_COMMANDS];

static size_t index_of(const struct command *command)
{
    static const struct command *rows[MOST_COMMANDS]; /* since command_at walks the tables */
    CHECK(command_count() <= MOST_COMMANDS, "MOST_COMMANDS is too low");
    size_t index = 0;
    while ((rows[index] = rows[index] ?: command_at(index)) != command)
        index++;
    return index;
}

void whim_note_done(const struct command *command)
{
    world.done_counts[index_of(command)]++;
    all_done_counts[index_of(command)]++;
}

int64_t times_done(size_t command_index)
{
    return all_done_counts[command_index];
}

bool command_is_among(const struct command *command, const char *names)
{
    size_t length = strlen(command->name);
    for (const char *found = names; (found = strstr(found + 1, command->name));)
        if (found[-1] == '|' && found[length] == '|')
            return true;
    return false;
}

/* The other files send these, and keep their books by them. */
#define SENT_ELSEWHERE "|login|hold|press|play|pass|resign|stop|annul|conditional|"
#define FOR_NEWCOMERS_ONLY "|quit|signout|password|unregister|register|signup|redeem|rest|"
#define BEGINNING_GAMES                                                                                      \
    "|challenge|private|match|nmatch|rematch|accept|post|postlink|take|queue|seek|correspond|event enter|"
#define OUTSIDE_STUDIES "|study list|study new|study game|study import|study open|study paste|study upload|"

static bool suits(const struct line *line, const struct command *command)
{
    const struct player *player = line->session.player;
    if (!hall_offers(world.hall, command, &line->session) || command_is_among(command, SENT_ELSEWHERE))
        return false;
    if (!line->person)
        return command->permission != FOR_VISITORS;
    if (command_is_among(command, line->person->is_newcomer ? BEGINNING_GAMES : FOR_NEWCOMERS_ONLY))
        return false;
    if (strncmp(command->name, "study ", strlen("study ")) == 0 &&
        !command_is_among(command, OUTSIDE_STUDIES))
        return player->attendance;
    if (player->attendance && !one_in(8))
        return false;
    return command->permission != FOR_SEATED || player_current_seat(player);
}

static void send_file(struct line *line, const char *command, const char *text)
{
    char data[512];
    sodium_bin2base64(data, sizeof data, (const unsigned char *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    SAY(line, command, "0", data);
}

static void send_file_for(struct line *line, const struct command *command)
{
    static const char record[] = "(;GM[1]SZ[9]KM[6.5]RE[B+R];B[cc](;W[gg]C[Calm.])(;W[cd]))";
    if (command_is_among(command, "|event load|event import|"))
        send_file(
            line, "upload",
            "name,club,rank\nAnn Ek,North,3k\nBo Alm,South,5k\nCia Lo,North,1d\nDan Ro,East,9k\nEva Li,West,2k\n");
    else if (command_is_among(command, "|event lookup|"))
        send_file(
            line, "upload",
            " 12345678  Ek Ann                                SE  Nort    3k   --    1800    10   T260101A\n");
    else if (command_is_among(command, "|importusers|"))
        send_file(line, "upload", "name,email,rank\nimported,imported@example.org,5k\n");
    else if (command_is_among(command, "|site load|"))
        send_file(line, "upload", "Be kind.\nThank your opponent.\n");
    else if (command_is_among(command, "|event scoresheet|"))
        send_file(line, "upload", record);
    else if (command_is_among(command, "|study import|"))
        send_file(line, "study upload", record);
}

static void send_plausibly(struct line *line, const struct command *command)
{
    struct request request = {command};
    send_file_for(line, command);
    for (int i = 0; command->parameters[i].name; i++)
        request.words[i] = plausible_word(line, &request, i);
    line_send(line, &request);
}

void whim_send_named(struct line *line, const char *name)
{
    CHECK(command_find(name), "there is no command %s", name);
    send_plausibly(line, command_find(name));
}

/* Commands that have something to work on only after another, whose arguments they take over. One
 * of the three places is drawn, and may be empty. */
static const struct sequel {
    const char *first, *names[3];
} sequels[] = {
    {"mute", {"unmute", "unmute"}},
    {"ban", {"unban"}},
    {"child", {"setprivacy", "setprivacy"}},
    {"block", {"unblock"}},
    {"post", {"unpost"}},
    {"fill", {"unfill"}},
    {"channel", {"yell"}},
    {"observe", {"try", "estimate", "kibitz"}},
    {"study undo", {"study redo", "study redo"}},
    {"study play", {"study undo"}},
    {"event pair", {"event swap", "event unpair", "event board"}},
    {"event swap", {"event move", "event board"}},
    {"event unpair", {"event match", "event pair"}},
    {"event scoresheet", {"event record"}},
    {"event close", {"event reopen", "event season"}},
};

bool whim_send_sequel(struct line *line)
{
    const struct command *command = NULL;
    for (size_t i = 0; i < LENGTH(sequels) && line->is_done; i++) {
        const char *name =
            strcmp(sequels[i].first, line->command->name) == 0 ? sequels[i].names[roll(3)] : NULL;
        command = name ? command_find(name) : command;
    }
    line->is_done = false;
    if (!command)
        return false;
    struct request request = {command};
    char words[MAX_PARAMETERS][WORD_SIZE];
    for (int i = 0; command->parameters[i].name; i++) {
        COPY_TEXT(words[i], line_last_word(line, command->parameters[i].name));
        request.words[i] = *words[i] ? words[i] : plausible_word(line, &request, i);
    }
    line_send(line, &request);
    return true;
}

void whim_send(struct line *line)
{
    size_t chosen = 0;
    for (int found = 0; found < CANDIDATES;) {
        size_t index = (size_t)roll((int)command_count());
        if (suits(line, command_at(index)) &&
            (!found++ || world.done_counts[index] < world.done_counts[chosen]))
            chosen = index;
    }
    send_plausibly(line, command_at(chosen));
}
