/* Showing a game of ours upstream, by typing its dictation at both players' uplinks. Each line waits for the
 * one before it, since two sockets keep no order. The game never waits for any of this. */
#include <inttypes.h>
#include <stdlib.h>

#include "server/upstream/dictation.h"
#include "server/upstream/uplink.h"

enum { MAX_WAITING_MIRRORS = 8 }; /* of one player, behind an earlier one; further games get none */

struct mirror {
    struct upstream *upstream;
    uint64_t game_id, identities[2];
    struct uplink *seats[2]; /* NULL before it has them, and for one that is lost */
    struct dictation dictation;
    uint64_t batch; /* of the store: upstream is told nothing that a crash could take back */
    int number;     /* upstream's, while it has the game */
    bool is_seated, is_asking;
    ta_ms asked_at;
    struct list with_work;
};

static void wake(struct mirror *mirror)
{
    if (list_is_empty(&mirror->with_work))
        list_append(&mirror->upstream->mirrors_with_work, &mirror->with_work);
}

static void unlist(struct mirror *mirror)
{
    if (map_get(&mirror->upstream->mirrors_by_game, mirror->game_id) == mirror)
        map_remove(&mirror->upstream->mirrors_by_game, mirror->game_id);
}

static void mirror_free(struct mirror *mirror)
{
    EACH_COLOR (color) {
        if (mirror->seats[color]) {
            mirror->seats[color]->mirror = NULL;
            uplink_wake(mirror->seats[color]);
        }
    }
    unlist(mirror);
    list_remove(&mirror->with_work);
    dictation_free(&mirror->dictation);
    free(mirror);
}

static void give_up(struct mirror *mirror, const char *cause)
{
    if (mirror->dictation.is_abandoned)
        return;
    log_info("game %" PRIu64 " is no longer shown on the old server: %s", mirror->game_id, cause);
    const struct game *game = hall_game(mirror->upstream->net->hall, mirror->game_id);
    const struct message news = {
        MESSAGE_ANNOUNCEMENT, .code = "mirror_lost",
        .phrase = PHRASE("The old server no longer shows your game. It goes on here, and counts as before.")};
    EACH_COLOR (color)
        if (!mirror->dictation.has_ended && game)
            player_tell(game->seats[color].player, &news);
    unlist(mirror);
    dictation_abandon(&mirror->dictation);
    wake(mirror);
}

/* How many mirrors wait for this player's uplink, ahead of `last` or in all. They are listed oldest first. */
static int count_waiting(const struct upstream *upstream, uint64_t identity, const struct mirror *last)
{
    int count = 0;
    LIST_EACH (mirror, &upstream->mirrors_with_work, const struct mirror, with_work) {
        if (mirror == last)
            break;
        count += !mirror->is_seated &&
                 (mirror->identities[TA_BLACK] == identity || mirror->identities[TA_WHITE] == identity);
    }
    return count;
}

bool mirrors_need(const struct uplink *link)
{
    return link->mirror ||
           (link->stage == UPLINK_READY && count_waiting(link->upstream, link->account.identity, NULL));
}

/* ---- From the hall ---- */

static void begin(struct upstream *upstream, const struct game *game)
{
    const ta_terms *terms = ta_game_terms(game->referee);
    if (terms->rules.is_private || terms->width != terms->height ||
        terms->width > upstream->dialect->largest_board)
        return;
    EACH_COLOR (color) {
        uint64_t identity = game->card.sides[color].identity;
        if (!uplink_ready_for(upstream, identity) ||
            count_waiting(upstream, identity, NULL) == MAX_WAITING_MIRRORS)
            return;
    }
    struct mirror *mirror = NEW(struct mirror);
    mirror->upstream = upstream;
    mirror->game_id = game->card.id;
    EACH_COLOR (color)
        mirror->identities[color] = game->card.sides[color].identity;
    dictation_init(&mirror->dictation, game);
    list_init(&mirror->with_work);
    map_put(&upstream->mirrors_by_game, game->card.id, mirror);
}

void mirrors_hear(struct upstream *upstream, const struct game *game, enum news news)
{
    if (news == NEWS_BEGAN || news == NEWS_RESUMED)
        begin(upstream, game);
    struct mirror *mirror = map_get(&upstream->mirrors_by_game, game->card.id);
    if (!mirror)
        return;
    dictation_update(&mirror->dictation, game);
    mirror->batch = upstream->net->awaited_batch;
    if (mirror->dictation.has_ended)
        unlist(mirror);
    wake(mirror);
}

int mirror_number(const struct upstream *upstream, const struct game *game)
{
    const struct mirror *mirror = map_get(&upstream->mirrors_by_game, game->card.id);
    return mirror ? mirror->number : 0;
}

/* ---- From the uplinks ---- */

void mirror_hear(struct uplink *link, const struct report *report)
{
    struct mirror *mirror = link->mirror;
    struct dictation *dictation = &mirror->dictation;
    bool names_it = strcasecmp(report->names[0], dictation->names[TA_WHITE]) == 0 &&
                    strcasecmp(report->names[1], dictation->names[TA_BLACK]) == 0;
    if (report->kind == REPORT_SCORE) {
        dictation->upstream_white_lead = report->numbers[0] - report->numbers[1];
    } else if (link != mirror->seats[TA_BLACK] || !names_it) {
        return; /* one seat's word is enough, and comes in order */
    } else if (report->kind == REPORT_HEADER) {
        mirror->number = (int)max_int64(0, report_integer(report, HEADER_GAME));
    } else if (report->kind == REPORT_GAME_ENDED && mirror->number) {
        mirror->number = 0;
        if (dictation->stage < DICTATION_CLOSING)
            give_up(mirror, "it ended the mirror");
    }
}

static void on_answer(struct uplink *link, const struct upstream_request *request)
{
    struct mirror *mirror = link->mirror;
    if (!mirror)
        return;
    mirror->is_asking = false;
    if (request->refusal.length)
        give_up(mirror, request->refusal.bytes);
    wake(mirror);
}

void mirror_check(struct uplink *link)
{
    struct mirror *mirror = link->mirror;
    if (mirror && mirror->is_asking && now_of(link) - mirror->asked_at > link->upstream->options.patience_ms)
        give_up(mirror, "it is too slow");
}

void mirror_lose_seat(struct uplink *link)
{
    struct mirror *mirror = link->mirror;
    if (!mirror)
        return;
    LIST_EACH (request, &link->requests, struct upstream_request, in_uplink)
        mirror->is_asking &= request->done != on_answer;
    mirror->seats[mirror->seats[TA_BLACK] == link ? TA_BLACK : TA_WHITE] = NULL;
    link->mirror = NULL;
    give_up(mirror, "a player's line to it is lost");
    wake(mirror);
}

/* ---- Turns ---- */

/* False while either uplink is still needed for the mirror of an earlier game. */
static bool take_seats(struct mirror *mirror)
{
    struct uplink *links[2];
    EACH_COLOR (color) {
        links[color] = uplink_ready_for(mirror->upstream, mirror->identities[color]);
        if ((links[color] && links[color]->mirror) ||
            count_waiting(mirror->upstream, mirror->identities[color], mirror))
            return false;
    }
    mirror->is_seated = true;
    if (!links[TA_BLACK] || !links[TA_WHITE]) {
        give_up(mirror, "a player's line to it is lost");
        return true;
    }
    EACH_COLOR (color) {
        mirror->seats[color] = links[color];
        links[color]->mirror = mirror;
        uplink_align(links[color]);
    }
    return true;
}

static void type_next_line(struct mirror *mirror)
{
    const struct cue *cue = dictation_next(&mirror->dictation);
    while (cue && !mirror->seats[cue->seat])
        cue = dictation_next(&mirror->dictation);
    if (cue) {
        uplink_ask(mirror->seats[cue->seat], "%s", cue->line)->done = on_answer;
        mirror->is_asking = true;
        mirror->asked_at = mirror->upstream->net->now;
    } else if (mirror->dictation.stage == DICTATION_FINISHED && mirror->number &&
               !mirror->dictation.is_abandoned) {
        give_up(mirror, "it did not end the mirror");
    } else if (mirror->dictation.stage == DICTATION_FINISHED) {
        mirror_free(mirror);
    }
}

bool mirrors_serve(struct upstream *upstream)
{
    bool has_worked = false;
    LIST_EACH (mirror, &upstream->mirrors_with_work, struct mirror, with_work) {
        if (mirror->batch > upstream->net->stored_batch || (!mirror->is_seated && !take_seats(mirror)))
            continue;
        list_remove(&mirror->with_work);
        if (!mirror->is_asking)
            type_next_line(mirror);
        has_worked = true;
    }
    return has_worked;
}

void mirrors_free(struct upstream *upstream)
{
    LIST_EACH (link, &upstream->uplinks, struct uplink, in_upstream)
        if (link->mirror)
            mirror_free(link->mirror);
    LIST_EACH (mirror, &upstream->mirrors_with_work, struct mirror, with_work)
        mirror_free(mirror);
    map_free(&upstream->mirrors_by_game);
}
