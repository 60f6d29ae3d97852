//! One caller or one document cannot hold up the server, and it says when the API does.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use reread_tests::mock::{Reply, documents};
use serde_json::Value;

use super::server::{Server, command};
use crate::support::*;

fn submit(server: &Server, spec: &str, number: usize) -> Value {
    server.post(&format!("/api/documents?spec={spec}&name={number}.txt"), order(number)).with(202)
}

#[test]
fn connections_that_never_finish_a_request_make_way() {
    let site = Site::new(0);
    let mut limited = site.program("/bin/sh");
    limited.args(["-c", r#"ulimit -n 256; exec "$0" serve --port 0 --spec order.json"#, env!("CARGO_BIN_EXE_reread")]);
    let server = Server::from(&mut limited);
    let head = "POST /api/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nAuthorization: Bearer";
    let halves = ["GET /api/hea".to_owned(), format!("{head} {}\r\n\r\n{{", server.token.as_ref().unwrap())];
    let stalled = Vec::from_iter((0..400).map(|number| {
        let mut connection = TcpStream::connect(&server.address).unwrap();
        connection.write_all(halves[number % 2].as_bytes()).unwrap();
        connection
    }));
    assert_eq!(server.outcome(&submit(&server, "order", 1))["result"]["record"], record(1));
    // The first of each kind have been closed, and not with the answer that a timeout gives.
    for mut connection in stalled.into_iter().take(2) {
        assert_eq!(connection.read(&mut [0]).unwrap_or(0), 0);
    }
    assert_eq!(server.terminate(), Some(0));
}

#[test]
fn a_refused_schema_or_model_fails_its_own_document_alone() {
    for refusal in [Reply::error(400, "output_config.format.schema: not supported"), Reply::error(404, "model: gone")] {
        let site = Site::new(0);
        site.mock.otherwise(move |request| if documents(request)[0] == order(1) { refusal.clone() } else { right(2) });
        let server = Server::start(&site);
        let refused = server.outcome(&submit(&server, "receipt", 1));
        assert_eq!(refused["result"]["reason"], "call_failed");
        assert_eq!(server.get("/api/health")["extraction"], "ready");
        assert_eq!(server.outcome(&submit(&server, "order", 2))["result"]["status"], "accepted");
        assert_eq!(site.calls(), 2);
    }
}

#[test]
fn health_and_the_document_tell_of_an_api_that_hangs() {
    let site = Site::new(0);
    site.mock.script("PX", [right(1).after(NEVER)]);
    let server = Server::from(command(&site).args(["--timeout", "1", "--transport-retries", "1000"]));
    let submitted = submit(&server, "order", 1);
    wait_until(|| server.get("/api/health")["extraction"] == "delayed");
    let progress = server.get(&format!("/api/documents/{}", submitted["id"].as_str().unwrap()));
    assert!(progress["problem"].as_str().unwrap().contains("timed out"), "{progress}");

    site.mock.script("PX", [right(1)]);
    assert_eq!(server.outcome(&submitted)["problem"], Value::Null);
    assert_eq!(server.get("/api/health")["extraction"], "ready");
}
