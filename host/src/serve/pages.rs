//! The pages, their components and the validator, from inside the program. No request reads a file.

use std::sync::Arc;

use axum::{Router, http::header, response::Html, routing::get};

use super::App;
use crate::{engine, fingerprint::fingerprint};

/// Each file by its path in the repository. They keep those paths on the server, so that imports hold in both.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/pages.rs"));

const INDEX: &str = "web-demo/served/index.html";
const MODULES: [(&str, &[u8]); 2] =
    [("validator-wasm/module/reread_bg.wasm", engine::MODULE), ("validator-wasm/module/extras.wasm", engine::EXTRAS)];

pub fn router() -> Router<Arc<App>> {
    // In a folder that is named after their content, browsers can keep the files for good.
    let contents = FILES.iter().map(|(_, content)| *content).chain([engine::MODULE_SHA256.as_bytes(), engine::EXTRAS]);
    let folder = &fingerprint(&Vec::from_iter(contents))[..12];

    FILES.iter().copied().chain(MODULES).fold(Router::new(), |router, (path, content)| {
        if path == INDEX {
            let page = String::from_utf8_lossy(content).replace("\"web-demo/", &format!("\"{folder}/web-demo/"));
            return router.route("/", get(Html(page)));
        }
        let headers =
            [(header::CONTENT_TYPE, media_type(path)), (header::CACHE_CONTROL, "max-age=31536000, immutable")];
        router.route(&format!("/{folder}/{path}"), get((headers, content)))
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/javascript; charset=utf-8",
    }
}
