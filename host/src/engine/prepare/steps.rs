//! Bounds the time of a check, by making the module count its steps and trap when it has none left.
//!
//! wasmtime's epochs and fuel test at the entry of every function, and call the host from there. In a module that is
//! built for size, and so is mostly small functions, that costs a sixth of the time. Only loops,
//! recursion and bulk copies can make a run long, so only they are counted here. A count also gives the same
//! outcome on every machine, however busy it is.

use wasm_encoder::{BlockType, InstructionSink};
use wasmparser::Operator;

use super::Function;

/// A bulk copy takes one step for every 64 bytes.
const LOG_BYTES_PER_STEP: i32 = 6;

/// The indices of two added globals.
pub struct Counter {
    pub steps_left: u32,
    /// Keeps the length of a copy while that is counted.
    pub length: u32,
}

impl Counter {
    pub fn add_to(&self, function: &Function, recurses: impl Fn(u32) -> bool) -> wasmtime::Result<Function> {
        let (mut code, mut follows_constant) = (Vec::new(), false);
        for instruction in function.instructions() {
            let (operator, bytes) = instruction?;
            match operator {
                Operator::Call { function_index } if recurses(function_index) => self.step(&mut code),
                Operator::CallIndirect { .. } => self.step(&mut code),
                Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } if !follows_constant => self.copy(&mut code),
                _ => {}
            }
            code.extend(bytes);
            if let Operator::Loop { .. } = operator {
                self.step(&mut code);
            }
            follows_constant = matches!(operator, Operator::I32Const { .. });
        }
        Ok(Function { code, ..function.clone() })
    }

    fn step(&self, code: &mut Vec<u8>) {
        let mut code = InstructionSink::new(code);
        code.global_get(self.steps_left).i64_const(1).i64_sub().global_set(self.steps_left);
        code.global_get(self.steps_left).i64_const(0).i64_lt_s().if_(BlockType::Empty).unreachable().end();
    }

    /// Counts the length that is on the stack, and leaves it there. The next step notices if none are left.
    fn copy(&self, code: &mut Vec<u8>) {
        let mut code = InstructionSink::new(code);
        code.global_set(self.length).global_get(self.steps_left);
        code.global_get(self.length).i32_const(LOG_BYTES_PER_STEP).i32_shr_u().i64_extend_i32_u();
        code.i64_sub().global_set(self.steps_left).global_get(self.length);
    }
}
