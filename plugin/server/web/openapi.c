/* The API's description: proto/openapi.json, completed with what it borrows from the websocket's schema, so
 * that a game or a player is described once. */
#include <jansson.h>

#include "server/web/api_answer.h"
#include "server/web/connection.h"

#define OWN "#/components/schemas/"

struct assembly {
    json_t *schemas;           /* of the document */
    const json_t *definitions; /* of the websocket */
};

static json_t *read_asset(const char *name)
{
    const struct asset *asset = asset_find(name);
    return must(json_loadb(asset->bytes, asset->length, 0, NULL));
}

/* "game" is that definition, and "siteMessage" the message whose type is "site". */
static json_t *find_borrowed(const json_t *definitions, const char *name)
{
    const json_t *messages = json_object_get(json_object_get(definitions, "fromServer"), "oneOf");
    for (size_t i = 0; i < json_array_size(messages); i++) {
        const char *type = NULL;
        json_unpack(json_array_get(messages, i), "{s{s{ss}}}", "properties", "type", "const", &type);
        if (type && strncmp(name, type, strlen(type)) == 0 && strcmp(name + strlen(type), "Message") == 0)
            return json_array_get(messages, i);
    }
    return json_object_get(definitions, name);
}

/* Later releases add members, which a generated client must not take for an error. */
// NOLINTNEXTLINE(misc-no-recursion): over two files that are compiled in
static void complete(const struct assembly *assembly, json_t *part)
{
    const char *target = json_string_value(json_object_get(part, "$ref"));
    if (target && (strstr(target, "/definitions/") || strstr(target, OWN))) {
        const char *name = strrchr(target, '/') + 1;
        if (!json_object_get(assembly->schemas, name)) {
            json_t *borrowed = find_borrowed(assembly->definitions, name);
            ASSERT(borrowed);
            json_object_set(assembly->schemas, name, borrowed);
            complete(assembly, borrowed);
        }
        json_object_set_new(part, "$ref", json_sprintf(OWN "%s", name));
    }
    if (json_is_false(json_object_get(part, "additionalProperties")))
        json_object_del(part, "additionalProperties");
    for (size_t i = 0; i < json_array_size(part); i++)
        complete(assembly, json_array_get(part, i));
    for (void *member = json_object_iter(part); member; member = json_object_iter_next(part, member))
        complete(assembly, json_object_iter_value(member));
}

static void make(struct web_front *front, const void *wish)
{
    (void)wish;
    json_t *description = read_asset("proto/openapi.json"), *wire = read_asset("proto/schema.json");
    json_t *components = json_object_get(description, "components");
    struct assembly assembly = {json_copy(json_object_get(components, "schemas")),
                                json_object_get(wire, "definitions")};
    complete(&assembly, description);
    json_object_set_new(components, "schemas", assembly.schemas);

    struct document *document = api_document(STATUS_OK, ".json");
    document_add_json(document, description);
    json_decref(wire);
    workshop_finish(&front->workshop, document);
}

static uint64_t never_changes(struct web_front *front, const void *wish)
{
    (void)front, (void)wish;
    return 0;
}

void openapi_serve(struct http_connection *connection)
{
    static const struct maker maker = {make, never_changes};
    workshop_order(connection, &maker, "");
}
