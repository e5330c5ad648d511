# Completion of tachiai in bash. The program says what can follow.
_tachiai() {
    mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _tachiai tachiai
