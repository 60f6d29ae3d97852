//! The endpoints.

mod check;
mod documents;
mod entered;
mod files;
mod insight;
mod pending;
mod review;
mod search;
mod status;
mod submitted;

use std::sync::Arc;

use axum::Router;

use super::{App, openapi::Routes};

const HEALTH: &str = "/api/health";
const DESCRIPTION: &str = "/api/openapi.json";

/// The pages, the description and the health check tell nothing of any document.
pub fn needs_token(path: &str) -> bool {
    path.starts_with("/api/") && ![HEALTH, DESCRIPTION].contains(&path)
}

pub fn router() -> Router<Arc<App>> {
    Routes::new()
        .add("POST /api/check", check::check, "Check a record against its document. Nothing is stored")
        .add("POST /api/text", files::read_text, "Read a file's text, as records are checked against it")
        .add("GET /api/specs", status::list_specs, "The specs that requests may name")
        .add("POST /api/documents", documents::submit, "Submit a file for extraction")
        .add("POST /api/records", entered::enter_record, "Store a document with a record that a person entered")
        .add("POST /api/submissions", submitted::submit_record, "Store a document with another pipeline's record")
        .add("GET /api/documents", documents::list_results, "The results since a cursor, as `reread export` has them")
        .add("GET /api/documents/{id}", documents::get_result, "How far a document is, and its result")
        .add("GET /api/documents/{id}/original", files::get_original, "The PDF or image that it was read from")
        .add("GET /api/documents/{id}/page", files::get_page, "One of its pages, as a picture")
        .add("GET /api/previews/{id}/page", files::get_preview_page, "The same, of a file that is not stored")
        .add("GET /api/search", search::search, "Stored documents, the latest first")
        .add("GET /api/search/records", search::download, "Their records, as `reread export` writes them")
        .add("GET /api/pending", pending::list_pending, "The documents that wait for extraction, and why")
        .add("DELETE /api/pending/{id}", pending::cancel, "Cancel the extraction of a submitted document")
        .add("GET /api/review", review::list_queue, "The documents that wait for a person")
        .add("GET /api/review/{id}", review::get_case, "A document with its text, attempts, findings and decisions")
        .add("POST /api/review/{id}/decision", review::decide, "Correct, approve or reject a document")
        .add("POST /api/review/{id}/attachments", review::attach, "Attach a file, and run the document again")
        .add("DELETE /api/review/{id}/attachments", review::detach, "Remove an attachment, and run the document again")
        .add("POST /api/review/{id}/rerun", review::rerun, "Run a failed document again")
        .add("GET /api/audit", review::get_audit, "The share that is audited, and the escape rate")
        .add("PUT /api/audit", review::set_audit, "Set the share of accepted records that is audited")
        .add("GET /api/feedback", insight::list_findings, "Code review findings, with what people made of them")
        .add("POST /api/feedback", insight::give_feedback, "Accept or dismiss code review findings")
        .add("GET /api/stats", insight::get_stats, "What fails, how often, and what to do about it")
        .add(&format!("GET {HEALTH}"), status::health, "Whether the server and its store work")
        .finish(DESCRIPTION)
}
