/* What clients and typists say to a game, said to a study instead. */
#include <inttypes.h>
#include <stdio.h>

#include "server/base/words.h"
#include "server/igs/connection.h"

struct line {
    char verb[16], argument[16]; /* its first two words; empty where there is none */
    const char *after_verb, *after_argument;
    uint64_t named_study; /* if the argument is the number of one */
    bool names_game;
};

static struct line take_apart(struct client *client, const char *text)
{
    struct line line = {0};
    int verb_end = 0, argument_end = 0;
    int64_t number;
    sscanf(text, "%15s %n%15s %n", line.verb, &verb_end, line.argument, &argument_end);
    line.after_verb = text + verb_end;
    line.after_argument = text + (argument_end ?: verb_end);
    line.names_game = read_integer(line.argument, &number);
    uint64_t id = line.names_game ? game_id_of_number(client, number) : 0;
    line.named_study = id > FIRST_STUDY_MENTION ? id - FIRST_STUDY_MENTION : 0;
    return line;
}

/* A board has only its chat to type in. */
static void reword_talk(const struct open_study *open, const char *text, struct buffer *reworded)
{
    if (*text == '/')
        buffer_print(reworded, "study %s", text + 1);
    else if (open->may_play && open->has_board && is_point(text))
        buffer_print(reworded, "study play %s", text);
    else
        buffer_print(reworded, "study say %s", text);
}

/* q5Go's teacher sends "mark" before a variation, and "undo" to come back from it. */
static void reword_own_move(struct open_study *open, const char *name, const struct line *line,
                            struct buffer *reworded)
{
    if (strcmp(name, "pass") == 0) {
        buffer_print(reworded, "study play pass");
    } else if (strcmp(name, "mark") == 0 && !*line->argument) {
        open->marked = open->current;
        buffer_print(reworded, "study go %d", open->marked);
    } else if (strcmp(name, "undo") == 0 && open->marked) {
        buffer_print(reworded, "study go %d", open->marked);
        open->marked = TA_NO_NODE;
    } else if (strcmp(name, "undo") == 0) {
        buffer_print(reworded, "study back %s", line->named_study == open->id ? "" : line->argument);
    } else if (strcmp(name, "say") == 0) {
        reword_talk(open, line->after_verb, reworded);
    } else if (open->is_own_game && (strcmp(name, "resign") == 0 || strcmp(name, "adjourn") == 0)) {
        buffer_print(reworded, "study leave");
    }
}

static void reword_watching(const struct open_study *open, const char *name, const struct line *line,
                            struct buffer *reworded)
{
    static const char *const words[][2] = {{"observe", "leave"},
                                           {"unobserve", "leave"},
                                           {"moves", "moves"},
                                           {"refresh", "show"},
                                           {"all", "who"}};
    if (strcmp(name, "kibitz") == 0)
        reword_talk(open, line->names_game ? line->after_argument : line->after_verb, reworded);
    for (size_t i = 0; i < LENGTH(words); i++)
        if (strcmp(name, words[i][0]) == 0 && (line->names_game || (!*line->argument && i > 0)))
            buffer_print(reworded, "study %s", words[i][1]);
}

bool reword_for_study(struct igs_link *igs, const char *text, struct buffer *reworded)
{
    struct open_study *open = &igs->client.study;
    struct line line = take_apart(&igs->client, text);
    if (!open->id && !line.named_study)
        return false;
    const struct command *command = hall_typed_command(hall_of(igs), &igs->link.session, line.verb);
    const char *name = command && command == command_find(command->name) ? command->name : "";
    bool is_about_open_one =
        open->id &&
        (line.names_game ? line.named_study == open->id : list_is_empty(&igs->link.session.player->watches));
    if (line.named_study && line.named_study != open->id && strcmp(name, "observe") == 0)
        buffer_print(reworded, "study open %" PRIu64, line.named_study);
    else if (line.named_study && strcmp(name, "games") == 0)
        buffer_print(reworded, "games");
    else if (open->id && is_point(line.verb))
        buffer_print(reworded, "study play %s", line.verb);
    else if (open->id)
        reword_own_move(open, name, &line, reworded);
    if (!reworded->length && is_about_open_one)
        reword_watching(open, name, &line, reworded);
    return reworded->length;
}
