//! Tells whose a database is and how old, and brings reread's tables up to date.

use std::time::Duration;

use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Error, Store, rederive};

/// In order. A released migration is never edited.
const MIGRATIONS: [(&str, &str); 3] = [
    ("initial", include_str!("migrations/0001_initial.sql")),
    ("decisions belong to content", include_str!("migrations/0002_decisions_belong_to_content.sql")),
    ("originals", include_str!("migrations/0003_originals.sql")),
];
const LEDGER: &str = "_sqlx_migrations";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Found {
    Nothing,
    Foreign,
    Older,
    Current,
    Newer,
}

fn migrations() -> impl Iterator<Item = Migration> {
    (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    })
}

/// Changes nothing.
pub(super) async fn look(store: &Store) -> Result<Found, Error> {
    let location = &store.database.location;
    let found = store.patiently(|| async {
        let mut connection = match location.connect_to_look().await {
            // A wrong address should be told at once. Only a server that goes away later is waited for.
            Err(sqlx::Error::Io(error)) => return Ok(Err(location.error(format!("cannot be reached: {error}")))),
            other => other?,
        };
        let found = inspect(&mut connection, store.is_postgres()).await?;
        let _ = connection.close().await;
        Ok(Ok(found))
    });
    found.await?
}

async fn inspect(connection: &mut AnyConnection, is_postgres: bool) -> sqlx::Result<Found> {
    let (list_tables, schema) = match is_postgres {
        true => ("SELECT tablename::text FROM pg_tables WHERE schemaname = 'reread'", "reread"),
        false => ("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')", "main"),
    };
    let tables: Vec<String> = sqlx::query_scalar(list_tables).fetch_all(&mut *connection).await?;
    let mut applied: Vec<(i64, Vec<u8>)> = Vec::new();
    if tables.iter().any(|table| table == LEDGER) {
        let sql = format!("SELECT version, checksum FROM {schema}.{LEDGER} ORDER BY version");
        applied = match sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&mut *connection).await {
            Err(error) if super::diagnose(&error).0 == "failed" => return Ok(Found::Foreign),
            rows => rows?,
        };
    }
    // A program may mark a SQLite file as its own before it has any table.
    let marks =
        "SELECT 1 FROM pragma_application_id, pragma_user_version WHERE application_id <> 0 OR user_version <> 0";
    let is_marked = !is_postgres && sqlx::query(marks).fetch_optional(&mut *connection).await?.is_some();
    // Other programs keep a ledger of the same name, so only its first checksum shows whose it is.
    let first = migrations().next().expect("there is one").checksum;
    Ok(match applied.last().map_or(0, |(version, _)| *version as usize) {
        0 if !is_marked && tables.iter().all(|table| table == LEDGER) => Found::Nothing,
        _ if applied.first().is_none_or(|(_, checksum)| **checksum != *first) => Found::Foreign,
        format if format > MIGRATIONS.len() => Found::Newer,
        format if format < MIGRATIONS.len() => Found::Older,
        _ => {
            let sql = format!("SELECT rules FROM {schema}.derived_by");
            let rules: String = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(connection).await?;
            if rules == rederive::rules() { Found::Current } else { Found::Older }
        }
    })
}

pub(super) async fn run(store: &Store) -> Result<(), Error> {
    let location = &store.database.location;
    let _alone = loop {
        match store.claim("migration").await? {
            Some(claim) => break claim,
            None => tokio::time::sleep(Duration::from_millis(20)).await,
        }
    };
    let mut connection = store.patiently(|| location.connect()).await?;
    let mut migrator = Migrator::with_migrations(migrations().collect());
    if store.is_postgres() {
        // Even `IF NOT EXISTS` takes the right to create schemas, which the owner of a ready-made one may lack.
        let query = || sqlx::query("SELECT 1 FROM pg_namespace WHERE nspname = 'reread'").fetch_optional(store.pool());
        if store.patiently(query).await?.is_none() {
            migrator.create_schema("reread");
        }
    }
    let migrated = migrator.run_direct(None, &mut connection, false).await;
    migrated.map_err(|error| location.error(format!("cannot be set up or upgraded: {error}")))?;
    let _ = connection.close().await;
    store.patiently(|| rederive::run(store)).await
}
