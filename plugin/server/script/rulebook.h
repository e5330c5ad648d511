/* What lives on of a configuration once it is loaded: its Lua state, and the functions that it has declared.
 * A reload makes a new rulebook; what outlives it is the host's. Only the files of this folder include this.
 */
#pragma once

#include "server/hall/command.h"
#include "server/hall/model.h"
#include "server/script/library.h"
#include "server/script/sandbox.h"

enum {
    MAX_POLICIES = 256,
    MAX_ADDED_COMMANDS = 64,
    MAX_INTERVALS = 64,
    WORD_SIZE = 21, /* of the name of a command or an argument */
    HELP_SIZE = 1001,
};

/* A function of the script's that the server calls. */
struct callback {
    int reference; /* in Lua's registry; 0 where there is none */
    char place[PLACE_SIZE];
    char name[PLACE_SIZE + 2 * WORD_SIZE]; /* "may_play at club.lua:12" */
    ta_ms paid_until;                      /* for the time that its slow calls took */
    ta_ms silent_until;                    /* failures before that are only counted */
    int unlogged_failures;
};

enum hook {
    HOOK_MAY_ENTER,
    HOOK_MAY_PLAY,
    HOOK_MAY_WATCH,
    HOOK_MAY_REGISTER,
    HOOK_MAY_PAIR,
    HOOK_TERMS,
    HOOK_ON_CHAT,
    HOOK_ON_ARRIVE,
    HOOK_ON_DEPART,
    HOOK_ON_LEAVE_GAME,
    HOOK_ON_CANCEL,
    HOOK_ON_REGISTER,
    HOOK_ON_RENAME,
    HOOK_ON_DELETE,
    HOOK_ON_GAME_BEGIN,
    HOOK_ON_GAME_END,
    HOOK_ON_CASE,
    HOOK_ON_REPORT,
    HOOK_COUNT
};

/* The rooms in which a policy holds. With none, it holds in all. */
struct scope {
    char rooms[MAX_ROOMS][ROOM_NAME_SIZE];
    int room_count;
    char place[PLACE_SIZE];
};

struct policy {
    struct scope scope;
    bool hears_blind_cancels;
    struct callback hooks[HOOK_COUNT];
};

struct added_command {
    char name[WORD_SIZE], help[HELP_SIZE], parameter_names[MAX_PARAMETERS][WORD_SIZE];
    bool is_account[MAX_PARAMETERS]; /* to the hall, such a parameter is a word */
    struct rulebook *rulebook;
    struct callback run;
    const struct account_batch *accounts; /* those that its arguments name, while it runs with them */
};

struct interval {
    ta_ms length_ms;
    int64_t count; /* of whole intervals since 1970, when it last ran or was started */
    struct callback run;
};

struct rulebook {
    struct sandbox sandbox;
    struct config *config;    /* while it loads */
    struct script_host *host; /* once it is in force */
    uint64_t serial;          /* then too: one more than that of the one before */

    struct policy policies[MAX_POLICIES];
    struct added_command commands[MAX_ADDED_COMMANDS];
    struct command rows[MAX_ADDED_COMMANDS];
    struct interval intervals[MAX_INTERVALS];
    int policy_count, command_count, interval_count;
    struct callback after_lookup; /* see lookup.c */

    struct scope example_scope;      /* of the example that is being used */
    char unfinished[2 * PLACE_SIZE]; /* the complaint, if the second half of a declaration never comes */

    ta_ms log_until; /* the end of the minute in which `log_count` lines were written */
    int log_count;
};

/* ---- rulebook.c ---- */

struct rulebook *rulebook_new(struct config *config);
void rulebook_free(struct rulebook *rulebook);
struct rulebook *rulebook_of(lua_State *lua);

/* Each raises an error at the wrong time: declarations are for loading, and the server for afterwards. */
struct rulebook *rulebook_loading(lua_State *lua);
struct script_host *rulebook_serving(lua_State *lua);

/* `command "name" { ... }` is two calls. The first notes what is owed, and the second settles it. */
void rulebook_await_table(lua_State *lua, const char *declaration, const char *name);
void rulebook_check_finished(lua_State *lua);

/* Writes a line to the log, unless the script has had its share. */
PRINTF_LIKE(2) void rulebook_log(struct rulebook *rulebook, const char *format, ...);

/* Pops a function. */
void callback_take(lua_State *lua, struct callback *callback, const char *name);

/* `converse` finds the function at index 1, gives it its arguments, calls it and reads its answer. If that
 * fails it is logged, and the actions that it asked for are dropped. */
bool callback_run(struct rulebook *rulebook, struct callback *callback,
                  void (*converse)(lua_State *lua, void *context), void *context);

/* Calls all that is on the stack, and leaves two results. Returns how many the function really gave. */
int callback_call(lua_State *lua);

/* Reads the reason that follows a false. */
void callback_read_reason(lua_State *lua, char *reason, size_t size);

/* ---- The other files ---- */

/* command.c */
int declare_command(lua_State *lua);

/* added.c */
void added_run(struct call *call);

/* settings.c. The first takes the keys of the table at index 1 that are settings of `section`. */
void settings_read(lua_State *lua, const char *section);
void settings_declare(lua_State *lua, enum setting_id id,
                      const char *value); /* or raises what is wrong with it */
int declare_accounts(lua_State *lua);
int declare_chat(lua_State *lua);

/* site.c */
int declare_site(lua_State *lua);

/* example.c */
int use_example(lua_State *lua);
int settle_example(lua_State *lua);

/* action.c */
void define_actions(lua_State *lua); /* in the table on top of the stack */

/* state.c */
extern const luaL_Reg state_functions[];
void state_forget_lapsed(struct script_host *host);

/* interval.c. They are run one a turn, so that their times do not add up. */
int declare_interval(lua_State *lua);
void intervals_start(struct rulebook *rulebook);
ta_ms intervals_wait_ms(const struct rulebook *rulebook); /* until one is due, or TA_NEVER */
void intervals_run_one(struct rulebook *rulebook);

/* policy.c. `scope_read` takes the `rooms` of the table at index 1, if it has any. */
int declare_policy(lua_State *lua);
void scope_read(lua_State *lua, const char *owner, struct scope *scope);
void scopes_check(lua_State *lua);

/* room.c */
int declare_room(lua_State *lua);
bool is_plain_name(const char *name);
void add_room(struct config *config, const char *name);

/* matching.c: the rest of the room's table at index 1, once `room->terms` has been read from it. */
void read_matching(lua_State *lua, const char *owner, struct room *room);

/* view.c: copies of what the hall has, as tables. */
struct conduct_report;
struct proposal;
extern const luaL_Reg view_functions[];
void push_player(lua_State *lua, const struct player *player);    /* nil for NULL */
void push_account(lua_State *lua, const struct account *account); /* likewise */
bool is_player_table(lua_State *lua, int index);
void push_game(lua_State *lua, const struct game *game);
void push_game_view(lua_State *lua, const struct seated_game_view *seated);
void push_report(lua_State *lua, const struct conduct_report *report);
void push_proposal(lua_State *lua, const struct proposal *proposal);
