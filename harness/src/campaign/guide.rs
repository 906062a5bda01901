//! Chooses what to compile. Recording a plan costs a thousandth of compiling it, so many are
//! recorded, and the compile goes to the one that shows most that is new for its cost.

use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::Result;

use crate::budget::Budget;
use crate::case::{Case, Filter};
use crate::generate::Generator;
use crate::lab::Lab;
use crate::oracle::Verdict;
use crate::report::Coverage;
use crate::trace::{Outline, hash};

/// Screened plans that wait for their turn, at most.
const WAITING: usize = 256;
/// The latest cases with a new shape that are kept for mutation.
const CORPUS: usize = 4096;
/// How many cases that fail alike on the recorder go on to real devices. The rest would teach nothing.
const CONFIRMATIONS: usize = 2;

/// Something that a plan shows, hashed, and what it is worth the first time.
type Trait = (u64, f64);

struct Candidate {
    case: Case,
    shape: u64,
    traits: Vec<Trait>,
    cost: f64,
}

pub struct Guide {
    generator: Generator,
    /// Plans recorded for each one that is run; 0 runs them as they are drawn.
    screening: usize,
    /// Further cases to run on each compiled plan.
    reuse: usize,
    waiting: Vec<Candidate>,
    /// Cases that failed on the recorder, and go first.
    suspects: VecDeque<Case>,
    suspicions: HashMap<String, usize>,
    /// Cases that showed a new shape, to be mutated.
    corpus: VecDeque<Case>,
    times_run: HashMap<u64, u32>,
    shapes_seen: HashSet<u64>,
    shapes_run: HashSet<u64>,
    screened: u64,
    /// The count of screened plans at which each shape was first seen.
    arrivals: Vec<u64>,
}

impl Guide {
    /// Fails at once if no legal case meets the filters.
    pub fn new(seed: u64, filters: &[Filter], screening: usize, reuse: usize) -> Result<Self> {
        Generator::new(seed, filters).draw()?;
        Ok(Self {
            generator: Generator::new(seed, filters),
            screening,
            reuse,
            waiting: Vec::new(),
            suspects: VecDeque::new(),
            suspicions: HashMap::new(),
            corpus: VecDeque::new(),
            times_run: HashMap::new(),
            shapes_seen: HashSet::new(),
            shapes_run: HashSet::new(),
            screened: 0,
            arrivals: Vec::new(),
        })
    }

    pub fn coverage(&self) -> Coverage {
        let recent = self.screened.min(1000);
        let new_shapes = self.arrivals.iter().filter(|&&at| at > self.screened - recent).count();
        Coverage {
            screened: self.screened,
            shapes_seen: self.shapes_seen.len(),
            shapes_run: self.shapes_run.len(),
            new_shapes_per_1000: (new_shapes as u64 * 1000).checked_div(recent).unwrap_or(0),
        }
    }

    /// The next case to compile, followed by others that share its kernels. The sequence depends
    /// on the seed and on what the library records, never on timing or on results.
    pub fn next_family(&mut self, lab: &Lab, budget: Budget) -> Result<Vec<Case>> {
        self.screen(lab, budget)?;
        let case = match self.suspects.pop_front().or_else(|| self.most_promising()) {
            Some(case) => case,
            None => self.generator.draw()?,
        };
        let siblings = self.generator.siblings(&case, self.reuse);
        Ok([case].into_iter().chain(siblings).collect())
    }

    fn screen(&mut self, lab: &Lab, budget: Budget) -> Result<()> {
        let mut draw = |index: usize| match self.corpus.len() {
            parents @ 1.. if index % 2 == 1 => {
                self.generator.mutate(&self.corpus[hash((self.screened, index)) as usize % parents])
            }
            _ => self.generator.draw(),
        };
        let cases = (0..self.screening).map(&mut draw).collect::<Result<Vec<_>>>()?;
        // Devices differ in their limits, and so in the plans that they get: each has its turn.
        let limits = &lab.chosen[(self.screened as usize / self.screening.max(1)) % lab.chosen.len()].info.limits;
        let outcomes = lab.map(&cases, |case| lab.record(case, limits, false, budget))?;
        for (case, outcome) in cases.into_iter().zip(outcomes) {
            self.screened += 1;
            let judgement = &outcome.judgement;
            match (&outcome.outline, judgement.verdict) {
                (Some(outline), Verdict::Pass) => match outline.uncalled_callback(&case) {
                    Some(side) => self.suspect(case, format!("{side} uncalled by {:?}", outline.kernels)),
                    None => self.consider(case, outline),
                },
                (_, verdict) if verdict.is_failure() => self.suspect(case, judgement.signature.clone()),
                _ => {}
            }
        }
        Ok(())
    }

    fn suspect(&mut self, case: Case, signature: String) {
        let count = self.suspicions.entry(signature).or_default();
        *count += 1;
        if *count <= CONFIRMATIONS {
            self.suspects.push_back(case);
        }
    }

    fn consider(&mut self, case: Case, outline: &Outline) {
        let (shape, features) = (hash(&outline.structures), case.features());
        let sequence = hash(&outline.kernels);
        if self.shapes_seen.insert(shape) {
            self.arrivals.push(self.screened);
            self.corpus.truncate(CORPUS);
            self.corpus.push_front(case.clone());
        }
        let mut traits = vec![(sequence, 8.0), (shape, 2.0)];
        traits.extend(outline.structures.iter().map(|&structure| (structure, 2.0)));
        for (index, one) in features.iter().enumerate() {
            traits.extend([(hash(one), 4.0), (hash((sequence, one)), 1.0)]);
            for (earlier, other) in features[..index].iter().enumerate() {
                traits.extend([(hash((one, other)), 0.5), (hash((sequence, one, other)), 0.1)]);
                traits.extend(features[..earlier].iter().map(|third| (hash((one, other, third)), 0.05)));
            }
        }
        // In seconds, roughly: a fixed part per kernel, the source to compile, and the points to check.
        let cost = 0.4 * outline.kernels.len() as f64 + outline.source_bytes as f64 / 25e3 + case.size() as f64 / 2e4;
        self.waiting.push(Candidate { case, shape, traits, cost });
    }

    fn most_promising(&mut self) -> Option<Case> {
        let promise = |candidate: &Candidate| {
            let worth =
                |(key, worth): &Trait| worth / f64::from(1 + self.times_run.get(key).copied().unwrap_or(0)).powi(2);
            candidate.traits.iter().map(worth).sum::<f64>() / candidate.cost
        };
        let mut ranked: Vec<_> =
            std::mem::take(&mut self.waiting).into_iter().map(|candidate| (promise(&candidate), candidate)).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut ranked = ranked.into_iter().take(WAITING).map(|(_, candidate)| candidate);
        let best = ranked.next()?;
        self.waiting = ranked.filter(|other| other.case != best.case).collect();
        best.traits.iter().for_each(|(key, _)| *self.times_run.entry(*key).or_default() += 1);
        self.shapes_run.insert(best.shape);
        Some(best.case)
    }
}
