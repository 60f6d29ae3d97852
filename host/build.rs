//! Finds the WebAssembly module to embed, and makes sure that it was built from the present sources.
//! Lists the files that `reread serve` embeds.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use sha2::{Digest, Sha256};

fn main() {
    if let Err(message) = locate_module().and_then(|()| list_pages()) {
        message.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn locate_module() -> Result<(), String> {
    let host = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let workspace = host.parent().unwrap_or(&host);
    let folder = if workspace.join("validator-wasm/Cargo.toml").exists() {
        if let Some(changed) = changed_source(workspace) {
            rebuild(workspace, &changed)?;
        }
        workspace.join("validator-wasm/module")
    } else {
        // A packaged crate has no sources to compare. `cargo package` followed this link, and copied the module.
        host.join("module")
    };

    watch(&folder);
    println!("cargo::rustc-env=REREAD_MODULE_DIR={}", folder.display());
    for (file, name) in [(folder.join("reread_bg.wasm"), "MODULE"), (folder.join("extras.wasm"), "EXTRAS")] {
        let hash = sha256(&file).ok_or_else(|| format!("{} is missing: run scripts/build-module", file.display()))?;
        println!("cargo::rustc-env=REREAD_{name}_SHA256={hash}");
    }
    Ok(())
}

/// Writes the table that src/serve/pages.rs includes.
fn list_pages() -> Result<(), String> {
    let [host, out] =
        ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).expect("cargo sets it")));
    // As with the module, a packaged crate has copies in place of the links in this folder.
    let root = host.parent().filter(|workspace| workspace.join("web-demo/served").is_dir());
    let root = root.map_or_else(|| host.join("pages"), Path::to_owned);
    let mut paths = BTreeSet::from(["web-demo/page/icon.svg".to_owned()]);
    for folder in ["web-demo/served", "web-demo/components", "validator-wasm/js"] {
        watch(&root.join(folder));
        let entries = fs::read_dir(root.join(folder)).map_err(|error| format!("{folder}: {error}"))?;
        let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let served = names
            .filter(|name| !name.starts_with('.') && [".js", ".css", ".html"].iter().any(|end| name.ends_with(end)));
        paths.extend(served.map(|name| format!("{folder}/{name}")));
    }
    let rows =
        String::from_iter(paths.iter().map(|path| format!("({path:?}, include_bytes!({:?})),\n", root.join(path))));
    fs::write(out.join("pages.rs"), format!("[{rows}]")).map_err(|error| error.to_string())
}

/// A source that was edited, removed or added since the module was built.
fn changed_source(workspace: &Path) -> Option<PathBuf> {
    let list = workspace.join("validator-wasm/module/sources.sha256");
    let Ok(hashes) = fs::read_to_string(&list) else { return Some(list) };
    let sources: Vec<_> = hashes
        .lines()
        .filter_map(|line| line.split_once("  "))
        .map(|(hash, path)| (hash, workspace.join(path)))
        .collect();
    let files: BTreeSet<_> = sources.iter().map(|(_, path)| path.as_path()).collect();
    // A crate's top folder also holds files that are no part of the module.
    let folders: BTreeSet<_> =
        files.iter().filter_map(|path| path.parent()).filter(|folder| folder.parent() != Some(workspace)).collect();
    files.iter().chain(&folders).for_each(|path| watch(path));

    let edited = sources.iter().find(|(hash, path)| sha256(path).as_deref() != Some(hash));
    let added = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .find(|path| path.is_file() && !files.contains(path.as_path()));
    edited.map(|(_, path)| path.clone()).or(added)
}

fn rebuild(workspace: &Path, changed: &Path) -> Result<(), String> {
    let stale = format!("The WebAssembly module is older than {}.", changed.display());
    if !toolchain_is_installed() {
        return Err(format!("{stale}\nRun scripts/setup-wasm to install what rebuilds it, then build again."));
    }
    let run = Command::new(workspace.join("scripts/build-module"))
        .output()
        .map_err(|error| format!("{stale}\nscripts/build-module could not be run: {error}"))?;
    if !run.status.success() {
        return Err(format!("{stale}\nscripts/build-module failed:\n{}", String::from_utf8_lossy(&run.stderr)));
    }
    Ok(())
}

/// Looks where scripts/setup-wasm installs. A build must not start that download by itself.
fn toolchain_is_installed() -> bool {
    let tools = env::var_os("REREAD_TOOLS")
        .map(PathBuf::from)
        .or_else(|| env::home_dir().map(|home| home.join(".cache/reread-tools")));
    tools
        .is_some_and(|tools| ["wasm-opt", "wasm-bindgen"].iter().all(|tool| tools.join("wasm/bin").join(tool).exists()))
}

fn sha256(path: &Path) -> Option<String> {
    Some(Sha256::digest(fs::read(path).ok()?).iter().map(|byte| format!("{byte:02x}")).collect())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
