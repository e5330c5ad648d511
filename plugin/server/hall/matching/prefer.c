/* Saying what one wants of a game, and seeing what would come of it. */
#include <strings.h>

#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"

static bool change_conditions(struct call *call, const char *setting, const char *value)
{
    const struct room *room = call->player->room;
    bool is_reset = strcasecmp(setting, "reset") == 0 && !value;
    ta_contender contender = profile_contender(call->player, room);
    ta_match_rules rules = room_match_rules(room);
    char reason[TA_REASON_TEXT_SIZE];
    if (!is_reset && ta_conditions_set(&contender.conditions, setting, value ? value : "", reason) != TA_OK)
        return refuse(call, "bad_conditions", IN_CONTEXT("why conditions are refused, in English", "%s"),
                      reason);
    if (!is_reset && !refuse_unless_ok(call, ta_contender_check(&contender, &rules)))
        return false;
    struct habit *habit = profile_habit_for(call->player, room);
    habit->has_conditions = !is_reset;
    habit->conditions = contender.conditions;
    profile_save(call->hall, call->player);
    pursuits_note(call->hall, call->player);
    if (call->player->waiting)
        call->player->waiting->is_widened = false;
    queue_refresh(call->hall, call->player);
    return true;
}

static void run_prefer(struct call *call)
{
    const char *setting = call_word(call, "setting");
    if (!setting || change_conditions(call, setting, call_word(call, "value")))
        reply(call, MESSAGE(MESSAGE_CONDITIONS,
                            .conditions = {call->player->room->name,
                                           profile_conditions_in(call->player, call->player->room),
                                           setting ? ta_setting_find(setting) : -1}));
}

int table_difference(int classes)
{
    return min_int(max_int(classes, -classes), TA_WEAKEST_CLASS - 1);
}

/* An opponent who goes along with whatever the other wants. */
static ta_contender obliging(const ta_contender *other, int class_number)
{
    return (ta_contender){class_number, other->conditions, other->needs_fixed_stones};
}

/* In English this is ta_obstacle_format. */
struct phrase obstacle_phrase(ta_obstacle obstacle)
{
    static const char *const names[] = {
        IN_CONTEXT("setting", "board"),     IN_CONTEXT("setting", "time"), IN_CONTEXT("setting", "handicap"),
        IN_CONTEXT("setting", "placement"), IN_CONTEXT("setting", "gap"),  IN_CONTEXT("setting", "classes"),
        IN_CONTEXT("setting", "stones"),    IN_CONTEXT("setting", "move"), IN_CONTEXT("setting", "block"),
        IN_CONTEXT("setting", "blocks"),    IN_CONTEXT("setting", "main"), IN_CONTEXT("setting", "byoyomi"),
        IN_CONTEXT("setting", "rules"),
    };
    static const char *const causes[LENGTH(names)] = {
        [TA_SETTING_BOARD] = WORDS("you insist on different boards"),
        [TA_SETTING_TIME] = WORDS("you insist on different times"),
        [TA_SETTING_HANDICAP] =
            WORDS("one of you insists on an even game, and the other or the room on the table"),
        [TA_SETTING_PLACEMENT] = WORDS("one of you insists on free stones, and the other needs fixed ones"),
        [TA_SETTING_GAP] = WORDS("one of you wants more games against others before you meet again"),
        [TA_SETTING_CLASSES] = WORDS("the difference between your classes is outside one of your ranges"),
        [TA_SETTING_RULES] = WORDS("you do not accept the same rules"),
    };
    const struct phrase *name = PHRASE_OF(names[obstacle.setting]);
    const struct phrase *cause = PHRASE_OF(causes[obstacle.setting] ?: WORDS("your ranges do not overlap"));
    if (!ta_setting_about(obstacle.setting)->is_per_board)
        return phrase_print("The setting \"%p\" stands in the way: %p.", name, cause);
    int size = ta_board_kind_size(obstacle.board);
    return phrase_print("The setting \"%p\" stands in the way on %dx%d: %p.", name, size, size, cause);
}

static bool decide(struct call *call, const struct room *room, const ta_contender sides[2],
                   const int games_since[2], struct offer *offer)
{
    ta_match_rules rules = room_match_rules(room);
    ta_match matches[2];
    ta_obstacle obstacle;
    ta_status status = ta_match_decide(&rules, &sides[0], &sides[1], games_since, 0, &matches[0], &obstacle);
    if (status == TA_NO_GAME)
        return refuse_with(call, MESSAGE(MESSAGE_REFUSAL, .code = "no_terms",
                                         .phrase = KEPT(obstacle_phrase(obstacle)),
                                         .setting = ta_setting_about(obstacle.setting)->name));
    if (!refuse_unless_ok(call, status))
        return false;
    /* A draw for colours is left for the start, so that nobody can decline on seeing how it fell. */
    ta_match_decide(&rules, &sides[0], &sides[1], games_since, 1, &matches[1], NULL);
    offer->terms = matches[0].terms;
    offer->color =
        matches[0].first_color == matches[1].first_color ? ta_opponent(matches[0].first_color) : TA_NONE;
    return true;
}

bool offer_decide(struct call *call, const struct player *opponent, struct offer *offer)
{
    const struct room *room = call->player->room;
    ta_contender sides[2] = {profile_contender(opponent, room), profile_contender(call->player, room)};
    int games_since[2] = {profile_games_since_meeting(opponent, call->player),
                          profile_games_since_meeting(call->player, opponent)};
    if (opponent->is_bot) { /* who is asked for by name, whatever the classes and the gap */
        sides[1].conditions.gap = 0;
        for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++)
            sides[1].conditions.on[board].classes = (ta_range){0, TA_WEAKEST_CLASS - 1};
        sides[0] = obliging(&sides[1], opponent->account.class_number);
    }
    return decide(call, room, sides, games_since, offer);
}

/* Against a class, and not a name: another player's conditions are their own business. */
static void run_terms(struct call *call)
{
    int class_number;
    ta_contender own = profile_contender(call->player, call->player->room);
    struct offer offer;
    if (call_read_class(call, call_word(call, "rank"), &class_number) &&
        decide(call, call->player->room, (ta_contender[]){obliging(&own, class_number), own},
               (int[]){TA_NEVER_MET, TA_NEVER_MET}, &offer))
        reply(call, MESSAGE(MESSAGE_TERMS, .preview = {class_number, offer.color, &offer.terms}));
}

// clang-format off
const struct command condition_commands[] = {
    {"prefer", NULL, FOR_PLAYERS, run_prefer,
     "Show the conditions that you want in this room, or change one.\n"
     "  prefer board 9 absolute   only 9x9; without the last word it is a preference\n"
     "  prefer move 15 20 30      the least, the wished and the greatest\n"
     "  prefer move 9x9 10        for one board\n"
     "  prefer reset              back to the room's",
     {MAY("setting", WORD), MAY("value", TEXT)}},
    {"terms", NULL, FOR_PLAYERS, run_terms,
     "Show the game that your conditions give against a rank or a class.",
     {NEED("rank", WORD)}, COMMAND_READS_ONLY | COMMAND_YIELDS_NAME},
    {0},
};
// clang-format on
