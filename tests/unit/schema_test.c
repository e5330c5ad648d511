/* The commands of proto/schema.json are made from the rows. With --write, this program puts them there. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/command.h"
#include "testing.h"

static json_t *schema_of(const struct command *command)
{
    json_t *required = json_pack("[s]", "command"),
           *properties = json_pack("{s{s[ss*]}}", "command", "enum", command->name, command->alias);
    for (const struct parameter *parameter = command->parameters; parameter->name; parameter++) {
        json_object_set_new(properties, parameter->name, json_pack("{ss}", "$ref", "#/definitions/argument"));
        if (!parameter->is_optional)
            json_array_append_new(required, json_string(parameter->name));
    }
    json_object_update_new(properties,
                           json_pack("{s{ss} s{si}}", "id", "type", "integer", "protocol", "const", 1));
    return json_pack("{ss++ ss so so sb}", "$comment", "since ", release_names[command->since],
                     command->traits & COMMAND_READS_ONLY ? ", reads only" : "", "type", "object", "required",
                     required, "properties", properties, "additionalProperties", false);
}

static json_t *schema_of_commands(void)
{
    json_t *commands = json_array();
    for (size_t i = 0; command_at(i); i++)
        json_array_append_new(commands, schema_of(command_at(i)));
    return json_pack("{so}", "oneOf", commands);
}

/* The rest of the file keeps its layout. */
static int write_schema(void)
{
    static const char start[] = "\n    \"fromClient\": ", end[] = "\n    }";
    FILE *file = fopen(SCHEMA_PATH, "r");
    char *text = NULL;
    bool is_read = file && getdelim(&text, &(size_t){0}, '\0', file) > 0;
    const char *before = is_read ? strstr(text, start) : NULL, *after = before ? strstr(before, end) : NULL;
    bool is_written = after && (file = freopen(SCHEMA_PATH, "w", file));
    if (is_written) {
        json_t *commands = schema_of_commands();
        fprintf(file, "%.*s%s", (int)(before - text), text, start);
        json_dumpf(commands, file, JSON_COMPACT);
        fputs(after + strlen(end), file);
        json_decref(commands);
    }
    free(text);
    return file && fclose(file) == 0 && is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}

TEST(the_schema_has_the_commands_as_the_rows_describe_them)
{
    json_t *schema = json_load_file(SCHEMA_PATH, JSON_REJECT_DUPLICATES, NULL),
           *commands = schema_of_commands();
    bool is_fresh =
        json_equal(json_object_get(json_object_get(schema, "definitions"), "fromClient"), commands);
    json_decref(schema);
    json_decref(commands);
    if (!is_fresh)
        fail_msg("proto/schema.json is out of date. ./run schema writes it");
}

TEST(no_row_hides_another)
{
    for (size_t i = 0; command_at(i); i++) {
        const struct command *command = command_at(i);
        assert_ptr_equal(command_find(command->name), command);
        assert_ptr_equal(command_find(command->alias ?: command->name), command);
        for (int j = 0; command->parameters[j].name; j++)
            assert_int_equal(command_parameter_index(command, command->parameters[j].name), j);
    }
}

int main(int count, char **words)
{
    if (count == 2 && strcmp(words[1], "--write") == 0)
        return write_schema();
    return RUN_ALL(RUN(the_schema_has_the_commands_as_the_rows_describe_them), RUN(no_row_hides_another));
}
