//! Checksums of identifiers that were copied faithfully: the fault is the document's, or the OCR's.

use crate::{
    checks::context::Check,
    locale::places,
    read::code,
    text::squeeze,
    wire::{Code, Kind},
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let (Kind::Iban | Kind::TaxId, Some(value), Some(place), false) =
            (node.field.kind, node.text(), node.place(), node.is_faulty)
        else {
            continue;
        };
        let letters = squeeze(value);
        if node.field.kind == Kind::TaxId {
            if code::is_valid_vat_id(&letters) == Some(false) {
                let message = format!("{}, as printed, but that fails its country's checksum.", check.claim(id));
                check.warn(Code::SourceConflict, "checksum", id, message).at([place]);
            }
        } else if places::country_of_prefix(&letters).is_none()
            || value.contains('*')
            || (!code::is_valid_iban(&letters) && code::iban_at(check.text, place.from).is_some())
        {
            let message = format!("{}, which is not a whole IBAN. See {}.", check.claim(id), check.cite(place));
            check.raise(Code::InvalidFormat, "checksum", id, message).at([place]);
        } else if !code::is_valid_iban(&letters) {
            let message = format!(
                "{}, as printed, but that fails the IBAN checksum. Confirm the account with the issuer before paying.",
                check.claim(id)
            );
            check.raise(Code::SourceConflict, "checksum", id, message).at([place]);
        }
    }
}
