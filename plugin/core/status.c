#include <tachiai/base.h>

#include "common/util.h"

static const struct {
    const char *name, *text;
} statuses[] = {
    [TA_OK] = {"ok", "Done."},
    [TA_NO_MEMORY] = {"no_memory", "The referee is out of memory."},
    [TA_BAD_SIZE] = {"bad_size", "Each side of the board must be from 2 to 25."},
    [TA_BAD_HANDICAP] =
        {"bad_handicap",
         "A handicap is 2 to 9 stones; at most 4 on even sides or below 9x9, and none below 7x7."},
    [TA_BAD_KOMI] = {"bad_komi", "Komi must be whole or half points, from -999 to 999."},
    [TA_BAD_TIME] =
        {"bad_time",
         "That time is out of range: main time up to 7 days, a period from 1 second to 24 hours, and 1 to 100 periods, blocks or stones."},
    [TA_BAD_RULES] = {"bad_rules", "A rule's duration must be from 0 to 366 days."},
    [TA_BAD_RECORD] = {"bad_record", "The record of the game is damaged, or from a later version."},
    [TA_OFF_BOARD] = {"off_board", "That point is not on the board."},
    [TA_OCCUPIED] = {"occupied", "Illegal move: there is a stone on that point."},
    [TA_KO] = {"ko", "Illegal move: the ko cannot be taken back at once."},
    [TA_SUICIDE] = {"suicide", "Illegal move: the stone would have no liberty."},
    [TA_NOT_YOUR_TURN] = {"not_your_turn", "It is not your move."},
    [TA_NOT_IN_PLAY] = {"not_in_play", "Play has stopped in that game."},
    [TA_NOT_STOPPED] = {"not_stopped", "The count begins after two passes in a row."},
    [TA_NOT_ADJOURNED] = {"not_adjourned", "That game is not adjourned."},
    [TA_GAME_OVER] = {"game_over", "The game is over."},
    [TA_PLAYER_AWAY] = {"player_away", "That player has not come back yet."},
    [TA_HAND_BUSY] = {"hand_busy", "Release the stone or the button first."},
    [TA_PLAY_HAS_BEGUN] = {"play_has_begun",
                           "That can only be set before the first move, and a handicap only once."},
    [TA_NOT_ALLOWED] = {"not_allowed", "The rules of this game do not allow that."},
    [TA_NOTHING_TO_UNDO] = {"nothing_to_undo", "There is no move to take back."},
    [TA_ALREADY_OFFERED] = {"already_offered", "You can make one offer a turn."},
    [TA_OFFER_PENDING] = {"offer_pending", "Another offer is waiting for its answer."},
    [TA_NO_OFFER] = {"no_offer", "There is no such offer to refuse."},
    [TA_NO_STONE] = {"no_stone", "You cannot remove a liberty."},
    [TA_NOT_YOUR_MARK] = {"not_your_mark",
                          "Your opponent marked those stones, and only they can take that back."},
    [TA_TOO_MANY_REQUESTS] = {"too_many_requests", "You have used up your offers and marks for this game."},
    [TA_STILL_PLACING] = {"still_placing", "Place the rest of the handicap stones first."},
    [TA_BAD_CLASS] = {"bad_class", "A class is from 1 to 108, so two are from 0 to 107 apart."},
    [TA_BAD_TABLE] =
        {"bad_table",
         "In a handicap table each further stone must be worth more, a class more than nothing, worths and komi whole or half points, and no komi may pass 999."},
    [TA_UNLISTED_SIZE] = {"unlisted_size", "The handicap table covers boards of 19, 13 and 9."},
    [TA_BAD_CONDITIONS] = {"bad_conditions", "Those conditions are out of range, or from a later version."},
    [TA_NO_GAME] = {"no_game", "The two players' conditions leave no game."},
    [TA_NO_EVEN_GAMES] = {"no_even_games",
                          "This room plays by the handicap table, so you cannot insist on even games."},
    [TA_OUTSIDE_OVERLAP] = {"outside_overlap", "The times must stay within what both players accept."},
    [TA_QUEUE_FULL] = {"queue_full", "The queue has all the players it can hold."},
    [TA_CANNOT_DIE] = {"cannot_die", "Those stones are unconditionally alive, and cannot be marked."},
    [TA_BOARD_CHANGED] = {"board_changed",
                          "The board has changed since you saw it. Look again before you accept."},
    [TA_TOO_SOON] = {"too_soon",
                     "Your opponent has just changed the board. Look at it, and accept in a moment."},
    [TA_NOT_FILLABLE] = {"not_fillable",
                         "A fill goes on a dame or in your own territory, and not in a seki."},
    [TA_WOULD_CAPTURE] = {"would_capture", "That stone would capture. To play it, resume the game."},
    [TA_NOT_YOUR_FILL] = {"not_your_fill", "You have no fill on that point."},
    [TA_DISPUTED] = {"disputed", "The common board is closed, and each player makes a proposal."},
    [TA_PROPOSAL_MADE] = {"proposal_made", "Your proposal has been made, and cannot be changed."},
    [TA_COUNTING] = {"counting", "Both players have finished, and the referee is counting."},
    [TA_OPPONENT_AWAY] =
        {"opponent_away",
         "Your opponent is away. You can resume when they are back, or when their time for that has run out."},
    [TA_NO_RESUMPTIONS] = {"no_resumptions", "You have no resumption left, or have given it up."},
    [TA_TOO_FEW_PASSES] = {"too_few_passes", "You have not passed enough turns running to force the stop."},
    [TA_NO_REPETITION] =
        {"no_repetition",
         "This position has not occurred before with the same player to move and the same difference in prisoners."},
    [TA_NO_CASE] = {"no_case", "That game has no case for a panel."},
    [TA_BAD_DETAIL] = {"bad_detail", "That value is out of range, or its text is empty or too long."},
    [TA_NO_ENTRANT] = {"no_entrant", "The event has no such player."},
    [TA_NO_ROUND] = {"no_round", "That round has not been paired."},
    [TA_NO_BOARD] = {"no_board", "That round has no such game."},
    [TA_NO_ENTRY] = {"no_entry", "No penalty that stands, or no protest, has that number."},
    [TA_FIELD_FULL] =
        {"field_full",
         "Monrad takes 10000 players, Berger 100 and double Berger 50; and once under way, Berger can only fill an odd place."},
    [TA_DESK_FULL] = {"desk_full",
                      "An event holds 1000 penalties and 1000 protests, and 10 protests of one player."},
    [TA_TOURNEY_CLOSED] = {"event_closed", "The event is closed."},
    [TA_ROUNDS_BEGUN] = {"rounds_begun",
                         "It is too late for that: it would change a round that has been paired."},
    [TA_PLAYER_EXCLUDED] = {"excluded", "That player has been excluded from the event."},
    [TA_RESULTS_MISSING] = {"results_missing", "Some games have no result yet."},
    [TA_ALL_ROUNDS_PAIRED] = {"all_paired", "Every round of the event has been paired."},
    [TA_TOO_FEW_PLAYERS] = {"too_few_players", "A round needs two players who have not withdrawn."},
    [TA_UNPAIRABLE] = {"unpairable", "However the players are paired, two of them would meet again."},
    [TA_ROUND_HAS_RESULTS] = {"has_results", "The round has results or games, so it cannot be taken back."},
    [TA_NOT_FINISHED] = {"not_finished", "The game is not over: further play could still change the winner."},
    [TA_BROKEN] = {"broken", "That cannot be done, because of a fault in the server."},
    [TA_BAD_NODE] = {"bad_node", "That cannot be done at this place in the record."},
    [TA_BAD_PROPERTY] = {"bad_property", "A record cannot have that property or value."},
    [TA_TREE_FULL] = {"tree_full", "The record is too large to take any more."},
    [TA_SUPERKO] = {"superko", "Illegal move: it would repeat an earlier position."},
};

const char *ta_status_name(ta_status status)
{
    return status < LENGTH(statuses) ? statuses[status].name : "unknown";
}

const char *ta_status_text(ta_status status)
{
    return status < LENGTH(statuses) ? statuses[status].text : "Unknown status.";
}
