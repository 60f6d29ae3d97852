//! Finds stored documents by their traits and their words.

use schemars::JsonSchema;
use serde::Deserialize;
use sqlx::{Any, AssertSqlSafe, Row, any::AnyArguments, query::Query};

use super::{Entry, Error, Status, Store, name_of, read::ENTRIES, storable};

/// Further words are left out, since each takes a pass over every text.
const MOST_WORDS: usize = 8;

/// Which documents are wanted. They meet every condition that is given.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Search {
    /// Words, each of which is in the path, the text or the record, or in a decision's name or reason. Case does not count.
    pub q: Option<String>,
    pub status: Option<Status>,
    /// A spec's name.
    pub spec: Option<String>,
    pub spec_version: Option<String>,
    pub locale: Option<String>,
    pub country: Option<String>,
    /// An attempt broke this rule.
    pub rule: Option<String>,
    /// This person decided on it.
    pub by: Option<String>,
}

/// SQL conditions, and the texts of their placeholders.
#[derive(Default)]
struct Conditions {
    sql: String,
    texts: Vec<String>,
}

impl Conditions {
    fn placeholder(&mut self, text: &str) -> String {
        self.texts.push(storable(text));
        format!("${}", self.texts.len())
    }

    /// `condition` has `?` where the text goes.
    fn add(&mut self, condition: &str, text: Option<&str>) {
        if let Some(text) = text {
            let placeholder = self.placeholder(text);
            self.sql += &format!(" AND {}", condition.replace('?', &placeholder));
        }
    }

    fn add_word(&mut self, word: &str, like: &str) {
        let patterns = Vec::from_iter(spellings(word).iter().map(|spelling| self.placeholder(&containing(spelling))));
        let any = |columns: &[&str]| {
            let tests = columns.iter().flat_map(|column| patterns.iter().map(move |it| (column, it)));
            Vec::from_iter(tests.map(|(column, it)| format!("{column} {like} {it} ESCAPE '!'"))).join(" OR ")
        };
        self.sql += &format!(
            " AND ({} OR EXISTS (SELECT 1 FROM decisions WHERE decisions.document = id AND ({})))",
            any(&["path", "details.record", "text"]),
            any(&["decided_by", "decisions.reason"]),
        );
    }

    fn query(&self, sql: &str) -> Query<'static, Any, AnyArguments> {
        self.texts
            .iter()
            .fold(sqlx::query(AssertSqlSafe(sql.to_owned())).persistent(false), |query, text| query.bind(text))
    }
}

impl Store {
    /// The latest first, from those whose [`Entry::sequence`] is below `before`.
    pub async fn search(&self, wanted: &Search, before: i64, limit: u32) -> Result<Vec<Entry>, Error> {
        let conditions = self.conditions(wanted);
        let sql =
            format!("{ENTRIES} WHERE sequence < {before} {} ORDER BY sequence DESC LIMIT {limit}", conditions.sql);
        self.patiently(|| async { self.entries(conditions.query(&sql).fetch_all(self.pool()).await?).await }).await
    }

    pub async fn count(&self, wanted: &Search) -> Result<i64, Error> {
        let conditions = self.conditions(wanted);
        let details = if wanted.q.is_some() { "JOIN details ON details.document = id" } else { "" };
        let sql = format!("SELECT count(*) FROM documents {details} WHERE 1 = 1 {}", conditions.sql);
        self.patiently(|| async { conditions.query(&sql).fetch_one(self.pool()).await?.try_get(0) }).await
    }

    /// The names of the specs that have judged a document, and of the people who have decided on one.
    pub(crate) async fn specs_and_people(&self) -> Result<(Vec<String>, Vec<String>), Error> {
        let names = |sql: &'static str| self.patiently(move || sqlx::query_scalar(sql).fetch_all(self.pool()));
        let specs = names("SELECT DISTINCT spec_name FROM documents ORDER BY 1 LIMIT 200").await?;
        Ok((specs, names("SELECT DISTINCT decided_by FROM decisions ORDER BY 1 LIMIT 200").await?))
    }

    fn conditions(&self, wanted: &Search) -> Conditions {
        let Search { q, status, spec, spec_version, locale, country, rule, by } = wanted;
        let mut all = Conditions::default();
        all.add("status = ?", status.as_ref().map(name_of).as_deref());
        for (column, text) in
            [("spec_name", spec), ("spec_version", spec_version), ("locale", locale), ("country", country)]
        {
            all.add(&format!("lower({column}) = lower(?)"), text.as_deref());
        }
        all.add("EXISTS (SELECT 1 FROM findings WHERE findings.document = id AND rule || '' = ?)", rule.as_deref());
        all.add("EXISTS (SELECT 1 FROM decisions WHERE decisions.document = id AND decided_by = ?)", by.as_deref());
        for word in q.iter().flat_map(|words| words.split_whitespace()).take(MOST_WORDS) {
            all.add_word(word, if self.is_postgres() { "ILIKE" } else { "LIKE" });
        }
        all
    }
}

/// SQLite ignores the case of ASCII letters only.
fn spellings(word: &str) -> Vec<String> {
    let first = word.chars().next().map_or(0, char::len_utf8);
    let capitalised = word[..first].to_uppercase() + &word[first..].to_lowercase();
    let mut all = vec![word.to_owned()];
    for spelling in [word.to_lowercase(), word.to_uppercase(), capitalised] {
        if !all.iter().any(|known| known.eq_ignore_ascii_case(&spelling)) {
            all.push(spelling);
        }
    }
    // A record may have an amount with fewer zeros at its end.
    let mut amount = word;
    while all.len() < 12 && amount.contains('.') && amount.parse::<f64>().is_ok() && amount.ends_with(['0', '.']) {
        amount = &amount[..amount.len() - 1];
        all.extend([',', '}'].map(|end| format!(":{amount}{end}")));
    }
    all
}

fn containing(word: &str) -> String {
    format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}
