//! `repro.c`: a trace as one C file that needs only OpenCL.

use anyhow::Result;
use serde_json::{Value, json};

use crate::library::Purpose;
use crate::oracle::{Buffer, Check, Role, Scalar, Verdict};
use crate::template;
use crate::trace::{Argument, Launch, Trace};

/// With more values than this inside, the file would be too large to attach or to read.
const MOST_VALUES: usize = 1 << 16;

/// `None` where the data is too large.
pub fn render(
    trace: &Trace,
    title: &str,
    verdict: Verdict,
    purpose: &Purpose,
) -> Result<Option<String>> {
    let runs = verdict != Verdict::BuildFailure;
    let buffers = if runs { &trace.buffers[..] } else { &[] };
    if buffers.iter().map(Buffer::len).sum::<usize>() > MOST_VALUES {
        return Ok(None);
    }
    let largest = buffers
        .iter()
        .flat_map(Buffer::results)
        .map(|(_, want)| want.abs())
        .filter(|want| want.is_finite())
        .fold(0.0, f64::max);
    let launch = |launch: &Launch| {
        json!({
            "source": launch.source + 1, "kernel": launch.kernel, "global": launch.global, "local": launch.local,
            "offset": launch.offset, "options": launch.options, "args": launch.args.iter().map(argument).collect::<Vec<_>>(),
        })
    };
    let values = json!({
        "title": title, "sources": trace.sources, "runs": runs, "has_buffers": !buffers.is_empty(),
        "doubles": trace.needs_doubles(), "purpose": purpose,
        // Exact sizes let a checker such as Oclgrind see every bad access.
        "guard": if verdict == Verdict::StrayWrite { 65536 } else { 0 },
        "buffers": buffers.iter().map(|each| buffer(each, largest)).collect::<Vec<_>>(),
        "launches": trace.launches.iter().map(launch).collect::<Vec<_>>(),
    });
    template::render("repro.c", include_str!("repro.c"), &values).map(Some)
}

/// The size and the value, as `clSetKernelArg` takes them.
fn argument(argument: &Argument) -> String {
    match argument {
        Argument::Buffer(index) => format!("sizeof(cl_mem), &buffer{}", index + 1),
        Argument::Value(scalar, bytes) => {
            format!(
                "sizeof(cl_{0}), &(cl_{0}){{{1}}}",
                scalar.c_name(),
                number(scalar.read(bytes, 0), *scalar)
            )
        }
        Argument::Bytes(bytes) => {
            format!(
                "{}, (cl_uchar[]){{{}}}",
                bytes.len(),
                list(Scalar::U8.decode(bytes), Scalar::U8)
            )
        }
        Argument::Local(bytes) => format!("{bytes}, NULL"),
    }
}

fn number(value: f64, scalar: Scalar) -> String {
    match scalar {
        _ if value.is_nan() => "NAN".to_owned(),
        _ if value.is_infinite() => if value < 0.0 { "-INFINITY" } else { "INFINITY" }.to_owned(),
        Scalar::F32 => scalar.show(value) + "f",
        _ => scalar.show(value),
    }
}

fn list(values: Vec<f64>, scalar: Scalar) -> String {
    let line = |values: &[f64]| {
        values
            .iter()
            .map(|&value| number(value, scalar))
            .collect::<Vec<_>>()
            .join(", ")
    };
    values
        .chunks(8)
        .map(line)
        .collect::<Vec<_>>()
        .join(",\n    ")
}

fn buffer(buffer: &Buffer, largest: f64) -> Value {
    let expectation = buffer.expectation();
    let expected = expectation.and_then(|expectation| expectation.values.clone());
    let is_own_type = expected
        .iter()
        .flatten()
        .all(|&value| value.is_nan() || buffer.scalar.round(value) == value);
    let roles = expectation
        .map(|expectation| &expectation.roles)
        .filter(|roles| roles.iter().any(|&role| role != Role::Result));
    let allowed_eps = expectation.map_or(0.0, |expectation| {
        expectation
            .limit
            .worst
            .unwrap_or(expectation.limit.l2 * 4.0)
    });
    json!({
        "name": buffer.name, "type": buffer.scalar.c_name(), "len": buffer.len(), "input": buffer.check == Check::Unchanged,
        "initial": buffer.bytes.iter().any(|&byte| byte != Buffer::BLANK).then(|| list(buffer.scalar.decode(&buffer.bytes), buffer.scalar)),
        "expected": expected.map(|values| list(values, if is_own_type { buffer.scalar } else { Scalar::F64 })),
        "slack": expectation.and_then(|expectation| expectation.slack.clone()).map(|slack| list(slack, Scalar::F64)),
        "roles": roles.map(|roles| roles.iter().map(|&role| char::from(b'0' + u8::from(role))).collect::<String>()),
        "tolerance": format!("{:.2e}", allowed_eps * buffer.scalar.epsilon().unwrap_or(0.0) * largest),
    })
}
