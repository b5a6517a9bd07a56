# Reads lines of STACK BUFFER BYTES MICROSECONDS, the fastest first. The buffer of C is "c".
{
    times[$1, $2, $3, count[$1, $2, $3]++] = $4
    if ($2 == "c") in_c[$1]
    else in_java[$1, $2]
}

function quantile(stack, buffer, bytes, share,    n) {
    n = count[stack, buffer, bytes]
    return n ? times[stack, buffer, bytes, int((n - 1) * share + 0.5)] : 0
}

function fastest_c(bytes, share,    stack, time, best) {
    for (stack in in_c) {
        time = quantile(stack, "c", bytes, share)
        if (!best || time < best) best = time
    }
    return best
}

# A virtual machine's CPUs share a cache in only some launches. That changes the built-in engine's
# times more than C's, so its rows compare lower quartiles.
function row(stack, buffer,    builtin, share, i, java, c) {
    builtin = stack == "builtin"
    share = builtin ? 0.25 : 0.5
    printf "| %s, %s ÷ %s |", builtin ? "Built-in" : "Native", \
        buffer == "array" ? "`byte[]`" : buffer, builtin ? "the fastest C MPI" : "C on " stack
    for (i = 1; i in sizes; i++) {
        java = quantile(stack, buffer, sizes[i], share)
        c = builtin ? fastest_c(sizes[i], share) : quantile(stack, "c", sizes[i], share)
        if (c) printf " %.2f (%.3g ÷ %.3g) |", java / c, java, c
        else printf " (%.3g) |", java
    }
    print ""
}

END {
    split("8 4096 65536 1048576", sizes)
    split("builtin ompi3 ompi4 ompi5 mpich4 mpich5 mvapich impi", stacks)
    print "| One-way time ÷ C (µs) | 8 B | 4 KiB | 64 KiB | 1 MiB |"
    print "|---|---|---|---|---|"
    for (s = 1; s in stacks; s++) {
        if ((stacks[s], "allocated") in in_java) row(stacks[s], "allocated")
        if ((stacks[s], "array") in in_java) row(stacks[s], "array")
    }
}
