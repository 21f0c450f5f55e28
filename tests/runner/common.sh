# shellcheck shell=sh
# What the runner's test scripts share. Each keeps the last command's output in the file $said.

said=${said:?}

fail() {
    echo "FAILED: $1"
    cat "$said"
    exit 1
}

# expect STATUS COMMAND...
expect() {
    wanted=$1
    shift
    status=0
    "$@" >"$said" 2>&1 </dev/null || status=$?
    [ "$status" = "$wanted" ] || fail "$*: expected status $wanted, but got $status"
}

says() {
    for pattern; do
        grep -aq -e "$pattern" "$said" || fail "expected to see: $pattern"
    done
}

never_says() {
    ! grep -aq -e "$1" "$said" || fail "expected not to see: $1"
}

# Waits for COMMAND to succeed, for a minute at most.
eventually() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 3000 ] || fail "this never came true: $*"
        sleep 0.02
    done
}

# The student's file and the reference of an exercise.
mine() {
    echo chapters/*/exercises/"$1".c
}

reference() {
    set -- common/*/src/"$1".c
    echo "$1" # and not a stray copy, which sorts after it
}

# solve EXERCISE [CODE]: the reference, with CODE at the start of its first function.
solve() {
    {
        printf '#include <stdio.h>\n#include <stdlib.h>\n'
        awk -v code="${2:-}" '{ print } /^[{]/ && !done { print code; done = 1 }' "$(reference "$1")"
    } >"$(mine "$1")"
}
