//! Decides who may ask, and tells browsers what the answers may do.
//!
//! The token keeps out other users, of this machine too. A server on loopback may go without it, and a page of
//! another site can reach loopback through its visitor's browser: directly, which `Origin` and `Sec-Fetch-Site` give
//! away, or under a name that it points at 127.0.0.1 (DNS rebinding), which `Host` gives away.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, anyhow, ensure};
use axum::{
    extract::{Request, State},
    http::{HeaderValue, Method, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use super::{Problem, api};

const SHORTEST_TOKEN: usize = 16;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

#[derive(Clone, Copy)]
pub struct Guard {
    /// Hashes are compared, so that the time of a comparison says nothing about the token.
    token_hash: Option<[u8; 32]>,
    is_for_this_machine: bool,
}

impl Guard {
    pub fn with_token(token: &str) -> Result<Self> {
        ensure!(
            token.len() >= SHORTEST_TOKEN && token.bytes().all(|byte| byte.is_ascii_graphic()),
            "the token must be at least {SHORTEST_TOKEN} ASCII characters with no space, such as `openssl rand -hex 16` prints"
        );
        Ok(Self { token_hash: Some(hash(token)), is_for_this_machine: false })
    }

    /// With a token of its own making.
    pub fn on_loopback(address: SocketAddr) -> Result<(Self, String)> {
        ensure!(
            address.ip().to_canonical().is_loopback(),
            "{address} can be reached from other machines, so it needs a token: set REREAD_TOKEN"
        );
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|error| anyhow!("no token can be made: {error}"))?;
        let token = format!("{:032x}", u128::from_le_bytes(random));
        Ok((Self { token_hash: Some(hash(&token)), is_for_this_machine: true }, token))
    }

    pub fn without_token(self) -> Self {
        Self { token_hash: None, ..self }
    }

    fn judge(&self, request: &Request) -> Result<(), Problem> {
        // A header that is not text is there all the same, and matches nothing.
        let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("\0"));
        let host = header("host").or(request.uri().authority().map(Authority::as_str)).unwrap_or_default();
        if self.is_for_this_machine && !is_loopback_name(host) {
            let message = "without REREAD_TOKEN, the server answers only to localhost and loopback addresses";
            return Err(Problem::new(StatusCode::FORBIDDEN, message));
        }

        let path = request.uri().path();
        let is_own_origin =
            |origin: &str| origin.split_once("://").is_some_and(|(_, at)| at.eq_ignore_ascii_case(host));
        // A proxy may change `Host`, but the browser knows where the page and the request belong.
        let is_own_page = match header("sec-fetch-site") {
            Some("same-origin") if !self.is_for_this_machine => true,
            None | Some("same-origin" | "none") => header("origin").is_none_or(is_own_origin),
            Some(_) => false,
        };
        // A link may lead to the page, which holds no data and does nothing by being opened.
        let follows_link =
            request.method() == Method::GET && path == "/" && header("sec-fetch-dest") == Some("document");
        if !is_own_page && !follows_link {
            return Err(Problem::new(StatusCode::FORBIDDEN, "requests from other sites' pages are refused"));
        }

        let credentials = header("authorization").and_then(|value| value.split_once(' '));
        let given =
            credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| hash(token));
        if self.token_hash.is_some() && given != self.token_hash && api::needs_token(path) {
            let message =
                "send the server's token as `Authorization: Bearer`: REREAD_TOKEN, or the one that it printed";
            return Err(Problem::new(StatusCode::UNAUTHORIZED, message));
        }
        Ok(())
    }
}

pub async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = match guard.judge(&request) {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    if response.status() == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn hash(token: &str) -> [u8; 32] {
    Sha256::digest(token.trim()).into()
}

/// Any port will do, because a tunnel may bring the server to another.
fn is_loopback_name(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_start_matches('[').trim_end_matches(']');
    name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|ip| ip.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_names_are_loopback() {
        for host in ["localhost", "LocalHost:80", "127.0.0.1:8080", "127.9.9.9", "[::1]:8080"] {
            assert!(is_loopback_name(host), "{host}");
        }
        for host in ["", "localhost.example", "127.0.0.1.example:80", "localhost@example.test", "0.0.0.0", "[::]"] {
            assert!(!is_loopback_name(host), "{host}");
        }
    }

    #[test]
    fn other_addresses_need_a_token_that_is_hard_to_guess() {
        assert!(Guard::on_loopback("0.0.0.0:0".parse().unwrap()).is_err());
        for token in ["", "short", "sixteen characters"] {
            assert!(Guard::with_token(token).is_err(), "{token:?}");
        }
        assert!(Guard::with_token("0123456789abcdef").is_ok());
        let [one, other] = [(); 2].map(|()| Guard::on_loopback("[::1]:0".parse().unwrap()).unwrap().1);
        assert!(one.len() == 32 && one != other);
    }
}
