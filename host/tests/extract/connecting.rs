//! Opening a store: whose it is, who may, and what a failure says.

use std::fs;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::support::*;

async fn execute(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

#[test]
fn no_error_shows_a_password() {
    let site = Site::on_postgres(1);
    let server = site.db.rsplit('@').next().unwrap().split('/').next().unwrap();
    let addresses = [
        "postgres://ada:SECRET@SERVER/db",
        "postgres://SERVER/db?user=ada&password=my@SECRET",
        "postgres://SERVER?user=ada&password=my@SECRET/x",
        "postgresql://ada:my@SECRET@SERVER/db?sslmode=never",
        "postgres://ada:SECRET/x@SERVER/db",
        "postgres://ada:SECRET?x@SERVER/db",
        "postgres://127.0.0.1:1/SECRET@SERVER/db",
        "postgres://127.0.0.1:1#SECRET@SERVER/db",
        "postgres://SERVER/db password=SECRET",
        "postgres://SERVER/db;password=SECRET",
        "postgres:/ada:SECRET@SERVER/db",
        "postgresql+psycopg://ada:SECRET@SERVER/db",
        "ada:SECRET@SERVER/db",
        "a:SECRET@SERVER/db",
        "host=127.0.0.1 user=ada password=SECRET",
        "dbname=db password = 'SECRET://x'",
        "Server=127.0.0.1;Pwd=SECRET",
    ];
    for address in addresses.map(|address| address.replace("SERVER", server)) {
        for command in ["export", "extract in --spec order.json"] {
            let ran =
                finish(site.command(command).env("REREAD_DB", &address).env("REREAD_LOG", "trace").spawn().unwrap());
            assert!(ran.code == 2 && ran.stderr.contains("the store"), "{address}: {}", ran.stderr);
            assert!(!(ran.stdout + &ran.stderr).contains("SECRET"), "{address}: {}", ran.stderr);
        }
    }
    assert_eq!(site.path("").read_dir().unwrap().count(), 2, "no file is named after an address");
    site.run(&format!("export --db postgres://ada:SECRET@{server}/db")).complains(&format!("postgres://{server}/db"));
}

#[tokio::test]
async fn another_programs_database_is_refused_and_left_as_it_is() {
    let ledger =
        "CREATE TABLE _sqlx_migrations (version BIGINT, checksum BLOB); INSERT INTO _sqlx_migrations VALUES (1, x'00')";
    for tables in
        ["CREATE TABLE customers (name TEXT)", ledger, "CREATE TABLE _sqlx_migrations (a)", "PRAGMA application_id = 7"]
    {
        let site = Site::new(1).with_db("app.db".into());
        execute(&format!("sqlite://{}?mode=rwc", site.path("app.db").display()), tables).await;
        let before = fs::read(site.path("app.db")).unwrap();
        for command in ["export", "stats", "purge in/0.txt", "extract in --spec order.json", "serve --port 0"] {
            site.run(command).complains("app.db holds another program's tables");
        }
        assert!(fs::read(site.path("app.db")).unwrap() == before);
        assert_eq!((site.path("").read_dir().unwrap().count(), site.calls()), (3, 0));
    }
    let site = Site::on_postgres(1);
    site.run("export").complains("does not exist");
    execute(&site.db, "CREATE SCHEMA reread; CREATE TABLE reread.documents (title TEXT)").await;
    site.extract("in").complains("holds another program's tables");
}

#[tokio::test]
async fn a_role_that_owns_a_ready_made_schema_needs_no_other_right() {
    let site = Site::on_postgres(1);
    let role = format!("clerk_{}", fastrand::u32(..));
    execute(&site.db, &format!("CREATE ROLE {role} LOGIN PASSWORD 'pw'")).await;
    let (admin, as_role) = (site.db.clone(), format!("postgres://{role}:pw@{}", site.db.rsplit('@').next().unwrap()));
    let site = site.with_db(as_role);
    site.extract("in").complains("permission denied");
    execute(&admin, &format!("CREATE SCHEMA reread AUTHORIZATION {role}")).await;
    site.extract("in").only(0);
    assert_eq!(site.succeed("purge in/0.txt"), "Erased 1 document.\n");
}
