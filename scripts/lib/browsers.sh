# shellcheck shell=bash
# Set-up and running of what needs a browser.

# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

# Always the whole workspace: another choice of packages changes features, and builds the engine again.
CARGO_TEST=(cargo test --workspace --profile suite)

has_chromium() { has chromedriver; }
has_firefox() { has firefox || has firefox-esr; }
has_webkit() { has WebKitWebDriver; }

need_chromium() {
    has_chromium || from_apt chromium chromium-driver || give_up "Chromium with chromedriver"
}

need_firefox() {
    has_firefox || from_apt firefox-esr || give_up "Firefox"
    has geckodriver || from_conda geckodriver || from_cargo geckodriver 0.36.0 || give_up "geckodriver"
}

need_webkit() {
    has_webkit || from_apt webkit2gtk-driver || give_up "WebKitWebDriver (webkit2gtk-driver)"
    has xvfb-run && has xauth || from_apt xvfb xauth || give_up "xvfb"
}

# Names the browser to test in. Chromium comes first, because only it can run every test.
best_browser() {
    if has_chromium || from_apt chromium chromium-driver; then
        echo chromium
    elif has_firefox; then
        echo firefox
    elif has_webkit; then
        echo webkit
    else
        give_up "Chromium with chromedriver"
    fi
}

# test_in BROWSER [OPTION...]: tests the built site. Chromium runs all the tests, and the others
# those that need none of its own tools. Options go to the tests' program.
test_in() {
    local axe test=("${CARGO_TEST[@]}" --test page -- "${@:2}")
    if [[ $1 == chromium ]]; then
        axe=$(from_npm axe-core 4.11.0) || give_up "Node.js with npm, to fetch axe-core"
        NINEFOLD_AXE=$axe/axe.min.js with_browser "$1" "${test[@]}"
    else
        with_browser "$1" "${test[@]}" flows:: back:: saving:: sharing:: release::
    fi
}

# run_on_site PROGRAM [ARGUMENT...]: builds the site, and runs a program of tests/src/bin on it.
run_on_site() {
    need_build_tools
    need_chromium
    trunk build --release >&2
    NINEFOLD_BROWSER=chromium cargo run --quiet -p ninefold-tests --bin "$1" -- "${@:2}"
}

# with_browser BROWSER COMMAND...: runs a `cargo test` command, which must have its `--`, in that browser.
with_browser() {
    "need_$1"
    if [[ $1 == webkit ]]; then
        # Windows on one display would take the keyboard from each other. Without -noreset, the display
        # restarts as one browser quits and turns the next away, whose driver then waits for ever.
        NINEFOLD_BROWSER=$1 xvfb-run -a -s '-screen 0 1400x1000x24 -noreset' "${@:2}" --test-threads 1
    else
        NINEFOLD_BROWSER=$1 "${@:2}"
    fi
}
