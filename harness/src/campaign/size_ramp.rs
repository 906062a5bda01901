//! Divides the time of one library on one device among the classes of size, and climbs to the
//! largest that the device can hold and run.

use fft::case::Case;
use fft::generate::{Form, Generator, SizeClass};
use judge::experiment::Device;
use judge::shard::Shard;
use strum::VariantArray;

use super::cost_model::CostModel;
use super::memory_budget::{MemoryBudget, Need, Reservation};

/// Of each class, from the smallest.
const SHARES: [f64; SizeClass::COUNT] = [0.40, 0.10, 0.25, 0.15, 0.10];
/// The longest that one run should take, in seconds.
const LONGEST_RUN: f64 = 20.0;
/// Roughly what a check takes beside its two runs: a compile, and the reference for each point.
const COMPILE_SECONDS: f64 = 1.0;
const REFERENCE_SECONDS_PER_POINT: f64 = 1e-7;
/// The cases that are passed over in one turn, before the class gives way.
const DRAWS: usize = 4;
/// The bytes of a real point in single precision, in place.
const LEAST_BYTES_PER_POINT: u64 = 4;

pub struct SizeRamp {
    /// One for each class but the smallest, whose cases come from the guide.
    tiers: Vec<Tier>,
    shard: Option<Shard>,
}

struct Tier {
    class: SizeClass,
    generator: Generator,
    /// How many forms have had their turn.
    turn: usize,
    /// The next case, while it waits for time or for memory.
    next: Option<Case>,
    /// Turns in a row in which the filters and the library admitted no case.
    empty_turns: usize,
}

/// What limits a device queue's cases at present.
pub struct Means<'a, 'r> {
    pub device: &'a Device,
    pub cost_model: &'a CostModel,
    pub room: &'r MemoryBudget,
    /// The seconds that each class has had, with those foretold for its running cases.
    pub spent: [f64; SizeClass::COUNT],
    /// Until the search ends.
    pub seconds_left: f64,
}

/// A case whose turn has come.
pub struct Step<'r> {
    pub case: Case,
    /// Foretold, for the whole check.
    pub seconds: f64,
    _memory: Reservation<'r>,
}

fn check_seconds(run_seconds: f64, size: usize) -> f64 {
    COMPILE_SECONDS + 2.0 * run_seconds + size as f64 * REFERENCE_SECONDS_PER_POINT
}

impl Means<'_, '_> {
    /// The seconds that `class` may take now, and stay within its share. Only a device can check
    /// a large case, so a large class also gets what the larger ones have left unused.
    fn credit(&self, class: SizeClass) -> f64 {
        let small = SizeClass::Small as usize;
        let unused = |at: usize| self.spent[small] * SHARES[at] / SHARES[small] - self.spent[at];
        match class {
            SizeClass::Small | SizeClass::Medium => unused(class as usize),
            _ => (class as usize..SizeClass::COUNT).map(unused).sum(),
        }
    }

    /// The time for a check, if the device can run it before the search ends.
    fn seconds(&self, run_seconds: Option<f64>, size: usize, need: Need) -> Option<f64> {
        let run_seconds = run_seconds.filter(|&seconds| seconds <= LONGEST_RUN)?;
        let seconds = check_seconds(run_seconds, size);
        (seconds <= self.seconds_left && self.room.could_hold(need, self.device)).then_some(seconds)
    }

    fn seconds_for(&self, case: &Case) -> Option<f64> {
        self.seconds(self.cost_model.foretell(case), case.size(), Need::of(case))
    }

    /// Whether even the cheapest case of `class` could run now.
    fn reaches(&self, class: SizeClass) -> bool {
        let size = *class.points().start();
        let bytes = size as u64 * LEAST_BYTES_PER_POINT;
        self.seconds(
            self.cost_model.foretell_least(size),
            size,
            Need {
                host: bytes,
                device: bytes,
            },
        )
        .is_some_and(|seconds| seconds <= self.credit(class))
    }
}

impl SizeRamp {
    /// `generator` gives each class a stream of its own.
    pub fn new(generator: impl Fn(SizeClass) -> Generator, shard: Option<Shard>) -> Self {
        let tier = |&class: &SizeClass| Tier {
            class,
            generator: generator(class),
            turn: 0,
            next: None,
            empty_turns: 0,
        };
        Self {
            tiers: SizeClass::VARIANTS[1..].iter().map(tier).collect(),
            shard,
        }
    }

    /// A case of the largest class that is owed its time. Past the large one, a class waits until
    /// the one below has had every form.
    pub fn next<'r>(&mut self, means: &Means<'_, 'r>) -> Option<Step<'r>> {
        let shard = self.shard;
        let is_wanted = |case: &Case| shard.is_none_or(|shard| shard.has_case(case));
        let draws = DRAWS * shard.map_or(1, |shard| shard.of);
        let is_unfinished = |tier: &Tier| tier.class >= SizeClass::Large && tier.turn < Form::COUNT;
        let last = self.tiers.iter().position(is_unfinished);
        let open = last.map_or(self.tiers.len(), |last| last + 1);
        let tiers = self.tiers[..open].iter_mut().rev();
        tiers
            .filter(|tier| tier.empty_turns < Form::COUNT && means.reaches(tier.class))
            .find_map(|tier| tier.step(means, draws, is_wanted))
    }
}

impl Tier {
    fn step<'r>(
        &mut self,
        means: &Means<'_, 'r>,
        draws: usize,
        is_wanted: impl Fn(&Case) -> bool,
    ) -> Option<Step<'r>> {
        let credit = means.credit(self.class);
        // A case may wait for as much time again as its class has had, but no longer than that.
        let patience = 2.0 * credit + means.spent[self.class as usize];
        let is_in_reach = |case: &Case| means.seconds_for(case).is_some_and(|own| own <= patience);
        if !self.next.as_ref().is_some_and(is_in_reach) {
            self.next = self.draw(draws, |case| is_in_reach(case) && is_wanted(case));
        }
        let case = self.next.as_ref()?;
        let seconds = means.seconds_for(case).filter(|&own| own <= credit)?;
        let memory = means.room.reserve(case, means.device)?;
        Some(Step {
            case: self.next.take()?,
            seconds,
            _memory: memory,
        })
    }

    /// A case of the next form.
    fn draw(&mut self, draws: usize, fits: impl Fn(&Case) -> bool) -> Option<Case> {
        let form = Form::at(self.turn);
        self.turn += 1;
        self.empty_turns += 1;
        let drawn = (0..draws).map_while(|_| self.generator.draw_sized(self.class, form));
        let drawn = Vec::from_iter(drawn);
        if !drawn.is_empty() {
            self.empty_turns = 0;
        }
        let fitting = drawn.into_iter().filter(fits);
        // The first round takes the cheaper of two, so that a short search gets to every form.
        let choice = if self.turn <= Form::COUNT { 2 } else { 1 };
        let cost = |case: &Case| Need::of(case).device;
        fitting.take(choice).min_by_key(cost)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use fft::case::Abilities;

    /// The seconds of each class after `seconds` on a made-up device, which runs this many points a second.
    fn division(points_per_second: f64, memory: u64, seconds: f64) -> [f64; SizeClass::COUNT] {
        let mut device = Arc::unwrap_or_clone(Device::builtin());
        device.info.limits.max_buffer_bytes = memory;
        let abilities = Abilities::new("kind=r2c,c2r batch place", 13, usize::MAX).unwrap();
        let mut ramp = SizeRamp::new(
            |class| Generator::new(class as u64, &[], &abilities, &[]),
            None,
        );
        let (room, mut cost_model, mut spent) =
            (MemoryBudget::new(u64::MAX), CostModel::default(), [0.0; 5]);
        while spent.iter().sum::<f64>() < seconds {
            let means = Means {
                device: &device,
                cost_model: &cost_model,
                room: &room,
                spent,
                seconds_left: f64::INFINITY,
            };
            let step = ramp.next(&means);
            let case = step.map_or("n=4096".parse().unwrap(), |step| step.case);
            let run_seconds = case.size() as f64 / points_per_second;
            cost_model.observe(&case, run_seconds);
            spent[SizeClass::of(case.size()) as usize] += check_seconds(run_seconds, case.size());
        }
        spent
    }

    #[test]
    fn a_quick_device_gives_each_class_its_share() {
        let spent = division(1e8, 20 << 30, 2000.0);
        for (own, share) in spent.into_iter().zip(SHARES) {
            assert!((own / 2000.0 - share).abs() < 0.04, "{spent:?}");
        }
    }

    #[test]
    fn the_time_of_classes_that_are_out_of_reach_goes_to_the_largest_in_reach() {
        let spent = division(1e8, 64 << 20, 2000.0);
        assert!((spent[2] / 2000.0 - 0.5).abs() < 0.04, "{spent:?}");
    }

    #[test]
    fn a_device_gets_no_class_that_it_is_too_slow_or_too_small_for() {
        let reached = |spent: [f64; 5]| spent.map(|seconds| seconds > 0.0);
        assert_eq!(
            reached(division(1e4, 20 << 30, 300.0)),
            [true, true, false, false, false]
        );
        assert_eq!(
            reached(division(1e8, 64 << 20, 300.0)),
            [true, true, true, false, false]
        );
    }
}
