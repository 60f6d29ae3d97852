//! A review finding must point at a line that the diff adds, or at the place of one that it removes.
//!
//! Feedback asks for any other to be withdrawn, not moved: a moved finding would pass and still be wrong.

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
    },
    read::diff::{Change, File},
    wire::{Code, Kind, Status},
};

const WITHDRAW: &str = "Withdraw this finding; do not move it to another line or file.";

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let (Kind::DiffFile, Some(path)) = (node.field.kind, node.text()) else { continue };
        let line = check.nodes[node.parent]
            .children
            .iter()
            .copied()
            .find(|sibling| check.nodes[*sibling].field.kind == Kind::DiffLine);
        let spellings = [Some(path), path.strip_prefix("./"), path.strip_prefix("b/"), path.strip_prefix("a/")];
        let files = spellings
            .into_iter()
            .flatten()
            .map(|path| check.document.diff().iter().filter(move |file| file.path == path));
        let files: Vec<&File> = files.map(Vec::from_iter).find(|files| !files.is_empty()).unwrap_or_default();
        if let Some(file) = files.first() {
            ground(check, id, file.bytes.clone());
            line.into_iter().for_each(|line| judge_line(check, line, &files));
        } else {
            let message = format!("{}, which the diff does not change. {WITHDRAW}", check.claim(id));
            check.nodes[id].status = Some(Status::NotFound);
            check.raise(Code::LineNotInDiff, "diff", id, message).related(line.as_slice());
        }
    }
}

fn ground(check: &mut Check, id: NodeId, bytes: std::ops::Range<usize>) {
    let run = check.text.run_of_bytes(bytes);
    check.nodes[id].hits.extend((!run.is_empty()).then(|| Hit::from(run)));
    check.nodes[id].status = Some(Status::Printed);
}

fn judge_line(check: &mut Check, id: NodeId, files: &[&File]) {
    let Some(number) = check.nodes[id].number() else { return };
    let lines =
        files.iter().flat_map(|file| &file.lines).filter(|line| u64::try_from(number).ok() == Some(line.number));
    let line = lines.min_by_key(|line| line.change as u8);
    line.into_iter().for_each(|line| ground(check, id, line.bytes.clone()));
    let (code, problem) = match line.map(|line| line.change) {
        Some(Change::Added | Change::Removed) => return,
        Some(Change::Kept) => (Code::PreExisting, "a line that was there before the change"),
        None => (Code::LineNotInDiff, "a line that the diff does not show"),
    };
    let (message, place) = (format!("{}, {problem}. {WITHDRAW}", check.claim(id)), check.nodes[id].place());
    check.nodes[id].status = Some(Status::NotFound);
    check.raise(code, "diff", id, message).at(place);
}
