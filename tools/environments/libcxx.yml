# Clang with its own standard library, as on a Mac, for the sanitize preset. Linux only.
name: seamless-libcxx
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=21
  - libcxx-devel=21
  - lld=21
  - compiler-rt=21
