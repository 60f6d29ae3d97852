//! A store of format 1 with what that format got wrong, on both databases.
//!
//! `upgrades/format-1.db` was written by release 0.1.0, from standard input and scripted replies. Under the key
//! `[buyer, number]` it holds: order 1 accepted twice, for "Tessel Ltd" and for "Tessel Limited"; order 2 in review,
//! misread as order 3 and holding that key; order 4 approved without the required `buyer`; order 5 rejected; and a code
//! review whose one finding was accepted, corrected to another line, and accepted again.

use serde_json::{Value, json};
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::support::*;

const FORMAT_1: &[u8] = include_bytes!("upgrades/format-1.db");
/// Those that others refer to come first.
const TABLES: [&str; 9] =
    ["specs", "calls", "documents", "details", "findings", "decisions", "remarks", "feedback", "export_cursor"];

fn with_old_file(site: Site) -> Site {
    site.write("reread.db", FORMAT_1);
    site.edit_spec(|spec| spec["x-unique"] = json!(["buyer", "number"]));
    site
}

/// Makes the tables of format 1 in PostgreSQL, and copies the file's rows into them.
async fn on_postgres() -> Site {
    let site = with_old_file(Site::on_postgres(0));
    sqlx::any::install_default_drivers();
    let mut file = AnyConnection::connect(&format!("sqlite://{}", site.path("reread.db").display())).await.unwrap();
    let mut server = AnyConnection::connect(&site.db).await.unwrap();
    sqlx::raw_sql("CREATE SCHEMA reread; SET search_path = reread").execute(&mut server).await.unwrap();
    let sql = include_str!("../../src/store/migrations/0001_initial.sql").into_sql_str();
    let initial = Migration::new(1, "initial".into(), MigrationType::Simple, sql, false);
    Migrator::with_migrations(vec![initial]).run_direct(None, &mut server, false).await.unwrap();
    sqlx::raw_sql("DELETE FROM export_cursor").execute(&mut server).await.unwrap();
    for table in TABLES {
        let pairs = format!("SELECT group_concat(quote(name) || ', ' || name) FROM pragma_table_info('{table}')");
        let pairs: String = sqlx::query_scalar(AssertSqlSafe(pairs)).fetch_one(&mut file).await.unwrap();
        let rows = format!("SELECT json_group_array(json_object({pairs})) FROM {table}");
        let rows: String = sqlx::query_scalar(AssertSqlSafe(rows)).fetch_one(&mut file).await.unwrap();
        let insert =
            format!("INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::text::json)");
        sqlx::query(AssertSqlSafe(insert)).bind(rows).execute(&mut server).await.unwrap();
    }
    site
}

fn assert_whole(rows: &[Value]) {
    let statuses = Vec::from_iter(rows.iter().map(|row| row["status"].as_str().unwrap()));
    assert_eq!(statuses, ["accepted", "accepted", "review", "rejected", "accepted", "accepted"]);
    // The record that gained a key comes again, and the others keep their cursors.
    assert_eq!([&rows[4]["cursor"], &rows[5]["cursor"]], [10, 11]);
    assert_eq!(rows[5]["record"], json!({"number": "PX-00004", "total": 418.5, "buyer": null}));
    assert_eq!([&rows[5]["decisions"][0]["by"], &rows[5]["decisions"][0]["reason"]], ["ada", "typed"]);
}

#[tokio::test]
async fn it_opens_whole_and_is_rid_of_its_faults() {
    for site in [with_old_file(Site::new(0)), on_postgres().await] {
        assert_whole(&site.run("export --all").lines());
        assert_eq!(site.run("feedback list --json").only(0)["line"], 3);
        assert_eq!(site.run("stats --json").only(0)["patterns"][0]["accepted"], 1);

        let approved = site.run("export --all").lines().remove(5);
        let shown = site.run(&format!("review show {} --json", approved["id"].as_str().unwrap())).only(0);
        assert_eq!(shown["findings"][0]["rule"], "left_empty");
        assert!(!site.succeed("stats --json").contains(r#""null""#));

        site.write("in/1.txt", order(1).replace("Quillon Bakery", "Tessel Ltd"));
        site.write("in/2.txt", order(1).replace("Quillon Bakery", "Tessel Limited"));
        site.write("in/3.txt", order(3));
        site.write("in/5.txt", order(5));
        let lines = site.extract("in").ended(1);
        let reasons = Vec::from_iter(lines.iter().map(|line| line["reason"].as_str()));
        assert_eq!((reasons, site.calls()), (vec![None, Some("needs_person"), None, Some("rejected")], 1));
        assert_eq!(lines[1]["findings"][0]["code"], "DUPLICATE_KEY");
    }
}

#[test]
fn one_that_cannot_be_written_is_read_and_left_as_it_is() {
    let site = with_old_file(Site::new(1));
    assert_whole(&site.run_read_only("export --all").lines());
    site.run_read_only("extract in --spec order.json").complains("reread.db is read-only");
    assert!(std::fs::read(site.path("reread.db")).unwrap() == FORMAT_1 && site.calls() == 0);
}
