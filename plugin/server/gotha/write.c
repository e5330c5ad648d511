/* Writing a tournament as OpenGotha would, over what its annex has kept. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include <tachiai/mcmahon.h>

#include "server/base/map.h"
#include "server/gotha/inside.h"

struct writer {
    const ta_tourney *tourney;
    struct element *root;
    struct buffer *remarks;
    char **keys;      /* by start number */
    struct map taken; /* the hashes of those */
};

/* ---- Players ---- */

/* OpenGotha knows a player by name alone, and wants both parts of it. */
static void write_name(struct writer *writer, struct element *element, int player)
{
    const ta_entrant *entrant = ta_tourney_entrant(writer->tourney, player);
    ta_name_parts name = ta_entrant_name_parts(entrant);
    xml_set(element, "name", "%s", *name.surname ? name.surname : "-");
    xml_set(element, "firstName", "%s", *name.given ? name.given : "-");
    char **key = &writer->keys[player];
    for (int number = player;; number += TA_MAX_ENTRANTS) {
        *key = gotha_key(xml_get(element, "name"), xml_get(element, "firstName"));
        if (!map_get(&writer->taken, gotha_hash(*key)))
            break;
        free(*key);
        xml_set(element, "firstName", "%s %d", name.given, number);
        buffer_print(writer->remarks,
                     "OpenGotha cannot tell namesakes apart, so number %d, %s, has %d added to the name.\n",
                     player, entrant->name, number);
    }
    map_put(&writer->taken, gotha_hash(*key), *key);
}

static void write_attendance(const ta_tourney *tourney, struct element *element, int player)
{
    int paired = ta_tourney_paired_rounds(tourney);
    bool has_come = false, has_left = ta_tourney_presence(tourney, player) != TA_PRESENT;
    for (int round = 1; round <= paired; round++)
        has_come |= ta_tourney_card_line(tourney, player, round).sitting <= TA_SIT_BYE;
    bool is_unconfirmed =
        has_left && (!has_come || strcasecmp(xml_get(element, "registeringStatus"), "PRE") == 0);
    char rounds[GOTHA_ROUNDS + 1] = "";
    for (int round = 1; round <= GOTHA_ROUNDS; round++) {
        ta_sitting sitting = round <= paired ? ta_tourney_card_line(tourney, player, round).sitting
                                             : ta_tourney_excuse_of(tourney, player, round);
        bool is_absent = (sitting >= TA_SIT_ABSENT && sitting <= TA_SIT_ABSENT_FULL) ||
                         (round > paired && has_left && !is_unconfirmed);
        rounds[round - 1] = is_absent ? '0' : '1';
    }
    xml_set(element, "participating", "%s", rounds);
    xml_set(element, "registeringStatus", "%s", is_unconfirmed ? "PRE" : "FIN");
}

static void write_player(struct writer *writer, struct element *element, int player)
{
    const ta_entrant *entrant = ta_tourney_entrant(writer->tourney, player);
    char country[4], rank[TA_RANK_TEXT_SIZE];
    write_name(writer, element, player);
    xml_set(element, "country", "%s",
            strlen(entrant->country) == 2 ? entrant->country
                                          : ta_country_short_code(entrant->country, country));
    xml_set(element, "club", "%s", entrant->club);
    xml_set(element, "rank", "%s", gotha_rank(ta_entrant_strength(entrant), rank));
    xml_set(element, "grade", "%s",
            gotha_rank(ta_entrant_grade(entrant) ?: ta_entrant_strength(entrant), rank));
    if (entrant->rating || !*xml_get(element, "rating"))
        xml_set(element, "rating", "%d", ta_entrant_go_rating(entrant));
    xml_set(element, "egfPin", "%s", entrant->id);
    xml_set(element, "ffgLicence", "%s", entrant->ffg_id);
    xml_set(element, "agaId", "%s", entrant->aga_id);
    xml_set(element, "smmsCorrection", "%d", entrant->correction);
    write_attendance(writer->tourney, element, player);
    if (ta_tourney_deduction(writer->tourney, player, TA_MAX_ROUNDS) > 0)
        buffer_print(writer->remarks, "OpenGotha has no deductions, so %s has those points back there.\n",
                     entrant->name);
}

static void write_players(struct writer *writer)
{
    struct element *list = xml_need(writer->root, "Players");
    int kept_count = 0;
    EACH_ELEMENT (element, writer->root, "Player")
        kept_count++;
    struct element **kept = allocate((size_t)(kept_count + 1) * sizeof(struct element *)), **next = kept;
    EACH_ELEMENT (element, writer->root, "Player")
        *next++ = element;
    for (int player = 1; player <= ta_tourney_player_count(writer->tourney); player++) {
        int key = ta_tourney_player_key(writer->tourney, player);
        write_player(writer, key <= kept_count ? kept[key - 1] : xml_add(list, "Player"), player);
    }
    for (int i = kept_count; i-- > 0;)
        if (!*xml_get(kept[i], "name")) /* struck since */
            xml_free(kept[i]);
    free(kept);
}

static void write_regions(struct writer *writer)
{
    struct map groups = {0}, clubs = {0};
    const ta_entrant *entrant;
    for (int player = 1; (entrant = ta_tourney_entrant(writer->tourney, player)); player++) {
        if (!*entrant->region || map_get(&clubs, gotha_hash(entrant->club)))
            continue;
        struct element *group = map_get(&groups, gotha_hash(entrant->region))
                                    ?: xml_add(xml_need(writer->root, "ClubsGroups"), "ClubsGroup");
        xml_set(group, "name", "%s", entrant->region);
        xml_set(xml_add(group, "Club"), "name", "%s", entrant->club);
        map_put(&groups, gotha_hash(entrant->region), group);
        map_put(&clubs, gotha_hash(entrant->club), group);
    }
    map_free(&groups);
    map_free(&clubs);
}

static void write_teams(struct writer *writer)
{
    EACH_ELEMENT (board, writer->root, "Board") {
        int key = 0;
        gotha_number(xml_get(board, "player"), 1, TA_MAX_ENTRANTS, &key);
        xml_set(board, "player", "%s", writer->keys[ta_tourney_find_key(writer->tourney, key)] ?: "");
    }
}

/* ---- Rounds ---- */

static const char *table_numbers(const struct writer *writer, int round)
{
    int number;
    EACH_ELEMENT (tables, writer->root, "Tables")
        if (gotha_number(xml_get(tables, "round"), round, round, &number))
            return xml_get(tables, "numbers");
    return "";
}

static void write_games(struct writer *writer, struct element *list, int round)
{
    const char *numbers = table_numbers(writer, round);
    const ta_pairing *pairing;
    long table = 0;
    for (int board = 1; (pairing = ta_tourney_board(writer->tourney, round, board)); board++) {
        char *rest;
        table = max_int64(strtol(numbers, &rest, 10), table + 1);
        numbers = rest;
        struct element *game = xml_add(list, "Game");
        xml_set(game, "roundNumber", "%d", round);
        xml_set(game, "tableNumber", "%ld", table);
        xml_set(game, "whitePlayer", "%s", writer->keys[pairing->players[TA_WHITE]]);
        xml_set(game, "blackPlayer", "%s", writer->keys[pairing->players[TA_BLACK]]);
        xml_set(game, "knownColor", "true");
        xml_set(game, "handicap", "%d", pairing->handicap);
        xml_set(game, "result", "%s", gotha_result(pairing->outcome));
    }
}

static void write_bye(struct writer *writer, int round, int player)
{
    struct element *bye = xml_add(xml_need(writer->root, "ByePlayers"), "ByePlayer");
    xml_set(bye, "roundNumber", "%d", round);
    xml_set(bye, "player", "%s", writer->keys[player]);
}

static void write_sittings(struct writer *writer, int round)
{
    bool has_bye = false;
    for (int player = 1; player <= ta_tourney_player_count(writer->tourney); player++) {
        ta_sitting sitting = ta_tourney_card_line(writer->tourney, player, round).sitting;
        if (sitting == TA_SIT_BYE && !has_bye)
            write_bye(writer, round, player);
        else if (sitting == TA_SIT_BYE || sitting == TA_SIT_ABSENT_HALF || sitting == TA_SIT_ABSENT_FULL)
            buffer_print(writer->remarks,
                         "OpenGotha cannot hold the points that %s got for sitting out round %d.\n",
                         ta_tourney_entrant(writer->tourney, player)->name, round);
        has_bye |= sitting == TA_SIT_BYE;
    }
}

static void write_rounds(struct writer *writer)
{
    struct element *list = xml_need(writer->root, "Games");
    int paired = ta_tourney_paired_rounds(writer->tourney), lost_wishes = 0;
    for (int round = 1; round <= paired; round++) {
        write_games(writer, list, round);
        write_sittings(writer, round);
    }
    for (struct element *tables; (tables = xml_find(writer->root, "Tables"));)
        xml_free(tables);
    const ta_pair_wish *wish;
    for (int i = 1; (wish = ta_tourney_wish_at(writer->tourney, i)); i++) {
        if (!wish->opponent && wish->round > paired && wish->round <= GOTHA_ROUNDS)
            write_bye(writer, wish->round, wish->player);
        else
            lost_wishes += !wish->round || wish->round > paired;
    }
    if (lost_wishes)
        buffer_print(writer->remarks, "Pairs that are to meet later, or are kept apart, are left out: %d.\n",
                     lost_wishes);
}

/* ---- The whole ---- */

/* OpenGotha has neither Monrad nor Berger, so they go on as Swiss, with the tie-breaks that they had. */
static ta_plan plan_to_write(const ta_tourney *tourney, const char *name, struct buffer *remarks)
{
    const ta_plan *own = ta_tourney_plan(tourney);
    ta_plan plan = *own;
    plan.rounds = max_int(1, ta_tourney_planned_rounds(tourney));
    plan.is_played_online |= *plan.room != '\0';
    if (!*plan.title)
        ta_plan_set(&plan, "title", name);
    if (ta_plan_is_weighted(own))
        return plan;
    ta_plan_adopt_system(&plan, TA_SWISS);
    plan.max_stones = own->max_stones;
    plan.handicap_reduction = own->handicap_reduction;
    for (int i = 0; (plan.tiebreaks[i] = ta_plan_tiebreaks(own)[i]) != TA_TIE_LOT;)
        i++;
    buffer_print(remarks, "OpenGotha does not have this system, and goes on as Swiss.\n");
    return plan;
}

bool gotha_write(const ta_tourney *tourney, const char *name, bool is_private, struct buffer *out,
                 struct buffer *remarks, struct failure *failure)
{
    if (ta_tourney_planned_rounds(tourney) > GOTHA_ROUNDS)
        return fail(failure, "OpenGotha has room for %d rounds.", GOTHA_ROUNDS);
    const char *annex = is_private ? ta_tourney_annex(tourney) : "";
    int count = ta_tourney_player_count(tourney);
    struct failure unread;
    struct writer writer = {
        .tourney = tourney,
        .root = (*annex ? xml_read(annex, strlen(annex), &unread) : NULL) ?: xml_add(NULL, "Tournament"),
        .remarks = remarks,
        .keys = allocate(((size_t)count + 1) * sizeof *writer.keys),
    };
    xml_set(writer.root, "dataVersion", "%d", GOTHA_DATA_VERSION);
    write_players(&writer);
    write_rounds(&writer);
    write_regions(&writer);
    write_teams(&writer);
    ta_plan plan = plan_to_write(tourney, name, remarks);
    gotha_write_plan(writer.root, &plan, remarks);
    struct element *general = xml_find(writer.root, "GeneralParameterSet");
    if (!*xml_get(general, "shortName"))
        xml_set(general, "shortName", "%s", name);

    buffer_print(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml_write(writer.root, true, out);
    xml_free(writer.root);
    for (int player = 1; player <= count; player++)
        free(writer.keys[player]);
    free(writer.keys);
    map_free(&writer.taken);
    return true;
}
