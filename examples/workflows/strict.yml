# A stale recording fails the pull request. Adding the label "accept heals" starts one run that heals it.
# Later commits are strict again: to accept more, remove the label and add it back.
name: Browser tests

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read
  pull-requests: write

jobs:
  rote:
    # Other labels run it too, because a skipped job would count as a passed check.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: OWNER/rote@v0
        with:
          start: npm start
          base-url: http://localhost:3000
          strict: ${{ github.event.label.name != 'accept heals' }}
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
