/** Entry N takes a database from version N to N + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE runs (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- The atris process at work on the run, and NULL once it has ended.
    owner TEXT,
    started_at TEXT NOT NULL,
    receipt TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_in_progress ON runs (owner) WHERE owner IS NOT NULL;

  CREATE TABLE tasks (
    project TEXT NOT NULL,
    number INTEGER NOT NULL,
    owner TEXT,
    task TEXT NOT NULL,
    PRIMARY KEY (project, number)
  ) STRICT;
  CREATE INDEX tasks_in_progress ON tasks (project, owner) WHERE owner IS NOT NULL;

  CREATE TABLE task_events (
    seq INTEGER PRIMARY KEY,
    project TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    note TEXT NOT NULL,
    actor TEXT,
    FOREIGN KEY (project, number) REFERENCES tasks
  ) STRICT;
  CREATE INDEX task_events_by_task ON task_events (project, number);

  CREATE TABLE leases (name TEXT PRIMARY KEY, owner TEXT NOT NULL) STRICT;

  CREATE TABLE preferences (
    -- A project's path, or '' for the machine.
    scope TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (scope, name)
  ) STRICT;
  `,
  `
  CREATE INDEX runs_by_worker
    ON runs (receipt ->> 'job', receipt ->> 'engine', receipt ->> 'workerModel', seq)
    WHERE receipt ->> 'outcome' IS NOT NULL;

  CREATE TABLE coolings (
    engine TEXT NOT NULL,
    model TEXT NOT NULL,
    until INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (engine, model)
  ) STRICT;
  `,
  `
  CREATE TABLE conversations (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    engine TEXT NOT NULL,
    folder TEXT NOT NULL,
    seat INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    last_run TEXT NOT NULL,
    UNIQUE (engine, folder, session_id)
  ) STRICT;
  CREATE INDEX conversations_by_seat ON conversations (engine, folder, seat, seq);
  `,
  `
  CREATE TABLE check_results (key TEXT PRIMARY KEY, until INTEGER NOT NULL, result TEXT NOT NULL) STRICT;
  CREATE INDEX check_results_by_age ON check_results (until);

  CREATE TABLE queue (
    seq INTEGER PRIMARY KEY,
    project TEXT NOT NULL,
    task TEXT NOT NULL,
    line TEXT NOT NULL,
    owner TEXT NOT NULL,
    entry TEXT NOT NULL,
    candidate TEXT,
    verdict TEXT,
    UNIQUE (project, task)
  ) STRICT;

  CREATE TABLE build_plans (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    project TEXT NOT NULL,
    owner TEXT,
    plan TEXT NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    class TEXT NOT NULL,
    kind TEXT NOT NULL,
    confidence INTEGER NOT NULL,
    enforcement INTEGER,
    source TEXT,
    created_at TEXT NOT NULL,
    confirmed_at TEXT NOT NULL,
    UNIQUE (project, key)
  ) STRICT;
  CREATE INDEX memory_rules ON memories (project, enforcement) WHERE class = 'RULE';
  CREATE VIRTUAL TABLE memory_terms USING fts5(terms, tokenize = 'ascii');
  `,
  `
  CREATE TABLE turns (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    root TEXT NOT NULL,
    conversation TEXT,
    task TEXT,
    started_at TEXT NOT NULL,
    owner TEXT,
    record TEXT NOT NULL
  ) STRICT;
  CREATE INDEX turns_by_root ON turns (root, seq);
  CREATE INDEX turns_by_conversation ON turns (conversation, seq) WHERE conversation IS NOT NULL;
  `,
  `
  CREATE TABLE fleet_tasks (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    -- Its build or plan, and the atris process at work on that: NULL once it has ended.
    batch TEXT NOT NULL,
    owner TEXT,
    id TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    progress TEXT NOT NULL,
    is_cancelled INTEGER NOT NULL DEFAULT 0,
    -- Why it takes no message now.
    refusal TEXT
  ) STRICT;
  CREATE INDEX fleet_tasks_by_id ON fleet_tasks (project, id);
  CREATE INDEX fleet_tasks_by_batch ON fleet_tasks (batch, id);
  CREATE INDEX fleet_tasks_by_age ON fleet_tasks (updated_at);

  CREATE TABLE fleet_events (
    seq INTEGER PRIMARY KEY,
    task INTEGER NOT NULL REFERENCES fleet_tasks ON DELETE CASCADE,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX fleet_events_by_task ON fleet_events (task, seq);

  CREATE TABLE fleet_messages (
    seq INTEGER PRIMARY KEY,
    task INTEGER NOT NULL REFERENCES fleet_tasks ON DELETE CASCADE,
    text TEXT NOT NULL,
    is_read INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX fleet_messages_by_task ON fleet_messages (task, seq);
  `,
  `
  CREATE TABLE missions (
    project TEXT NOT NULL,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (project, number)
  ) STRICT;

  -- The latest run of each project.
  CREATE TABLE autopilots (
    project TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    is_stopping INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  `,
  'ALTER TABLE coolings ADD COLUMN since INTEGER NOT NULL DEFAULT 0',
];
