/* The terms that a challenge names, or leaves to the two players' conditions. */
#include <string.h>

#include "server/base/words.h"
#include "server/hall/matching/matching.h"
#include "server/hall/notation.h"
#include "server/hall/remote/bridge.h"
#include "server/hall/slow/slow.h"

/* In a room without even games, the board and the time may be named, and the table gives the rest. */
bool offer_apply_table(struct call *call, const struct player *opponent, struct offer *offer)
{
    int difference = playing_class(&call->player->account) - playing_class(&opponent->account);
    ta_handicap handicap;
    int size = offer->terms.width == offer->terms.height ? offer->terms.width : 0;
    if (!refuse_unless_ok(call,
                          ta_handicap_for(&call->player->room->match.table, table_difference(difference),
                                          size, TA_MAX_HANDICAP, &handicap)))
        return false;
    offer->terms.handicap = handicap.stones;
    offer->terms.komi = handicap.komi;
    offer->terms.rules.handicap_is_final = true;
    offer->color = difference > 0 ? TA_BLACK : TA_WHITE;
    if (difference == 0)
        offer->color = TA_NONE;
    return true;
}

/* A rating's history is public, and would tell of the game. */
void offer_make_private(ta_terms *terms)
{
    terms->rules.is_private = true;
    terms->rules.rated = false;
}

void offer_game(struct call *call, struct player *opponent, ta_color color, const ta_terms *terms)
{
    struct offer offer = {color, *terms};
    bool is_by_hand = call->player->room->match.allows_even || opponent->is_remote;
    if (challenge_may_meet(call, opponent) && (is_by_hand || offer_apply_table(call, opponent, &offer)))
        challenge_make(call, opponent, offer);
}

static bool has_conditions(const struct player *player, const struct room *room)
{
    return profile_conditions_in(player, room) != &room->conditions;
}

enum { ANY_RULE_SET = -1 };

static void offer_decided_game(struct call *call, struct player *opponent, int rule_set, bool is_private)
{
    const struct room *room = call->player->room;
    struct offer offer;
    if (!challenge_may_meet(call, opponent) || !offer_decide(call, opponent, &offer))
        return;
    /* A room may have a board or a time that conditions cannot express. They hold until somebody has a wish.
     */
    if (!has_conditions(call->player, room) && !has_conditions(opponent, room) && room->has_own_terms) {
        if (ta_board_kind_of(room->terms.width) == TA_BOARD_KINDS)
            offer = (struct offer){TA_NONE, room->terms};
        offer.terms.time = room->terms.time;
    }
    if (rule_set != ANY_RULE_SET)
        ta_terms_set_rule_set(&offer.terms, (ta_rule_set)rule_set);
    if (is_private)
        offer_make_private(&offer.terms);
    challenge_make(call, opponent, offer);
}

/* A handicap of one only means that Black starts and there is no komi to speak of. */
static void set_handicap(ta_terms *terms, int stones)
{
    if (stones)
        terms->komi = ta_rule_set_komi(terms->rule_set, stones);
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

bool offer_read_terms(struct call *call, ta_terms *terms)
{
    const struct argument *komi = call_argument(call, "komi");
    const char *size = call_word(call, "size"), *time = call_word(call, "time");
    if (size)
        set_size(terms, size);
    set_handicap(terms, call_argument(call, "handicap")->number);
    if (komi->word)
        terms->komi = komi->points;
    return !time || ta_time_parse(time, &terms->time) == TA_OK ||
           refuse(call, "bad_time", "%p\tIt is written like nhk:30/60/10 or byoyomi:600/30/3.",
                  PHRASE_OF(ta_status_text(TA_BAD_TIME)));
}

static bool may_have_rule_set(struct call *call, int rule_set)
{
    if (rule_set < 0)
        return refuse(call, "bad_argument", "The rules must be one of these: %s.", RULE_SET_NAMES);
    return rule_set == TA_JAPANESE || !call_argument(call, "name")->player->is_remote ||
           refuse(call, "not_allowed",
                  "The old server referees that game, and it knows only the Japanese rules.");
}

static void run_challenge(struct call *call)
{
    if (call_argument(call, "correspondence")->is_on) {
        slow_challenge(call);
        return;
    }
    const struct argument *size = call_argument(call, "size"), *time = call_argument(call, "time"),
                          *color = call_argument(call, "color"), *handicap = call_argument(call, "handicap"),
                          *komi = call_argument(call, "komi");
    int rule_set = call_word(call, "rules") ? ta_rule_set_find(call_word(call, "rules")) : ANY_RULE_SET;
    if (call_word(call, "rules") && !may_have_rule_set(call, rule_set))
        return;
    if (!size->word && !time->word && !color->word && !handicap->word && !komi->word &&
        !call_argument(call, "name")->player->is_remote) {
        offer_decided_game(call, call_argument(call, "name")->player, rule_set,
                           call_argument(call, "private")->is_on);
        return;
    }
    ta_terms terms = call->player->room->terms;
    if (rule_set != ANY_RULE_SET)
        ta_terms_set_rule_set(&terms, (ta_rule_set)rule_set);
    if (call_argument(call, "private")->is_on)
        offer_make_private(&terms);
    if (offer_read_terms(call, &terms))
        offer_game(call, call_argument(call, "name")->player, color->word ? color->color : TA_NONE, &terms);
}

static void run_private(struct call *call)
{
    offer_decided_game(call, call_argument(call, "name")->player, ANY_RULE_SET, true);
}

/* The opponent's challenge, if it has this size and leaves the caller this colour. */
static struct challenge *find_mirrored(struct call *call, const struct argument *color,
                                       const struct argument *size)
{
    struct challenge *challenge = challenge_find(call_argument(call, "name")->player, call->player);
    if (!challenge || (size->word && size->number != challenge->terms.width))
        return NULL;
    bool color_fits =
        !color->word || challenge->color == TA_NONE || color->color == ta_opponent(challenge->color);
    return color_fits ? challenge : NULL;
}

static void run_match(struct call *call)
{
    enum { USUAL_MINUTES = 10 };
    const struct argument *color = call_argument(call, "color"), *size = call_argument(call, "size"),
                          *main = call_argument(call, "minutes"),
                          *overtime = call_argument(call, "overtime_minutes");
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
    offer_game(call, call_argument(call, "name")->player, color->word ? color->color : TA_NONE, &terms);
}

static bool mirrors(struct nmatch_time time, const struct challenge *challenge, enum dialog dialog)
{
    struct nmatch_time shown = nmatch_time_shown(&challenge->terms.time, dialog);
    if (!time.blocks && !time.block_s) /* qGo never sends the reserve back */
        shown.blocks = shown.block_s = 0;
    return memcmp(&shown, &time, sizeof time) == 0;
}

static void run_nmatch(struct call *call)
{
    const struct argument *color = call_argument(call, "color"), *size = call_argument(call, "size");
    struct nmatch_time time = {call_argument(call, "main")->number, call_argument(call, "period")->number,
                               call_argument(call, "stones")->number, call_argument(call, "blocks")->number,
                               call_argument(call, "block")->number};
    ta_terms terms = call->player->room->terms;
    terms.width = terms.height = size->number;
    terms.time = nmatch_time_control(time);
    set_handicap(&terms, call_argument(call, "handicap")->number);

    struct challenge *challenge = find_mirrored(call, color, size);
    if (challenge && challenge->terms.handicap == terms.handicap &&
        (mirrors(time, challenge, DIALOG_EXACT) || mirrors(time, challenge, call->session->dialog)))
        challenge_accept(call, challenge);
    else if (call_argument(call, "delay")->number)
        refuse(call, "bad_time", "This server has no delay clock. Make the last number 0.");
    else
        offer_game(call, call_argument(call, "name")->player, color->color, &terms);
}

/* q5Go's ranges, as it comes, would shut out 9x9 and NHK time without its user's knowing. */
static void run_nmatchrange(struct call *call)
{
    notice(call, "Ranges keep no challenge away here. Use prefer to say what you want, or rest to get none.");
}

// clang-format off
const struct command offer_commands[] = {
    {"challenge", NULL, FOR_PLAYERS, run_challenge,
     "Offer someone a game.\n"
     "With the name alone, the terms come from what you both prefer and your classes.\n"
     "Otherwise what you leave out is as the room has it. SIZE is 19, or 9x13 for a rectangle.\n"
     "COLOR is yours: black, white or nigiri. TIME is one of these, in seconds:\n"
     "  nhk:30/60/10         a move / a reserve block / blocks\n"
     "  byoyomi:600/30/3     main time / a period / periods\n"
     "  canadian:600/300/25  main time / a period / stones\n"
     "  fischer:300/10       main time / added for each move\n"
     "  absolute:900\n"
     "  untimed\n"
     "RULES is one of " RULE_SET_NAMES ".\n"
     "With CORRESPONDENCE on, it is the same as correspond.",
     {NEED("name", PLAYER), MAY("size", WORD), MAY("time", WORD), MAY("color", COLOR),
      MAY("handicap", NUMBER), MAY("komi", POINTS), MAY("rules", WORD), MAY("private", SWITCH),
      MAY("correspondence", SWITCH)}, COMMAND_REACHES_ABSENT, .relay = RELAY_CHALLENGE},
    {"private", NULL, FOR_PLAYERS, run_private,
     "Offer someone a game that nobody else can see, and that is not rated.\n"
     "The terms come from what you both prefer. To name them, use challenge with PRIVATE on.",
     {NEED("name", PLAYER)}, .since = RELEASE_0_2},
    {"match", NULL, FOR_PLAYERS, run_match,
     "Offer or accept a game with Canadian overtime, as on IGS.\n"
     "COLOR is yours, B or W. Overtime is for 25 stones. With both times 0 the game is untimed.\n"
     "Example: match bob B 19 10 10",
     {NEED("name", PLAYER), MAY("color", COLOR), MAY("size", NUMBER), MAY("minutes", NUMBER),
      MAY("overtime_minutes", NUMBER)}, .relay = RELAY_CHALLENGE},
    {"nmatch", NULL, FOR_PLAYERS, run_nmatch,
     "Offer or accept a game with a handicap or byo-yomi, as on IGS.\n"
     "Times are in seconds, and DELAY must be 0. NHK time: nmatch bob N 0 19 0 30 1 10 60 0",
     {NEED("name", PLAYER), NEED("color", COLOR), NEED("handicap", NUMBER), NEED("size", NUMBER),
      NEED("main", NUMBER), NEED("period", NUMBER), NEED("stones", NUMBER), MAY("blocks", NUMBER),
      MAY("block", NUMBER), MAY("delay", NUMBER)}, .relay = RELAY_CHALLENGE},
    {"nmatchrange", NULL, FOR_PLAYERS, run_nmatchrange,
     "Accept the ranges that an IGS client declares. They change nothing; see prefer.",
     {MAY("ranges", TEXT)}, COMMAND_READS_ONLY, .since = RELEASE_0_2},
    {0},
};
// clang-format on
