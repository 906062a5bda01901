# shellcheck shell=bash
# Sourced after ci/apt.sh and ci/common.sh: what it takes to build for Windows on Linux.

windows_target=x86_64-pc-windows-gnu
export mingw=x86_64-w64-mingw32

# build_standard_library SYSROOT: from the source of this very rustc, which conda-forge has.
build_standard_library() {
    local sysroot=$1 library part
    local draft="$sysroot/draft" place="$sysroot/lib/rustlib/$windows_target"
    [[ -d $sysroot/source ]] || conda_create "$sysroot/source" --no-deps "rust-src=$(rust_version)"
    library="$sysroot/source/lib/rustlib/src/rust/library"
    echo "Building Rust's standard library for $windows_target" >&2
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zforce-unstable-if-unmarked CARGO_PROFILE_RELEASE_DEBUG=false \
        __CARGO_DEFAULT_LIB_METADATA=standard \
        cargo build --quiet --release --target "$windows_target" --target-dir "$draft" \
        --manifest-path "$library/sysroot/Cargo.toml" --features backtrace,panic-unwind
    mkdir -p "$draft/lib" "$place"
    cp "$draft/$windows_target"/release/deps/*.rlib "$draft/lib"
    for part in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$windows_target" --emit=obj -Awarnings \
            -o "$draft/lib/$part.o" "$library/rtstartup/$part.rs"
    done
    mv "$draft/lib" "$place"
    rm -rf "$draft" "$sysroot/source"
}

# After this, cargo builds with --target $windows_target.
use_windows_toolchain() {
    local sysroot
    apt_install gcc-mingw-w64-x86-64-win32 >&2
    sysroot="${cache:?}/windows/rust-$(rust_version)"
    if has_rust_target "$windows_target"; then
        return
    fi
    if [[ ! -d $sysroot ]] && rustup --quiet target add "$windows_target" 2>/dev/null; then
        return
    fi
    [[ -d $sysroot/lib/rustlib/$windows_target/lib ]] || build_standard_library "$sysroot"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="--sysroot=$sysroot"
}
