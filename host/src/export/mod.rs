//! Writes stored records for other systems: for `reread export`, and for the download in the list of documents.

mod csv;

use std::io::Write;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::store::{Entry, Exported, Search, Store};

const PAGE: u32 = 500;

#[derive(Debug, Clone, Copy, Default, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Jsonl,
    Csv,
}

#[derive(Debug, Clone)]
pub enum Selection {
    /// What changed after a cursor, in the cursor's order. Without `all`, only what is or has been final.
    Changes { since: i64, all: bool, spec: Option<String> },
    /// The latest first. Only accepted documents have their records.
    Found(Search),
}

pub async fn write(store: &Store, selection: &Selection, format: Format, out: &mut impl Write) -> Result<()> {
    let as_line = |row| Ok(serde_json::to_writer(&mut *out, &row).map_err(Into::into).and_then(|()| writeln!(out))?);
    match format {
        Format::Jsonl => selection.each_row(store, i64::MAX, as_line).await?,
        Format::Csv => csv::write(store, selection, out).await?,
    }
    Ok(out.flush()?)
}

impl Selection {
    /// Leaves out what changed after the cursor `until`.
    async fn each_row(&self, store: &Store, until: i64, mut take: impl FnMut(Exported) -> Result<()>) -> Result<()> {
        let mut cursor = None;
        loop {
            let (page, all, spec) = match self {
                Self::Changes { since, all, spec } => {
                    (store.changes(cursor.unwrap_or(*since), *all, PAGE).await?, *all, spec.as_ref())
                }
                Self::Found(search) => (store.search(search, cursor.unwrap_or(i64::MAX), PAGE).await?, false, None),
            };
            let Some(last) = page.last() else { return Ok(()) };
            cursor = Some(last.sequence);
            let wanted = |entry: &Entry| entry.sequence <= until && spec.is_none_or(|name| *name == entry.spec_name);
            page.into_iter().filter(wanted).try_for_each(|entry| take(Exported::new(entry, all)))?;
        }
    }
}
