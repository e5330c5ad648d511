/* The tables of commands. Each stands below its handlers, and ends with an empty row. */
#pragma once

#include "server/hall/command.h"

// clang-format off
#define NEED(name, type) {name, PARAMETER_##type, false}
#define MAY(name, type) {name, PARAMETER_##type, true}
#define NOTHING {{0}}

/* In the order of `help`. */
#define COMMAND_TABLES(X) \
    X(help) X(paging) X(typed) \
    X(login) X(who) X(follow) X(rating) X(room) X(setting) X(site) \
    X(registration) X(ticket) X(detail) X(personal) X(import) \
    X(queue) X(obstacle) X(condition) X(seek) X(odds) X(offer) X(challenge) X(rematch) X(posting) \
    X(play) X(ending) X(panel) X(adjournment) X(watch) X(trail) X(listing) X(archive) X(study) X(estimate) X(analysis) \
    X(slow_challenge) X(slow_list) X(conditional) X(holiday) X(reminder) X(simul) \
    X(private) X(chat) X(chatlog) X(channel) X(friend) X(block) X(privacy) X(report) X(warning) X(deed) \
    X(account) X(admin) X(sanction) X(upkeep) X(arrange) X(health) X(mail) X(bridge) X(session) X(tourney)
// clang-format on

#define DECLARE_COMMAND_TABLE(name) extern const struct command name##_commands[];
COMMAND_TABLES(DECLARE_COMMAND_TABLE)
