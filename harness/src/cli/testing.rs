//! The commands that test: `fuzz`, `check`, `shrink` and `conform`, from the start or resumed.

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::Parser;

use super::arguments::{Arguments, Command, Fuzz, Options};
use super::exit::{Exit, Failure, bad_input, conclude};
use super::inputs::{read_inputs, read_personas};
use crate::budget::catch_interrupts;
use crate::campaign::{Campaign, Depth, Recipe, Search, Source, corpus};
use crate::lab::{Lab, Subject};
use crate::report::{Goal, Run, RunFolder, RunInfo, Scope, Status};
use crate::trace::hash;
use crate::{bundle, shell};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const DEFAULT_REUSE: u8 = 7;
/// Every shard screens for all of them, so each screens less, but not below this.
const LEAST_SCREENING: usize = 4;

type Resumed = (RunFolder, RunInfo);

pub fn start(
    command: &Command,
    options: &Options,
    mut resumed: Option<Resumed>,
) -> Result<Exit, Failure> {
    let (source, depth) = source(command, options, resumed.as_ref()).map_err(bad_input)?;
    let (settings, baseline) = (
        options.settings().map_err(bad_input)?,
        options.baseline().map_err(bad_input)?,
    );
    std::fs::create_dir_all(&options.out)
        .with_context(|| format!("--out {} cannot be a folder", options.out.display()))
        .map_err(bad_input)?;
    bundle::sweep_drafts(&options.out);
    catch_interrupts()?;
    let first = Lab::open(settings)?;
    let labs = options
        .libraries()?
        .into_iter()
        .map(|library| first.for_library(library))
        .collect();
    let scope = scope(&source)?;
    if let Some((_, info)) = &mut resumed {
        info.scope = scope;
    }
    let campaign = Campaign {
        command: command.into(),
        scope,
        baseline: &baseline,
        out: &options.out,
        depth: if options.no_shrink {
            Depth::None
        } else {
            depth
        },
        shrink_time: options.shrink_time,
        shard: options.shard,
    };
    conclude(&Run::load(&campaign.run(labs, source, resumed)?)?)
}

/// Goes on with the run in `path`, from the folder and with the arguments that it had. Only `--jobs` may change.
pub fn resume(path: &Path, command: Option<&Command>, options: &Options) -> Result<Exit, Failure> {
    let run = Run::load(path).map_err(bad_input)?;
    if let Some(name) = command
        .map(<&str>::from)
        .filter(|name| *name != run.info.command)
    {
        return Err(bad_input(anyhow!(
            "{} is a run of {}, not of {name}",
            path.display(),
            run.info.command
        )));
    }
    if run.info.status == Status::Complete {
        return conclude(&run);
    }
    let given = [PathBuf::from("fftfuzz")]
        .into_iter()
        .chain(run.info.given_arguments());
    let reopen = || -> Result<_> {
        ensure!(
            !run.info.is_merged(),
            "a merged report cannot be resumed: resume its runs, and merge them again"
        );
        let path = path.canonicalize()?;
        let mut folder = RunFolder::open(&path)?;
        if run.info.seed.is_none() {
            folder = folder.forget_failures_without_symptoms()?;
        }
        folder.origin().map(env::set_current_dir).transpose()?;
        let Arguments {
            command,
            options: mut own,
        } = Arguments::try_parse_from(given).map_err(Error::from)?;
        own.out = path
            .ancestors()
            .nth(2)
            .context("the run is not in a folder of reports")?
            .to_owned();
        own.jobs = options.jobs.or(own.jobs);
        Ok((command.context("the run has no command")?, own, folder))
    };
    let (command, own, folder) = reopen()
        .with_context(|| format!("cannot resume {}", path.display()))
        .map_err(bad_input)?;
    shell::tell(&format!(
        "Resuming: fftfuzz {}",
        run.info.arguments.join(" ")
    ));
    start(&command, &own, Some((folder, run.info)))
}

fn scope(source: &Source) -> Result<Scope> {
    let names =
        |subjects: &[Subject]| hash(subjects.iter().map(Subject::to_string).collect::<Vec<_>>());
    let (goal, digest) = match source {
        Source::List(subjects) => (Goal::Inputs, names(subjects)),
        Source::Suite(subjects) => (Goal::Suite, names(subjects)),
        Source::Search(search) => {
            let goal = if search.recipe.screen_only {
                Goal::Screening
            } else {
                Goal::Search
            };
            let filters = serde_json::to_string(&search.recipe.filters)?;
            (goal, hash((filters, search.plans)))
        }
    };
    Ok(Scope {
        goal,
        digest: Some(digest as u32),
    })
}

fn source(
    command: &Command,
    options: &Options,
    resumed: Option<&Resumed>,
) -> Result<(Source, Depth)> {
    Ok(match command {
        Command::Fuzz(fuzz) => (
            Source::Search(Box::new(search(fuzz, options, resumed)?)),
            Depth::All,
        ),
        Command::Check { inputs } => {
            ensure!(
                !inputs.is_empty(),
                "name something to check: a case id such as n=64, a table, a kernel case or a bundle"
            );
            (Source::List(read_inputs(inputs)?), Depth::None)
        }
        Command::Shrink { input } => {
            let mut subjects = read_inputs(std::slice::from_ref(input))?;
            if Path::new(input).is_dir() {
                subjects.truncate(1);
            }
            (Source::List(subjects), Depth::All)
        }
        Command::Conform { suite } => (Source::Suite(suite.subjects()?), Depth::New),
        _ => bail!("that command runs no test"),
    })
}

fn search(fuzz: &Fuzz, options: &Options, resumed: Option<&Resumed>) -> Result<Search> {
    let from_clock = || {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_micros() as u64
            % 1_000_000_000
    };
    let corpus_path = match resumed {
        Some((folder, _)) => Some(folder.corpus_path()).filter(|path| path.exists()),
        // A seed alone has to give the same cases every time.
        None => fuzz.corpus.clone().or(Some(options.out.join(corpus::FILE))
            .filter(|path| path.exists() && fuzz.seed.is_none())),
    };
    let (screening, shards) = (
        usize::from(fuzz.screen),
        options
            .shard
            .filter(|_| fuzz.cases.is_none())
            .map_or(1, |shard| shard.of),
    );
    let recipe = Recipe {
        seed: resumed
            .and_then(|(_, info)| info.seed)
            .or(fuzz.seed)
            .unwrap_or_else(from_clock),
        filters: fuzz.filters.clone(),
        personas: read_personas(&fuzz.personas)?,
        corpus: corpus_path.map_or(Ok(Vec::new()), |path| corpus::read(&path))?,
        screening: (screening / shards).max(LEAST_SCREENING).min(screening),
        reuse: fuzz
            .reuse
            .unwrap_or(if fuzz.cases.is_some() {
                0
            } else {
                DEFAULT_REUSE
            })
            .into(),
        screen_only: fuzz.screen_only,
    };
    recipe.check()?;
    let time = fuzz.time.or(fuzz.cases.is_none().then_some(DEFAULT_TIME));
    Ok(Search {
        recipe,
        time,
        plans: fuzz.cases.map(usize::from),
        shortcut: !fuzz.direct,
    })
}
