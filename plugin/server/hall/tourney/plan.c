/* A tournament's beginning and settings. */
#include <stdio.h>
#include <string.h>

#include "server/base/buffer.h"
#include "server/hall/people/people.h"
#include "server/hall/tourney/inside.h"

#define BY_CONFIGURATION "the configuration"

static void take_terms(ta_plan *plan, const struct room *room)
{
    COPY_TEXT(plan->room, room->name);
    plan->size = room->terms.width;
    plan->rule_set = room->terms.rule_set;
    plan->komi = room->terms.komi;
    plan->time = room->terms.time;
}

ta_plan plan_for_room(const struct room *room)
{
    ta_plan plan = ta_plan_default();
    take_terms(&plan, room);
    return plan;
}

static bool refuse_room(struct call *call, const char *name)
{
    struct buffer rooms = {0};
    for (int i = 0; hall_room_at(call->hall, i); i++)
        buffer_print(&rooms, "%s%s", i ? ", " : "", hall_room_at(call->hall, i)->name);
    refuse(call, "no_room", "There is no room \"%s\". The rooms are: %s.", name, rooms.bytes);
    buffer_free(&rooms);
    return false;
}

static bool check_room(struct call *call, const ta_plan *plan)
{
    if (*plan->room && !hall_room(call->hall, plan->room))
        return refuse_room(call, plan->room);
    return !*plan->room || plan->sport == TA_GO || refuse(call, "bad_argument", "Only Go is played online.");
}

bool tourney_check_new_name(struct call *call, const char *name)
{
    if (!tourney_name_is_valid(name))
        return refuse(
            call, "bad_name",
            "An event's name must be short, have no slash or double quote, and begin with no dot or dash.\tIt can be %d bytes long.",
            TOURNEY_NAME_SIZE - 1);
    if (hall_tourney(call->hall, name))
        return refuse(call, "name_in_use", "There is an event named \"%s\" already. Choose another name.",
                      name);
    return list_length(&call->hall->tourneys) < MAX_TOURNEYS ||
           refuse(call, "full", "The server has %d events. Delete an old one.", MAX_TOURNEYS);
}

/* When an event goes online its settings are read twice, the second time over its room's terms. */
static bool amend_plan(struct call *call, const char *text, ta_plan *plan)
{
    ta_plan before = *plan;
    if (!tourney_read_plan(call, text, plan, NULL))
        return false;
    bool has_moved = strcmp(plan->room, before.room) != 0;
    if ((has_moved || plan->sport != before.sport) && !check_room(call, plan))
        return false;
    if (!*plan->room || *before.room)
        return true;
    take_terms(plan, hall_room(call->hall, plan->room));
    return tourney_read_plan(call, text, plan, NULL);
}

static void warn_of_plan(struct call *call, const struct tourney *tourney)
{
    if (tourney_is_online(tourney) && ta_tourney_plan(tourney->state)->time.system == TA_UNTIMED)
        caution(call, "untimed", "Its games are untimed, so one player can hold up a round for days.");
    const ta_plan *plan = ta_tourney_plan(tourney->state);
    if (plan->division_size && !ta_plan_has_divisions(plan))
        caution(call, "no_divisions",
                "It has no divisions, since only all play all can have them.\tSet system=berger.");
    tourney_advise_on_bar(call, tourney);
    int rounds = ta_tourney_planned_rounds(tourney->state);
    if (ta_tourney_may_get_stuck(tourney->state) && ta_tourney_player_count(tourney->state))
        notice(
            call,
            "With fewer than %d players, %d rounds may run out of new opponents. If so, set fewer rounds or allow "
            "repeats; or choose system berger before the first round.",
            2 * rounds, rounds);
}

static void tell_opening(const struct tourney *tourney)
{
    if (tourney_is_online(tourney))
        tourney_tell_hall(tourney, TOURNEY_OPENED,
                          PHRASE("The event %s is open for entries. See event show.", tourney->name));
}

struct tourney *tourney_open(struct call *call, const char *name, ta_tourney *state)
{
    static const char *const systems[] = {WORDS("Monrad"), WORDS("Berger"), WORDS("double Berger"),
                                          WORDS("McMahon"), WORDS("Swiss")};
    struct tourney *tourney = tourney_adopt(call->hall, name, state);
    tourney_did(call, tourney, TA_OK, "The event %s is made: %p. Players: %d. Rounds: %d.", name,
                PHRASE_OF(systems[ta_tourney_plan(state)->system]), ta_tourney_player_count(state),
                ta_tourney_planned_rounds(state));
    warn_of_plan(call, tourney);
    tell_opening(tourney);
    return tourney;
}

void run_event_new(struct call *call)
{
    ta_plan plan = ta_plan_default();
    ta_tourney *state;
    if (tourney_check_new_name(call, call_word(call, "event")) &&
        amend_plan(call, call_word(call, "settings"), &plan) &&
        refuse_unless_ok(call, ta_tourney_new(&state, &plan))) {
        tourney_open(call, call_word(call, "event"), state);
        tourney_warn_of_idle_settings(call, call_word(call, "settings"), &plan);
    }
}

/* A TRF or OpenGotha file brings a whole tournament, whose plan the settings amend; a roster only players. */
static bool fill_from_file(struct call *call, struct upload *file)
{
    ta_plan plan = file->state ? *ta_tourney_plan(file->state) : ta_plan_default();
    if (!tourney_read_plan(call, file->settings, &plan, file->encoding))
        return false;
    if (*plan.room)
        return refuse(call, "bad_argument",
                      "An online event has no roster: its players enter by themselves.");
    if (file->state)
        return refuse_unless_ok(call, ta_tourney_set_plan(file->state, &plan));
    return refuse_unless_ok(call, ta_tourney_new(&file->state, &plan)) &&
           refuse_unless_ok(
               call, tourney_enter_all(call->hall, file->state, file->entrants, file->entrant_count)) &&
           (plan.keeps_order ||
            refuse_unless_ok(call, ta_tourney_draw(file->state, hall_random(call->hall))));
}

static void after_load(struct call *call, struct job *job)
{
    struct upload *file = upload_of(job);
    if (!job->succeeded) {
        refuse(call, "bad_file", IN_CONTEXT("why a file cannot be read, in English", "%s"),
               file->finding.text);
    } else if (tourney_check_new_name(call, file->tourney) && fill_from_file(call, file)) {
        tell_guesses(call, file);
        tourney_open(call, file->tourney, file->state);
        tourney_warn_of_idle_settings(call, file->settings, ta_tourney_plan(file->state));
        file->state = NULL;
    }
}

void run_event_load(struct call *call)
{
    ta_plan plan = ta_plan_default();
    char encoding[ENCODING_SIZE] = "";
    const char *settings = call_word(call, "settings") ?: "";
    if (!tourney_check_new_name(call, call_word(call, "event")) ||
        !tourney_read_plan(call, settings, &plan, encoding))
        return;
    struct job *job = job_with_upload(call, &job_read_players);
    if (!job)
        return;
    COPY_TEXT(upload_of(job)->encoding, encoding);
    upload_of(job)->settings = must(strdup(settings));
    call_defer(call, job, after_load);
}

/* "rounds 7 to 5, title to Spring". Empty if they are alike. */
static void describe_change(const ta_plan *before, const ta_plan *after, struct buffer *text)
{
    buffer_add(text, "", 0);
    for (int i = 0; ta_plan_detail(i); i++) {
        char was[TA_DETAIL_SIZE], is[TA_DETAIL_SIZE];
        if (strcmp(ta_plan_format(before, i, was), ta_plan_format(after, i, is)) != 0)
            buffer_print(text, "%s%s %s%s%sto %s", text->length ? ", " : "", ta_plan_detail(i)->key,
                         *was ? "from " : "", was, *was ? " " : "", *is ? is : "nothing");
    }
}

void run_event_set(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney)
        return;
    ta_plan before = *ta_tourney_plan(tourney->state), plan = before;
    if (!amend_plan(call, call_word(call, "settings"), &plan))
        return;
    if (!*plan.room != !*before.room && ta_tourney_player_count(tourney->state)) {
        refuse(call, "not_allowed", "An event that has players stays online, or over the board.");
        return;
    }
    struct buffer change = {0};
    describe_change(&before, &plan, &change);
    if (!change.length)
        notice(call, "That changes nothing.");
    else if (tourney_did(call, tourney, ta_tourney_set_plan(tourney->state, &plan), "Set %s.", change.bytes))
        warn_of_plan(call, tourney);
    tourney_warn_of_idle_settings(call, call_word(call, "settings"), &plan);
    bool has_new_starts =
        plan.weighting.bar != before.weighting.bar || plan.weighting.floor != before.weighting.floor;
    if (!call->is_answered && has_new_starts && plan.system == TA_MCMAHON && ROUND_NOW(tourney))
        caution(call, "scores_changed", "The start scores have changed, and the pairings made so far stand.");
    if (!call->is_answered && (plan.pause_s != before.pause_s || plan.wait_s != before.wait_s))
        tourney->countdown = COUNTDOWN_NONE; /* so that it begins again, at its new length */
    buffer_free(&change);
}

/* A start that has passed for want of players must not begin the event at the next restart or reload. */
static ta_plan without_missed_start(struct tourney *tourney, const ta_plan *plan)
{
    ta_plan declared = *plan;
    if (!tourney->hall->runs_tourneys && !ta_tourney_plan(tourney->state)->starts_unix_s &&
        plan->starts_unix_s <= hall_unix_s(tourney->hall))
        tourney->missed_start_unix_s = plan->starts_unix_s;
    if (plan->starts_unix_s == tourney->missed_start_unix_s)
        declared.starts_unix_s = 0;
    return declared;
}

void hall_declare_tourney(struct hall *hall, const char *name, const ta_plan *plan)
{
    struct tourney *tourney = hall_tourney(hall, name);
    ta_tourney *state;
    if (!tourney && list_length(&hall->tourneys) < MAX_TOURNEYS && ta_tourney_new(&state, plan) == TA_OK) {
        tourney = tourney_adopt(hall, name, state);
        tourney_log(tourney, BY_CONFIGURATION, "The event %s is made.", name);
        tell_opening(tourney);
    } else if (!tourney) {
        LOG(hall, "event %s is not made, since the server has %d. Delete an old one", name, MAX_TOURNEYS);
    } else if (!tourney->is_damaged && tourney_is_online(tourney) &&
               ta_tourney_stage(tourney->state) == TA_STAGE_ENTRY) {
        struct buffer change = {0};
        ta_plan declared = without_missed_start(tourney, plan);
        describe_change(ta_tourney_plan(tourney->state), &declared, &change);
        ta_status status = change.length ? ta_tourney_set_plan(tourney->state, &declared) : TA_OK;
        if (status != TA_OK)
            LOG(hall, "event %s stays as it was: %s", name, ta_status_text(status));
        else if (change.length)
            tourney_log(tourney, BY_CONFIGURATION, "Set %s.", change.bytes);
        buffer_free(&change);
    }
}
