//! Chooses a library's suite by rule, from what it declares and from the code that it generates.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::Result;
use fft::case::{
    Abilities, Case, Data, Filter, Key, Kind, Precision, RADICES, is_smooth, prime_factors,
};
use kernels::trace::{Outline, hash};

use super::declared::{self, declarations, features, merged, ordinary, plain_cases};
use super::load::{Suite, cross, crosses_in, table_in};
use crate::baseline::Baseline;

/// Small cases, from which the pairs of the basic settings are covered.
const BASICS: &str = "n=16|8x4,kind=c2c|r2c|c2r|dct1|dct2|dct3|dct4|dst1|dst2|dst3|dst4,dir=fwd|inv,prec=f32|f64,place=out|in";
/// The same for each radix, and two primes that take different methods, in each direction.
const RADIX_CASES: &str = "n=2|3|5|7|11|13|30|35|91|143|17|107,dir=fwd|inv";
/// Planners treat lengths up to about this in ways of their own.
const SHORT: usize = 100;
/// A case is first taken only if it brings this much, which keeps their number low.
const GAINS: [usize; 7] = [48, 24, 12, 6, 3, 2, 1];

/// What the choice has to know of a library.
pub trait Planner {
    fn abilities(&self) -> Result<Abilities>;

    /// Which of `cases` the library takes, on any device.
    fn takes(&self, cases: &[Case]) -> Result<Vec<bool>>;

    /// The code that it generates for each case, where that can be recorded.
    fn outlines(&self, cases: &[Case]) -> Result<Vec<Option<Outline>>>;
}

/// One library's part of a suite.
#[derive(Clone, Default)]
pub struct Selection {
    /// For every device.
    pub core: Vec<Case>,
    /// Too many for a quick run on a device that compiles each.
    pub further: Vec<Case>,
    pub declared: BTreeSet<String>,
    /// Those of `declared` with which the library refuses every case.
    pub refused: BTreeSet<String>,
    drawn: Vec<(Case, BTreeSet<String>)>,
}

fn taken(planner: &dyn Planner, mut cases: Vec<Case>) -> Result<Vec<Case>> {
    let (abilities, mut seen) = (planner.abilities()?, HashSet::new());
    cases.retain(|case| abilities.lacks(case).is_none() && seen.insert(case.clone()));
    let mut answers = planner.takes(&cases)?.into_iter();
    cases.retain(|_| answers.next() == Some(true));
    Ok(cases)
}

/// For a table's cases, most of which are in single precision. Some libraries have only double.
fn taken_in_any_precision(planner: &dyn Planner, cases: Vec<Case>) -> Result<Vec<Case>> {
    let mut own = taken(planner, cases.clone())?;
    if own.iter().all(|case| case.prec == Precision::F64) {
        let doubled = |case: &Case| case.with(|spec| spec.prec = Precision::F64);
        own = taken(planner, cases.iter().filter_map(doubled).collect())?;
    }
    Ok(own)
}

/// What broke one library is worth trying on all. The entries' other cases are kernel cases.
fn cases_of_known_faults() -> Vec<Case> {
    let entries = Baseline::shipped().known.into_iter();
    let ids = entries.flat_map(|entry| entry.cases);
    ids.filter_map(|id| id.parse().ok()).collect()
}

/// Few of `candidates` that have every aim of theirs that is not `met` yet. Earlier ones are preferred.
fn cover(mut candidates: Vec<(Case, Vec<u64>)>, met: &mut HashSet<u64>) -> Vec<Case> {
    let mut chosen = Vec::new();
    for least in GAINS {
        for (case, aims) in &mut candidates {
            if aims.len() >= least {
                aims.retain(|aim| !met.contains(aim));
            }
            if aims.len() >= least {
                met.extend(aims.drain(..));
                chosen.push(case.clone());
            }
        }
    }
    chosen
}

/// The same, beside what the cases that are `had` meet.
fn cover_beside(had: &[Case], candidates: Vec<Case>, aims: fn(&Case) -> Vec<u64>) -> Vec<Case> {
    let with_aims = |case: Case| (case.clone(), aims(&case));
    let mut met = had.iter().flat_map(aims).collect();
    cover(candidates.into_iter().map(with_aims).collect(), &mut met)
}

fn pair(one: u64, other: u64) -> u64 {
    one.min(other).rotate_left(17) ^ one.max(other)
}

fn pairs(of: &[u64]) -> Vec<u64> {
    let with_earlier = |at: usize| of[..at].iter().map(move |&other| pair(of[at], other));
    (0..of.len()).flat_map(with_earlier).collect()
}

/// Other data can miss a wrong constant.
fn has_telling_data(case: &Case) -> bool {
    case.data == Data::Random
}

fn basic_pairs(case: &Case) -> Vec<u64> {
    let basics = [Key::Kind, Key::Dir, Key::Prec, Key::Place].map(|key| hash((key, case.get(key))));
    let all = [&basics[..], &[hash(case.n.len() > 1)]].concat();
    Vec::from_iter(pairs(&all).into_iter().filter(|_| has_telling_data(case)))
}

fn radices_by_direction(case: &Case) -> Vec<u64> {
    let factors = case.n.iter().flat_map(|&n| prime_factors(n));
    let counts = has_telling_data(case) && case.kind == Kind::C2c;
    let aims = factors
        .filter(|_| counts)
        .map(|prime| hash((prime, case.dir)));
    Vec::from_iter(BTreeSet::from_iter(aims))
}

/// Radices have cases of their own.
fn paired_features(case: &Case) -> Vec<String> {
    let radices = RADICES.map(|radix| format!("radix {radix}"));
    let mut all = case.features();
    all.retain(|feature| !radices.contains(feature));
    all
}

/// Devices often lack these settings, or libraries get them wrong. Other pairs must not rest on them.
fn is_rare(case: &Case) -> bool {
    case.prec == Precision::F16 || case.zeropad.is_some() || case.is_convolution()
}

fn feature_pairs(case: &Case) -> Vec<u64> {
    pairs(&Vec::from_iter(paired_features(case).iter().map(hash)))
}

/// Each kind of line and of kernel. Other code can print the same lines, so also each sequence of
/// kernels with each kind of transform and of length.
fn code_of(case: &Case, outline: &Outline) -> Vec<u64> {
    let lines = outline.lines.iter().map(|&line| u64::from(line));
    let longest = (0..case.n.len())
        .max_by_key(|&axis| case.n[axis])
        .unwrap_or(0);
    let length = case.n[longest];
    let shape = (longest > 0, length % 2, is_smooth(length), length > SHORT);
    let is_batch = case.kind == Kind::C2c && case.batch > 1;
    let sequence = hash((&outline.kernels, case.kind, case.dir, shape, is_batch));
    lines
        .chain(outline.structures.clone())
        .chain([sequence])
        .collect()
}

impl Suite {
    /// The tables' cases that the library takes, and what it takes to have each of its features once,
    /// its basic settings in pairs, and each radix in both directions.
    pub fn select(self, planner: &dyn Planner) -> Result<Selection> {
        let abilities = planner.abilities()?;
        let drawn = declared::draw(&abilities).into_iter();
        let drawn = Vec::from_iter(drawn.map(|case| (case.clone(), features(&case))));
        let within_reach = |name: &str| -> Result<Vec<_>> {
            let cases = table_in(name)?.into_iter();
            Ok(cases
                .filter(|case| case.points() <= abilities.most_points)
                .collect())
        };
        let mut selection = Selection {
            core: taken_in_any_precision(planner, within_reach("quick.csv")?)?,
            declared: drawn
                .iter()
                .flat_map(|(case, _)| declarations(case))
                .collect(),
            drawn,
            ..Selection::default()
        };
        let core = &mut selection.core;
        core.extend(cover_beside(
            core,
            taken_in_any_precision(planner, cross(RADIX_CASES)?)?,
            radices_by_direction,
        ));
        core.extend(cover_beside(
            core,
            taken(planner, cross(BASICS)?)?,
            basic_pairs,
        ));

        let mut listed = within_reach("regressions.csv")?;
        selection.add_missing_features(planner, &taken(planner, listed.clone())?)?;
        if self == Self::Full {
            listed.extend(crosses_in("full.txt")?);
            listed.extend(cases_of_known_faults());
        }
        selection.core = taken(planner, [selection.core, listed].concat())?;
        Ok(selection)
    }
}

impl Selection {
    /// Many `regressions` fail, so they count only for their usages and personas, which are slow.
    fn add_missing_features(&mut self, planner: &dyn Planner, regressions: &[Case]) -> Result<()> {
        let mut met: BTreeSet<_> = self.core.iter().flat_map(features).collect();
        let is_slow =
            |feature: &String| feature.starts_with("usage=") || feature.starts_with("persona=");
        met.extend(regressions.iter().flat_map(features).filter(is_slow));
        let wanted: BTreeSet<_> = self.drawn.iter().flat_map(|(_, own)| own).collect();
        for feature in wanted {
            if !met.contains(feature)
                && let Some(case) = taken(planner, plain_cases(feature, &self.drawn))?.first()
            {
                met.extend(features(case));
                self.core.push(case.clone());
            }
        }
        self.refused = &self.declared - &met;
        Ok(())
    }

    /// Adds the further cases: every radix and method, all features in pairs, and whatever brings new code.
    /// Only cases that meet `filters` are recorded.
    pub fn widen(&mut self, planner: &dyn Planner, filters: &[Filter]) -> Result<()> {
        let abilities = planner.abilities()?;
        let fitted = |name: &str| {
            let fit = |case: &Case| {
                let is_offered = |key| {
                    case.get(key)
                        .is_some_and(|text| abilities.offers(key, &text))
                };
                Case::new(case.keeping(is_offered)).ok()
            };
            let mut cases = Vec::from_iter(crosses_in(name)?.iter().filter_map(fit));
            cases.retain(|case| case.points() <= abilities.most_points);
            taken_in_any_precision(planner, cases)
        };
        let mut further = fitted("lengths.txt")?;
        further.extend(self.in_pairs(planner)?);

        let mut candidates = fitted("methods.txt")?;
        for cases in [&mut further, &mut candidates] {
            cases.retain(|case| filters.iter().all(|filter| filter.admits(case)));
        }
        candidates.sort_by_key(|case| case.size());
        let had = further.iter().zip(planner.outlines(&further)?);
        let had = had.filter_map(|(case, outline)| Some(code_of(case, &outline?)));
        let mut met: HashSet<_> = had.flatten().collect();
        let outlines = planner.outlines(&candidates)?;
        for (case, outline) in candidates.into_iter().zip(outlines) {
            let before = met.len();
            met.extend(outline.iter().flat_map(|outline| code_of(&case, outline)));
            // A plan that could not be recorded may be a failure.
            if outline.is_none() || met.len() > before {
                further.push(case);
            }
        }
        let mut seen: HashSet<_> = self.core.iter().cloned().collect();
        further.retain(|case| seen.insert(case.clone()));
        self.further = further;
        Ok(())
    }

    /// Drawn cases cover most pairs. For each of the others, the plainest cases of its two features are merged.
    fn in_pairs(&self, planner: &dyn Planner) -> Result<Vec<Case>> {
        let drawn = self.drawn.iter().filter_map(|(case, _)| ordinary(case));
        let (rare, usual): (Vec<_>, Vec<_>) = taken(planner, drawn.collect())?
            .into_iter()
            .partition(is_rare);
        let mut chosen = cover_beside(&[], usual, feature_pairs);
        chosen.extend(cover_beside(&chosen, rare, feature_pairs));
        let met: HashSet<_> = chosen.iter().flat_map(feature_pairs).collect();

        let mut plain = Vec::from_iter(self.core.iter().filter_map(ordinary));
        plain.retain(|case| case.size() <= declared::SMALL);
        plain.sort_by_cached_key(|case| std::cmp::Reverse(case.keys().len()));
        let by_feature = plain.iter().flat_map(|case| {
            let own = paired_features(case).into_iter();
            own.map(move |feature| (hash(feature), case))
        });
        let plainest = BTreeMap::from_iter(by_feature);
        let mut candidates = Vec::new();
        for (&one, first) in &plainest {
            for (&other, second) in &plainest {
                let wanted = pair(one, other);
                if one != other && !met.contains(&wanted) {
                    candidates.extend(
                        merged(first, second).filter(|case| feature_pairs(case).contains(&wanted)),
                    );
                }
            }
        }
        chosen.extend(cover_beside(
            &chosen,
            taken(planner, candidates)?,
            feature_pairs,
        ));
        Ok(chosen)
    }
}
