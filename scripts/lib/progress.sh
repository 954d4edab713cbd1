# shellcheck shell=bash
# Runs long steps quietly: their output goes to a log, and one line says how far they are.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

progress_log=$tools/build.log
# In seconds. Working a status out takes processor time from the build.
if [[ -t 2 ]]; then status_interval=2; else status_interval=30; fi

start_progress_log() {
    mkdir -p "$tools"
    : >"$progress_log"
}

# Prints $1 seconds in words, rounded up.
duration_in_words() {
    local minutes=$((($1 + 59) / 60))
    if ((minutes <= 1)); then
        echo "about a minute"
    else
        echo "about $minutes minutes"
    fi
}

# Usage: run_step TITLE STATUS_FUNCTION COMMAND...
# The function is given the seconds that have passed, and prints how far the step is.
run_step() {
    local title=$1 status=$2 start=$SECONDS reported=$SECONDS step
    say "$title"
    # In a process group of its own, so that all of it can be stopped.
    set -m
    "${@:3}" >>"$progress_log" 2>&1 </dev/null &
    step=$!
    set +m
    # shellcheck disable=SC2064 # the process is known now
    trap "kill -- -$step 2>/dev/null; clear_status_line; exit 130" INT TERM HUP
    while kill -0 "$step" 2>/dev/null; do
        if ((SECONDS - reported >= status_interval)); then
            reported=$SECONDS
            show_status "$("$status" $((SECONDS - start)))"
        fi
        sleep 0.2
    done
    trap - INT TERM HUP
    clear_status_line
    wait "$step" && return
    tail -n 20 "$progress_log" >&2
    fail "that step failed. Its last lines are above, and all of them are in $progress_log."
}

# On a terminal, it replaces the last one.
show_status() {
    if [[ -t 2 ]]; then
        printf '\r\033[K    %s' "$1" >&2
    else
        printf '    %s\n' "$1" >&2
    fi
}

clear_status_line() {
    [[ ! -t 2 ]] || printf '\r\033[K' >&2
}

time_so_far() {
    printf '%d:%02d so far' $(($1 / 60)) $(($1 % 60))
}
