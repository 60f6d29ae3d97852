//! Pairs the rows of two lists, so that a dropped or moved row is one mistake and not one for every row after it.

use std::collections::{HashMap, VecDeque};

/// A value that more rows than this share tells none of them apart.
const COMMON: usize = 64;

/// For each expected row, the found row that goes with it. A row is given as its sorted values, each with its field.
pub(super) fn pair(expected: &[Vec<String>], found: &[Vec<String>]) -> Vec<Option<usize>> {
    let mut equals = HashMap::<_, VecDeque<usize>>::new();
    found.iter().enumerate().for_each(|(index, row)| equals.entry(row).or_default().push_back(index));
    let mut partners = Vec::from_iter(expected.iter().map(|row| equals.get_mut(row)?.pop_front()));
    let mut is_taken = vec![false; found.len()];
    partners.iter().flatten().for_each(|index| is_taken[*index] = true);

    let mut holders = HashMap::<&str, Vec<usize>>::new();
    for (index, row) in found.iter().enumerate().filter(|(index, _)| !is_taken[*index]) {
        row.iter().for_each(|value| holders.entry(value).or_default().push(index));
    }
    let mut candidates = Vec::new();
    for (index, row) in expected.iter().enumerate().filter(|(index, _)| partners[*index].is_none()) {
        let mut shared = HashMap::<usize, usize>::new();
        let telling = row.iter().filter_map(|value| holders.get(&**value)).filter(|holders| holders.len() <= COMMON);
        telling.flatten().for_each(|other| *shared.entry(*other).or_default() += 1);
        let candidate = |(other, shared): (usize, _)| (std::cmp::Reverse(shared), other.abs_diff(index), index, other);
        candidates.extend(shared.into_iter().map(candidate));
    }
    candidates.sort_unstable();
    for (.., index, other) in candidates {
        if partners[index].is_none() && !is_taken[other] {
            (partners[index], is_taken[other]) = (Some(other), true);
        }
    }

    // Rows with nothing in common are most likely misreadings of each other, in order.
    let mut free = (0..found.len()).filter(|index| !is_taken[*index]);
    partners.into_iter().map(|partner| partner.or_else(|| free.next())).collect()
}

#[cfg(test)]
mod tests {
    use super::pair;

    fn rows(text: &str) -> Vec<Vec<String>> {
        text.split(' ').map(|row| row.chars().map(String::from).collect()).collect()
    }

    #[test]
    fn rows_go_with_their_likes() {
        assert_eq!(pair(&rows("a1 b1 c1"), &rows("b1 c1")), [None, Some(0), Some(1)]);
        assert_eq!(pair(&rows("ax1 by1"), &rows("zz1 by2 ax3")), [Some(2), Some(1)]);
        assert_eq!(pair(&rows("a a"), &rows("a")), [Some(0), None]);
        assert_eq!(pair(&rows("a b"), &rows("c a")), [Some(1), Some(0)]);
    }

    #[test]
    fn any_order_of_the_same_rows_is_paired_exactly() {
        let mut random = fastrand::Rng::with_seed(6);
        for size in 0..300 {
            let expected =
                Vec::from_iter((0..size).map(|_| vec![random.u8(..2).to_string(), random.u8(2..4).to_string()]));
            let mut found = expected.clone();
            random.shuffle(&mut found);
            let paired = Vec::from_iter(pair(&expected, &found).into_iter().map(|at| found[at.unwrap()].clone()));
            assert_eq!(paired, expected);
        }
    }
}
