/* The terms that a challenge names, or leaves to the two players' conditions. */
#include <string.h>

#include "server/base/words.h"
#include "server/hall/handlers.h"
#include "server/hall/notation.h"

/* In a room without even games, the board and the time may be named, and the table gives the rest. */
static bool apply_table(struct call *call, const struct player *opponent, struct offer *offer)
{
    int difference = playing_class(&call->player->account) - playing_class(&opponent->account);
    ta_handicap handicap;
    int size = offer->terms.width == offer->terms.height ? offer->terms.width : 0;
    if (!refuse_unless_ok(call, ta_handicap_for(&call->player->room->match.table,
                                                difference < 0 ? -difference : difference, size,
                                                TA_MAX_HANDICAP, &handicap)))
        return false;
    offer->terms.handicap = handicap.stones;
    offer->terms.komi = handicap.komi;
    offer->terms.rules.handicap_is_final = true;
    offer->color = difference > 0 ? TA_BLACK : TA_WHITE;
    if (difference == 0)
        offer->color = TA_NONE;
    return true;
}

static void offer_game(struct call *call, struct player *opponent, ta_color color, const ta_terms *terms)
{
    struct offer offer = {color, *terms};
    bool is_by_hand = call->player->room->match.allows_even || opponent->is_remote;
    if (may_meet(call, opponent) && (is_by_hand || apply_table(call, opponent, &offer)))
        challenge_make(call, opponent, offer);
}

static bool has_conditions(const struct player *player, const struct room *room)
{
    return conditions_in(player, room) != &room->conditions;
}

static void offer_decided_game(struct call *call, struct player *opponent)
{
    const struct room *room = call->player->room;
    struct offer offer;
    if (!may_meet(call, opponent) || !decide_offer(call, opponent, &offer))
        return;
    /* A room may have a board or a time that conditions cannot express. They hold until somebody has a wish.
     */
    if (!has_conditions(call->player, room) && !has_conditions(opponent, room) && room->has_own_terms) {
        if (ta_board_kind_of(room->terms.width) == TA_BOARD_KINDS)
            offer = (struct offer){TA_NONE, room->terms};
        offer.terms.time = room->terms.time;
    }
    challenge_make(call, opponent, offer);
}

/* A handicap of one only means that Black starts and there is no komi to speak of. */
static void set_handicap(ta_terms *terms, int stones)
{
    if (stones)
        terms->komi = ta_usual_komi(stones);
    terms->handicap = stones == 1 ? 0 : stones;
    terms->rules.handicap_is_final = true;
}

/* "19" or "9x13". Anything else leaves a size that ta_terms_check refuses. */
static void set_size(ta_terms *terms, const char *word)
{
    char width[8];
    COPY_TEXT(width, word);
    width[strcspn(width, "xX")] = '\0';
    const char *height = word[strlen(width)] ? word + strlen(width) + 1 : width;
    int64_t number;
    terms->width = read_integer(width, &number) && number == (int)number ? (int)number : 0;
    terms->height = read_integer(height, &number) && number == (int)number ? (int)number : 0;
}

void run_challenge(struct call *call)
{
    const struct argument *size = &call->arguments[1], *time = &call->arguments[2],
                          *color = &call->arguments[3], *handicap = &call->arguments[4],
                          *komi = &call->arguments[5];
    if (!size->word && !time->word && !color->word && !handicap->word && !komi->word &&
        !call->arguments[0].player->is_remote) {
        offer_decided_game(call, call->arguments[0].player);
        return;
    }
    ta_terms terms = call->player->room->terms;
    if (size->word)
        set_size(&terms, size->word);
    set_handicap(&terms, handicap->number);
    if (komi->word)
        terms.komi = komi->points;
    if (time->word && ta_time_parse(time->word, &terms.time) != TA_OK)
        refuse(call, "bad_time", "%s It is written like nhk:30/60/10 or byoyomi:600/30/3.",
               ta_status_text(TA_BAD_TIME));
    else
        offer_game(call, call->arguments[0].player, color->word ? color->color : TA_NONE, &terms);
}

/* The opponent's challenge, if it has this size and leaves the caller this colour. */
static struct challenge *find_mirrored(struct call *call, const struct argument *color,
                                       const struct argument *size)
{
    struct challenge *challenge = challenge_find(call->arguments[0].player, call->player);
    if (!challenge || (size->word && size->number != challenge->terms.width))
        return NULL;
    bool color_fits =
        !color->word || challenge->color == TA_NONE || color->color == ta_opponent(challenge->color);
    return color_fits ? challenge : NULL;
}

void run_match(struct call *call)
{
    enum { USUAL_MINUTES = 10 };
    const struct argument *color = &call->arguments[1], *size = &call->arguments[2],
                          *main = &call->arguments[3], *overtime = &call->arguments[4];
    struct challenge *challenge = find_mirrored(call, color, size);
    if (challenge) {
        struct match_time shown = match_time_nearest(&challenge->terms.time);
        if ((!main->word || main->number == shown.main_minutes) &&
            (!overtime->word || overtime->number == shown.overtime_minutes)) {
            challenge_accept(call, challenge);
            return;
        }
    }
    ta_terms terms = call->player->room->terms;
    if (size->word)
        terms.width = terms.height = size->number;
    if (main->word)
        terms.time = match_time_control(
            (struct match_time){main->number, overtime->word ? overtime->number : USUAL_MINUTES});
    offer_game(call, call->arguments[0].player, color->word ? color->color : TA_NONE, &terms);
}

void run_nmatch(struct call *call)
{
    const struct argument *given = call->arguments;
    struct nmatch_time time = {given[4].number, given[5].number, given[6].number, given[7].number,
                               given[8].number};
    ta_terms terms = call->player->room->terms;
    terms.width = terms.height = given[3].number;
    terms.time = nmatch_time_control(time);
    set_handicap(&terms, given[2].number);

    struct challenge *challenge = find_mirrored(call, &given[1], &given[3]);
    if (challenge && challenge->terms.handicap == terms.handicap) {
        struct nmatch_time shown = nmatch_time_nearest(&challenge->terms.time);
        if (!time.blocks && !time.block_s) /* qGo never sends the reserve back */
            shown.blocks = shown.block_s = 0;
        if (memcmp(&shown, &time, sizeof time) == 0) {
            challenge_accept(call, challenge);
            return;
        }
    }
    if (given[9].number)
        refuse(call, "bad_time", "This server has no delay clock. Make the last number 0.");
    else
        offer_game(call, given[0].player, given[1].color, &terms);
}
