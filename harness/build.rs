//! `cases/` is built into the program, and Cargo would not notice a change there by itself.

fn main() {
    println!("cargo::rerun-if-changed=cases");
}
