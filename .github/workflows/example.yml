name: Example shop

on:
  pull_request:
  push:
    branches: [main]

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  shop:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
        with:
          working-directory: examples/shop
          tests: tests
          start: node server.js
          base-url: http://127.0.0.1:3000
          variables: username=shopper
          # The example's password is public. A real one belongs in the repository's secrets.
          secrets: password=glaze & fire 1280
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
