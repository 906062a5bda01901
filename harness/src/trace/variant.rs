//! Rewrites that keep a valid kernel's meaning. One that changes the result points at the driver.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Argument, Trace};
use crate::syntax::{Edit, Source, descendants, identifiers, named_children};

/// Bytes by which a local argument grows: one element of the widest built-in type.
const WIDEST_ELEMENT: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    OptDisable,
    LocalShift,
    VolatileLocal,
    NoRestrict,
    NoInline,
    FullFence,
}

impl Variant {
    pub const OPT_DISABLE: &str = "-cl-opt-disable";

    pub fn description(self) -> &'static str {
        match self {
            Self::OptDisable => "build with -cl-opt-disable",
            Self::LocalShift => {
                "grow each local array by one element, and move every access up by one"
            }
            Self::VolatileLocal => "declare all local memory volatile",
            Self::NoRestrict => "drop restrict from every pointer",
            Self::NoInline => "drop the always_inline attribute",
            Self::FullFence => "make every barrier fence global memory as well as local",
        }
    }

    /// The rewritten trace, or `None` where the variant changes nothing or could change the meaning.
    pub fn apply(self, trace: &Trace) -> Option<Trace> {
        let mut changed = trace.clone();
        for source in &mut changed.sources {
            *source = match self {
                Self::OptDisable => continue,
                Self::LocalShift => shift_locals(source)?,
                Self::VolatileLocal => {
                    replace_words(source, &["__local", "local"], "volatile __local")
                }
                Self::NoRestrict => {
                    replace_words(source, &["restrict", "__restrict", "__restrict__"], "")
                }
                Self::NoInline => {
                    replace_words(source, &["always_inline", "__always_inline__"], "")
                }
                Self::FullFence => replace_words(
                    source,
                    &["CLK_LOCAL_MEM_FENCE"],
                    "(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
                ),
            };
        }
        for launch in &mut changed.launches {
            if self == Self::OptDisable && !launch.options.contains(Self::OPT_DISABLE) {
                launch.add_options(Self::OPT_DISABLE);
            }
            for argument in &mut launch.args {
                if let (Self::LocalShift, Argument::Local(bytes)) = (self, argument) {
                    *bytes += WIDEST_ELEMENT;
                }
            }
        }
        (changed.sources != trace.sources
            || (self == Self::OptDisable && changed.launches != trace.launches))
            .then_some(changed)
    }
}

fn replace_words(text: &str, words: &[&str], replacement: &str) -> String {
    let found = identifiers(text).filter(|word| words.contains(&word.as_str()));
    Source::parse(text).edited(found.map(|word| Edit {
        range: word.range(),
        text: replacement.to_owned(),
    }))
}

/// Each local array's name comes to stand for its second element onwards. Accesses through
/// pointers that were made from it move with it, in whichever function they happen.
fn shift_locals(text: &str) -> Option<String> {
    let source = Source::parse(text);
    // Shifted memory is aligned only for its own elements, so a cast to another type may not hold.
    let mut casts = source.all("type_descriptor").map(|node| source.of(node));
    let recast = casts.any(|cast| cast.contains("local") && !cast.contains("char"));
    let mut edits = Vec::new();
    for kernel in source
        .all("function_definition")
        .filter(|&function| source.is_qualified(function, "kernel"))
    {
        let body = kernel.child_by_field_name("body")?;
        for parameter in Source::parameters(kernel)
            .into_iter()
            .filter(|&parameter| source.is_qualified(parameter, "local"))
        {
            let name = source.name(parameter);
            let step = if recast || source.field(parameter, "type") == "void" {
                format!(" {name} = (__local void *)((__local uchar *){name} + {WIDEST_ELEMENT});")
            } else {
                format!(" {name} += 1;")
            };
            edits.push(Edit::insert(body.start_byte() + 1, step));
        }
        for (declaration, array) in source.local_arrays(kernel) {
            let name = Source::name_node(array)?;
            let outermost = name.parent()?;
            let size = outermost.child_by_field_name("size")?;
            let rows = &text[outermost.end_byte()..array.end_byte()];
            let (element, name) = (source.field(declaration, "type"), source.of(name));
            let whole_array_used = descendants(body).any(|node| {
                let takes_whole = node.kind() == "sizeof_expression"
                    || (node.kind() == "pointer_expression"
                        && source.field(node, "operator") == "&");
                takes_whole
                    && named_children(node)
                        .iter()
                        .any(|&operand| source.of(operand).trim_matches(['(', ')', ' ']) == name)
            });
            let cast_here = source.all("cast_expression").any(|cast| {
                identifiers(source.field(cast, "value")).any(|word| word.as_str() == name)
            });
            if whole_array_used || (recast && (cast_here || source.local_arrays(kernel).len() > 1))
            {
                return None;
            }
            let volatile = if source.is_qualified(declaration, "volatile") {
                "volatile "
            } else {
                ""
            };
            edits.push(Edit::replace(
                array,
                format!("{name}_whole[({}) + 1]{rows}", source.of(size)),
            ));
            edits.push(Edit::insert(
                declaration.end_byte(),
                format!(" {volatile}__local {element} (*{name}){rows} = {name}_whole + 1;"),
            ));
        }
    }
    Some(source.edited(edits))
}
