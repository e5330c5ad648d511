/* What the commands of tournaments name: events, players, boards and settings. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/base/buffer.h"
#include "server/base/words.h"
#include "server/hall/tourney/inside.h"
#include "server/hall/tourney/stamp.h"

bool call_is_by_director(const struct call *call)
{
    return call->session->is_operator || call->player->account.role == ROLE_ADMIN;
}

static void refuse_stamp(struct call *call, enum stamp_kind kind)
{
    const char *what = kind == STAMP_PLAYER    ? WORDS("That player's entry has changed since you opened it.")
                       : kind == STAMP_BOARD   ? WORDS("That board has changed since you opened it.")
                       : kind == STAMP_ROUND   ? WORDS("The pairings have changed since you saw them.")
                       : kind == STAMP_PROTEST ? WORDS("That protest has been answered meanwhile.")
                                               : WORDS("The settings have changed since you opened them.");
    refuse(call, "changed", "%p Nothing was done. Please look again.", PHRASE_OF(what));
}

/* Stamps are the director's: others could try them to find out what is private. */
struct tourney *tourney_find(struct call *call, const char *word)
{
    char name[STAMPED_NAME_SIZE];
    COPY_TEXT(name, word);
    const char *stamps = call_is_by_director(call) ? strchr(word, '/') : NULL;
    if (stamps)
        name[strcspn(name, "/")] = '\0';
    struct tourney *tourney = hall_tourney(call->hall, name);
    if (!tourney)
        refuse(call, "no_event", "No event is named \"%s\".\tUse event list to see them.", name);
    else if (tourney->is_damaged)
        refuse(call, "bad_record", "The record of that event is damaged, or from a later version.");
    for (; tourney && stamps && !call->is_answered; stamps = strchr(stamps + 1, '/'))
        if (!stamp_is_current(tourney->state, stamps + 1))
            refuse_stamp(call, (enum stamp_kind)stamps[1]);
    return call->is_answered ? NULL : tourney;
}

/* Lowers the letters of ASCII and Latin-1, which is as far as the hall's knowledge of Unicode goes. */
static void fold(char folded[TA_DETAIL_SIZE + 1], const char *text)
{
    copy_text(folded, TA_DETAIL_SIZE + 1, text);
    for (unsigned char *at = (unsigned char *)folded, last = 0; *at; last = *at++)
        if ((*at >= 'A' && *at <= 'Z') || (last == 0xC3 && *at >= 0x80 && *at <= 0x9E))
            *at += 'a' - 'A';
}

enum fit { FITS_WHOLE, FITS_WORDS, FITS_START, FITS_NOT };

/* Both are folded. Japanese has no blanks between its words, so there any part is a start. */
static enum fit fit_of(const char *name, const char *typed)
{
    enum fit best = FITS_NOT;
    for (const char *at = name; (at = strstr(at, typed)); at++) {
        bool begins = at == name || strchr(" ,-", at[-1]), ends = strchr(" ,-", at[strlen(typed)]);
        if (begins && ends)
            return strcmp(name, typed) == 0 ? FITS_WHOLE : FITS_WORDS;
        if (begins || (unsigned char)*typed >= 0xE0)
            best = FITS_START;
    }
    return best;
}

/* A start number, a key such as "@7", "me", or enough of a name to fit one player better than any other. */
int tourney_entrant_given(struct call *call, const struct tourney *tourney, const char *word)
{
    int64_t number;
    if (!word || strcasecmp(word, "me") == 0)
        return tourney_number_of(tourney, call->player)
                   ?: refuse(call, "no_entrant", "%p",
                             call_is_by_director(call)
                                 ? PHRASE("You have not entered that event. Name a player.")
                                 : PHRASE("You have not entered that event."));
    int count = ta_tourney_player_count(tourney->state);
    if (*word == '@' && read_integer(word + 1, &number))
        return ta_tourney_find_key(tourney->state, number < INT32_MAX && number > 0 ? (int)number : 0)
                   ?: refuse(call, "no_entrant", "That player is no longer in the event.");
    if (read_integer(word, &number))
        return number >= 1 && number <= count
                   ? (int)number
                   : refuse(call, "no_entrant", "No player has that number. The event has %d.", count);

    int best[2] = {0}; /* the first two that fit as well as any */
    enum fit best_fit = FITS_NOT;
    char typed[TA_DETAIL_SIZE + 1], name[TA_DETAIL_SIZE + 1];
    fold(typed, word);
    for (int player = 1; player <= count; player++) {
        fold(name, NAME_OF(tourney, player));
        enum fit fit = fit_of(name, typed);
        if (fit < best_fit) {
            best_fit = fit;
            best[0] = player;
            best[1] = 0;
        } else if (fit == best_fit && best[0] && !best[1]) {
            best[1] = player;
        }
    }
    if (best[1])
        return refuse(call, "no_entrant", "That may be %s, number %d, or %s, number %d. Give the number.",
                      NAME_OF(tourney, best[0]), best[0], NAME_OF(tourney, best[1]), best[1]);
    return best[0] ?: refuse(call, "no_entrant", "No player of that event is named \"%s\".", word);
}

bool tourney_check_log_has_room(struct call *call, const struct tourney *tourney)
{
    return tourney->log_count < MAX_LOG_FOR_PLAYERS ||
           refuse(call, "full", "The event's log is full. Ask an admin.");
}

/* Players act for themselves, and the director for anybody. */
int tourney_own_entrant_given(struct call *call, const struct tourney *tourney, const char *word)
{
    int number = tourney_entrant_given(call, tourney, word);
    if (!number || call_is_by_director(call))
        return number;
    if (number != tourney_number_of(tourney, call->player))
        return refuse(call, "not_permitted", "Only that player or an admin may do that.");
    return tourney_check_log_has_room(call, tourney) ? number : 0;
}

int tourney_round_given(struct call *call, const struct tourney *tourney, const struct argument *argument)
{
    int last = ROUND_NOW(tourney), round = argument->word ? argument->number : last;
    if (!last)
        return refuse(call, "no_round", "No round has been paired yet.");
    return round >= 1 && round <= last ? round
                                       : refuse(call, "no_round", "The last round paired is %d.", last);
}

const ta_pairing *tourney_board_given(struct call *call, const struct tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    if (round && !pairing)
        refuse(call, "no_board", "Round %d has boards 1 to %d.", round,
               ta_tourney_board_count(tourney->state, round));
    return pairing;
}

/* ---- Settings ---- */

struct setting {
    char key[32];
    struct buffer value;
};

/* Inside quotes, two of them stand for one. NULL if they are not closed. */
static const char *read_value(const char *text, struct buffer *value)
{
    bool is_quoted = *text == '"';
    value->length = 0;
    for (text += is_quoted;; text += 2) {
        size_t length = strcspn(text, is_quoted ? "\"" : " ");
        text += length;
        bool is_doubled = is_quoted && text[0] == '"' && text[1] == '"';
        buffer_add(value, text - length, length + is_doubled);
        if (!is_doubled)
            return is_quoted && !*text ? NULL : text + is_quoted;
    }
}

/* False at the end, and after a refusal. */
static bool next_setting(struct call *call, const char **text, struct setting *setting)
{
    const char *key = *text ? *text + strspn(*text, " ") : "";
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz-");
    if (!*key || call->is_answered)
        return false;
    *text = key[length] == '=' && length < sizeof setting->key ? read_value(key + length + 1, &setting->value)
                                                               : NULL;
    snprintf(setting->key, sizeof setting->key, "%.*s", (int)length, key);
    return *text ||
           refuse(call, "bad_argument", "Write each setting as key=value, or as key=\"several words\".");
}

/* Rewrites a value that was not taken, such as "McMahon" or "2 dan", as it is stored: "mcmahon", "2d". */
static const char *respell(struct setting *setting)
{
    char *value = setting->value.bytes;
    for (char *at = value; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    size_t digits = strspn(value, "0123456789");
    const char *unit = value + digits + strspn(value + digits, " -");
    static const char *const units[] = {"k", "kyu", "d", "dan", "p", "pro"};
    for (size_t i = 0; digits && i < LENGTH(units); i++) {
        if (strcmp(unit, units[i]) == 0) {
            copy_text(value + digits, 2, units[i]);
            break;
        }
    }
    return value;
}

static void refuse_setting(struct call *call, const struct setting *setting,
                           const ta_detail *(*detail_at)(int))
{
    struct buffer keys = {0};
    for (int i = 0; detail_at(i) && !call->is_answered; i++) {
        buffer_print(&keys, "%s%s", i ? ", " : "", detail_at(i)->key);
        if (strcmp(detail_at(i)->key, setting->key) == 0)
            refuse(call, "bad_argument", "The setting %s must be %s.", setting->key, detail_at(i)->expected);
    }
    if (!call->is_answered)
        refuse(call, "bad_argument", "There is no setting %s. There are %s.", setting->key, keys.bytes);
    buffer_free(&keys);
}

/* Only a new last day is held to this, so that either day can be moved first when an event is put off. */
static bool check_last_day(struct call *call, const ta_plan *plan, const ta_plan *before)
{
    if (strcmp(plan->last_day, before->last_day) != 0 && ta_plan_has_days_reversed(plan))
        return refuse(call, "bad_argument",
                      "The last day cannot be before the first, %s. Change first-day too.", plan->first_day);
    return true;
}

static bool check_start(struct call *call, const ta_plan *plan, const ta_plan *before)
{
    enum { THIS_MINUTE_S = 60 };
    if (plan->starts_unix_s && plan->starts_unix_s != before->starts_unix_s &&
        plan->starts_unix_s <= hall_unix_s(call->hall) - THIS_MINUTE_S)
        return refuse(call, "bad_argument",
                      "That start, %p, has passed. Choose a later one, or leave it empty and begin by hand.",
                      KEPT(phrase_moment(plan->starts_unix_s)));
    return true;
}

static bool check_range(struct call *call, const ta_plan *plan)
{
    const ta_weighting *rules = &plan->weighting;
    return !ta_plan_is_weighted(plan) || rules->floor <= rules->bar ||
           refuse(call, "bad_argument", "The floor cannot be above the bar.");
}

static bool read_settings(struct call *call, const char *text, ta_plan *plan, char encoding[ENCODING_SIZE])
{
    struct setting setting = {0};
    while (next_setting(call, &text, &setting)) {
        if (encoding && strcmp(setting.key, "encoding") == 0)
            copy_text(encoding, ENCODING_SIZE, setting.value.bytes);
        else if (ta_plan_set_strictly(plan, setting.key, setting.value.bytes) != TA_OK &&
                 ta_plan_set_strictly(plan, setting.key, respell(&setting)) != TA_OK)
            refuse_setting(call, &setting, ta_plan_detail);
    }
    buffer_free(&setting.value);
    return !call->is_answered;
}

/* With a new system they are read twice, the second time over what is customary in it. */
bool tourney_read_plan(struct call *call, const char *text, ta_plan *plan, char encoding[ENCODING_SIZE])
{
    const ta_plan before = *plan;
    if (read_settings(call, text, plan, encoding) &&
        (plan->system != before.system || plan->rule_set != before.rule_set)) {
        const ta_plan named = *plan;
        *plan = before;
        if (named.system != before.system)
            ta_plan_adopt_system(plan, named.system);
        ta_plan_adopt_rules(plan, named.rule_set);
        read_settings(call, text, plan, encoding);
    }
    return !call->is_answered && check_last_day(call, plan, &before) && check_start(call, plan, &before) &&
           check_range(call, plan);
}

void tourney_warn_of_idle_settings(struct call *call, const char *text, const ta_plan *plan)
{
    struct setting setting = {0};
    while (next_setting(call, &text, &setting))
        for (int i = 0; ta_plan_detail(i); i++)
            if (strcmp(ta_plan_detail(i)->key, setting.key) == 0 && !detail_matters(plan, ta_plan_detail(i)))
                caution(call, "idle_setting",
                        "The setting %s has no effect, since the system is neither McMahon nor Swiss.",
                        setting.key);
    buffer_free(&setting.value);
}

bool tourney_read_entrant(struct call *call, const char *text, ta_entrant *entrant)
{
    struct setting setting = {0};
    if (!strchr(text, '='))
        return ta_entrant_set(entrant, "name", text) == TA_OK ||
               refuse(call, "too_long", "That name is too long. Please shorten it.\tIt can be %d bytes long.",
                      TA_LABEL_SIZE - 1);
    while (next_setting(call, &text, &setting))
        if (ta_entrant_set(entrant, setting.key, setting.value.bytes) != TA_OK &&
            ta_entrant_set(entrant, setting.key, respell(&setting)) != TA_OK)
            refuse_setting(call, &setting, ta_entrant_detail);
    buffer_free(&setting.value);
    return !call->is_answered && (*entrant->name || refuse(call, "bad_argument", "A player needs a name."));
}
