/* The handlers that the command table names, by file. Arguments come in the order of the row. */
#pragma once

#include "server/hall/inside.h"

typedef void handler(struct call *call);

/* login.c */
handler run_login, run_quit;

/* realm.c */
handler run_upstream;

/* account.c */
handler run_register, run_password, run_adduser, run_toggle, run_rest, run_id;

/* lobby.c */
handler run_help, run_ayt, run_who, run_userlist, run_games, run_stats;

/* room.c */
handler run_room, run_join;

/* chat.c */
handler run_say, run_tell, run_kibitz, run_shout;

/* challenge.c */
handler run_accept, run_decline;

/* offers.c */
handler run_challenge, run_match, run_nmatch;

/* prefer.c, profile.c and rating.c */
handler run_prefer, run_terms, run_block, run_unblock, run_rank, run_rating;

/* queue.c and pairing.c */
handler run_queue, run_cancel, run_seek, run_confirm, run_adjust;

/* admin.c and sanction.c */
handler run_announce, run_notify, run_kick, run_setclass, run_setrole, run_setpassword, run_annul, run_reload,
    run_mute, run_unmute, run_ban, run_unban, run_sanctions;

/* play.c */
handler run_play, run_pass, run_resign, run_hold, run_press, run_release, run_handicap, run_komi, run_undo,
    run_noundo, run_addtime, run_adjourn, run_load, run_sresign;

/* ending.c */
handler run_mark, run_unmark, run_fill, run_unfill, run_done, run_resume, run_dispute, run_unsettled,
    run_adjudicate, run_stop, run_advice, take_back_marks;

/* panel.c */
handler run_appeal, run_cases, run_case, run_rule;

/* watch.c */
handler run_observe, run_unobserve, run_moves, run_refresh, run_all;

/* archive.c */
handler run_stored, run_results, run_sgf, run_review;

/* play.c, for "decline undo" and the like. False if `word` names no kind of offer. */
bool decline_offer(struct call *call, const char *word);

/* For the handlers of seated players: the leading and trailing arguments of nearly every call to the referee,
 * the point that is their first argument, and what must follow the call. */
#define SEAT call->game->referee, call->color
#define NOW call->hall->now
ta_point point_given(const struct call *call);
void ruled(struct call *call, ta_status status);
