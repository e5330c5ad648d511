/* Conditions, the queue and ratings as JSON. */
#include <stdio.h>

#include "server/json/wire.h"

static json_t *encode_setting(const ta_conditions *conditions, ta_setting setting, ta_board_kind board)
{
    char text[TA_SETTING_TEXT_SIZE];
    return tree_string(ta_setting_format(conditions, setting, board, text));
}

/* Each value is in the words that `prefer` takes back. */
json_t *encode_conditions(const struct message *message)
{
    json_t *settings = json_array();
    const ta_setting_info *about;
    for (ta_setting setting = 0; (about = ta_setting_about(setting)); setting++) {
        json_t *value = about->is_per_board ? json_object()
                                            : encode_setting(message->conditions.saved, setting, TA_19X19);
        for (ta_board_kind board = 0; about->is_per_board && board < TA_BOARD_KINDS; board++) {
            char size[12];
            snprintf(size, sizeof size, "%d", ta_board_kind_size(board));
            json_object_set_new(value, size, encode_setting(message->conditions.saved, setting, board));
        }
        json_array_append_new(settings, tree_pack("{ss so ss ss si si}", "name", about->name, "value", value,
                                                  "usage", about->usage, "help", about->help, "least",
                                                  about->least, "greatest", about->greatest));
    }
    return tree_pack("{ss ss so}", "type", "conditions", "room", message->player->room->name, "settings",
                     settings);
}

json_t *encode_preview(const struct message *message)
{
    const struct offer *offer = message->preview.offer;
    return tree_pack("{ss si so so}", "type", "terms", "class", message->preview.class_number, "color",
                     encode_color(offer->color), "terms", encode_terms(&offer->terms));
}

json_t *encode_presets(const struct room *room)
{
    json_t *presets = json_array();
    for (int i = 0; i < room->preset_count; i++)
        json_array_append_new(presets, encode_time(&room->presets[i]));
    return tree_pack("{ss so}", "type", "presets", "presets", presets);
}

static json_t *encode_pairing(const struct pairing *pairing, ta_color own)
{
    const ta_match *match = &pairing->match;
    const struct account *opponent = &pairing->players[ta_opponent(own)]->account;
    return tree_pack("{so so so so}", "opponent",
                     tree_pack("{ss ss}", "name", opponent->name, "rank", RANK_OF(opponent).text), "color",
                     encode_color(own), "terms", encode_terms(&match->terms), "adjust",
                     pairing->may_adjust[own]
                         ? tree_pack("{so so}", "shortest", encode_time(&match->shortest), "longest",
                                     encode_time(&match->longest))
                         : json_null());
}

json_t *encode_queue_news(const struct player *player, enum queue_news news, ta_ms now)
{
    static const char *const names[] = {
        [QUEUE_WAITING] = "waiting",     [QUEUE_CALLED] = "called",     [QUEUE_ADJUSTED] = "adjusted",
        [QUEUE_CONFIRMED] = "confirmed", [QUEUE_RETURNED] = "returned", [QUEUE_MATCHED] = "matched",
        [QUEUE_PLAYING] = "playing",     [QUEUE_LAPSED] = "lapsed",     [QUEUE_LEFT] = "left",
    };
    const struct pairing *pairing = player->waiting->pairing;
    bool is_shown = pairing && (!pairing->is_blind || news == QUEUE_MATCHED);
    return tree_pack("{ss ss ss sI so}", "type", "queue", "news", names[news], "room", player->room->name,
                     "left_ms", (json_int_t)(pairing ? pairing->timer.at - now : 0), "pairing",
                     is_shown ? encode_pairing(pairing, pairing_color_of(pairing, player)) : json_null());
}

/* What the earliest row of a history began from; nothing, if an admin set it. */
static json_t *encode_start(const struct rating_row *earliest)
{
    if (!earliest->game)
        return NULL;
    return tree_pack("{sf sf si}", "rating", earliest->before.points, "deviation", earliest->before.deviation,
                     "class", ta_rating_class(earliest->before));
}

json_t *encode_ratings(const struct message *message)
{
    json_t *rows = json_array();
    for (const struct rating_row *row = message->history.rows;
         row < message->history.rows + message->history.count; row++)
        json_array_append_new(rows, tree_pack("{sI so sf sf si}", "unix_s", (json_int_t)row->unix_s, "game",
                                              row->game ? json_integer((json_int_t)row->game) : json_null(),
                                              "rating", row->rating.points, "deviation",
                                              row->rating.deviation, "class", ta_rating_class(row->rating)));
    return tree_pack(
        "{ss ss so so*}", "type", "ratings", "name", message->account->name, "history", rows, "start",
        message->history.count ? encode_start(&message->history.rows[message->history.count - 1]) : NULL);
}

json_t *encode_blocks(const struct profile *profile)
{
    json_t *names = json_array();
    for (int i = 0; i < profile->blocked_count; i++)
        json_array_append_new(names, tree_string(profile->blocked[i].text));
    return tree_pack("{ss so}", "type", "blocks", "names", names);
}
