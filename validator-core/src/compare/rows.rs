//! Pairs the rows of two lists, so that a dropped or moved row is one mistake and not one for every row after it.

use crate::order::sorted_by;

/// A value that more rows than this share tells none of them apart.
const COMMON: usize = 64;

/// Stands for one value of a row. A row is given as its marks, in any order.
pub type Mark = u64;

/// `value` is tidied, and `field` has `*` for each list index.
pub fn mark(field: &str, value: &str) -> Mark {
    // A row is known by the sum of its marks, so they must not be linear in their bytes.
    let mix = |hash: u64, byte: u8| {
        let product = (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    field.bytes().chain([0xff]).chain(value.bytes()).fold(1, mix)
}

/// For each of our rows, the one of theirs that goes with it.
pub fn pair(ours: &[Vec<Mark>], theirs: &[Vec<Mark>]) -> Vec<Option<usize>> {
    let Pairs { partners, is_taken } = Pairs::of_likes(ours, theirs);
    // Rows with nothing in common are most likely misreadings of each other, in order.
    let mut free = (0..theirs.len()).filter(|other| !is_taken[*other]);
    partners.into_iter().map(|partner| partner.or_else(|| free.next())).collect()
}

/// As [`pair`], for only the rows that have a value in common.
pub fn pair_alike(ours: &[Vec<Mark>], theirs: &[Vec<Mark>]) -> Vec<Option<usize>> {
    Pairs::of_likes(ours, theirs).partners
}

struct Pairs {
    partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairs {
    fn of_likes(ours: &[Vec<Mark>], theirs: &[Vec<Mark>]) -> Self {
        let mut pairs = Self { partners: vec![None; ours.len()], is_taken: vec![false; theirs.len()] };
        pairs.join_equals(ours, theirs);
        pairs.join_closest(ours, theirs);
        pairs
    }

    fn join(&mut self, row: usize, other: usize) {
        if self.partners[row].is_none() && !self.is_taken[other] {
            (self.partners[row], self.is_taken[other]) = (Some(other), true);
        }
    }

    fn join_equals(&mut self, ours: &[Vec<Mark>], theirs: &[Vec<Mark>]) {
        let whole = |row: &Vec<Mark>| row.iter().copied().fold(0, Mark::wrapping_add);
        let equals = Holders::new(&Vec::from_iter(theirs.iter().map(whole).zip(0..)));
        for (row, marks) in ours.iter().enumerate() {
            // Equal rows are taken in order, so those that are taken come first.
            let equal = equals.of(whole(marks));
            if let Some((_, other)) = equal.get(equal.partition_point(|(_, other)| self.is_taken[*other])) {
                self.join(row, *other);
            }
        }
    }

    /// Those that share the most values first, and of those the nearest.
    fn join_closest(&mut self, ours: &[Vec<Mark>], theirs: &[Vec<Mark>]) {
        let mut held = Vec::new();
        for other in (0..theirs.len()).filter(|other| !self.is_taken[*other]) {
            held.extend(theirs[other].iter().map(|mark| (*mark, other)));
        }
        let (holders, mut candidates) = (Holders::new(&held), Vec::new());
        for row in (0..ours.len()).filter(|row| self.partners[*row].is_none()) {
            let mut sharing = Vec::new();
            for telling in ours[row].iter().map(|mark| holders.of(*mark)).filter(|holders| holders.len() <= COMMON) {
                sharing.extend(telling.iter().map(|(_, other)| *other));
            }
            let sharing = sorted_by(&sharing, |other| *other);
            candidates.extend(sharing.chunk_by(|a, b| a == b).map(|shared| (row, shared[0], shared.len())));
        }
        let by_distance = sorted_by(&candidates, |(row, other, _)| row.abs_diff(*other));
        for (row, other, _) in sorted_by(&by_distance, |(.., shared)| !(*shared as u32) as usize) {
            self.join(row, other);
        }
    }
}

/// Marks, each with a row that has it.
struct Holders(Vec<(Mark, usize)>);

impl Holders {
    fn new(held: &[(Mark, usize)]) -> Self {
        // The sort takes 32 bits at a time.
        let by_half = |held: &[(Mark, usize)], shift: u32| sorted_by(held, |(mark, _)| (mark >> shift) as u32 as usize);
        Self(by_half(&by_half(held, 0), 32))
    }

    fn of(&self, wanted: Mark) -> &[(Mark, usize)] {
        let from = &self.0[self.0.partition_point(|(mark, _)| *mark < wanted)..];
        &from[..from.partition_point(|(mark, _)| *mark == wanted)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str) -> Vec<Vec<Mark>> {
        text.split(' ').map(|row| row.chars().map(|value| mark("", &value.to_string())).collect()).collect()
    }

    #[test]
    fn rows_go_with_their_likes() {
        assert_eq!(pair(&rows("a1 b1 c1"), &rows("b1 c1")), [None, Some(0), Some(1)]);
        assert_eq!(pair(&rows("ax1 by1"), &rows("zz1 by2 ax3")), [Some(2), Some(1)]);
        assert_eq!(pair(&rows("a a"), &rows("a")), [Some(0), None]);
        assert_eq!(pair(&rows("a b"), &rows("c a")), [Some(1), Some(0)]);
        assert_eq!(pair_alike(&rows("a b"), &rows("c a")), [Some(1), None]);
    }
}
