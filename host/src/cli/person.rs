//! The option that names who decides.

#[derive(Debug, Clone, clap::Args)]
pub struct PersonArg {
    /// Your name, which is kept with the decision [default: your login name]
    #[arg(long, value_name = "NAME", env = "REREAD_REVIEWER")]
    by: Option<String>,
}

impl PersonArg {
    pub fn name(&self) -> Option<String> {
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
        self.by.clone().or_else(login)
    }
}
