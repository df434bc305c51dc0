# The two engines that ./book bench measures beside the book's.
name: seamless-bench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - jolt-physics=5.5
  - bullet-cpp=3.25
