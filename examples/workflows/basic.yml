# Tests each pull request, and main so that pull requests have journals to replay and a baseline.
name: Browser tests

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read # finds the journals of merged pull requests
  pull-requests: write # keeps the comment

concurrency:
  group: browser-tests-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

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
          variables: |
            username=demo
          secrets: |
            password=${{ secrets.TEST_PASSWORD }}
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
