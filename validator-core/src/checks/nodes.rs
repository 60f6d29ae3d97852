//! A record's values by their ids.
//!
//! A plain `Vec` would put the line and column of each of the checks' thousand lookups into the module.

use std::{
    ops::{Deref, DerefMut, Index, IndexMut},
    slice::SliceIndex,
};

use super::record::Node;

pub struct Nodes<'a>(pub Vec<Node<'a>>);

fn unknown_id() -> ! {
    unreachable!("ids come from the record's own nodes")
}

impl<'a, I: SliceIndex<[Node<'a>]>> Index<I> for Nodes<'a> {
    type Output = I::Output;

    #[inline]
    fn index(&self, id: I) -> &I::Output {
        self.0.get(id).unwrap_or_else(|| unknown_id())
    }
}

impl<'a, I: SliceIndex<[Node<'a>]>> IndexMut<I> for Nodes<'a> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut I::Output {
        self.0.get_mut(id).unwrap_or_else(|| unknown_id())
    }
}

impl<'a> Deref for Nodes<'a> {
    type Target = Vec<Node<'a>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Nodes<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> IntoIterator for Nodes<'a> {
    type Item = Node<'a>;
    type IntoIter = std::vec::IntoIter<Node<'a>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
