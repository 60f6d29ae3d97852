//! What people said of the findings of code reviews.

use std::collections::{BTreeMap, HashMap, HashSet};

use sqlx::{AnyConnection, AssertSqlSafe, FromRow, any::AnyRow};

use super::answers::{Answer, Feedback, Verdict};
use super::{Error, Store, from_json, from_name, name_of, now, storable, to_json, write::reserve_sequence};

/// How many rows one statement names. Both databases limit its placeholders.
const CHUNK: usize = 500;
/// A finding that a correction gave a new id counts under that one alone.
const COUNTED: &str = "remark NOT IN (SELECT id FROM remarks WHERE successor IS NOT NULL)";

/// Where an answer to a finding is kept.
#[derive(Debug, Clone)]
pub(crate) struct Subject {
    /// The finding's id, or the one that a correction gave it.
    pub id: String,
    pub pattern: String,
    /// The latest that has it.
    pub document: Option<String>,
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| Vec::from_iter((1..=columns).map(|column| format!("${}", row * columns + column))).join(", ");
    format!("({})", Vec::from_iter((0..rows).map(row)).join("), ("))
}

/// `sql` has `{ids}` where their list goes.
async fn by_id<R>(connection: &mut AnyConnection, sql: &str, ids: &[&str]) -> sqlx::Result<Vec<R>>
where
    R: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
{
    let mut rows = Vec::new();
    for ids in ids.chunks(CHUNK) {
        let query = sqlx::query_as(AssertSqlSafe(sql.replace("{ids}", &placeholders(1, ids.len()))));
        rows.extend(ids.iter().fold(query, |query, id| query.bind(storable(id))).fetch_all(&mut *connection).await?);
    }
    Ok(rows)
}

impl Store {
    /// For each known id, the pattern that it was made with and where its answer goes.
    pub(crate) async fn subjects(&self, ids: &[&str]) -> Result<HashMap<String, (String, Subject)>, Error> {
        let answered = "SELECT remark, pattern, remark, pattern, document FROM feedback WHERE remark IN {ids}";
        let made = "SELECT made.id, made.pattern, present.id, present.pattern, made.document FROM remarks AS made
            JOIN remarks AS present ON present.document = made.document AND present.id = coalesce(made.successor, made.id)
            WHERE made.id IN {ids} ORDER BY made.successor IS NOT NULL, made.seen_at";
        self.patiently(|| async {
            let mut connection = self.pool().acquire().await?;
            let mut rows = by_id(&mut connection, answered, ids).await?;
            rows.extend(by_id(&mut connection, made, ids).await?);
            let subject =
                |(asked, made_with, id, pattern, document)| (asked, (made_with, Subject { id, pattern, document }));
            Ok(rows.into_iter().map(subject).collect())
        })
        .await
    }

    /// Those of the ids that are dismissed.
    pub(crate) async fn dismissed(&self, ids: &[&str]) -> Result<HashSet<String>, Error> {
        let sql = "SELECT remark FROM feedback WHERE remark IN {ids} AND verdict = 'dismissed'";
        let rows = self.patiently(|| async { by_id(&mut *self.pool().acquire().await?, sql, ids).await });
        Ok(rows.await?.into_iter().map(|(id,)| id).collect())
    }

    /// Stores all or none, in their order.
    pub(crate) async fn put_feedback(&self, given: &[(&Feedback, Subject)]) -> Result<(), Error> {
        self.patiently(|| async {
            let mut transaction = self.pool().begin().await?;
            reserve_sequence(&mut transaction, 0).await?;
            let ids = Vec::from_iter(given.iter().map(|(_, subject)| subject.id.as_str()));
            let mut stored = answers(&mut transaction, &ids).await?;
            let mut changed = BTreeMap::new();
            for (Feedback { verdict, by, reason, .. }, subject) in given {
                let [by, reason] = [by, reason].map(|text| text.as_deref().map(storable));
                let (_, all) =
                    changed.entry(&subject.id).or_insert((subject, stored.remove(&subject.id).unwrap_or_default()));
                Answer { verdict: *verdict, by, reason }.add_to(all);
            }
            for rows in Vec::from_iter(changed.into_values()).chunks(CHUNK) {
                let sql = format!(
                    "INSERT INTO feedback VALUES {} ON CONFLICT (remark) DO UPDATE SET document = excluded.document,
                    verdict = excluded.verdict, given_by = excluded.given_by, reason = excluded.reason,
                    given_at = excluded.given_at, earlier = excluded.earlier",
                    placeholders(rows.len(), 8)
                );
                let mut query = sqlx::query(AssertSqlSafe(sql));
                for (Subject { id, pattern, document }, all) in rows {
                    let (last, earlier) = all.split_last().expect("one was added");
                    query = query.bind(id).bind(document).bind(pattern).bind(name_of(&last.verdict));
                    query = query.bind(&last.by).bind(&last.reason).bind(now()).bind(to_json(&earlier));
                }
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }

    /// Each pattern with its dismissed and accepted findings.
    pub(crate) async fn count_feedback(&self) -> Result<Vec<(String, i64, i64)>, Error> {
        let sql = format!(
            "SELECT pattern, count(*) FILTER (WHERE verdict = 'dismissed'), count(*) FILTER (WHERE verdict = 'accepted')
            FROM feedback WHERE {COUNTED} GROUP BY pattern"
        );
        self.patiently(|| sqlx::query_as(AssertSqlSafe(sql.as_str())).fetch_all(self.pool())).await
    }

    /// Every reason for which a pattern's latest findings were dismissed, or else what they said.
    pub(crate) async fn dismissals(&self, pattern: &str) -> Result<Vec<String>, Error> {
        let sql = format!(
            "SELECT coalesce(reason, (SELECT min(message) FROM remarks WHERE id = remark), ''), earlier FROM feedback
            WHERE pattern = $1 AND verdict = 'dismissed' AND {COUNTED} ORDER BY given_at DESC LIMIT 50"
        );
        self.patiently(|| async {
            let query = sqlx::query_as::<_, (String, String)>(AssertSqlSafe(sql.as_str())).bind(pattern);
            let mut reasons = Vec::new();
            for (last, earlier) in query.fetch_all(self.pool()).await? {
                let earlier = from_json::<Vec<Answer>>(&earlier)?.into_iter();
                let dismissals = earlier.filter(|answer| answer.verdict == Verdict::Dismissed);
                reasons.extend(HashSet::<_>::from_iter(dismissals.filter_map(|answer| answer.reason).chain([last])));
            }
            Ok(reasons)
        })
        .await
    }
}

/// All answers to each of these findings, oldest first.
async fn answers(connection: &mut AnyConnection, ids: &[&str]) -> sqlx::Result<HashMap<String, Vec<Answer>>> {
    let sql = "SELECT remark, verdict, given_by, reason, earlier FROM feedback WHERE remark IN {ids}";
    let read = |(id, verdict, by, reason, earlier): (String, String, _, _, String)| {
        let mut all: Vec<Answer> = from_json(&earlier)?;
        all.push(Answer { verdict: from_name(&verdict)?, by, reason });
        Ok((id, all))
    };
    by_id(connection, sql, ids).await?.into_iter().map(read).collect()
}
