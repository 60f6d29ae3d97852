//! The module in wasmtime answers exactly as core does natively.

use std::collections::HashMap;

use reread::{Validator, wire::Offsets};
use reread_tests::{cases, generate};

#[test]
fn every_case_gets_the_same_report() {
    let mut all = cases::load(&cases::folder());
    all.extend((0..100).map(|seed| generate::invoice(seed, 6)));
    let mut validators = HashMap::new();
    for case in all {
        let validator = validators
            .entry(case.spec_text())
            .or_insert_with_key(|spec| Validator::new(spec).unwrap().with_offsets(Offsets::Utf16));
        let in_module = validator.check_json(&case.text, &case.record.to_string(), &case.options).unwrap();
        assert_eq!(in_module, serde_json::to_string(&case.check_natively()).unwrap(), "{}", case.id);
    }
}
