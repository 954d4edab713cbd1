# shellcheck shell=bash
# Installs Debian's packages, and only those that are missing.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        say "This needs root, so it runs with sudo: $*"
        sudo "$@"
    else
        fail "this needs root, and there is no sudo. As root, run: $*"
    fi
}

# Prints those of the packages that are not installed.
missing_packages() {
    local package
    command -v dpkg-query >/dev/null || fail "this script installs Debian's packages. Elsewhere, see CONTRIBUTING.md."
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || printf '%s ' "$package"
    done
}

need_packages() {
    local missing
    missing=$(missing_packages "$@")
    [[ -n $missing ]] || return 0

    say "Installing $missing"
    as_root sh -c "apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing"
}

# What it takes to build the server and the web app, and to run them.
server_packages=(
    g++ pkg-config libmicrohttpd-dev libqrencode-dev libsodium-dev libsqlite3-dev libtag1-dev libvips-dev
    libcurl4-openssl-dev libgnutls28-dev libgumbo-dev libcmark-dev libssl-dev libxml2-dev zlib1g-dev
    libarchive-dev libuchardet-dev
    ffmpeg bzip2 opencc unicode-data ca-certificates espeak-ng fonts-wqy-microhei poppler-utils python3-venv zbar-tools
    wasi-libc libclang-rt-14-dev-wasm32
    brotli esbuild node-react node-react-dom node-scheduler bootstrap-icons
)

need_swift() {
    command -v swift >/dev/null || fail "Swift 6.3 is not on the PATH. Install it from https://www.swift.org/install/"
}

# For everything, including the terminal player.
need_build_tools() {
    need_swift
    need_packages "${server_packages[@]}" libmpv-dev libsystemd-dev
}

# Unpacks a package's files without installing it, and prints the folder that holds them.
unpack_package() {
    local package=$1 folder=$tools/packages/$1
    if [[ ! -d $folder ]]; then
        say "Fetching Debian's $package"
        apt-cache show "$package" >/dev/null 2>&1 || as_root apt-get update -qq >&2
        rm -rf "$folder.part"
        mkdir -p "$folder.part"
        (cd "$folder.part" && apt-get download -qq -o APT::Sandbox::User=root "$package" >&2) ||
            fail "cannot download $package. Check the connection, or run apt-get update."
        dpkg-deb -x "$folder.part"/*.deb "$folder.part/files"
        mv "$folder.part/files" "$folder"
        rm -rf "$folder.part"
    fi
    echo "$folder"
}

# Prints the folder of the demo music: two albums by Maxstack, under CC BY-SA 3.0.
demo_music() {
    local folder
    folder=$(unpack_package singularity-music)
    echo "$folder/usr/share/games/singularity/music"
}

# Keeps the Python tools of the tests and the linters in a virtual environment.
need_python_tools() {
    local requirements=$root/Tests/requirements.txt
    need_packages python3-venv
    cmp -s "$requirements" "$tools/python/requirements.txt" && return 0
    say "Installing the Python tools in Tests/requirements.txt"
    /usr/bin/python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install --quiet --requirement "$requirements"
    cp "$requirements" "$tools/python/requirements.txt"
}
