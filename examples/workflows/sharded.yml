# Four jobs share the tests, and a fifth gives one verdict, one comment and one pack. Require the "verdict" check.
name: Browser tests

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: OWNER/rote@v0
        with:
          name: shop
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          start: npm start
          base-url: http://localhost:3000
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}

  verdict:
    needs: shard
    # Also after a failed or cancelled shard, because a skipped job would count as a passed check.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/rote@v0
        with:
          name: shop
          merge: true
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
