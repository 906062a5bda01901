//! `repro_library.c`: one case through clFFT's own API, with its reference computed in the program.

use anyhow::Result;
use serde_json::json;

use super::api::NOMEMALLOC;
use super::callback::{Barriers, Callbacks};
use super::plan::layout;
use crate::case::{Case, Place, Precision, Side, Temp};
use crate::oracle::{Limit, Ports, Scalar};
use crate::template;

pub fn render(case: &Case, barriers: Barriers, hang_seconds: Option<u64>) -> Result<String> {
    let side = |side: Side| json!({ "layout": layout(case, &side).1, "real": side.real, "planar": side.planar, "row": side.extents[0], "strides": side.strides, "dist": side.dist });
    let (ports, texts) = (Ports::of(case), Callbacks::of(case, barriers));
    let callbacks =
        [("pre", case.pre, texts.pre, ports.pre), ("post", case.post, texts.post, ports.post)].into_iter().enumerate();
    let callbacks = callbacks.filter_map(|(index, (port, kind, text, buffer))| {
        let text = text?;
        Some(json!({
            "type": index, "port": port, "kind": kind.to_string(), "buffer": buffer,
            "name": text.name.to_string_lossy(), "source": text.source.to_string_lossy(), "local_bytes": text.local_bytes,
        }))
    });
    let values = json!({
        "id": case, "has_buffers": true, "n": case.n, "points": case.points(), "batch": case.batch, "kind": case.kind.to_string(),
        "real": Scalar::from(case.prec).c_name(), "doubles": case.prec == Precision::F64,
        "inverse": case.is_inverse(), "in_place": case.place == Place::In, "transposed": case.transposed,
        "scale": case.scale.map(|scale| format!("{:e}f", scale.get())),
        "nomemalloc": case.nomemalloc.then_some(NOMEMALLOC), "user_temp": case.tmp == Temp::User,
        "data": case.data.to_string(), "seed": case.seed,
        "input": side(case.input_side()), "output": side(case.output_side()), "result": side(case.result_side()),
        "pre": ports.pre.is_some(), "post": ports.post.is_some(), "callbacks": callbacks.collect::<Vec<_>>(),
        "ports": { "output": ports.output[0], "output_end": ports.output[0] + ports.output.len() },
        "sizes": Ports::sizes(case), "limit": Limit::for_points(case.points()), "hang_seconds": hang_seconds,
    });
    template::render("program.c", include_str!("program.c"), &values)
}
