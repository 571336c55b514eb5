import type { Vocabulary } from './vocabulary.ts';

const STORE = `
  postgres*, pg, my ?sql, maria ?db, sqlite, mongo*, dynamo*, rds, aurora, cassandra, oracle, cockroach*, firestore,
  supabase, firebase, planet ?scale, sql server, mssql, big ?query, redshift, snowflake, click ?house, elastic ?search`;
const RESHAPE =
  '(add|drop|remov|renam|chang|alter|split|merg|convert|widen|mak|creat|new|delet|mov|switch|partition|normali[sz]|denormali[sz]|need|updat|rewrit|cop|turn)*';

export const MIGRATION: Vocabulary = {
  area: 'migration',
  certain: `
    alembic, flyway, liquibase, gh ost, makemigrations, back ?fill*, (alter|drop|truncate) (table|column), ddl,
    re ?shard*, (db|database|data|schema|prisma|knex|rails|django|sql) migrat*,
    (write|add|create|generate|run|needs?|new|pending) (a |the |our )?(new )?migrations?(?! guide)`,
  likely: `
    migrat*, (foreign|primary) keys?, fks?, (unique|null|check) constraints?, (unique|composite|partial|gin) index*,
    cut ?over, schema (change|update|version)s?, (db|database|prisma) schema, schema (prisma|rb|sql), dual writ*,
    shard(ing)?, db push, (zero|no|without) downtime, on delete cascade, (join|junction) table,
    drop the ~ (table|column)s?, (add|drop|renam|remov)* ~ columns?, index on, new table,
    (upgrad|port|mov|convert|switch)* ~ from \\w+ \\d+ (\\d+ )?to, (combin|merg|split|consolidat|partition)* ~ tables?,
    (populat|fill|recomput|convert|updat|re ?encod)* (\\w+ ){0,8}existing (\\w+ )?(rows|records|users|accounts|customers|data|documents),
    (add|drop|remov|renam)* (\\w+ ){1,6}(to|from|on|in) (the )?\\w+s table,
    (chang|updat|alter|rework)* (the |our )?(data model|schema), (down|up) (step|method|script) ~ \\d+,
    add* (a |an )?(\\w+ ){1,3}(timestamp|flag|field|enum) to (users|accounts|orders|customers|products|posts),
    (new|different) (schema|storage format), data model (change|update)s?, pg (upgrade|dump|restore), blue green`,
  pairs: [
    [
      `${RESHAPE} ~ (columns?|tables?|index|indexes|schema)`,
      `
        ${STORE}, db, databases?, sql, varchar, bigint, jsonb, uuids?, enum, timestamps?, boolean, prod, production,
        million, \\w+s table, \\w+ (at|id) column, partition*, orm, drizzle, prisma, default`,
    ],
    [
      RESHAPE,
      `
        (non )?nullable, not null, varchar, bigint, jsonb, (in|to|from) the (db|database) (schema|too),
        unique in the (db|database)`,
    ],
    [
      RESHAPE,
      '(existing|stored|old|legacy|historical|million) (\\w+ )?(rows|records|data|documents|timestamps?|users|accounts)',
    ],
    [
      `
        (mov|switch|port|upgrad|convert|leav|ditch|replac|swap|consolidat)(e|ed|ing)?, (get|getting) off,
        data (out of|from|into), go from`,
      STORE,
    ],
    [
      '(mov|copy|transfer|import)* ~ (all|everything|data|records)',
      'without losing, (new|old|legacy) (db|database|cluster|system|schema|bucket)',
    ],
    [
      '(port|convert|mov|switch|upgrad|rewrit)* ~ (from|to|in)',
      '(whole|entire) (app|frontend|backend|codebase|project|stack), python 2, angular ?js',
    ],
    [`${RESHAPE}, combin*, populat*`, `(in|to|from) (the|our) (db|database|schema), million (existing )?\\w+s`],
  ],
  hints: `
    (db|databases?), schemas?, (?<!(routing|hash) )tables?, columns?, alter, constraints?, uuids?, bigint,
    (int|integer) to, id type, (many|one) to many, field to the ~ model, \\d+ ?[mk] rows?,
    (move|copy|convert)* (the |all |our )?data, roll ?back, heroku, aws, gcp, azure, on prem,
    (off|onto)(?= (heroku|aws|gcp|azure)), legacy, reindex*, index on, existing, populat*, million, nullable, decimal,
    optional, unique, downtime, fields?(?= ~ (db|database|table|schema|records)), mongo*, postgres*, my ?sql,
    documents, collections?, shapes, v\\d, (old|new) format, all (of )?(them|the records), them all, timestamps?`,
  unless: `
    readme, markdown, html, csv, excel, spreadsheet, data ?frame, pandas, grid, flex*, sortable, ui, component, page,
    layout, view, dashboard, screen, report, output, export, header, width, freeze, sticky, cells?, scroll*, align*,
    quer(y|ies) for, latex, (one|single|this) (\\w+ )?(file|test), of contents, zod, json schema, lookup table,
    (ci|test) shard*, save ~ to the (db|database), (read|fetch|load)* ~ from the (db|database), connect*, logging`,
  paths: 'migrat*, alembic, flyway, liquibase, backfill*, schema (prisma|rb|sql)$',
};
