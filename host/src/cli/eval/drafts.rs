//! `reread eval draft` and `confirm`.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reread::{
    eval::{Case, Set, draft},
    input,
};

use crate::cli::replacement::Replacement;
use crate::cli::{
    Exit,
    extract::{ApiArgs, ModelChoice},
    options::SpecArg,
    person::PersonArg,
    tables::{one_line, write_indented},
    terminal::print_error,
};

/// Have the model make up edge cases; they count only once a person has confirmed them
#[derive(clap::Args)]
pub struct DraftArgs {
    /// The .jsonl file to add them to
    file: PathBuf,

    #[command(flatten)]
    spec: SpecArg,

    /// How many
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=50))]
    count: u8,

    /// The traps to aim at, in your words
    #[arg(long, value_name = "TEXT")]
    about: Option<String>,

    /// A set whose cases the drafts should resemble; five of them are sent to the model
    #[arg(long, value_name = "SET")]
    like: Vec<PathBuf>,

    #[command(flatten)]
    model: ModelChoice,

    #[command(flatten)]
    api: ApiArgs,
}

/// Confirm drafted cases; without ids, show each, and on a terminal ask about it
#[derive(clap::Args)]
pub struct ConfirmArgs {
    /// The .jsonl file that holds them
    file: PathBuf,

    /// The drafts that you have read and found right
    #[arg(value_name = "ID")]
    ids: Vec<String>,

    #[command(flatten)]
    person: PersonArg,
}

fn read(file: &Path) -> Result<String> {
    let is_jsonl = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("jsonl"));
    ensure!(
        is_jsonl,
        "{}: drafts are kept in a .jsonl file; in any other, write confirmed_by yourself",
        file.display()
    );
    Ok(if file.exists() { input::read_text(file)? } else { String::new() })
}

pub async fn draft(args: DraftArgs) -> Result<Exit> {
    let validator = args.spec.load()?;
    let like = Set::load(&args.like, validator.info());
    if let Some(problem) = like.problems.first() {
        bail!("{problem}");
    }
    let known = draft::cases_in(&read(&args.file)?);
    let taken = known.iter().chain(&like.cases).map(|case| case.id.clone()).collect();
    let file = Replacement::new(&args.file)?;
    let (model, about) = (&args.model.model(), args.about.as_deref());
    let request = draft::Request { model, count: args.count.into(), about, like: &like.cases, taken };
    let drafts = draft::draft(&args.api.client(), &validator, request).await?;

    // Read again, since the call takes long enough for somebody to edit the file.
    let (mut text, mut count) = (read(&args.file)?, 0);
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    for case in drafts.into_iter().filter_map(|case| case.map_err(|cause| print_error(&anyhow!(cause))).ok()) {
        text += &(serde_json::to_string(&case)? + "\n");
        count += 1;
    }
    ensure!(count > 0, "the model drafted no usable case");
    file.write(&text)?;
    let name = args.file.display();
    writeln!(io::stdout(), "Drafts added: {count}. Read them with `reread eval confirm {name}`.")?;
    Ok(Exit::Accepted)
}

pub fn confirm(ConfirmArgs { file, mut ids, person }: ConfirmArgs) -> Result<Exit> {
    ensure!(file.exists(), "{}: there is no such file", file.display());
    let (by, mut out) = (person.name().unwrap_or_default(), io::stdout());
    let save = |ids: &[String]| {
        let text = draft::confirm(&read(&file)?, ids, &by).with_context(|| file.display().to_string())?;
        Replacement::new(&file)?.write(&text)
    };
    if ids.is_empty() {
        for case in draft::cases_in(&read(&file)?).into_iter().filter(Case::is_unconfirmed) {
            write_draft(&mut out, &case)?;
            if io::stdin().is_terminal() && agrees(&mut out)? {
                save(std::slice::from_ref(&case.id))?;
                ids.push(case.id);
            }
        }
    } else {
        save(&ids)?;
    }
    let left = draft::cases_in(&read(&file)?).into_iter().filter(Case::is_unconfirmed).count();
    writeln!(out, "Confirmed: {}. Drafts left: {left}.", ids.len())?;
    Ok(Exit::Accepted)
}

fn write_draft(out: &mut impl Write, case: &Case) -> io::Result<()> {
    writeln!(out, "{}: {}\n", one_line(&case.id), one_line(case.note.as_deref().unwrap_or_default()))?;
    write_indented(out, 4, case.text.as_deref().unwrap_or_default())?;
    writeln!(out)?;
    for (key, value) in &case.expected {
        writeln!(out, "  {}", one_line(&format!("{key}: {value}")))?;
    }
    writeln!(out)
}

fn agrees(out: &mut impl Write) -> io::Result<bool> {
    write!(out, "Is every value right? [y/N] ")?;
    out.flush()?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(&*answer.trim().to_lowercase(), "y" | "yes"))
}
