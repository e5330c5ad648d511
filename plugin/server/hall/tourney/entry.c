/* Who plays in a tournament: entries, withdrawals and absences. */
#include <stdlib.h>
#include <string.h>

#include "server/base/buffer.h"
#include "server/hall/people/people.h"
#include "server/hall/tourney/league.h"
#include "server/hall/tourney/namesakes.h"

ta_status tourney_enter_all(struct hall *hall, ta_tourney *state, const ta_entrant *entrants, int count)
{
    ta_status status = TA_OK;
    for (int i = 0; i < count && status == TA_OK; i++)
        status = ta_tourney_enter(state, &entrants[i], (uint32_t)hall_random(hall));
    return status;
}

static void take_class(ta_entrant *entrant, int class_number)
{
    if (class_number > TA_WEAKEST_CLASS)
        ta_entrant_set_grade(entrant, ta_grade_of_class(class_number));
    else
        entrant->class_number = class_number;
}

/* Online, a player is an account. Over the board one may have one, to protest and to be told of pairings. */
static bool check_account(struct call *call, const struct tourney *tourney, ta_entrant *entrant, int number)
{
    if (!*entrant->account && tourney_is_online(tourney))
        COPY_TEXT(entrant->account, entrant->name);
    if (!*entrant->account)
        return true;
    if (!call_check_name(call, entrant->account))
        return false;
    const struct player *player = player_find(call->hall, entrant->account);
    int holder = (int)(intptr_t)map_get(&tourney->numbers, name_key(entrant->account));
    if (player && player->is_bot)
        return refuse(call, "not_allowed", "Bots do not play in events.");
    if (player && !entrant->class_number)
        take_class(entrant, player->account.class_number);
    return !holder || holder == number ||
           refuse(call, "entered", "%s has entered already, as number %d.", entrant->account, holder);
}

static void enter(struct call *call, struct tourney *tourney, ta_entrant *entrant)
{
    int number = ta_tourney_player_count(tourney->state) + 1;
    bool has_place = entrant->division || !ta_plan_has_divisions(ta_tourney_plan(tourney->state));
    if (check_account(call, tourney, entrant, number) &&
        tourney_did(
            call, tourney, tourney_enter_all(call->hall, tourney->state, entrant, 1), "%p",
            ROUND_NOW(tourney) && has_place
                ? PHRASE("%s enters as number %d, and plays from the next round.", entrant->name, number)
                : PHRASE("%s enters as number %d.", entrant->name, number))) {
        tourney_index(tourney, number);
        if (ROUND_NOW(tourney) && !has_place)
            caution(call, "no_division", "The divisions are under way, so %s plays from the next season.",
                    entrant->name);
        if (call_is_by_director(call) && tourney_namesakes(tourney)[number])
            caution(call, "namesake", "Another player is named %s too. Lists give their start numbers.",
                    entrant->name);
        if (*entrant->account && !tourney_player(tourney, number))
            caution(call, "account_unseen",
                    "No account named %s is logged in just now, so check the spelling.", entrant->account);
        if (!tourney_is_online(tourney) && ta_tourney_is_fresh(tourney->state))
            notice(call, "To take them into round %d, use event unpair and then event pair.",
                   ROUND_NOW(tourney));
    }
}

void run_event_add(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    ta_entrant entrant = {0};
    if (tourney && tourney_read_entrant(call, call_word(call, "details"), &entrant))
        enter(call, tourney, &entrant);
}

static void note_open_game(struct call *call, const struct tourney *tourney, int number)
{
    int round = ROUND_NOW(tourney),
        board = round ? ta_tourney_card_line(tourney->state, number, round).board : 0;
    const ta_pairing *pairing = ta_tourney_board(tourney->state, round, board);
    if (!pairing || pairing->outcome != TA_OUTCOME_PENDING)
        return;
    if (!tourney_is_online(tourney))
        caution(call, "result_wanted",
                "Board %d of round %d still needs a result, unless the round is taken back.", board, round);
    else if (pairing->game)
        caution(call, "game_goes_on", "The game of round %d goes on.", round);
    else
        caution(call, "game_forfeited", "The game of round %d has not begun, and is forfeited.", round);
}

static void set_withdrawn(struct call *call, struct tourney *tourney, int number, bool is_withdrawn)
{
    const char *name = NAME_OF(tourney, number);
    int next = ROUND_NOW(tourney) + 1;
    if (ta_tourney_presence(tourney->state, number) == (is_withdrawn ? TA_WITHDRAWN : TA_PRESENT))
        notice(call, "%p",
               is_withdrawn ? PHRASE("%s has withdrawn already.", name)
                            : PHRASE("%s is in the event already.", name));
    else if (ta_tourney_stage(tourney->state) == TA_STAGE_CLOSED)
        refuse_unless_ok(call, TA_TOURNEY_CLOSED);
    else if (tourney_did(call, tourney, ta_tourney_withdraw(tourney->state, number, is_withdrawn), "%p",
                         is_withdrawn ? PHRASE("%s withdraws from round %d on.", name, next)
                                      : PHRASE("%s plays again from round %d on.", name, next)) &&
             is_withdrawn)
        note_open_game(call, tourney, number);
}

void run_event_enter(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    const struct account *account = &call->player->account;
    const struct room *room = hall_room(call->hall, ta_tourney_plan(tourney->state)->room);
    ta_entrant entrant = {.rating = max_int((int)account->rating_points, 0)};
    COPY_TEXT(entrant.name, account->name);
    if (!tourney_is_online(tourney))
        refuse(call, "not_allowed", "That event is played over the board. Its director takes the entries.");
    if (call->is_answered || !tourney_check_log_has_room(call, tourney))
        return;
    if (tourney_number_of(tourney, call->player))
        set_withdrawn(call, tourney, tourney_number_of(tourney, call->player), false);
    else if (!room || refuse_unless_permitted(call, &(struct question){MAY_ENTER, call->player, room}))
        enter(call, tourney, &entrant);
}

/* Moves the file's newcomers to its front, and counts them. */
static int keep_newcomers(const struct tourney *tourney, struct upload *file)
{
    int *players = namesakes_match(tourney->state, file->entrants, file->entrant_count), count = 0;
    for (int i = 0; i < file->entrant_count; i++)
        if (!players[i])
            file->entrants[count++] = file->entrants[i];
    free(players);
    return count;
}

static void import_newcomers(struct call *call, struct tourney *tourney, struct upload *file)
{
    int first = ta_tourney_player_count(tourney->state) + 1, count = keep_newcomers(tourney, file);
    int known = file->entrant_count - count;
    if (known)
        caution(call, "entered_already", "%p",
                PLURAL(known, "%d player of the file has entered already, and is left as entered.",
                       "%d players of the file have entered already, and are left as entered.", known));
    if (!count || !refuse_unless_ok(call, ta_tourney_has_places(tourney->state, count)))
        return;
    ta_status status = tourney_enter_all(call->hall, tourney->state, file->entrants, count);
    tourney_index(tourney, first);
    if (!tourney_did(call, tourney, status, "%p",
                     count > 1
                         ? PHRASE("%d players enter, as numbers %d to %d.", count, first, first + count - 1)
                         : PHRASE("%s enters as number %d.", file->entrants->name, first)))
        return;
    for (int number = first; number < first + count; number++) {
        if (tourney_namesakes(tourney)[number]) {
            caution(call, "namesake",
                    "Some players have the same name, such as %s. Check that nobody has entered twice.",
                    NAME_OF(tourney, number));
            break;
        }
    }
}

static void after_import(struct call *call, struct job *job)
{
    struct upload *file = upload_of(job);
    struct tourney *tourney = tourney_find(call, file->tourney);
    if (!tourney)
        return;
    if (!job->succeeded || file->state) {
        refuse(call, "bad_file", "%p",
               file->state
                   ? PHRASE("That file holds a whole event, and is no roster. Make a new event of it.")
                   : PHRASE(IN_CONTEXT("why a file cannot be read, in English", "%s"), file->finding.text));
        return;
    }
    tell_guesses(call, file);
    import_newcomers(call, tourney, file);
}

void run_event_import(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (tourney && tourney_is_online(tourney))
        refuse(call, "not_allowed", "An online event has no roster: its players enter by themselves.");
    struct job *job = call->is_answered ? NULL : job_with_upload(call, &job_read_players);
    if (!job)
        return;
    COPY_TEXT(upload_of(job)->encoding, call_word(call, "encoding") ?: "");
    call_defer(call, job, after_import);
}

void run_event_edit(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = tourney ? tourney_entrant_given(call, tourney, call_word(call, "player")) : 0;
    if (!number)
        return;
    ta_entrant before = *ta_tourney_entrant(tourney->state, number), entrant = before;
    if (tourney_read_entrant(call, call_word(call, "details"), &entrant) &&
        check_account(call, tourney, &entrant, number) &&
        tourney_did(call, tourney, ta_tourney_amend(tourney->state, number, &entrant),
                    "Number %d, %s, is changed: %s", number, before.name, call_word(call, "details")))
        tourney_index(tourney, 1);
}

static bool strike(struct call *call, struct tourney *tourney, int number)
{
    ta_entrant entrant = *ta_tourney_entrant(tourney->state, number);
    if (ta_tourney_strike(tourney->state, number) != TA_OK)
        return false;
    tourney_index(tourney, 1);
    return tourney_did(call, tourney, TA_OK, "%s is struck from the list.", entrant.name);
}

void run_event_remove(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = tourney ? tourney_entrant_given(call, tourney, call_word(call, "player")) : 0;
    if (!number)
        return;
    if (!strike(call, tourney, number))
        refuse(call, "rounds_begun",
               "Once there is a round, a penalty or a protest, a player can only withdraw.");
    else if (number <= ta_tourney_player_count(tourney->state))
        caution(call, "renumbered", "The players after number %d have each moved up by one.", number);
}

ta_status tourney_draw(struct tourney *tourney, const char *by)
{
    ta_status status = ta_tourney_draw(tourney->state, hall_random(tourney->hall));
    if (status == TA_OK) {
        tourney_index(tourney, 1);
        tourney_log(tourney, by, "The start numbers are drawn.");
    }
    return status;
}

void run_event_draw(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    league_form_divisions(tourney, call_author(call));
    if (!tourney_awaits_draw(tourney->state))
        notice(call, "The start numbers are settled already.");
    else if (refuse_unless_ok(call, tourney_draw(tourney, call_author(call))))
        caution(call, "renumbered", "The start numbers are drawn.");
}

void run_event_withdraw(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = tourney ? tourney_own_entrant_given(call, tourney, call_word(call, "player")) : 0;
    /* Whoever leaves an online event before it begins has no place in its table. */
    if (number && !(tourney_is_online(tourney) && strike(call, tourney, number)))
        set_withdrawn(call, tourney, number, true);
}

void run_event_return(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = tourney ? tourney_own_entrant_given(call, tourney, call_word(call, "player")) : 0;
    if (number)
        set_withdrawn(call, tourney, number, false);
}

static ta_sitting next_absence(const struct tourney *tourney, int number, int round)
{
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    int paid = 0;
    for (int other = 1; other <= TA_MAX_ROUNDS; other++)
        paid += other != round && ta_tourney_excuse_of(tourney->state, number, other) == TA_SIT_ABSENT_HALF;
    return plan->system == TA_MONRAD && paid < plan->paid_absences ? TA_SIT_ABSENT_HALF : TA_SIT_ABSENT;
}

static void excuse(struct call *call, bool is_absent)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    int number = tourney ? tourney_own_entrant_given(call, tourney, call_word(call, "player")) : 0;
    if (!number)
        return;
    int round = call_word(call, "round") ? call_argument(call, "round")->number : ROUND_NOW(tourney) + 1;
    if (round < 1 || round > ta_tourney_planned_rounds(tourney->state)) {
        refuse(call, "no_round", "%p",
               PLURAL(ta_tourney_planned_rounds(tourney->state), "The event has %d round.",
                      "The event has %d rounds.", ta_tourney_planned_rounds(tourney->state)));
        return;
    }
    if (round <= ROUND_NOW(tourney)) {
        refuse(call, "rounds_begun",
               "Round %d has been paired. Take it back first, or enter the game as a forfeit.", round);
        return;
    }
    ta_sitting sitting = is_absent ? next_absence(tourney, number, round) : TA_SIT_AT_BOARD;
    const char *name = NAME_OF(tourney, number);
    const struct phrase *change = sitting == TA_SIT_ABSENT_HALF
                                      ? PHRASE("%s sits out round %d, for half a point.", name, round)
                                  : is_absent ? PHRASE("%s sits out round %d.", name, round)
                                              : PHRASE("%s plays in round %d.", name, round);
    tourney_did(call, tourney, ta_tourney_excuse(tourney->state, number, round, sitting), "%p", change);
}

void run_event_absent(struct call *call)
{
    excuse(call, true);
}

void run_event_present(struct call *call)
{
    excuse(call, false);
}
