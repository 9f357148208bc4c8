# What the packaging scripts share. Source it.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
shopt -s inherit_errexit
umask 022
export LC_ALL=C.UTF-8

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
repository=$(dirname "$packaging")

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# need PACKAGE...: stops unless these Debian packages are installed.
need() {
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} == 0)) || fail "first run: apt-get install ${missing[*]}"
}

# bootstrap FOLDER [MMDEBSTRAP_OPTION...]: fills a new folder from the Debian mirrors that this machine's apt uses.
bootstrap() {
    local sources
    # shellcheck disable=SC2016
    sources=$(apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u)
    [[ $sources ]] || fail "apt knows no Debian mirror; first run: apt-get update"
    mmdebstrap --quiet --format=directory "${@:2}" bookworm "$1" - <<<"$sources"
}
