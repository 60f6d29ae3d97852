//! Keeps the module's machine code on disk, so that only a machine's first run waits for the compiler.
//!
//! wasmtime's own cache hashes the module and decompresses the code on every start, which would be most of the
//! time that `reread check` takes. Any trouble with the folder only means compiling again.

use std::{
    env,
    fs::{self, DirBuilder, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use wasmtime::{Engine, Module};

const EXTENSION: &str = "cwasm";
/// How long the code of other versions is kept.
const KEEP: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub fn default_folder() -> Option<PathBuf> {
    env::var_os("REREAD_CACHE_DIR").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("reread")))
}

/// What `compile` gives, or gave before under this `name`.
pub fn compiled(
    engine: &Engine,
    name: &str,
    folder: Option<&Path>,
    compile: impl FnOnce() -> wasmtime::Result<Module>,
) -> wasmtime::Result<Module> {
    let Some(folder) = folder.filter(|folder| make_private(folder).unwrap_or(false)) else {
        return compile();
    };
    let mut settings = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut settings);
    let path = folder.join(format!("{name}-{:016x}.{EXTENSION}", settings.finish()));
    if let Some(module) = load(engine, &path) {
        return Ok(module);
    }

    // Processes that start together wait for one compilation.
    let _lock = File::create(folder.join("compile.lock")).inspect(|lock| _ = lock.lock());
    if let Some(module) = load(engine, &path) {
        return Ok(module);
    }
    let module = compile()?;
    _ = remove_old(folder);
    _ = save(&module.serialize()?, folder, &path);
    Ok(module)
}

/// Creates the folder, and tells whether only this user can write to it. What it holds is run as machine code.
#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<bool> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};

    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let metadata = fs::metadata(folder)?;
    // SAFETY: geteuid takes nothing and cannot fail.
    Ok(metadata.uid() == unsafe { libc::geteuid() } && metadata.mode() & 0o022 == 0)
}

#[cfg(not(unix))]
fn make_private(folder: &Path) -> io::Result<bool> {
    DirBuilder::new().recursive(true).create(folder).map(|()| true)
}

fn load(engine: &Engine, path: &Path) -> Option<Module> {
    let file = fs::read(path).ok()?;
    let (code, checksum) = file.split_last_chunk()?;
    if crc32fast::hash(code) != u32::from_le_bytes(*checksum) {
        return None;
    }
    // SAFETY: these bytes came from `Module::serialize`: nobody else can write to the folder, and they are undamaged.
    unsafe { Module::deserialize(engine, code) }.ok()
}

fn save(code: &[u8], folder: &Path, path: &Path) -> io::Result<()> {
    let mut file = tempfile::Builder::new().suffix(&format!(".{EXTENSION}")).tempfile_in(folder)?;
    file.write_all(code)?;
    file.write_all(&crc32fast::hash(code).to_le_bytes())?;
    file.persist(path)?;
    Ok(())
}

fn remove_old(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_old = fs::metadata(&path)?.modified()?.elapsed().is_ok_and(|age| age > KEEP);
        if is_old && path.extension().is_some_and(|extension| extension == EXTENSION) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";
    /// Asking for this succeeds only if the answer comes from the cache.
    const NOT_A_MODULE: &[u8] = b"not a module";

    fn compile(wasm: &[u8], folder: &Path) -> bool {
        let engine = Engine::default();
        compiled(&engine, "name", Some(folder), || Module::from_binary(&engine, wasm)).is_ok()
    }

    #[test]
    fn the_second_start_does_not_compile() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("not/there/yet");
        assert!(!compile(NOT_A_MODULE, &folder));
        assert!(compile(EMPTY_MODULE, &folder));
        assert!(compile(NOT_A_MODULE, &folder));
    }

    #[test]
    fn damaged_code_is_replaced_and_never_run() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("cache");
        assert!(compile(EMPTY_MODULE, &folder));
        let mut files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let path = files.find(|path| path.extension().unwrap() == EXTENSION).unwrap();
        let mut code = fs::read(&path).unwrap();
        let middle = code.len() / 2;
        code[middle] ^= 1;
        fs::write(&path, code).unwrap();

        assert!(!compile(NOT_A_MODULE, &folder));
        assert!(compile(EMPTY_MODULE, &folder));
        assert!(compile(NOT_A_MODULE, &folder));
    }

    #[test]
    fn a_folder_that_cannot_be_made_only_costs_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(compile(EMPTY_MODULE, &file.path().join("cache")));
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_that_others_can_write_to_is_not_trusted() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("cache");
        assert!(compile(EMPTY_MODULE, &folder));
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
        assert!(!compile(NOT_A_MODULE, &folder));
    }
}
