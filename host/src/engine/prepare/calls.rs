//! Which functions call which, from one depth-first search.

use std::collections::{BTreeMap, HashSet};

use wasmparser::Operator;

use super::Function;

#[derive(Default)]
pub struct CallGraph {
    seen: HashSet<u32>,
    finished: Vec<u32>,
    /// Caller and callee.
    back_edges: HashSet<(u32, u32)>,
}

impl CallGraph {
    pub fn new(functions: &BTreeMap<u32, Function>) -> wasmtime::Result<Self> {
        let mut graph = Self::default();
        for &index in functions.keys() {
            graph.visit(index, functions, &mut Vec::new())?;
        }
        Ok(graph)
    }

    /// Every function, after those that it calls without closing a cycle.
    pub fn callees_first(&self) -> &[u32] {
        &self.finished
    }

    /// True of at least one call in every cycle of direct calls.
    pub fn closes_cycle(&self, caller: u32, callee: u32) -> bool {
        self.back_edges.contains(&(caller, callee))
    }

    fn visit(&mut self, index: u32, functions: &BTreeMap<u32, Function>, path: &mut Vec<u32>) -> wasmtime::Result<()> {
        let Some(function) = functions.get(&index).filter(|_| self.seen.insert(index)) else { return Ok(()) };
        path.push(index);
        for instruction in function.instructions() {
            if let (Operator::Call { function_index: callee }, _) = instruction? {
                if path.contains(&callee) {
                    self.back_edges.insert((index, callee));
                }
                self.visit(callee, functions, path)?;
            }
        }
        path.pop();
        self.finished.push(index);
        Ok(())
    }
}
