//! The files that documents came as, and their pages as pictures.

use reread_tests::pdf::{file, shown};
use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

fn two_pages(number: usize, extra: &str) -> Vec<u8> {
    file(&[&shown(50.0, 700.0, &order(number)), &shown(50.0, 700.0, "Terms of delivery")], extra)
}

#[track_caller]
fn size_of_page(server: &Server, path: &str) -> (usize, usize) {
    let size = imagesize::blob_size(&server.download(path)).unwrap();
    (size.width, size.height)
}

fn files(case: &Value) -> Value {
    case["files"].as_array().unwrap().iter().map(|file| json!([file["name"], file["pages"]])).collect()
}

#[test]
fn a_pdf_is_kept_and_drawn_until_it_is_purged() {
    for site in Site::on_both(0) {
        site.write("a.pdf", two_pages(1, ""));
        site.write("turned.pdf", two_pages(2, "/Rotate 90"));
        let [upright, turned] = site.extract("a.pdf turned.pdf").ended(0).try_into().unwrap();
        let [upright, turned] =
            [upright, turned].map(|line| format!("/api/documents/{}", line["document_id"].as_str().unwrap()));
        std::fs::remove_file(site.path("a.pdf")).unwrap();

        let server = Server::start(&site);
        assert_eq!(server.download(&format!("{upright}/original?file=0")), two_pages(1, ""));
        assert_eq!(size_of_page(&server, &format!("{upright}/page?page=2&width=595")), (595, 842));
        assert_eq!(size_of_page(&server, &format!("{turned}/page?page=1&width=842")), (842, 595));
        assert_eq!(size_of_page(&server, &format!("{upright}/page?page=1&width=60000")).0, 4000);
        server.send(&format!("GET {upright}/page?page=3"), &[], "").refuses(422, "no page 3");
        server.send(&format!("GET {upright}/page?page=1&file=1"), &[], "").refuses(404, "only this document's text");

        site.succeed("purge a.pdf turned.pdf");
        assert_eq!(server.send(&format!("GET {upright}/page?page=1"), &[], "").status, 404);
        assert!(!site.store_holds("%PDF"));
    }
}

#[test]
fn an_attachment_has_its_own_pages_until_it_is_taken_away() {
    for site in Site::on_both(1) {
        site.mock.script("PX-00000", [misread(0, "481.50")]);
        let id = site.extract("in").only(1)["document_id"].as_str().unwrap().to_owned();
        site.write("slip.pdf", file(&[&shown(50.0, 700.0, "Delivery slip")], ""));
        site.run("review attach in/0.txt slip.pdf --by ada");
        let server = Server::start(&site);
        let (case, page) = (format!("/api/review/{id}"), format!("/api/documents/{id}/page?page=1&width=595"));
        assert_eq!(files(&server.get(&case)), json!([["in/0.txt", 0], ["slip.pdf", 1]]));
        assert_eq!(size_of_page(&server, &format!("{page}&file=1")), (595, 842));
        assert_eq!(server.send(&format!("GET {page}"), &[], "").status, 404);

        site.run("review detach in/0.txt slip.pdf --by ada --if-version 2");
        assert_eq!(files(&server.get(&case)).as_array().unwrap().iter().filter(|file| file[1] != 0).count(), 0);
        assert_eq!(server.send(&format!("GET {page}&file=1"), &[], "").status, 404);
    }
}

#[test]
fn a_preview_is_drawn_and_stored_only_with_a_record() {
    let site = Site::new(0);
    let server = Server::start(&site);
    let read = server.post("/api/text?name=a.pdf&preview=true", String::from_utf8(two_pages(1, "")).unwrap()).with(200);
    let page = format!("/api/previews/{}/page?page=2&width=595", read["preview"].as_str().unwrap());
    assert_eq!(size_of_page(&server, &page), (595, 842));
    assert!(!site.store_holds("PX-00001"));
    Server::start(&site).send(&format!("GET {page}"), &[], "").refuses(410, "send the file again");

    let typed = json!({"spec": "order", "name": "a.pdf", "preview": read["preview"], "record": record(1), "by": "ada"});
    let id = server.post("/api/records", typed).with(200)["id"].as_str().unwrap().to_owned();
    assert_eq!(server.download(&format!("/api/documents/{id}/original?file=0")), two_pages(1, ""));
    let case = server.get(&format!("/api/review/{id}"));
    assert_eq!((&case["grounding"]["/total"]["spans"][0]["boxes"][0]["page"], site.calls()), (&json!(1), 0));
}
