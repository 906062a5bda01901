//! A case in the library's own words, for its maintainer to read in a bug report.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::Choice;
use super::clfft::layout;
use crate::case::{Case, Usage};
use crate::template;

impl Choice {
    /// The calls or options that make the plan. `None` for an adapter, whose library's words are not known.
    pub fn spell(&self, case: &Case) -> Result<Option<String>> {
        let text = match self {
            Self::Clfft(_) => include_str!("clfft/spelling.c"),
            Self::Vkfft(_) => include_str!("adapter/vkfft_spelling.c"),
            Self::Adapter(_) => return Ok(None),
        };
        let keys: BTreeMap<_, _> = case
            .settings()
            .map(|(key, value)| (key.to_string(), value))
            .collect();
        let sides = [case.input_side(), case.output_side()];
        let values = json!({
            "keys": keys, "n": case.n, "batch": case.batch, "kind": case.kind.to_string(), "inverse": case.is_inverse(),
            "strides": sides.each_ref().map(|side| &side.strides), "distances": sides.each_ref().map(|side| side.dist),
            "layouts": sides.each_ref().map(|side| layout(case, side).1), "is_used_once": case.usage == Usage::Once,
        });
        template::render("spelling.c", text, &values).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(library: &str, id: &str) -> String {
        let library: Choice = library.parse().unwrap();
        library.spell(&id.parse().unwrap()).unwrap().unwrap()
    }

    #[test]
    fn a_case_is_spelled_as_calls_to_clfft() {
        let text = spelled("clfft", "n=4x6,kind=r2c,prec=f64,ostride=2x8,post=mul");
        for part in [
            "CLFFT_2D, (size_t[]){4, 6}",
            "CLFFT_DOUBLE",
            "CLFFT_REAL, CLFFT_HERMITIAN_INTERLEAVED",
            "OutStride(plan, CLFFT_2D, (size_t[]){2, 8}",
            "POSTCALLBACK",
        ] {
            assert!(text.contains(part), "{text}");
        }
        assert!(!text.contains("PRECALLBACK"), "{text}");
    }

    #[test]
    fn the_options_of_vkfft_include_those_that_the_adapter_always_sets() {
        let text = spelled("vkfft", "n=29,kind=dct4");
        assert!(
            text.contains("performDCT = 4") && text.contains("makeForwardPlanOnly = 1"),
            "{text}"
        );
    }
}
