# Clang and its libFuzzer, for tests/fuzz/run.
name: seamless-fuzz
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22.1
  - compiler-rt=22.1
