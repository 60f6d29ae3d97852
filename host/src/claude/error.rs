//! What can go wrong with a call, sorted by who must act: the client, the document's owner or the run's.

use std::time::Duration;

use reqwest::header::HeaderMap;
use serde_json::Value;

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
        Self::from_response(status, &HeaderMap::new(), body)
    }

    pub fn from_response(status: u16, headers: &HeaderMap, body: &Value) -> Self {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let error = &body["error"];
        let code = error["details"]["error_code"].as_str().unwrap_or_default();
        let message: String = error["message"].as_str().unwrap_or_default().chars().take(500).collect();
        let brief = format!("the API answered {status} {}", error["type"].as_str().unwrap_or("with no error body"));
        let request = header("request-id").map(|id| format!(" (request {id})")).unwrap_or_default();
        let cause = format!("{brief}: {}{request}", message.trim_end_matches('.'));
        let stop = |advice: &str| Self::Final(Error::Stopped(format!("{advice}; {cause}")));
        // Some 400s have no code, so their wording is all there is to go by.
        let mentions = |words: &[&str]| status == 400 && words.iter().any(|word| message.to_lowercase().contains(word));

        if status == 402
            || code.ends_with("spend_limit_reached")
            || mentions(&["spend limit", "usage limit", "credit balance"])
        {
            return stop("the account's spend limit is reached");
        }
        let retry = match header("x-should-retry") {
            Some("true") => true,
            Some("false") => false,
            _ => matches!(status, 408 | 409 | 429 | 500..),
        };
        match status {
            _ if retry => {
                let wait = wait(header("retry-after-ms"), header("retry-after"));
                Self::Transient { cause: brief, wait, throttled: wait.is_some() || matches!(status, 429 | 529) }
            }
            300..=399 => {
                stop("redirects are not followed, so that the key stays with one host: check ANTHROPIC_BASE_URL")
            }
            401 | 403 => stop("the API key was refused: check ANTHROPIC_API_KEY"),
            404 => Self::NotFound(format!("check the model's name and ANTHROPIC_BASE_URL; {cause}")),
            413 => Self::TooLong,
            _ if code == "document_text_limit_exceeded" || mentions(&["prompt is too long"]) => Self::TooLong,
            _ if mentions(&["grammar is too large", "too complex for compilation"]) => Self::GrammarTooLarge(cause),
            _ if mentions(&["schema", "grammar"]) => {
                Self::JobRefused(format!("the spec's schema was refused; {cause}"))
            }
            _ if mentions(&["max_tokens"]) => Self::OverCeiling { stated: stated_ceiling(&message), cause },
            _ => Self::failed(cause),
        }
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        Self::transient(format!("the connection failed: {:#}", anyhow::Error::from(error.without_url())))
    }
}

/// From "max_tokens: 128000 > 64000, which is the maximum allowed number of output tokens".
fn stated_ceiling(message: &str) -> Option<u32> {
    let (_, rest) = message.split_once(" > ").filter(|_| message.contains("output tokens"))?;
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
