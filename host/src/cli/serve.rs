//! `reread serve`: the review pages and the HTTP API.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use reread::{
    claude::Client,
    extract::{Extractor, Settings},
    serve::{Config, Server, Specs},
    wire::Options,
};

use super::{
    Exit,
    extract::{ApiArgs, ModelArgs},
    interrupt::{GRACE, stop_signal},
    options::{ReadingArgs, SpecArg},
    store_arg::StoreArg,
};

/// Serve the review pages and the HTTP API
///
/// It prints a link that holds its token. Only extraction needs a provider's key. The API is described at /api/openapi.json.
#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on. Any but loopback needs REREAD_TOKEN
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    host: IpAddr,

    /// 0 takes a free one
    #[arg(long, default_value_t = 7373)]
    port: u16,

    /// What callers must send as `Authorization: Bearer`. Prefer the variable: others can read a command line
    /// [default: a new one at each start]
    #[arg(long, env = "REREAD_TOKEN", hide_env_values = true)]
    token: Option<String>,

    /// Let every program and user of this machine read and change the store
    #[arg(long, conflicts_with = "token")]
    no_token: bool,

    /// A YAML or JSON spec to offer beside the built-in ones; may be repeated
    #[arg(long, value_hint = clap::ValueHint::FilePath)]
    spec: Vec<String>,

    #[command(flatten)]
    reading: ReadingArgs,

    #[command(flatten)]
    store: StoreArg,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    api: ApiArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let config = config(&args)?;
    let lack = config.claude.lack(&config.settings.model);
    super::block_on(async {
        let server = Server::bind(config).await?;
        let server = if args.no_token { server.without_own_token() } else { server };
        let store = args.store.open().await?;
        let link = server.link()?;
        let invitation = server.own_token().map(|_| format!("Open {link}\n")).unwrap_or_default();
        // In one write, so that a reader who takes only the first line does not break the pipe for the second.
        io::stdout().write_all(format!("Listening on http://{}\n{invitation}", server.address()?).as_bytes())?;
        if let Some(lack) = lack {
            writeln!(io::stderr(), "Everything works but extraction: {lack}.")?;
        }
        server.run(store.clone(), stop_signal(), GRACE).await?;
        let _ = tokio::time::timeout(Duration::from_secs(5), store.close()).await;
        Ok(Exit::Accepted)
    })
}

fn config(args: &Args) -> Result<Config> {
    // A server outlives the day on which it starts.
    let options = Options { today: args.reading.today.map(|today| today.to_string()), ..args.reading.options() };
    let settings = Settings { options, ..args.model.common_settings() };
    let claude = args.api.config();

    let mut own: Vec<(String, _)> = Vec::new();
    for spec in args.spec.iter().map(|spec| SpecArg { spec: spec.clone() }) {
        let validator = spec.load()?;
        let name = reread::spec::name(&spec.spec, &validator);
        ensure!(own.iter().all(|(taken, _)| *taken != name), "{}: another spec is named {name} too", spec.spec);
        own.push((name, validator));
    }
    // A wrong --locale is told now, and not to each caller.
    Extractor::new(reread::spec::load("receipt")?, Client::new(claude.clone()), settings.clone())?;
    Ok(Config {
        address: SocketAddr::new(args.host, args.port),
        token: args.token.clone(),
        specs: Specs::with_built_in(own).context("the built-in specs")?,
        settings,
        claude,
    })
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "write an IP address, such as 127.0.0.1 or 0.0.0.0, and give the port with --port")
}
