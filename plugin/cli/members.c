/* tachiai user import, list, link, rename, export and delete. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/operate.h"
#include "cli/upload.h"
#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/cells.h"
#include "server/text/text.h"

struct wanted {
    const char *type;
    json_t *message;
};

static const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key)) ?: "";
}

static void keep_wanted(void *context, json_t *message, struct failure *failure)
{
    struct wanted *wanted = context;
    (void)failure;
    if (!wanted->message && strcmp(text_in(message, "type"), wanted->type) == 0)
        wanted->message = json_incref(message);
}

static bool check_words(const struct request *request, struct failure *failure)
{
    for (int i = 0; i < MAX_PARAMETERS; i++)
        if (request->words[i] && !text_is_utf8(request->words[i], strlen(request->words[i])))
            return fail(failure, "the %s must be UTF-8", request->command->parameters[i].name);
    return true;
}

/* The message of that type which the requests bring, for the caller to release. NULL after a failure. */
static json_t *ask(const struct invocation *invocation, const struct request *requests, int count,
                   const char *type, struct failure *failure)
{
    struct wanted wanted = {type};
    if (check_words(&requests[count - 1], failure) &&
        operate_all(invocation, &(struct request_list){requests, count, keep_wanted, &wanted}, failure))
        return wanted.message;
    json_decref(wanted.message);
    return NULL;
}

static bool is_printed(struct failure *failure)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail(failure, "cannot write: %s", strerror(errno));
}

static void warn_of_guess(const json_t *message)
{
    if (json_is_true(json_object_get(message, "base_is_guess")))
        fputs(
            "The address in the links is a guess. Name yours in the configuration: site { url = \"https://...\" }\n",
            stderr);
}

/* Returns whether it has a link. */
static bool print_imported(const json_t *row, const char *link_base)
{
    struct buffer link = {0}, line = {0};
    const char *code = text_in(row, "code");
    buffer_print(&link, "%s%s", *code ? link_base : "", code);
    const char *cells[] = {text_in(row, "name"), text_in(row, "real_name"), text_in(row, "email"),
                           text_in(row, "outcome"), link.bytes};
    for (size_t i = 0; i < LENGTH(cells); i++) {
        buffer_add(&line, ",", i > 0);
        /* Without needless quotation marks, cut and grep can read it too. */
        if (strpbrk(cells[i], ",;\"") || text_is_formula(cells[i]))
            cell_write(&line, cells[i], ',');
        else
            buffer_print(&line, "%s", cells[i]);
    }
    puts(line.bytes);
    buffer_free(&link);
    buffer_free(&line);
    return *code;
}

static void print_import(const json_t *import, const char *path)
{
    const json_t *remarks = json_object_get(import, "remarks"), *rows = json_object_get(import, "rows"),
                 *each;
    size_t index;
    bool has_links = false;
    puts("login,name,email,status,link");
    json_array_foreach(rows, index, each) has_links |= print_imported(each, text_in(import, "link_base"));
    json_array_foreach(remarks, index, each)
    {
        int line = (int)json_integer_value(json_object_get(each, "line"));
        if (line)
            fprintf(stderr, "%s: line %d: %s\n", path, line, text_in(each, "text"));
        else
            fprintf(stderr, "%s: %s\n", path, text_in(each, "text"));
    }
    size_t total = (size_t)json_integer_value(json_object_get(import, "remark_total"));
    if (total > json_array_size(remarks))
        fprintf(stderr, "%s: and %zu more remarks\n", path, total - json_array_size(remarks));
    if (has_links)
        warn_of_guess(import);
    fprintf(stderr, "%s\n", text_in(import, "text"));
}

bool cli_user_import(const struct invocation *invocation, struct failure *failure)
{
    struct request_queue queue = {0};
    json_t *import = NULL;
    if (queue_upload(&queue, invocation->argument, failure)) {
        *APPEND(queue.requests, queue.count) =
            (struct request){command_find("importusers"),
                             {invocation->options[OPTION_TRIAL] ? "on" : "off",
                              invocation->options[OPTION_CHILD_AGE], invocation->options[OPTION_ENCODING]}};
        import = ask(invocation, queue.requests, queue.count, "import", failure);
    }
    request_queue_free(&queue);
    if (!import)
        return false;
    print_import(import, invocation->argument);
    bool is_whole = json_integer_value(json_object_get(import, "left_out")) == 0;
    json_decref(import);
    return is_printed(failure) &&
           (is_whole || fail(failure, "correct the rows that are left out, and import the file again"));
}

static void print_members(const json_t *members)
{
    size_t index;
    const json_t *member;
    json_array_foreach(members, index, member)
    {
        bool is_applicant = json_is_true(json_object_get(member, "applicant"));
        printf("%-10s  %-9s  %3s  %s\t%s\n", text_in(member, "name"),
               is_applicant ? "applicant" : text_in(member, "role"), text_in(member, "rank"),
               text_in(member, "real_name"), text_in(member, "email"));
    }
}

bool cli_user_list(const struct invocation *invocation, struct failure *failure)
{
    json_t *members = json_array(), *page;
    int from = 0;
    do {
        char number[16];
        snprintf(number, sizeof number, "%d", from);
        page = ask(invocation, &(struct request){command_find("members"), {"*", "all", number}}, 1, "members",
                   failure);
        json_array_extend(members, json_object_get(page, "members"));
        from = page ? (int)json_integer_value(json_object_get(page, "next_from")) : -1;
        json_decref(page);
    } while (from > 0);
    if (from == 0 && invocation->options[OPTION_JSON]) {
        json_dumpf(members, stdout, JSON_COMPACT);
        putchar('\n');
    } else if (from == 0) {
        print_members(members);
    }
    json_decref(members);
    return from == 0 && is_printed(failure);
}

bool cli_user_link(const struct invocation *invocation, struct failure *failure)
{
    json_t *link = ask(invocation, &(struct request){command_find("resetlink"), {invocation->argument}}, 1,
                       "link", failure);
    if (!link)
        return false;
    printf("%s%s\n", text_in(link, "link_base"), text_in(link, "code"));
    warn_of_guess(link);
    json_decref(link);
    return is_printed(failure);
}

bool cli_user_export(const struct invocation *invocation, struct failure *failure)
{
    json_t *data = ask(invocation, &(struct request){command_find("userdata"), {invocation->argument}}, 1,
                       "userdata", failure);
    if (!data)
        return false;
    puts(text_in(data, "text"));
    json_decref(data);
    return is_printed(failure);
}

bool cli_user_rename(const struct invocation *invocation, struct failure *failure)
{
    struct request request = {command_find("setname"),
                              {invocation->argument, invocation->options[OPTION_TO]}};
    if (!invocation->options[OPTION_TO])
        return fail(failure, "the new name is missing. Give it with --to");
    return check_words(&request, failure) && operate(invocation, &request, failure);
}

bool cli_user_delete(const struct invocation *invocation, struct failure *failure)
{
    struct request request = {command_find("deleteuser"), {invocation->argument}};
    if (!invocation->options[OPTION_YES])
        return fail(failure, "a deleted account cannot be brought back. If you are sure, add --yes");
    return check_words(&request, failure) && operate(invocation, &request, failure);
}
