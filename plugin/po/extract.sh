#!/usr/bin/env bash
# Prints the template of the catalogues: all the English that can be translated, in the order of the source.
# Given the full paths of some of the page's modules, it prints only theirs.
set -euo pipefail
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8

extract() {
    xgettext --from-code=UTF-8 --add-location=file --force-po --output=- --keyword "$@" |
        sed 's/charset=CHARSET/charset=UTF-8/'
}
files() { find "$1" -name "$2" | sort; }

page_keywords=(--keyword=_ "--keyword=_in:1c,2" "--keyword=plural:2,3" "--keyword=pluralIn:1c,3,4")
server_keywords=(--keyword={WORDS,PHRASE,phrase_print} --keyword={notice,report_done}:2
    --keyword={refuse,caution,uplink_announce,reject}:3 --keyword=tourney_did:4 --keyword={PLURAL,phrase_plural}":2,3"
    "--keyword=IN_CONTEXT:1c,2")

page() { files plugin/client '*.js' | extract "${page_keywords[@]}" --files-from=-; }
server() { files plugin/server '*.[ch]' | extract "${server_keywords[@]}" --files-from=-; }
# The core knows no catalogue. Its sentences are the strings that end in a full stop.
statuses() { extract --keyword=WORDS --extract-all plugin/core/status.c | msggrep --msgid --regexp='\.$'; }

if (($#)); then
    extract "${page_keywords[@]}" "$@"
    exit
fi

parts=$(mktemp --directory)
trap 'rm -r "$parts"' EXIT
for part in page server statuses; do "$part" >"$parts/$part"; done
msgcat --use-first "$parts"/{page,server,statuses}
