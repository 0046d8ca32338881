# shellcheck shell=bash
# Runs jobs beside a script's main work. A job's output is held back until `wait_for` prints it, and
# a script that ends early stops its jobs.

JOBS=$(mktemp -d)
trap stop_jobs EXIT

# meanwhile NAME COMMAND...: starts a job. Every job needs its `wait_for`.
meanwhile() {
    # A process group of its own, so that all that the job starts can be stopped.
    set -m
    "${@:2}" </dev/null >"$JOBS/$1.log" 2>&1 &
    echo $! >"$JOBS/$1.pid"
    set +m
}

# when_idle COMMAND...: for a job that should take only the time that other work leaves unused.
when_idle() {
    renice -n 19 -p "$BASHPID" >/dev/null || true
    "$@"
}

# wait_for NAME: prints the job's output, and fails if the job did.
wait_for() {
    local status=0
    wait "$(<"$JOBS/$1.pid")" || status=$?
    rm "$JOBS/$1.pid"
    cat "$JOBS/$1.log"
    return $status
}

stop_jobs() {
    local file
    for file in "$JOBS"/*.pid; do
        [[ -f $file ]] || continue
        kill -- "-$(<"$file")" 2>/dev/null || true
        printf '\n== %s, as far as it got\n' "$(basename "$file" .pid)"
        cat "${file%.pid}.log"
    done
    rm -r "$JOBS"
}
