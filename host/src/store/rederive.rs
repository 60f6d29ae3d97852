//! Works out again what follows from the stored records, when an upgrade or a new spec has changed how it follows.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use sqlx::AnyConnection;

use super::{Error, Store, from_json, now, remarks, standing::export_again, write::reserve_sequence};
use crate::{
    Validator,
    fingerprint::wording,
    record::{self, UniqueKey},
    wire::SpecInfo,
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
        let specs = specs(&mut transaction).await?;
        wordings(&mut transaction).await?;
        required_keys(&mut transaction, &specs).await?;
        let release = "UPDATE documents SET unique_key = NULL WHERE status <> 'accepted' AND unique_key IS NOT NULL
            AND NOT (status = 'review' AND reason = 'decided_before')";
        sqlx::query(release).execute(&mut *transaction).await?;
        let own_spec = |_: &str, version: &str| specs.get(version).map(Validator::info);
        unique_keys(&mut transaction, own_spec).await?;
        remarks::rederive(&mut transaction).await?;
    }
    transaction.commit().await
}

impl Store {
    /// Also proves that the store can be written, before anything is paid for. A new version of a spec whose unique key
    /// is new gives that key to the documents of the earlier versions.
    pub(crate) async fn register_spec(&self, version: &str, name: &str, validator: &Validator) -> Result<(), Error> {
        self.patiently(|| async {
            let query = sqlx::query("UPDATE specs SET name = $2 WHERE version = $1").bind(version).bind(name);
            if query.execute(self.pool()).await?.rows_affected() == 1 {
                return Ok(());
            }
            let mut transaction = self.pool().begin().await?;
            reserve_sequence(&mut transaction, 0).await?;
            let query = sqlx::query("INSERT INTO specs VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            query.bind(version).bind(name).bind(validator.spec_json()).bind(now()).execute(&mut *transaction).await?;
            keys_under(&mut transaction, name, validator.info()).await?;
            transaction.commit().await
        })
        .await
    }
}

async fn keys_under(connection: &mut AnyConnection, name: &str, new: &SpecInfo) -> sqlx::Result<()> {
    if new.unique.is_empty() {
        return Ok(());
    }
    let sql = "SELECT json FROM specs WHERE version IN (SELECT spec_version FROM documents WHERE spec_name = $1)";
    let earlier: Vec<String> = sqlx::query_scalar(sql).bind(name).fetch_all(&mut *connection).await?;
    if earlier.iter().all(|json| Validator::new(json).is_ok_and(|earlier| earlier.info().unique == new.unique)) {
        return Ok(());
    }
    unique_keys(connection, |spec_name, _| (spec_name == name).then_some(new)).await
}

/// By version. The documents of a spec that no longer compiles stay as they are.
async fn specs(connection: &mut AnyConnection) -> sqlx::Result<HashMap<String, Validator>> {
    let specs: Vec<(String, String)> = sqlx::query_as("SELECT version, json FROM specs").fetch_all(connection).await?;
    Ok(specs.into_iter().filter_map(|(version, json)| Some((version, Validator::new(&json).ok()?))).collect())
}

async fn record_of(connection: &mut AnyConnection, id: &str) -> sqlx::Result<Value> {
    let query = sqlx::query_scalar::<_, String>("SELECT record FROM details WHERE document = $1").bind(id);
    from_json(&query.fetch_one(connection).await?)
}

async fn wordings(connection: &mut AnyConnection) -> sqlx::Result<()> {
    #[derive(Deserialize)]
    struct Input {
        source: Source,
    }
    #[derive(Deserialize)]
    struct Source {
        text: String,
    }

    let sql = "SELECT id, content FROM documents WHERE wording = ''";
    for (id, content) in sqlx::query_as::<_, (String, String)>(sql).fetch_all(&mut *connection).await? {
        let query = sqlx::query_as("SELECT text, input FROM details WHERE document = $1").bind(&id);
        let (with_attachments, input): (String, Option<String>) = query.fetch_one(&mut *connection).await?;
        let own =
            input.and_then(|json| from_json::<Input>(&json).ok()).map_or(with_attachments, |input| input.source.text);
        let query = sqlx::query("UPDATE documents SET wording = $2 WHERE id = $1").bind(&id);
        query.bind(wording(&own, &content)).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Gives people's records the required keys that they lack.
async fn required_keys(connection: &mut AnyConnection, specs: &HashMap<String, Validator>) -> sqlx::Result<()> {
    let schemas =
        specs.iter().filter_map(|(version, spec)| Some((version, (spec.info(), record::schema_of(spec.info()).ok()?))));
    let schemas: HashMap<_, _> = schemas.collect();
    let sql = "SELECT id, spec_version FROM documents WHERE status = 'accepted' AND decided = 1 ORDER BY sequence";
    for (id, version) in sqlx::query_as::<_, (String, String)>(sql).fetch_all(&mut *connection).await? {
        let Some((spec, schema)) = schemas.get(&version) else { continue };
        let stored = record_of(connection, &id).await?;
        let mut record = stored.clone();
        record::complete(spec, schema, &mut record);
        if record != stored {
            let sequence = reserve_sequence(connection, 1).await?;
            export_again(connection, &id, &record, sequence).await?;
        }
    }
    Ok(())
}

/// `spec_for` is told the name and version of a document's spec, and gives the one to make its key by, if any.
async fn unique_keys<'a>(
    connection: &mut AnyConnection,
    spec_for: impl Fn(&str, &str) -> Option<&'a SpecInfo>,
) -> sqlx::Result<()> {
    let sql = "SELECT id, spec_name, spec_version, content, decided FROM documents
        WHERE status = 'accepted' OR unique_key IS NOT NULL ORDER BY created_at, id";
    let documents: Vec<(String, String, String, String, i64)> = sqlx::query_as(sql).fetch_all(&mut *connection).await?;
    let mut held: HashMap<String, Vec<UniqueKey>> = HashMap::new();
    for (id, spec_name, version, content, decided) in documents {
        let Some(spec) = spec_for(&spec_name, &version).filter(|spec| !spec.unique.is_empty()) else { continue };
        let Some(key) = UniqueKey::of(&spec_name, spec, &content, &record_of(connection, &id).await?) else { continue };
        // A duplicate that got through gets no key, and no digest, so that its next run finds the first one's.
        let alike = held.entry(key.hash.clone()).or_default();
        let holds_it = decided == 1 || !alike.iter().any(|first| first.clashes_with(&key));
        let sql = "UPDATE documents SET unique_key = $2, legal_forms = $3,
            digest = CASE WHEN $2 IS NULL THEN '' ELSE digest END WHERE id = $1";
        let query = sqlx::query(sql).bind(&id).bind(holds_it.then_some(&key.hash)).bind(key.legal_forms);
        query.execute(&mut *connection).await?;
        alike.extend(holds_it.then_some(key));
    }
    Ok(())
}
