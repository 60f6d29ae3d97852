//! Choices that look random, and are the same for the same document.

pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number under the bound.
    pub fn roll(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.roll(items.len())).copied()
    }

    /// Shuffles the items, and keeps the first.
    pub fn keep<T>(&mut self, items: &mut Vec<T>, most: usize) {
        for at in 0..most.min(items.len()) {
            let other = at + self.roll(items.len() - at);
            items.swap(at, other);
        }
        items.truncate(most);
    }
}
