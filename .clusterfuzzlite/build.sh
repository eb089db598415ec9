#!/usr/bin/env bash
# Builds every fuzz target with the image's own compiler and flags, which leaves no room for Bazel.
set -euo pipefail
shopt -s extglob nullglob

# The distribution's Abseil is built against libstdc++.
read -ra flags <<<"${CXXFLAGS//-stdlib=libc++/} -std=c++20 -I. -I$WORK"
read -ra engine <<<"$LIB_FUZZING_ENGINE"
mapfile -t problems < <(sed -nE 's/^ +"(.*)",$/\1/p' chess/harness/catalogue.bzl)
bazel/catalogue.sh "${problems[@]}" >"$WORK/all_subjects.cc"

sources=(
  base/{display,pattern,strings,unicode}.cc {chess/{board,problems,mistakes},reference,solvers,inputs,statement}/!(*_test).cc
  chess/harness/{catalogue,compare,corpus_file,solve_text,subject}.cc "$WORK/all_subjects.cc"
  fuzz/protocol.cc fuzz/targets/!(main|package|planted).cc
)
targets=(output corpus inference input_format checktestdata statement)
for problem in "${problems[@]}"; do
  sources+=("chess/harness/$problem.cc")
  targets+=("$problem" "${problem}_input")
done

for source in "${sources[@]}"; do printf '%s\0-o\0%s\0' "$source" "$WORK/${source//\//-}.o"; done |
  xargs -0 -n 3 -P "$(nproc)" "$CXX" "${flags[@]}" -c

for target in "${targets[@]}"; do
  fuzzer=$OUT/${target}_fuzzer
  # The libraries are static, because the image that runs the fuzzers does not have them.
  "$CXX" "${flags[@]}" -DCROSSCHECK_ONLY_TARGET="\"$target\"" fuzz/targets/main.cc \
    "$WORK"/*.o "${engine[@]}" -o "$fuzzer" \
    -Wl,--start-group /usr/lib/x86_64-linux-gnu/libabsl_*.a -Wl,--end-group -l:libutf8proc.a \
    -l:libpcre2-8.a -l:libgumbo.a
  [[ " ${problems[*]} " == *" $target "* ]] && dictionary=cases || dictionary=text
  cp "fuzz/dictionaries/$dictionary.dict" "$fuzzer.dict"
  seeds=(fuzz/seeds/"$target"/* corpus/inputs/"$target"/*)
  ((${#seeds[@]} == 0)) || zip -qj "${fuzzer}_seed_corpus.zip" "${seeds[@]}"
done
