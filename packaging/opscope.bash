# Bash completion for opscope. Where it offers nothing, bash completes file names.
# shellcheck shell=bash

_opscope() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices='' each
    # Bash splits --name=value into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=
    COMPREPLY=()
    case $previous in
    --format) choices='text json md pdf' ;;
    --lang) choices='en zh' ;;
    --op-type) choices='elementwise reduction activation matmul movement' ;;
    --view) choices='window rounds timeline bars heatmap tables figures findings details statistics what-if search' ;;
    --table) choices='figures trace rounds launches cores kinds core_types longest_waits path what_if' ;;
    --chip | --gm-peak | --l2-peak | --clock | --fail-if-slower | --shape | --round | --size | --core)
        compopt +o default 2>/dev/null
        return 0
        ;;
    --source)
        compopt +o default -o dirnames 2>/dev/null
        return 0
        ;;
    -o | --object) return 0 ;;
    *)
        if [[ $word == -* ]]; then
            choices='--demo --lang --chip --gm-peak --l2-peak --op-type --clock --source --object --core --help --version'
            for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                case $each in
                report) choices+=' --format -o' ;;
                compare) choices+=' --format -o --fail-if-slower' ;;
                archive) choices+=' --shape --round' ;;
                render) choices+=' --view -o --size --dark' ;;
                export) choices+=' --table -o' ;;
                *) continue ;;
                esac
                break
            done
        elif ((COMP_CWORD == 1)); then
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
            choices='report compare archive render export'
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _opscope opscope
