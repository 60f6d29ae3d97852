//! Trouble on this side: signals, pipes, disks and locks.

use std::{fs, process::Child, time::Duration};

use serde_json::json;

use crate::support::*;

fn signalled(run: Child, signal: libc::c_int) -> Ran {
    // SAFETY: the process is this test's own child, and has not been waited for.
    unsafe { libc::kill(run.id().cast_signed(), signal) };
    finish(run)
}

#[test]
fn an_interrupt_keeps_the_reply_in_flight() {
    for signal in [libc::SIGINT, libc::SIGTERM] {
        let site = Site::new(4);
        site.mock.script("PX-00001", [right(1).after(Duration::from_secs(1))]);
        let run = site.start("in --concurrency 1");
        wait_until(|| site.calls() == 2);
        let ran = signalled(run, signal);
        ran.complains("interrupted");
        assert_eq!(ran.lines().len(), 2);
        site.extract("in").ended(0);
        assert_eq!(site.calls(), 4);
    }
}

#[test]
fn an_interrupted_eval_reports_what_is_done_and_leaves_no_documents_behind() {
    let site = Site::new(3);
    (0..3).for_each(|number| site.write(&format!("in/{number}.json"), record(number).to_string()));
    site.mock.script("PX-00001", [right(1).after(Duration::from_secs(1))]);
    fs::create_dir(site.path("out")).unwrap();
    let interrupted = |arguments: &str| {
        let (before, mut eval) = (site.calls(), site.command(&format!("eval {arguments} in --spec order.json")));
        let run = eval.args(["--json", "--concurrency", "1"]).env("TMPDIR", site.path("out")).spawn().unwrap();
        wait_until(|| site.calls() == before + 2);
        signalled(run, libc::SIGINT)
    };
    let arms = interrupted("arms").only(2);
    let run = interrupted("run --out out/run.json").only(2);
    for summary in [&arms["arms"][0]["run"]["summary"], &run["summary"]] {
        assert_eq!([&summary["passed"], &summary["not_judged"]], [&json!(2), &json!(1)]);
    }
    interrupted("run --out out/run.json").complains("run.json is left as it was");
    assert_eq!(
        Vec::from_iter(fs::read_dir(site.path("out")).unwrap().map(|file| file.unwrap().file_name())),
        ["run.json"]
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let site = Site::new(20);
    let mut run = site.start("in --concurrency 1");
    drop(run.stdout.take());
    assert_eq!((finish(run).stderr.as_str(), site.calls()), ("", 1));
    assert_eq!(site.run("export").lines().len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_is_named_and_loses_nothing() {
    let site = Site::new(1);
    for arguments in ["extract in --spec order.json", "export", "export --format csv", "stats --json", "spec list"] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        finish(site.command(arguments).stdout(full).spawn().unwrap())
            .complains("the output cannot be written: No space");
    }
    assert_eq!((&site.extract("in").only(0)["record"], site.calls()), (&record(0), 1));
}

#[test]
fn a_store_that_cannot_grow_stops_the_run_and_resumes() {
    let site = Site::new(60);
    site.extract("in/0.txt").only(0);
    let limited = format!(
        "trap '' XFSZ; ulimit -f 600; exec {} extract in --spec order.json --concurrency 1",
        env!("CARGO_BIN_EXE_reread")
    );
    let ran = finish(site.program("/bin/sh").args(["-c", &limited]).spawn().unwrap());
    ran.complains("disk full");
    let unsaved: Vec<_> = ran.lines().into_iter().filter(|line| line["reason"] == "store_failed").collect();
    assert_eq!((unsaved.len(), &unsaved[0]["record"]["buyer"]), (1, &"Quillon Bakery".into()));
    assert_eq!((site.extract("in").ended(0).len(), site.calls()), (60, 61));
}

#[tokio::test]
async fn a_locked_store_is_waited_for() {
    let site = Site::new(1);
    let store = site.store().await;
    let lock = store.pool().begin_with("BEGIN IMMEDIATE").await.unwrap();
    let run = site.start("in");
    // Longer than SQLite itself waits.
    tokio::time::sleep(Duration::from_secs(6)).await;
    assert_eq!(site.calls(), 0);
    lock.rollback().await.unwrap();
    finish(run).only(0);
}

#[tokio::test]
async fn an_unusable_store_is_named_before_any_call() {
    let site = Site::on_postgres(1);
    site.write("notes.txt", "Not a database, though long enough to be taken for one. ".repeat(9));
    let store = site.store().await;
    site.extract("in --db notes.txt").complains("notes.txt is damaged, or is not a reread store");
    site.extract("in --db missing/reread.db").complains("cannot be created");
    site.extract("in --db mysql://ines:hunter2@127.0.0.1/x").complains("unknown kind");
    site.extract(&format!("in --db {}?options=-cdefault_transaction_read_only%3Don", site.db))
        .complains("is read-only");

    let wrong_password = site.extract(&format!("in --db {}", site.db.replace("reread:", "reread:hunter2")));
    wrong_password.complains("password authentication failed");
    assert!(!wrong_password.stderr.contains("hunter2"));

    sqlx::raw_sql("UPDATE _sqlx_migrations SET version = version + 100").execute(store.pool()).await.unwrap();
    site.extract("in").complains("newer reread");
    assert_eq!(site.calls(), 0);
}

#[test]
fn a_read_only_store_can_be_exported_but_costs_no_call() {
    let site = Site::new(2);
    site.extract("in/0.txt").only(0);
    site.run_read_only("extract in --spec order.json").complains("reread.db is read-only");
    assert_eq!((&site.run_read_only("export").only(0)["record"], site.calls()), (&record(0), 1));
}
