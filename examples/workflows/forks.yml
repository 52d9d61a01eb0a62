# Forks and Dependabot get no secrets. With the public verify key they replay main's journals, save nothing,
# and report in the job summary.
name: Browser tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read
  pull-requests: write # GitHub lowers this to read for a fork

jobs:
  rote:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: OWNER/rote@v0
        with:
          start: npm start
          base-url: http://localhost:3000
          # The account exists only in the app that this job starts, so its password need not be a GitHub secret.
          secrets: |
            password=seeded-for-tests
          # Paste the public half that "rote keygen" prints.
          verify-key: rote-verify-PASTE-YOURS-HERE
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
