//! The compiled module, and the bounds on its memory and time. A process has one.

use std::{sync::LazyLock, thread, time::Duration};

use wasmtime::{Config, Engine, InstancePre, Linker, Module, Store, StoreLimits, StoreLimitsBuilder};

use super::{Error, MODULE, MODULE_SHA256, cache};

/// The most memory that one check may use, in bytes.
pub const MAX_MEMORY: usize = 1 << 30;
/// The longest that one check may take.
pub const TIME_LIMIT: Duration = Duration::from_secs(30);
/// Time is counted in epochs, which cost running code less than fuel does.
const EPOCHS_PER_LIMIT: u32 = 30;

pub struct Runtime {
    module: InstancePre<StoreLimits>,
}

impl Runtime {
    pub fn shared() -> Result<&'static Self, Error> {
        static SHARED: LazyLock<Result<Runtime, Error>> = LazyLock::new(|| {
            let folder = cache::default_folder();
            Runtime::new(TIME_LIMIT, |engine| cache::compiled(engine, MODULE, MODULE_SHA256, folder.as_deref()))
                .map_err(|error| Error::Unavailable(format!("{error:#}")))
        });
        SHARED.as_ref().map_err(Clone::clone)
    }

    pub fn new(
        time_limit: Duration,
        compile: impl FnOnce(&Engine) -> wasmtime::Result<Module>,
    ) -> wasmtime::Result<Self> {
        let mut config = Config::new();
        config.epoch_interruption(true);
        let engine = Engine::new(&config)?;
        let module = compile(&engine)?;

        // The imports are JavaScript's. The exports that take and give text never call them.
        let mut linker = Linker::new(&engine);
        linker.define_unknown_imports_as_traps(&module)?;

        let clock = engine.weak();
        thread::Builder::new().name("reread-clock".into()).spawn(move || {
            loop {
                thread::sleep(time_limit / EPOCHS_PER_LIMIT);
                let Some(engine) = clock.upgrade() else { break };
                engine.increment_epoch();
            }
        })?;
        Ok(Self { module: linker.instantiate_pre(&module)? })
    }

    pub fn instantiate(&self) -> wasmtime::Result<(Store<StoreLimits>, wasmtime::Instance)> {
        let limits = StoreLimitsBuilder::new().memory_size(MAX_MEMORY).trap_on_grow_failure(true).build();
        let mut store = Store::new(self.module.module().engine(), limits);
        store.limiter(|limits| limits);
        restart_clock(&mut store);
        let instance = self.module.instantiate(&mut store)?;
        Ok((store, instance))
    }
}

/// Gives the calls that follow the whole time limit.
pub fn restart_clock(store: &mut Store<StoreLimits>) {
    store.set_epoch_deadline(u64::from(EPOCHS_PER_LIMIT) + 1);
}

impl From<wasmtime::Error> for Error {
    fn from(error: wasmtime::Error) -> Self {
        match error.downcast_ref() {
            Some(wasmtime::Trap::Interrupt) => Self::TimedOut,
            _ => Self::Trapped(error.root_cause().to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a module with one memory, and one function whose instructions are `body`.
    fn run(body: &[u8], time_limit: Duration) -> Result<(), Error> {
        let length = body.len() as u8;
        let wasm = [
            b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x05\x03\x01\0\x01\x07\x05\x01\x01f\0\0".as_slice(),
            &[0x0a, length + 4, 1, length + 2, 0],
            body,
            &[0x0b],
        ]
        .concat();
        let runtime = Runtime::new(time_limit, |engine| Module::from_binary(engine, &wasm)).unwrap();
        let (mut store, instance) = runtime.instantiate().unwrap();
        Ok(instance.get_typed_func::<(), ()>(&mut store, "f").unwrap().call(&mut store, ())?)
    }

    #[test]
    fn an_endless_loop_is_stopped() {
        let endless = [0x03, 0x40, 0x0c, 0, 0x0b]; // loop (br 0)
        assert!(matches!(run(&endless, Duration::from_millis(30)), Err(Error::TimedOut)));
    }

    #[test]
    fn memory_grows_only_up_to_the_limit() {
        // drop (memory.grow (i32.const n * 16384)), which is n GiB
        let grow = |gibibytes| [0x41, 0x80, 0x80, gibibytes, 0x40, 0, 0x1a];
        assert!(run(&grow(0), TIME_LIMIT).is_ok());
        assert!(matches!(run(&grow(1), TIME_LIMIT), Err(Error::Trapped(cause)) if cause.contains("memory")));
    }
}
