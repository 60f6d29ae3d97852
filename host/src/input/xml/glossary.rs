//! The jargon of UBL and of UN/CEFACT's schemas, such as CII, in the words that a printed document uses.
//!
//! Most of it says how the schema is built, and nothing of the value. In other XML these words mean what they say.

use crate::input::markup::Element;

const NAMESPACES: [&str; 2] = ["urn:oasis:names:specification:ubl:", "urn:un:unece:uncefact:"];

/// Replaced in this order, in the words of a whole path.
pub const TERMS: &[(&str, &str)] = &[
    ("supply chain", ""),
    ("trade transaction", ""),
    ("trade agreement", ""),
    ("trade settlement", ""),
    ("trade", ""),
    ("header", ""),
    ("specified", ""),
    ("applicable", ""),
    ("associated", ""),
    ("included", ""),
    ("defined", ""),
    ("exchanged document ID", "document number"),
    ("exchanged", ""),
    ("date time string", ""),
    ("date time", "date"),
    ("accounting supplier", "supplier"),
    ("accounting customer", "customer"),
    ("legal entity registration name", "name"),
    ("party", ""),
    ("tax scheme company ID", "tax ID"),
    ("tax registration ID", "tax ID"),
    ("buyer order referenced document", "purchase order"),
    ("invoice referenced document", "previous invoice"),
    ("billing reference invoice document reference", "previous invoice"),
    ("issuer assigned ID", "number"),
    ("IBANID", "IBAN"),
    ("legal monetary total", "total"),
    ("monetary summation", ""),
    ("line extension amount", "line total amount"),
    ("tax basis total amount", "net total amount"),
    ("net price product price charge amount", "unit price"),
    ("price price amount", "unit price"),
];

pub fn applies_to(root: &Element<'_>) -> bool {
    let mut namespaces = root.attributes().filter(|(name, _)| name.starts_with("xmlns"));
    namespaces.any(|(_, address)| NAMESPACES.iter().any(|start| address.starts_with(start)))
}
