//! Puts the values on which two later readings agree into the first reading's record.

use super::{Vote, align::agree};
use crate::{
    json::{Json, below, pointer_to},
    spec::Role,
};

/// None unless they outvote it on some doubted value, null or list.
pub fn outvoted<'a>(vote: &Vote<'a>) -> Option<Json<'a>> {
    let [first, second, third] = &vote.readings[..] else { return None };
    let [mut second, mut third] = [second, third].map(|later| vote.align(first, later, &vote.report.findings));
    let (mut merged, mut replaced) = (first.clone(), Vec::new());
    for doubt in vote.open_doubts() {
        let pointer = doubt.field.as_str();
        let Some((one, other)) = second.at(pointer).zip(third.at(pointer)) else { continue };
        // The rows of a list that is replaced have other numbers.
        let is_gone = replaced.iter().any(|list: &&str| below(pointer, list).is_some());
        if is_gone || one.agrees || !agree(vote.spec, one.field, one.theirs, other.theirs) {
            continue;
        }
        merged.set(pointer, one.theirs.clone());
        replaced.push(pointer);
        // A quote that stands beside a value goes with it.
        for quote in vote.spec.fields.iter().filter(|field| field.quotes == Some(one.field.id)) {
            let beside = pointer_to(&pointer[..pointer.rfind('/').unwrap_or(0)], &quote.name);
            second.at(&beside).into_iter().for_each(|quote| merged.set(&beside, quote.theirs.clone()));
        }
    }
    (!replaced.is_empty()).then_some(merged)
}

/// The conflict flag stays as it is, since it speaks of the document and not of the record.
pub fn with_self_checks_of<'a>(vote: &Vote<'a>, record: &Json<'a>, reading: &Json<'a>) -> Json<'a> {
    let (mut refreshed, mut alignment) = (record.clone(), vote.align(record, reading, &[]));
    for field in vote.spec.fields.iter().filter(|field| !field.is_in_list) {
        if field.role.is_some_and(|role| !matches!(role, Role::ConflictFlag | Role::ConflictDetails))
            && let Some(account) = alignment.at(&field.path).filter(|account| account.ours != account.theirs)
        {
            refreshed.set(&field.path, account.theirs.clone());
        }
    }
    refreshed
}
