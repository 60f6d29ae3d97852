//! The sums behind `reread stats`: one pass over an index of each table, grouped by every trait at once.

use std::collections::HashSet;

use sqlx::{Row, any::AnyRow};
use validator_core::wire::{Code, Finding, Severity};

use super::{Error, Status, Store, from_name};

/// The ways to group findings. Each is a bit of `findings.firsts`, set on a document's first finding in a group:
/// adding those up counts documents, many times faster than `count(DISTINCT)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum By {
    /// Code, rule and field together.
    Failure,
    Code,
    Rule,
    Field,
    Severity,
}

/// The groups in which one document has had a finding.
#[derive(Default)]
pub(super) struct Seen<'a>(HashSet<Group<'a>>);
type Group<'a> = (By, Severity, Option<Code>, &'a str, String);

impl<'a> Seen<'a> {
    pub fn firsts(&mut self, finding: &'a Finding, field: String) -> i64 {
        let (severity, code, rule) = (finding.severity, Some(finding.code), finding.rule.as_str());
        let groups = [
            (By::Failure, severity, code, rule, field.clone()),
            (By::Code, severity, code, "", String::new()),
            (By::Rule, severity, None, rule, String::new()),
            (By::Field, severity, None, "", field),
            (By::Severity, severity, None, "", String::new()),
        ];
        groups
            .into_iter()
            .map(|group| (group.0, self.0.insert(group)))
            .map(|(by, new)| i64::from(new) << by as u8)
            .sum()
    }
}

/// What documents are told apart by.
#[derive(Debug)]
pub(crate) struct Traits {
    pub spec_name: String,
    pub spec_version: String,
    pub locale: Option<String>,
    pub country: Option<String>,
}

/// Documents with the same traits and fate.
#[derive(Debug)]
pub(crate) struct Documents {
    pub traits: Traits,
    pub loop_status: Status,
    pub status: Status,
    pub reason: Option<String>,
    pub count: u64,
    pub uncorrected: u64,
    pub retries_left: u64,
    pub attempts: u64,
    pub tokens: u64,
}

/// Findings of one kind, in documents with the same traits.
#[derive(Debug)]
pub(crate) struct Findings {
    pub traits: Traits,
    pub rule: String,
    pub code: Code,
    pub field: String,
    pub severity: Severity,
    firsts: u64,
    pub count: u64,
    pub retried: u64,
    pub mended: u64,
}

/// A person's decision on one record.
#[derive(Debug)]
pub(crate) struct Sampled {
    pub traits: Traits,
    /// Those that no retry fixed.
    pub broken_rules: Vec<String>,
    pub approved_unchanged: bool,
}

impl Findings {
    /// What these add to the number of documents in their group.
    pub fn documents(&self, by: By) -> u64 {
        self.count * (self.firsts >> by as u8 & 1)
    }
}

impl Store {
    pub(crate) async fn count_documents(&self) -> Result<Vec<Documents>, Error> {
        let sql = "SELECT spec_name, spec_version, locale, country, loop_status, status, reason, count(*),
                count(*) FILTER (WHERE corrections = 0), CAST(sum(max_retries - corrections) AS BIGINT),
                CAST(sum(CASE WHEN output_tokens > 0 THEN attempts ELSE 0 END) AS BIGINT),
                CAST(sum(input_tokens + output_tokens + cache_creation_input_tokens + cache_read_input_tokens) AS BIGINT)
            FROM documents GROUP BY spec_name, spec_version, locale, country, loop_status, status, reason";
        let read = |row: &AnyRow| {
            Ok(Documents {
                traits: traits(row)?,
                loop_status: from_name(row.try_get(4)?)?,
                status: from_name(row.try_get(5)?)?,
                reason: row.try_get(6)?,
                count: number(row, 7)?,
                uncorrected: number(row, 8)?,
                retries_left: number(row, 9)?,
                attempts: number(row, 10)?,
                tokens: number(row, 11)?,
            })
        };
        self.patiently(|| async { sqlx::query(sql).fetch_all(self.pool()).await?.iter().map(read).collect() }).await
    }

    pub(crate) async fn count_findings(&self) -> Result<Vec<Findings>, Error> {
        let sql = "SELECT spec_name, spec_version, locale, country, rule, code, field, severity, firsts, count(*),
                count(mended) FILTER (WHERE retryable = 1), count(*) FILTER (WHERE retryable = 1 AND mended = 1)
            FROM findings GROUP BY spec_name, rule, code, field, severity, spec_version, locale, country, firsts";
        let read = |row: &AnyRow| {
            Ok(Findings {
                traits: traits(row)?,
                rule: row.try_get(4)?,
                code: from_name(row.try_get(5)?)?,
                field: row.try_get(6)?,
                severity: from_name(row.try_get(7)?)?,
                firsts: number(row, 8)?,
                count: number(row, 9)?,
                retried: number(row, 10)?,
                mended: number(row, 11)?,
            })
        };
        self.patiently(|| async { sqlx::query(sql).fetch_all(self.pool()).await?.iter().map(read).collect() }).await
    }

    /// The ids of a few documents among these findings.
    pub(crate) async fn documents_among(&self, findings: &Findings, limit: u32) -> Result<Vec<String>, Error> {
        let sql = "SELECT document FROM findings
            WHERE spec_name = $1 AND rule = $2 AND code = $3 AND field = $4 AND severity = 'error'
                AND spec_version = $5 AND coalesce(locale, '') = $6 AND coalesce(country, '') = $7 AND firsts & 1 = 1
            LIMIT $8";
        let Findings { traits, rule, code, field, .. } = findings;
        let query = || {
            let query = sqlx::query_scalar(sql).bind(&traits.spec_name).bind(rule).bind(super::name_of(code));
            let query = query.bind(field).bind(&traits.spec_version).bind(traits.locale.as_deref().unwrap_or_default());
            query.bind(traits.country.as_deref().unwrap_or_default()).bind(i64::from(limit))
        };
        self.patiently(|| query().fetch_all(self.pool())).await
    }

    /// A sample of people's decisions. Ids are hashes, so the first are a fair one.
    pub(crate) async fn sample_decisions(&self) -> Result<Vec<Sampled>, Error> {
        const SEPARATOR: &str = "\x1f";
        // Look-ups, not a join: until PostgreSQL has analysed the tables, it can plan that to take seconds.
        let sql = "SELECT (SELECT spec_name FROM documents WHERE id = sample.document),
                (SELECT spec_version FROM documents WHERE id = sample.document),
                (SELECT locale FROM documents WHERE id = sample.document),
                (SELECT country FROM documents WHERE id = sample.document),
                (SELECT coalesce(string_agg(rule, $1) FILTER (WHERE severity = 'error' AND coalesce(mended, 0) = 0), '')
                    FROM findings WHERE findings.document = sample.document),
                CAST(CASE WHEN action = 'approve' AND replaced = record THEN 1 ELSE 0 END AS BIGINT)
            FROM (SELECT * FROM decisions WHERE action IN ('correct', 'approve', 'reject')
                ORDER BY document LIMIT 500) AS sample";
        let read = |row: &AnyRow| {
            let broken_rules = row.try_get::<String, _>(4)?.split(SEPARATOR).map(str::to_owned).collect();
            Ok(Sampled { traits: traits(row)?, broken_rules, approved_unchanged: number(row, 5)? == 1 })
        };
        let rows = || sqlx::query(sql).bind(SEPARATOR).fetch_all(self.pool());
        self.patiently(|| async { rows().await?.iter().map(read).collect() }).await
    }
}

fn traits(row: &AnyRow) -> sqlx::Result<Traits> {
    Ok(Traits {
        spec_name: row.try_get(0)?,
        spec_version: row.try_get(1)?,
        locale: row.try_get(2)?,
        country: row.try_get(3)?,
    })
}

fn number(row: &AnyRow, column: usize) -> sqlx::Result<u64> {
    row.try_get::<i64, _>(column).map(|number| number.max(0).cast_unsigned())
}
