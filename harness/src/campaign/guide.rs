//! Chooses what to compile. Recording a plan and judging it on the built-in referee costs a small
//! part of a compile, so many are screened. The compile goes to one that fails there, or else to the
//! one that shows most that is new for its cost.

use std::collections::VecDeque;

use anyhow::Result;

use super::corpus::MOST_CASES;
use super::novelty::{Tally, Traits};
use super::screen::{Screened, screen};
use super::suspects::{Suspects, is_suspect};
use crate::budget::Budget;
use crate::case::{Abilities, Case, Filter, Persona, Usage};
use crate::generate::Generator;
use crate::lab::Lab;
use crate::observation::{Observation, Route};
use crate::oracle::Verdict;
use crate::report::Coverage;
use crate::trace::{Outline, hash};

/// Screened plans that wait for their turn, at most.
const WAITING: usize = 256;
/// The most plans to choose after one round of screening. A round waits for its slowest recording, so long ones pay.
const ROUND: usize = 8;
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
    /// How the first case fails on the recorder or the built-in referee, if it does.
    pub foreseen: Option<Observation>,
}

impl Family {
    pub fn aborts_in_planning(&self) -> bool {
        let is_abort = |seen: &Observation| {
            seen.route == Route::Recorded && seen.verdict() != Verdict::Timeout
        };
        self.foreseen.as_ref().is_some_and(is_abort)
    }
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
    /// For each library, the cases that failed in screening. They go before the others.
    suspects: Vec<Suspects>,
    /// How many families have been chosen.
    chosen: usize,
    /// The plans that may still be chosen before the next round.
    credit: usize,
    /// Cases that showed something new, the latest first.
    pub discoveries: VecDeque<Case>,
    seen: Tally,
    run: Tally,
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
            suspects: labs.iter().map(|_| Suspects::default()).collect(),
            chosen: 0,
            credit: 0,
            discoveries: VecDeque::new(),
            seen: Tally::default(),
            run: Tally::default(),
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
        while self.recipe.screen_only && self.has_no_suspect() {
            self.screen(SCREENING_ROUND, budget)?;
        }
        for _ in 0..LAST_DRAWS {
            if !self.has_no_suspect() || (self.credit > 0 && !self.waiting.is_empty()) {
                break;
            }
            // Rounds start short, so that the first plans run soon, and stay short while they yield nothing to run.
            self.credit = (1 + self.waiting.len() / self.recipe.screening.max(1)).min(ROUND);
            self.screen(self.credit * self.recipe.screening, budget)?;
            if self.recipe.screening == 0 {
                break;
            }
        }
        self.chosen += 1;
        // Every device starts with an ordinary transform, which shows whether it works at all.
        let is_opening = self.chosen == 1 && !self.waiting.is_empty();
        if !is_opening
            && let Some(suspect) = self
                .suspects
                .iter_mut()
                .find_map(|each| each.waiting.pop_front())
        {
            return Ok(Family {
                cases: suspect.subject.case().into_iter().cloned().collect(),
                traits: Vec::new(),
                foreseen: Some(suspect).filter(Observation::failed),
            });
        }
        self.credit -= 1;
        let (library, case, traits) = match self.most_promising() {
            Some(best) => (best.library, best.case, best.traits.telling().collect()),
            None => {
                let library = self.turn % self.labs.len();
                (library, self.generators[library].draw()?, Vec::new())
            }
        };
        let siblings = self.generators[library].siblings(&case, self.recipe.reuse);
        Ok(Family {
            cases: [case].into_iter().chain(siblings).collect(),
            traits,
            foreseen: None,
        })
    }

    fn has_no_suspect(&self) -> bool {
        self.suspects.iter().all(|each| each.waiting.is_empty())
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
                self.generators[library]
                    .mutate(own.get(at).unwrap_or_else(|| &stored[at - own.len()]))
            }
            _ => self.generators[library].draw(),
        };
        let cases = (0..count).map(&mut draw).collect::<Result<Vec<_>>>()?;
        let is_judging = !self.recipe.screen_only && count > 0;
        let referee = is_judging.then(|| lab.builtin()).flatten();
        let all = lab.jobs().map(cases, |case| {
            let screened = screen(lab, case, device, referee, budget)?;
            let outline = screened.recorded.1.outline.as_ref();
            let traits = outline.map(|outline| Traits::of(&screened.case, outline, library));
            Ok((screened, traits))
        })?;
        all.into_iter()
            .try_for_each(|(screened, traits)| self.take_in(screened, traits, library, budget))
    }

    fn take_in(
        &mut self,
        screened: Screened,
        traits: Option<Traits>,
        library: usize,
        budget: Budget,
    ) -> Result<()> {
        let Screened {
            case,
            recorded: (recording, recorded),
            judged,
        } = screened;
        let (lab, filters, suspects) = (
            &self.labs[library],
            &self.recipe.filters,
            &mut self.suspects[library],
        );
        self.coverage.screened += u64::from(recorded.verdict().is_tested());
        if is_suspect(&recorded) {
            return suspects.add(lab, &recording, recorded, filters, budget);
        }
        let mut is_worth_a_compile =
            recorded.verdict() == Verdict::Pass || recorded.route == Route::Misled;
        if let Some((experiment, result)) = judged {
            self.coverage.refereed += u64::from(result.verdict().is_judged());
            // A driver can still get right numbers wrong, whatever else is amiss with their kernels.
            let has_right_numbers = result.verdict() >= Verdict::UndefinedBehaviour;
            is_worth_a_compile &= has_right_numbers;
            if has_right_numbers && result.verdict().is_judged() {
                suspects.add_pass(case.clone());
            }
            if result.failed() {
                suspects.add(lab, &experiment, result, filters, budget)?;
            }
        }
        if let Some((outline, traits)) = recorded.outline.zip(traits) {
            let candidate = Candidate {
                cost: cost(&case, &outline),
                case,
                library,
                traits,
            };
            self.note_novelty(&candidate);
            if is_worth_a_compile && !self.recipe.screen_only {
                self.waiting.push(candidate);
            }
        }
        Ok(())
    }

    fn note_novelty(&mut self, candidate: &Candidate) {
        let Traits {
            shape,
            sequence,
            lines,
            ..
        } = &candidate.traits;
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
    }

    fn most_promising(&mut self) -> Option<Candidate> {
        let promise = |candidate: Candidate| {
            (
                self.run.worth(&candidate.traits) / candidate.cost,
                candidate,
            )
        };
        let mut ranked: Vec<_> = std::mem::take(&mut self.waiting)
            .into_iter()
            .map(promise)
            .collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut ranked = ranked
            .into_iter()
            .take(WAITING)
            .map(|(_, candidate)| candidate);
        let best = ranked.next()?;
        self.waiting = ranked.filter(|other| other.case != best.case).collect();
        self.coverage.lines_run += self.run.add_all(&best.traits);
        self.coverage.shapes_run += usize::from(self.run.add(best.traits.shape));
        Some(best)
    }
}

/// In seconds, roughly: a fixed part per plan and per kernel, the source to compile, and the points to check.
fn cost(case: &Case, outline: &Outline) -> f32 {
    let plain = 1.5
        + 0.4 * outline.kernels.len() as f32
        + outline.source_bytes as f32 / 4e4
        + case.size() as f32 / 1e5;
    // A usage needs a process of its own, and checks one transform where another case checks a family.
    if case.usage == Usage::Once {
        plain
    } else {
        2.0 * plain + 1.0
    }
}
