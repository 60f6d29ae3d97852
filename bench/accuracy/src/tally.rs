//! Shares, counted and then printed as Markdown tables.

use std::collections::BTreeMap;

/// How often something held, by the table, row and column that show it.
#[derive(Default)]
pub struct Tally(BTreeMap<(&'static str, String, &'static str), (usize, usize)>);

impl Tally {
    pub fn count(&mut self, table: &'static str, row: &str, column: &'static str, holds: bool) {
        let (held, all) = self.0.entry((table, row.into(), column)).or_default();
        (*held, *all) = (*held + usize::from(holds), *all + 1);
    }

    pub fn print(&self, table: &'static str, columns: &[&'static str]) {
        println!("| {table} | {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len() + 1));
        let mut rows: Vec<&String> = self.0.keys().filter(|(of, ..)| *of == table).map(|(_, row, _)| row).collect();
        rows.dedup();
        for row in rows {
            let cell = |column: &&'static str| match self.0.get(&(table, row.clone(), *column)) {
                Some((held, all)) => format!("{:.1}% of {all}", 100.0 * *held as f64 / *all as f64),
                None => String::new(),
            };
            println!("| {row} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
        }
        println!();
    }
}
