#include "server/store/migrations.h"

#include "common/util.h"

const char *const migrations[] = {
    "CREATE TABLE accounts ("
    "  realm TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, identity INTEGER NOT NULL UNIQUE,"
    "  password_hash TEXT NOT NULL, role TEXT NOT NULL, class INTEGER NOT NULL, toggles INTEGER NOT NULL,"
    "  wins INTEGER NOT NULL, losses INTEGER NOT NULL, created INTEGER NOT NULL, PRIMARY KEY (realm, name));"

    "CREATE TABLE tokens ("
    "  digest BLOB NOT NULL UNIQUE, realm TEXT NOT NULL, name TEXT NOT NULL, identity INTEGER NOT NULL,"
    "  created INTEGER NOT NULL);"
    "CREATE INDEX tokens_by_identity ON tokens (identity);"
    "CREATE INDEX tokens_by_age ON tokens (created);"

    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY, realm TEXT NOT NULL, room TEXT NOT NULL, started INTEGER NOT NULL,"
    "  black TEXT NOT NULL COLLATE NOCASE, black_identity INTEGER NOT NULL, black_class INTEGER NOT NULL,"
    "  black_guest_address TEXT NOT NULL,"
    "  white TEXT NOT NULL COLLATE NOCASE, white_identity INTEGER NOT NULL, white_class INTEGER NOT NULL,"
    "  white_guest_address TEXT NOT NULL,"
    "  ended INTEGER, result TEXT, last_terms TEXT, last_event TEXT, record TEXT);"
    "CREATE INDEX games_by_black ON games (realm, black);"
    "CREATE INDEX games_by_white ON games (realm, white);"

    "CREATE TABLE journal ("
    "  number INTEGER PRIMARY KEY, previous INTEGER NOT NULL, game INTEGER NOT NULL, line TEXT NOT NULL);"

    "CREATE TABLE missed_results ("
    "  realm TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, game INTEGER NOT NULL, PRIMARY KEY (realm, name));",

    "CREATE TABLE profiles ("
    "  identity INTEGER PRIMARY KEY, rooms TEXT NOT NULL, blocked TEXT NOT NULL, opponents TEXT NOT NULL);"

    "CREATE TABLE ratings ("
    "  id INTEGER PRIMARY KEY, identity INTEGER NOT NULL, at INTEGER NOT NULL,"
    "  points REAL NOT NULL, deviation REAL NOT NULL, surprise REAL NOT NULL,"
    "  game INTEGER, color INTEGER, classes REAL, winner INTEGER,"
    "  before_points REAL, before_deviation REAL, before_surprise REAL,"
    "  other_points REAL, other_deviation REAL, other_surprise REAL);"
    "CREATE INDEX ratings_by_player ON ratings (identity);"
    "CREATE INDEX ratings_by_game ON ratings (game);"
    "ALTER TABLE games ADD COLUMN rated_classes REAL;"

    "CREATE TABLE corrections ("
    "  game INTEGER NOT NULL, at INTEGER NOT NULL, ruled_by TEXT NOT NULL, reason TEXT NOT NULL,"
    "  earlier_result TEXT NOT NULL, result TEXT NOT NULL);"

    "CREATE TABLE sanctions ("
    "  realm TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, guest_address TEXT NOT NULL,"
    "  until INTEGER NOT NULL, reason TEXT NOT NULL, UNIQUE (realm, kind, name));"

    "CREATE TABLE policy_state (key TEXT PRIMARY KEY, value TEXT NOT NULL);"

    "ALTER TABLE missed_results RENAME TO last_missed_results;"
    "CREATE TABLE missed_results ("
    "  realm TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, game INTEGER NOT NULL, UNIQUE (realm, name, game));"
    "INSERT INTO missed_results SELECT realm, name, game FROM last_missed_results;"
    "DROP TABLE last_missed_results;"

    "CREATE TABLE cases ("
    "  game INTEGER PRIMARY KEY, kind TEXT NOT NULL, black_may_appeal INTEGER NOT NULL,"
    "  white_may_appeal INTEGER NOT NULL, appellant INTEGER, opened INTEGER, limit_s INTEGER NOT NULL,"
    "  deadline INTEGER NOT NULL, closed INTEGER, votes_needed INTEGER NOT NULL);"
    "CREATE INDEX cases_by_deadline ON cases (closed, deadline);"
    "CREATE TABLE votes ("
    "  game INTEGER NOT NULL, voter TEXT NOT NULL COLLATE NOCASE, ruling TEXT NOT NULL, reason TEXT NOT NULL,"
    "  at INTEGER NOT NULL);"
    "CREATE INDEX votes_by_game ON votes (game);"
    "CREATE INDEX corrections_by_game ON corrections (game);",

    "CREATE TABLE event_log ("
    "  event TEXT NOT NULL, number INTEGER NOT NULL, at INTEGER NOT NULL, made_by TEXT NOT NULL,"
    "  summary TEXT NOT NULL, changes TEXT NOT NULL, UNIQUE (event, number));"
    "CREATE TABLE scoresheets ("
    "  event TEXT NOT NULL, round INTEGER NOT NULL, board INTEGER NOT NULL, text TEXT NOT NULL,"
    "  UNIQUE (event, round, board));",

    "CREATE INDEX games_unfinished ON games (id) WHERE ended IS NULL;",

    "CREATE TABLE spool (run INTEGER NOT NULL); INSERT INTO spool VALUES (0);",

    /* The records also tell of endings that release 0.1 would misread. */
    "ALTER TABLE profiles ADD COLUMN friends TEXT NOT NULL DEFAULT '';",

    /* Members. */
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
    "ALTER TABLE accounts ADD COLUMN display_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN real_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN email TEXT NOT NULL DEFAULT '' COLLATE NOCASE;"
    "ALTER TABLE accounts ADD COLUMN club TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN country TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN federation_id TEXT NOT NULL DEFAULT '' COLLATE NOCASE;"
    "ALTER TABLE accounts ADD COLUMN is_applicant INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX accounts_applying ON accounts (realm) WHERE is_applicant;"
    "CREATE TABLE imported ("
    "  identity INTEGER PRIMARY KEY, login TEXT NOT NULL, birth_year INTEGER NOT NULL, class INTEGER NOT NULL,"
    "  display_name TEXT NOT NULL, real_name TEXT NOT NULL, email TEXT NOT NULL, club TEXT NOT NULL,"
    "  country TEXT NOT NULL, federation_id TEXT NOT NULL, is_child INTEGER NOT NULL);"
    "CREATE TABLE tickets ("
    "  digest BLOB NOT NULL UNIQUE, identity INTEGER NOT NULL, kind TEXT NOT NULL, uses INTEGER NOT NULL,"
    "  expires INTEGER NOT NULL);"
    "CREATE INDEX tickets_by_identity ON tickets (identity);"
    "CREATE TABLE erasures (at INTEGER NOT NULL);"
    "CREATE INDEX games_by_black_identity ON games (black_identity, realm);"
    "CREATE INDEX games_by_white_identity ON games (white_identity, realm);"

    /* Talk and moderation. */
    "CREATE TABLE chat ("
    "  id INTEGER PRIMARY KEY, realm TEXT NOT NULL, at INTEGER NOT NULL, channel TEXT NOT NULL,"
    "  place TEXT NOT NULL COLLATE NOCASE, speaker TEXT NOT NULL COLLATE NOCASE, speaker_identity INTEGER NOT NULL,"
    "  is_guest INTEGER NOT NULL, is_program INTEGER NOT NULL, address TEXT NOT NULL,"
    "  listener TEXT NOT NULL COLLATE NOCASE, listener_identity INTEGER NOT NULL, is_unread INTEGER NOT NULL,"
    "  text TEXT NOT NULL, display_name TEXT NOT NULL);"
    "CREATE INDEX chat_by_place ON chat (place, realm);"
    "CREATE INDEX chat_by_speaker ON chat (speaker);"
    "CREATE INDEX chat_by_listener ON chat (listener);"
    "CREATE INDEX chat_by_age ON chat (channel, at);"
    "CREATE TABLE privacy ("
    "  identity INTEGER PRIMARY KEY, private TEXT NOT NULL, game TEXT NOT NULL, public TEXT NOT NULL,"
    "  is_child INTEGER NOT NULL);"
    "CREATE TABLE shuns ("
    "  identity INTEGER NOT NULL, name TEXT NOT NULL COLLATE NOCASE, address TEXT NOT NULL, until INTEGER NOT NULL);"
    "CREATE INDEX shuns_by_identity ON shuns (identity);"
    "ALTER TABLE sanctions ADD COLUMN guests_until INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE reports ("
    "  id INTEGER PRIMARY KEY, realm TEXT NOT NULL, at INTEGER NOT NULL, reporter TEXT NOT NULL COLLATE NOCASE,"
    "  reporter_identity INTEGER NOT NULL, guest_address TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE,"
    "  line INTEGER NOT NULL, text TEXT NOT NULL, closed INTEGER, closed_by TEXT NOT NULL DEFAULT '',"
    "  note TEXT NOT NULL DEFAULT '');"
    "CREATE INDEX reports_by_state ON reports (closed);"
    "CREATE TABLE evidence ("
    "  report INTEGER NOT NULL, id INTEGER NOT NULL, at INTEGER NOT NULL, channel TEXT NOT NULL, place TEXT NOT NULL,"
    "  speaker TEXT NOT NULL COLLATE NOCASE, speaker_identity INTEGER NOT NULL, is_guest INTEGER NOT NULL,"
    "  is_program INTEGER NOT NULL, listener TEXT NOT NULL COLLATE NOCASE, listener_identity INTEGER NOT NULL,"
    "  text TEXT NOT NULL, display_name TEXT NOT NULL, UNIQUE (report, id));"
    "CREATE TABLE deeds ("
    "  id INTEGER PRIMARY KEY, realm TEXT NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, matter TEXT,"
    "  made_by TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, reason TEXT NOT NULL, until INTEGER NOT NULL,"
    "  report INTEGER NOT NULL, is_untold INTEGER NOT NULL, had_sanction INTEGER NOT NULL,"
    "  earlier_until INTEGER NOT NULL, earlier_reason TEXT NOT NULL, earlier_privacy INTEGER NOT NULL,"
    "  undone INTEGER, undone_by TEXT NOT NULL DEFAULT '');"
    "CREATE INDEX deeds_by_name ON deeds (name);"

    /* Studies. */
    "CREATE TABLE studies ("
    "  id INTEGER PRIMARY KEY, realm TEXT NOT NULL, owner_identity INTEGER NOT NULL,"
    "  owner TEXT NOT NULL COLLATE NOCASE, is_of_guest INTEGER NOT NULL, game INTEGER NOT NULL,"
    "  is_shared_review INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, title TEXT,"
    "  access TEXT, key TEXT, all_have_control INTEGER, node_count INTEGER, changed INTEGER, current INTEGER,"
    "  highest INTEGER);"
    "CREATE INDEX studies_by_identity ON studies (owner_identity);"
    "CREATE INDEX studies_by_owner ON studies (owner);"
    "CREATE INDEX studies_by_game ON studies (game);"
    "CREATE INDEX studies_of_guests ON studies (id) WHERE is_of_guest;"
    "CREATE TABLE study_numbers (last INTEGER NOT NULL); INSERT INTO study_numbers VALUES (0);"
    "CREATE TABLE study_nodes ("
    "  study INTEGER NOT NULL, node INTEGER NOT NULL, parent INTEGER NOT NULL, rank INTEGER NOT NULL,"
    "  sgf TEXT NOT NULL, UNIQUE (study, node));"
    "CREATE TABLE study_members ("
    "  study INTEGER NOT NULL, identity INTEGER NOT NULL, name TEXT NOT NULL, powers INTEGER NOT NULL,"
    "  is_barred INTEGER NOT NULL, UNIQUE (study, identity));"
    "CREATE INDEX study_members_by_identity ON study_members (identity);"
    "CREATE TRIGGER study_deleted AFTER DELETE ON studies BEGIN"
    "  DELETE FROM study_nodes WHERE study = old.id;"
    "  DELETE FROM study_members WHERE study = old.id;"
    "  DELETE FROM chat WHERE realm = old.realm AND place = 'study ' || old.id;"
    "END;"

    /* Correspondence games. */
    "CREATE TABLE slow_clock (id INTEGER PRIMARY KEY, ms INTEGER NOT NULL);"
    "CREATE TABLE slow_games ("
    "  game INTEGER PRIMARY KEY, black INTEGER NOT NULL, white INTEGER NOT NULL, size INTEGER NOT NULL,"
    "  move_count INTEGER NOT NULL, awaited INTEGER NOT NULL, span_ms INTEGER NOT NULL, tidied_ms INTEGER NOT NULL,"
    "  runs_from INTEGER NOT NULL, ends INTEGER NOT NULL, due INTEGER NOT NULL, is_reminded INTEGER NOT NULL,"
    "  conditional TEXT NOT NULL);"
    "CREATE INDEX slow_games_by_black ON slow_games (black);"
    "CREATE INDEX slow_games_by_white ON slow_games (white);"
    "CREATE INDEX slow_games_by_due ON slow_games (due);"
    "CREATE TABLE slow_lines (game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, UNIQUE (game, number));"
    "CREATE TABLE slow_challenges ("
    "  sender INTEGER NOT NULL, receiver INTEGER NOT NULL, number INTEGER NOT NULL, room TEXT NOT NULL,"
    "  color INTEGER NOT NULL, terms TEXT NOT NULL, lapses INTEGER NOT NULL, UNIQUE (sender, receiver));"
    "CREATE INDEX slow_challenges_by_receiver ON slow_challenges (receiver);"
    "CREATE TABLE slow_players ("
    "  identity INTEGER PRIMARY KEY, holiday_until INTEGER NOT NULL DEFAULT 0, holiday_year INTEGER NOT NULL DEFAULT 0,"
    "  holiday_days INTEGER NOT NULL DEFAULT 0, reminding TEXT NOT NULL DEFAULT 'off',"
    "  language TEXT NOT NULL DEFAULT 'en', mailed_deadline INTEGER NOT NULL DEFAULT 0);"

    /* What comes back after a restart. */
    "CREATE TABLE pursuits ("
    "  realm TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE, identity INTEGER NOT NULL, guest_address TEXT NOT NULL,"
    "  kind TEXT NOT NULL, object TEXT NOT NULL COLLATE NOCASE, game INTEGER NOT NULL, color INTEGER NOT NULL,"
    "  terms TEXT NOT NULL, size INTEGER NOT NULL, stronger INTEGER NOT NULL, weaker INTEGER NOT NULL,"
    "  time TEXT NOT NULL, opponent INTEGER NOT NULL);"
    "CREATE INDEX pursuits_by_name ON pursuits (name);"

    /* Records are packed from now on, and the earlier ones while the server runs. */
    "CREATE TABLE unpacked (next_game INTEGER NOT NULL);"
    "INSERT INTO unpacked SELECT coalesce(max(id), 0) FROM games;"

    /* Tournaments. */
    "ALTER TABLE scoresheets ADD COLUMN finding TEXT NOT NULL DEFAULT '';"

    /* Analysis. */
    "CREATE TABLE evaluations ("
    "  id INTEGER PRIMARY KEY, position INTEGER NOT NULL UNIQUE, lead REAL NOT NULL,"
    "  black_wins_percent INTEGER NOT NULL, suggestions TEXT NOT NULL, owners TEXT NOT NULL);",
};

const size_t newest_format = LENGTH(migrations);
