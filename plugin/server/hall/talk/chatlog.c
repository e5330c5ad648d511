/* Reading chat again. */
#include <inttypes.h>
#include <stdlib.h>

#include "server/base/words.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/talk/talk.h"

enum { RECALLED_LINES = 20 };

static void free_reading(struct job *job)
{
    free(chat_reading_of(job)->lines.rows);
    free(chat_reading_of(job)->finished.record);
}

const struct job_kind job_read_chat = {AT_STORE, .data_size = sizeof(struct chat_reading),
                                       .free = free_reading, .about = "that chat"};

struct job *chatlog_job(const struct hall *hall, const struct player *reader, enum channel channel)
{
    struct job *job = job_new(&job_read_chat);
    int keep_days = chat_keep_days(hall, channel);
    *chat_reading_of(job) = (struct chat_reading){.reader = reader->account,
                                                  .keep_days = keep_days,
                                                  .most = MAX_CHATLOG_LINES,
                                                  .since_unix_s = keeping_cutoff_unix_s(hall, keep_days)};
    return job;
}

static void add_game(struct chat_reading *reading, const struct hall *hall, uint64_t id)
{
    const struct game *game = hall_game(hall, id);
    reading->game_id = id;
    reading->finished.card.id = game ? 0 : remote_kept_id(hall, id);
    reading->places[0] =
        game ? chat_place_of_game(game) : chat_place("game %" PRIu64, reading->finished.card.id);
    reading->hides_kibitz = game && card_color_of(&game->card, &reading->reader) != TA_NONE;
}

/* What was said to the reader stays theirs to read and to report, whatever they have chosen since. */
struct chatlog_view chatlog_view_of(struct job *job, const struct hall *hall, const struct player *reader)
{
    struct chat_reading *reading = chat_reading_of(job);
    struct chat_lines *lines = &reading->lines;
    const struct game *game = hall_game(hall, reading->game_id);
    struct chatlog_view view = {
        .lines.rows = lines->rows,
        .earlier = reading->has_more ? lines->rows[0].id : 0,
        .keep_days = reading->keep_days,
        .reader_identity = reader->account.identity,
        .is_inbox = reading->kind == READ_UNREAD,
    };
    for (const struct chat_line *line = lines->rows; line < lines->rows + lines->count; line++)
        if (line->to_identity != TO_EVERYBODY || player_hears(reader, line))
            view.lines.rows[view.lines.count++] = *line;
    if (game && game->is_listed)
        view.game = game_view_of(game, reader);
    return view;
}

static void after_reading(struct call *call, struct job *job)
{
    reply(call, MESSAGE(MESSAGE_CHATLOG, .chatlog = chatlog_view_of(job, call->hall, call->player)));
}

static bool may_see_finished(struct call *call, const struct stored_game *stored, char reason[REASON_SIZE])
{
    ta_game *referee = NULL;
    bool is_admitted = false;
    if (stored->record && ta_game_restore(&referee, stored->record) == TA_OK) {
        struct game_view game = stored_game_view_of(stored, referee, call->hall->now);
        is_admitted = gate_admits(call->hall, call->player, &game, WAY_LOOK, reason);
    }
    ta_game_free(referee);
    return is_admitted;
}

static void after_reading_game(struct call *call, struct job *job)
{
    const struct chat_reading *reading = chat_reading_of(job);
    char reason[REASON_SIZE] = "";
    if (!reading->finished.card.id || may_see_finished(call, &reading->finished, reason))
        after_reading(call, job);
    else if (*reading->places[1].text)
        chatlog_show(call, reading->places[1].text, 0, reading->before);
    else if (*reason)
        refuse(call, "policy", "%s", reason);
    else
        refuse(call, "no_game", "There is no such game.");
}

void chatlog_show(struct call *call, const char *place, uint64_t game_id, uint64_t before)
{
    struct job *job = chatlog_job(call->hall, call->player, CHANNEL_KIBITZ);
    struct chat_reading *reading = chat_reading_of(job);
    const struct game *game = hall_game(call->hall, game_id);
    struct game_view view = game ? game_view_of(game, call->player) : (struct game_view){0};
    if (game ? gate_admits(call->hall, call->player, &view, WAY_LOOK, (char[REASON_SIZE]){0}) : game_id != 0)
        add_game(reading, call->hall, game_id);
    reading->places[1] = chat_place("%s", place);
    reading->before = before;
    call_defer(call, job, after_reading_game);
}

static void show_recalled(struct hall *hall, struct job *job)
{
    const struct account *reader = &chat_reading_of(job)->reader;
    const struct player *player = player_find(hall, reader->name);
    if (!player || player->account.identity != reader->identity)
        return;
    struct chatlog_view view = chatlog_view_of(job, hall, player);
    view.is_recalled = true;
    if (view.lines.count && view.game.referee)
        player_tell(player, MESSAGE(MESSAGE_CHATLOG, .chatlog = view));
}

void chatlog_recall(const struct game *game, const struct player *player)
{
    if (!player->session || !player->session->is_igs)
        return;
    struct job *job = chatlog_job(game->hall, player, CHANNEL_KIBITZ);
    add_game(chat_reading_of(job), game->hall, game->card.id);
    chat_reading_of(job)->most = RECALLED_LINES;
    job->follow_up = show_recalled;
    job_submit(game->hall, job);
}

static void show_game(struct call *call, uint64_t id, uint64_t before)
{
    const struct game *game = hall_game(call->hall, id);
    if (game && gate_hides_game(call->player, game))
        refuse(call, "no_game", "There is no such game.");
    else if (game && game_color_of(game, call->player) == TA_NONE && !watch_find(call->player, game))
        refuse(call, "not_watching", "You are not observing that game.");
    else
        chatlog_show(call, "", id, before);
}

/* NULL after a refusal. */
static struct job *job_for(struct call *call, const char *of)
{
    const struct player *player = call->player;
    bool is_room = strcmp(of, "*") == 0, is_channel = strcmp(of, "#") == 0 && player->channel_number;
    if (!is_room && !is_channel && !name_is_valid(of)) {
        refuse(call, "bad_argument", "There is no such chat.\tSee help chatlog.");
        return NULL;
    }
    struct job *job = chatlog_job(call->hall, player, is_room || is_channel ? CHANNEL_ROOM : CHANNEL_TELL);
    struct chat_reading *reading = chat_reading_of(job);
    if (is_room) {
        reading->places[0] = chat_place("room %s", player->room->name);
        reading->places[1] = chat_place("everywhere");
    } else if (is_channel) {
        reading->places[0] = chat_place("channel %d", player->channel_number);
    } else {
        reading->kind = READ_CONVERSATION;
        COPY_TEXT(reading->partner, of);
    }
    return job;
}

static void run_chatlog(struct call *call)
{
    const char *of = call_word(call, "of") ?: "*";
    uint64_t before = call_argument(call, "before")->id;
    int64_t id;
    if (read_integer(of, &id) && id > 0) {
        show_game(call, (uint64_t)id, before);
        return;
    }
    struct job *job = job_for(call, of);
    if (job) {
        chat_reading_of(job)->before = before;
        call_defer(call, job, after_reading);
    }
}

// clang-format off
const struct command chatlog_commands[] = {
    {"chatlog", NULL, FOR_PLAYERS, run_chatlog,
     "Show what has been said, and for how long it is kept.\n"
     "OF is a name for your conversation with them, a game's number as in results, # for your channel,\n"
     "or * for your room and the shouts, which is the default. BEFORE is the number of a line.",
     {MAY("of", WORD), MAY("before", SERIAL)}, COMMAND_READS_ONLY | COMMAND_KEEPS_IDLE, .since = RELEASE_0_2},
    {0},
};
// clang-format on
