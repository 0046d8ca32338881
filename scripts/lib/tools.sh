# shellcheck shell=bash
# Set-up for the scripts beside this folder. Each need_* function makes one tool ready, from the
# first source that has it: the PATH, the tool cache, rustup, conda-forge, Trunk's download, then
# cargo install.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# Outside the checkout, so that a fresh clone reuses it.
TOOLS=${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:$TOOLS/cargo/bin:$TOOLS/conda/bin
TRUNK_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/trunk
[[ $OSTYPE != darwin* ]] || TRUNK_CACHE=$HOME/Library/Caches/dev.trunkrs.trunk

# conda-forge has no wasm target for the oldest Rust that we support.
CONDA_RUST=1.96.0
# Its standard library for 64-bit Arm is not to be had for a later Rust than this.
ARM_RUST=1.94.0
TRUNK=0.21.14
# Debian 12's, 108, fails on our wasm.
BINARYEN=121
DOWNLOAD_SECONDS=20
RUFF=0.17.8
MYPY=2.5.0
TYPESCRIPT=5.9.3

say() { printf 'ninefold: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

give_up() {
    say "cannot go on. Install $1, then run this again."
    exit 1
}

# at_least VERSION MINIMUM
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]; }

# The first word of `TOOL --version` that starts with a digit, or nothing.
version_of() {
    "$1" --version 2>/dev/null | awk '{ for (i = 1; i <= NF; i++) if ($i ~ /^[0-9]/) { print $i; exit } }' || true
}

# within SECONDS COMMAND...: stops the command if it takes longer. macOS has no `timeout`.
within() {
    local tenths
    "${@:2}" &
    for ((tenths = 0; tenths < $1 * 10; tenths++)); do
        kill -0 $! 2>/dev/null || break
        sleep 0.1
    done
    kill $! 2>/dev/null || true
    wait $!
}

from_conda() { from_conda_into "$TOOLS/conda" "$@"; }

# from_conda_into FOLDER PACKAGE...
from_conda_into() {
    local conda verb=create prefix=$1
    shift
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return
    [[ ! -d $prefix/conda-meta ]] || verb=install
    say "installing $* from conda-forge into $prefix"
    "$conda" "$verb" --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2
    local status=$?
    hash -r
    return $status
}

# Only as root: a set-up script should not ask for a password.
from_apt() {
    [[ $EUID == 0 ]] && has apt-get || return
    say "installing $* with apt-get"
    if [[ -z ${apt_is_refreshed-} ]]; then
        apt-get update -qq >&2 || say "could not refresh the package lists; trying the ones at hand"
        apt_is_refreshed=yes
    fi
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# from_cargo CRATE VERSION [OPTION...]. A debug build takes a sixth of the time and runs fast enough.
from_cargo() {
    say "building $1 $2 into $TOOLS/cargo, which takes a few minutes"
    CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --debug --root "$TOOLS/cargo" --version "$2" "$1" "${@:3}" || return
    hash -r
}

# from_trunk wasm-bindgen|wasm-opt: has Trunk download the tool into its own cache. Trunk does that
# only in the course of a build, so it is given an empty program to build.
from_trunk() {
    local work level=0
    find_version trunk trunk_fits && [[ ${TRUNK_OFFLINE-} != true ]] || return
    say "asking Trunk to download $1"
    [[ $1 != wasm-opt ]] || level=1
    work=$(mktemp -d)
    mkdir "$work/src"
    echo 'fn main() {}' >"$work/src/main.rs"
    # Unless it is stripped, wasm-bindgen refuses a program that does not use it.
    printf '[package]\nname = "empty"\n[profile.release]\nstrip = true\n' >"$work/Cargo.toml"
    echo "<html><head><link data-trunk rel=rust data-wasm-opt=$level></head><body></body></html>" >"$work/index.html"
    printf '[tools]\nwasm_bindgen = "%s"\nwasm_opt = "version_%s"\n' "$(locked_bindgen)" "$BINARYEN" >"$work/Trunk.toml"
    # Trunk sets no time limit, and a firewall may leave it without an answer.
    within "$DOWNLOAD_SECONDS" trunk build --release --skip-version-check --config "$work" &>"$work/log" || true
    rm -rf "$work"
}

# from_npm PACKAGE VERSION. Prints the package's folder.
from_npm() {
    local prefix=$TOOLS/npm/$1-$2
    if [[ ! -f $prefix/installed ]]; then
        has npm || from_conda nodejs || return
        say "installing $1 $2 from npm into $prefix"
        npm install --silent --prefix "$prefix" --no-audit --no-fund "$1@$2" >&2 || return
        touch "$prefix/installed"
    fi
    echo "$prefix/node_modules/$1"
}

# Prints the path of TypeScript's compiler.
find_tsc() {
    local folder
    folder=$(from_npm typescript "$TYPESCRIPT") || give_up "Node.js with npm, to fetch TypeScript"
    echo "$folder/bin/tsc"
}

# from_pypi NAME REQUIREMENT...: makes $TOOLS/python/NAME an environment with just these.
from_pypi() {
    local prefix=$TOOLS/python/$1 wanted=${*:2}
    [[ -x $prefix/bin/python && -f $prefix/installed && $(<"$prefix/installed") == "$wanted" ]] && return
    python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv || return
    say "installing $wanted from PyPI into $prefix"
    python3 -m venv --clear "$prefix" || return
    "$prefix/bin/pip" install --quiet --disable-pip-version-check --no-compile "${@:2}" >&2 || return
    echo "$wanted" >"$prefix/installed"
}

rust_is_recent() {
    at_least "$(version_of "$1")" "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
}

rust_builds_wasm() {
    rust_is_recent "$1" && [[ -d $("$1" --print target-libdir --target wasm32-unknown-unknown) ]]
}

use_conda_rust() {
    rust_builds_wasm "$TOOLS/conda/bin/rustc" ||
        from_conda "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" || return
    PATH=$TOOLS/conda/bin:$PATH
}

need_rust() {
    has cc || from_apt build-essential || give_up "a C compiler (cc), which Rust links with"
    rust_builds_wasm rustc && return
    if has rustup && rust_is_recent rustc && ! rust_builds_wasm "$TOOLS/conda/bin/rustc"; then
        say "adding the wasm target with rustup"
        rustup --quiet target add wasm32-unknown-unknown && rust_builds_wasm rustc && return
    fi
    use_conda_rust && return
    has rustup || give_up "rustup (https://rustup.rs)"
    rust_is_recent rustc || give_up "a current Rust (rustup update stable)"
    give_up "Rust's wasm target (rustup target add wasm32-unknown-unknown)"
}

# Into $TOOLS/arm, so that it shadows no other Rust.
need_arm_rust() {
    [[ $(version_of "$TOOLS/arm/bin/rustc") == "$ARM_RUST" ]] && return
    from_conda_into "$TOOLS/arm" "rust=$ARM_RUST" "rust-std-aarch64-unknown-linux-gnu=$ARM_RUST" ||
        give_up "micromamba"
}

need_arm_emulator() {
    has qemu-aarch64 && has aarch64-linux-gnu-gcc && [[ -d /usr/aarch64-linux-gnu/include ]] && return
    from_apt --no-install-recommends qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross ||
        give_up "qemu-user and gcc-aarch64-linux-gnu"
}

# find_version TOOL TEST: puts first on the PATH a copy of TOOL whose version passes TEST.
find_version() {
    local copy
    for copy in "$(command -v "$1")" "$TOOLS"/{cargo,conda}/bin/"$1" "$TRUNK_CACHE/$1"-*/{,bin/}"$1"; do
        if "$2" "$(version_of "$copy")"; then
            [[ $copy == "$(command -v "$1")" ]] || PATH=${copy%/*}:$PATH
            return
        fi
    done
    return 1
}

trunk_fits() { at_least "$1" "$TRUNK"; }

need_trunk() {
    find_version trunk trunk_fits && return
    from_conda "trunk=$TRUNK" || from_cargo trunk "$TRUNK" --locked || true
    find_version trunk trunk_fits || give_up "Trunk $TRUNK (cargo install --locked trunk)"
}

locked_bindgen() { awk -F '"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock; }
bindgen_fits() { [[ $1 == "$(locked_bindgen)" ]]; }

need_bindgen() {
    find_version wasm-bindgen bindgen_fits && return
    from_trunk wasm-bindgen && find_version wasm-bindgen bindgen_fits && return
    from_cargo wasm-bindgen-cli "$(locked_bindgen)" --bin wasm-bindgen || true
    find_version wasm-bindgen bindgen_fits || give_up "wasm-bindgen-cli $(locked_bindgen)"
}

binaryen_fits() { at_least "$1" "$BINARYEN"; }

# Puts a recent wasm-opt on the PATH. Trunk's download lacks binaryen's other programs, so it comes last.
need_binaryen() {
    find_version wasm-opt binaryen_fits && return
    ! has wasm-opt || say "$(command -v wasm-opt) is version $(version_of wasm-opt), and $BINARYEN or later is needed"
    from_conda "binaryen=$BINARYEN" || from_trunk wasm-opt || true
    find_version wasm-opt binaryen_fits || give_up "binaryen $BINARYEN or later, for wasm-opt"
}

# Into $TOOLS/python/lints. mypy needs the libraries for their types, and does without PyTorch,
# which is too large.
need_python_lints() {
    local libraries
    mapfile -t libraries < <(grep -E '^[A-Za-z]' training/requirements.txt | grep -v '^torch')
    from_pypi lints "ruff==$RUFF" "mypy==$MYPY" "${libraries[@]}" || give_up "Python 3.11 with venv"
}

need_build_tools() {
    local esbuild
    need_rust
    need_trunk
    need_bindgen
    need_binaryen
    if ! has esbuild && esbuild=$(from_npm esbuild 0.28.0); then
        PATH=$PATH:$esbuild/bin
    fi
    # Trunk's own `cargo metadata` is silent while it downloads, which looks like a hang.
    cargo fetch
}
