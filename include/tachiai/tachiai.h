/* libtachiai: the rules, clocks and refereeing of a game of Go.
 *
 * The library has no sockets, files, threads or globals, and never reads a clock. Its host tells it the
 * time and asks for the next deadline. Start with game.h, or for pairing players with match.h. */
#ifndef TACHIAI_TACHIAI_H
#define TACHIAI_TACHIAI_H

#include <tachiai/advice.h>
#include <tachiai/base.h>
#include <tachiai/board.h>
#include <tachiai/chess.h>
#include <tachiai/clock.h>
#include <tachiai/conditions.h>
#include <tachiai/correspondence.h>
#include <tachiai/count.h>
#include <tachiai/ending.h>
#include <tachiai/estimate.h>
#include <tachiai/event.h>
#include <tachiai/exchange.h>
#include <tachiai/follow.h>
#include <tachiai/game.h>
#include <tachiai/handicap.h>
#include <tachiai/league.h>
#include <tachiai/match.h>
#include <tachiai/mcmahon.h>
#include <tachiai/panel.h>
#include <tachiai/plan.h>
#include <tachiai/queue.h>
#include <tachiai/rank.h>
#include <tachiai/rating.h>
#include <tachiai/rule_set.h>
#include <tachiai/sgf.h>
#include <tachiai/terms.h>
#include <tachiai/tourney.h>
#include <tachiai/tree.h>
#include <tachiai/work.h>

#endif
