/* Who hears of other people's comings and goings.
 *
 * A message to everybody about everybody grows with the square of their number. So a *subscriber* says how
 * much of the lobby is on its screen, and gets the changes to those rows, gathered. All others get a message
 * for each piece of news, until the hall is crowded. */
#pragma once

#include "server/hall/inside.h"

enum lobby_list { LIST_OF_PLAYERS, LIST_OF_GAMES, LIST_OF_POSTINGS, LOBBY_LISTS };

struct lobby_row {
    uint64_t key; /* a game's id, or a player's key */
    uint64_t revision;
    char name[NAME_SIZE];
};

/* The first rows of a list, at one moment. */
struct roll {
    struct lobby_row rows[MAX_LISTED];
    int count, total;
};

/* How the rows of one roll stand in the next. */
struct roll_change {
    const struct roll *before, *after;
    int places_after[MAX_LISTED];  /* of the rows before; MAX_LISTED for one that is gone */
    int places_before[MAX_LISTED]; /* of the rows after; MAX_LISTED for one that is new or has changed */
};

/* roll.c */
void roll_note_player(struct hall *hall, struct player *player); /* who has come, changed or gone */
void rolls_call(const struct hall *hall, struct roll rolls[LOBBY_LISTS]);
void roll_compare(struct roll_change *change, const struct roll *before, const struct roll *after);

/* follow.c */
uint64_t lobby_revise(struct hall *hall); /* something in it has changed. Returns a new revision */
void lobby_show_anew(const struct hall *hall, const struct player *player); /* if they show it */
void lobby_leave(struct hall *hall, struct player *player);
void lobby_free(struct hall *hall);

/* pursuit.c */
void pursuits_note(struct hall *hall, struct player *player); /* they have changed */
void pursuits_end(struct hall *hall, struct player *player);  /* who is leaving */
void pursuits_erase(struct hall *hall, const char *name);
void pursuits_save_all(struct hall *hall);

/* comeback.c */
void comeback_greet(struct hall *hall, struct player *player); /* once their profile has been read */
void comebacks_free(struct hall *hall);

/* news.c */
bool hall_is_crowded(const struct hall *hall);
bool player_takes_all_news(const struct player *player);
void player_announce(struct hall *hall, struct player *player, enum news news);
void tell_public_chat(const struct call *call, const struct room *room,
                      const struct message *line);          /* NULL is all */
void news_of_game(const struct game *game, enum news news); /* for those who neither play nor watch it */
