# Turns the standard library's panics into plain traps, in a module's text as `wasm-dis` writes it.
# Nobody sees a panic's message, and wasm-opt can then drop 10 kB of code that only words one.
# Stable Rust has no flag for this yet: `-Cpanic=immediate-abort` is the one to wait for.

function is_panic(name) {
  return name ~ /^\$(core|alloc|std)/ &&
    name ~ /panicking::|::panic_|_fail|handle_error|handle_alloc_error|capacity_overflow/
}

# A function's first line has its name and signature. Those stay, and its body goes.
/^ \(func / && is_panic($2) { print; print "  (unreachable)"; in_panic = 1; next }

# A function's last line.
/^ \)/ { in_panic = 0 }

!in_panic { print }
