# Started by hand. With changesets pending, it opens a pull request that sets the versions and writes the changelogs.
# Run again after that is merged, it publishes. It needs the secret NPM_TOKEN.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          registry-url: https://registry.npmjs.org
      - run: npm run setup && .ci/check-install
      - uses: changesets/action@v2
        with:
          publish-script: npm run release
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
