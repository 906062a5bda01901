//! Chooses what to compile. Recording a plan costs a thousandth of compiling it, so many are
//! recorded, and the compile goes to the one that shows most that is new for its cost.

use std::collections::{HashMap, VecDeque};

use anyhow::Result;

use super::corpus::MOST_CASES;
use super::novelty::{Census, Traits};
use crate::budget::Budget;
use crate::case::{Abilities, Case, Filter, Persona, Usage};
use crate::generate::Generator;
use crate::lab::Lab;
use crate::oracle::Verdict;
use crate::report::Coverage;
use crate::trace::{Outline, hash};

/// Screened plans that wait for their turn, at most.
const WAITING: usize = 256;
/// How many cases that fail alike on the recorder go on to real devices. The rest would teach nothing.
const CONFIRMATIONS: usize = 2;
/// The plans over which the rate of new shapes is taken.
const RECENT: usize = 1000;
/// With only screening to do, larger rounds keep the workers busier.
const SCREENING_ROUND: usize = 512;
/// Draws in which to look for a case that the library takes, when screening has left none.
const LAST_DRAWS: usize = 4;

/// What decides the sequence of cases, along with the libraries and the devices.
pub struct Recipe {
    pub seed: u64,
    pub filters: Vec<Filter>,
    /// The user's own, beside the shipped ones.
    pub personas: Vec<Persona>,
    /// Cases that showed something new in earlier runs.
    pub corpus: Vec<Case>,
    /// Plans recorded for each one that is run; 0 runs them as they are drawn.
    pub screening: usize,
    /// Further cases to run on each compiled plan.
    pub reuse: usize,
    /// Run only what fails on the recorder.
    pub screen_only: bool,
}

impl Recipe {
    fn generator(&self, abilities: &Abilities) -> Generator {
        Generator::new(self.seed, &self.filters, abilities, &self.personas)
    }

    /// Fails if no legal case meets the filters.
    pub fn check(&self) -> Result<()> {
        self.generator(&Abilities::everything()).draw().map(drop)
    }
}

/// Cases that share their kernels, so that one compile serves them all.
pub struct Family {
    pub cases: Vec<Case>,
    /// What steering goes by. Empty for a case that was not screened, or that failed on the recorder.
    pub traits: Vec<u32>,
}

struct Candidate {
    case: Case,
    library: usize,
    traits: Traits,
    cost: f32,
}

pub struct Guide<'a> {
    recipe: &'a Recipe,
    labs: &'a [Lab],
    /// One for each library. They take turns, and all libraries run what any of them draws.
    generators: Vec<Generator>,
    turn: usize,
    waiting: Vec<Candidate>,
    /// Cases that failed on the recorder, and go first.
    suspects: VecDeque<Case>,
    suspicions: HashMap<u64, usize>,
    /// Cases that showed something new, the latest first.
    pub discoveries: VecDeque<Case>,
    seen: Census,
    run: Census,
    /// Whether each of the latest plans had a new shape.
    recent: VecDeque<bool>,
    coverage: Coverage,
}

impl<'a> Guide<'a> {
    pub fn new(recipe: &'a Recipe, labs: &'a [Lab]) -> Result<Self> {
        Ok(Self {
            recipe,
            labs,
            generators: labs
                .iter()
                .map(|lab| Ok(recipe.generator(&lab.library()?.abilities)))
                .collect::<Result<_>>()?,
            turn: 0,
            waiting: Vec::new(),
            suspects: VecDeque::new(),
            suspicions: HashMap::new(),
            discoveries: VecDeque::new(),
            seen: Census::default(),
            run: Census::default(),
            recent: VecDeque::new(),
            coverage: Coverage::default(),
        })
    }

    pub fn coverage(&self) -> Coverage {
        let new = self.recent.iter().filter(|&&is_new| is_new).count();
        Coverage {
            new_shapes_per_1000: (new * 1000).checked_div(self.recent.len()).unwrap_or(0) as u64,
            ..self.coverage
        }
    }

    /// The sequence depends on the recipe and on what the libraries record, never on timing or on results.
    pub fn next_family(&mut self, budget: Budget) -> Result<Family> {
        while self.recipe.screen_only && self.suspects.is_empty() {
            self.screen(SCREENING_ROUND, budget)?;
        }
        for _ in 0..if self.recipe.screen_only { 0 } else { LAST_DRAWS } {
            self.screen(self.recipe.screening, budget)?;
            if self.recipe.screening == 0 || !self.suspects.is_empty() || !self.waiting.is_empty() {
                break;
            }
        }
        let mut library = self.turn % self.labs.len();
        let (case, traits) = match self.suspects.pop_front() {
            Some(case) => (case, Vec::new()),
            None => match self.most_promising() {
                Some(best) => {
                    library = best.library;
                    (best.case, best.traits.telling().collect())
                }
                None => (self.generators[library].draw()?, Vec::new()),
            },
        };
        let siblings = self.generators[library].siblings(&case, self.recipe.reuse);
        Ok(Family { cases: [case].into_iter().chain(siblings).collect(), traits })
    }

    fn screen(&mut self, count: usize, budget: Budget) -> Result<()> {
        // Devices differ in their limits, and so in the plans that they get: each has its turn.
        let (library, round) = (self.turn % self.labs.len(), self.turn / self.labs.len());
        let lab = &self.labs[library];
        let device = &lab.chosen[round % lab.chosen.len()];
        self.turn += 1;
        let (own, stored) = (&self.discoveries, &self.recipe.corpus);
        let mut draw = |index: usize| match own.len() + stored.len() {
            parents @ 1.. if index % 2 == 1 => {
                let at = hash((self.turn, index)) as usize % parents;
                self.generators[library].mutate(own.get(at).unwrap_or_else(|| &stored[at - own.len()]))
            }
            _ => self.generators[library].draw(),
        };
        let cases = (0..count).map(&mut draw).collect::<Result<Vec<_>>>()?;
        let screened = lab.map(cases, |case| {
            let report = lab.record(&case, device, false, budget)?.report;
            let traits = report.outline.as_ref().map(|outline| Traits::of(&case, outline, library));
            Ok((case, report.judgement, report.outline.zip(traits)))
        })?;
        for (case, judgement, recorded) in screened {
            self.coverage.screened += u64::from(judgement.verdict.is_tested());
            match (recorded, judgement.verdict) {
                (Some((outline, traits)), Verdict::Pass) => match outline.uncalled_callback(&case) {
                    Some(side) => self.suspect(hash((library, side, case.usage, case.transposed)), case),
                    None => self.consider(Candidate { cost: cost(&case, &outline), case, library, traits }),
                },
                (_, verdict) if verdict.is_failure() => {
                    // A bare signal says little, so what it came with has to tell one fault from another.
                    let context = (!judgement.specific).then_some((case.kind, case.usage, case.n.len()));
                    self.suspect(hash((library, &judgement.signature, context)), case);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn suspect(&mut self, symptom: u64, case: Case) {
        let count = self.suspicions.entry(symptom).or_default();
        *count += 1;
        if *count <= CONFIRMATIONS {
            self.suspects.push_back(case);
        }
    }

    fn consider(&mut self, candidate: Candidate) {
        let Traits { shape, sequence, lines, .. } = &candidate.traits;
        let is_new_shape = self.seen.add(*shape);
        let new_lines = lines.iter().filter(|&&line| self.seen.add(line)).count();
        self.coverage.shapes_seen += usize::from(is_new_shape);
        self.coverage.lines_seen += new_lines;
        self.recent.truncate(RECENT - 1);
        self.recent.push_front(is_new_shape);
        if self.seen.add(*sequence) || new_lines > 0 {
            self.discoveries.truncate(MOST_CASES - 1);
            self.discoveries.push_front(candidate.case.clone());
        }
        if !self.recipe.screen_only {
            self.waiting.push(candidate);
        }
    }

    fn most_promising(&mut self) -> Option<Candidate> {
        let promise = |candidate: Candidate| (self.run.worth(&candidate.traits) / candidate.cost, candidate);
        let mut ranked: Vec<_> = std::mem::take(&mut self.waiting).into_iter().map(promise).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut ranked = ranked.into_iter().take(WAITING).map(|(_, candidate)| candidate);
        let best = ranked.next()?;
        self.waiting = ranked.filter(|other| other.case != best.case).collect();
        self.coverage.lines_run += self.run.add_all(&best.traits);
        self.coverage.shapes_run += usize::from(self.run.add(best.traits.shape));
        Some(best)
    }
}

/// In seconds, roughly: a fixed part per kernel, the source to compile, and the points to check.
fn cost(case: &Case, outline: &Outline) -> f32 {
    let plain = 0.4 * outline.kernels.len() as f32 + outline.source_bytes as f32 / 25e3 + case.size() as f32 / 4e4;
    // A usage needs a process of its own, and checks one transform where another case checks a family.
    if case.usage == Usage::Once { plain } else { 2.0 * plain + 1.0 }
}
