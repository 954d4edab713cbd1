# shellcheck shell=bash
# Runs the tests of the built product, which are in Tests/EndToEnd.
# shellcheck source=scripts/lib/models.sh
source "$(dirname "${BASH_SOURCE[0]}")/models.sh"

# In an environment of its own, since it pins other versions of what the tests use.
need_schemathesis() {
    need_packages iproute2
    /usr/bin/python3 -m venv "$tools/schemathesis"
    "$tools/schemathesis/bin/pip" install --quiet schemathesis==4.32.5
    export EARSHOT_SCHEMATHESIS=$tools/schemathesis/bin/schemathesis
}

# What the tests of the built product need beside it.
fetch_test_tools() {
    need_packages chromium chromium-headless-shell fonts-inter fonts-noto-cjk libnss3-tools openssl pulseaudio \
        pulseaudio-utils webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb gstreamer1.0-plugins-good gstreamer1.0-libav \
        dbus git playerctl tmux iproute2 strawberry gstreamer1.0-pulseaudio xdotool
    need_python_tools
    need_piper
    if command -v micromamba >/dev/null; then
        need_language_model 135M
    else
        say "Ollama is installed with micromamba, which is missing, so its test is skipped"
    fi
    [[ -z ${EARSHOT_THOROUGH:-} ]] || need_schemathesis
    EARSHOT_DEMO_MUSIC=$(demo_music)
    EARSHOT_WESNOTH_MUSIC=$(unpack_package wesnoth-1.16-music)
    # Installing it would start a web server on port 80.
    EARSHOT_CADDY=$(unpack_package caddy)/usr/bin/caddy
    export EARSHOT_DEMO_MUSIC EARSHOT_WESNOTH_MUSIC EARSHOT_CADDY EARSHOT_STUDIO_DOWNLOADS=$studio_downloads
}

# Any arguments go to one run of pytest. With none, every test runs.
run_browser_tests() (
    fetch_test_tools
    say "Running the tests of the built product"
    cd "$root/Tests/EndToEnd" || return
    if (($# > 0)); then
        "$tools/python/bin/pytest" "$@"
    else
        test_in_two_lanes
    fi
)

# Tests that depend on timing spend much of it listening. The others use the processor meanwhile, at low priority.
test_in_two_lanes() {
    local background="background and not timed" log workers lane status=0
    # A worker takes a whole file, whose tests may share a server.
    local pytest=("$tools/python/bin/pytest" --dist loadfile --no-loadscope-reorder)
    workers=$(($(nproc) + 1))
    EARSHOT_PREPARED=$(mktemp -d -t earshot-prepared-XXXXXX)
    export EARSHOT_PREPARED
    log=$EARSHOT_PREPARED/background.log

    nice -n 5 "${pytest[@]}" -n "$workers" -m "$background" -p no:cacheprovider >"$log" 2>&1 &
    lane=$!
    "${pytest[@]}" -n "$workers" -m "not ($background)" || status=$?
    wait "$lane" || status=$?
    cat "$log"
    rm -rf "$EARSHOT_PREPARED"
    return "$status"
}
