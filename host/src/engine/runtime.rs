//! The compiled module, and the bounds on its memory and time. A process has one.

use std::{
    process,
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::Duration,
};

use wasmtime::{Config, Engine, InstancePre, Linker, Module, Store, StoreLimits, StoreLimitsBuilder, Trap};

use super::{EXTRAS, Error, MODULE, MODULE_SHA256, cache};
use crate::resources;

/// The most memory that one check may use, in bytes.
pub const MAX_MEMORY: usize = 1 << 30;
/// The longest that one check may take.
pub const MAX_SECONDS: u64 = 60;
const SMALL_RESERVATION: u64 = 16 << 20;
const SMALL_GUARD: u64 = 64 << 10;
const CLOCK_STACK: usize = 64 << 10;

pub struct Runtime {
    module: InstancePre<StoreLimits>,
    /// The process whose thread counts the seconds. A forked one has none of its parent's threads.
    clocked_process: AtomicU32,
}

impl Runtime {
    pub fn shared() -> Result<&'static Self, Error> {
        static SHARED: LazyLock<Result<Runtime, Error>> = LazyLock::new(|| {
            Runtime::new(|engine| compiled(engine, MODULE, MODULE_SHA256))
                .map_err(|error| Error::Unavailable(format!("{error:#}")))
        });
        let runtime = SHARED.as_ref().map_err(Clone::clone)?;
        runtime.start_clock().map(|()| runtime)
    }

    fn new(compiled: impl FnOnce(&Engine) -> wasmtime::Result<Module>) -> wasmtime::Result<Self> {
        let mut config = Config::new();
        config.epoch_interruption(true);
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
        Ok(Self { module: linker.instantiate_pre(&module)?, clocked_process: AtomicU32::new(0) })
    }

    /// An epoch is a second in which the process ran, so a check outlives a machine's sleep.
    fn start_clock(&self) -> Result<(), Error> {
        let (clocked, process) = (&self.clocked_process, process::id());
        if clocked.load(Ordering::Relaxed) == process || clocked.swap(process, Ordering::Relaxed) == process {
            return Ok(());
        }
        let engine = self.module.module().engine().clone();
        let started = thread::Builder::new().name("reread-clock".into()).stack_size(CLOCK_STACK).spawn(move || {
            loop {
                thread::sleep(Duration::from_secs(1));
                engine.increment_epoch();
            }
        });
        started.map(drop).map_err(|error| {
            clocked.store(0, Ordering::Relaxed);
            Error::Unavailable(format!("there is no thread to time it: {error}"))
        })
    }

    pub fn instantiate(&self) -> wasmtime::Result<(Store<StoreLimits>, wasmtime::Instance)> {
        let limits = StoreLimitsBuilder::new().memory_size(MAX_MEMORY).trap_on_grow_failure(true).build();
        let mut store = Store::new(self.module.module().engine(), limits);
        store.limiter(|limits| limits);
        store.set_epoch_deadline(MAX_SECONDS);
        let instance = self.module.instantiate(&mut store)?;
        Ok((store, instance))
    }
}

/// Adds the functions that learning needs to an instance of the module.
pub fn add_extras(store: &mut Store<StoreLimits>, module: wasmtime::Instance) -> wasmtime::Result<()> {
    let engine = store.engine().clone();
    let extras = compiled(&engine, EXTRAS, env!("REREAD_EXTRAS_SHA256"))?;
    Linker::new(&engine).instance(&mut *store, "primary", module)?.instantiate(store, &extras).map(drop)
}

fn compiled(engine: &Engine, wasm: &[u8], sha256: &str) -> wasmtime::Result<Module> {
    cache::compiled(engine, sha256, cache::default_folder().as_deref(), || Module::from_binary(engine, wasm))
}

impl From<wasmtime::Error> for Error {
    fn from(error: wasmtime::Error) -> Self {
        match error.downcast_ref() {
            Some(Trap::Interrupt) => Self::TimedOut,
            _ => Self::Trapped(error.root_cause().to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs the body of a function, which has a second to end.
    fn run(body: &str) -> Result<(), Error> {
        let text = format!(r#"(module (memory 1) (func (export "f") {body}))"#);
        let runtime = Runtime::new(|engine| Module::from_binary(engine, &wat::parse_str(text)?)).unwrap();
        let (mut store, instance) = runtime.instantiate().unwrap();
        store.set_epoch_deadline(1);
        runtime.start_clock().unwrap();
        Ok(instance.get_typed_func::<(), ()>(&mut store, "f").unwrap().call(&mut store, ())?)
    }

    #[test]
    fn an_endless_loop_is_stopped() {
        assert!(matches!(run("(loop (br 0))"), Err(Error::TimedOut)));
    }

    #[test]
    fn memory_grows_only_up_to_the_limit() {
        let grow = |bytes: usize| run(&format!("(drop (memory.grow (i32.const {})))", bytes >> 16));
        assert!(grow(MAX_MEMORY / 2).is_ok());
        assert!(matches!(grow(MAX_MEMORY), Err(Error::Trapped(cause)) if cause.contains("memory")));
    }
}
