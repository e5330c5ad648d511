/* Warnings, and whatever else waits for a player's next login. */
#include "server/hall/moderation/moderation.h"
#include "server/hall/people/people.h"

const struct job_kind job_read_greeting = {AT_STORE, WITH_DEED_READING, .about = "what waits for a player"};
const struct job_kind job_mark_told = {AT_STORE, JOB_WRITES, WITH_DEED_READING,
                                       .about = "the moderators' log"};

static void announce(const struct player *player, const char *code, const struct phrase *phrase)
{
    player_tell(player, MESSAGE(MESSAGE_ANNOUNCEMENT, .code = code, .phrase = phrase));
}

static void tell_warning(const struct player *player, const struct deed *deed)
{
    announce(player, "warned", PHRASE("A moderator warns you: %s", deed->reason));
}

static void warn(struct call *call, struct deed *deed, const struct account *subject)
{
    const struct player *player = player_find(call->hall, deed->name);
    deed->is_untold = !player || !player->session;
    if (deed->is_untold && !account_is_stored(subject)) {
        refuse(call, "no_player", "%s is not logged in, and has no account.", deed->name);
        return;
    }
    deed_record(call, deed);
    if (deed->is_untold) {
        report_done(call, "%s is away, and gets the warning on coming back.", deed->name);
    } else {
        tell_warning(player, deed);
        report_done(call, "%s is warned.", deed->name);
    }
}

static void run_warn(struct call *call)
{
    struct deed deed = {DEED_WARN};
    COPY_TEXT(deed.reason, call_word(call, "reason"));
    if (call_check_reason(call, call_word(call, "reason")))
        deed_aim(call, &deed, warn);
}

static void tell_warnings(struct hall *hall, const struct player *player, const struct deed_reading *reading)
{
    for (int i = reading->count - 1; i >= 0; i--)
        tell_warning(player, &reading->rows[i]);
    struct job *job = job_new(&job_mark_told);
    COPY_TEXT(deed_reading_of(job)->name, player->account.name);
    deed_reading_of(job)->before = reading->rows[0].id + 1;
    job_submit(hall, job);
}

static void greet(struct hall *hall, struct job *job)
{
    const struct deed_reading *reading = deed_reading_of(job);
    const struct player *player = player_find(hall, reading->player.name);
    int unread = reading->unread_count, open = reading->open_report_count;
    if (!player || !player->session || player->account.identity != reading->player.identity)
        return;
    if (reading->count)
        tell_warnings(hall, player, reading);
    if (unread && player->session->is_igs) /* a page asks for its conversations */
        announce(player, "messages",
                 PLURAL(unread, "%d message waits for you.\tType message to read it.",
                        "%d messages wait for you.\tType message to read them.", unread));
    if (open && role_moderates(player->account.role))
        announce(player, "report",
                 PLURAL(open, "%d report waits for a moderator.\tType reports to see it.",
                        "%d reports wait for a moderator.\tType reports to see them.", open));
}

void moderation_greet(struct hall *hall, const struct player *player)
{
    if (!account_is_stored(&player->account) && list_is_empty(&player->seats))
        return;
    struct job *job = job_new(&job_read_greeting);
    deed_reading_of(job)->player = player->account;
    COPY_TEXT(deed_reading_of(job)->barred, player->account.role == ROLE_ADMIN ? "" : player->account.name);
    job->follow_up = greet;
    job_submit(hall, job);
}

// clang-format off
const struct command warning_commands[] = {
    {"warn", NULL, FOR_MODERATORS, run_warn,
     "Warn a player. One who is away gets it at their next login.",
     {NEED("name", WORD), NEED("reason", TEXT)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
