//! What can go wrong with a call, sorted by who must act: the client, the document's owner or the run's.

use std::time::Duration;

use reqwest::header::HeaderMap;
use serde_json::Value;

/// Where the key and the address of Anthropic's own API are set.
pub(super) const ANTHROPIC_VARIABLES: (&str, &str) = ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL");

/// Why a call has no reply.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// No further call will be made: the key is bad, a limit is reached, or the run was told to stop.
    #[error("{0}")]
    Stopped(String),
    /// This call failed. Others may succeed.
    #[error("{0}")]
    Failed(String),
}

/// How one try at a request failed.
#[derive(Debug)]
pub(super) enum Fault {
    /// Worth sending again. `throttled` means that the API wants fewer requests from everybody.
    Transient {
        cause: String,
        wait: Option<Duration>,
        throttled: bool,
    },
    TooLong,
    /// The document and `max_tokens` together are more than the model's context.
    NoRoom,
    /// `max_tokens` is more than the model can write.
    OverCeiling {
        stated: Option<u32>,
        cause: String,
    },
    /// A smaller schema may do.
    GrammarTooLarge(String),
    /// No call with this schema can succeed.
    JobRefused(String),
    /// The same of its model, unless the caller expected that the thing might be gone.
    NotFound(String),
    Final(Error),
}

impl Fault {
    pub fn transient(cause: impl Into<String>) -> Self {
        Self::Transient { cause: cause.into(), wait: None, throttled: false }
    }

    pub fn failed(cause: impl Into<String>) -> Self {
        Self::Final(Error::Failed(cause.into()))
    }

    /// An error body that came without a status of its own: in a stream, or as a batch result.
    pub fn from_body(body: &Value) -> Self {
        let status = match body["error"]["type"].as_str().unwrap_or_default() {
            "invalid_request_error" => 400,
            "authentication_error" => 401,
            "billing_error" => 402,
            "permission_error" => 403,
            "not_found_error" => 404,
            "request_too_large" => 413,
            "rate_limit_error" => 429,
            "overloaded_error" => 529,
            _ => 500,
        };
        Refusal::new(status, &HeaderMap::new(), body).fault(ANTHROPIC_VARIABLES)
    }
}

/// An answer that is no reply.
#[derive(Clone, Copy)]
pub(super) struct Refusal<'a> {
    pub status: u16,
    pub headers: &'a HeaderMap,
    pub kind: Option<&'a str>,
    pub code: &'a str,
    pub message: &'a str,
}

impl<'a> Refusal<'a> {
    /// Providers put the same few things under different keys.
    pub fn new(status: u16, headers: &'a HeaderMap, body: &'a Value) -> Self {
        let body = body.get(0).unwrap_or(body);
        let error = body.get("error").unwrap_or(body);
        let first = |pointers: &[&str]| pointers.iter().find_map(|pointer| error.pointer(pointer)?.as_str());
        let message = first(&["/message", "/Message", "/detail", ""]).unwrap_or_default();
        Self {
            status,
            headers,
            kind: first(&["/type", "/status"]),
            code: first(&["/details/error_code", "/code"]).unwrap_or_default(),
            message: &message[..message.floor_char_boundary(500)],
        }
    }

    fn header(&self, name: &str) -> Option<&'a str> {
        self.headers.get(name)?.to_str().ok()
    }

    fn brief(&self) -> String {
        let unnamed = if self.message.is_empty() { "with no error body" } else { "with an error" };
        format!("the API answered {} {}", self.status, self.kind.unwrap_or(unnamed))
    }

    pub fn cause(&self) -> String {
        let id = ["request-id", "x-request-id", "x-amzn-requestid"].into_iter().find_map(|name| self.header(name));
        let request = id.map(|id| format!(" (request {id})")).unwrap_or_default();
        format!("{}: {}{request}", self.brief(), self.message.trim_end_matches('.'))
    }

    /// Some 400s have no code, so their wording is all there is to go by.
    pub fn mentions(&self, words: &[&str]) -> bool {
        self.status == 400 && words.iter().any(|word| self.message.to_lowercase().contains(word))
    }

    /// `key` and `address` say what to check if those are wrong.
    pub fn fault(self, (key, address): (&str, &str)) -> Fault {
        let Self { status, code, .. } = self;
        let cause = self.cause();
        let stop = |advice: &str| Fault::Final(Error::Stopped(format!("{advice}; {cause}")));
        if status == 402
            || code.ends_with("spend_limit_reached")
            || self.mentions(&["spend limit", "usage limit", "credit balance"])
        {
            return stop("the account's spend limit is reached");
        }
        let retry = match self.header("x-should-retry") {
            Some("true") => true,
            Some("false") => false,
            _ => matches!(status, 408 | 409 | 429 | 500..),
        };
        match status {
            _ if retry => {
                let wait = wait(self.header("retry-after-ms"), self.header("retry-after"));
                Fault::Transient { cause: self.brief(), wait, throttled: wait.is_some() || matches!(status, 429 | 529) }
            }
            300..=399 => {
                stop(&format!("redirects are not followed, so that the key stays with one host: check {address}"))
            }
            401 | 403 => stop(&format!("the API key was refused: check {key}")),
            404 => Fault::NotFound(format!("check the model's name and {address}; {cause}")),
            413 => Fault::TooLong,
            _ if code == "document_text_limit_exceeded"
                || self.mentions(&["prompt is too long", "input is too long"]) =>
            {
                Fault::TooLong
            }
            _ if self.mentions(&["grammar is too large", "too complex for compilation"]) => {
                Fault::GrammarTooLarge(cause)
            }
            _ if self.mentions(&["schema", "grammar"]) => {
                Fault::JobRefused(format!("the spec's schema was refused; {cause}"))
            }
            _ if self.mentions(&["max_tokens", "max_completion_tokens", "maximum tokens"]) => {
                Fault::OverCeiling { stated: stated_ceiling(self.message), cause }
            }
            _ => Fault::failed(cause),
        }
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        Self::transient(format!("the connection failed: {:#}", anyhow::Error::from(error.without_url())))
    }
}

/// From "128000 > 64000, which is the maximum allowed number of output tokens", or "at most 16384 completion tokens".
fn stated_ceiling(message: &str) -> Option<u32> {
    let claude = message.split_once(" > ").filter(|_| message.contains("output tokens"));
    let (_, rest) = claude.or(message.split_once("at most ")).or(message.split_once("model limit of "))?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn wait(milliseconds: Option<&str>, seconds_or_date: Option<&str>) -> Option<Duration> {
    let duration = |text: &str, unit: f64| Duration::try_from_secs_f64(text.trim().parse::<f64>().ok()? * unit).ok();
    let until = |date| (chrono::DateTime::parse_from_rfc2822(date).ok()?.to_utc() - chrono::Utc::now()).to_std().ok();
    milliseconds
        .and_then(|text| duration(text, 0.001))
        .or_else(|| seconds_or_date.and_then(|text| duration(text, 1.0).or_else(|| until(text))))
        .filter(|wait| !wait.is_zero())
        .map(|wait| wait.min(Duration::from_secs(24 * 3600)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_comes_from_milliseconds_then_seconds_then_a_date() {
        assert_eq!(wait(Some("250"), Some("9")), Some(Duration::from_millis(250)));
        assert_eq!(wait(Some("soon"), Some("1.5")), Some(Duration::from_millis(1500)));
        let date = (chrono::Utc::now() + Duration::from_secs(3600)).format("%a, %d %b %Y %T GMT").to_string();
        assert!(wait(None, Some(&date)).is_some_and(|wait| wait > Duration::from_secs(3000)));
        for useless in ["0", "-3", "NaN", "Mon, 01 Jan 2001 00:00:00 GMT"] {
            assert_eq!(wait(None, Some(useless)), None, "{useless}");
        }
    }
}
