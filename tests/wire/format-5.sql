-- After format-4.sql, this makes a database of format 5, whose server was killed and left format-5.spool.
-- The first move there has been committed, and the second has not. Never change either file.
PRAGMA user_version = 5;
CREATE TABLE spool (run INTEGER NOT NULL);
INSERT INTO spool VALUES(-4157839126530718203);
