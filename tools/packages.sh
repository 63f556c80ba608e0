# shellcheck shell=bash
# Sourced by the other scripts.

# shellcheck disable=SC2034 # They use it.
build_packages=(gcc libc6-dev make cmake)
# shellcheck disable=SC2034
wasm_packages=(clang lld wasi-libc libclang-rt-dev-wasm32)

# Installs those of the named Debian packages that are missing, and says so.
need_packages() {
    local missing=() package
    for package in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing Debian packages: ${missing[*]}"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the packages of package-lock.json, unless they are there. Arguments go to npm.
# shellcheck disable=SC2120 # They are optional.
need_node_packages() {
    command -v npm >/dev/null || need_packages npm
    npm ls "$@" >/dev/null 2>&1 || npm ci "$@" --ignore-scripts --no-audit --no-fund
}
