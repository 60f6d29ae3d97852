//! The examples of the README and the manual that need no model, and their links.

use std::fs;

use reread::{eval::Set, spec, wire::Report};
use reread_tests::manual::{Page, pages, root};

use crate::support::Folder;

#[test]
fn console_examples_print_what_they_show() {
    let mut run = 0;
    for page in pages() {
        let blocks = String::from_iter(page.blocks("console").flat_map(|block| ["\n", block]));
        for example in blocks.split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let arguments = command.strip_prefix("cargo run --release -- ").or(command.strip_prefix("reread "));
            let arguments = arguments.unwrap_or_else(|| panic!("{}: {command} cannot be run", page.name()));
            let output = Folder::new().command(arguments).current_dir(root()).output().unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            assert_ne!(output.status.code(), Some(2), "{}: {command}", page.name());
            for line in shown.lines() {
                assert!(printed.contains(line), "{}: {command} does not print {line:?}:\n{printed}", page.name());
            }
            run += 1;
        }
    }
    assert!(run >= 6);
}

#[test]
fn every_option_that_is_named_exists() {
    let help_of = |command: &str| Folder::new().run(format!("{command} --help").trim()).stdout;
    let (mut help, mut commands) = (String::new(), vec![String::new()]);
    while let Some(command) = commands.pop() {
        let text = help_of(&command);
        let listed = text.lines().skip_while(|line| *line != "Commands:").take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        commands.extend(names.filter(|name| !["", "help"].contains(name)).map(|name| format!("{command} {name}")));
        help += &text;
    }
    let words = |text: &str| Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-').map(str::to_owned));
    let known = words(&help);
    // That page's options are Deno's.
    for page in pages().iter().filter(|page| page.name() != "browser-and-edge.md") {
        let prose = page.prose();
        let spans = prose.split('`').skip(1).step_by(2);
        for word in spans.filter(|span| span.starts_with("--") || span.starts_with("reread ")).flat_map(words) {
            assert!(!word.starts_with("--") || known.contains(&word), "{}: {word}", page.name());
        }
    }
}

#[test]
fn yaml_examples_load() {
    const RULES_FIELDS: &str = "properties: {fees: {type: array, items: {properties: {amount: {type: number}}}}, \
        fees_total: {type: number}, kind: {enum: [residential]}, deposit: {type: number}, rent: {type: number}}\n";
    let unindented = |text: &str| String::from_iter(text.lines().map(str::trim_start));
    for page in pages() {
        for yaml in page.blocks("yaml") {
            match page.name() {
                "tutorial.md" => {
                    let whole = fs::read_to_string(root().join("examples/cv/cv.yaml")).unwrap();
                    assert!(unindented(&whole).contains(&unindented(yaml)), "cv.yaml lacks {yaml}");
                }
                "evals.md" => {
                    let file = tempfile::NamedTempFile::with_suffix(".yaml").unwrap();
                    fs::write(&file, yaml).unwrap();
                    let set = Set::load(&[file.path().into()], spec::load("invoice").unwrap().info());
                    assert_eq!((set.cases.len(), set.problems), (1, Vec::new()));
                }
                "rules.md" => _ = spec::from_source(page.name(), &format!("{RULES_FIELDS}{yaml}")).unwrap(),
                name => _ = spec::from_source(name, yaml).unwrap(),
            }
        }
    }
}

#[test]
fn json_examples_are_a_case_and_a_report() {
    let example = |page: &str| Page::read(root().join("docs").join(page)).blocks("json").next().unwrap().to_owned();
    assert_eq!(Folder::new().pipe(example("command-line.md"), "check --jsonl -").status, 0);

    let shown: Report = serde_json::from_str(&example("findings.md")).unwrap();
    let case = r#"{"text": "Invoice 7\nTotal: $1,299.40", "record": {"stated_total": 1929.4}}"#;
    let given: Report =
        serde_json::from_str(&Folder::new().pipe(case, "check --jsonl - --spec invoice --partial").stdout).unwrap();
    assert_eq!(serde_json::json!(shown.findings), serde_json::json!(given.findings));
}

#[test]
fn links_lead_to_files_and_headings() {
    let anchor = |heading: &str| {
        heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let mut broken = Vec::new();
    for page in pages() {
        let prose = page.prose();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_heading = || {
                let prose = Page::read(target.clone()).prose();
                prose
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line.trim_start_matches(['#', ' '])) == heading)
            };
            if !target.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.name()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
