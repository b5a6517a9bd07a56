# Reads lines of "LANGUAGE STACK CASE BYTES MICROSECONDS", by time; prints medians and their ratios.
{
    key = $1 SUBSEP $2 SUBSEP $3 SUBSEP $4
    sample[key, ++count[key]] = $5
    if (!(($1, $2) in seen)) { seen[$1, $2]; stacks[$1, ++total[$1]] = $2 }
}

function median(language, stack, name, bytes,    key, n) {
    key = language SUBSEP stack SUBSEP name SUBSEP bytes
    n = count[key]
    return (sample[key, int((n + 1) / 2)] + sample[key, int(n / 2) + 1]) / 2
}

# C on the same stack; for the built-in engine, the fastest C at that size.
function baseline(stack, name, bytes,    i, time, best) {
    if (name == "array") name = "pingpong"
    if (stack != "builtin") return median("c", stack, name, bytes)
    for (i = 1; i <= total["c"]; i++) {
        time = median("c", stacks["c", i], name, bytes)
        if (time && (!best || time < best)) best = time
    }
    return best
}

function row(language, stack, name, sizes,    n, size, i, time, base) {
    n = split(sizes, size)
    printf "%-5s %-8s (%3d)", language, stack, count[language, stack, name, size[1]]
    for (i = 1; i <= n; i++) {
        time = median(language, stack, name, size[i])
        base = language == "java" ? baseline(stack, name, size[i]) : 0
        if (language == "check") base = median("java", stack, name, size[i])
        printf " %9.3f %6s", time, base ? sprintf("x%.2f", time / base) : ""
    }
    print ""
}

function table(name, sizes,    i) {
    printf "\n%s of %s bytes: median us (batches), and ratio to C or to unchecked\n", name, sizes
    if (name != "array") for (i = 1; i <= total["c"]; i++) row("c", stacks["c", i], name, sizes)
    for (i = 1; i <= total["java"]; i++) row("java", stacks["java", i], name, sizes)
    for (i = 1; i <= total["check"]; i++) row("check", stacks["check", i], name, sizes)
}

END {
    table("pingpong", "8 4096 65536 1048576")
    table("touched", "65536 1048576")
    table("array", "8 4096 65536 1048576")
    table("allreduce", "8 1048576")
}
