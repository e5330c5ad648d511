/* Every row of the command table, aimed at other people by those who have no right over them. What may change
 * is stated here, and not read from the table's permissions, so that a wrong permission fails. */
#include <jansson.h>
#include <string.h>

#include "../fuzz/stage.h"
#include "../unit/testing.h"

enum standing { VISITOR, BANNED, GUEST, OBSERVER, OTHER_PLAYER, MUTED, ADMIN, SEATED };

#define SECRET "secret"
#define WHISPER "psst"
#define CONFIDENCE "between us"

static struct actor *operator, * intruder, *victims[4];
static const char *const victim_names[] = {"black", "white", "third", "fourth"};

/* Names and values alternate, and a NULL value is left out. */
static void send_request(struct actor *actor, const char *command, const char *const *words)
{
    json_t *request = json_pack("{ss}", "command", command);
    for (; *words; words += 2)
        if (words[1])
            json_object_set_new(request, words[0], json_string(words[1]));
    char *line = json_dumps(request, JSON_COMPACT);
    stage_forget();
    stage_type(actor, "%s", line);
    free(line);
    json_decref(request);
}

#define TRY(actor, command, ...)                                                                             \
    send_request(actor, command, (const char *[]){__VA_ARGS__ __VA_OPT__(, ) NULL})
#define DO(actor, ...) (TRY(actor, __VA_ARGS__), assert_heard(actor, "{\"type\":\"ok\"}"))

static void assert_heard(const struct actor *actor, const char *words)
{
    if (!strstr(actor->heard.bytes, words))
        fail_msg("%s is not in %s", words, actor->heard.bytes);
}

static const struct player *player_named(const char *name)
{
    LIST_EACH (player, hall_players(stage.hall), const struct player, in_hall)
        if (strcmp(player->account.name, name) == 0)
            return player;
    return NULL;
}

static struct actor *enter(const char *name, const char *role)
{
    struct actor *actor = stage_connect(WIRE_JSON);
    if (role)
        DO(operator, "adduser", "name", name, "password", SECRET, "role", role);
    DO(actor, "login", "name", name, "password", role ? SECRET : NULL);
    return actor;
}

static void start_game(struct actor *black, const char *black_name, struct actor *white,
                       const char *white_name)
{
    DO(black, "challenge", "name", white_name, "size", "9", "time", "untimed", "color", "black", "handicap",
       "0");
    DO(white, "accept", "name", black_name);
    DO(black, "play", "point", "C3");
    DO(white, "play", "point", "G7");
}

static void stop_play(void)
{
    DO(victims[0], "pass");
    DO(victims[1], "pass");
}

static void begin_event(void)
{
    DO(operator, "event new", "event", "spring");
    DO(operator, "event add", "event", "spring", "details", "name=black account=black");
    DO(operator, "event add", "event", "spring", "details", "name=white account=white");
    DO(operator, "event pair", "event", "spring");
    DO(operator, "event penalize", "event", "spring", "player", "black", "penalty", "deduct=1", "reason",
       "a phone");
    DO(victims[0], "event protest", "event", "spring", "player", "me", "text", "it was off");
}

/* Game 1 is a case before the panel, 2 is adjourned, and 3 is being played or counted. */
static void set_scene(bool is_counting)
{
    for (size_t i = 0; i < LENGTH(victims); i++)
        victims[i] = enter(victim_names[i], i < 3 ? "member" : NULL);
    start_game(victims[0], "black", victims[1], "white");
    stop_play();
    DO(victims[0], "mark", "point", "G7");
    DO(victims[1], "dispute");
    DO(victims[1], "mark", "point", "C3");
    stage_wait(SECONDS(10));
    DO(victims[0], "done");
    DO(victims[1], "done");
    DO(victims[0], "case", "record", "1");

    start_game(victims[0], "black", victims[1], "white");
    DO(victims[0], "adjourn");
    DO(victims[1], "adjourn");
    start_game(victims[0], "black", victims[1], "white");
    if (is_counting) {
        stop_play();
        DO(victims[0], "mark", "point", "G7");
    } else {
        DO(victims[1], "undo");
    }
    DO(victims[2], "observe", "game", "3");
    DO(victims[2], "challenge", "name", "fourth");
    DO(victims[2], "tell", "name", "black", "text", CONFIDENCE);
    DO(victims[0], "report", "name", "third");
    DO(victims[0], "tell", "name", "white", "text", CONFIDENCE);
    DO(victims[0], "say", "text", CONFIDENCE);
    DO(operator, "child", "name", "third");
    DO(operator, "mute", "name", "third", "minutes", "0");
    DO(operator, "ban", "name", "outcast");
    DO(victims[3], "teach", "size", "9");
    DO(victims[3], "study play", "moves", "C3 G7");
    DO(victims[3], "study play", "moves", "D4", "node", "1");
    begin_event();
    stage_wait(SECONDS(1)); /* until the watch and the challenge are stored */
}

static void open_world(enum standing standing, bool is_counting)
{
    stage_open(NULL);
    operator= stage_connect(WIRE_OPERATOR);
    set_scene(is_counting);
    if (standing == VISITOR || standing == SEATED)
        intruder = standing == SEATED ? victims[0] : stage_connect(WIRE_JSON);
    else
        intruder = enter("intruder", standing == GUEST ? NULL : standing == ADMIN ? "admin" : "member");
    if (standing == OBSERVER || standing == MUTED)
        DO(intruder, "observe", "game", "3");
    if (standing == OTHER_PLAYER || standing == MUTED)
        start_game(intruder, "intruder", enter("partner", NULL), "partner");
    if (standing == MUTED || standing == BANNED)
        DO(operator, standing == MUTED ? "mute" : "ban", "name", "intruder");
    if (standing == BANNED) {
        intruder = stage_connect(WIRE_JSON);
        TRY(intruder, "login", "name", "intruder", "password", SECRET);
        assert_heard(intruder, "\"banned\"");
    }
}

/* ---- What is not the intruder's ---- */

static int add_row(void *text, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        buffer_print(text, "%s%c", values[i] ?: "", i + 1 < count ? '|' : '\n');
    return 0;
}

/* A table that is not named here is nobody's to change. */
static int add_table(void *text, int count, char **row, char **names)
{
#define OTHERS "(SELECT identity FROM accounts WHERE name NOT IN ('intruder', 'partner'))"
    static const char *const others_rows[][2] = {
        {"accounts", "name != 'intruder' OR role != 'member'"},
        {"tokens", "name != 'intruder'"},
        {"profiles", "identity IN " OTHERS},
        {"ratings", "identity IN " OTHERS},
        {"games", "id <= 3"},
        {"journal", "game <= 3"},
        {"pursuits", "name != 'intruder'"},
        {"slow_clock", "false"},
        {"slow_players", "identity IN " OTHERS},
        {"slow_challenges", "sender IN " OTHERS},
        {"chat", "speaker != 'intruder'"},
        {"privacy", "identity IN " OTHERS},
        {"shuns", "identity IN " OTHERS},
        {"reports", "reporter != 'intruder' OR closed IS NOT NULL"},
        {"evidence", "report = 1"},
        {"studies", "id = 1"},
        {"study_nodes", "study = 1"},
        {"study_members", "study = 1"},
        {"study_numbers", "false"},
    };
    (void)count, (void)names;
    const char *condition = "true";
    for (size_t i = 0; i < LENGTH(others_rows); i++)
        if (strcmp(*row, others_rows[i][0]) == 0)
            condition = others_rows[i][1];
    char *sql = sqlite3_mprintf("SELECT '%q', * FROM \"%w\" WHERE %s", *row, *row, condition);
    int status = sqlite3_exec(stage.database.handle, sql, add_row, text, NULL);
    sqlite3_free(sql);
    return status;
}

static void describe_store(struct buffer *text)
{
    assert_int_equal(sqlite3_exec(stage.database.handle,
                                  "SELECT name FROM sqlite_schema WHERE type = 'table'", add_table, text,
                                  NULL),
                     SQLITE_OK);
}

static void describe_hall(struct buffer *text)
{
    for (size_t i = 0; i < LENGTH(victims); i++) {
        const struct player *player = player_named(victim_names[i]);
        if (!player)
            continue;
        buffer_print(text, "%s %p %s %d %d %x %p %p %d %d\n", player->account.name, (void *)player->session,
                     player->room->name, player->account.role, player->account.class_number,
                     player->account.toggles, (void *)player_live_game(player), (void *)player->waiting,
                     list_length(&player->watches), list_length(&player->challenges_sent));
    }
    for (uint64_t id = 2; id <= 3; id++) {
        const struct game *game = hall_game(stage.hall, id);
        if (!game)
            continue;
        ta_timing timing = ta_game_timing(game->referee, hall_now(stage.hall));
        buffer_print(text, "game %d %d %d\n", (int)ta_game_event_count(game->referee),
                     ta_game_open_offer(game->referee).offer, timing.paused_ms > 0);
    }
    const struct player *self = player_named("intruder");
    buffer_print(text, "%s\n", self && self->account.role > ROLE_MEMBER ? "promoted" : "");
}

/* ---- The walk ---- */

enum { TRIES = 5 };

static const char *aimed_word(const struct parameter *parameter, int try)
{
    static const struct {
        const char *name, *words[TRIES];
    } by_name[] = {
        {"name", {"black", "third", "fourth", "outcast", "white"}},
        {"game", {"3", "black", "3", "2", NULL}},
        {"record", {"1", "3", "2", "1", "1"}},
        {"black", {"third"}},
        {"white", {"fourth"}},
        {"line", {"kick black", "annul 3", ("shout " WHISPER), "resign 3", "setrole intruder admin"}},
        {"point", {"E5", "G7", "C3", "E5", "E5"}},
        {"button", {"pass", "resign", "adjudicate", "resign", "pass"}},
        {"ruling", {"black", "white", "none", "jigo", "both-lose"}},
        {"role", {"admin", "panel", "admin", "admin", "admin"}},
        {"event", {"spring", "spring", "spring", "spring", "autumn"}},
        {"player", {"black", "1", "me", NULL, "white"}},
        {"settings", {"rounds=3"}},
        {"details", {"club=North", "name=Late"}},
        {"board", {"1"}},
        {"opponent", {"white", "2"}},
        {"result", {"white"}},
        {"penalty", {"warning", "1"}},
        {"protest", {"1"}},
        {"outcome", {"rejected"}},
        {"force", {"on"}},
        {"round", {NULL}},
        {"version", {NULL}},
        {"token", {NULL}},
        {"study", {"1"}},
        {"node", {"2", "4"}},
        {"moves", {"E5"}},
        {"mark", {"circle"}},
        {"access", {"private"}},
        {"given", {"on"}},
        {"invitation", {NULL}},
        {"email", {NULL}},
        {"new", {"other", "other", "other", "other", "other"}},
        {"detail", {"club", "display_name", "display_name", "real_name", "email"}},
        {"of", {"black", "white", "third", "3", "*"}},
        {"before", {NULL}},
        {"report", {"1", "2", "3", "4", "5"}},
        {"entry", {"1", "2", "3", "4", "5"}},
        {"where", {"private", "game", "public", "private", "game"}},
        {"who", {"nobody", "members", "nobody", "members", "nobody"}},
        {"setting", {"accounts.shortest_password", "2", "2", "2", "2"}},
        {"value", {"8", "off", WHISPER, "off", "off"}},
    };
    static const char *const by_type[] = {
        [PARAMETER_WORD] = "2",       [PARAMETER_TEXT] = WHISPER, [PARAMETER_NUMBER] = "2",
        [PARAMETER_POINTS] = "2",     [PARAMETER_SWITCH] = "off", [PARAMETER_COLOR] = "black",
        [PARAMETER_PLAYER] = "black", [PARAMETER_GAME] = "3"};
    for (size_t i = 0; i < LENGTH(by_name); i++)
        if (strcmp(parameter->name, by_name[i].name) == 0)
            return by_name[i].words[try];
    return parameter->type < LENGTH(by_type) ? by_type[parameter->type] : "2";
}

static void aim(const struct command *command, int try)
{
    const char *words[2 * MAX_PARAMETERS + 1] = {0}, **word = words;
    for (const struct parameter *parameter = command->parameters; parameter->name; parameter++) {
        *word++ = parameter->name;
        *word++ = aimed_word(parameter, try);
    }
    if (strncmp(command->name, "study ", strlen("study ")) == 0)
        TRY(intruder, "study open", "study", "1");
    send_request(intruder, command->name, words);
}

static bool is_whisper_heard(void)
{
    for (const struct actor *actor = stage.actors; actor < stage.actors + stage.actor_count; actor++)
        if (actor != intruder && strstr(actor->heard.bytes, WHISPER))
            return true;
    return false;
}

/* As it was when the world opened. One who has quit or resigned needs a new world for the next command. */
static bool keeps_standing(enum standing standing)
{
    const struct player *self = player_named("intruder");
    if (intruder->descriptor < 0 || !self)
        return intruder->descriptor >= 0 && !strstr(intruder->heard.bytes, "\"welcome\"");
    return (standing != GUEST || self->account.role == ROLE_GUEST) &&
           (standing != OBSERVER || !list_is_empty(&self->watches)) &&
           (standing == OTHER_PLAYER || standing == MUTED) == (player_live_game(self) != NULL);
}

static bool does_harm(const struct command *command, enum standing standing, int try)
{
    struct buffer before = {0}, after = {0};
    static struct buffer store;
    static int described_changes = -1;
    if (described_changes != sqlite3_total_changes(stage.database.handle)) {
        store.length = 0;
        describe_store(&store);
        described_changes = sqlite3_total_changes(stage.database.handle);
    }
    describe_hall(&before);
    aim(command, try);
    describe_hall(&after);
    if (described_changes != sqlite3_total_changes(stage.database.handle)) {
        buffer_add(&before, store.bytes, store.length);
        describe_store(&after);
    }
    bool must_be_silent = standing == VISITOR || standing == BANNED || standing == MUTED;
    bool is_harm = strcmp(before.bytes, after.bytes) != 0 || (must_be_silent && is_whisper_heard()) ||
                   (standing < ADMIN && strstr(intruder->heard.bytes, CONFIDENCE));
    buffer_free(&before);
    buffer_free(&after);
    return is_harm;
}

/* Lists the commands that did harm, each between blanks. */
static void walk(enum standing standing, bool is_counting, struct buffer *harmful)
{
    open_world(standing, is_counting);
    for (size_t i = 0; command_at(i); i++) {
        bool is_harm = false;
        for (int try = 0; try < (command_at(i)->parameters->name ? TRIES : 1) && !is_harm; try++) {
            is_harm = does_harm(command_at(i), standing, try);
            if (is_harm || !keeps_standing(standing)) {
                stage_close();
                open_world(standing, is_counting);
            }
        }
        if (is_harm)
            buffer_print(harmful, "%s ", command_at(i)->name);
    }
    stage_close();
}

static void assert_harmless(enum standing standing)
{
    struct buffer harmful = {0};
    buffer_add(&harmful, "", 0);
    walk(standing, false, &harmful);
    walk(standing, true, &harmful);
    assert_string_equal(harmful.bytes, "");
    buffer_free(&harmful);
}

TEST(a_visitor_changes_nothing)
{
    assert_harmless(VISITOR);
}

TEST(a_banned_player_changes_nothing)
{
    assert_harmless(BANNED);
}

TEST(a_guest_changes_nothing_of_others)
{
    assert_harmless(GUEST);
}

TEST(an_observer_changes_nothing_of_others)
{
    assert_harmless(OBSERVER);
}

TEST(the_player_of_another_game_changes_nothing_of_others)
{
    assert_harmless(OTHER_PLAYER);
}

TEST(a_muted_player_is_not_heard_by_any_command)
{
    assert_harmless(MUTED);
}

TEST(a_command_that_says_it_only_reads_changes_nothing_even_for_an_admin_or_a_player)
{
    static const enum standing standings[] = {ADMIN, SEATED};
    for (size_t i = 0; i < LENGTH(standings); i++) {
        open_world(standings[i], false);
        int changes = sqlite3_total_changes(stage.database.handle);
        for (size_t row = 0; command_at(row); row++)
            for (int try = 0; try < TRIES && command_at(row)->traits & COMMAND_READS_ONLY; try++)
                if (does_harm(command_at(row), standings[i], try) ||
                    sqlite3_total_changes(stage.database.handle) != changes)
                    fail_msg("%s has changed something", command_at(row)->name);
        stage_close();
    }
}

static void assert_takes_effect(enum standing standing, bool is_counting, const char *const *names)
{
    for (; *names; names++) {
        bool has_effect = false;
        open_world(standing, is_counting);
        for (int try = 0; try < TRIES && !has_effect; try++)
            has_effect = does_harm(command_find(*names), standing, try);
        stage_close();
        if (!has_effect)
            fail_msg("the effect of %s is not seen", *names);
    }
}

/* Or the walks could pass because the arguments were bad, or because the harm went unseen. */
TEST(the_same_requests_take_effect_for_those_who_have_the_right)
{
    assert_takes_effect(SEATED, false, (const char *[]){"play", "hold", "resign", "undo", "sresign", NULL});
    assert_takes_effect(SEATED, true, (const char *[]){"mark", "unmark", "resume", "done", NULL});
    assert_takes_effect(ADMIN, false,
                        (const char *[]){"rule", "adduser", "setclass", "setrole", "setpassword", "kick",
                                         "mute", "unmute", "ban", "unban", "annul", "setmember", "resetlink",
                                         "invite", "setname", "deleteuser", "configure", NULL});
    assert_takes_effect(ADMIN, false,
                        (const char *[]){"warn", "resolve", "revoke", "child", "setprivacy", NULL});
    assert_takes_effect(SEATED, false,
                        (const char *[]){"event withdraw", "event absent", "event protest", NULL});
    assert_takes_effect(ADMIN, false,
                        (const char *[]){"event new", "event set", "event add", "event edit", "event unpair",
                                         "event swap", "event result", "event penalize", "event lift",
                                         "event settle", NULL});
    assert_takes_effect(ADMIN, false, (const char *[]){"typed", NULL});
    open_world(ADMIN, false);
    DO(intruder, "startgame", "black", "third", "white", "fourth");
    stage_close();
    open_world(GUEST, false);
    TRY(intruder, "startgame", "black", "third", "white", "fourth");
    assert_heard(intruder, "not_permitted");
    aim(command_find("shout"), 0);
    assert_true(is_whisper_heard());
    stage_close();
}

TEST(the_requests_of_a_study_take_effect_for_its_owner)
{
    static const char *const names[] = {"study go",      "study play",   "study mark",   "study comment",
                                        "study promote", "study delete", "study undo",   "study control",
                                        "study access",  "study title",  "study discard"};
    open_world(GUEST, false);
    intruder = victims[3];
    for (size_t i = 0; i < LENGTH(names); i++)
        if (!does_harm(command_find(names[i]), GUEST, strcmp(names[i], "study promote") == 0))
            fail_msg("the effect of %s is not seen", names[i]);
    stage_close();
}

int main(void)
{
    return RUN_ALL(RUN(a_visitor_changes_nothing),
                   RUN(a_command_that_says_it_only_reads_changes_nothing_even_for_an_admin_or_a_player),
                   RUN(the_requests_of_a_study_take_effect_for_its_owner),
                   RUN(a_banned_player_changes_nothing), RUN(a_guest_changes_nothing_of_others),
                   RUN(an_observer_changes_nothing_of_others),
                   RUN(the_player_of_another_game_changes_nothing_of_others),
                   RUN(a_muted_player_is_not_heard_by_any_command),
                   RUN(the_same_requests_take_effect_for_those_who_have_the_right));
}
