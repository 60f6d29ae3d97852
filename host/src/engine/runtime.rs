//! The compiled module, and the bounds on its memory and time. A process has one.

use std::sync::LazyLock;

use wasmtime::{Config, Engine, Global, InstancePre, Linker, Module, Store, StoreLimits, StoreLimitsBuilder, Val};

use super::{EXTRAS, Error, MODULE, MODULE_SHA256, cache, prepare};
use crate::resources;

/// The most memory that one check may use, in bytes.
pub const MAX_MEMORY: usize = 1 << 30;
/// The most turns of loops, recursive calls and copies of 64 bytes that one check may take: some tens of seconds.
pub const MAX_STEPS: i64 = 5_000_000_000;
const SMALL_RESERVATION: u64 = 16 << 20;
const SMALL_GUARD: u64 = 64 << 10;

pub struct Runtime {
    module: InstancePre<StoreLimits>,
}

impl Runtime {
    pub fn shared() -> Result<&'static Self, Error> {
        static SHARED: LazyLock<Result<Runtime, Error>> = LazyLock::new(|| {
            let folder = cache::default_folder();
            let name = format!("{MODULE_SHA256}-{:08x}", prepare::version());
            Runtime::new(|engine| cache::compiled(engine, &name, folder.as_deref(), || compile(engine, MODULE)))
                .map_err(|error| Error::Unavailable(format!("{error:#}")))
        });
        SHARED.as_ref().map_err(Clone::clone)
    }

    fn new(compiled: impl FnOnce(&Engine) -> wasmtime::Result<Module>) -> wasmtime::Result<Self> {
        let mut config = Config::new();
        // Backtraces are never shown, and the tables for them would be read at every start.
        config.wasm_backtrace_max_frames(None).generate_address_map(false);
        // Gigabytes of address space for each instance spare the code its bounds checks, where they can be had.
        if resources::address_space().is_some() {
            config.memory_reservation(SMALL_RESERVATION).memory_reservation_for_growth(SMALL_RESERVATION);
            config.gc_heap_reservation(0).gc_heap_reservation_for_growth(0);
            config.memory_guard_size(SMALL_GUARD).gc_heap_guard_size(SMALL_GUARD);
        }
        let engine = Engine::new(&config)?;
        let module = compiled(&engine)?;

        // The imports are JavaScript's. The exports that take and give text never call them.
        let mut linker = Linker::new(&engine);
        linker.define_unknown_imports_as_traps(&module)?;
        Ok(Self { module: linker.instantiate_pre(&module)? })
    }

    pub fn instantiate(&self) -> wasmtime::Result<(Store<StoreLimits>, wasmtime::Instance, Steps)> {
        let limits = StoreLimitsBuilder::new().memory_size(MAX_MEMORY).trap_on_grow_failure(true).build();
        let mut store = Store::new(self.module.module().engine(), limits);
        store.limiter(|limits| limits);
        let instance = self.module.instantiate(&mut store)?;
        let steps =
            instance.get_global(&mut store, prepare::STEPS_LEFT).ok_or_else(|| wasmtime::Error::msg("no count"))?;
        Ok((store, instance, Steps(steps)))
    }
}

/// Adds the functions that learning needs to an instance of the module.
pub fn add_extras(store: &mut Store<StoreLimits>, module: wasmtime::Instance) -> wasmtime::Result<()> {
    let (engine, folder) = (store.engine().clone(), cache::default_folder());
    let compile = || Module::from_binary(&engine, EXTRAS);
    let extras = cache::compiled(&engine, env!("REREAD_EXTRAS_SHA256"), folder.as_deref(), compile)?;
    Linker::new(&engine).instance(&mut *store, "primary", module)?.instantiate(store, &extras).map(drop)
}

fn compile(engine: &Engine, wasm: &[u8]) -> wasmtime::Result<Module> {
    Module::from_binary(engine, &prepare::prepared(wasm)?)
}

/// The steps that an instance has left.
pub struct Steps(Global);

impl Steps {
    pub fn allow(&self, store: &mut Store<StoreLimits>, steps: i64) -> wasmtime::Result<()> {
        self.0.set(store, Val::I64(steps))
    }

    pub fn are_spent(&self, store: &mut Store<StoreLimits>) -> bool {
        self.0.get(store).unwrap_i64() < 0
    }
}

impl From<wasmtime::Error> for Error {
    fn from(error: wasmtime::Error) -> Self {
        Self::Trapped(error.root_cause().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEPS: i64 = 1000;

    /// Calls the function `$f` among `functions`. Tells how that ended, and whether its steps are spent.
    fn run(functions: &str) -> (Result<(), Error>, bool) {
        let text = format!(r#"(module (memory 1) (global i32 (i32.const 0)) (export "f" (func $f)) {functions})"#);
        let runtime = Runtime::new(|engine| compile(engine, &wat::parse_str(text)?)).unwrap();
        let (mut store, instance, steps) = runtime.instantiate().unwrap();
        steps.allow(&mut store, STEPS).unwrap();
        let result = instance.get_typed_func::<(), ()>(&mut store, "f").unwrap().call(&mut store, ());
        (result.map_err(Error::from), steps.are_spent(&mut store))
    }

    fn is_stopped(functions: &str) -> bool {
        let (result, spent) = run(functions);
        assert_eq!(result.is_err(), spent);
        spent
    }

    fn looping(turns: i64, body: &str) -> String {
        format!(
            "(func $f (local $n i32) (loop {body}
               (br_if 0 (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const {turns})))))"
        )
    }

    #[test]
    fn a_loop_gets_exactly_its_steps() {
        assert!(!is_stopped(&looping(STEPS, "")));
        assert!(is_stopped(&looping(STEPS + 1, "")));
        assert!(is_stopped("(func $f (loop (br 0)))"));
    }

    #[test]
    fn recursion_that_never_gets_deep_is_stopped() {
        for call_back in ["(call $split (local.get 0))", "(call_indirect (param i32) (local.get 0) (i32.const 0))"] {
            let doubling = |depth| {
                format!(
                    "(table funcref (elem $split))
                     (func $f (call $split (i32.const {depth})))
                     (func $split (param i32) (if (local.get 0) (then (call $both (i32.sub (local.get 0) (i32.const 1))))))
                     (func $both (param i32) {call_back} {call_back})"
                )
            };
            assert!(!is_stopped(&doubling(5)));
            assert!(is_stopped(&doubling(60)));
        }
    }

    #[test]
    fn copies_count_by_their_length() {
        let copy =
            |bytes| format!("(memory.copy (i32.const 0) (i32.const 1) (i32.add (local.get $n) (i32.const {bytes})))");
        assert!(!is_stopped(&looping(10, &copy(64))));
        assert!(is_stopped(&looping(10, &copy(64_000))));
    }

    #[test]
    fn an_inlined_function_keeps_its_arguments_returns_and_fresh_locals() {
        let difference = "(func $difference (param $a i32) (param $b i32) (result i32) (local $calls i32)
            (local.set $calls (i32.add (local.get $calls) (i32.const 1)))
            (block (if (local.get $b) (then (return (i32.mul (i32.sub (local.get $a) (local.get $b)) (local.get $calls))))))
            (local.get $a))";
        let expect =
            "(if (i32.ne (call $difference (i32.const 90) (local.get $n)) (i32.sub (i32.const 90) (local.get $n)))
            (then unreachable))";
        assert!(run(&format!("{difference} {}", looping(5, expect))).0.is_ok());
        // Only a caller that goes on after the `return` uses up its steps.
        assert!(is_stopped(&format!("{difference} {}", looping(STEPS + 1, expect))));
    }

    #[test]
    fn memory_grows_only_up_to_the_limit() {
        let grow = |bytes: usize| run(&format!("(func $f (drop (memory.grow (i32.const {}))))", bytes >> 16));
        assert!(matches!(grow(MAX_MEMORY / 2), (Ok(()), false)));
        assert!(matches!(grow(MAX_MEMORY), (Err(Error::Trapped(cause)), false) if cause.contains("memory")));
    }
}
