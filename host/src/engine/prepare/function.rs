//! A function of the module, in the form that the passes change.

use std::{collections::BTreeMap, iter};

use wasm_encoder::ValType;
use wasmparser::{BinaryReader, Operator, OperatorsReader, Payload, types::TypesRef};

#[derive(Clone)]
pub struct Function {
    pub type_index: u32,
    pub parameters: usize,
    /// The parameters come first.
    pub locals: Vec<ValType>,
    /// The instructions, with the closing `end`.
    pub code: Vec<u8>,
}

impl Function {
    /// Those that the module defines, by their index. Imported ones have the first indices.
    pub fn all(payloads: &[Payload], types: TypesRef) -> wasmtime::Result<BTreeMap<u32, Self>> {
        let (mut type_indices, mut bodies) = (Vec::new(), Vec::new());
        for payload in payloads {
            match payload {
                Payload::FunctionSection(section) => type_indices = section.clone().into_iter().collect(),
                Payload::CodeSectionEntry(body) => bodies.push(body),
                _ => {}
            }
        }
        let first = types.function_count() - bodies.len() as u32;
        let mut functions = BTreeMap::new();
        for ((index, type_index), body) in (first..).zip(type_indices).zip(bodies) {
            let parameters = types[types.core_function_at(index)].unwrap_func().params();
            let mut locals: Vec<_> = parameters.iter().copied().map(writable).collect();
            for group in body.get_locals_reader()? {
                let (count, kind) = group?;
                locals.extend(iter::repeat_n(writable(kind), count as usize));
            }
            let code =
                body.as_bytes()[body.get_operators_reader()?.original_position() - body.range().start..].to_vec();
            functions.insert(index, Self { type_index: type_index?, parameters: parameters.len(), locals, code });
        }
        Ok(functions)
    }

    /// Each instruction, with its bytes.
    pub fn instructions(&self) -> impl Iterator<Item = wasmparser::Result<(Operator<'_>, &[u8])>> {
        let mut reader = OperatorsReader::new(BinaryReader::new(&self.code, 0));
        iter::from_fn(move || {
            let next = (!reader.eof()).then(|| reader.read_with_offset())?;
            Some(next.map(|(operator, start)| (operator, &self.code[start..reader.original_position()])))
        })
    }

    pub fn encoded(&self) -> wasm_encoder::Function {
        let mut function = wasm_encoder::Function::new_with_locals_types(self.locals[self.parameters..].to_vec());
        function.raw(self.code.iter().copied());
        function
    }
}

fn writable(kind: wasmparser::ValType) -> ValType {
    match kind {
        wasmparser::ValType::I32 => ValType::I32,
        wasmparser::ValType::I64 => ValType::I64,
        wasmparser::ValType::F32 => ValType::F32,
        wasmparser::ValType::F64 => ValType::F64,
        wasmparser::ValType::V128 => ValType::V128,
        wasmparser::ValType::FUNCREF => ValType::FUNCREF,
        wasmparser::ValType::Ref(_) => ValType::EXTERNREF,
    }
}
