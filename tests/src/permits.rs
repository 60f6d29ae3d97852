//! Work permits made from a seed, under a plain schema whose names are unlike their labels.

use fastrand::Rng;
use serde_json::{Value, json};
use validator_core::wire::Example;

/// The words that each issuer prints before the number, the firm, its agent, the two dates, the fee and the bond.
const ISSUERS: [[&str; 7]; 3] = [
    ["Docket", "Granted to", "Acting for them", "Opens", "Lapses", "Levy", "Held as surety"],
    ["Case mark", "Undertaker", "Represented by", "First day", "Last day", "Charge raised", "Retention"],
    ["File", "In favour of", "Care of", "Not before", "Not after", "Sum taken", "Lodged"],
];
const SYLLABLES: [&str; 16] =
    ["bar", "cor", "del", "fen", "gal", "hol", "jun", "kel", "lor", "mar", "nor", "pel", "ras", "tor", "ved", "wim"];

#[derive(Clone)]
pub struct Permit {
    pub text: String,
    pub record: Value,
    /// Printed values that are not the record's: the agent, the day of printing and the fine.
    pub agent: String,
    pub printed_on: String,
    pub penalty: Value,
}

pub fn spec() -> Value {
    let or_null = |kind: &str| json!({"type": [kind, "null"]});
    let date = json!({"type": ["string", "null"], "format": "date"});
    let site = json!({"type": "object", "properties": {"road": or_null("string"), "span": or_null("number")}});
    json!({"title": "permit", "type": "object", "properties": {
        "key": or_null("string"), "holder": or_null("string"), "from": date, "until": date,
        "cost": or_null("number"), "bond": or_null("number"), "warranty": or_null("integer"), "noisy": or_null("boolean"),
        "sites": {"type": "array", "items": site},
    }})
}

/// Few of these come twice.
fn name(rng: &mut Rng) -> String {
    let word: String = (0..3).map(|_| SYLLABLES[rng.usize(..SYLLABLES.len())]).collect();
    word[..1].to_uppercase() + &word[1..]
}

fn amount(rng: &mut Rng) -> Value {
    format!("{}.{}5", rng.u32(100..1000), rng.u32(..10)).parse().expect("it is a number")
}

pub fn permit(seed: u64) -> Permit {
    let rng = &mut Rng::with_seed(seed);
    let [number, firm, acting, opens, lapses, levy, surety] = ISSUERS[seed as usize % ISSUERS.len()];
    let key = format!("WP-{}", rng.u32(10_000..100_000));
    let [holder, agent] = [0; 2].map(|_| format!("{} {}", name(rng), name(rng)));
    let [printed_on, from, until] =
        [3, 5, 8].map(|month| format!("2026-0{}-{}", month + rng.u32(..2), rng.u32(13..29)));
    let (cost, penalty, bond) = (amount(rng), amount(rng), rng.bool().then(|| amount(rng)));
    let (years, noisy) = (rng.u32(2..6), rng.bool());
    let mut text =
        format!("STREET WORKS\nPrinted {printed_on}\n\n{number}: {key}\n{firm}: {holder}\n{acting}: {agent}\n");
    text += &format!("{opens}: {from}\n{lapses}: {until}\nFine for each late day: {penalty}\n{levy}: {cost}\n");
    text += &bond.as_ref().map(|bond| format!("{surety}: {bond}\n")).unwrap_or_default();
    let answer = |is_yes| if is_yes { "Yes" } else { "No" };
    text += &format!("Drilling at night: {}\nLane closed: {}\n", answer(noisy), answer(rng.bool()));
    text += "\nLocation              Depth     Extent\n";
    let mut sites = Vec::new();
    for _ in 0..rng.usize(2..6) {
        let (road, depth, extent) = (name(rng), rng.u32(10..50), rng.u32(51..99));
        text += &format!("{road:<22}{depth:<10}{extent}\n");
        sites.push(json!({"road": road, "span": extent}));
    }
    text += &format!(
        "\nAny objection must reach this office within 14 days of the notice. The surface shall be kept in repair for {years} years after the works.\n"
    );
    let record = json!({
        "key": key, "holder": holder, "from": from, "until": until, "cost": cost, "bond": bond,
        "warranty": 12 * years, "noisy": noisy, "sites": sites,
    });
    Permit { text, record, agent, printed_on, penalty }
}

impl Permit {
    pub fn example(&self) -> Example {
        Example { text: self.text.clone(), record: self.record.to_string(), ..Example::default() }
    }
}
