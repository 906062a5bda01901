# shellcheck shell=bash
# Sourced by the other scripts.

# apt_install PACKAGE...: installs those that are missing, through sudo unless run as root.
apt_install() {
    local package missing=() elevate=()
    if ! command -v apt-get >/dev/null; then
        echo "This script needs Debian or Ubuntu. Elsewhere, install the equivalents of: $*" >&2
        exit 1
    fi
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID == 0)); then
        echo "Installing with apt-get: ${missing[*]}"
    else
        echo "Using sudo to install with apt-get: ${missing[*]}"
        elevate=(sudo)
    fi
    "${elevate[@]}" apt-get update -qq
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# apt_offers PACKAGE: whether it is installed, or can be. Debian 13 has no oclgrind, for one.
apt_offers() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}
