# The two engines that ./book bench measures beside the book's, and the library that times them.
name: seamless-bench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - jolt-physics=5.5
  - bullet-cpp=3.25
  - benchmark=1.9
