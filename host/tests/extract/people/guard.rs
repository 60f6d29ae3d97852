//! Whom the server answers, and what it refuses.

use serde_json::json;

use super::server::{Server, command};
use crate::support::{Site, finish, order};

const TOKEN: &str = "a-token-for-this-test";

#[test]
fn other_sites_and_rebound_names_are_refused() {
    let site = Site::new(0);
    let server = Server::start(&site);
    assert!(server.address.starts_with("127.0.0.1:"));
    let own_origin = format!("Origin: http://{}", server.address);
    let status = |route: &str, headers: &[&str]| server.send(route, headers, "").status;

    assert_eq!(status("GET /api/review", &[&own_origin, "Sec-Fetch-Site: same-origin"]), 200);
    assert_eq!(status("GET /api/review", &["Host: localhost:1"]), 200);
    let foreign: [&[&str]; 7] = [
        &["Origin: https://other.test"],
        &["Origin: null"],
        &["Origin: http://127.0.0.1:1"],
        &["Sec-Fetch-Site: cross-site"],
        &["Sec-Fetch-Site: same-site"],
        &["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"],
        &["Host: other.test", "Origin: http://other.test", "Sec-Fetch-Site: same-origin"],
    ];
    for headers in foreign {
        assert_eq!([status("GET /api/review", headers), status("POST /api/check", headers)], [403; 2], "{headers:?}");
    }
    assert_eq!(status("GET /", &["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"]), 200);
    assert_eq!(status("GET /", &["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: iframe"]), 403);
    for path in ["/", "/api/health", "/nothing"] {
        let head = server.send(&format!("GET {path}"), &[], "").head;
        assert!(head.contains("content-security-policy: default-src 'none'") && head.contains("nosniff"), "{head}");
    }
}

#[test]
fn a_proxy_may_change_the_host_of_a_server_with_its_own_token() {
    let site = Site::new(0);
    let server = Server::from(command(&site).env("REREAD_TOKEN", TOKEN));
    let headers = [&format!("Authorization: Bearer {TOKEN}"), "Origin: https://reread.test"];
    let status = |site| server.send("GET /api/review", &[&headers[..], &[site]].concat(), "").status;
    assert_eq!([status("Sec-Fetch-Site: same-origin"), status("Sec-Fetch-Site: same-site")], [200, 403]);
}

#[test]
fn it_will_not_listen_elsewhere_without_a_token() {
    let site = Site::new(0);
    finish(command(&site).args(["--host", "0.0.0.0"]).spawn().unwrap()).complains("needs a token");
    finish(command(&site).env("REREAD_TOKEN", "").spawn().unwrap()).complains("at least 16");
    assert!(!site.path("reread.db").exists());
}

#[test]
fn a_token_guards_every_operation_but_the_health_check() {
    let site = Site::new(0);
    let server = Server::from(command(&site).env("REREAD_TOKEN", TOKEN));
    for (path, methods) in server.get("/api/openapi.json")["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let route = format!("{} {}", method.to_uppercase(), path.replace("{id}", "0"));
            let status = |headers: &[&str]| server.send(&route, headers, "").status;
            let refused = if path == "/api/health" { 200 } else { 401 };
            assert_eq!(
                [status(&[]), status(&["Authorization: Bearer another-token-as-long"])],
                [refused; 2],
                "{route}"
            );
            let allowed = status(&[&format!("Authorization: Bearer {TOKEN}"), "Host: reread.test"]);
            assert!([200, 400, 404, 409].contains(&allowed), "{route}: {allowed}");
        }
    }
}

#[test]
fn by_default_only_one_who_has_the_printed_link_gets_in() {
    let site = Site::new(1);
    site.extract("in").only(0);
    let (mut server, other) = (Server::start(&site), Server::start(&site));
    assert_eq!(server.get("/api/documents")["items"][0]["path"], "in/0.txt");
    for token in [None, other.token.clone()] {
        server.token = token;
        server.send("GET /api/documents", &[], "").refuses(401, "REREAD_TOKEN");
    }
    let open = Server::from(command(&site).arg("--no-token"));
    assert!(open.token.is_none() && open.get("/api/documents")["items"][0]["path"] == "in/0.txt");
    assert_eq!(open.send("GET /api/documents", &["Host: other.test"], "").status, 403);
    finish(command(&site).args(["--no-token", "--host", "0.0.0.0"]).spawn().unwrap()).complains("needs a token");
}

#[test]
fn no_request_names_a_local_file() {
    let site = Site::new(0);
    let server = Server::start(&site);
    let spec = site.path("order.json").display().to_string();
    server.post("/api/check", json!({"spec": spec, "text": "x", "record": {}})).refuses(422, "no spec of that name");
    server.post("/api/documents?spec=order.json&name=a.txt", "x").refuses(422, "no spec of that name");
    assert_eq!(server.send("GET /web-demo/served/../../order.json", &[], "").status, 404);

    let submitted = server.post(&format!("/api/documents?spec=order&name={spec}"), order(1)).with(202);
    let result = &server.outcome(&submitted)["result"];
    assert_eq!((&result["path"], &result["record"]["number"]), (&json!("order.json"), &json!("PX-00001")));
}

#[test]
fn bad_requests_are_told_why() {
    let site = Site::new(0);
    let server = Server::start(&site);
    server.send("POST /api/check", &["Content-Length: 21000000"], "").refuses(413, "20 MiB");
    server.send("POST /api/text?name=a.pdf", &["Content-Length: 68000000"], "").refuses(413, "64 MiB");
    server.post("/api/check", "{").refuses(400, "EOF");
    server.post("/api/check", json!({"spec": "order", "text": "x", "record": {}, "local": "de"})).refuses(400, "local");
    server.post("/api/check", json!({"spec": {"x-typo": 1}, "text": "x", "record": {}})).refuses(422, "x-typo");
    server.post("/api/text?name=a.pdf", "%PDF-1.7 and no more").refuses(422, "a.pdf");
    server.post("/api/documents?spec=order&name=a.txt", "").refuses(422, "a.txt: it is empty");
    server.send("GET /api/review?limit=many", &[], "").refuses(400, "limit");
    server.send("GET /api/review/a%00", &[], "").refuses(400, "NUL");
    server.send("GET /api/review/unknown", &[], "").refuses(404, "no such document");
    server.send("DELETE /api/review", &[], "").refuses(405, "method");
}
