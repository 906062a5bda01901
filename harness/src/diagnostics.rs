//! Reads what compilers, assertions and Oclgrind print.

use std::sync::LazyLock;

use regex::Regex;

use crate::oracle::{Judgement, Verdict};
use crate::trace::family;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

fn clip(line: &str) -> String {
    line.trim().chars().take(300).collect()
}

/// A diagnostic without what varies from case to case: quoted names and types, and numbers.
pub fn generalise(message: &str) -> String {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#" ?\((?:aka|vector of) [^)]*\)+| ?\[-W[^\]]*\]|'[^']*'|"[^"]*"|0x[0-9a-f]+|\d+"#)
    });
    let blank = |found: &regex::Captures<'_>| {
        if found[0].starts_with([' ', '(', '[']) {
            ""
        } else {
            "_"
        }
    };
    clip(&QUOTED.replace_all(message, blank))
}

/// Each message of this severity in a build log, without its position.
pub fn compiler_messages<'a>(log: &'a str, severity: &'a str) -> impl Iterator<Item = &'a str> {
    static POSITION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*(?:\S+:\d+:\d+:?\s*)?(?:<Spelling=[^>]*>:\s*)?"));
    log.lines().filter_map(move |line| {
        let (_, message) = line.split_once(severity)?;
        let message = message.trim_start().strip_prefix(':')?;
        Some(&message[POSITION.find(message).map_or(0, |position| position.end())..])
    })
}

/// The verdict on a program that did not build, identified by the compiler's first error.
pub fn build_failure(log: &str) -> Judgement {
    match compiler_messages(log, "error").next() {
        Some(error) => {
            Judgement::new(Verdict::BuildFailure, clip(error)).identified_by(generalise(error))
        }
        None => {
            let line = log
                .lines()
                .find(|line| line.contains(char::is_alphabetic))
                .unwrap_or("the build log is empty");
            Judgement {
                signature: generalise(line),
                ..Judgement::new(Verdict::BuildFailure, clip(line))
            }
        }
    }
}

/// The verdict on a worker that died, identified by the assertion that it printed, if any.
pub fn crash(ending: &str, phase: &str, log: &str) -> Judgement {
    static ASSERTION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"([^/\s:]+:\d+): .*: (Assertion .* failed)"));
    static FATAL: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?m)^(?:LLVM ERROR|UNREACHABLE|terminate called|thread .* panicked).*")
    });
    let judgement = Judgement::signed(Verdict::Crash, format!("{ending} while {phase}"));
    if let Some(found) = ASSERTION.captures(log) {
        let assertion = clip(&format!("{}: {}", &found[1], &found[2]));
        judgement.noting(&assertion).identified_by(assertion)
    } else if let Some(found) = FATAL.find(log) {
        judgement
            .noting(&clip(found.as_str()))
            .identified_by(generalise(found.as_str()))
    } else {
        match log
            .lines()
            .rfind(|line| !line.trim().is_empty() && !line.contains("generated."))
        {
            Some(last) => judgement.noting(&format!("last output: {}", clip(last))),
            None => judgement,
        }
    }
}

/// One of Oclgrind's reports.
#[derive(Debug, PartialEq)]
struct Violation {
    what: String,
    kernel: String,
    /// The line's number and text in the kernel's source.
    line: Option<(usize, String)>,
    /// The kind, the offset, and each work-item with its statement: all that stays when other code is deleted.
    fingerprint: String,
}

impl Violation {
    fn judgement(&self) -> Judgement {
        let place = self
            .line
            .as_ref()
            .map(|(number, text)| format!(", line {number}: {text}"))
            .unwrap_or_default();
        let judgement = Judgement::new(
            Verdict::UndefinedBehaviour,
            format!("{} in {}{place}", self.what, self.kernel),
        );
        Judgement {
            signature: format!("{} in {}", generalise(&self.what), family(&self.kernel)),
            ..judgement
        }
    }
}

/// Oclgrind's reports of undefined behaviour.
///
/// Copying an uninitialised value into local or private memory is left out: Oclgrind goes on
/// tracking it there, and reports it again if it reaches global memory, a branch or an address.
fn violations(log: &str) -> impl Iterator<Item = Violation> {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?m)^((?:Invalid|Read-write|Write-write|Work-group divergence|Work-item finished|Uninitialized|Controlflow|Unaligned|Index|Instruction depends)[^\n]*)\n((?:\t[^\n]*\n|\n\t[^\n]*\n)*)",
        )
    });
    static KERNEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"Kernel: +(\w+)"));
    static LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"At line (\d+)[^\n]*\n([^\n]*)"));
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r" address 0x[0-9a-f]+.*"));
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"address 0x[0-9a-f]*([0-9a-f]{8})|(Global\([\d,]+\))|At line [^\n]*\n\s*([^\n]*)")
    });
    REPORT.captures_iter(log).filter_map(|report| {
        let what = clip(&ADDRESS.replace(&report[1], ""));
        let harmless =
            what.starts_with("Uninitialized value written to") && !what.contains("global");
        let kernel = KERNEL.captures(&report[2]).filter(|_| !harmless)?[1].to_owned();
        let line = LINE
            .captures(&report[2])
            .and_then(|found| Some((found[1].parse().ok()?, clip(&found[2]))));
        let places = PLACE
            .captures_iter(&report[0])
            .map(|place| place.extract::<1>().1[0]);
        let fingerprint = [what.as_str()]
            .into_iter()
            .chain(places)
            .collect::<Vec<_>>()
            .join(" ");
        Some(Violation {
            what,
            kernel,
            line,
            fingerprint,
        })
    })
}

/// The report to show first: an uninitialised value is often only the effect of a race or a bad access.
pub fn gravest_violation(log: &str) -> Option<Judgement> {
    violations(log)
        .min_by_key(|violation| violation.what.contains("ninitialized"))
        .as_ref()
        .map(Violation::judgement)
}

/// What tells each of Oclgrind's reports from every other.
pub fn fingerprints(log: &str) -> impl Iterator<Item = String> {
    violations(log).map(|violation| violation.fingerprint)
}

/// `judgement`, corrected by what Oclgrind printed while it was reached.
pub fn with_reports(judgement: Judgement, log: &str) -> Judgement {
    match (simulator_gave_up(log), gravest_violation(log)) {
        (Some(reason), _) => Judgement::new(Verdict::Unsupported, reason),
        (_, Some(violation)) if judgement.verdict > Verdict::UndefinedBehaviour => Judgement {
            error_eps: judgement.error_eps,
            limit_eps: judgement.limit_eps,
            ..violation
        },
        (_, Some(violation)) => {
            judgement.noting(&format!("Oclgrind reports: {}", violation.detail))
        }
        _ => judgement,
    }
}

/// The words with which the report behind a verdict of undefined behaviour starts.
pub fn violation_words(judgement: &Judgement) -> Option<String> {
    let words = judgement
        .detail
        .split(" in ")
        .next()
        .filter(|_| judgement.verdict == Verdict::UndefinedBehaviour);
    words.map(str::to_owned)
}

/// Whether Oclgrind met something that it cannot simulate, so that its results mean nothing.
pub fn simulator_gave_up(log: &str) -> Option<String> {
    let (_, rest) = log.split_once("OCLGRIND FATAL ERROR")?;
    Some(format!(
        "Oclgrind cannot simulate this: {}",
        clip(rest.lines().nth(1).unwrap_or_default())
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_error_has_one_signature_whatever_its_types_and_position() {
        let single = build_failure(
            "Compilation started\n1:210:20: error: incompatible pointer types initializing '__global float4 *' (vector of 4 'float' values) with '__global float2 *' [-Wincompatible-pointer-types]\n",
        );
        let double = build_failure(
            "error: /tmp/x.cl:7:3: incompatible pointer types initializing 'double4 *' with 'double2 *'",
        );
        assert!(
            single.specific && single.fails_like(&double),
            "{single:?} {double:?}"
        );
        assert!(!single.fails_like(&build_failure(
            "1:2:3: error: use of undeclared identifier 'x'"
        )));
    }

    #[test]
    fn an_assertion_identifies_a_crash_and_a_signal_does_not() {
        let abort = crash(
            "SIGABRT",
            "planning",
            "fftfuzz: ./src/library/plan.cpp:12: int f(std::size_t): Assertion `a <= b' failed.\n",
        );
        assert_eq!(
            (abort.signature.as_str(), abort.specific),
            ("plan.cpp:12: Assertion `a <= b' failed", true)
        );
        assert!(!crash("SIGSEGV", "running", "").specific);
    }

    #[test]
    fn uninitialised_values_count_only_once_they_matter() {
        let report = |what: &str| {
            format!(
                "\n{what} address 0x2000000001000\n\tKernel: k\n\tEntity: Global(1,0,0)\n\t  store\n\tAt line 7 (column 3) of input.cl:\n\t  a[i] = x;\n\t\n"
            )
        };
        let log = report("Uninitialized value written to local memory")
            + &report("Uninitialized value written to global memory");
        let wanted = Violation {
            what: "Uninitialized value written to global memory".into(),
            kernel: "k".into(),
            line: Some((7, "a[i] = x;".into())),
            fingerprint:
                "Uninitialized value written to global memory 00001000 Global(1,0,0) a[i] = x;"
                    .into(),
        };
        assert_eq!(violations(&log).collect::<Vec<_>>(), [wanted]);
    }
}
