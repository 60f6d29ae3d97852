//! Invoices made from a seed, in each labelled language and in several layouts, with their true records.

use fastrand::Rng;
use serde_json::{Value, json};
use validator_core::wire::{Options, Verdict};

use crate::cases::{Case, Expectation, TODAY};

struct Language {
    tag: &'static str,
    /// Number, date, due date; description, quantity, price, amount; subtotal, tax, total.
    labels: &'static str,
    /// With `y`, `m`, `d` and `M` (the name of May or June) to be filled in.
    dates: [&'static str; 2],
    months: [&'static str; 2],
    /// The thousands mark, and the decimal one if its money has decimals.
    marks: (&'static str, Option<char>),
    currency: (&'static str, &'static str),
}

#[rustfmt::skip]
const LANGUAGES: [Language; 10] = [
    Language { tag: "en-US", labels: "Invoice No.|Invoice Date|Due Date|Description|Qty|Unit Price|Amount|Subtotal|Tax|Total", dates: ["{m}/{d}/{y}", "{M} {d}, {y}"], months: ["May", "June"], marks: (",", Some('.')), currency: ("USD", "${}") },
    Language { tag: "de-DE", labels: "Rechnungsnummer|Rechnungsdatum|Fällig am|Bezeichnung|Menge|Einzelpreis|Betrag|Zwischensumme|MwSt.|Gesamtbetrag", dates: ["{d}.{m}.{y}", "{d}. {M} {y}"], months: ["Mai", "Juni"], marks: (".", Some(',')), currency: ("EUR", "{} €") },
    Language { tag: "de-CH", labels: "Rechnung Nr.|Datum|Zahlbar bis|Artikel|Anzahl|Preis|Betrag|Zwischentotal|MWST|Total", dates: ["{d}.{m}.{y}", "{y}-{m}-{d}"], months: ["Mai", "Juni"], marks: ("’", Some('.')), currency: ("CHF", "CHF {}") },
    Language { tag: "fr-FR", labels: "Facture n°|Date de facture|Échéance|Désignation|Quantité|Prix unitaire|Montant|Total HT|TVA|Total TTC", dates: ["{d}/{m}/{y}", "{d} {M} {y}"], months: ["mai", "juin"], marks: ("\u{202f}", Some(',')), currency: ("EUR", "{}\u{a0}€") },
    Language { tag: "es-ES", labels: "Número de factura|Fecha de emisión|Vencimiento|Concepto|Cantidad|Precio|Importe|Base imponible|IVA|Total factura", dates: ["{d}/{m}/{y}", "{d} de {M} de {y}"], months: ["mayo", "junio"], marks: (".", Some(',')), currency: ("EUR", "{} EUR") },
    Language { tag: "it-IT", labels: "Fattura n.|Data fattura|Scadenza|Descrizione|Quantità|Prezzo|Importo|Imponibile|IVA|Totale", dates: ["{d}/{m}/{y}", "{d} {M} {y}"], months: ["maggio", "giugno"], marks: (".", Some(',')), currency: ("EUR", "€ {}") },
    Language { tag: "nl-NL", labels: "Factuurnummer|Factuurdatum|Vervaldatum|Omschrijving|Aantal|Prijs|Bedrag|Subtotaal|BTW|Totaal", dates: ["{d}-{m}-{y}", "{d} {M} {y}"], months: ["mei", "juni"], marks: (".", Some(',')), currency: ("EUR", "€ {}") },
    Language { tag: "pt-BR", labels: "Número da fatura|Data de emissão|Vencimento|Descrição|Quantidade|Preço|Valor|Subtotal|Impostos|Valor total", dates: ["{d}/{m}/{y}", "{d} de {M} de {y}"], months: ["maio", "junho"], marks: (".", Some(',')), currency: ("BRL", "R$ {}") },
    Language { tag: "ja-JP", labels: "請求書番号|請求日|支払期限|品名|数量|単価|金額|小計|消費税|合計", dates: ["{y}/{m}/{d}", "{y}年{M}{d}日"], months: ["5月", "6月"], marks: (",", None), currency: ("JPY", "{}円") },
    Language { tag: "zh-CN", labels: "发票号码|开票日期|到期日|项目名称|数量|单价|金额|小计|税额|价税合计", dates: ["{y}-{m}-{d}", "{y}年{M}{d}日"], months: ["5月", "6月"], marks: (",", Some('.')), currency: ("CNY", "¥{}") },
];
const GOODS: [&str; 8] = [
    "Walnut shelf",
    "Copper pipe",
    "Linen cloth",
    "Slate tile",
    "Cork board",
    "Wicker basket",
    "Glass jar",
    "Hemp rope",
];

impl Language {
    /// Takes the smallest units of the currency.
    fn print(&self, units: u64) -> String {
        let whole = (if self.marks.1.is_some() { units / 100 } else { units }).to_string();
        let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(self.marks.0) + &self.marks.1.map(|mark| format!("{mark}{:02}", units % 100)).unwrap_or_default()
    }

    fn number(&self, units: u64) -> Value {
        let text =
            if self.marks.1.is_some() { format!("{}.{:02}", units / 100, units % 100) } else { units.to_string() };
        serde_json::from_str(&text).unwrap()
    }
}

/// Rows of cells, padded into columns, collapsed, tabbed or as Markdown.
fn lay_out(rows: &[Vec<String>], layout: u8) -> String {
    let line = |cells: &Vec<String>| match layout {
        0 => format!("{:<28}{}", cells[0], cells[1..].iter().map(|cell| format!("{cell:>22}")).collect::<String>()),
        1 => cells.join("  "),
        2 => cells.join("\t"),
        _ => format!("| {} |", cells.join(" | ")),
    };
    rows.iter().map(|cells| line(cells) + "\n").collect()
}

/// An invoice of so many lines, as a case that must be accepted.
pub fn invoice(seed: u64, lines: usize) -> Case {
    let mut random = Rng::with_seed(seed);
    let language = &LANGUAGES[seed as usize % LANGUAGES.len()];
    let labels: Vec<String> = language.labels.split('|').map(String::from).collect();
    let (layout, pattern) = (random.u8(..4), language.dates[random.usize(..2)]);
    let number = format!("{}{}-{}", random.uppercase(), random.uppercase(), random.u32(1_000..99_999));
    let days = [random.u32(1..29), random.u32(1..29)];
    let date = |at: usize| {
        let filled = pattern
            .replace("{y}", "2026")
            .replace("{m}", &format!("{:02}", at + 5))
            .replace("{M}", language.months[at]);
        filled.replace("{d}", &format!("{:02}", days[at]))
    };
    let values = vec![number.clone(), date(0), date(1)];
    let head = if random.bool() {
        lay_out(&[labels[..3].to_vec(), values], layout)
    } else {
        labels.iter().zip(values).map(|(label, value)| format!("{label}: {value}\n")).collect()
    };

    let (mut table, mut items, mut subtotal) = (vec![labels[3..7].to_vec()], Vec::new(), 0);
    for line in 0..lines {
        let batch = if line < GOODS.len() { String::new() } else { format!(" L{line}") };
        let (name, quantity, price) =
            (format!("{}{batch}", GOODS[line % GOODS.len()]), random.u64(2..40), random.u64(150..400_000));
        table.push(vec![name.clone(), quantity.to_string(), language.print(price), language.print(quantity * price)]);
        items.push(json!({"description": name, "quantity": quantity, "unit_price": language.number(price), "amount": language.number(quantity * price)}));
        subtotal += quantity * price;
    }
    let tax = subtotal * random.u64(5..24) / 100;
    let sums = [
        language.print(subtotal),
        language.print(tax),
        language.currency.1.replace("{}", &language.print(subtotal + tax)),
    ];
    let sums: Vec<_> = labels[7..].iter().zip(sums).map(|(label, sum)| vec![label.clone(), sum]).collect();
    let text = format!("{head}\n{}\n{}", lay_out(&table, layout), lay_out(&sums, layout));
    Case {
        right_record: None,
        id: format!("generated {seed} {}", language.tag),
        spec: "invoice".into(),
        text: if random.bool() { text.replace('\n', "\r\n") } else { text },
        record: json!({
            "invoice_number": number, "invoice_date": format!("2026-05-{:02}", days[0]), "due_date": format!("2026-06-{:02}", days[1]),
            "currency": language.currency.0, "line_items": items,
            "subtotal": language.number(subtotal), "tax": language.number(tax), "stated_total": language.number(subtotal + tax),
            "calculated_total": null, "total_discrepancy_detected": false, "evidence": [], "missing_fields": [], "conflict_detected": false,
        }),
        options: Options { locale: Some(language.tag.into()), today: Some(TODAY.into()), ..Options::default() },
        expect: Expectation { verdict: Verdict::Accept, code: None, field: None },
    }
}

/// The pointer of every number and string in a record.
pub fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    match value {
        Value::Object(entries) => {
            entries.iter().flat_map(|(key, value)| leaves(value, &format!("{pointer}/{key}"))).collect()
        }
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(item, index)| leaves(item, &format!("{pointer}/{index}"))).collect()
        }
        Value::Number(_) | Value::String(_) => vec![pointer.into()],
        _ => Vec::new(),
    }
}

/// The case with one value misread: its last digit changed, or its words replaced.
pub fn misread(case: &Case, pointer: &str, random: &mut Rng) -> Case {
    let mut record = case.record.clone();
    let value = record.pointer_mut(pointer).unwrap();
    let mut text = value.to_string().into_bytes();
    match text.iter().rposition(u8::is_ascii_digit).filter(|_| !pointer.ends_with("description")) {
        Some(at) => {
            text[at] =
                *random.choice(b"12345678".iter().filter(|digit| **digit != text[at]).collect::<Vec<_>>()).unwrap()
        }
        None => text = if pointer == "/currency" { br#""GBP""#.into() } else { br#""Marble step""#.into() },
    }
    *value = serde_json::from_slice(&text).unwrap();
    let expect = Expectation { verdict: Verdict::Retry, code: None, field: Some(pointer.into()) };
    Case {
        id: format!("{} with {pointer} as {value}", case.id),
        record,
        expect,
        right_record: Some(case.record.clone()),
        ..case.clone()
    }
}
