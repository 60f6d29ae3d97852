//! Reads cases from files and folders.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{Case, shape::Shape};
use crate::{extract::Files, input, json_items::json_items, spec::yaml, wire::SpecInfo};

#[derive(Debug, Default)]
pub struct Set {
    pub cases: Vec<Case>,
    /// The ids of drafts that nobody has confirmed. They are not among the cases.
    pub unconfirmed: Vec<String>,
    /// Each names a place and what is wrong there. It costs only its own case.
    pub problems: Vec<String>,
}

/// A place for messages, with the case that is written there.
type Written = (String, Result<Value, String>);

impl Set {
    /// A file holds cases as JSON Lines, JSON or YAML. A folder holds documents, each beside a file of the same
    /// name that ends in `.expected.json` or `.json`. It blocks.
    pub fn load(paths: &[PathBuf], spec: &SpecInfo) -> Self {
        let (mut set, shape, mut places) = (Self::default(), Shape::new(spec), HashMap::new());
        for path in paths {
            let (folder, written) = if path.is_dir() {
                (&**path, in_folder(path, paths.len() > 1))
            } else {
                (path.parent().unwrap_or(path), in_file(path))
            };
            let written = written.and_then(|written| match written.is_empty() {
                true => Err(format!("{}: there are no cases in it", input::name_of(path))),
                false => Ok(written),
            });
            for (place, value) in written.map_err(|problem| set.problems.push(problem)).unwrap_or_default() {
                let added = value.and_then(Case::from_value).and_then(|mut case| {
                    if let Some(first) = places.insert(case.id.clone(), place.clone()) {
                        return Err(format!("the id {} is also that of {first}", case.id));
                    }
                    if case.is_unconfirmed() {
                        set.unconfirmed.push(case.id);
                        return Ok(());
                    }
                    shape.admit(&case.expected)?;
                    case.document.iter_mut().chain(&mut case.attach).for_each(|path| *path = beside(folder, path));
                    set.cases.push(case);
                    Ok(())
                });
                set.problems.extend(added.err().map(|cause| format!("{place}: {cause}")));
            }
        }
        set
    }
}

/// A set that was written on Windows runs elsewhere too.
fn beside(folder: &Path, path: &Path) -> PathBuf {
    folder.join(path.to_string_lossy().replace('\\', "/"))
}

fn in_file(path: &Path) -> Result<Vec<Written>, String> {
    let (name, text) = (input::name_of(path), input::read_text(path).map_err(|error| error.to_string())?);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let wholes = if matches!(&*extension, "yaml" | "yml") {
        let whole = yaml::to_value(&text).map_err(|error| {
            let line = text.bytes().take(error.bytes.start).filter(|byte| *byte == b'\n').count() + 1;
            format!("{name}:{line}: {}", error.message)
        })?;
        vec![(name, Ok(whole))]
    } else if extension.starts_with("json") || text.trim_start().starts_with(['{', '[']) {
        json_items(&text).into_iter().map(|item| (format!("{name}:{}", item.line), item.value)).collect()
    } else {
        return Err(format!("{name}: a set is JSON Lines, JSON, YAML, or a folder of documents with their records"));
    };
    Ok(wholes.into_iter().flat_map(unpack).collect())
}

/// A list of cases may stand alone, or under the one key `cases`.
fn unpack((place, whole): Written) -> Vec<Written> {
    match whole {
        Ok(Value::Null) => Vec::new(),
        Ok(Value::Array(cases)) => {
            (1..).zip(cases).map(|(number, case)| (format!("{place}, case {number}"), Ok(case))).collect()
        }
        Ok(Value::Object(mut keys)) if keys.len() == 1 && keys.contains_key("cases") => {
            unpack((place, Ok(keys["cases"].take())))
        }
        other => vec![(place, other)],
    }
}

/// Among several sets, ids begin with the folder, since each may have a file of the same name.
fn in_folder(folder: &Path, is_one_of_several: bool) -> Result<Vec<Written>, String> {
    let files = Files::list([folder]);
    if files.paths().is_empty() {
        return Err(format!(
            "{}: there are no documents in it; to run a file of cases, name the file",
            folder.display()
        ));
    }
    let records_of = |document: &Path| {
        ["expected.json", "json"].map(|end| [document.with_added_extension(end), document.with_extension(end)]).concat()
    };
    let is_readme = |document: &Path| document.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    let mut written = Vec::new();
    let mut unclaimed = std::collections::BTreeSet::from_iter(files.passed_over());
    for document in files.paths().iter().filter(|document| !is_readme(document)) {
        let records = records_of(document);
        let Some(record) = records.iter().find(|record| record.is_file()) else {
            written.push((input::name_of(document), Err(format!("there is no {} beside it", records[1].display()))));
            continue;
        };
        unclaimed.remove(record);
        let expected = input::read_json::<Value>(record).map_err(|error| error.cause.to_string());
        let name = document.strip_prefix(folder).unwrap_or(document).to_string_lossy();
        let id = is_one_of_several.then(|| document.to_string_lossy());
        written.push((
            input::name_of(record),
            expected.map(|expected| json!({"id": id, "document": name, "expected": expected})),
        ));
    }
    let has_record = |file: &&PathBuf| records_of(file).iter().any(|record| record != *file && record.is_file());
    let skipped =
        files.passed_over().iter().filter(has_record).filter(|file| file.extension().is_none_or(|end| end != "json"));
    written.extend(
        skipped.map(|file| (input::name_of(file), Err("its name is of no format that reread reads".to_owned()))),
    );
    let orphans = unclaimed.into_iter().filter(|file| file.to_string_lossy().ends_with(".expected.json"));
    written.extend(orphans.map(|file| (input::name_of(file), Err("no document of that name is beside it".to_owned()))));
    Ok(written)
}
