//! Works out again what follows from the stored records, when an upgrade has changed how it follows.

use std::collections::HashMap;

use serde_json::Value;
use sqlx::AnyConnection;

use super::{Store, from_json, remarks, to_json, write::reserve_sequence};
use crate::{
    Validator,
    claude::schema::{self, Lowered},
    record::{self, UniqueKey},
};

pub(super) fn rules() -> String {
    UniqueKey::rules()
}

/// All or nothing, so that a store whose upgrade was cut off gets it again.
pub(super) async fn run(store: &Store) -> sqlx::Result<()> {
    let mut transaction = store.pool().begin().await?;
    reserve_sequence(&mut transaction, 0).await?;
    let claimed = sqlx::query("UPDATE derived_by SET rules = $1 WHERE rules <> $1").bind(rules());
    if claimed.execute(&mut *transaction).await?.rows_affected() > 0 {
        keys_and_records(&mut transaction).await?;
        remarks::rederive(&mut transaction).await?;
    }
    transaction.commit().await
}

/// Gives each accepted document its key, and a person's record the required keys that it lacks.
async fn keys_and_records(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let specs: Vec<(String, String)> =
        sqlx::query_as("SELECT version, json FROM specs").fetch_all(&mut *connection).await?;
    let specs: HashMap<_, _> =
        specs.into_iter().filter_map(|(version, json)| Some((version, compile(&json)?))).collect();
    let release = "UPDATE documents SET unique_key = NULL WHERE unique_key IS NOT NULL AND status <> 'accepted'";
    sqlx::query(release).execute(&mut *connection).await?;

    let sql = "SELECT id, spec_name, spec_version, content, decided FROM documents WHERE status = 'accepted'
        ORDER BY created_at, id";
    let accepted: Vec<(String, String, String, String, i64)> = sqlx::query_as(sql).fetch_all(&mut *connection).await?;
    let mut held: HashMap<String, Vec<UniqueKey>> = HashMap::new();
    for (id, spec_name, version, content, decided) in accepted {
        let Some((validator, lowered)) = specs.get(&version) else { continue };
        let (spec, is_decided) = (validator.info(), decided == 1);
        if spec.unique.is_empty() && !is_decided {
            continue;
        }
        let query = sqlx::query_scalar::<_, String>("SELECT record FROM details WHERE document = $1").bind(&id);
        let mut record: Value = from_json(&query.fetch_one(&mut *connection).await?)?;
        if is_decided {
            record::complete(spec, lowered, &mut record);
            let query = sqlx::query("UPDATE details SET record = $2 WHERE document = $1").bind(&id);
            query.bind(to_json(&record)).execute(&mut *connection).await?;
        }
        let Some(key) = UniqueKey::of(&spec_name, spec, &content, &record) else { continue };
        // A duplicate that got through gets no key, so that its next run finds the first one's.
        let alike = held.entry(key.hash.clone()).or_default();
        let holds_it = is_decided || !alike.iter().any(|first| first.clashes_with(&key));
        let query = sqlx::query("UPDATE documents SET unique_key = $2, legal_forms = $3 WHERE id = $1").bind(&id);
        query.bind(holds_it.then_some(&key.hash)).bind(key.legal_forms).execute(&mut *connection).await?;
        alike.extend(holds_it.then_some(key));
    }
    Ok(())
}

/// The documents of a spec that no longer compiles stay as they are.
fn compile(json: &str) -> Option<(Validator, Lowered)> {
    let validator = Validator::new(json).ok()?;
    let lowered = schema::lower(&serde_json::from_str(validator.info().schema.get()).ok()?).ok()?;
    Some((validator, lowered))
}
