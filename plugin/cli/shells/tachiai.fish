# Completion of tachiai in fish. The program says what can follow.
function __tachiai_offers
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l start (commandline --current-token --cut-at-cursor)
    $words[1] __complete $words[2..] "$start" 2>/dev/null | string match --regex '.+'
    or __fish_complete_path "$start"
end
complete --command tachiai --no-files --arguments '(__tachiai_offers)'
