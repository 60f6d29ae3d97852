//! One running copy of the module, and the calling convention of its exports. Each thread keeps its own.

use std::{
    cell::Cell,
    sync::{Arc, Weak},
};

use serde::{Deserialize, de::DeserializeOwned};
use wasmtime::{Memory, Store, StoreLimits, TypedFunc};

use super::{
    Error,
    runtime::{MAX_SECONDS, Runtime, add_extras},
};
use crate::wire::Failure;

/// A module's memory never shrinks, so an instance that a large document took past this is not kept.
const MAX_IDLE_MEMORY: usize = 64 << 20;

/// The address and length of a string in the module's memory. Whoever receives one frees it.
type Text = (u32, u32);
type HandleAndThreeTexts = (u32, u32, u32, u32, u32, u32, u32);

thread_local! {
    static IDLE: Cell<Option<Box<Instance>>> = const { Cell::new(None) };
}

/// Lends this thread's instance. After a trap its memory may be in any state, so the next call gets a new one.
pub fn with<T>(call: impl FnOnce(&mut Instance) -> Result<T, Error>) -> Result<T, Error> {
    let runtime = Runtime::shared()?;
    let mut instance = match IDLE.take() {
        Some(instance) => instance,
        None => Box::new(Instance::new(runtime).map_err(|error| Error::Unavailable(format!("{error:#}")))?),
    };
    instance.store.set_epoch_deadline(MAX_SECONDS);
    let result = call(&mut instance);
    if matches!(result, Ok(_) | Err(Error::Refused(_))) && instance.memory.data_size(&instance.store) <= MAX_IDLE_MEMORY
    {
        IDLE.set(Some(instance));
    }
    result
}

/// Replies with a `Learning`. It gets an instance of its own, and as much time as its examples take.
pub fn learn(spec: &str, examples: &str) -> Result<String, Error> {
    let mut instance = Instance::new(Runtime::shared()?)?;
    add_extras(&mut instance.store, instance.exports)?;
    instance.store.set_epoch_deadline(u32::MAX.into());
    let learn = instance.exports.get_typed_func::<(u32, u32, u32, u32), Text>(&mut instance.store, "learn")?;
    let (spec, examples) = (instance.send(spec)?, instance.send(examples)?);
    let reply = learn.call(&mut instance.store, (spec.0, spec.1, examples.0, examples.1))?;
    instance.receive(reply)
}

pub struct Instance {
    exports: wasmtime::Instance,
    store: Store<StoreLimits>,
    memory: Memory,
    /// The specs that this instance has compiled, with their handles.
    specs: Vec<(Weak<str>, u32)>,
    malloc: TypedFunc<(u32, u32), u32>,
    free: TypedFunc<(u32, u32, u32), ()>,
    load_spec: TypedFunc<Text, Text>,
    describe_spec: TypedFunc<u32, Text>,
    release_spec: TypedFunc<u32, ()>,
    open_document: TypedFunc<Text, Text>,
    release_document: TypedFunc<u32, ()>,
    check_text: TypedFunc<HandleAndThreeTexts, Text>,
    decide: TypedFunc<(u32, u32, u32, u32), Text>,
}

impl Instance {
    fn new(runtime: &Runtime) -> wasmtime::Result<Self> {
        let (mut store, exports) = runtime.instantiate()?;
        Ok(Self {
            memory: exports.get_memory(&mut store, "memory").ok_or_else(|| wasmtime::Error::msg("no memory export"))?,
            specs: Vec::new(),
            malloc: exports.get_typed_func(&mut store, "__wbindgen_malloc")?,
            free: exports.get_typed_func(&mut store, "__wbindgen_free")?,
            load_spec: exports.get_typed_func(&mut store, "load_spec")?,
            describe_spec: exports.get_typed_func(&mut store, "describe_spec")?,
            release_spec: exports.get_typed_func(&mut store, "release_spec")?,
            open_document: exports.get_typed_func(&mut store, "open_document")?,
            release_document: exports.get_typed_func(&mut store, "release_document")?,
            check_text: exports.get_typed_func(&mut store, "check_text")?,
            decide: exports.get_typed_func(&mut store, "decide")?,
            exports,
            store,
        })
    }

    /// Replies with a `SpecInfo`.
    pub fn describe(&mut self, spec: &Arc<str>) -> Result<String, Error> {
        let spec = self.handle_of(spec)?;
        let reply = self.describe_spec.call(&mut self.store, spec)?;
        self.receive(reply)
    }

    /// Replies with a `Report`.
    pub fn check(&mut self, spec: &Arc<str>, text: &str, record: &str, options: &str) -> Result<String, Error> {
        let spec = self.handle_of(spec)?;
        let (text, record, options) = (self.send(text)?, self.send(record)?, self.send(options)?);
        let arguments = (spec, text.0, text.1, record.0, record.1, options.0, options.1);
        let reply = self.check_text.call(&mut self.store, arguments)?;
        self.receive(reply)
    }

    /// Replies with a `Decision`.
    pub fn decide(&mut self, spec: &Arc<str>, text: &str, history: &str) -> Result<String, Error> {
        let spec = self.handle_of(spec)?;
        let text = self.send(text)?;
        let opened = self.open_document.call(&mut self.store, text)?;
        let document = parse(&self.receive(opened)?)?;
        let history = self.send(history)?;
        let reply = self.decide.call(&mut self.store, (spec, document, history.0, history.1))?;
        self.release_document.call(&mut self.store, document)?;
        self.receive(reply)
    }

    /// Compiles a spec at its first use here, and takes that chance to release those that nobody holds any more.
    fn handle_of(&mut self, spec: &Arc<str>) -> Result<u32, Error> {
        if let Some((_, handle)) = self.specs.iter().find(|(known, _)| std::ptr::eq(known.as_ptr(), &**spec)) {
            return Ok(*handle);
        }
        for (_, handle) in self.specs.extract_if(.., |(known, _)| known.strong_count() == 0) {
            self.release_spec.call(&mut self.store, handle)?;
        }
        let json = self.send(spec)?;
        let loaded = self.load_spec.call(&mut self.store, json)?;
        let handle = parse(&self.receive(loaded)?)?;
        self.specs.push((Arc::downgrade(spec), handle));
        Ok(handle)
    }

    fn send(&mut self, text: &str) -> wasmtime::Result<Text> {
        let length = u32::try_from(text.len())?;
        let address = self.malloc.call(&mut self.store, (length, 1))?;
        self.memory.write(&mut self.store, address as usize, text.as_bytes())?;
        Ok((address, length))
    }

    fn receive(&mut self, (address, length): Text) -> Result<String, Error> {
        #[derive(Deserialize)]
        struct Failed {
            error: Failure,
        }

        let bytes = self.memory.data(&self.store).get(address as usize..address as usize + length as usize);
        let reply = bytes.and_then(|bytes| str::from_utf8(bytes).ok()).map(str::to_owned);
        let reply = reply.ok_or_else(|| Error::Trapped("its reply is not text".into()))?;
        self.free.call(&mut self.store, (address, length, 1))?;
        if reply.starts_with(r#"{"error":"#) { Err(parse::<Failed>(&reply)?.error.into()) } else { Ok(reply) }
    }
}

pub fn parse<T: DeserializeOwned>(reply: &str) -> Result<T, Error> {
    serde_json::from_str(reply).map_err(|error| Error::Trapped(format!("its reply has the wrong shape: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spec() -> Arc<str> {
        r#"{"type": "object", "properties": {"total": {"type": "number"}}}"#.into()
    }

    #[test]
    fn a_trap_costs_one_call() {
        let spec = spec();
        with(|instance| instance.describe(&spec)).unwrap();
        let trapped = with(|instance| Ok(instance.load_spec.call(&mut instance.store, (u32::MAX - 99, 64))?));
        assert!(matches!(trapped, Err(Error::Trapped(_))));
        assert_eq!(with(|instance| Ok(instance.specs.len())).unwrap(), 0, "the instance is new");
        assert!(with(|instance| instance.describe(&spec)).unwrap().contains("/total"));
    }

    #[test]
    fn running_out_of_time_costs_one_call() {
        let spec = spec();
        let check = |seconds| {
            with(|instance| {
                instance.store.set_epoch_deadline(seconds);
                instance.check(&spec, "Total 12.50", r#"{"total": 12.5}"#, "{}")
            })
        };
        assert!(matches!(check(0), Err(Error::TimedOut)));
        assert!(check(MAX_SECONDS).unwrap().contains("accept"));
    }

    #[test]
    fn dropped_specs_and_finished_calls_leave_nothing_behind() {
        let text = "Total 12.50\n".repeat(100);
        let memory_after = |calls| {
            with(|instance| {
                for _ in 0..calls {
                    let spec = spec();
                    instance.check(&spec, &text, r#"{"total": 12.5}"#, "{}")?;
                    instance.decide(&spec, &text, "{}")?;
                }
                Ok((instance.specs.len(), instance.memory.data_size(&instance.store)))
            })
            .unwrap()
        };
        assert_eq!(memory_after(50), memory_after(500));
    }
}
