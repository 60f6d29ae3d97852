//! Claude on Google's Vertex AI.

use bytes::Bytes;
use futures::future::BoxFuture;
use reqsign::google::{DefaultSigner, default_signer};
use reqwest::{Url, header::HeaderMap};

use super::{Endpoint, Try, anthropic::API_VERSION, base_url, cloud_body, credential_context, post, region, unsigned};
use crate::claude::{Config, error::Fault};

pub struct Vertex {
    base: Url,
    project: String,
    region: String,
    signer: DefaultSigner,
}

impl Vertex {
    pub fn new(config: &Config) -> Result<Self, String> {
        let region = region(config, &["CLOUD_ML_REGION"])?;
        let project = config.variable("ANTHROPIC_VERTEX_PROJECT_ID").or(config.variable("GOOGLE_CLOUD_PROJECT"));
        let usual = match region {
            "global" => "https://aiplatform.googleapis.com/v1".to_owned(),
            "us" | "eu" => format!("https://aiplatform.{region}.rep.googleapis.com/v1"),
            _ => format!("https://{region}-aiplatform.googleapis.com/v1"),
        };
        Ok(Self {
            project: project.ok_or("no project: set ANTHROPIC_VERTEX_PROJECT_ID")?.to_owned(),
            base: base_url(
                config.variable("ANTHROPIC_VERTEX_BASE_URL").unwrap_or(&usual),
                "ANTHROPIC_VERTEX_BASE_URL",
            )?,
            region: region.to_owned(),
            signer: default_signer(credential_context(config), "aiplatform"),
        })
    }
}

impl Endpoint for Vertex {
    fn base(&self) -> &Url {
        &self.base
    }

    fn variables(&self) -> (&'static str, &'static str) {
        ("your Google credentials, and their rights in ANTHROPIC_VERTEX_PROJECT_ID", "CLOUD_ML_REGION")
    }

    fn write(&self, call: Try<'_>) -> http::Request<Bytes> {
        let action = format!("{}:streamRawPredict", call.model);
        let path = ["projects", &self.project, "locations", &self.region, "publishers", "anthropic", "models", &action];
        post(&self.base, &path, &HeaderMap::new(), cloud_body(call, API_VERSION, true))
    }

    fn sign<'a>(&'a self, request: &'a mut http::request::Parts) -> BoxFuture<'a, Result<(), Fault>> {
        let advice = "set GOOGLE_APPLICATION_CREDENTIALS, or run `gcloud auth application-default login`";
        Box::pin(async move { self.signer.sign(request, None).await.map_err(|error| unsigned(&error, advice)) })
    }
}
