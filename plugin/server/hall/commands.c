/* The command table. Names, and the names and order of parameters, are promised to clients. */
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "server/hall/handlers.h"
#include "server/hall/rows.h"

// clang-format off
static const struct command commands[] = {
    {"help", NULL, FOR_ANYONE, run_help,
     "List the commands, or explain one.",
     {MAY("topic", TEXT)}},
    {"login", NULL, FOR_VISITORS, run_login,
     "Log in with a password or a token. An unknown name enters as a guest.",
     {MAY("name", WORD), MAY("password", WORD), MAY("token", WORD)}},
    {"who", NULL, FOR_PLAYERS, run_who,
     "List the players who are connected.",
     NOTHING},
    {"userlist", "user", FOR_PLAYERS, run_userlist,
     "List the players with their wins and losses.",
     NOTHING},
    {"stats", NULL, FOR_PLAYERS, run_stats,
     "Show what is known of a player, or of you.",
     {MAY("name", WORD)}},
    {"rating", NULL, FOR_PLAYERS, run_rating,
     "Show how a player's rating, or yours, has gone.",
     {MAY("name", WORD)}},
    {"rank", NULL, FOR_PLAYERS, run_rank,
     "Say how strong you are, before your first rated game.\n"
     "RANK is from 9d to 18k, or a class from 1 to 108.",
     {NEED("rank", WORD)}},
    {"room", "rooms", FOR_PLAYERS, run_room,
     "List the rooms.",
     NOTHING},
    {"join", NULL, FOR_PLAYERS, run_join,
     "Go to a room, by its name or number.\n"
     "You can challenge those who are in the same room, and its rules apply to the game.",
     {NEED("room", WORD)}},

    {"queue", NULL, FOR_PLAYERS, run_queue,
     "Wait for a game in your room, on the conditions that you prefer.\n"
     "You can watch games meanwhile. When one is found, you are asked to confirm it.",
     NOTHING},
    {"confirm", NULL, FOR_PLAYERS, run_confirm,
     "Agree to the game that the queue has found.",
     NOTHING},
    {"adjust", NULL, FOR_PLAYERS, run_adjust,
     "Agree to that game with another time, once.\n"
     "TIME is written as for challenge, and must lie within what you both prefer.",
     {NEED("time", WORD)}},
    {"cancel", NULL, FOR_PLAYERS, run_cancel,
     "Leave the queue, and turn down any game that it has found.",
     NOTHING},
    {"prefer", NULL, FOR_PLAYERS, run_prefer,
     "Show the conditions that you want in this room, or change one.\n"
     "  prefer board 9 absolute   only 9x9; without the last word it is a preference\n"
     "  prefer move 15 20 30      the least, the wished and the greatest\n"
     "  prefer move 9x9 10        for one board\n"
     "  prefer reset              back to the room's",
     {MAY("setting", WORD), MAY("value", TEXT)}},
    {"terms", NULL, FOR_PLAYERS, run_terms,
     "Show the game that your conditions give against a rank or a class.",
     {NEED("rank", WORD)}},
    {"seek", NULL, FOR_PLAYERS, run_seek,
     "Wait for a game as on IGS, with no confirmation.\n"
     "ACTION is config_list, entry or entry_cancel. PRESET is a time from that list, and\n"
     "WEAKER and STRONGER are in stones. Example: seek entry 0 19 3 3 0",
     {NEED("action", WORD), MAY("preset", NUMBER), MAY("size", NUMBER), MAY("weaker", NUMBER),
      MAY("stronger", NUMBER), MAY("rated", NUMBER)}},
    {"challenge", NULL, FOR_PLAYERS, run_challenge,
     "Offer someone a game.\n"
     "With the name alone, the terms come from what you both prefer and your classes.\n"
     "Otherwise what you leave out is as the room has it. SIZE is 19, or 9x13 for a rectangle.\n"
     "COLOR is yours: black, white or nigiri. TIME is one of these, in seconds:\n"
     "  nhk:30/60/10         a move / a reserve block / blocks\n"
     "  byoyomi:600/30/3     main time / a period / periods\n"
     "  canadian:600/300/25  main time / a period / stones\n"
     "  fischer:300/10       main time / added for each move\n"
     "  absolute:900\n"
     "  untimed",
     {NEED("name", PLAYER), MAY("size", WORD), MAY("time", WORD), MAY("color", COLOR),
      MAY("handicap", NUMBER), MAY("komi", POINTS)}},
    {"match", NULL, FOR_PLAYERS, run_match,
     "Offer or accept a game with Canadian overtime, as on IGS.\n"
     "COLOR is yours, B or W. Overtime is for 25 stones. With both times 0 the game is untimed.\n"
     "Example: match bob B 19 10 10",
     {NEED("name", PLAYER), MAY("color", COLOR), MAY("size", NUMBER), MAY("minutes", NUMBER),
      MAY("overtime_minutes", NUMBER)}},
    {"nmatch", NULL, FOR_PLAYERS, run_nmatch,
     "Offer or accept a game with a handicap or byo-yomi, as on IGS.\n"
     "Times are in seconds, and DELAY must be 0. NHK time: nmatch bob N 0 19 0 30 1 10 60 0",
     {NEED("name", PLAYER), NEED("color", COLOR), NEED("handicap", NUMBER), NEED("size", NUMBER),
      NEED("main", NUMBER), NEED("period", NUMBER), NEED("stones", NUMBER), MAY("blocks", NUMBER),
      MAY("block", NUMBER), MAY("delay", NUMBER)}},
    {"accept", NULL, FOR_PLAYERS, run_accept,
     "Accept someone's challenge.\n"
     "With its NUMBER, you cannot accept another that has just taken its place.",
     {NEED("name", PLAYER), MAY("number", NUMBER)}},
    {"rest", NULL, FOR_PLAYERS, run_rest,
     "Refuse all challenges, until rest off. You can still queue.",
     {MAY("value", SWITCH)}},
    {"decline", "withdraw", FOR_PLAYERS, run_decline,
     "Refuse someone's challenge, or withdraw yours.\n"
     "With undo, adjourn, komi or no_result in place of a name, it refuses that offer in your game.",
     {NEED("name", WORD)}},
    {"handicap", NULL, FOR_SEATED, run_handicap,
     "Give Black stones, before the first move of a game made by match.\n"
     "Komi becomes 0.5. The other ways to offer a game name the handicap themselves.",
     {NEED("stones", NUMBER), MAY("game", GAME)}},
    {"komi", NULL, FOR_SEATED, run_komi,
     "Offer or accept another komi, before the first move.",
     {NEED("points", POINTS), MAY("game", GAME)}},

    {"play", NULL, FOR_SEATED, run_play,
     "Play a stone. Typing the point alone, such as Q16, does the same.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"pass", NULL, FOR_SEATED, run_pass,
     "Pass. Two passes in a row stop play for the count.",
     {MAY("game", GAME)}},
    {"resign", NULL, FOR_SEATED, run_resign,
     "Resign your game.",
     {MAY("game", GAME)}},
    {"hold", NULL, FOR_SEATED, run_hold,
     "Hold a stone over a point, which stops your clock for a moment.\n"
     "Nobody learns where. If your time runs out, the point is played.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"press", NULL, FOR_SEATED, run_press,
     "Stop your clock while you confirm pass, resign or adjudicate.\n"
     "Confirm with that command. If you release or wait too long, the time is charged.",
     {NEED("button", WORD), MAY("game", GAME)}},
    {"release", NULL, FOR_SEATED, run_release,
     "Let go of a held stone or a pressed button.",
     {MAY("game", GAME)}},
    {"undo", "undoplease", FOR_SEATED, run_undo,
     "Ask, or agree, to take back the last move.\n"
     "During the count it takes back all of your marks and fills.",
     {MAY("game", GAME)}},
    {"noundo", NULL, FOR_SEATED, run_noundo,
     "Refuse to take back the last move.",
     {MAY("game", GAME)}},
    {"addtime", NULL, FOR_SEATED, run_addtime,
     "Give your opponent more main time.",
     {NEED("minutes", NUMBER), MAY("game", GAME)}},
    {"mark", NULL, FOR_SEATED, run_mark,
     "Mark stones dead. In the count, typing the point alone marks or unmarks.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"unmark", NULL, FOR_SEATED, run_unmark,
     "Take back a mark of yours.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"fill", NULL, FOR_SEATED, run_fill,
     "In the count, put a stone of yours on a dame or in your territory.\n"
     "You need not: dame count as filled, and forced reinforcements are deducted.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"unfill", NULL, FOR_SEATED, run_unfill,
     "Take back such a stone.",
     {NEED("point", WORD), MAY("game", GAME)}},
    {"done", NULL, FOR_SEATED, run_done,
     "Accept the count, or make your proposal. The game ends when both have.\n"
     "A program gives the VERSION of the board that it has shown.",
     {MAY("game", GAME), MAY("version", NUMBER)}},
    {"advice", NULL, FOR_PLAYERS, run_advice,
     "In the count, show which stones the adviser takes for dead.",
     {MAY("game", GAME)}},
    {"resume", NULL, FOR_SEATED, run_resume,
     "Go back from the count to play. Your opponent moves first.",
     {MAY("game", GAME)}},
    {"dispute", NULL, FOR_SEATED, run_dispute,
     "Give up agreeing on the dead stones, and your own right to resume.\n"
     "Each then marks a proposal unseen, and says done. The adviser settles what it\n"
     "is sure of, and if the winner is still open, the panel rules.",
     {MAY("game", GAME)}},
    {"unsettled", NULL, FOR_SEATED, run_unsettled,
     "Declare that a deciding move is left, and that you will not resume.\n"
     "If your opponent does too, you both lose.",
     {MAY("game", GAME)}},
    {"adjudicate", NULL, FOR_SEATED, run_adjudicate,
     "Ask, or agree, that a position which repeats ends the game without a result.\n"
     "If you are refused, ask again when it comes round, and the panel rules.",
     {MAY("game", GAME)}},
    {"stop", NULL, FOR_SEATED, run_stop,
     "Stop play for the count, after you have passed ten turns running.\n"
     "It is granted only if the adviser finds that the game is over.",
     {MAY("game", GAME)}},
    {"appeal", NULL, FOR_PLAYERS, run_appeal,
     "Take a count that you did not accept, or that the adviser doubts, to the panel.\n"
     "RECORD is its number in cases mine; by default the latest.",
     {MAY("record", ID)}},
    {"case", NULL, FOR_PLAYERS, run_case,
     "Show a case before the panel, if you are of the panel or played in it.",
     {NEED("record", ID)}},
    {"cases", NULL, FOR_PLAYERS, run_cases,
     "With mine, list your games that you can appeal or that the panel has.\n"
     "For the panel: the open cases, the most urgent first, or with closed the latest.",
     {MAY("which", WORD)}},
    {"rule", NULL, FOR_PANEL, run_rule,
     "Vote on a case. RULING is black, white, jigo, none or both-lose.",
     {NEED("record", ID), NEED("ruling", WORD), NEED("reason", TEXT)}},

    {"adjourn", NULL, FOR_SEATED, run_adjourn,
     "Ask, or agree, to finish the game another day.",
     {MAY("game", GAME)}},
    {"stored", NULL, FOR_PLAYERS, run_stored,
     "List your adjourned games.",
     NOTHING},
    {"load", NULL, FOR_SEATED, run_load,
     "Ask, or agree, to take up an adjourned game.\n"
     "Name it as in stored, or by the opponent.",
     {NEED("game", GAME)}},
    {"sresign", NULL, FOR_SEATED, run_sresign,
     "Resign an adjourned game, named as for load.",
     {NEED("game", GAME)}},

    {"games", "game", FOR_PLAYERS, run_games,
     "List the games being played, or show one.",
     {MAY("game", GAME)}},
    {"observe", NULL, FOR_PLAYERS, run_observe,
     "Watch a game, by its number or a player's name; again to stop.",
     {NEED("game", GAME)}},
    {"unobserve", NULL, FOR_PLAYERS, run_unobserve,
     "Stop watching a game, or all of them.",
     {MAY("game", GAME)}},
    {"refresh", "score", FOR_PLAYERS, run_refresh,
     "Show the board and the clocks again, and the count if there is one.",
     {MAY("game", GAME)}},
    {"moves", NULL, FOR_PLAYERS, run_moves,
     "List the moves of a game.",
     {MAY("game", GAME)}},
    {"all", NULL, FOR_PLAYERS, run_all,
     "List who is watching a game.",
     {MAY("game", GAME)}},
    {"results", NULL, FOR_PLAYERS, run_results,
     "List a player's latest finished games, or yours.",
     {MAY("name", WORD)}},
    {"review", NULL, FOR_PLAYERS, run_review,
     "Show the last position of a game, named as for sgf.",
     {MAY("record", WORD)}},
    {"sgf", NULL, FOR_PLAYERS, run_sgf,
     "Print a game as SGF.\n"
     "RECORD is its number in results, or a name for that player's latest game. By default it is yours.\n"
     "Of a case, PROPOSAL is black or white, for the file with that player's dead stones.",
     {MAY("record", WORD), MAY("proposal", COLOR)}},

    {"say", NULL, FOR_SEATED, run_say,
     "Speak to your opponent.",
     {NEED("text", TEXT)}},
    {"tell", NULL, FOR_PLAYERS, run_tell,
     "Speak to one player.",
     {NEED("name", PLAYER), NEED("text", TEXT)}},
    {"kibitz", NULL, FOR_PLAYERS, run_kibitz,
     "Speak to those who watch a game. Its players do not hear it.",
     {MAY("game", GAME), NEED("text", TEXT)}},
    {"shout", NULL, FOR_PLAYERS, run_shout,
     "Speak to everybody.",
     {NEED("text", TEXT)}},

    {"block", NULL, FOR_PLAYERS, run_block,
     "Shut out someone's chat and challenges, or list those whom you do.\n"
     "The queue of an unrated room keeps you apart too. That of a rated room does not.",
     {MAY("name", WORD)}},
    {"unblock", NULL, FOR_PLAYERS, run_unblock,
     "Lift a block.",
     {NEED("name", WORD)}},

    {"toggle", NULL, FOR_PLAYERS, run_toggle,
     "Switch a setting on or off.\n"
     "  open     others may challenge you\n"
     "  looking  lists show that you want a game\n"
     "  quiet    no news of arrivals and games\n"
     "  shout    you hear shouts\n"
     "  bell     the terminal rings when it is your move\n"
     "  verbose  the board is drawn after each move\n"
     "  client   numbered lines for an IGS client\n"
     "Clients also declare nmatch, newundo, newrating and seek.",
     {NEED("setting", WORD), MAY("value", SWITCH)}},
    {"register", NULL, FOR_GUESTS, run_register,
     "Make an account of the name that you have as a guest.",
     {NEED("password", WORD)}},
    {"password", NULL, FOR_MEMBERS, run_password,
     "Change your password, and sign out every browser.\n"
     "Put a password that holds blanks in double quotes.",
     {NEED("old", WORD), NEED("new", WORD)}},
    {"adduser", NULL, FOR_ADMINS, run_adduser,
     "Make an account for someone else.\n"
     "CLASS is a rank such as 5k, a class from 1 to 108, or 0 for none. ROLE is member, panel or admin.",
     {NEED("name", WORD), NEED("password", WORD), MAY("class", WORD), MAY("role", WORD)}},
    {"setclass", NULL, FOR_ADMINS, run_setclass,
     "Set an account's rank or class. Its rating starts afresh from there.",
     {NEED("name", WORD), NEED("class", WORD)}},
    {"setrole", NULL, FOR_ADMINS, run_setrole,
     "Make an account a member, one of the panel, or an admin.",
     {NEED("name", WORD), NEED("role", WORD)}},
    {"setpassword", NULL, FOR_ADMINS, run_setpassword,
     "Reset an account's password, and log it out everywhere.",
     {NEED("name", WORD), NEED("password", WORD)}},
    {"announce", NULL, FOR_ADMINS, run_announce,
     "Tell everybody something, as the server.",
     {NEED("text", TEXT)}},
    {"notify", NULL, FOR_ADMINS, run_notify,
     "Tell one player something, as the server.",
     {NEED("name", PLAYER), NEED("text", TEXT)}},
    {"kick", NULL, FOR_ADMINS, run_kick,
     "Log a player out. In a game, that counts as a dropped line.",
     {NEED("name", PLAYER), MAY("reason", TEXT)}},
    {"mute", NULL, FOR_ADMINS, run_mute,
     "Keep a name from chatting: for 60 minutes by default, and with 0 for good.\n"
     "A guest's mute or ban also holds for the other guests of their address.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unmute", NULL, FOR_ADMINS, run_unmute,
     "Lift a mute.",
     {NEED("name", WORD)}},
    {"ban", NULL, FOR_ADMINS, run_ban,
     "Log a name out and keep it out: for good, unless minutes other than 0 are given.",
     {NEED("name", WORD), MAY("minutes", NUMBER), MAY("reason", TEXT)}},
    {"unban", NULL, FOR_ADMINS, run_unban,
     "Lift a ban.",
     {NEED("name", WORD)}},
    {"sanctions", NULL, FOR_ADMINS, run_sanctions,
     "List the mutes and bans.",
     NOTHING},
    {"annul", NULL, FOR_ADMINS, run_annul,
     "Make a game void, and correct the ratings.\n"
     "RECORD is its number in results, or for a game under way also a player's name.",
     {NEED("record", WORD), MAY("reason", TEXT)}},
    {"reload", NULL, FOR_ADMINS, run_reload,
     "Read the configuration again. A faulty one changes nothing.",
     NOTHING},

    {"upstream", NULL, FOR_PLAYERS, run_upstream,
     "Send a line to the old server that this one stands in front of.\n"
     "Whatever is no command here goes there by itself. This is for a name that both have, such as help.",
     {NEED("line", TEXT)}},
    {"id", NULL, FOR_PLAYERS, run_id,
     "Say which program you use.",
     {NEED("program", TEXT)}},
    {"ayt", NULL, FOR_ANYONE, run_ayt,
     "Ask whether the server is there.",
     NOTHING},
    {"quit", "exit", FOR_ANYONE, run_quit,
     "Log out. In a game, that counts as a dropped line.",
     NOTHING},
};
// clang-format on

const struct command *command_at(size_t index)
{
    if (index < LENGTH(commands))
        return &commands[index];
    return index < command_count() ? &tourney_commands[index - LENGTH(commands)] : NULL;
}

size_t command_count(void)
{
    return LENGTH(commands) + tourney_command_count;
}

const struct command *command_find(const char *name)
{
    const struct command *command;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (strcasecmp(name, command->name) == 0 || (command->alias && strcasecmp(name, command->alias) == 0))
            return command;
    return NULL;
}

char *command_usage(const struct command *command, char usage[USAGE_SIZE])
{
    int start = snprintf(usage, USAGE_SIZE, "%s", command->name), end = start;
    for (const struct parameter *parameter = command->parameters; parameter->name && end < USAGE_SIZE;
         parameter++)
        end += snprintf(usage + end, (size_t)(USAGE_SIZE - end), parameter->is_optional ? " [%s]" : " %s",
                        parameter->name);
    for (char *letter = usage + start; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return usage;
}
