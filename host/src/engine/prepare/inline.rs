//! Replaces calls of small functions by their code.
//!
//! The module is built for size, so even `Vec::push` is a call. wasmtime's own inliner gains as much, but takes the
//! first run on a machine from 50 MiB to 250.

use wasm_encoder::{BlockType, InstructionSink, ValType};
use wasmparser::Operator;

use super::Function;

/// Larger functions add more to the time of compiling than they take from that of a check.
const MAX_BYTES: usize = 120;

/// `callee` gives the functions that may be inlined.
pub fn small_calls<'a>(caller: Function, callee: impl Fn(u32) -> Option<&'a Function>) -> wasmtime::Result<Function> {
    let mut inlined = Function { code: Vec::new(), ..caller.clone() };
    for instruction in caller.instructions() {
        match instruction? {
            (Operator::Call { function_index }, _) if let Some(small) = callee(function_index).filter(|f| fits(f)) => {
                append(&mut inlined, small)?;
            }
            (_, bytes) => inlined.code.extend(bytes),
        }
    }
    Ok(inlined)
}

fn fits(function: &Function) -> bool {
    function.code.len() <= MAX_BYTES && function.locals.iter().all(|kind| matches!(kind, ValType::I32 | ValType::I64))
}

/// Writes the callee as a block of its own type, which its last `end` closes. Its locals follow the caller's.
fn append(caller: &mut Function, callee: &Function) -> wasmtime::Result<()> {
    let first = caller.locals.len() as u32;
    caller.locals.extend(&callee.locals);

    let mut code = InstructionSink::new(&mut caller.code);
    code.block(BlockType::FunctionType(callee.type_index));
    for (local, kind) in callee.locals.iter().enumerate().rev() {
        // Parameters are on the stack. Other locals start at zero, also in the second turn of a caller's loop.
        if local >= callee.parameters {
            if *kind == ValType::I32 {
                code.i32_const(0)
            } else {
                code.i64_const(0)
            };
        }
        code.local_set(first + local as u32);
    }

    let mut depth = 0;
    for instruction in callee.instructions() {
        let (operator, bytes) = instruction?;
        let mut code = InstructionSink::new(&mut caller.code);
        match operator {
            Operator::LocalGet { local_index } => _ = code.local_get(first + local_index),
            Operator::LocalSet { local_index } => _ = code.local_set(first + local_index),
            Operator::LocalTee { local_index } => _ = code.local_tee(first + local_index),
            Operator::Return => _ = code.br(depth),
            _ => caller.code.extend(bytes),
        }
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
            Operator::End => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}
