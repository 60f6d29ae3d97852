//! The shell examples of the manual: each page's `reread` commands are run in order, among the files that they name.

use std::{fs, os::unix::fs::symlink, path::Path};

use reread_tests::{
    manual::{pages, root},
    mock::{CHAT_MODEL, Reply, documents},
};
use serde_json::{Value, json};

use crate::support::*;

/// These never end, or need another host. Only their options are tried.
const NOT_RUN: [&str; 2] = ["reread serve", "/mnt/"];

fn example(name: &str) -> Value {
    serde_json::from_slice(&fs::read(root().join("examples").join(name)).unwrap()).unwrap()
}

/// A store with documents in each state that a command needs.
fn staged(learns: bool) -> Site {
    let site = Site::new(0);
    symlink(root().join("examples"), site.path("examples")).unwrap();
    let pdf = fs::read(site.path("examples/invoice.pdf")).unwrap();
    for name in ["in/0042", "in/0043", "in/0044", "in/0045", "in/0046", "in/0107", "appendix-b", "invoices/0412"] {
        site.write(&format!("{name}.pdf"), [&pdf, format!("% {name}\n").as_bytes()].concat());
    }
    // A decision bears on all documents with the same text, so the rejected and the audited one get their own.
    for (name, ending) in [("0044", "Thank you"), ("0107", "Welcome")] {
        site.write(&format!("texts/{name}.txt"), site.succeed("text in/0044.pdf") + ending);
    }
    for name in ["changed.yaml", "invoice.yaml"] {
        // All documents here are the same invoice.
        site.write(name, "x-extends: invoice\nx-unique: null");
    }
    site.write(".local/share/bash-completion/completions/reread", "");
    site.write("invoice.pdf", pdf);
    for name in ["record.json", "again.json"] {
        site.write(name, example("invoice.json").to_string());
    }
    site.write("records.jsonl", json!({"id": 1, "text": "Tax 5.00", "record": {"tax": 5}}).to_string());
    site.write("cases.jsonl", json!({"document": "in/0042.pdf", "expected": {"tax": 527}}).to_string());
    site.write("answers.csv", "id,verdict,pattern\n43f7352a9a5afdf1,accepted,other\n9fe687ac47778d0b,accepted,other\n");
    site.mock.otherwise(|_| Reply::status(400));
    site.run("extract in/0046.pdf --spec invoice.yaml").only(2);
    site.mock.otherwise(|_| Reply::record(example("invoice.json")));
    site.run("extract in/0107.pdf --ocr texts --spec invoice.yaml --mode tool").only(0);
    site.mock.otherwise(|request| match &documents(request)[0] {
        text if text.contains("write_this_many_cases") => {
            let case = json!({"name": "n", "trap": "t", "text": "Tax 5.00", "expected": r#"{"tax": 5}"#});
            Reply::record(json!({"cases": [case]}))
        }
        text if text.starts_with("--- ") => Reply::record(json!({"findings": []})),
        _ => Reply::record(example("invoice-misread.json")),
    });
    site.run("feedback import answers.csv");
    site.run("extract in/0042.pdf in/0043.pdf in/0044.pdf in/0045.pdf invoices --ocr texts --spec invoice.yaml")
        .ended(1);
    if learns {
        for number in 0..4 {
            site.write(&format!("known/{number}.txt"), site.succeed("text in/0042.pdf") + &"Thanks. ".repeat(number));
            site.run(&format!("extract known/{number}.txt --spec invoice.yaml"));
            site.succeed(&format!("review correct known/{number}.txt examples/invoice.json --by Ada --reason seen"));
        }
    }
    site
}

#[test]
fn every_command_runs() {
    let programs = Path::new(env!("CARGO_BIN_EXE_reread")).parent().unwrap();
    let (mut run, mut failed) = (0, Vec::new());
    for page in pages().iter().filter(|page| page.blocks("sh").any(|block| block.contains("reread "))) {
        let site = staged(page.blocks("sh").any(|block| block.contains("reread learn")));
        for line in page.blocks("sh").flat_map(str::lines) {
            let line = line.replace("ANTHROPIC_API_KEY=your-key cargo run --release --", "reread");
            let line = line.replace("git diff main...", r"printf -- '--- a/a\n+++ b/a\n@@ -0,0 +1 @@\n+a\n'");
            // The one accepted document must be in the sample.
            let line = line.replace("--share 2%", "--share 100%");
            // The site's own variables lead to its mock.
            let line = line.replace("OPENAI_BASE_URL=http://localhost:8080/v1 ", "");
            let line = line.replace("--model local", &format!("--model {CHAT_MODEL}"));
            // What is in brackets is optional.
            let line = line.split(['[', '#']).next().unwrap_or_default();
            let line = match line.split(" | curl").next().unwrap_or_default() {
                line if !line.contains("reread ") && !line.starts_with("$EDITOR") => continue,
                line if NOT_RUN.iter().any(|part| line.contains(part)) => format!("{line} --help"),
                line => line.to_owned(),
            };
            let mut shell = site.program("/bin/sh");
            shell.env("PATH", programs).env("HOME", site.path("")).env("USER", "ada");
            shell.env("EDITOR", "/usr/bin/perl -pi -e s/2026-03-05/2026-03-12/");
            let ran = finish(shell.args(["-c", &line]).spawn().unwrap());
            if !(0..=1).contains(&ran.code) {
                failed.push(format!("{}: {line}: {}", page.name(), ran.stderr));
            }
            run += 1;
        }
    }
    assert!(run >= 30 && failed.is_empty(), "{run} were run:\n{}", failed.join("\n"));
}
