/* A tournament's penalties, protests, scoresheets and log. */
#include "server/clerk/describe.h"
#include "server/json/tourney.h"

/* How a penalty and a protest both begin. */
static void write_docket(struct buffer *out, const ta_tourney *state, int number, int player, int round)
{
    write_integer(out, "number", number);
    write_integer(out, "player", player);
    write_entrant_key(out, "key", state, player);
    write_string(out, "name", entrant_name_or_null(state, player));
    write_integer(out, "round", round);
}

void write_penalty(struct buffer *out, const char *key, const ta_tourney *state, int number)
{
    const ta_penalty *penalty = ta_tourney_penalty(state, number);
    open_object(out, key);
    write_docket(out, state, number, penalty->player, penalty->round);
    write_string(out, "kind", ta_penalty_name(penalty->kind));
    write_tourney_score(out, "amount", penalty->amount / (penalty->kind == TA_PENALTY_POINTS ? 2.0 : 1));
    write_string(out, "reason", penalty->reason);
    write_boolean(out, "lifted", penalty->is_lifted);
    close_object(out);
}

void write_protest(struct buffer *out, const char *key, const ta_tourney *state, int number)
{
    const ta_protest *protest = ta_tourney_protest_at(state, number);
    open_object(out, key);
    write_docket(out, state, number, protest->player, protest->round);
    write_string(out, "state", ta_protest_state_name(protest->state));
    write_string(out, "complaint", protest->complaint);
    write_string(out, "answer", protest->answer);
    write_string(out, "stamp", stamp_of_protest(state, number).text);
    close_object(out);
}

/* Of one player, or with 0 of all. */
void write_penalties_and_protests(struct buffer *out, const ta_tourney *state, int player)
{
    open_array(out, "penalties");
    for (int i = 1; ta_tourney_penalty(state, i); i++)
        if (!player || ta_tourney_penalty(state, i)->player == player)
            write_penalty(out, NULL, state, i);
    close_array(out);
    open_array(out, "protests");
    for (int i = 1; ta_tourney_protest_at(state, i); i++)
        if (!player || ta_tourney_protest_at(state, i)->player == player)
            write_protest(out, NULL, state, i);
    close_array(out);
}

void write_tourney_desk(struct buffer *out, const struct tourney_page *page)
{
    const ta_tourney *state = page->tourney.state;
    open_array(out, "scoresheets");
    for (int round = 1, count = 0; round <= ta_tourney_paired_rounds(state); round++) {
        for (int board = 1; board <= ta_tourney_board_count(state, round) && count < page->most; board++) {
            if (!scoresheet_wants_attention(state, round, board))
                continue;
            count++;
            open_object(out, NULL);
            write_integer(out, "round", round);
            write_integer(out, "board", board);
            write_string(out, "scoresheet", scoresheet_state(state, round, board));
            write_string(out, "finding", finding_at(page, round, board));
            close_object(out);
        }
    }
    close_array(out);
    write_penalties_and_protests(out, state, 0);
}

void write_tourney_log(struct buffer *out, const struct tourney_page *page)
{
    open_array(out, "log");
    for (int i = 0; i < page->log_count; i++) {
        open_object(out, NULL);
        write_integer(out, "number", page->log[i].number);
        write_integer(out, "unix_s", page->log[i].unix_s);
        write_string(out, "by", page->log[i].by);
        write_string(out, "text", page->log[i].summary);
        close_object(out);
    }
    close_array(out);
    write_integer(out, "total", page->tourney.log_count);
}
