//! HTTP to one provider.

use std::time::Duration;

use bytes::Bytes;
use reqwest::Response;

use super::{
    Config, Provider,
    error::Fault,
    lines::{MAX_REPLY_BYTES, too_large},
    provider::Endpoint,
};

pub(super) struct Connection {
    pub endpoint: Box<dyn Endpoint>,
    http: reqwest::Client,
}

impl Connection {
    pub fn new(provider: Provider, config: &Config) -> Result<Self, String> {
        let endpoint = provider.endpoint(config)?;
        install_crypto();
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("reread/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(10))
            .read_timeout(config.timeout);
        if endpoint.base().scheme() == "http" {
            // Loading the system's certificates takes longer than a local call.
            builder = builder.tls_certs_only([]);
        }
        let http = builder.build().map_err(|error| format!("cannot set up HTTPS: {:#}", anyhow::Error::from(error)))?;
        Ok(Self { endpoint, http })
    }

    /// One try.
    pub async fn send(&self, request: http::Request<Bytes>) -> Result<Response, Fault> {
        let (mut head, body) = request.into_parts();
        self.endpoint.sign(&mut head).await?;
        let mut response = self.http.execute(http::Request::from_parts(head, body).try_into()?).await?;
        if response.status().is_success() {
            return Ok(response);
        }
        // The status decides, even when the body breaks off.
        let body = whole_body(&mut response).await.unwrap_or_default();
        let body = serde_json::from_slice(&body).unwrap_or_default();
        Err(self.endpoint.fault(response.status().as_u16(), response.headers(), &body))
    }
}

/// It fails only when the program around the library has chosen a provider already.
pub(super) fn install_crypto() {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but it is what sqlx uses and builds anywhere")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

pub(super) async fn whole_body(response: &mut Response) -> Result<Vec<u8>, Fault> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(too_large());
        }
    }
    Ok(body)
}
