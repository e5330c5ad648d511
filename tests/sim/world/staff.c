/* The operator, who makes the accounts, meddles, and reloads rooms and a policy that never stay the same. */
#include "server/hall/policy.h"
#include "world.h"

static bool permits(void *context, const struct question *question, char reason[REASON_SIZE])
{
    (void)context, (void)question;
    copy_text(reason, REASON_SIZE, "Not now.");
    return !one_in(100);
}

/* Small boards, and so little time that flags fall. */
static bool pairs(void *context, struct proposal *proposal, char reason[REASON_SIZE])
{
    ta_terms *terms = &proposal->terms;
    terms->width = one_in(20) ? 7 : 6;
    terms->height = terms->width == 7 ? 7 : 5;
    terms->handicap =
        !proposal->is_drawn && one_in(2) && ta_handicap_limit(terms->width, terms->height) >= 2 ? 2 : 0;
    terms->rules.free_placement = one_in(2);
    terms->komi = (roll(9) - 4) / 2.0;
    if (!one_in(12)) /* only a time that is left alone can be adjusted */
        ta_time_parse(ANY_OF("absolute:40", "fischer:15/2", "canadian:10/20/5", "byoyomi:10/5/3",
                             "nhk:4/10/2", "untimed"),
                      &terms->time);
    return permits(context, NULL, reason);
}

static bool passes(void *context, struct speech *speech, char reason[REASON_SIZE])
{
    (void)speech;
    return permits(context, NULL, reason);
}

static void hears(void *context, const struct happening *happening)
{
    (void)context, (void)happening;
}

const struct policy_port staff_policy = {NULL, permits, pairs, passes, hears};

static void draw_rules(ta_rules *rules)
{
    rules->rated = !one_in(3);
    rules->undo = rules->adjourn = one_in(2);
    rules->allowance_ms = SECONDS(10 + roll(60));
    rules->grace_ms = SECONDS(roll(4));
    rules->free_returns = roll(3);
    rules->restart_ms = SECONDS(roll(60));
    rules->first_move_ms = rules->placement_ms = SECONDS(20);
    rules->button_ms = rules->resume_grace_ms = SECONDS(1 + roll(5));
    rules->tidy_ms = rules->proposal_ms = SECONDS(30);
    rules->accept_guard_ms = SECONDS(roll(2));
    rules->adjourned_ms = rules->case_ms = MINUTES(1 + roll(5));
    rules->adviser_rules = !one_in(4);
}

static void draw_rooms(void)
{
    static const char *const names[ROOMS] = {"club", "ladder", "annex"};
    for (int i = 0; i < ROOMS; i++) {
        struct room *room = &world.rooms[i];
        *room = room_default(names[i]);
        room->number = i;
        room->challenge_ms = room->confirm_ms = room->gather_ms = SECONDS(10);
        room->is_blind = room->match.balances = one_in(3);
        room->votes_needed = 1 + roll(2);
        room->shows_waiting = !one_in(3);
        room->allows_estimates = one_in(2);
        ta_terms_set_rule_set(&room->terms, one_in(3) ? (ta_rule_set)roll(TA_TROMP_TAYLOR + 1) : TA_JAPANESE);
        draw_rules(&room->terms.rules);
    }
}

static void meddle(struct timer *timer)
{
    struct line *line = &world.operator;
    const char *name = world.people[roll(REGULARS)].name;
    if (world.is_winding_up)
        return;
    set_timer(timer, roll(SECONDS(20)));
    if (one_in(6)) {
        draw_rooms();
        hall_set_rooms(world.hall, world.rooms, 1 + roll(ROOMS));
        COUNT(RELOADS);
    } else if (!line_is_ready(line)) {
        return;
    } else if (one_in(2)) {
        events_direct();
    } else if (one_in(2)) {
        SAY(line, "annul", WORD(world.trail_count - roll(1 + min_int(world.trail_count, 50))));
    } else if (one_in(2)) {
        SAY(line, "setclass", name, WORD(50 + roll(8)));
    } else {
        person_named(name)->was_expelled = true;
        SAY(line, ANY_OF("kick", "kick", "ban"), name, "1");
    }
}

static void do_office_work(struct timer *timer)
{
    if (world.is_winding_up)
        return;
    set_timer(timer, roll(SECONDS(2)));
    if (!line_is_ready(&world.secretary) || whim_send_sequel(&world.secretary))
        return;
    if (one_in(12)) /* these have only now and then something to work on */
        whim_send_named(&world.secretary, ANY_OF("approve", "reject", "startgame", "event pair"));
    else
        whim_send(&world.secretary);
}

void staff_open(void)
{
    static struct timer timer, office_timer;
    office_timer = (struct timer){.fire = do_office_work};
    set_timer(&office_timer, SECONDS(10));
    timer = (struct timer){.fire = meddle};
    set_timer(&timer, SECONDS(30));
    draw_rooms();
}

/* Straight into the store, so that nobody comes too early and takes a member's name as a guest. */
void staff_make_accounts(void)
{
    for (int i = GUESTS; i < REGULARS; i++) {
        struct job *job = job_new(&job_create_account);
        credentials_of(job)->account = (struct account){
            .identity = (uint64_t)i,
            .role = world.people[i].is_panellist ? ROLE_PANEL : ROLE_MEMBER,
            .class_number = 50 + roll(8),
        };
        if (i == GUESTS)
            credentials_of(job)->account.role = ROLE_MODERATOR;
        COPY_TEXT(credentials_of(job)->account.name, world.people[i].name);
        COPY_TEXT(credentials_of(job)->hash, "secret");
        disk_submit(job);
    }
    disk_drain();
}
