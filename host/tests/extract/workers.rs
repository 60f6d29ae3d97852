//! Several processes on one store.

use std::time::Duration;

use reread_tests::postgres::Server;

use crate::support::*;

#[test]
fn workers_share_the_calls_and_each_prints_every_outcome() {
    for site in Site::on_both(30) {
        site.mock.set_latency(Duration::from_millis(30));
        site.mock.inject_faults(0.2, 3);
        let workers = [(); 3].map(|()| site.start("in --concurrency 3"));
        let [first, second, third] =
            workers.map(|worker| std::thread::spawn(|| finish(worker))).map(|worker| worker.join().unwrap().ended(0));
        assert!(first.len() == 30 && first == second && second == third);
        assert_eq!((site.mock.counts().answered, site.run("export").lines().len()), (30, 30));
    }
}

#[test]
fn a_living_workers_document_is_waited_for_and_a_dead_ones_taken_over() {
    for site in Site::on_both(2) {
        site.mock.script("PX-00000", [right(0).after(NEVER), right(0)]);
        let holder = site.start("in/0.txt");
        wait_until(|| site.calls() == 1);
        let other = site.start("in");
        wait_until(|| site.calls() >= 2);
        std::thread::sleep(Duration::from_millis(500));
        assert_eq!(site.calls(), 2);
        kill(holder);
        assert_eq!((finish(other).ended(0).len(), site.calls()), (2, 3));
    }
}

#[test]
fn on_postgres_a_worker_finishes_documents_that_only_a_dead_one_had() {
    let site = Site::on_postgres(4);
    site.mock.script("PX-00000", [right(0).after(NEVER), right(0)]);
    let dead = site.start("in/0.txt in/1.txt in/2.txt");
    wait_until(|| site.calls() == 3 && site.run("export").lines().len() == 2);
    kill(dead);
    std::fs::remove_file(site.path("in/0.txt")).unwrap();
    assert_eq!(site.extract("in/3.txt").only(0)["id"], "in/3.txt");
    assert_eq!((site.run("export").lines().len(), site.calls()), (4, 5));
}

#[test]
fn a_restart_of_the_database_loses_and_repeats_nothing() {
    let server = Server::start();
    let site = Site::new(24).with_db(server.database());
    site.mock.set_latency(Duration::from_millis(150));
    let run = site.start("in --concurrency 3");
    wait_until(|| site.calls() >= 5);
    server.restart();
    assert_eq!((finish(run).ended(0).len(), site.calls()), (24, 24));
    assert_eq!(site.run("export").lines().len(), 24);
}
