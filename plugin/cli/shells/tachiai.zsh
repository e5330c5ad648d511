#compdef tachiai
# Completion of tachiai in zsh. The program says what can follow.
_tachiai() {
    local -a offers
    offers=(${(f)"$($words[1] __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (($#offers)); then compadd -a offers; else _files; fi
}
if [[ $funcstack[1] == _tachiai ]]; then _tachiai "$@"; else compdef _tachiai tachiai; fi
