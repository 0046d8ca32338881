# shellcheck shell=bash
# Set-up for the scripts that build, test and time the npm package.

# shellcheck source=scripts/lib/browsers.sh
source "$(dirname "${BASH_SOURCE[0]}")/browsers.sh"

node_fits() { at_least "${1#v}" 20; }

need_node() {
    has npm && node_fits "$(node --version)" && return
    from_conda nodejs && PATH=$TOOLS/conda/bin:$PATH && return
    give_up "Node.js 20 or later, with npm"
}

# in_new_project [PACKAGE...]: builds the package and installs the packed file, with these beside it,
# as a user would. The project is outside the checkout, so nothing can be found there by chance.
# PROJECT names its folder, which is removed when the script ends.
in_new_project() {
    need_node
    scripts/build-module
    PROJECT=$(mktemp -d)
    trap 'rm -rf "$PROJECT"' EXIT
    echo '{ "type": "module", "private": true }' >"$PROJECT/package.json"
    npm install --silent --prefix "$PROJECT" --no-audit --no-fund --prefer-offline "$PWD"/target/npm/*.tgz "$@"
}
