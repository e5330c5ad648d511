/* Challenges between a bridged player and one who is directly on the server upstream. */
#include "server/hall/notation.h"
#include "server/upstream/uplink.h"

static void on_offered(struct uplink *link, const struct upstream_request *request)
{
    const struct player *opponent = player_find(hall_of(link), request->name);
    if (request->refusal.length && player_of(link) && opponent)
        remote_challenge_close(player_of(link), opponent, NEWS_DECLINED);
}

/* The same command offers a game and accepts one. */
static void send_match(struct uplink *link, const struct challenge *challenge, bool is_own)
{
    const char *opponent = (is_own ? challenge->to : challenge->from)->account.name;
    const ta_terms *terms = &challenge->terms;
    struct match_time time = match_time_nearest(&terms->time);
    COPY_TEXT(link->agreed.opponent, opponent);
    link->agreed.terms = *terms;
    link->agreed.is_own = is_own;
    ta_color color = is_own ? challenge->color : ta_opponent(challenge->color);
    struct upstream_request *request =
        uplink_ask(link, "match %s %c %d %d %d", opponent, color == TA_BLACK ? 'B' : 'W', terms->width,
                   time.main_minutes, time.overtime_minutes);
    request->showing = SHOW_REFUSAL;
    request->done = on_offered;
    COPY_TEXT(request->name, opponent);
    if (is_own && (terms->handicap || terms->komi != ta_usual_komi(0))) /* which `match` cannot say */
        uplink_ask(link, "tell %s I propose a handicap of %d and komi %g.", opponent, terms->handicap,
                   terms->komi);
}

void invitation_pass_on(struct upstream *upstream, const struct challenge *challenge, enum news news)
{
    bool is_own = challenge->to->is_remote;
    struct uplink *link =
        uplink_ready_for(upstream, (is_own ? challenge->from : challenge->to)->account.identity);
    const char *opponent = (is_own ? challenge->to : challenge->from)->account.name;
    if (!link)
        return;
    if (news == (is_own ? NEWS_BEGAN : NEWS_ENDED))
        send_match(link, challenge, is_own);
    else if (news == NEWS_LAPSED || news == (is_own ? NEWS_WITHDRAWN : NEWS_DECLINED))
        uplink_ask(link, "%s %s", is_own ? "withdraw" : "decline", opponent);
}

/* The game has begun, and can now be given what its challenge could not say. */
void invitation_complete(struct uplink *link, const struct game *game)
{
    const ta_terms *agreed = &link->agreed.terms;
    bool applies = link->agreed.is_own && ta_game_move_count(game->referee) == 0;
    if (applies && agreed->handicap)
        uplink_ask(link, "handicap %d", agreed->handicap)->showing = SHOW_REFUSAL;
    if (applies && agreed->komi != (agreed->handicap ? ta_usual_komi(agreed->handicap)
                                                     : ta_game_terms(game->referee)->komi))
        uplink_ask(link, "komi %g", agreed->komi)->showing = SHOW_TEXT;
    link->agreed = (typeof(link->agreed)){0};
}

static void hear_invitation(struct uplink *link, struct player *player, const struct report *report)
{
    struct player *challenger = roster_meet(link, report, 0);
    if (!challenger && link->mirror) /* the mirror's own */
        return;
    ta_terms terms = ta_terms_default();
    terms.width = terms.height = report_integer(report, 0);
    bool is_untimed = report_integer(report, 1) == 0 && link->upstream->dialect->needs_main_time;
    terms.time = match_time_control(
        (struct match_time){report_integer(report, 1), is_untimed ? 0 : report_integer(report, 2)});
    terms.rules.adjourn = true;
    ta_color color = *report->words[0] == 'B' ? TA_WHITE : TA_BLACK;
    bool is_shown =
        player && challenger && remote_challenge(hall_of(link), challenger, player, color, &terms);
    if (!is_shown && link->request_count < MAX_UPSTREAM_REQUESTS)
        uplink_ask(link, "decline %s", report->names[0]);
}

void invitation_hear(struct uplink *link, const struct report *report)
{
    struct player *player = player_of(link);
    const struct player *other = player_find(hall_of(link), report->names[0]);
    if (report->kind == REPORT_INVITATION)
        hear_invitation(link, player, report);
    else if (player && other && other->is_remote && report->kind == REPORT_DECLINED)
        remote_challenge_close(player, other, NEWS_DECLINED);
    else if (player && other && other->is_remote)
        remote_challenge_close(other, player, NEWS_WITHDRAWN);
}
