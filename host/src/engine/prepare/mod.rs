//! Prepares the module for Cranelift, without changing what it computes: bounds its time (`steps`), and inlines its
//! smallest functions (`inline`).

mod calls;
mod function;
mod inline;
mod steps;

use wasm_encoder::{CodeSection, ConstExpr, Encode, ExportKind, GlobalType, RawSection, ValType};
use wasmparser::{Parser, Payload, SectionLimited, Validator, WasmFeatures};

use calls::CallGraph;
use function::Function;
use steps::Counter;

/// The name of the exported `i64` that holds the steps left. It is negative once they have run out.
pub const STEPS_LEFT: &str = "steps_left";

/// Changes with this code, so that machine code from another version of it is not reused.
pub fn version() -> u32 {
    const SOURCES: &str = concat!(
        include_str!("mod.rs"),
        include_str!("calls.rs"),
        include_str!("function.rs"),
        include_str!("inline.rs"),
        include_str!("steps.rs"),
    );
    crc32fast::hash(SOURCES.as_bytes())
}

/// The module must have a global and an export, as all that Rust builds have.
pub fn prepared(wasm: &[u8]) -> wasmtime::Result<Vec<u8>> {
    // Later proposals bring ways to call and to branch that the passes do not know.
    let types = Validator::new_with_features(WasmFeatures::WASM2).validate_all(wasm)?;
    let types = types.as_ref();
    let payloads = Parser::new(0).parse_all(wasm).collect::<Result<Vec<_>, _>>()?;
    let mut functions = Function::all(&payloads, types)?;

    let counter = Counter { steps_left: types.global_count(), length: types.global_count() + 1 };
    let calls = CallGraph::new(&functions)?;
    for &index in calls.callees_first() {
        let recurses = |callee| calls.closes_cycle(index, callee);
        let counted = counter.add_to(&functions[&index], recurses)?;
        let inlined = inline::small_calls(counted, |callee| functions.get(&callee).filter(|_| !recurses(callee)))?;
        functions.insert(index, inlined);
    }

    let mut module = wasm_encoder::Module::new();
    for payload in &payloads {
        let Some((id, range)) = payload.as_section() else { continue };
        let data = match payload {
            Payload::GlobalSection(section) => extended(wasm, section, 2, |data| {
                for (val_type, zero) in
                    [(ValType::I64, ConstExpr::i64_const(0)), (ValType::I32, ConstExpr::i32_const(0))]
                {
                    GlobalType { val_type, mutable: true, shared: false }.encode(data);
                    zero.encode(data);
                }
            }),
            Payload::ExportSection(section) => extended(wasm, section, 1, |data| {
                STEPS_LEFT.encode(data);
                ExportKind::Global.encode(data);
                counter.steps_left.encode(data);
            }),
            Payload::CodeSectionStart { .. } => {
                let mut code = CodeSection::new();
                for function in functions.values() {
                    code.function(&function.encoded());
                }
                module.section(&code);
                continue;
            }
            _ => wasm[range].to_vec(),
        };
        module.section(&RawSection { id, data: &data });
    }
    Ok(module.finish())
}

/// The contents of a section, with `count` more entries at its end.
fn extended<T>(wasm: &[u8], section: &SectionLimited<T>, count: u32, add: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut data = Vec::new();
    (section.count() + count).encode(&mut data);
    data.extend(&wasm[section.original_position()..section.range().end]);
    add(&mut data);
    data
}
