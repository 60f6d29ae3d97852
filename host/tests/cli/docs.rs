//! The `console` examples of the README and the manual: each command prints the lines shown under it.

use std::{fs, path::Path, process::Command};

#[test]
fn console_examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    let mut run = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let arguments = command.strip_prefix("cargo run --release -- ").or(command.strip_prefix("reread "));
            let Some(arguments) =
                arguments.filter(|arguments| arguments.starts_with("check ") || arguments.starts_with("spec "))
            else {
                continue;
            };
            let output = Command::new(env!("CARGO_BIN_EXE_reread"))
                .args(arguments.split(' '))
                .current_dir(&root)
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            assert_ne!(output.status.code(), Some(2), "{}: {command}", page.display());
            for line in shown.lines() {
                assert!(printed.contains(line), "{}: {command} does not print {line:?}:\n{printed}", page.display());
            }
            run += 1;
        }
    }
    assert!(run >= 6);
}
