/* One telnet connection: the side of this adapter that faces the hall, and that renderers do not see. */
#pragma once

#include <stddef.h>

#include <libtelnet.h>

#include "server/igs/client.h"
#include "server/igs/igs.h"
#include "server/net/stream.h"

struct igs_link {
    struct link link;
    struct stream stream;
    struct igs_front *front;
    telnet_t *telnet;
    struct client client;

    enum {
        ASKED_NAME,
        ASKED_PASSWORD,
        LOGGED_IN
    } stage;                         /* a guest who types "login" goes through them again */
    char wanted_name[NAME_SIZE + 1]; /* the client's name, once a login has succeeded */
    bool is_hiding_input;
    bool is_at_errand;     /* a command that was typed in place of a name */
    bool has_told_command; /* in the last line, to the opponent; see parse.c */
    bool is_answering;     /* a command, whose answer will end with the prompt */
    bool owes_prompt;
    bool is_at_prompt; /* so the cursor is in the middle of a line */
    bool is_urgent;    /* the message now being written */
    ta_ms nudge_at;    /* or 0 */
};

static inline struct igs_link *igs_link_of(struct client *client)
{
    return CONTAINER_OF(client, struct igs_link, client);
}

static inline struct hall *hall_of(const struct igs_link *igs)
{
    return igs->link.net->hall;
}

/* connection.c. Asks one who is logged in for a password, and first for a name if that is NULL. */
void begin_second_login(struct igs_link *igs, const char *name);

/* parse.c */
void run_line(struct igs_link *igs, char *line);
bool is_point(const char *word);

/* study/typed.c. False if the line is not meant for a study. */
bool reword_for_study(struct igs_link *igs, const char *text, struct buffer *reworded);

/* numbers.c */
uint64_t game_id_of_number(struct client *client, int64_t number);
