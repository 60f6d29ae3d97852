//! Sorting by a number. Each use of the standard sort with a new type or key adds kilobytes to the module.

/// Items with equal keys keep their order.
pub fn sorted_by<T: Clone>(items: &[T], key: impl Fn(&T) -> usize) -> Vec<T> {
    let mut order: Vec<u64> = items.iter().zip(0..).map(|(item, at)| (key(item) as u64) << 32 | at).collect();
    order.sort_unstable();
    order.iter().map(|entry| items[*entry as u32 as usize].clone()).collect()
}
