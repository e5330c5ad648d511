#!/bin/sh
# The library may call nothing but memory, string and arithmetic functions, and keeps no state of its own.
# Others reach it only through its public headers.
# Usage: purity.sh libtachiai.a
set -eu
symbols=$(nm --format=posix "$1")
allowed='ta_.*|malloc|realloc|free|mem(chr|cmp|cpy|move|set)|str(chr|cmp|cspn|len|ncmp|spn|str)|vsnprintf|l{0,2}abs|fabs|floor'
allowed="$allowed|calloc|qsort|__popcountdi2|exp|log|sqrt|fmin|fmax|ceil"
toolchain='__(asan|ubsan|stack_chk)_.*|__[a-z]+_chk|__odr_asan.*|_GLOBAL_OFFSET_TABLE_'
count=0

# expect_none DESCRIPTION OFFENDERS
expect_none() {
    count=$((count + 1))
    if [ -z "$2" ]; then echo "ok $count - $1"; else echo "not ok $count - $1: $(echo "$2" | sort -u | xargs)"; fi
}

named() { echo "$symbols" | awk -v kinds="$1" 'NF > 1 && $2 ~ kinds { print $1 }'; }

# What the compiler read for the library and the program, as lines of "SOURCE HEADER" below plugin/.
includes=$(ninja -C "$(dirname "$1")" -t deps | awk '
    /^[^ ]/ { source = $1; if (!sub(/^CMakeFiles\/[^\/]*\/plugin\//, "", source) || /STALE/) source = "" }
    /^ / && source && sub(/.*\/plugin\//, "") { print source, $0 }')

echo 1..7
expect_none "it is the library" "$(named '^T$' | grep -qx ta_game_play || echo 'no ta_game_play')"
expect_none "it refers to no library, socket, file or clock" "$(named '^U$' | grep -Evx "$allowed|$toolchain" || true)"
expect_none "all that it defines is named ta_" "$(named '^[A-TV-Z]$' | grep -Evx "ta_.*|$toolchain" || true)"
expect_none "it has no variables" "$(nm --format=sysv "$1" | awk -F'|' '$4 ~ /OBJECT/ && $7 ~ /^\.(bss|data)$/ { print $1 }')"
expect_none "its includes are known" "$(echo "$includes" | grep -q '^core/.* core/' || echo 'ninja lists none')"
expect_none "nobody else includes its private headers" "$(echo "$includes" | grep -E '^(server|cli)/.* core/' || true)"
expect_none "it includes nothing of the server" "$(echo "$includes" | grep -E '^core/.* (server|cli)/' || true)"
