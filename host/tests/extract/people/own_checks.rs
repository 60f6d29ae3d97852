//! Checks that were added in Rust hold in review too.

use std::time::Duration;

use reread::{
    CustomFinding, Validator, claude,
    extract::Settings,
    serve::{self, Specs},
};
use reread_tests::mock::KEY;
use serde_json::json;

use super::server::Server;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn no_correction_passes_what_they_forbid() {
    let site = Site::new(0);
    let validator =
        Validator::new(&spec().to_string()).unwrap().with_check(|_, record| match record["buyer"].as_str() {
            Some("Quillon Bakery" | "QUILLON BAKERY") => {
                vec![CustomFinding::review("barred", "/buyer", "It is barred.")]
            }
            _ => Vec::new(),
        });
    let config = serve::Config {
        address: "127.0.0.1:0".parse().unwrap(),
        token: None,
        specs: Specs::with_built_in(vec![("order".to_owned(), validator)]).unwrap(),
        settings: Settings::default(),
        claude: claude::Config::new(site.mock.url(), Some(KEY.to_owned())),
    };
    let running = serve::Server::bind(config).await.unwrap();
    let server = Server::of_library(&running);
    tokio::spawn(running.run(site.store().await, std::future::pending(), Duration::ZERO));

    let outcome = server.outcome(&server.post("/api/documents?spec=order&name=a.txt", order(0)).with(202));
    assert_eq!(outcome["findings"][0]["rule"], "barred");
    let correct = |buyer: &str| {
        let record = json!({"number": "PX-00000", "total": 418.5, "buyer": buyer});
        let path = format!("/api/review/{}/decision", outcome["id"].as_str().unwrap());
        server.post(&path, json!({"action": "correct", "by": "ada", "record": record}))
    };
    assert_eq!(correct("QUILLON BAKERY").with(422)["report"]["findings"][0]["rule"], "barred");

    // The command line lacks the check, so it can vouch for no new record.
    site.write("b.txt", "Appendix");
    for command in ["correct a.txt --set buyer=Quillon", "attach a.txt b.txt"] {
        site.run(&format!("review {command} --by ada")).complains("checks written in Rust");
    }
    assert_eq!(correct("Quillon").with(200)["result"]["status"], "accepted");
}
