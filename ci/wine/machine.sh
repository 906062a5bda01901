# shellcheck shell=bash
# Sourced after ci/wine/toolchain.sh: a Wine prefix with Intel's Windows driver, Khronos's loader and clFFT.

windows="${cache:?}/windows"
# Headers and libraries, for building C programs.
kit="$windows/kit"

export WINEPREFIX="$windows/prefix" WINEDEBUG=-all WINEPATH="Z:$kit/bin"
# Without opencl=n, Wine would pass the calls on to this machine's Linux drivers.
export WINEDLLOVERRIDES='opencl=n;mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d'

# Later releases refuse many of clFFT's kernels, and earlier ones do not load under Wine.
install_intel_driver() {
    local wheel draft="$windows/intel.draft"
    [[ -d $windows/intel ]] && return
    echo "Installing Intel's OpenCL driver for Windows in $windows/intel"
    python3 -m pip download --quiet --disable-pip-version-check --platform win_amd64 --only-binary=:all: \
        --dest "$draft/wheels" intel-opencl-rt==2025.3.3
    for wheel in "$draft"/wheels/{intel_opencl,tbb,tcm}*.whl; do
        unzip -qoj "$wheel" '*/Library/bin/*' -d "$draft"
    done
    rm -r "$draft/wheels"
    mv "$draft" "$windows/intel"
}

# fetch_clfft FOLDER: the source of the distribution's package. The system's lists of packages stay as they are.
fetch_clfft() (
    mkdir -p "$1/lists/partial"
    cd "$1" || exit
    apt-cache madison libclfft2 | awk '{ sub("/", " ", $6); print "deb-src", $5, $6; exit }' >sources.list
    local own=(-qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=/dev/null)
    own+=(-o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD" -o APT::Sandbox::User="$(id -un)")
    apt-get "${own[@]}" update
    apt-get "${own[@]}" source --download-only clfft
    tar --extract --strip-components=1 --file clfft_*.orig.tar.*
)

# With its assertions, as Debian builds it. Its own build files expect Microsoft's compiler on Windows.
install_clfft() {
    local source="$windows/clfft.draft"
    [[ -f $kit/bin/clFFT.dll ]] && return
    echo "Building clFFT.dll"
    mkdir -p "$kit"/{bin,include,lib}
    cp -R /usr/include/CL /usr/include/clFFT{,.version}.h "$kit/include"
    cp "$windows/intel/OpenCL.dll" "$kit/lib"
    fetch_clfft "$source"
    (
        cd "$source/src/library" || exit
        local flags=(-w -DUNICODE -DCLFFT_EXPORTS -DCL_TARGET_OPENCL_VERSION=120 -I../include -I"$kit/include")
        echo "#include <sdkddkver.h>" >../include/SDKDDKVer.h
        "${mingw:?}-gcc" -c "${flags[@]}" md5sum.c
        find . -name '*.cpp' ! -name dllmain.cpp -print0 |
            xargs -0 -n 1 -P "$(nproc)" "$mingw-g++" -c -std=gnu++11 -fpermissive "${flags[@]}"
        "$mingw-g++" -shared -static -s -o clFFT.dll ./*.o "$kit/lib/OpenCL.dll" -Wl,--out-implib,"$kit/lib/libclFFT.dll.a"
        mv clFFT.dll "$kit/bin"
    )
    rm -r "$source"
}

install_prefix() {
    local system="$WINEPREFIX/drive_c/windows/system32" khronos='HKLM\SOFTWARE\Khronos\OpenCL'
    [[ -f $WINEPREFIX/ready ]] && return
    echo "Making a Wine prefix in $WINEPREFIX"
    wineboot --init >/dev/null 2>&1
    winecfg -v win10
    cp "$windows/intel/OpenCL.dll" "$system/opencl.dll"
    [[ -f $system/bcryptprimitives.dll ]] ||
        "$mingw-gcc" -shared -o "$system/bcryptprimitives.dll" "$(dirname "${BASH_SOURCE[0]}")/prng.c" -ladvapi32
    wine reg add "$khronos\\Vendors" /v "$(winepath --windows "$windows/intel/intelocl64.dll")" /t REG_DWORD /d 0 /f
    # Every process under Wine is elevated, so the loader takes a layer only from the registry.
    wine reg add "$khronos\\Layers" /v "C:\\users\\$(id -un)\\AppData\\Local\\fftfuzz\\capture.dll" /t REG_DWORD /d 0 /f
    touch "$WINEPREFIX/ready"
}

# With no compiler to build it, fftfuzz takes VkFFT's adapter from the path.
install_vkfft_adapter() {
    local adapter="$kit/bin/fftfuzz-vkfft.dll"
    [[ $adapter -nt ${root:?}/harness/adapters/vkfft.c && $adapter -nt $root/harness/adapters/fftfuzz_adapter.h ]] && return
    build_vkfft_adapter "$mingw-gcc" "$adapter" "$kit/lib/OpenCL.dll"
}

use_windows_machine() {
    apt_install wine wine64 g++-mingw-w64-x86-64-win32 unzip python3-pip libclfft-dev libvkfft-dev opencl-c-headers
    install_intel_driver
    install_clfft
    install_vkfft_adapter
    install_prefix
}

# Under Wine there is no compiler, so the tests get the programs that they would have built.
build_test_programs() {
    local source
    for source in "${root:?}"/harness/tests/system/*.c; do
        "$mingw-gcc" -Wall -o "$kit/bin/$(basename "$source" .c).exe" "$source" -I"$kit/include" -L"$kit/lib" -lOpenCL
    done
    export FFTFUZZ_TEST_PROGRAMS="Z:$kit/bin"
}
