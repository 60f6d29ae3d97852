//! Every document can be found again, and its record downloaded.

use serde_json::{Value, json};

use super::{server::Server, two_in_review};
use crate::support::*;

fn paths(page: &Value) -> Vec<&str> {
    page["items"].as_array().unwrap().iter().map(|item| item["path"].as_str().unwrap()).collect()
}

#[test]
fn documents_are_found_by_their_words_and_traits() {
    for site in Site::on_both(3) {
        site.write("in/2.txt", order(2) + "Müller & Söhne, 100% rye\n");
        two_in_review(&site);
        site.succeed("review reject in/0.txt --by Ada --reason Misdirected");
        let server = Server::start(&site);
        for (query, expected) in [
            ("", &["in/0.txt", "in/2.txt", "in/1.txt"][..]),
            ("q=px-00001", &["in/1.txt"]),
            ("q=481.5", &["in/0.txt", "in/1.txt"]),
            ("q=481.500", &["in/0.txt", "in/1.txt"]),
            ("q=M%C3%9CLLER+rye", &["in/2.txt"]),
            ("q=%25", &["in/2.txt"]),
            ("q=PX_0", &[]),
            ("q=%27+OR+1%3D1+--", &[]),
            ("q=misdirected", &["in/0.txt"]),
            ("by=Ada", &["in/0.txt"]),
            ("status=review", &["in/1.txt"]),
            ("status=accepted&q=00001", &[]),
            ("spec=invoice", &[]),
        ] {
            let page = server.get(&format!("/api/search?{query}"));
            assert_eq!((&paths(&page)[..], &page["total"]), (expected, &json!(expected.len())), "{query}");
        }
        let all = server.get("/api/search");
        assert_eq!(json!([all["specs"], all["people"]]), json!([["order"], ["Ada"]]));
        assert_eq!(all["items"][0]["decisions"][0]["reason"], "Misdirected");
        assert_eq!(all["items"][1]["summary"]["/number"], "PX-00002");
        server.send("GET /api/search?stauts=review", &[], "").refuses(400, "stauts");
    }
}

#[tokio::test]
async fn a_stored_spec_that_no_longer_loads_hides_no_document() {
    let site = Site::on_postgres(3);
    two_in_review(&site);
    let store = site.store().await;
    sqlx::raw_sql("UPDATE specs SET json = '[]'").execute(store.pool()).await.unwrap();
    let server = Server::start(&site);
    assert_eq!(paths(&server.get("/api/search")).len(), 3);
}

#[test]
fn pages_follow_one_another_and_a_download_has_them_all() {
    for site in Site::on_both(60) {
        two_in_review(&site);
        let server = Server::start(&site);
        let first = server.get("/api/search");
        let second = server.get(&format!("/api/search?after={}", first["next"].as_str().unwrap()));
        let all = std::collections::BTreeSet::from_iter([paths(&first), paths(&second)].concat());
        assert_eq!((all.len(), &second["total"], &second["next"]), (60, &json!(60), &Value::Null));

        let lines = String::from_utf8(server.download("/api/search/records")).unwrap();
        let rows = Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        assert_eq!((rows.len(), rows.iter().filter(|row| row["record"].is_null()).count()), (60, 2));
        let table = String::from_utf8(server.download("/api/search/records?format=csv&q=PX-00007")).unwrap();
        assert!(table.lines().count() == 2 && table.contains(r#""PX-00007",418.50"#), "{table}");
    }
}

#[test]
fn a_duplicate_names_its_twin() {
    for site in Site::on_both(1) {
        site.edit_spec(|spec| spec["x-unique"] = json!(["number"]));
        let original = site.extract("in").only(0)["document_id"].take();
        site.write("again.txt", order(0) + "Second notice\n");
        let again = site.extract("again.txt").only(1)["document_id"].take();
        let server = Server::start(&site);
        assert_eq!(server.get("/api/search")["items"][0]["twins"][0]["id"], original);
        assert_eq!(server.get(&format!("/api/review/{}", again.as_str().unwrap()))["twins"][0]["id"], original);
    }
}
