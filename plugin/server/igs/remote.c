/* What the server upstream said, and the hall has no type for. Clients act on what a line contains, so only
 * lines that can open, close or crash nothing keep their code. The rest is shown as a file. */
#include <ctype.h>
#include <string.h>

#include "server/igs/client.h"

static bool contains_any(const char *text, const char *const *phrases, size_t count)
{
    while (count && !strstr(text, phrases[count - 1]))
        count--;
    return count;
}

/* What qGo or cgoban takes for news of a board or a dialog. Those come from the hall alone. */
static bool moves_a_board(const char *text)
{
    static const char *const phrases[] = {
        "<decline",       "Use <",          "Use adjourn",
        "Creating match", "accepted",       "restarted",
        "emoving @",      "You can check",  "check your score",
        "what it was",    "typed done",     "adjourned",
        "observation",    "Observing game", "resign",
        "forfeits",       "lost by",        "out of time",
        "{Game",          " : W ",          "omi ",
        "were added",     "has added",      "s time by",
        "Game clock",     "to pause",       "is titled",
        "Requesting",     "declines",       "I suggest",
    };
    return contains_any(text, phrases, LENGTH(phrases));
}

/* qGo files these under the last "Player:", and crashes if there was none. */
static bool is_statistic(const char *text)
{
    static const char *const phrases[] = {
        "Address:", "Last Access", "Rating:", "Wins",     "Losses:", "Country:",  "From:",
        "Defaults", "User Level:", "Info:",   "in game:", "Games:",  "Idle Time:"};
    return contains_any(text, phrases, LENGTH(phrases));
}

static bool keeps_code(struct client *client, int code, const char *text)
{
    enum { FIRST_OF_NNGS = 500 }; /* emotes and pings, which clients only print */
    if (code != CODE_INFO)
        return code == CODE_ERROR || code == CODE_STORED || code >= FIRST_OF_NNGS ||
               (code == CODE_CHANNEL && isdigit((unsigned char)*text) && strchr(text, ':'));
    if (moves_a_board(text))
        return false;
    client->has_seen_stats |= strncmp(text, "Player:", strlen("Player:")) == 0 && !strchr(text, '#');
    return client->has_seen_stats || !is_statistic(text);
}

void igs_render_relayed(struct client *client, const struct relayed_view *view)
{
    int code = view->code;
    if (view->is_file || !keeps_code(client, code, view->text))
        put_file(client, code == CODE_RESULTS ? CODE_RESULTS : CODE_HELP, view->text);
    else if (code == CODE_INFO && strncmp(view->text, "Defaults", strlen("Defaults")) == 0)
        put_line(client, CODE_INFO, "%s", view->text); /* at which qGo shows the statistics */
    else
        put_text(client, (enum code)code, "%s", view->text);
}
