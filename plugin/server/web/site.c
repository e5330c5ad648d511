/* What the web port serves of the club's site, beside the API: its first page and manifest, its logo, and the
 * page that others may embed.
 */
#include <jansson.h>

#include "server/sheet/table.h"
#include "server/web/connection.h"

/* The name and the welcome stand in the page itself, for search engines and the previews of links. */
void site_serve_page(struct http_connection *connection, const char *rest)
{
    (void)rest;
    static const char title[] = "<title>Tachiai</title>";
    const struct hall *hall = connection->front->net->hall;
    const char *markup = asset_find("/index.html")->bytes, *place = strstr(markup, title);
    ASSERT(place);
    struct document *page = document_new(STATUS_OK, ".html");
    buffer_print(&page->body, "%.*s<title>", (int)(place - markup), markup);
    html_text(&page->body, hall_setting(hall, SETTING_SITE_NAME));
    buffer_print(&page->body, "</title><meta name=\"description\" content=\"");
    html_text(&page->body, hall_setting(hall, SETTING_SITE_WELCOME));
    buffer_print(&page->body, "\" />%s", place + strlen(title));
    document_set_policy(page, PAGE_SOURCES, "");
    http_answer(connection, document_seal(page));
}

/* A phone writes its name under the icon on the home screen. */
void site_serve_manifest(struct http_connection *connection, const char *rest)
{
    (void)rest;
    const struct asset *asset = asset_find("/manifest.webmanifest");
    json_t *members = must(json_loadb(asset->bytes, asset->length, 0, NULL));
    json_object_set_new(members, "name",
                        json_string(hall_setting(connection->front->net->hall, SETTING_SITE_NAME)));
    struct document *manifest = document_new(STATUS_OK, asset->name);
    document_add_json(manifest, members);
    http_answer(connection, document_seal(manifest));
}

static uint64_t version_of(struct web_front *front, const void *wish)
{
    (void)wish;
    return site_version(front->net->hall);
}

/* Opened by itself, an SVG could run scripts as this site. */
static void make_logo(struct web_front *front, const void *wish)
{
    (void)wish;
    struct buffer picture = {0};
    const char *extension = logo_decode(hall_setting(front->net->hall, SETTING_SITE_LOGO), &picture);
    struct document *logo = document_new(extension ? STATUS_OK : STATUS_NOT_FOUND, extension ?: ".txt");
    logo->body = picture;
    if (!extension)
        buffer_print(&logo->body, "The site has no logo.\n");
    document_set_policy(logo, "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox", "");
    workshop_finish(&front->workshop, logo);
}

void site_serve_logo(struct http_connection *connection, const char *rest)
{
    (void)rest;
    static const struct maker maker = {make_logo, version_of};
    workshop_order(connection, &maker, "");
}

/* It has nothing to press, unlike the players' page, which nobody may frame. */
void site_serve_embed(struct http_connection *connection, const char *rest)
{
    (void)rest;
    struct document *page = document_of_asset(asset_find("/embed.html"));
    document_set_policy(page, PAGE_SOURCES, hall_setting(connection->front->net->hall, SETTING_SITE_EMBED));
    http_answer(connection, page);
}
