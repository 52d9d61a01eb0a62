# Tests a deployment. Journals hold {{base_url}} and not the address, so every preview replays them.
name: Preview

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

jobs:
  deploy:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      url: ${{ steps.deploy.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      # Your own command, which deploys this commit and prints its address.
      - id: deploy
        run: |
          url=$(./deploy-preview)
          echo "url=$url" >> "$GITHUB_OUTPUT"

  rote:
    needs: deploy
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/rote@v0
        with:
          base-url: ${{ needs.deploy.outputs.url }}
          signing-key: ${{ secrets.ROTE_SIGNING_KEY }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
