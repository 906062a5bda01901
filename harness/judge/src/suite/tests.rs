//! What the suites must cover and expect.

use std::collections::BTreeSet;

use anyhow::Result;
use fft::case::{Abilities, Case, Data, Direction, Key, Kind};
use fft::generate::Generator;
use fft::oracle::Buffer;
use kernels::trace::{Argument, Outline, Trace};

use super::{Planner, Selection, Suite, kernel_cases};
use crate::baseline::Baseline;
use crate::experiment::Subject;

/// A library that takes what passes its test, and has one kind of kernel up to 8192 points and another beyond.
struct Fake(Abilities, fn(&Case) -> bool);

impl Planner for Fake {
    fn abilities(&self) -> Result<Abilities> {
        Ok(self.0.clone())
    }

    fn takes(&self, cases: &[Case]) -> Result<Vec<bool>> {
        Ok(cases.iter().map(self.1).collect())
    }

    fn outlines(&self, cases: &[Case]) -> Result<Vec<Option<Outline>>> {
        let outline = |case: &Case| {
            let mut outline = Outline::default();
            outline.lines.push((case.points() > 8192).into());
            Some(outline)
        };
        Ok(cases.iter().map(outline).collect())
    }
}

fn features_of(cases: &[Case]) -> BTreeSet<String> {
    cases.iter().flat_map(|case| case.features()).collect()
}

#[test]
fn the_full_suite_has_every_feature_that_the_generator_reaches_and_every_case_of_the_baseline() {
    let library = Fake(Abilities::everything(), |_| true);
    let Selection { core, refused, .. } = Suite::Full.select(&library).unwrap();
    let mut generator = Generator::new(1, &[], &library.0, &[]);
    let drawn = Vec::from_iter((0..1000).map(|_| generator.draw().unwrap()));
    assert_eq!(&features_of(&drawn) - &features_of(&core), refused);
    assert!(refused.is_empty());

    let subjects = core
        .into_iter()
        .map(Subject::Case)
        .chain(kernel_cases().unwrap());
    let full: BTreeSet<_> = subjects.map(|subject| subject.to_string()).collect();
    assert!(full.contains("n=16807,kind=c2r,prec=f64,in=planar,pre=mul,post=mul"));
    for entry in Baseline::shipped().known {
        assert!(
            !entry.cases.is_empty() && entry.cases.is_subset(&full),
            "{}",
            entry.name
        );
    }
}

#[test]
fn a_library_of_powers_of_two_gets_its_settings_in_pairs_and_a_case_past_its_threshold() {
    let abilities = Abilities::new("kind=r2c dir prec batch place scale", 2, 1 << 20).unwrap();
    let library = Fake(abilities.without(Key::Persona), |case| case.n.len() == 1);
    let mut selection = Suite::Quick.select(&library).unwrap();
    let is_plain_inverse = |case: &Case| case.dir == Direction::Inv && case.data == Data::Random;
    assert!(selection.core.iter().any(is_plain_inverse) && selection.refused.is_empty());

    selection.widen(&library, &[]).unwrap();
    let all = [selection.core, selection.further.clone()].concat();
    assert!(
        all.iter()
            .all(|case| case.n.len() == 1 && case.n[0].is_power_of_two())
    );
    let settings = ["dir=inv", "prec=f64", "batch", "place=in", "scale"];
    for pair in settings
        .iter()
        .flat_map(|one| settings.map(|other| [*one, other]))
    {
        let has_both = |case: &Case| {
            pair.iter()
                .all(|own| case.features().contains(&own.to_string()))
        };
        assert!(all.iter().any(has_both), "{pair:?}");
    }
    // The first brings new code, and the others bring none.
    let past = selection.further.iter().filter(|case| case.points() > 8192);
    assert_eq!(Vec::from_iter(past.map(Case::to_string)), ["n=16384"]);
}

#[test]
fn a_declared_feature_that_is_always_refused_is_named() {
    let abilities = Abilities::new("kind=r2c,c2r dir istride", 13, 1 << 20).unwrap();
    let library = Fake(abilities, |case| {
        case.kind != Kind::C2r && case.istride.is_none()
    });
    let refused = Suite::Quick.select(&library).unwrap().refused;
    assert_eq!(Vec::from_iter(refused), ["istride", "kind=c2r"]);
}

fn initial(buffer: &Buffer) -> Vec<f64> {
    buffer.scalar.decode(&buffer.bytes)
}

/// `values`, which are rows of `columns` elements of `width` scalars, transposed.
fn transposed(values: &[f64], columns: usize, width: usize) -> Vec<f64> {
    let elements: Vec<_> = values.chunks(width).collect();
    (0..columns)
        .flat_map(|column| {
            elements
                .iter()
                .skip(column)
                .step_by(columns)
                .copied()
                .flatten()
                .copied()
        })
        .collect()
}

/// What a shipped kernel case should leave in `output`, worked out on the host.
fn on_host(trace: &Trace, output: &Buffer) -> Vec<f64> {
    let launch = &trace.launches[0];
    let Some(Argument::Value(scalar, bytes)) = launch.args.get(2) else {
        return transposed(&initial(output), 32, output.len() / 512);
    };
    let transforms = scalar.read(bytes, 0) as usize;
    let scalars = output.len() / (transforms + 1);
    let exchanged = |transform: &[f64]| transposed(transform, scalars / 8, 2);
    initial(&trace.buffers[0])
        .chunks(scalars)
        .take(transforms)
        .flat_map(exchanged)
        .chain(vec![0.0; scalars])
        .collect()
}

#[test]
fn the_kernel_cases_expect_what_the_host_computes() {
    let mut checked = 0;
    for subject in super::exchanges().unwrap() {
        let Subject::Kernel(kernel) = subject else {
            continue;
        };
        for output in kernel
            .trace
            .buffers
            .iter()
            .filter(|buffer| buffer.expectation().is_some())
        {
            assert!(
                output
                    .results()
                    .map(|(_, want)| want)
                    .eq(on_host(&kernel.trace, output)),
                "{}",
                kernel.name
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 22);
}

#[test]
fn a_library_with_only_double_precision_gets_the_tables_in_that() {
    let abilities = Abilities::new("kind=r2c,c2r dir prec", usize::MAX, 1 << 20).unwrap();
    let library = Fake(abilities, |case| case.get(Key::Prec).is_some());
    let mut selection = Suite::Quick.select(&library).unwrap();
    selection.widen(&library, &[]).unwrap();
    let wanted: Case = "n=121,kind=c2r,prec=f64".parse().unwrap();
    assert!(selection.further.contains(&wanted));
}
