/* OpenGotha's parameters, to and from a plan. */
#include <stdio.h>
#include <strings.h>

#include "server/base/invariant.h"
#include "server/gotha/inside.h"
#include "server/text/text.h"

#define GENERAL "GeneralParameterSet"
#define HANDICAP "HandicapParameterSet"
#define PAIRING "PairingParameterSet"

/* Their word and ours, in turns. */
static const char *const switches[] = {"true", "yes", "false", "no", NULL};
static const char *const halves[] = {"0", "0", "1", "0.5", "2", "1", NULL};
static const char *const levels[] = {"true", "score", "false", "rank", NULL};
static const char *const ratings[] = {"Rating", "yes", "NULL", "no", "None", "no", NULL};
static const char *const floaters[] = {"MID", "middle", "TOP", "top", "BOT", "bottom", NULL};
static const char *const seedings[] = {"SPLITANDSLIP", "slip", "SPLITANDFOLD", "fold", "SPLITANDRANDOM",
                                       "random",       NULL};
static const char *const ranks[] = {NULL}; /* the same, but in capitals */

static const struct parameter {
    const char *element, *attribute, *key;
    const char *usual; /* what OpenGotha takes if it is missing */
    const char *const *words;
} parameters[] = {
    {GENERAL, "name", "title", ""},
    {GENERAL, "location", "place", ""},
    {GENERAL, "director", "arbiter", ""},
    {GENERAL, "beginDate", "first-day", ""},
    {GENERAL, "endDate", "last-day", ""},
    {GENERAL, "bInternet", "played-online", "false", switches},
    {GENERAL, "size", "size", "19"},
    {GENERAL, "komi", "komi", "7.5"},
    {GENERAL, "numberOfRounds", "rounds", "5"},
    {GENERAL, "genMMBar", "bar", "4D", ranks},
    {GENERAL, "genMMFloor", "floor", "20K", ranks},
    {GENERAL, "genMMZero", "zero", "30K", ranks},
    {GENERAL, "genMMS2ValueBye", "bye-score", "0", halves},
    {GENERAL, "genNBW2ValueBye", "bye-wins", "0", halves},
    {GENERAL, "genMMS2ValueAbsent", "absent-score", "0", halves},
    {GENERAL, "genNBW2ValueAbsent", "absent-wins", "0", halves},
    {GENERAL, "genRoundDownNBWMMS", "keep-halves", "true",
     (const char *const[]){"true", "no", "false", "yes", NULL}},
    {GENERAL, "genCountNotPlayedGamesAsHalfPoint", "unplayed-half", "false", switches},
    {HANDICAP, "hdBasedOnMMS", "handicap-by", "true", levels},
    {HANDICAP, "hdNoHdRankThreshold", "handicap-bar", "1D", ranks},
    {HANDICAP, "hdCorrection", "handicap-reduction", "1"},
    {HANDICAP, "hdCeiling", "max-stones", "9"},
    {PAIRING, "paiBaAvoidDuplGame", "weight-new", "500000000000000"},
    {PAIRING, "paiBaBalanceWB", "weight-colour", "1000"},
    {PAIRING, "paiMaAvoidMixingCategories", "weight-category", "20000000000000"},
    {PAIRING, "paiMaMinimizeScoreDifference", "weight-score", "100000000000"},
    {PAIRING, "paiMaDUDDWeight", "weight-float", "100000000"},
    {PAIRING, "paiMaCompensateDUDD", "make-up-floats", "true", switches},
    {PAIRING, "paiMaDUDDUpperMode", "float-down", "MID", floaters},
    {PAIRING, "paiMaDUDDLowerMode", "float-up", "MID", floaters},
    {PAIRING, "paiMaMaximizeSeeding", "weight-seed", "5000000"},
    {PAIRING, "paiMaLastRoundForSeedSystem1", "early-rounds", "2"},
    {PAIRING, "paiMaSeedSystem1", "seeding", "SPLITANDRANDOM", seedings},
    {PAIRING, "paiMaSeedSystem2", "later-seeding", "SPLITANDFOLD", seedings},
    {PAIRING, "paiMaAdditionalPlacementCritSystem1", "by-rating", "Rating", ratings},
    {PAIRING, "paiMaAdditionalPlacementCritSystem2", "later-by-rating", "NULL", ratings},
    {PAIRING, "paiSeRankThreshold", "exempt-rank", "4D", ranks},
    {PAIRING, "paiSeBarThresholdActive", "exempt-top", "true", switches},
    {PAIRING, "paiSeNbWinsThresholdActive", "exempt-winners", "true", switches},
    {PAIRING, "paiSeMinimizeHandicap", "weight-handicap", "0"},
    {PAIRING, "paiSeAvoidSameGeo", "weight-home", "100000000000"},
    {PAIRING, "paiSePreferMMSDiffRatherThanSameCountry", "country-gap", "1"},
    {PAIRING, "paiSePreferMMSDiffRatherThanSameClub", "club-gap", "3"},
};

/* The first row that fits is taken, in either direction. */
static const struct criterion {
    ta_tiebreak tiebreak;
    const char *in_mcmahon, *in_swiss;
} criteria[] = {
    {TA_TIE_SOS, "SOSM", "SOSW"},
    {TA_TIE_SOS_CUT1, "SOSM-1", "SOSW-1"},
    {TA_TIE_QUALITY, "SOSM-1", "SOSW-1"},
    {TA_TIE_SOS_CUT2, "SOSM-2", "SOSW-2"},
    {TA_TIE_SOSOS, "SOSOSM", "SOSOSW"},
    {TA_TIE_SODOS, "SODOSM", "SODOSW"},
    {TA_TIE_CUMULATIVE, "CUSSM", "CUSSW"},
    {TA_TIE_SOSW, "SOSW", "SOSW"},
    {TA_TIE_SOSW_CUT1, "SOSW-1", "SOSW-1"},
    {TA_TIE_SOSW_CUT2, "SOSW-2", "SOSW-2"},
    {TA_TIE_SOSOSW, "SOSOSW", "SOSOSW"},
    {TA_TIE_SODOSW, "SODOSW", "SODOSW"},
    {TA_TIE_WINS, "NBW", "NBW"},
    {TA_TIE_DIRECT, "SDC", "SDC"},
    {TA_TIE_CONFRONTATION, "DC", "DC"},
    {TA_TIE_RANK, "Rank", "Rank"},
    {TA_TIE_RATING, "Rating", "Rating"},
    {TA_TIE_EXPLOITS_TRIED, "EXT", "EXT"},
    {TA_TIE_EXPLOITS_WON, "EXR", "EXR"},
};

enum { MAX_CRITERIA = 6, CLUB_LETTERS = 4, THEIRS = 0, OURS = 1 };

static const char *translated(const struct parameter *parameter, const char *word, int from)
{
    for (const char *const *pair = parameter->words; pair && *pair; pair += 2)
        if (strcasecmp(pair[from], word) == 0)
            return pair[!from];
    return word;
}

static const char *name_in(const ta_plan *plan, const struct criterion *criterion)
{
    return plan->system == TA_MCMAHON ? criterion->in_mcmahon : criterion->in_swiss;
}

static char *setting_of(const ta_plan *plan, const char *key, char text[TA_DETAIL_SIZE])
{
    int index = 0;
    while (strcmp(ta_plan_detail(index)->key, key) != 0)
        index++;
    return ta_plan_format(plan, index, text);
}

/* ---- Reading ---- */

static void read_parameter(struct element *root, const struct parameter *parameter, ta_plan *plan,
                           struct buffer *remarks)
{
    const char *given = xml_take(xml_find(root, parameter->element), parameter->attribute);
    char text[TA_DETAIL_SIZE];
    text_copy_sanitized(text, TA_LABEL_SIZE, given, strlen(given));
    if (strcmp(parameter->key, "komi") == 0 && strchr(text, ','))
        *strchr(text, ',') = '.';
    ASSERT_OK(ta_plan_set(plan, parameter->key, translated(parameter, parameter->usual, THEIRS)));
    bool is_kept = !*text || ta_plan_set(plan, parameter->key, translated(parameter, text, THEIRS)) == TA_OK;
    if (!is_kept || strlen(text) < strlen(given))
        buffer_print(remarks, "%s=\"%.200s\" cannot be kept, so %s is \"%s\".\n", parameter->attribute, given,
                     parameter->key, setting_of(plan, parameter->key, text));
}

/* Nothing is taken: the times of the systems that are not in use go back as they came. */
static void read_time(const struct element *general, ta_plan *plan, struct buffer *remarks)
{
    int minutes = 0, period_s = 30, block_s = 300, stones = 15, increment_s = 10;
    const char *system = xml_get(general, "complementaryTimeSystem");
    gotha_number(*xml_get(general, "basicTime") ? xml_get(general, "basicTime") : xml_get(general, "time"), 0,
                 100000, &minutes);
    gotha_number(xml_get(general, "stdByoYomiTime"), 0, 100000, &period_s);
    gotha_number(xml_get(general, "canByoYomiTime"), 0, 100000, &block_s);
    gotha_number(xml_get(general, "nbMovesCanTime"), 0, 100000, &stones);
    gotha_number(xml_get(general, "fischerTime"), 0, 100000, &increment_s);
    char time[TA_DETAIL_SIZE];
    if (strcmp(system, "STDBYOYOMI") == 0 && period_s)
        snprintf(time, sizeof time, "byoyomi:%d/%d/1", 60 * minutes, period_s);
    else if (strcmp(system, "CANBYOYOMI") == 0 && block_s && stones)
        snprintf(time, sizeof time, "canadian:%d/%d/%d", 60 * minutes, block_s, stones);
    else if (strcmp(system, "FISCHER") == 0 && increment_s)
        snprintf(time, sizeof time, "fischer:%d/%d", 60 * minutes, increment_s);
    else
        snprintf(time, sizeof time, "absolute:%d", 60 * minutes);
    if (ta_plan_set(plan, "time", time) != TA_OK && minutes)
        buffer_print(remarks, "The time %s cannot be kept, so the event has none.\n", time);
}

static void read_categories(struct element *general, ta_plan *plan, struct buffer *remarks)
{
    struct buffer limits = {0};
    buffer_add(&limits, "", 0);
    EACH_ELEMENT (category, general, "Category")
        buffer_print(&limits, "%s,", xml_get(category, "lowerLimit"));
    if (ta_plan_set(plan, "categories", limits.bytes) != TA_OK)
        buffer_print(remarks, "The categories down to %.80s cannot be kept, so all play in one.\n",
                     limits.bytes);
    buffer_free(&limits);
    xml_free(xml_find(general, "Categories"));
}

static void add_tiebreak(ta_plan *plan, const char *name, struct buffer *remarks)
{
    const struct criterion *criterion = criteria;
    while (criterion < criteria + LENGTH(criteria) && strcasecmp(name_in(plan, criterion), name) != 0)
        criterion++;
    if (criterion == criteria + LENGTH(criteria)) {
        buffer_print(remarks, "The tie-break %.20s is not known in this system, and is dropped.\n", name);
        return;
    }
    ta_tiebreak *place = plan->tiebreaks;
    while (*place != TA_TIE_LOT && *place != criterion->tiebreak)
        place++;
    *place = criterion->tiebreak;
}

/* The first criterion but the category is the score, and so decides the system. */
static bool read_criteria(struct element *placement, ta_plan *plan, struct buffer *remarks,
                          struct failure *failure)
{
    const char *names[MAX_CRITERIA] = {0}, *score = NULL;
    int number;
    EACH_ELEMENT (criterion, placement, "PlacementCriterion")
        if (gotha_number(xml_get(criterion, "number"), 1, MAX_CRITERIA, &number))
            names[number - 1] = xml_get(criterion, "name");
    ta_plan_adopt_system(plan, TA_SWISS);
    for (const char **name = names; name < names + MAX_CRITERIA; name++) {
        if (!*name || !**name || strcasecmp(*name, "NULL") == 0)
            continue;
        if (score)
            add_tiebreak(plan, *name, remarks);
        else if (strcasecmp(*name, "CAT") == 0)
            plan->weighting.ranks_by_category = true;
        else if (strcasecmp(score = *name, "MMS") == 0)
            plan->system = TA_MCMAHON;
        else if (strcasecmp(score, "NBW") != 0)
            return fail(failure,
                        "line %d: the places go by %.20s. Only McMahon (MMS) and Swiss (NBW) can be read.",
                        placement->line, score);
    }
    if (!score)
        buffer_print(remarks, "The file names no score to rank by, so the event is Swiss.\n");
    else if (plan->tiebreaks[0] == TA_TIE_LOT)
        buffer_print(remarks, "The file has no tie-break, so SOS and SOSOS part equal scores.\n");
    xml_free(xml_find(placement, "PlacementCriteria"));
    return true;
}

bool gotha_read_plan(struct element *root, ta_plan *plan, struct buffer *remarks, struct failure *failure)
{
    *plan = ta_plan_default();
    if (!xml_find(root, GENERAL))
        return fail(failure, "it has no " GENERAL ", so it is not a tournament of OpenGotha's.");
    if (!read_criteria(xml_find(root, "PlacementParameterSet"), plan, remarks, failure))
        return false;
    for (size_t i = 0; i < LENGTH(parameters); i++)
        read_parameter(root, &parameters[i], plan, remarks);
    plan->weighting.club_letters = CLUB_LETTERS;
    read_time(xml_find(root, GENERAL), plan, remarks);
    read_categories(xml_find(root, GENERAL), plan, remarks);

    const char *noise = xml_get(xml_find(root, PAIRING), "paiBaRandom");
    const char *curve = xml_get(xml_find(root, PAIRING), "paiStandardNX1Factor");
    if (noise[strspn(noise, "0")])
        buffer_print(remarks, "No chance is added to the weights here, so paiBaRandom has no effect.\n");
    if (*curve && strcmp(curve, "0.5") != 0)
        buffer_print(remarks, "paiStandardNX1Factor is always 0.5 here.\n");
    return plan->weighting.floor <= plan->weighting.bar ||
           fail(failure, "line %d: the floor, genMMFloor, is above the bar.", xml_find(root, GENERAL)->line);
}

/* ---- Writing ---- */

static void write_time(struct element *general, const ta_time_control *time)
{
    int period_s = time->period_ms / 1000;
    xml_set(general, "basicTime", "%d", time->main_ms / 60000);
    xml_set(general, "complementaryTimeSystem", "%s",
            time->system == TA_FISCHER    ? "FISCHER"
            : time->system == TA_CANADIAN ? "CANBYOYOMI"
            : period_s                    ? "STDBYOYOMI"
                                          : "SUDDENDEATH");
    if (time->system == TA_FISCHER)
        xml_set(general, "fischerTime", "%d", time->extra_ms / 1000);
    else if (period_s)
        xml_set(general, time->system == TA_CANADIAN ? "canByoYomiTime" : "stdByoYomiTime", "%d", period_s);
    if (time->system == TA_CANADIAN)
        xml_set(general, "nbMovesCanTime", "%d", time->count);
}

static void write_categories(struct element *general, const ta_weighting *rules)
{
    int count = 0;
    for (char rank[TA_RANK_TEXT_SIZE]; count < (int)LENGTH(rules->categories) && rules->categories[count];
         count++) {
        struct element *category = xml_add(xml_need(general, "Categories"), "Category");
        xml_set(category, "number", "%d", count + 1);
        xml_set(category, "lowerLimit", "%s", gotha_rank(rules->categories[count], rank));
    }
    xml_set(general, "numberOfCategories", "%d", count + 1);
}

static void write_criteria(struct element *list, const ta_plan *plan, struct buffer *remarks)
{
    const char *names[MAX_CRITERIA] = {0};
    int count = 0;
    if (plan->weighting.ranks_by_category)
        names[count++] = "CAT";
    names[count++] = plan->system == TA_MCMAHON ? "MMS" : "NBW";
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(plan); *tiebreak != TA_TIE_LOT; tiebreak++) {
        size_t i = 0;
        while (i < LENGTH(criteria) && criteria[i].tiebreak != *tiebreak)
            i++;
        if (i < LENGTH(criteria) && count < MAX_CRITERIA)
            names[count++] = name_in(plan, &criteria[i]);
        else
            buffer_print(remarks, "OpenGotha has no place for the tie-break %s, so it is left out.\n",
                         ta_tiebreak_name(*tiebreak));
    }
    for (int i = 0; i < MAX_CRITERIA; i++) {
        struct element *criterion = xml_add(list, "PlacementCriterion");
        xml_set(criterion, "number", "%d", i + 1);
        xml_set(criterion, "name", "%s", names[i] ?: "NULL");
    }
}

void gotha_write_plan(struct element *root, const ta_plan *plan, struct buffer *remarks)
{
    struct element *set = xml_need(root, "TournamentParameterSet");
    for (const struct parameter *parameter = parameters; parameter < parameters + LENGTH(parameters);
         parameter++) {
        char text[TA_DETAIL_SIZE];
        setting_of(plan, parameter->key, text);
        if (parameter->words == ranks)
            gotha_rank(ta_grade_parse(text) ?: TA_GRADE_9D, text);
        if (*text || !strstr(parameter->attribute, "Date")) /* an empty date would stop OpenGotha */
            xml_set(xml_need(set, parameter->element), parameter->attribute, "%s",
                    translated(parameter, text, OURS));
    }
    write_time(xml_need(set, GENERAL), &plan->time);
    write_categories(xml_need(set, GENERAL), &plan->weighting);
    write_criteria(xml_need(xml_need(set, "PlacementParameterSet"), "PlacementCriteria"), plan, remarks);
}
