//! `reread purge` erases what was named, all of it, and nothing else.

use std::{fs, sync::mpsc};

use reread_tests::mock::Reply;

use crate::{people::server::Server, support::*};

fn stored(site: &Site) -> usize {
    site.run("export --all").lines().len()
}

#[test]
fn purge_erases_by_document_and_by_age() {
    for site in Site::on_both(3) {
        site.mock.script("PX-00002", [misread(2, "7"), right(2).after(NEVER), right(2)]);
        site.extract("in/0.txt in/1.txt").ended(0);
        site.extract("in/0.txt --mode tool").ended(0);
        let unfinished = site.start("in/2.txt");
        wait_until(|| site.calls() == 5);
        kill(unfinished);

        assert_eq!(site.run("purge --older-than 1d").stdout, "Erased 0 documents.\n");
        site.run("purge in/9.txt").complains("no such document");
        fs::remove_file(site.path("in/2.txt")).unwrap();
        assert_eq!(site.run("purge in/0.txt in/2.txt").stdout, "Erased 2 documents.\n");
        assert_eq!(site.run("export --all").only(0)["path"], "in/1.txt");
        assert!(!site.store_holds("PX-00000") && !site.store_holds("PX-00002") && !site.store_holds("0.txt"));
        assert_eq!(site.store_holds("PX-00001"), site.db == "reread.db");

        assert_eq!(site.run("purge --older-than 0s").stdout, "Erased 1 document.\n");
        assert!(!site.store_holds("Quillon"));
        site.extract("in").ended(0);
        assert_eq!(site.calls(), 7);
    }
}

#[test]
fn a_path_counts_from_the_working_folder() {
    for site in Site::on_both(0) {
        for (number, month) in ["jan", "feb"].into_iter().enumerate() {
            site.write(&format!("{month}/invoice.txt"), order(number));
            site.run_in(month, "extract invoice.txt --spec ../order.json").only(0);
        }
        site.run_in("mar", "purge invoice.txt").complains("jan/invoice.txt (accepted)");
        site.run_in("mar", "review reject invoice.txt --by ada").complains("names several documents");
        assert_eq!(site.run_in("feb", "review show invoice.txt --json").only(0)["record"], record(1));
        fs::remove_file(site.path("jan/invoice.txt")).unwrap();
        assert_eq!(site.run_in("mar", "purge ../jan/invoice.txt").stdout, "Erased 1 document.\n");

        // Not even the only one of that name is erased from elsewhere.
        site.run_in("mar", "purge invoice.txt").complains("no such document");
        site.write("mar/invoice.txt", order(2));
        site.run_in("mar", "review reject invoice.txt --by ada").complains("no such document");
        assert_eq!(site.run("export").only(0)["record"], record(1));
    }
}

#[test]
fn a_name_that_means_several_documents_erases_none_unless_all_are_wanted() {
    for site in Site::on_both(0) {
        let server = Server::start(&site);
        let upload =
            |number| server.outcome(&server.post("/api/documents?spec=order&name=scan.txt", order(number)).with(202));
        let ids = [0, 1, 2].map(|number| upload(number)["id"].as_str().unwrap().to_owned());
        drop(server);
        site.run("purge scan.txt").complains(&ids[1]);
        assert_eq!(stored(&site), 3);
        assert_eq!(site.succeed(&format!("purge {}", ids[1])), "Erased 1 document.\n");
        assert_eq!(site.succeed("purge scan.txt --all"), "Erased 2 documents.\n");
    }
}

#[test]
fn a_moved_document_goes_by_its_new_path_alone() {
    for site in Site::on_both(2) {
        site.extract("in").ended(0);
        site.succeed("review reject in/0.txt --by ada");
        site.rename("in/0.txt", "in/filed.txt");
        site.write("in/0.txt", order(5));
        site.extract("in").ended(1);
        fs::remove_file(site.path("in/filed.txt")).unwrap();
        assert_eq!(site.succeed("purge in/0.txt"), "Erased 1 document.\n");
        assert_eq!(site.succeed("purge in/filed.txt"), "Erased 1 document.\n");

        // One that no run has seen in its new place is found by its content.
        site.rename("in/1.txt", "elsewhere.txt");
        assert_eq!((site.succeed("purge elsewhere.txt").as_str(), stored(&site)), ("Erased 1 document.\n", 0));
    }
}

#[test]
fn the_transcription_of_an_attachment_goes_with_the_last_document_that_has_it() {
    for site in Site::on_both(2) {
        site.write("terms.gif", b"GIF89a and a picture");
        site.mock.script("Transcribe", [Reply::text("Confidential rebate")]);
        site.extract("in --attach terms.gif").ended(0);
        site.succeed("purge in/0.txt");
        site.extract("in/1.txt --attach terms.gif").only(0);
        assert_eq!(site.calls(), 3);
        site.succeed("purge in/1.txt");
        assert!(!site.store_holds("Confidential"));
        site.run("purge terms.gif").complains("no such document");
    }
}

#[test]
fn a_name_whose_file_is_now_another_erases_nothing() {
    let site = Site::new(1);
    site.extract("in").only(0);
    site.write("in/0.txt", order(1));
    site.run("purge in/0.txt").complains("is now another file");
    assert_eq!(site.succeed("purge in/0.txt --all"), "Erased 1 document.\n");
}

#[test]
fn a_document_that_is_purged_during_its_call_does_not_come_back() {
    for site in Site::on_both(0) {
        let (arrived, has_arrived) = mpsc::channel();
        let (go_on, may_go_on) = mpsc::channel::<()>();
        site.mock.otherwise(move |_| {
            arrived.send(()).unwrap();
            may_go_on.recv().unwrap();
            right(0)
        });
        let server = Server::start(&site);
        let submitted = server.post("/api/documents?spec=order&name=a.txt", order(0)).with(202);
        has_arrived.recv().unwrap();
        assert_eq!(site.succeed("purge a.txt"), "Erased 1 document.\n");
        go_on.send(()).unwrap();
        let progress = || server.send(&format!("GET /api/documents/{}", submitted["id"].as_str().unwrap()), &[], "");
        wait_until(|| progress().status == 200);
        assert!(progress().json["problem"].as_str().unwrap().contains("purged"));
        assert!(stored(&site) == 0 && !site.store_holds("Quillon"));
    }
}

#[test]
fn a_duplicate_does_not_take_its_accepted_original_with_it_unasked() {
    let site = Site::new(1);
    site.edit_spec(|spec| spec["x-unique"] = serde_json::json!(["number"]));
    site.write("in/copy.txt", order(0));
    site.extract("in --concurrency 1").ended(1);
    site.run("purge in/copy.txt").complains("in/0.txt (accepted)");
    assert_eq!(site.succeed("purge in/0.txt"), "Erased 2 documents.\n");
}
