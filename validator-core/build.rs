//! Turns the built-in specs from YAML into JSON, so that the module needs no YAML parser, and strips the tables
//! of what only people read.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=specs");
    let mut paths =
        fs::read_dir("specs")?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, std::io::Error>>()?;
    paths.sort();
    let (mut as_json, mut as_yaml) = (Vec::new(), Vec::new());
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "yaml")) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let yaml = fs::read_to_string(path)?;
        let spec: serde_json::Value = serde_saphyr::from_str(&yaml).map_err(|error| format!("{name}: {error}"))?;
        as_json.push((name.clone(), spec.to_string()));
        as_yaml.push((name, yaml));
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("specs_json.rs"), format!("&{as_json:?}"))?;
    fs::write(Path::new(&out).join("specs_yaml.rs"), format!("&{as_yaml:?}"))?;
    println!("cargo::rerun-if-changed=data");
    Ok(strip(Path::new("data"), Path::new(&out))?)
}

/// Copies a folder into `out`, without comments and without the spaces between entries.
fn strip(folder: &Path, out: &Path) -> std::io::Result<()> {
    fs::create_dir_all(out.join(folder))?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            strip(&path, out)?;
        } else if path.extension().is_some_and(|extension| extension == "txt") {
            let text = fs::read_to_string(&path)?;
            let rows: String = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
            fs::write(out.join(&path), rows.replace(", ", ","))?;
        }
    }
    Ok(())
}
