//! The format of the files in `data/`: lines of `key: entry, entry, ...`, and `#` comments.

pub fn rows(table: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    table
        .split('\n')
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(':'))
        .map(|(key, entries)| (key, entries.split(',').map(str::trim_ascii).filter(|entry| !entry.is_empty())))
}
