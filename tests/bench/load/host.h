/* The process that is measured: Tachiai or the relay as a child, or a server that is running already. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/types.h>

struct host {
    pid_t pid; /* 0 if it is not known */
    struct sockaddr_in lines, web;
    bool is_child;
    bool has_tls;              /* on the web port of a Tachiai that is yet to start */
    const char *configuration; /* likewise: more Lua, or NULL */
    char folder[256];          /* of a Tachiai: its configuration, its log and data/ */
};

/* Starts the tachiai that stands beside this program, on the folder that it had or on a new one. Returns how
 * many milliseconds passed until it listened. */
double host_start_tachiai(struct host *host);
void host_start_relay(struct host *host);

/* Sends it as the operator, and does not wait. Close the descriptor when it has been carried out. */
int host_command(const struct host *host, const char *json_line);

/* `address` is such as "127.0.0.1:6969". */
void host_adopt(struct host *host, const char *address, pid_t pid);

/* With SIGKILL, which leaves the folder as a crash would. */
void host_kill(struct host *host);

/* Kills a child, and removes its folder. */
void host_remove(struct host *host);

/* User and system time, of all its threads. */
double host_cpu_us(const struct host *host);
double host_resident_kb(const struct host *host);
