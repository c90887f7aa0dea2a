#compdef passdoku

# For a command's name, sets its `specs`. For anything else, sets the `names` of all commands.
_passdoku_look_up() {
    case $1 in
    # @COMMANDS@
    esac
}

# Offers the next word of each command that starts with the given words.
_passdoku_offer_commands() {
    local name word
    local -aU next
    for name in ${(M)names:#$1*}; do
        name=${name#$1}
        word=${name%%[ :]*}
        [[ $name == $word:* ]] && next+=($name) || next+=("$word:needs one more word")
    done
    if ((CURRENT == 2)); then
        next+=('help:show the help of a command')
        [[ $PREFIX == -* ]] && next=('--help:list the commands' '--version:show the version')
    fi
    _describe command next
}

_passdoku() {
    local at=2 command
    local -a names specs

    [[ $words[2] == help ]] && at=3
    _passdoku_look_up ''
    while ((!$#specs && at < CURRENT)); do
        command+="$words[at++] "
        _passdoku_look_up ${command% }
    done
    if ((!$#specs)); then
        _passdoku_offer_commands "$command"
        return
    fi

    # _arguments takes just one word for the command.
    shift $((at - 2)) words
    ((CURRENT -= at - 2))
    _arguments -S $specs
}

_passdoku "$@"
