//! The mock Messages API as a program, for benchmarks and trials.

use std::{error::Error, fs, path::PathBuf, time::Duration};

use clap::Parser;
use reread_tests::mock::{Mock, Reply, documents};
use serde::Deserialize;
use serde_json::Value;

/// Serves scripted replies on loopback, and prints its URL. The key is dummy-key. GET /counts says what it has seen.
#[derive(Parser)]
struct Args {
    /// 0 takes a free one
    #[arg(long, default_value_t = 0)]
    port: u16,

    /// JSON Lines of {"match": TEXT, "replies": [...]}: a document that contains the text gets the replies in turn.
    /// A reply is a record, a string of plain text, or an HTTP status
    #[arg(long)]
    script: Option<PathBuf>,

    /// A JSON record for all other documents. In it, $ID stands for the last word of the document's first line
    #[arg(long)]
    record: Option<PathBuf>,

    /// The share of calls that meet a transport fault
    #[arg(long, default_value_t = 0.0)]
    faults: f64,

    /// Milliseconds before each answer
    #[arg(long, default_value_t = 0)]
    latency: u64,
}

#[derive(Deserialize)]
struct Script {
    r#match: String,
    replies: Vec<Value>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let mock = Mock::on_port(args.port)?;
    mock.forget_requests();
    mock.inject_faults(args.faults, 1);
    mock.set_latency(Duration::from_millis(args.latency));
    for line in args.script.map(fs::read_to_string).transpose()?.unwrap_or_default().lines() {
        let script: Script = serde_json::from_str(line)?;
        mock.script(&script.r#match, script.replies.into_iter().map(reply));
    }
    if let Some(record) = args.record.map(fs::read_to_string).transpose()? {
        mock.otherwise(move |request| {
            let texts = documents(request);
            let id = texts.first().and_then(|text| text.split(['\r', '\n']).next()?.split_whitespace().last());
            serde_json::from_str(&record.replace("$ID", id.unwrap_or_default())).map_or(Reply::status(400), reply)
        });
    }
    println!("{}", mock.url());
    loop {
        std::thread::park();
    }
}

fn reply(scripted: Value) -> Reply {
    match scripted {
        Value::String(text) => Reply::text(text),
        Value::Number(status) => Reply::status(status.as_str().parse().unwrap_or(500)),
        record => Reply::record(record),
    }
}
