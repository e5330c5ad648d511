/* What a player has for correspondence games: challenges, holidays and a wish for mail. */
#include "common/util.h"
#include "server/store/personal.h"
#include "server/store/slow.h"

/* Those that have not lapsed at the clock ?2. */
#define CHALLENGES_WHERE(condition)                                                                          \
    "SELECT sender, receiver, (SELECT name FROM accounts WHERE identity = sender), "                         \
    "(SELECT name FROM accounts WHERE identity = receiver), number, room, color, terms, lapses - ?2 "        \
    "FROM slow_challenges WHERE lapses > ?2 AND (" condition ")"

static bool read_challenge(sqlite3_stmt *query, struct slow_challenge *challenge)
{
    enum { SENDER, RECEIVER, FROM, TO, NUMBER, ROOM, COLOR, TERMS, LEFT };
    int color = sqlite3_column_int(query, COLOR);
    *challenge = (struct slow_challenge){
        (uint64_t)sqlite3_column_int64(query, SENDER),
        (uint64_t)sqlite3_column_int64(query, RECEIVER),
        .number = sqlite3_column_int(query, NUMBER),
        .color = color == TA_BLACK || color == TA_WHITE ? (ta_color)color : TA_NONE,
        .left_ms = sqlite3_column_int64(query, LEFT),
    };
    COPY_TEXT(challenge->from, column_text(query, FROM));
    COPY_TEXT(challenge->to, column_text(query, TO));
    COPY_TEXT(challenge->room, column_text(query, ROOM));
    return *challenge->from && *challenge->to &&
           ta_terms_parse(column_text(query, TERMS), &challenge->terms) == TA_OK &&
           terms_are_slow(&challenge->terms);
}

static int count_games(struct database *database, uint64_t identity)
{
    return (int)database_number(
        database,
        QUERY(database, "SELECT count(*) FROM slow_games WHERE black = ?1 OR white = ?1", INTEGER(identity)));
}

static void find_meeting(struct database *database, struct job *job)
{
    struct slow_meeting *meeting = slow_meeting_of(job);
    meeting->has_challenge = false;
    job->succeeded = store_read_account(database, &meeting->other, NULL);
    if (!job->succeeded)
        return;
    uint64_t own = meeting->identity, other = meeting->other.identity;
    store_read_profile(database, other, &meeting->profile);
    meeting->own_game_count = count_games(database, own);
    meeting->other_game_count = count_games(database, other);
    meeting->sent_count = (int)database_number(
        database, QUERY(database, "SELECT count(*) FROM slow_challenges WHERE sender = ?1", INTEGER(own)));
    meeting->other_received_count = (int)database_number(
        database,
        QUERY(database, "SELECT count(*) FROM slow_challenges WHERE receiver = ?1", INTEGER(other)));
    sqlite3_stmt *query = QUERY(
        database, CHALLENGES_WHERE("(sender = ?1 AND receiver = ?3) OR (sender = ?3 AND receiver = ?1)"),
        INTEGER(own), INTEGER(meeting->clock_ms), INTEGER(other));
    while (database_row(database, query))
        meeting->has_challenge = read_challenge(query, &meeting->challenge);
}

static void save_challenge(struct database *database, struct job *job)
{
    const struct slow_challenge *challenge = &slow_meeting_of(job)->challenge;
    ta_ms clock_ms = slow_meeting_of(job)->clock_ms;
    char terms[TA_TERMS_TEXT_SIZE];
    EXECUTE(
        database,
        "DELETE FROM slow_challenges WHERE (sender = ?1 AND receiver = ?2) OR (sender = ?2 AND receiver = ?1)",
        INTEGER(challenge->from_identity), INTEGER(challenge->to_identity));
    if (challenge->left_ms)
        EXECUTE(database,
                "INSERT INTO slow_challenges (sender, receiver, number, room, color, terms, lapses) "
                "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                INTEGER(challenge->from_identity), INTEGER(challenge->to_identity),
                INTEGER(challenge->number), TEXT(challenge->room), INTEGER(challenge->color),
                TEXT(ta_terms_format(&challenge->terms, terms)), INTEGER(clock_ms + challenge->left_ms));
    store_save_slow_clock(database, clock_ms);
}

static void add_player(struct database *database, uint64_t identity)
{
    EXECUTE(database, "INSERT OR IGNORE INTO slow_players (identity) VALUES (?1)", INTEGER(identity));
}

/* These know the clock as ?2 and the calendar as ?3. A holiday is paid by the year in which it begins. */
#define THIS_YEAR "CAST(strftime('%Y', ?3, 'unixepoch') AS INTEGER)"
#define HOLIDAY_MS "max(0, holiday_until - ?2)"
#define IF_OF_THIS_YEAR(days) "iif(holiday_year = " THIS_YEAR ", " days ", 0)"

static void take_holiday(struct database *database, struct job *job)
{
    struct slow_holiday *holiday = slow_holiday_of(job);
    int used_days = (int)database_number(
        database, QUERY(database,
                        "SELECT " IF_OF_THIS_YEAR("holiday_days - " HOLIDAY_MS
                                                  " / ?4") " FROM slow_players WHERE identity = ?1",
                        INTEGER(holiday->identity), INTEGER(holiday->clock_ms), INTEGER(holiday->unix_s),
                        INTEGER(DAYS(1))));
    holiday->most_days = HOLIDAY_DAYS - used_days;
    job->succeeded = holiday->days <= holiday->most_days;
    if (!job->succeeded)
        return;
    add_player(database, holiday->identity);
    EXECUTE(database,
            "UPDATE slow_players SET holiday_until = ?2, holiday_year = " THIS_YEAR
            ", holiday_days = ?4 WHERE identity = ?1",
            INTEGER(holiday->identity), INTEGER(holiday->clock_ms + DAYS(holiday->days)),
            INTEGER(holiday->unix_s), INTEGER(used_days + holiday->days));
    store_follow_holiday(database, holiday->identity, holiday->clock_ms);
    store_save_slow_clock(database, holiday->clock_ms);
}

static void list_all(struct database *database, struct job *job)
{
    struct slow_list *list = slow_list_of(job);
    store_list_slow_games(database, list);
    list->is_rated = store_read_slow_rating(database, list->identity, &list->rating);
    sqlite3_stmt *query = QUERY(
        database, CHALLENGES_WHERE("sender = ?1 OR receiver = ?1") " ORDER BY sender = ?1, lapses LIMIT ?3",
        INTEGER(list->identity), INTEGER(list->clock_ms), INTEGER(LENGTH(list->challenges)));
    for (list->challenge_count = 0; database_row(database, query);)
        list->challenge_count += read_challenge(query, &list->challenges[list->challenge_count]);

    list->holiday_days_left = HOLIDAY_DAYS;
    query = QUERY(database,
                  "SELECT " HOLIDAY_MS
                  ", " IF_OF_THIS_YEAR("holiday_days") ", reminding FROM slow_players WHERE identity = ?1",
                  INTEGER(list->identity), INTEGER(list->clock_ms), INTEGER(list->unix_s));
    while (database_row(database, query)) {
        list->holiday_ms = sqlite3_column_int64(query, 0);
        list->holiday_days_left -= sqlite3_column_int(query, 1);
        list->reminding = (enum reminding)column_choice(query, 2, reminding_names, REMINDING_COUNT);
    }
}

static void read_reminding(struct database *database, struct job *job)
{
    struct slow_reminder *reminder = slow_reminder_of(job);
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT reminding, language, email FROM slow_players JOIN accounts USING (identity) WHERE identity = ?1",
        INTEGER(reminder->identity));
    while (database_row(database, query)) {
        job->succeeded = true;
        reminder->reminding = (enum reminding)column_choice(query, 0, reminding_names, REMINDING_COUNT);
        COPY_TEXT(reminder->language, column_text(query, 1));
        COPY_TEXT(reminder->email, column_text(query, 2));
    }
}

/* All challenges wait equally long, so their deadlines are as far apart as they are. */
static void claim_challenge_mail(struct database *database, struct job *job)
{
    const struct slow_reminder *reminder = slow_reminder_of(job);
    if (EXECUTE(
            database,
            "UPDATE slow_players SET mailed_deadline = ?2 WHERE identity = ?1 AND mailed_deadline <= ?2 - ?3",
            INTEGER(reminder->identity), INTEGER(reminder->deadline_unix_s), INTEGER(DAYS(1) / 1000)))
        read_reminding(database, job);
}

static void save_reminding(struct database *database, struct job *job)
{
    const struct slow_reminder *wish = slow_reminder_of(job);
    add_player(database, wish->identity);
    EXECUTE(database, "UPDATE slow_players SET reminding = ?2, language = ?3 WHERE identity = ?1",
            INTEGER(wish->identity), TEXT(reminding_names[wish->reminding]), TEXT(wish->language));
    read_reminding(database, job);
}

const struct job_runner slow_player_runners[] = {
    {&job_find_slow_meeting, find_meeting}, {&job_save_slow_challenge, save_challenge},
    {&job_take_holiday, take_holiday},      {&job_list_slow, list_all},
    {&job_read_reminding, read_reminding},  {&job_claim_challenge_mail, claim_challenge_mail},
    {&job_save_reminding, save_reminding},  {0},
};

#define OWN_CHALLENGES " FROM slow_challenges WHERE sender = :identity OR receiver = :identity"

const struct holding slow_player_holdings[] = {
    {"slow_challenges",
     "SELECT (SELECT name FROM accounts WHERE identity = sender) AS sender, "
     "(SELECT name FROM accounts WHERE identity = receiver) AS receiver, room, terms" OWN_CHALLENGES,
     .erase = "DELETE" OWN_CHALLENGES, .title = "correspondence_challenges"},
    {"slow_players",
     "SELECT holiday_year, holiday_days, reminding, language FROM slow_players WHERE identity = :identity",
     .erase = "DELETE FROM slow_players WHERE identity = :identity", .title = "correspondence_settings"},
    {0},
};
