# Completes passdoku in fish.

# The words between passdoku, or passdoku help, and the one at the cursor.
function __passdoku_words
    set -l words (commandline -opc)[2..-1]
    test "$words[1]" = help; and set -e words[1]
    string join \n -- $words
end

function __passdoku_runs
    set -l words (__passdoku_words)
    string match -q -- "$argv *" "$words "
end

function __passdoku_follows
    set -l words (__passdoku_words)
    test "$words" = "$argv"
end

function __passdoku_add -a name summary
    set -l words (string split ' ' -- $name)
    if set -q words[2]
        complete -c passdoku -n __passdoku_follows -a $words[1] -d 'needs one more word'
    end
    complete -c passdoku -n "__passdoku_follows $words[-2]" -a $words[-1] -d $summary
end

# With an empty description, or each word would repeat its option's.
function __passdoku_one
    printf '%s\t\n' $argv
end

# Offers the words after the last comma of a list.
function __passdoku_several
    set -l before (commandline -ct | string replace -r -- '^-[^=]*=' '' | string match -r '.*,')
    __passdoku_one "$before"$argv
end

set -l first 'test (count (commandline -opc)) = 1'
complete -c passdoku -f
complete -c passdoku -n $first -a help -d 'show the help of a command'
complete -c passdoku -n $first -l help -d 'list the commands'
complete -c passdoku -n $first -l version -d 'show the version'
# @COMMANDS@
