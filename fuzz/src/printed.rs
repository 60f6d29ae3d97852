//! Rough guesses at the values that one line prints. They owe nothing to the readers under test.

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// As JSON numbers, from left to right. A last separator is a decimal point unless three digits follow it.
pub fn numbers(line: &str) -> Vec<String> {
    let stretches = line.split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ',' | '\''));
    let stretches = stretches.map(|stretch| stretch.trim_matches(['.', ',', '\''])).filter(|rest| !rest.is_empty());
    let as_json = |stretch: &str| {
        let split = stretch.rsplit_once(['.', ',']).filter(|(_, decimals)| decimals.len() != 3);
        let (whole, decimals) = split.unwrap_or((stretch, "0"));
        let [whole, decimals] = [whole, decimals].map(|part| part.replace(['.', ',', '\''], ""));
        let whole = Some(whole.trim_start_matches('0')).filter(|whole| !whole.is_empty()).unwrap_or("0");
        if split.is_some() { format!("{whole}.{decimals}") } else { whole.into() }
    };
    stretches.map(as_json).collect()
}

/// As ISO dates: each three neighbouring numbers or months, in each order that could be a date.
pub fn dates(line: &str) -> Vec<String> {
    let month = |word: &str| {
        (1..).zip(MONTHS).find(|(_, month)| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(month)))
    };
    let part =
        |word: &str| word.trim_end_matches(char::is_alphabetic).parse::<u16>().ok().or_else(|| Some(month(word)?.0));
    let parts: Vec<_> = line.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(part).collect();
    let orders = parts.array_windows().flat_map(|&[a, b, c]| [(a, b, c), (c, b, a), (c, a, b)]);
    let possible = orders.filter(|(_, month, day)| (1..=12).contains(month) && (1..=31).contains(day));
    let iso = |(year, month, day)| format!("{:04}-{month:02}-{day:02}", if year < 100 { year + 2000 } else { year });
    possible.map(iso).collect()
}

/// What stands between wide gaps and colons.
pub fn cells(line: &str) -> Vec<String> {
    let cells = line.split("  ").flat_map(|cell| cell.split([':', '\t', '|'])).map(str::trim);
    cells.filter(|cell| !cell.is_empty()).map(String::from).collect()
}

pub fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}
