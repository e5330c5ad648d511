/* A command as a person types it: in a terminal, or after a slash in the page. The words are cut out of the
 * line in place. */
#pragma once

#include "server/hall/hall.h"

/* Cuts off the next word, which may stand in double quotes. NULL at the end of the line. */
char *typed_word(char **rest);

/* The same for a command's name, of which ; needs no blank after it. */
const char *typed_first_word(char **rest);

/* Of a command such as "event pair". */
struct typed_name {
    char text[64];
};

/* The command that `name` begins or names, with the next word of `rest` if it wants one. Then `name` has
 * both. NULL if there is none. */
const struct command *typed_command(const struct hall *hall, const struct session *session,
                                    struct typed_name *name, char **rest);

/* Fills the request's words by position, after any that it has. False if there are too many. */
bool typed_arguments(struct request *request, char *rest);

struct phrase typed_too_many(const struct command *command);
