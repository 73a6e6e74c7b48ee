packages:
  - packages/*
  - examples
  - bench

# The optional CUDA peer downloads libtensorflow at install, so it is never installed for us.
autoInstallPeers: false

# As .npmrc says for npm.
ignoreScripts: true
