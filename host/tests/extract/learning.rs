//! Learning from the store, and the switch to what was learned.

use reread_tests::{
    mock::Reply,
    permits::{self, Permit, permit},
};
use serde_json::{Value, json};

use crate::support::*;

const WAITING: u64 = 22;

fn add(site: &Site, folder: &str, seed: u64, readings: &[Value]) {
    let Permit { text, record, .. } = permit(seed);
    site.write(&format!("{folder}/{seed}.txt"), text);
    site.mock.script(record["key"].as_str().unwrap(), readings.iter().cloned().map(Reply::record));
}

fn held_by(seed: u64, holder: &str) -> Value {
    let mut record = permit(seed).record;
    record["holder"] = holder.into();
    record
}

/// Two readings agree on each of the first permits. Three readings differ on each of the last two.
fn with_permits(site: Site) -> Site {
    site.edit_spec(|spec| {
        *spec = permits::spec();
        // Without a title, the file's name is the type of document.
        spec.as_object_mut().unwrap().shift_remove("title");
        spec["properties"]["warranty"]["x-kind"] = "months".into();
    });
    (0..WAITING).for_each(|seed| add(&site, "in", seed, &[permit(seed).record, permit(seed).record]));
    for seed in [WAITING, WAITING + 1] {
        add(
            &site,
            "in",
            seed,
            &[permit(seed).record, held_by(seed, &permit(seed).agent), held_by(seed, "STREET WORKS")],
        );
    }
    site
}

fn advice(site: &Site) -> Vec<Value> {
    site.run("stats --json").only(0)["learning"].as_array().unwrap().clone()
}

fn examples_of(figures: &Value, pointer: &str) -> Value {
    figures["fields"].as_array().unwrap().iter().find(|field| field["pointer"] == pointer).unwrap()["examples"].clone()
}

#[test]
fn stats_gives_the_command_and_the_switch_costs_no_call_and_changes_no_outcome() {
    for site in Site::on_both(0).map(with_permits) {
        site.extract("in/0.txt in/1.txt").ended(0);
        assert_eq!(advice(&site), [Value::Null; 0]);
        site.extract("in").ended(1);
        site.succeed(&format!("review approve in/{WAITING}.txt --by Ada --reason seen"));
        site.succeed("review reject in/0.txt --by Ada --reason withdrawn");

        let [pays] = advice(&site).try_into().unwrap();
        let command = pays["command"].as_str().unwrap();
        assert!(site.succeed("stats").contains(command) && !command.contains("postgres"), "{command}");
        let figures = site.run(&format!("{} --json", &command["reread ".len()..])).only(0);
        // Not the rejected one, and of the one that waits not the value on which its readings differ.
        assert_eq!([examples_of(&figures, "/key"), examples_of(&figures, "/holder")], [WAITING + 1, WAITING]);

        let outcomes = |spec: &str| {
            let kept = |line: &Value| {
                json!([line["document_id"], line["status"], line["record"], line["attempts"], line["decisions"]])
            };
            Vec::from_iter(site.run(&format!("extract in --spec {spec}")).ended(1).iter().map(kept))
        };
        let (before, exported, calls) = (outcomes("order.json"), site.succeed("export"), site.calls());
        for _ in 0..2 {
            assert_eq!(outcomes("order-learned.yaml"), before);
        }
        let cursors = |export: &str| {
            Vec::from_iter(export.lines().map(|row| row.parse::<Value>().unwrap()["cursor"].as_u64().unwrap()))
        };
        assert_eq!((site.calls(), cursors(&site.succeed("export"))), (calls, cursors(&exported)));
        assert_eq!(advice(&site), [Value::Null; 0]);

        (100..105).for_each(|seed| add(&site, "new", seed, &[permit(seed).record]));
        site.run("extract new --spec order-learned.yaml").ended(0);
        assert_eq!(site.calls(), calls + 5);

        // Only reread has confirmed the new ones, and the old ones have kept their readings.
        site.succeed("learn --spec order-learned.yaml --out again.yaml");
        let [first, again] =
            ["order-learned.yaml", "again.yaml"].map(|name| reread::spec::load(site.path(name)).unwrap());
        assert_eq!(first.spec_json(), again.spec_json());
    }
}

#[test]
fn records_that_only_the_text_confirmed_are_no_examples_until_people_audit_them() {
    let site = Site::new(6);
    site.extract("in").ended(0);
    site.run("learn --spec order.json --out learned.json").complains("too few examples");
    site.succeed("review audit --share 1");
    (0..5).for_each(|number| _ = site.succeed(&format!("review approve in/{number}.txt --by Ada --reason audited")));
    assert_eq!(site.run("learn --spec order.json --out learned.json --json").only(0)["examples"], 5);
}

#[test]
fn a_built_in_spec_asks_the_same_once_it_has_learned() {
    let site = Site::new(0);
    let bill = |number: u32| json!({"text": format!("Slip {number}\nTotal 4.50"), "record": {"stated_total": 4.5}, "partial": true});
    site.write("right.jsonl", String::from_iter((0..5).map(|number| format!("{}\n", bill(number)))));
    site.succeed("learn --spec receipt --jsonl right.jsonl --out ours.yaml");
    site.write("slip.txt", "Slip 9\nTotal 4.50\n");
    site.mock.otherwise(|_| Reply::text("{}"));
    let id = |spec: &str| site.run(&format!("extract slip.txt --spec {spec}")).only(1)["document_id"].clone();
    let (before, calls) = (id("receipt"), site.calls());
    assert_eq!((id("ours.yaml"), site.calls()), (before, calls));
}
