//! `collect` into a `Vec`, as a plain loop.
//!
//! The standard one is specialised for each iterator, at several hundred bytes of module a use.

pub trait Gather: Iterator + Sized {
    fn gather(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        self.gather_into(&mut items);
        items
    }

    fn gather_into(self, items: &mut Vec<Self::Item>) {
        for item in self {
            items.push(item);
        }
    }
}

impl<I: Iterator> Gather for I {}
