/* What the hall tells a session. A message holds a view, which is valid only during the delivery. An adapter
 * may not call back into the hall from there, except to read.
 *
 * Every command is answered last of all by one MESSAGE_DONE or one MESSAGE_REFUSAL. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/analysis/views.h"
#include "server/hall/lobby/views.h"
#include "server/hall/matching/views.h"
#include "server/hall/moderation/views.h"
#include "server/hall/panel/views.h"
#include "server/hall/people/members.h"
#include "server/hall/people/views.h"
#include "server/hall/play/views.h"
#include "server/hall/remote/views.h"
#include "server/hall/settings.h"
#include "server/hall/site.h"
#include "server/hall/slow/views.h"
#include "server/hall/study/views.h"
#include "server/hall/talk/views.h"
#include "server/hall/tourney/views.h"
#include "server/hall/upkeep/views.h"

/* X(kind, name, type) for each message that has a view. The view is the member `name` of the message, and
 * each wire must have a function to render it: json_render_name and igs_render_name. */
// clang-format off
#define FEATURE_MESSAGES(X) \
    UPKEEP_MESSAGES(X) \
    SETTING_MESSAGES(X) SITE_MESSAGES(X) \
    LOBBY_MESSAGES(X) MEMBER_MESSAGES(X) SLOW_MESSAGES(X) \
    PEOPLE_MESSAGES(X) TALK_MESSAGES(X) MATCHING_MESSAGES(X) PLAY_MESSAGES(X) PANEL_MESSAGES(X) \
    MODERATION_MESSAGES(X) STUDY_MESSAGES(X) ANALYSIS_MESSAGES(X) \
    TOURNEY_MESSAGES(X) REMOTE_MESSAGES(X)
// clang-format on

#define AS_KIND(kind, name, type) kind,
#define AS_MEMBER(kind, name, type) type name;

enum message_kind {
    MESSAGE_DONE,
    MESSAGE_REFUSAL,      /* .code, .phrase; with "password_wanted", also .account */
    MESSAGE_NOTICE,       /* .phrase, and for a warning .code */
    MESSAGE_ANNOUNCEMENT, /* .code, .phrase */
    MESSAGE_GOODBYE,      /* .code, .phrase; the adapter closes the connection */
    FEATURE_MESSAGES(AS_KIND)
};

/* Where the first to be told a message may leave their wording of it for the others. It begins empty. */
struct broadcast {
    struct buffer common;      /* for the wire on which all get the same */
    struct buffer variants[8]; /* for the one on which they do not */
};

struct message {
    enum message_kind kind;
    bool is_urgent; /* says nothing about games, and need not wait for the store */
    bool is_swift;  /* tells only of a swift line of the journal, and need wait for no other kind of write */
    bool is_leisurely;   /* it may wait a heartbeat for other output to go with, which saves a write */
    bool answers_typing; /* a reply to a line that was given to `typed` */
    struct broadcast *broadcast; /* set if it goes to many, none of whom is waiting for it */
    const char *code;
    const struct phrase *phrase;
    const struct account *account;
    const struct sanction *sanction; /* the mute or ban behind a refusal or an announcement */
    const char *setting;             /* the condition behind "no_terms" */
    union {
        FEATURE_MESSAGES(AS_MEMBER)
    };
};

/* Whoever is being told, for a wire that words a message differently for each. All zeros before a login. */
struct reader_view {
    const struct language *language;
    const struct account *account;
    const char *room;
    bool is_watching;
    struct game_view game; /* the one being played; without one, its referee is NULL */
};
