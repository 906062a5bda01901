//! The passes, in the order that needs the fewest tries on the faulty driver.

use kernels::syntax::Source;

use super::{
    Change, aggregates, control, early_output, exchanges, expressions, functions, statements,
    structs, tables, text, tidy, types, variables,
};

/// A kind of change.
#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub find: fn(&Source) -> Vec<Change>,
    /// How many changes to try at once, at first.
    pub first_run: usize,
    /// Whether a change that was refused is tried again while its line stays the same.
    pub retries: bool,
}

impl Pass {
    const fn retrying(self) -> Self {
        Self {
            retries: true,
            ..self
        }
    }
}

macro_rules! pass {
    ($find:path, $first_run:expr) => {
        Pass {
            name: stringify!($find),
            find: $find,
            first_run: $first_run,
            retries: false,
        }
    };
}

const ALL: usize = usize::MAX;

pub const TABLES: Pass = pass!(expressions::drop_tables, ALL);
pub const CASTS: Pass = pass!(variables::cast_pointers, ALL).retrying();
pub const BARRIERS: Pass = pass!(statements::delete_barriers, ALL).retrying();

/// What compilers do anyway. It seldom affects a fault, so all of it is tried as one candidate.
pub const NORMALISING: [Pass; 7] = [
    pass!(statements::drop_qualifiers, ALL),
    pass!(aggregates::expand_typedefs, ALL),
    pass!(functions::inline_cheap_calls, ALL),
    pass!(aggregates::split_aggregates, ALL),
    pass!(variables::propagate, ALL),
    pass!(variables::initialise_at_declaration, ALL),
    pass!(statements::delete_repeated_barriers, ALL),
];

/// A build failure needs no output and no defined values, so most of its source goes at once.
pub const FOR_BUILDS: [Pass; 5] = [
    pass!(text::delete_statements, ALL).retrying(),
    pass!(text::delete_items, ALL).retrying(),
    pass!(statements::delete_simple, ALL).retrying(),
    pass!(statements::delete_compound, ALL).retrying(),
    pass!(statements::delete_declarations, ALL).retrying(),
];

/// Leaves few outputs, and straight-line code that any number of work-items can run.
pub const OUTLINE: [Pass; 6] = [
    pass!(text::delete_statements, ALL).retrying(),
    pass!(text::delete_items, ALL).retrying(),
    pass!(expressions::group_ids_to_zero, ALL),
    pass!(statements::delete_guards, ALL),
    pass!(statements::delete_outputs, ALL),
    pass!(statements::delete_calls, ALL),
];

/// Removes the bulk, while every try is still slow.
pub const COARSE: [Pass; 10] = [
    pass!(tables::shorten_lists, 1),
    pass!(statements::unwrap, ALL),
    pass!(statements::unwrap_switches, ALL),
    pass!(functions::inline_any_call, ALL),
    pass!(expressions::inputs_to_constants, ALL),
    pass!(structs::unwrap_structs, ALL),
    pass!(statements::unwrap_else, 1),
    pass!(exchanges::bypass, 2),
    pass!(expressions::stored_values_to_operands, 1),
    pass!(aggregates::vectors_to_scalars, 1),
];

/// Passes that free whole statements come before those that only shorten one.
pub const FINE: [Pass; 18] = [
    pass!(statements::delete_simple, ALL).retrying(),
    BARRIERS,
    pass!(statements::delete_compound, 1),
    pass!(statements::delete_results_of_calls, 1),
    pass!(control::jumps_to_branches, 1),
    pass!(control::loops_to_branches, 1),
    pass!(control::switches_to_branches, 1),
    pass!(expressions::stored_values_to_constants, 1),
    pass!(expressions::indices_to_zero, ALL),
    pass!(expressions::to_operands, 1),
    pass!(expressions::merge_stores, 1),
    pass!(expressions::exchanges_to_constants, 1),
    pass!(expressions::fixed_loads, 1),
    pass!(variables::unify, 1),
    pass!(expressions::to_constants, 1),
    pass!(variables::propagate_freely, 1),
    pass!(types::integers_to_int, ALL),
    pass!(expressions::smaller_numbers, 1),
];

/// Tried where a round has changed nothing.
pub const DETOURS: [Pass; 5] = [
    pass!(tables::reads_to_items, 1),
    pass!(expressions::reads_to_large_numbers, 1),
    pass!(early_output::output_early, 1),
    pass!(control::unroll_twice, 1),
    pass!(control::repeat_in_place_of_jumps, 1),
];

/// Tried once the others are done, with no tidying: the fault may lie in code that tidying removes.
pub const LAST: [Pass; 6] = [
    pass!(expressions::built_ins_to_constants, 1),
    pass!(aggregates::vectors_to_scalars, 1).retrying(),
    pass!(statements::delete_simple, 1).retrying(),
    pass!(statements::delete_declarations, 1).retrying(),
    pass!(text::delete_directives, ALL),
    pass!(tidy::each_rule, ALL).retrying(),
];

/// These only make the result easier to read.
pub const LAYOUT: [Pass; 3] = [
    pass!(variables::shorten_names, ALL),
    pass!(variables::join_declarations, ALL),
    pass!(statements::drop_braces, ALL),
];

/// For undefined behaviour, whose statements have to stay as they are.
pub const DELETIONS: [Pass; 8] = [
    pass!(statements::delete_calls, ALL).retrying(),
    pass!(tidy::each_rule, ALL).retrying(),
    pass!(statements::delete_simple, ALL).retrying(),
    pass!(statements::delete_compound, 1).retrying(),
    pass!(statements::delete_declarations, 4).retrying(),
    pass!(statements::unwrap, ALL).retrying(),
    pass!(text::delete_directives, ALL),
    pass!(text::delete_statements, ALL).retrying(),
];

#[cfg(test)]
mod tests {
    use super::*;
    use fft::garble::garble;
    use kernels::syntax::{format, tokens};

    #[test]
    fn every_pass_edits_within_any_text_and_formatting_keeps_its_tokens() {
        let kernel = "#define TWICE(a) ((a) * 2)
            #define BODY { barrier(1); }
            typedef struct { int a, b; } pair; typedef uint count_t;
            __constant float2 table[2] = {(float2)(1, 0), (float2)(0, 1)};
            void wait() BODY
            void put(__local float *to, uint at, float2 *value) { to[at + 0] = (*value).x / 1; wait(); }
            __kernel void k(__global float2 *restrict out, count_t count) {
              __local float lds[8];
              uint me = get_local_id(0), other;
              float2 sum = table[me % 2];
              pair both; both.a = 1;
              other = TWICE(me) - 3 * both.a;
              for (int i = 0; i < 2; i++) if (me < count) { put(lds, other, &sum); } else sum.y = 2.5f;
              out[me].x = lds[7 - me]; out[me].y = sum.y;
            }";
        garble(&[kernel], 120, |text| {
            let source = Source::parse(text);
            let passes = [
                &[TABLES, CASTS][..],
                &NORMALISING,
                &FOR_BUILDS,
                &OUTLINE,
                &COARSE,
                &FINE,
                &DETOURS,
                &LAST,
                &LAYOUT,
                &DELETIONS,
            ];
            for change in passes.concat().iter().flat_map(|pass| (pass.find)(&source)) {
                let is_inside = |at| text.is_char_boundary(at);
                assert!(
                    change
                        .iter()
                        .all(|edit| is_inside(edit.range.start) && is_inside(edit.range.end))
                );
                source.edited(change);
            }
            tidy::fully(Source::parse(text), "", &["k"]);
            let words = |text: &str| {
                tokens(text)
                    .flat_map(|token| token.as_str().split_whitespace())
                    .collect::<String>()
            };
            assert!(source.error.is_some() || words(&format(text)) == words(text));
        });
    }
}
