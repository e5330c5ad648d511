/* Running a command that a script has added. command.c declares them. */
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/hall/paging.h"
#include "server/script/host.h"
#include "server/script/rulebook.h"
#include "server/text/text.h"

static struct added_command *added_of(const struct command *command)
{
    return CONTAINER_OF(command->name, struct added_command, name);
}

/* ---- The answer ---- */

/* At the last blank that fits, or else between two characters. */
static size_t wrapped_length(const char *line)
{
    size_t length = strnlen(line, PAGE_LINE_BYTES + 1);
    if (length <= PAGE_LINE_BYTES)
        return length;
    const char *blank = memrchr(line + 1, ' ', PAGE_LINE_BYTES);
    for (length = PAGE_LINE_BYTES; (line[length] & 0xC0) == 0x80;)
        length--;
    return blank ? (size_t)(blank - line) : length;
}

static void add_wrapped(struct buffer *lines, const char *bytes, size_t length)
{
    struct buffer clean = {0};
    buffer_add(&clean, bytes, length);
    text_sanitize(clean.bytes, length);
    const char *rest = clean.bytes;
    do {
        size_t fitting = wrapped_length(rest);
        buffer_print(lines, "%.*s\n", (int)fitting, rest);
        rest += fitting + (rest[fitting] == ' ');
    } while (*rest);
    buffer_free(&clean);
}

static void answer(struct call *call, const char *text, size_t length)
{
    struct buffer lines = {0};
    for (const char *end = text + length, *line_end; text < end; text = line_end + 1) {
        line_end = memchr(text, '\n', end - text) ?: end;
        add_wrapped(&lines, text, line_end - text);
    }
    paging_answer(call, &lines);
}

/* ---- The call ---- */

static void push_argument(lua_State *lua, const struct call *call, int index)
{
    const struct argument *argument = &call->arguments[index];
    switch (argument->word ? call->command->parameters[index].type : PARAMETER_WORD) {
    case PARAMETER_NUMBER:
        lua_pushinteger(lua, argument->number);
        break;
    case PARAMETER_SWITCH:
        lua_pushboolean(lua, argument->is_on);
        break;
    case PARAMETER_PLAYER:
        push_player(lua, argument->player);
        break;
    case PARAMETER_GAME:
        push_game(lua, call->game);
        break;
    default:
        lua_pushstring(lua, argument->word);
    }
}

static bool names_account(const struct call *call, int index)
{
    return added_of(call->command)->is_account[index] && call->arguments[index].word;
}

static void converse(lua_State *lua, void *context)
{
    struct call *call = context;
    const struct account_batch *accounts = added_of(call->command)->accounts;
    push_player(lua, call->player);
    for (int i = 0, account_count = 0; call->command->parameters[i].name; i++)
        if (names_account(call, i))
            push_account(lua, &accounts->rows[account_count++]);
        else
            push_argument(lua, call, i);
    callback_call(lua);
    if (lua_isstring(lua, 1)) {
        size_t length;
        const char *text = lua_tolstring(lua, 1, &length);
        answer(call, text, length);
    } else if (lua_isboolean(lua, 1) && !lua_toboolean(lua, 1)) {
        char reason[REASON_SIZE];
        callback_read_reason(lua, reason, sizeof reason);
        refuse(call, "policy", "%s", reason);
    } else if (!lua_isboolean(lua, 1) && !lua_isnil(lua, 1)) {
        luaL_error(lua, "this must return text, nothing, or false and a reason");
    }
}

/* ---- Arguments that are accounts. They are read first, and then the command is begun afresh, since anything
 * else that it names may have gone meanwhile. ---- */

static bool were_all_found(struct call *call, const struct added_command *added,
                           const struct account_batch *batch)
{
    for (int i = 0, row = 0; i < MAX_PARAMETERS; i++)
        if (added->is_account[i] && batch->words[i] && !batch->is_found[row++])
            return refuse(call, "no_player", "No account is named %s.", batch->words[i]);
    return true;
}

static void after_accounts(struct call *call, struct job *job)
{
    const struct account_batch *batch = account_batch_of(job);
    struct request request = {hall_command(call->hall, batch->command)};
    struct added_command *added =
        request.command && request.command->run == added_run ? added_of(request.command) : NULL;
    if (!added || added->rulebook->serial != batch->rulebook_serial) {
        refuse(call, "changed", "The configuration has just changed. Please try again.");
        return;
    }
    if (!were_all_found(call, added, batch))
        return;
    memcpy((void *)request.words, (const void *)batch->words, sizeof request.words);
    added->accounts = batch;
    hall_execute(call->hall, call->session, &request, hall_now(call->hall));
    added->accounts = NULL;
    call->is_answered = true;
}

static void read_accounts(struct call *call)
{
    const struct rulebook *rulebook = added_of(call->command)->rulebook;
    struct job *job = job_new(&job_read_accounts);
    struct account_batch *batch = account_batch_of(job);
    COPY_TEXT(batch->command, call->command->name);
    batch->rulebook_serial = rulebook->serial;
    for (int i = 0; call->command->parameters[i].name; i++) {
        batch->words[i] = call->arguments[i].word ? must(strdup(call->arguments[i].word)) : NULL;
        if (names_account(call, i))
            account_batch_add(batch, batch->words[i]);
    }
    job->resume = after_accounts;
    job->session_id = call_postpone(call);
    rulebook->host->ports.submit(rulebook->host->ports.context, job);
}

void added_run(struct call *call)
{
    struct added_command *added = added_of(call->command);
    bool lacks_accounts = false;
    for (int i = 0; call->command->parameters[i].name; i++)
        lacks_accounts |= names_account(call, i) && !added->accounts;
    if (lacks_accounts)
        read_accounts(call);
    else if (!callback_run(added->rulebook, &added->run, converse, call))
        refuse(call, "policy", "That command has failed. Please tell an admin.");
}
