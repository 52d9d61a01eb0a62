# Checks production every 15 minutes. A run that only replays costs no model call and saves only its ledger.
name: Monitor

on:
  schedule:
    - cron: "*/15 * * * *"
  workflow_dispatch:

permissions:
  contents: read
  actions: read
  pull-requests: read

concurrency: monitor

jobs:
  rote:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/rote@v0
        with:
          name: production
          tags: smoke
          base-url: https://shop.example.com
          retries: 1
          budget-usd: "0.05"
          secrets: |
            password=${{ secrets.MONITOR_PASSWORD }}
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
