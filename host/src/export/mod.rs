//! Writes stored records for other systems: for `reread export`, and for the download in the list of documents.

mod csv;
mod items;
mod table;
mod xlsx;

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Validator,
    store::{Entry, Exported, Search, Store},
};
use items::{List, Row};
use table::Table;

const PAGE: u32 = 500;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Jsonl,
    Csv,
    Xlsx,
}

#[derive(Debug, Clone)]
pub enum Selection {
    /// What changed after a cursor, in the cursor's order. Without `all`, only what is or has been final.
    Changes { since: i64, all: bool, spec: Option<String> },
    /// The latest first. Only accepted documents have their records.
    Found(Search),
}

pub struct Export<'a> {
    pub store: &'a Store,
    pub selection: Selection,
    /// The dotted name of a list, each of whose items gets a row.
    pub rows: Option<String>,
}

/// What was asked for cannot be written, although the store works.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(String);

impl Export<'_> {
    pub async fn write(&self, format: Format, out: &mut impl Write) -> Result<()> {
        let specs = if self.rows.is_some() || format == Format::Xlsx { self.specs().await? } else { BTreeMap::new() };
        let list = self.rows.as_deref().map(|name| List::named(name, specs.values())).transpose()?;
        let rows = Rows { export: self, list };
        let as_line =
            |row| Ok(serde_json::to_writer(&mut *out, &row).map_err(Into::into).and_then(|()| writeln!(out))?);
        match format {
            Format::Jsonl => rows.each(i64::MAX, as_line).await?,
            Format::Csv => csv::write(Table::of(rows).await?, out).await?,
            Format::Xlsx => xlsx::write(Table::of(rows).await?, &specs, out).await?,
        }
        Ok(out.flush()?)
    }

    /// The latest of each name.
    async fn specs(&self) -> Result<BTreeMap<String, Validator>> {
        let mut specs = BTreeMap::new();
        for name in self.store.specs_and_people().await?.0.into_iter().filter(|name| self.selection.takes(name)) {
            let latest = self.store.latest_spec(&name).await?;
            specs.extend(latest.and_then(|(_, json)| Some((name, Validator::new(&json).ok()?))));
        }
        Ok(specs)
    }
}

impl Selection {
    fn takes(&self, spec_name: &str) -> bool {
        let (Self::Changes { spec, .. } | Self::Found(Search { spec, .. })) = self;
        spec.as_ref().is_none_or(|name| name == spec_name)
    }
}

struct Rows<'a> {
    export: &'a Export<'a>,
    list: Option<List>,
}

impl Rows<'_> {
    /// Leaves out what changed after the cursor `until`.
    async fn each(&self, until: i64, mut take: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let (Export { store, selection, .. }, mut cursor) = (self.export, None);
        loop {
            let (page, all) = match selection {
                Selection::Changes { since, all, .. } => {
                    (store.changes(cursor.unwrap_or(*since), *all, PAGE).await?, *all)
                }
                Selection::Found(search) => (store.search(search, cursor.unwrap_or(i64::MAX), PAGE).await?, false),
            };
            let Some(last) = page.last() else { return Ok(()) };
            cursor = Some(last.sequence);
            let wanted = |entry: &Entry| entry.sequence <= until && selection.takes(&entry.spec_name);
            for document in page.into_iter().filter(wanted).map(|entry| Exported::new(entry, all)) {
                match &self.list {
                    Some(list) => list.rows(document).try_for_each(&mut take)?,
                    None => take(Row { document, item: None })?,
                }
            }
        }
    }
}
