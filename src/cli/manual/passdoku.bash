# Completes passdoku in bash 4 or later.

# For a command's name, sets what to offer for its `operand` and for each of its `options`, where a
# switch has an empty offer. For anything else, sets the `names` of all commands.
_passdoku_look_up() {
    case $1 in
    # @COMMANDS@
    esac
}

# Takes an offer, such as "files" or "word text json", and the text that is to be completed.
_passdoku_offer() {
    local kind=${1%% *} words=${1#* } typed=$2 before=
    case $kind in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    word | words)
        [[ $kind == words && $typed == *,* ]] && before=${typed%,*},
        mapfile -t COMPREPLY < <(compgen -P "$before" -W "$words" -- "${typed#"$before"}")
        ;;
    esac
}

# Offers the next word of each command that starts with the given words.
_passdoku_offer_commands() {
    local name next=
    for name in "${names[@]}"; do
        [[ $name == "$1"* ]] || continue
        name=${name#"$1"}
        next+=" ${name%% *}"
    done
    ((COMP_CWORD == 1)) && next+=' help --help --version'
    _passdoku_offer "word $next" "$2"
}

_passdoku() {
    local IFS=$' \t\n' typed=$2 at=1 command='' operand='' names=() wanted='' ended='' word
    local -A options=()
    COMPREPLY=()

    [[ ${COMP_WORDS[1]} == help ]] && at=2
    _passdoku_look_up ''
    while [[ ! $operand ]] && ((at < COMP_CWORD)); do
        command+="${COMP_WORDS[at++]} "
        _passdoku_look_up "${command% }"
    done
    if [[ ! $operand ]]; then
        _passdoku_offer_commands "$command" "$typed"
        return
    fi

    # Bash cuts --size=9 into three words.
    for word in "${COMP_WORDS[@]:at:COMP_CWORD-at}"; do
        if [[ $wanted ]]; then
            [[ $word == = ]] || wanted=
        elif [[ $word == -- ]]; then
            ended=yes
        elif [[ $word == -* && ! $ended ]]; then
            wanted=${options[$word]-}
        fi
    done

    if [[ $wanted ]]; then
        _passdoku_offer "$wanted" "$typed"
    elif [[ ! $ended && ($typed == -* || $operand == nothing) ]]; then
        _passdoku_offer "word ${!options[*]}" "$typed"
    else
        _passdoku_offer "$operand" "$typed"
    fi
}

complete -F _passdoku passdoku
