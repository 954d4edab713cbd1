# shellcheck shell=bash
# Sourced by every script: stops at the first error, and names the project's folders.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # used by the scripts that source this
tools=$root/.tools

say() {
    printf '==> %s\n' "$*" >&2
}

fail() {
    printf '%s: %s\n' "$(basename "$0")" "$*" >&2
    exit 1
}

# Huge pages save the compiler about a tenth of its time.
swift_build() {
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 swift build "$@"
}
