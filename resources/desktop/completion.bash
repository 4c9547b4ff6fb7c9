# Bash completion for nimscope and nimscope-cli. Flags and their choices are read from --help.

_nimscope() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words=
    if [[ $1 == *-cli ]] && ((COMP_CWORD > 1)); then
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    else
        help=$("$1" --help 2>/dev/null)
    fi
    if [[ $previous == --* ]]; then
        words=$(sed -n "s/^ *$previous [^ ]*{\([^}]*\)}.*/\1/p" <<<"$help" | tr , ' ')
    fi
    if [[ -z $words && $word == -* ]]; then
        words=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help" | sort -u)
    elif [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
        words=$(sed -n 's/^  \([a-z]\+\)  .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _nimscope nimscope nimscope-cli
