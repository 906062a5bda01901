# shellcheck shell=bash
# Sourced by the other scripts: the cache folder, and installing into it from conda-forge.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/fftfuzz"
# What `ci/setup --user` installs. fftfuzz looks there by itself.
user_prefix="$cache/drivers/user"

# Runs ci/setup, unless `ci/setup --user` has been run. Then the C compiler is shown what that has installed.
set_up() {
    if [[ ! -d $user_prefix ]]; then
        ci/setup
        return
    fi
    ci/setup --user
    export CPATH="$user_prefix/include" LIBRARY_PATH="$user_prefix/lib" LD_RUN_PATH="$user_prefix/lib"
}

# conda_create PREFIX ARGUMENT...: a new environment of packages from conda-forge.
conda_create() {
    local prefix=$1 installer
    shift
    if ! installer=$(type -P micromamba || type -P mamba || type -P conda); then
        echo "$0: ${*: -1} comes from conda-forge. Install micromamba, mamba or conda, and run this again." >&2
        exit 1
    fi
    echo "Installing in $prefix: $*" >&2
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# The version of rustc, such as 1.95.0.
rust_version() {
    rustc --version --verbose | sed -n 's/^release: //p'
}

# has_rust_target TARGET: whether rustc has that target's standard library.
has_rust_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# build_vkfft_adapter COMPILER OUTPUT FLAG...: against the system's VkFFT, and with none of its other headers.
build_vkfft_adapter() {
    local compiler=$1 output=$2 headers
    shift 2
    echo "Building $(basename "$output")" >&2
    headers=$(mktemp --directory)
    cp -R /usr/include/CL /usr/include/vkFFT* "$headers"
    "$compiler" -shared -fPIC -s -w -I"$headers" -o "$output" "$(dirname "${BASH_SOURCE[0]}")/../harness/adapters/vkfft.c" "$@" -lm
    rm -r "$headers"
}
