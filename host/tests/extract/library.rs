//! The Rust library, as a server or an eval uses it.

use std::sync::Arc;

use reread::{
    Validator,
    claude::{Client, Config, DEFAULT_MODEL},
    extract::{Document, Extractor, Files, Settings, Status},
    review,
};
use reread_tests::mock::{KEY, Reply};
use serde_json::json;

use crate::support::*;

fn client(site: &Site) -> Client {
    Client::new(Config::new(site.mock.url(), Some(KEY.to_owned())))
}

async fn extractor(site: &Site) -> Extractor {
    let extractor = Extractor::new(Validator::new(&spec().to_string()).unwrap(), client(site), Settings::default());
    extractor.unwrap().with_store(site.store().await).await.unwrap()
}

#[tokio::test]
async fn tasks_that_submit_one_document_together_pay_once() {
    for site in Site::on_both(0) {
        let extractor = Arc::new(extractor(&site).await);
        let tasks = ["a", "b", "c"].map(|name| {
            let extractor = extractor.clone();
            tokio::spawn(async move { extractor.extract(Document::from_text(name, order(0))).await })
        });
        for task in tasks {
            assert_eq!(task.await.unwrap().record, record(0));
        }
        assert_eq!(site.calls(), 1);
    }
}

#[tokio::test]
async fn whole_runs_can_be_tasks_too() {
    let site = Site::new(2);
    let (extractor, files) = (extractor(&site).await, Files::list([site.path("in")]));
    let statuses = tokio::spawn(async move {
        let mut statuses = Vec::new();
        extractor.run_in_batches(files.clone(), |outcome| statuses.push(outcome.status)).await.unwrap();
        extractor.run(files, |outcome| statuses.push(outcome.status)).await;
        statuses
    });
    assert_eq!((statuses.await.unwrap(), site.calls()), (vec![Status::Accepted; 4], 2));
}

#[tokio::test]
async fn a_stored_document_runs_again_with_an_attachment() {
    for site in Site::on_both(0) {
        let (extractor, store) = (extractor(&site).await, site.store().await);
        let first =
            extractor.extract(Document::from_text("order\0", "Order PX-00000\0\nBuyer: Quillon Bakery\n")).await;
        assert_eq!(first.status, Status::Review, "{first:?}");
        let case = review::Case::open(&store, &first.document_id).await.unwrap();
        let attachments = vec![Document::from_text("prices", "Total: 418.50")];
        let request = review::Rerun { version: None, by: "ines".to_owned(), attachments };
        let prepared = review::prepare_rerun(&store, &case, request, client(&site), Settings::default()).await;
        let (extractor, document) = prepared.unwrap();
        let second = extractor.extract(document).await;
        assert_eq!(
            (second.status, &second.document_id, second.decisions.len()),
            (Status::Accepted, &first.document_id, 1)
        );
        assert!(store.source(&first.document_id).await.unwrap().unwrap().text.ends_with("Total: 418.50"));
    }
}

#[tokio::test]
async fn a_structured_call_survives_truncation_and_reports_a_refusal() {
    let site = Site::new(0);
    let schema = json!({"type": "object", "properties": {"band": {"enum": ["good", "poor"]}, "score": {"type": "integer", "maximum": 5}}});
    let grade = Reply::record(json!({"band": "Good", "score": 4}));
    site.mock.script("Grade", [grade.clone().stop_reason("max_tokens"), grade, Reply::empty().stop_reason("refusal")]);
    let client = client(&site);
    let (answer, usage) = client.structured(DEFAULT_MODEL, "You grade.", "Grade this.", &schema).await.unwrap();
    assert_eq!((answer, usage), (json!({"band": "good", "score": 4}), client.usage()));
    let refusal = client.structured(DEFAULT_MODEL, "You grade.", "Grade that.", &schema).await.unwrap_err();
    assert!(refusal.to_string().contains("refused"));
}
