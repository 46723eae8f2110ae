-- A study as the first release of the format saved it: one answer imported, and two given.
PRAGMA application_id = 1397969492;
PRAGMA user_version = 1;
CREATE TABLE answers (
    position INTEGER PRIMARY KEY,
    term1 TEXT NOT NULL, term2 TEXT NOT NULL, term3 TEXT NOT NULL, term4 TEXT NOT NULL,
    choice TEXT NOT NULL CHECK (choice IN ('first', 'second', 'tie', 'skip')),
    is_check INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    response_seconds REAL,
    predicted TEXT,
    predicted_untrained TEXT,
    estimated_agreement REAL
);
INSERT INTO answers VALUES
    (0,'tiger','cat','book','paper','first',0,'',NULL,NULL,NULL,NULL),
    (1,'play','guitar','book','paper','second',1,'2027-01-02T16:56:31.489+00:00',1.5,'second','second',0.7517),
    (2,'play','guitar','tiger','cat','skip',1,'2027-01-02T16:56:31.551+00:00',1.5,'second','second',0.7970);
CREATE TABLE deck (position INTEGER PRIMARY KEY, term1 TEXT NOT NULL, term2 TEXT NOT NULL);
INSERT INTO deck VALUES (1,'tiger','cat'), (2,'book','paper'), (3,'play','guitar'), (4,'play','team');
CREATE TABLE study (description TEXT NOT NULL);
INSERT INTO study VALUES ('{"settings": {"seed": 0, "learner": "default", "strategy": "random", "seeks_outlook": false, "top": null}, "index": {"name": "starter", "fingerprint": "d4d15930f27c194ea057a174"}, "moved_after": []}');
