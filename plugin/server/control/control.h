/* The operator's way in: the JSON protocol, a message a line, on a Unix socket in the data folder. Whoever
 * can reach it could write the database too, so it needs no login. */
#pragma once

#include "server/net/listener.h"

bool control_open(struct listener *listener, struct net *net, const char *path, struct failure *failure);
