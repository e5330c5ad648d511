/* Conditions, the queue and ratings. Clients know only the lines of a seek; the rest is text for a person. */
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "server/hall/notation.h"
#include "server/igs/client.h"

static bool is_alike_on_all_boards(const ta_conditions *conditions, ta_setting setting)
{
    char first[TA_SETTING_TEXT_SIZE], other[TA_SETTING_TEXT_SIZE];
    ta_setting_format(conditions, setting, TA_19X19, first);
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
        if (strcmp(ta_setting_format(conditions, setting, board, other), first) != 0)
            return false;
    return true;
}

void put_conditions(struct client *client, const struct message *message)
{
    const ta_conditions *conditions = message->conditions.saved;
    struct buffer text = {0};
    char value[TA_SETTING_TEXT_SIZE];
    buffer_print(&text, "In room %s you prefer:\n", message->player->room->name);
    const ta_setting_info *about;
    for (ta_setting setting = 0; (about = ta_setting_about(setting)); setting++) {
        if (message->conditions.changed >= 0 && message->conditions.changed != (int)setting)
            continue;
        bool is_alike = is_alike_on_all_boards(conditions, setting);
        buffer_print(&text, "  %-10s %-16s %s\n", about->name,
                     is_alike ? ta_setting_format(conditions, setting, TA_19X19, value) : "", about->help);
        for (ta_board_kind board = 0; !is_alike && board < TA_BOARD_KINDS; board++)
            buffer_print(&text, "     %2dx%-4d %s\n", ta_board_kind_size(board), ta_board_kind_size(board),
                         ta_setting_format(conditions, setting, board, value));
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

static void narrate_offer(ta_color own, const ta_terms *terms, struct buffer *text)
{
    narrate_terms(terms, text);
    buffer_print(text, own == TA_NONE    ? "; colours are drawn"
                       : own == TA_BLACK ? "; you are Black"
                                         : "; you are White");
}

void put_preview(struct client *client, const struct message *message)
{
    struct buffer text = {0};
    char rank[TA_RANK_TEXT_SIZE];
    buffer_print(&text, "Against %s (class %d): ", ta_rank_format(message->preview.class_number, rank),
                 message->preview.class_number);
    narrate_offer(message->preview.offer->color, &message->preview.offer->terms, &text);
    put_text(client, CODE_INFO, "%s.", text.bytes);
    buffer_free(&text);
}

/* ---- The queue ---- */

static void put_seek_time(struct client *client, const char *preface, const ta_time_control *control,
                          const char *rest)
{
    struct nmatch_time time = nmatch_time_nearest(control);
    put_line(client, CODE_SEEK, "%s %d %d %d %d %d%s", preface, time.main_s, time.period_s, time.stones,
             time.blocks, time.block_s, rest);
}

void put_presets(struct client *client, const struct room *room)
{
    put_line(client, CODE_SEEK, "CONFIG_LIST_START %d", room->preset_count);
    for (int i = 0; i < room->preset_count; i++) {
        char preface[32];
        snprintf(preface, sizeof preface, "CONFIG_LIST %d", i);
        put_seek_time(client, preface, &room->presets[i], "");
    }
    put_line(client, CODE_SEEK, "CONFIG_LIST_END");
}

static void put_seek_news(struct client *client, const struct player *player, enum queue_news news)
{
    const ta_seek *seek = &player->waiting->seek;
    const struct pairing *pairing = player->waiting->pairing;
    char rest[48];
    snprintf(rest, sizeof rest, " %d %d %d %d", seek->size, seek->weaker_stones, seek->stronger_stones,
             player->room->terms.rules.rated);
    if (news == QUEUE_WAITING)
        put_seek_time(client, "ENTRY", &seek->time, rest);
    else if (news == QUEUE_MATCHED)
        put_line(client, CODE_SEEK, "OPPONENT_FOUND %s",
                 pairing->players[ta_opponent(pairing_color_of(pairing, player))]->account.name);
    else if (news >= QUEUE_PLAYING)
        put_line(client, CODE_SEEK, "ENTRY_CANCEL");
}

void ring_bell(struct client *client)
{
    if (client->is_coded)
        put_line(client, CODE_BELL, "\a");
    else
        put_bytes(client, "\a");
}

static void put_call(struct client *client, const struct player *player, bool is_adjusted)
{
    const struct pairing *pairing = player->waiting->pairing;
    ta_color own = pairing_color_of(pairing, player);
    struct buffer text = {0};
    if (pairing->is_blind) {
        buffer_print(&text, "A game is found for you");
    } else {
        const struct account *opponent = &pairing->players[ta_opponent(own)]->account;
        buffer_print(&text,
                     is_adjusted ? "%s (%s) has adjusted the time: " : "A game is found against %s (%s): ",
                     opponent->name, RANK_OF(opponent).text);
        narrate_offer(own, &pairing->match.terms, &text);
    }
    ring_bell(client); /* whatever the toggle says, since one who waits is not looking */
    put_text(client, CODE_INFO, "%s.", text.bytes);
    put_line(client, CODE_INFO, "Within %s, type confirm or cancel.",
             DURATION(pairing->timer.at - hall_now(hall_of(client))));
    char shortest[TA_TIME_TEXT_SIZE], longest[TA_TIME_TEXT_SIZE];
    if (pairing->may_adjust[own])
        put_line(client, CODE_INFO, "Or type adjust and a time from %s to %s.",
                 ta_time_format(&pairing->match.shortest, shortest),
                 ta_time_format(&pairing->match.longest, longest));
    buffer_free(&text);
}

/* Whoever is alone here would otherwise wait for ever. */
static void put_bot_hint(struct client *client, const struct player *player)
{
    if (!player->room->allows_bots || !player->room->allows_challenges)
        return;
    LIST_EACH (other, hall_players(hall_of(client)), const struct player, in_hall) {
        if (other->is_bot) {
            put_line(client, CODE_INFO, "To play a bot at once, type challenge %s.", other->account.name);
            return;
        }
    }
}

void put_queue_news(struct client *client, const struct player *player, enum queue_news news)
{
    static const char *const sentences[QUEUE_LEFT + 1] = {
        [QUEUE_WAITING] = "You are waiting for a game, and can watch others meanwhile. To stop, type cancel.",
        [QUEUE_CONFIRMED] = "You have confirmed the game.",
        [QUEUE_RETURNED] = "That game was not confirmed. You keep your place in the queue.",
        [QUEUE_LAPSED] = "You did not confirm in time, and have left the queue.",
        [QUEUE_LEFT] = "You have left the queue.",
    };
    if (player->waiting->seek.size)
        put_seek_news(client, player, news);
    else if (news == QUEUE_CALLED || news == QUEUE_ADJUSTED)
        put_call(client, player, news == QUEUE_ADJUSTED);
    else if (sentences[news])
        put_line(client, CODE_INFO, "%s", sentences[news]);
    if (news == QUEUE_WAITING && !player->waiting->seek.size)
        put_bot_hint(client, player);
}

/* ---- Ratings and blocks ---- */

void put_rated(struct client *client, const struct message *message)
{
    const struct account *account = message->account;
    struct rank_label rank = RANK_OF(account);
    char change[24] = "";
    if (message->rated.earlier_points != 0)
        snprintf(change, sizeof change, " (%+.0f)", account->rating_points - message->rated.earlier_points);
    put_line(client, CODE_INFO, "Your rating is now %.0f%s, which is class %d, %s%s.", account->rating_points,
             change, account->class_number, rank.text, rank.mark == '?' ? "?" : "");
}

void put_ratings(struct client *client, const struct message *message)
{
    struct buffer text = {0};
    if (message->history.count)
        buffer_print(&text, "Date        Record  Rating  Give or take  Class  Rank\n");
    else
        buffer_print(&text, "%s has played no rated games.\n", message->account->name);
    for (int i = 0; i < message->history.count && i < MAX_RESULTS; i++) {
        const struct rating_row *row = &message->history.rows[i];
        char date[16], record[24] = "admin", rank[TA_RANK_TEXT_SIZE];
        strftime(date, sizeof date, "%F", gmtime_r(&(time_t){row->unix_s}, &(struct tm){0}));
        if (row->game)
            snprintf(record, sizeof record, "%" PRIu64, row->game);
        buffer_print(&text, "%s  %6s  %6.0f  %12.0f  %5d  %3s%s\n", date, record, row->rating.points,
                     row->rating.deviation, ta_rating_class(row->rating),
                     ta_rank_format(ta_rating_class(row->rating), rank),
                     ta_rating_is_uncertain(row->rating) ? "?" : "");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void put_blocks(struct client *client, const struct profile *profile)
{
    struct buffer text = {0};
    buffer_print(&text, profile->blocked_count ? "You block" : "You block nobody");
    for (int i = 0; i < profile->blocked_count; i++)
        buffer_print(&text, "%s %s", i ? "," : "", profile->blocked[i].text);
    buffer_print(&text, ".");
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
