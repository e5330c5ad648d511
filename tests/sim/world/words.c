/* Arguments that may well do. Whatever would spoil the regulars' games for long is aimed at newcomers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "server/hall/study/study.h"
#include "world.h"

#define TERMS_OF_OFFERS "|challenge|post|postlink|correspond|"
#define AGAINST_NEWCOMERS                                                                                    \
    "|ban|unban|kick|mute|unmute|child|setprivacy|setrole|setpassword|resetlink|deleteuser|adduser|block|unblock|"
#define OF_LEAGUES "|event enter|event propose|event agree|event ready|event deadline|"

/* The first row that fits gives the choices, of which "-" is no argument, and one with a $ is looked up. An
 * optional argument that has no row is left out. */
static const struct row {
    const char *parameter, *choices, *commands;
} rows[] = {
    {"name", "$newcomer", AGAINST_NEWCOMERS},
    {"name", "$applicant", "|approve|reject|"},
    {"name", "$own", "|signup|"},
    {"name", "$regular|$regular|$teacher", "|challenge|private|match|nmatch|"},
    {"name", "$waiting", "|widen|"},
    {"name", "$event", "|event season|"},
    {"name", "$regular|$regular|$newcomer|$pupil"},
    {"who", "$own", "|forgot|"},
    {"who", "everybody|everybody|members|friends|nobody"},
    {"where", "private|game|public"},
    {"new", "secret", "|password|"},
    {"new", "$renamed"},
    {"old", "secret"},
    {"password", "secret"},
    {"token", "$token", "|signout|"},
    {"code", "$code", "|redeem|"},
    {"code", "-|sv|ja"},
    {"invitation", "-|$invitation"},
    {"email", "someone@example.org"},
    {"address", "someone@example.org"},
    {"detail", "display_name|real_name|club"},
    {"role", "member|moderator"},
    {"class", "50|55"},
    {"rank", "5k|1d"},
    {"program", "Simulation 1"},
    {"action", "entry|entry_cancel|config_list", "|seek|"},
    {"action", "add|add|remove"},
    {"setting", "accounts.registration", "|configure|"},
    {"setting", "accounts.registration|site.welcome|site.rules|chat.room_days", "|unconfigure|"},
    {"value", "approve|approve|approve|invite", "|configure|"},
    {"setting", "rules", "|prefer|"},
    {"value", "room|room|chinese|aga|nz|chinese absolute|japanese absolute", "|prefer|"},
    {"setting", "quiet|shout|looking|bell"},
    {"value", "$remark", "|setdetail|setmember|"},
    {"value", "on|off"},
    {"part", "welcome|rules"},
    {"webhook", "board"},
    {"line", "who|games|results|stats", "|typed|"},
    {"line", "(;SZ[9];B[ee])", "|study paste|"},
    {"line", "$line"},
    {"text", "$remark"},
    {"reason", "$remark"},
    {"title", "$remark"},
    {"of", "-|$regular|$record|#"},
    {"number", "-|1|2", "|channel|"},
    {"report", "$report"},
    {"entry", "$deed"},
    {"minutes", "1|5", "|ban|mute|"},
    {"minutes", "1"},

    {"time", "1|1|2", "|correspond|"},
    {"time", "$soon", OF_LEAGUES},
    {"time", "$shortest", "|adjust|"},
    {"time", "fischer:15/2", "|startgame|"},
    {"size", "6", "|startgame|"},
    {"size", "9"},
    {"color", "black|white|nigiri", TERMS_OF_OFFERS},
    {"color", "black|white"},
    {"rules", "-|-|-|japanese|korean|chinese|aga|nz|ing|tromp-taylor"},
    {"private", "-|-|on"},
    {"correspondence", "-|on", "|rating|"},
    {"handicap", "0", "|nmatch|"},
    {"main", "60"},
    {"period", "30"},
    {"stones", "2"},
    {"preset", "0"},
    {"points", "2"},
    {"which", "$host|$host|$key", "|take|posted|"},
    {"pages", "0|1|1|2"},
    {"boards", "1|2|3|3|12"},
    {"days", "0|0|1|2|20", "|holiday|"},
    {"when", "off|time|moves|moves"},
    {"room", "club|ladder|annex", "|join|"},
    {"game", "$regular|$record", "|observe|load|sresign|"},
    {"game", "-|$regular|$record", "|games|refresh|moves|all|advice|estimate|kibitz|try|"},
    {"record", "-|$record", "|rematch|review|sgf|appeal|study game|"},
    {"record", "$record"},
    {"ruling", "black|white"},
    {"point", "A1|B2|C3|D4|E5|C2|D3"},
    {"moves", "A1|B2 E4|E2 B4 pass|F3|A5"},

    {"study", "$study"},
    {"key", "$study_key", "|study open|"},
    {"node", "1|2|3", "|study go|"},
    {"node", "-|-|-|2|3"},
    {"mark", "triangle|circle|none"},
    {"access", "public|public|link|private"},
    {"black", "1|2|3|4", "|event board|"},
    {"white", "1|2|3|4", "|event board|"},
    {"black", "$regular"},
    {"white", "$regular"},
    {"piece", "0"},
    {"data", "KDtTWls5XSk="},

    {"event", "$cup", OF_LEAGUES},
    {"event", "$event"},
    {"settings", "rounds=2|rounds=3|rules=aga|komi=5.5", "|event set|"},
    {"settings", "system=mcmahon rounds=2|system=swiss rounds=1|rounds=1|system=berger division-size=3"},
    {"details", "club=West|rating=1500", "|event edit|"},
    {"details", "$entrant"},
    {"player", "1|2|3|4"},
    {"opponent", "1|2|3|4"},
    {"board", "1|2"},
    {"to", "1|2"},
    {"result", "black|white|white|draw|clear"},
    {"penalty", "1|2", "|event lift|"},
    {"penalty", "warning|deduct=1"},
    {"protest", "1|2"},
    {"outcome", "upheld|rejected"},
    {"force", "on"},
    {"sheet", "players|pairings|standings|crosstable|cards|trf|egf|opengotha"},
};

static int64_t recent(int64_t last, int most_back)
{
    return max_int64(1, last - roll(most_back));
}

/* Of those who are logged in, the first from a random one on who passes; or else that one. */
static const char *name_of_one_who(bool (*passes)(const struct player *player))
{
    int first = roll(PEOPLE);
    for (int i = 0; i < PEOPLE; i++) {
        const struct line *line = world.people[(first + i) % PEOPLE].line;
        if (line->is_open && line->session.player && passes(line->session.player))
            return line->session.player->account.name;
    }
    return world.people[first].name;
}

static bool is_waiting(const struct player *player)
{
    return player->waiting && !player->waiting->pairing;
}

static bool is_host(const struct player *player)
{
    return player->posting;
}

static bool is_teacher(const struct player *player)
{
    return player->extra_boards && player_live_seat(player);
}

static bool is_applicant(const struct player *player)
{
    return player->account.is_applicant;
}

static bool is_pupil(const struct player *player)
{
    return player->attendance;
}

/* NULL unless `choice` stands for somebody's name. */
static const char *name_for(const char *choice, const struct line *line)
{
    if (strcmp(choice, "$regular") == 0)
        return world.people[roll(REGULARS)].name;
    if (strcmp(choice, "$newcomer") == 0)
        return world.people[REGULARS + roll(NEWCOMERS)].name;
    if (strcmp(choice, "$own") == 0)
        return line->person->name;
    if (strcmp(choice, "$waiting") == 0)
        return name_of_one_who(is_waiting);
    if (strcmp(choice, "$host") == 0)
        return name_of_one_who(is_host);
    if (strcmp(choice, "$teacher") == 0)
        return name_of_one_who(is_teacher);
    if (strcmp(choice, "$applicant") == 0)
        return name_of_one_who(is_applicant);
    return strcmp(choice, "$pupil") == 0 ? name_of_one_who(is_pupil) : NULL;
}

/* 0 unless it stands for the number of something. */
static int64_t number_for(const char *choice, const struct line *line, const struct command *command)
{
    const struct study *study = player_study(line->session.player);
    if (strcmp(choice, "$record") == 0)
        return recent(world.trail_count, 30);
    if (strcmp(choice, "$line") == 0)
        return recent(count_rows("SELECT max(id) FROM chat"), 5);
    if (strcmp(choice, "$report") == 0)
        return recent(count_rows("SELECT max(id) FROM reports"), 3);
    if (strcmp(choice, "$deed") == 0)
        return recent(count_rows("SELECT max(id) FROM deeds"), 3);
    if (strcmp(choice, "$study") != 0)
        return 0;
    return study && command == command_find("study discard")
               ? (int64_t)study->card.id
               : recent(count_rows("SELECT max(id) FROM studies"), 6);
}

/* NULL unless it stands for a secret that somebody has been shown. */
static const char *secret_for(const char *choice, const struct line *line, const struct request *request)
{
    if (strcmp(choice, "$token") == 0)
        return line->person->token;
    if (strcmp(choice, "$code") == 0)
        return world.sign_in_code;
    if (strcmp(choice, "$invitation") == 0)
        return world.invitation;
    if (strcmp(choice, "$key") == 0)
        return world.link_key;
    if (strcmp(choice, "$study_key") != 0)
        return NULL;
    const struct study *study = study_find(world.hall, strtoull(request->words[0], NULL, 10));
    return study ? study->card.key : "";
}

/* Back and forth, between the first name and a longer one. */
static void write_other_name(const char *name, char word[WORD_SIZE])
{
    const char *first_name = person_named(name)->first_name;
    snprintf(word, WORD_SIZE, "%s%s", first_name, strcmp(name, first_name) == 0 ? "x" : "");
}

static void write_shortest_time(const struct waiting *waiting, char word[WORD_SIZE])
{
    char time[TA_TIME_TEXT_SIZE] = "untimed";
    if (waiting && waiting->pairing)
        ta_time_format(&waiting->pairing->match.shortest, time);
    copy_text(word, WORD_SIZE, time);
}

static void look_up(const char *choice, const struct line *line, const struct request *request,
                    char word[WORD_SIZE])
{
    const char *text = name_for(choice, line) ?: secret_for(choice, line, request);
    int64_t number = text ? 0 : number_for(choice, line, request->command);
    time_t soon_unix_s = (hall_unix_s(world.hall) / 600 + 2) * 600;
    if (text)
        copy_text(word, WORD_SIZE, text);
    else if (number)
        snprintf(word, WORD_SIZE, "%" PRId64, number);
    else if (strcmp(choice, "$remark") == 0)
        snprintf(word, WORD_SIZE, "Remark %d.", ++world.remark_count);
    else if (strcmp(choice, "$entrant") == 0)
        snprintf(word, WORD_SIZE, "name=Player%d rank=%dk", ++world.remark_count, 1 + roll(15));
    else if (strcmp(choice, "$renamed") == 0)
        write_other_name(line->person ? line->person->name : request->words[0], word);
    else if (strcmp(choice, "$cup") == 0)
        copy_text(word, WORD_SIZE, events_latest_name());
    else if (strcmp(choice, "$event") == 0) /* a few minutes for each, and the one before has its epilogue */
        snprintf(word, WORD_SIZE, "open%d",
                 (int)(world.now / MINUTES(6)) + (request->words[0] ? 100 : 1 - one_in(5)));
    else if (strcmp(choice, "$shortest") == 0)
        write_shortest_time(line->session.player->waiting, word);
    else if (strcmp(choice, "$soon") == 0)
        strftime(word, WORD_SIZE, "%FT%RZ", gmtime_r(&soon_unix_s, &(struct tm){0}));
    else
        give_up("%s stands for nothing", choice);
}

static void choose(const char *choices, char choice[WORD_SIZE])
{
    int count = 1;
    for (const char *bar = choices; (bar = strchr(bar, '|')); bar++)
        count++;
    for (int skipped = roll(count); skipped > 0; skipped--)
        choices = strchr(choices, '|') + 1;
    snprintf(choice, WORD_SIZE, "%.*s", (int)strcspn(choices, "|"), choices);
}

const char *plausible_word(const struct line *line, const struct request *request, int index)
{
    static char words[MAX_PARAMETERS][WORD_SIZE];
    const struct parameter *parameter = &request->command->parameters[index];
    const struct row *row = rows;
    while (row < rows + LENGTH(rows) &&
           (strcmp(row->parameter, parameter->name) != 0 ||
            (row->commands && !command_is_among(request->command, row->commands))))
        row++;
    if (row == rows + LENGTH(rows)) {
        CHECK(parameter->is_optional, "tests/sim/world/words.c needs a row for the %s of %s", parameter->name,
              request->command->name);
        return NULL;
    }
    char choice[WORD_SIZE];
    choose(row->choices, choice);
    if (*choice == '$')
        look_up(choice, line, request, words[index]);
    else
        COPY_TEXT(words[index], choice);
    return *words[index] && strcmp(words[index], "-") != 0 ? words[index] : NULL;
}
