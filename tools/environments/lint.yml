# The checkers that .ci/run uses. clang-tidy needs the matching clang for its built-in headers.
name: seamless-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1
  - clang=22.1
  - shellcheck=0.11
