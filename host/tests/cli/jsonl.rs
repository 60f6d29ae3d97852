//! `reread check --jsonl`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::support::{Folder, Run, SCHEMA, TEXT, utf16};

fn line(id: impl Into<Value>, total: u32) -> String {
    format!("{}\n", json!({"id": id.into(), "spec": "schema.json", "text": "Total  12", "record": {"total": total}}))
}

#[test]
fn reports_come_in_order_and_the_worst_sets_the_status() {
    let total_of = |id: u32| if id.is_multiple_of(7) { 13 } else { 12 };
    let run = Folder::new().pipe((0..5000).map(|id| line(id, total_of(id))).collect::<String>(), "check --jsonl -");
    let got: Vec<_> = run.json_lines().iter().map(|report| json!([report["id"], report["verdict"]])).collect();
    let expected: Vec<_> =
        (0..5000).map(|id| json!([id, if total_of(id) == 12 { "accept" } else { "retry" }])).collect();
    assert_eq!((run.status, got), (1, expected));
    assert_eq!(Folder::new().pipe(line(1, 12), "check --jsonl -").status, 0);
}

#[test]
fn a_bad_line_costs_only_itself() {
    let lines: [(&[u8], Value, &str); 7] = [
        (b"not json", json!(null), "line 1: expected ident (column 2); each case is one object on one line"),
        (br#"{"id": "cut", "text": "Tot"#, json!("cut"), "line 2: it ends before"),
        (br#"{"id": 3, "spec": "invoice", "record": {}}"#, json!(3), "missing field `text`"),
        (br#"{"id": 4, "spec": "absent", "text": "a", "record": {}}"#, json!(4), "absent: there is no such file"),
        (br#"{"id": 5, "spec": {"x-nonsense": 1}, "text": "a", "record": {}}"#, json!(5), "its spec is broken"),
        (br#"{"id": 6, "text": "a", "record": {}}"#, json!(6), "no `spec`"),
        (b"{\"id\": 7, \"spec\": \"invoice\", \"text\": \"\xe9\", \"record\": {}}", json!(7), "unicode"),
    ];
    let mut input: Vec<u8> = lines.iter().flat_map(|(line, ..)| [line, b"\n".as_slice()].concat()).collect();
    input.extend(line("good", 12).bytes());

    let run = Folder::new().pipe(input, "check --jsonl -");
    let reports = run.json_lines();
    for (report, (_, id, cause)) in reports.iter().zip(&lines) {
        assert!(report["id"] == *id && report["error"].as_str().unwrap().contains(cause), "{report}");
    }
    assert_eq!((run.status, &reports[lines.len()]["verdict"]), (2, &json!("accept")));
}

#[test]
fn a_file_with_no_case_is_not_a_success() {
    for nothing in ["", "\r\n\r\n"] {
        Folder::new().pipe(nothing, "check --jsonl -").assert_shows(2, &["standard input: there are no cases"]);
    }
}

#[test]
fn a_line_past_the_limit_is_skipped() {
    let long = format!("{{\"id\": 1, \"text\": \"{}\"}}\n", "a".repeat(reread::input::MAX_BYTES));
    let reports = Folder::new().pipe(long + &line(2, 12), "check --jsonl -").json_lines();
    assert_eq!(reports[0], json!({"id": 1, "error": "line 1: it is longer than the limit of 64 MiB"}));
    assert_eq!((reports.len(), &reports[1]["verdict"]), (2, &json!("accept")));
}

#[test]
fn ids_and_amounts_keep_their_digits() {
    let ids = ["12345678901234567890123", "1.10", r#"{"a":[1,"é"]}"#, "false", "null"];
    let case = |id, total| {
        format!(r#"{{"id":{id},"spec":{SCHEMA},"text":"Total 90071992547409.93","record":{{"total":{total}}}}}"#)
    };
    let mut lines = ids.map(|id| case(id, "90071992547409.93")).to_vec();
    lines.push(case("0", "90071992547409.94"));

    let run = Folder::new().pipe(lines.join("\n"), "check --jsonl -");
    for (report, id) in run.stdout.lines().zip(ids) {
        assert!(report.starts_with(&format!(r#"{{"id":{id},"verdict":"accept""#)), "{report}");
    }
    assert_eq!(run.json_lines()[ids.len()]["verdict"], "retry");
}

#[test]
fn options_stand_in_for_keys_that_a_line_lacks() {
    let mut case = json!({"text": "Invoice date: 01/02/2026", "record": {"invoice_date": "2026-01-02"}});
    let first = case.to_string();
    case["locale"] = "en-GB".into();
    let run = Folder::new().pipe(format!("{first}\n{case}"), "check --jsonl - --spec invoice --partial --locale en-US");
    let verdicts: Vec<_> = run.json_lines().iter().map(|report| report["verdict"].clone()).collect();
    assert_eq!(verdicts, ["accept", "retry"]);
}

#[test]
fn files_from_windows_give_the_same_reports() {
    let folder = Folder::new();
    let clean = format!("{}\n{}", json!({"spec": "schema.json", "text": TEXT, "record": {"total": 12.5}}), line(2, 13));
    let expected = folder.pipe(&clean, "check --jsonl -");
    assert_eq!(expected.json_lines()[0]["grounding"]["/total"]["spans"][0]["start"], 15);

    let windows = clean.replace('\n', "\r\n\r\n");
    for saved in [format!("\u{feff}{windows}").into_bytes(), utf16(&windows)] {
        folder.write("cases.jsonl", saved);
        assert_eq!(folder.run("check --jsonl cases.jsonl").stdout, expected.stdout);
    }
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("check --jsonl -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    for id in 0..3 {
        stdin.write_all(line(id, 12).as_bytes()).unwrap();
        assert!(reports.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},")));
    }
    drop(reports);
    while stdin.write_all(line(3, 12).as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}

#[cfg(unix)]
#[test]
fn a_line_names_only_specs_in_the_working_folder_or_where_the_command_line_says() {
    let (folder, other) = (Folder::new(), Folder::new());
    other.write("private.yaml", "type: SECRET");
    folder.write(".env", "type: SECRET");
    std::os::unix::fs::symlink(other.path("private.yaml"), folder.path("link.yaml")).unwrap();
    let judge = |spec: &str, options: &str| {
        let line = json!({"spec": spec, "text": "Total  12", "record": {"total": 12}});
        folder.pipe(line.to_string(), format!("check --jsonl - {options}").trim())
    };
    let outside = |name| other.path(name).display().to_string();
    let climbing = format!("../{}/private.yaml", other.path("").file_name().unwrap().display());
    for spec in
        [&outside("private.yaml"), &outside("absent.yaml"), &outside("schema.json"), &climbing, "link.yaml", ".env"]
    {
        let run = judge(spec, "");
        assert!(
            run.status == 2 && run.stdout.contains("--spec-dir") && !run.stdout.contains("SECRET"),
            "{}",
            run.stdout
        );
    }
    assert_eq!(judge(&folder.path("schema.json").display().to_string(), "").status, 0);
    for options in [format!("--spec {}", outside("schema.json")), format!("--spec-dir {}", outside(""))] {
        assert_eq!(judge(&outside("schema.json"), &options).status, 0);
    }
}

#[cfg(unix)]
#[test]
fn checks_run_in_a_limited_address_space() {
    let folder = Folder::new();
    let large =
        json!({"spec": "schema.json", "text": "Nothing 1\n".repeat(300_000) + "Total  12", "record": {"total": 12}});
    for kibibytes in [8_000_000, 2_000_000] {
        let program = folder.command("");
        let mut limited = std::process::Command::new("/bin/sh");
        limited
            .args(["-c", &format!(r#"ulimit -v {kibibytes}; exec "$0" check --jsonl -"#)])
            .arg(program.get_program());
        limited
            .current_dir(folder.path(""))
            .env_clear()
            .envs(program.get_envs().map(|(name, value)| (name, value.unwrap())));
        limited.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let run = Run::of(&mut limited, (line(1, 12).repeat(2000) + &large.to_string()).as_bytes());
        assert_eq!((run.status, run.json_lines().len()), (0, 2001), "{}", run.stderr);
    }
}
