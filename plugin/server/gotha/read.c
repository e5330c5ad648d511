/* Making a tournament of an OpenGotha file. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include <tachiai/mcmahon.h>

#include "server/base/map.h"
#include "server/gotha/inside.h"
#include "server/text/text.h"

enum { LOWEST_RATING = -900, HIGHEST_RATING = 3200, OLD_RATING_OFFSET = 2050 };

struct person {
    ta_entrant entrant;
    ta_name_parts name;
    const char *rounds; /* a 0 for each that the player sits out */
    bool is_confirmed;
    uint32_t lot;
};

struct game {
    int round, table, line;
    ta_pairing pairing;
};

struct reader {
    struct element *root;
    struct buffer *remarks;
    struct failure *failure;
    ta_plan plan;
    struct person *people;
    struct game *games;
    int person_count, game_count, round_count;
    int byes[TA_MAX_ROUNDS + 1];    /* by round */
    struct map by_key, by_bare_key; /* start numbers; the second without accents, as old files have keys */
    ta_tourney *tourney;
};

/* ---- Players ---- */

static void hash_key(const char *surname, const char *given, uint64_t *exact, uint64_t *bare)
{
    char *key = gotha_key(surname, given), *composed = text_fold(key), *stripped = text_fold_accents(key);
    *exact = gotha_hash(composed);
    *bare = gotha_hash(stripped);
    free(key);
    free(composed);
    free(stripped);
}

/* 0 if there is none. */
static int player_named(const struct reader *reader, const char *key)
{
    uint64_t exact, bare;
    hash_key(key, "", &exact, &bare);
    return (int)(intptr_t)(map_get(&reader->by_key, exact) ?: map_get(&reader->by_bare_key, bare));
}

static bool set_detail(struct reader *reader, const struct element *element, ta_entrant *entrant,
                       const char *key, const char *text)
{
    return ta_entrant_set(entrant, key, text) == TA_OK ||
           fail(reader->failure, "line %d: \"%.130s\" cannot be a player's %s.", element->line, text, key);
}

static bool read_name(struct reader *reader, struct element *element, struct person *person)
{
    const char *surname = xml_take(element, "name"), *given = xml_take(element, "firstName");
    uint64_t exact, bare;
    hash_key(surname, given, &exact, &bare);
    if (!*surname && !*given)
        return fail(reader->failure, "line %d: the player has no name.", element->line);
    if (map_get(&reader->by_key, exact))
        return fail(reader->failure,
                    "line %d: there are two players named %.60s %.60s, so their games cannot be told apart.",
                    element->line, given, surname);
    void *number = (void *)(intptr_t)reader->person_count; // NOLINT(*-int-to-ptr)
    map_put(&reader->by_key, exact, number);
    map_put(&reader->by_bare_key, bare, number);

    char name[2 * TA_LABEL_SIZE];
    given = strcmp(given, "-") == 0 && *surname ? "" : given;
    bool is_surname_first = text_next(&(const char *){surname}) >= 0x3000;
    snprintf(name, sizeof name, "%s%s%s", is_surname_first ? surname : given, *given && *surname ? " " : "",
             is_surname_first ? given : surname);
    ta_entrant_set(&person->entrant, "surname", surname); /* one that is too long is guessed again */
    if (!set_detail(reader, element, &person->entrant, "name", name))
        return false;
    person->name = ta_entrant_name_parts(&person->entrant);
    return true;
}

/* As in OpenGotha, a bare number is a kyu, and anything below 30K is 30K. */
static int grade_of(const char *rank)
{
    char *unit;
    long kyu = strtol(rank, &unit, 10);
    bool is_kyu = kyu > 0 && (!*unit || strcasecmp(unit, "k") == 0);
    return is_kyu ? TA_GRADE_1D - (int)min_int64(kyu, 30) : ta_grade_parse(rank);
}

/* `grade` is what the player declares, and `rank` what they are paired at. */
static bool read_ranks(struct reader *reader, struct element *element, ta_entrant *entrant)
{
    const char *rank = xml_take(element, "rank");
    int paired_at = grade_of(rank);
    int declared = ta_grade_parse(xml_take(element, "grade")) ?: paired_at;
    if (!declared && *rank)
        return fail(reader->failure, "line %d: \"%.20s\" is not a rank from 30K to 9P.", element->line, rank);
    ta_entrant_set_grade(entrant, paired_at ?: declared);
    int strength = ta_entrant_strength(entrant);
    ta_entrant_set_grade(entrant, declared);
    entrant->pairing_grade = (uint8_t)(ta_entrant_strength(entrant) == strength ? 0 : strength);
    return true;
}

static bool read_rating(struct reader *reader, struct element *element, ta_entrant *entrant)
{
    const char *text = xml_get(element, "rating");
    int version, rating = 0;
    if (*text && !gotha_number(text, -100000, 100000, &rating))
        return fail(reader->failure, "line %d: \"%.20s\" is not a rating.", element->line, text);
    if (*text && gotha_number(xml_get(reader->root, "dataVersion"), 0, GOTHA_DATA_VERSION - 1, &version))
        rating += OLD_RATING_OFFSET;
    entrant->rating = max_int(LOWEST_RATING, min_int(rating, HIGHEST_RATING));
    if (entrant->rating != rating)
        buffer_print(reader->remarks, "The rating %d of %s is beyond the scale, and is taken as %d.\n",
                     rating, entrant->name, entrant->rating);
    if (*text)
        xml_set(element, "rating", "%d", rating);
    if (rating) /* here 0 means none, so it must be remembered to go back */
        xml_take(element, "rating");
    return true;
}

static bool read_player(struct reader *reader, struct element *element)
{
    static const char *const details[][2] = {{"club", "club"}, {"country", "country"},
                                             {"egfPin", "id"}, {"ffgLicence", "ffg"},
                                             {"agaId", "aga"}, {"smmsCorrection", "correction"}};
    if (reader->person_count == TA_MAX_ENTRANTS)
        return fail(reader->failure, "line %d: an event has room for %d players.", element->line,
                    TA_MAX_ENTRANTS);
    struct person *person = APPEND(reader->people, reader->person_count);
    *person = (struct person){.rounds = xml_take(element, "participating"),
                              .is_confirmed = strcasecmp(xml_get(element, "registeringStatus"), "PRE") != 0};
    if (person->is_confirmed)
        xml_take(element, "registeringStatus");
    bool is_read = read_name(reader, element, person) && read_ranks(reader, element, &person->entrant) &&
                   read_rating(reader, element, &person->entrant);
    for (size_t i = 0; is_read && i < LENGTH(details); i++)
        is_read =
            set_detail(reader, element, &person->entrant, details[i][1], xml_take(element, details[i][0]));
    return is_read;
}

static void read_regions(struct reader *reader)
{
    EACH_ELEMENT (group, reader->root, "ClubsGroup") {
        const char *name = *xml_get(group, "name") ? xml_get(group, "name") : "Unnamed";
        EACH_ELEMENT (club, group, "Club") {
            for (int i = 0; i < reader->person_count; i++) {
                ta_entrant *entrant = &reader->people[i].entrant;
                if (!*entrant->region && strcasecmp(entrant->club, xml_get(club, "name")) == 0)
                    text_copy_sanitized(entrant->region, sizeof entrant->region, name, strlen(name));
            }
        }
    }
    xml_free(xml_find(reader->root, "ClubsGroups"));
}

static void read_teams(struct reader *reader)
{
    EACH_ELEMENT (team, reader->root, "Team") {
        EACH_ELEMENT (board, team, "Board") {
            int player = player_named(reader, xml_get(board, "player"));
            if (player)
                ta_entrant_set(&reader->people[player - 1].entrant, "team", xml_get(team, "teamName"));
            xml_set(board, "player", "%d", player);
        }
    }
    if (xml_find(reader->root, "Team"))
        buffer_print(
            reader->remarks,
            "The file has teams. They are kept for the way back, but here players are paired and ranked one by one.\n");
}

static int compare_people(const void *left, const void *right)
{
    return ta_name_parts_compare(&(*(struct person *const *)left)->name,
                                 &(*(struct person *const *)right)->name);
}

/* OpenGotha's last tie-break is the alphabet. */
static void draw_lots(struct reader *reader)
{
    struct person **order = allocate(((size_t)reader->person_count + 1) * sizeof(struct person *));
    for (int i = 0; i < reader->person_count; i++)
        order[i] = &reader->people[i];
    qsort(order, (size_t)reader->person_count, sizeof(struct person *), compare_people);
    for (int i = 0; i < reader->person_count; i++)
        order[i]->lot = UINT32_MAX / (uint32_t)(reader->person_count + 1) * (uint32_t)(i + 1);
    free(order);
}

/* ---- Games ---- */

static bool read_number(struct reader *reader, const struct element *element, const char *name, int least,
                        int most, int *number)
{
    const char *text = xml_get(element, name);
    *number = least;
    return !*text || gotha_number(text, least, most, number) ||
           fail(reader->failure, "line %d: %s must be a number from %d to %d.", element->line, name, least,
                most);
}

static bool read_reference(struct reader *reader, const struct element *element, const char *name,
                           int *player)
{
    *player = player_named(reader, xml_get(element, name));
    return *player || fail(reader->failure, "line %d: %s=\"%.130s\" is none of the players.", element->line,
                           name, xml_get(element, name));
}

static bool read_game(struct reader *reader, const struct element *element)
{
    struct game *game = APPEND(reader->games, reader->game_count);
    *game =
        (struct game){.line = element->line, .pairing.outcome = gotha_outcome(xml_get(element, "result"))};
    if (game->pairing.outcome == TA_OUTCOME_COUNT)
        return fail(reader->failure, "line %d: \"%.40s\" is not a result.", element->line,
                    xml_get(element, "result"));
    if (strcasecmp(xml_get(element, "result"), "RESULT_BOTHWIN_BYDEF") == 0)
        buffer_print(reader->remarks, "The game on line %d, which both won by default, counts as played.\n",
                     element->line);
    bool is_read = read_number(reader, element, "roundNumber", 1, TA_MAX_ROUNDS, &game->round) &&
                   read_number(reader, element, "tableNumber", 0, 1000000, &game->table) &&
                   read_number(reader, element, "handicap", 0, 9, &game->pairing.handicap) &&
                   read_reference(reader, element, "whitePlayer", &game->pairing.players[TA_WHITE]) &&
                   read_reference(reader, element, "blackPlayer", &game->pairing.players[TA_BLACK]);
    reader->round_count = max_int(reader->round_count, game->round);
    return is_read;
}

static bool read_bye(struct reader *reader, const struct element *element)
{
    int round, player;
    if (!*xml_get(element, "player")) /* pairgoth wraps them in a bare one */
        return true;
    if (!read_number(reader, element, "roundNumber", 1, TA_MAX_ROUNDS, &round) ||
        !read_reference(reader, element, "player", &player))
        return false;
    if (reader->byes[round] && reader->byes[round] != player)
        buffer_print(
            reader->remarks,
            "Round %d has several byes. As in OpenGotha the last counts, and that of %s is dropped.\n", round,
            reader->people[reader->byes[round] - 1].entrant.name);
    reader->byes[round] = player;
    return true;
}

static int compare_games(const void *left, const void *right)
{
    const struct game *a = left, *b = right;
    return (a->round - b->round) ?: (a->table - b->table) ?: a->line - b->line;
}

static bool read_all(struct reader *reader)
{
    EACH_ELEMENT (element, reader->root, "Player")
        if (!read_player(reader, element))
            return false;
    EACH_ELEMENT (element, reader->root, "Game")
        if (!read_game(reader, element))
            return false;
    EACH_ELEMENT (element, reader->root, "ByePlayer")
        if (!read_bye(reader, element))
            return false;
    read_regions(reader);
    read_teams(reader);
    draw_lots(reader);
    if (reader->game_count)
        qsort(reader->games, (size_t)reader->game_count, sizeof *reader->games, compare_games);
    if (reader->round_count > reader->plan.rounds)
        buffer_print(reader->remarks,
                     "The file plans %d rounds but has games in round %d, so the event has that many.\n",
                     reader->plan.rounds, reader->round_count);
    reader->plan.rounds = max_int(reader->plan.rounds, reader->round_count);
    return true;
}

/* ---- The tournament ---- */

static bool is_done(struct reader *reader, ta_status status)
{
    return status == TA_OK || fail(reader->failure, "%s", ta_status_text(status));
}

static bool sits_out(const struct person *person, int round)
{
    return (size_t)round <= strlen(person->rounds) && person->rounds[round - 1] == '0';
}

static bool enter_players(struct reader *reader)
{
    int unconfirmed = 0;
    ta_status status = TA_OK;
    for (int player = 1; status == TA_OK && player <= reader->person_count; player++) {
        const struct person *person = &reader->people[player - 1];
        status = ta_tourney_enter(reader->tourney, &person->entrant, person->lot);
        for (int round = reader->round_count + 1; status == TA_OK && round <= TA_MAX_ROUNDS; round++)
            if (sits_out(person, round))
                status = ta_tourney_excuse(reader->tourney, player, round, TA_SIT_ABSENT);
        if (status == TA_OK && !person->is_confirmed)
            status = ta_tourney_withdraw(reader->tourney, player, true);
        unconfirmed += !person->is_confirmed;
    }
    if (unconfirmed)
        buffer_print(
            reader->remarks,
            "Players whose registration is not final are entered as withdrawn: %d. event return lets one play.\n",
            unconfirmed);
    return is_done(reader, status);
}

static void note_tables(struct reader *reader, const struct game *games, int count)
{
    struct buffer numbers = {0};
    bool has_gaps = false;
    for (int i = 0; i < count; i++) {
        has_gaps |= games[i].table != i + 1;
        buffer_print(&numbers, "%d ", games[i].table);
    }
    if (has_gaps) {
        struct element *tables = xml_add(reader->root, "Tables");
        xml_set(tables, "round", "%d", games->round);
        xml_set(tables, "numbers", "%s", numbers.bytes);
        buffer_print(
            reader->remarks,
            "The tables of round %d have gaps in their numbers. Here they are boards 1 to %d, in the same order.\n",
            games->round, count);
    }
    buffer_free(&numbers);
}

static bool seat_round(struct reader *reader, int round, const struct game *games, int count,
                       ta_pairing *boards, ta_sitting *sittings)
{
    for (int i = 0; i < reader->person_count; i++)
        sittings[i] = sits_out(&reader->people[i], round) ? TA_SIT_ABSENT : TA_SIT_IDLE;
    for (int i = 0; i < count; i++) {
        EACH_COLOR (color) {
            int player = games[i].pairing.players[color];
            if (sittings[player - 1] == TA_SIT_AT_BOARD)
                return fail(reader->failure, "line %d: %s has two seats in round %d.", games[i].line,
                            reader->people[player - 1].entrant.name, round);
            sittings[player - 1] = TA_SIT_AT_BOARD;
        }
        boards[i] = games[i].pairing;
    }
    int bye = reader->byes[round], idle = 0;
    if (bye && sittings[bye - 1] == TA_SIT_AT_BOARD)
        buffer_print(reader->remarks, "%s has both a game and the bye in round %d. The bye is dropped.\n",
                     reader->people[bye - 1].entrant.name, round);
    else if (bye)
        sittings[bye - 1] = TA_SIT_BYE;
    for (int i = 0; i < reader->person_count; i++)
        idle += sittings[i] == TA_SIT_IDLE && reader->people[i].is_confirmed;
    if (idle && round == reader->round_count)
        buffer_print(
            reader->remarks,
            "Players who take part in round %d but have no game in it: %d. event board gives two of them one.\n",
            round, idle);
    note_tables(reader, games, count);
    return is_done(reader, ta_tourney_add_round(reader->tourney, boards, count, sittings));
}

static bool add_rounds(struct reader *reader)
{
    ta_pairing *boards = allocate(((size_t)reader->person_count + 1) * sizeof *boards);
    ta_sitting *sittings = allocate(((size_t)reader->person_count + 1) * sizeof *sittings);
    bool is_added = true;
    for (int round = 1, first = 0, end = 0; is_added && round <= reader->round_count; round++, first = end) {
        while (end < reader->game_count && reader->games[end].round == round)
            end++;
        is_added = seat_round(reader, round, reader->games + first, end - first, boards, sittings);
    }
    for (int round = reader->round_count + 1; is_added && round <= TA_MAX_ROUNDS; round++)
        if (reader->byes[round])
            is_added = is_done(reader,
                               ta_tourney_wish(reader->tourney, &(ta_pair_wish){round, reader->byes[round]}));
    free(boards);
    free(sittings);
    return is_added;
}

static bool keep_the_rest(struct reader *reader)
{
    static const char *const used[] = {"Games", "Game", "ByePlayers", "ByePlayer"};
    for (size_t i = 0; i < LENGTH(used); i++)
        for (struct element *element; (element = xml_find(reader->root, used[i]));)
            xml_free(element);
    for (int i = 0; i < reader->root->attribute_count; i++) /* who saved it, where and when */
        reader->root->attributes[i].is_taken = true;
    struct buffer annex = {0};
    xml_write(reader->root, false, &annex);
    ta_status status = ta_tourney_set_annex(reader->tourney, annex.bytes, annex.length);
    buffer_free(&annex);
    if (status == TA_BAD_DETAIL)
        buffer_print(reader->remarks,
                     "What only OpenGotha uses, such as teams, is too much to keep for the way back.\n");
    return status == TA_BAD_DETAIL || is_done(reader, status);
}

bool gotha_read(const char *utf8, size_t length, ta_tourney **tourney, struct buffer *remarks,
                struct failure *failure)
{
    struct reader reader = {xml_read(utf8, length, failure), remarks, failure};
    bool is_read = reader.root && gotha_read_plan(reader.root, &reader.plan, remarks, failure) &&
                   read_all(&reader) && is_done(&reader, ta_tourney_new(&reader.tourney, &reader.plan)) &&
                   enter_players(&reader) && add_rounds(&reader) && keep_the_rest(&reader);
    if (is_read)
        *tourney = reader.tourney;
    else
        ta_tourney_free(reader.tourney);
    xml_free(reader.root);
    map_free(&reader.by_key);
    map_free(&reader.by_bare_key);
    free(reader.people);
    free(reader.games);
    return is_read;
}
