//! `--batch`: rounds, and restarts that submit nothing twice.

use reread_tests::mock::Reply;

use crate::support::*;

#[test]
fn corrections_and_unanswered_requests_go_in_later_rounds() {
    for (site, mode) in Site::on_both(6).into_iter().zip(MODES) {
        site.write("in/copy.txt", order(0));
        site.mock.script("PX-00001", [misread(1, "7"), right(1).stop_reason("max_tokens"), right(1)]);
        site.mock.script("PX-00002", [Reply::expired(), Reply::status(529), right(2)]);
        site.mock.script("PX-00003", [Reply::status(400)]);
        site.mock.script("PX-00004", [misread(4, "7")]);
        let lines = site.extract(&format!("in --batch --mode {mode}")).ended(2);
        let statuses: Vec<_> = lines.iter().map(|line| &line["status"]).collect();
        assert_eq!(statuses, ["accepted", "accepted", "accepted", "failed", "review", "accepted", "accepted"]);
        assert_eq!((site.mock.counts().batches, site.calls()), (3, 11));
        site.extract(&format!("in/0.txt in/1.txt --mode {mode}")).ended(0);
        assert_eq!(site.calls(), 11);
    }
}

#[test]
fn a_restart_collects_the_batch_whether_or_not_it_was_confirmed() {
    for confirmed in [true, false] {
        for site in Site::on_both(3) {
            site.mock.hold_batches(true);
            if !confirmed {
                site.mock.spoil_next_submission(Reply::status(500).after(NEVER));
            }
            let run = site.start("in --batch");
            wait_until(|| site.mock.counts().batches == 1);
            std::thread::sleep(std::time::Duration::from_millis(300));
            kill(run);
            site.extract("in").complains("--batch");
            site.mock.hold_batches(false);
            assert_eq!(site.extract("in --batch --locale en-GB").ended(0).len(), 3);
            assert_eq!((site.mock.counts().batches, site.calls()), (1, 3));
        }
    }
}

#[test]
fn a_submission_that_failed_in_transport_is_looked_for_first() {
    let site = Site::new(2);
    site.mock.spoil_next_submission(Reply::status(504));
    site.extract("in --batch").ended(0);
    assert_eq!(site.mock.counts().batches, 1);
}

#[test]
fn a_request_that_always_expires_fails_in_the_end() {
    let site = Site::new(1);
    site.mock.script("PX", [Reply::expired()]);
    site.extract("in --batch").complains("expired");
}
