/* Holidays, during which all of a player's correspondence games stand still. */
#include "server/hall/slow/slow.h"

/* Saving a game that is awake tells it of the change. */
static void follow_holiday(struct hall *hall, struct job *job)
{
    const struct player *player = player_find(hall, slow_holiday_of(job)->name);
    slow_clock_start(hall);
    if (!job->succeeded || !player)
        return;
    LIST_EACH (seat, &player->seats, const struct seat, of_player)
        if (seat->game->slow) {
            seat->game->slow->is_unsaved = true;
            slow_game_settle(seat->game);
        }
}

static void after_holiday(struct call *call, struct job *job)
{
    const struct slow_holiday *holiday = slow_holiday_of(job);
    int left = holiday->most_days - (job->succeeded ? holiday->days : 0);
    const struct phrase *rest = PLURAL(left, "You have %d day of holiday left this year.",
                                       "You have %d days of holiday left this year.", left);
    if (!job->succeeded)
        refuse(call, "not_allowed", "%p", rest);
    else if (holiday->days)
        notice(call, "Your correspondence games stand still until %p. %p",
               KEPT(phrase_moment(holiday->unix_s + DAYS(holiday->days) / 1000)), rest);
    else
        notice(call, "You are not on holiday. %p", rest);
}

static void run_holiday(struct call *call)
{
    struct job *job = job_new(&job_take_holiday);
    *slow_holiday_of(job) =
        (struct slow_holiday){call->player->account.identity, slow_clock_ms(call->hall),
                              hall_unix_s(call->hall), .days = call_argument(call, "days")->number};
    COPY_TEXT(slow_holiday_of(job)->name, call->player->account.name);
    job->follow_up = follow_holiday;
    call_defer(call, job, after_holiday);
}

// clang-format off
const struct command holiday_commands[] = {
    {"holiday", NULL, FOR_MEMBERS, run_holiday,
     "Stop the clocks of all your correspondence games for so many days from now.\n"
     "You have 30 days a calendar year. With 0 you are back, and keep the whole days that you have not used.",
     {NEED("days", NUMBER)}, COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
