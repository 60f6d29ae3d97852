//! The pages, their components and the validator, from inside the program. No request reads a file.

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::App;
use crate::{engine, fingerprint::fingerprint};

/// Each file by its path in the repository, which is also its path on the server, so that imports hold in both.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/pages.rs"));

const INDEX: &str = "web-demo/served/index.html";
const MODULE: &str = "validator-wasm/module/reread_bg.wasm";

/// One tag for all files: they change only with the program.
static ETAG: LazyLock<String> = LazyLock::new(|| {
    let contents = FILES.iter().map(|(_, content)| *content).chain([engine::MODULE_SHA256.as_bytes()]);
    format!("\"{}\"", fingerprint(&Vec::from_iter(contents)))
});

pub fn router() -> Router<Arc<App>> {
    FILES.iter().copied().chain([(MODULE, engine::MODULE)]).fold(Router::new(), |router, (path, content)| {
        let route = if path == INDEX { "/".to_owned() } else { format!("/{path}") };
        router.route(&route, get(async move |headers: HeaderMap| file(path, content, &headers)))
    })
}

fn file(path: &str, content: &'static [u8], request: &HeaderMap) -> Response {
    let media_type = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache"), (header::ETAG, &ETAG)];
    if request.get(header::IF_NONE_MATCH).is_some_and(|tag| tag == ETAG.as_str()) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, content).into_response()
}
