/* Having a correspondence game on the screen. */
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"
#include "server/hall/study/study.h"
#include "server/hall/talk/talk.h"

void slow_put_away(const struct player *player)
{
    LIST_EACH (seat, &player->seats, struct seat, of_player) {
        if (!seat->is_open)
            continue;
        seat->is_open = false;
        player_tell(player, MESSAGE(MESSAGE_UNWATCHED, .unwatched = game_view_of(seat->game, player)));
    }
}

void slow_open_board(struct game *game, struct player *player, enum showing showing)
{
    struct seat *seat = &game->seats[game_color_of(game, player)];
    if (seat->is_open) { /* an IGS client would open a second window */
        game_show(game, player, player->session->is_igs ? SHOWING_REFRESH : showing);
        return;
    }
    slow_put_away(player);
    if (player->session->is_igs) /* where a point alone would go to the study */
        study_leave(player, STUDY_EXIT_PLAYING);
    seat->is_open = true;
    player->is_board_unchosen = false;
    game_show(game, player, showing);
    chatlog_recall(game, player);
}

void slow_open_for(struct call *call)
{
    if (player_live_game(call->player))
        refuse(call, "playing", "Finish your game first.");
    else
        slow_open_board(call->game, call->player, SHOWING_RETURN);
}
