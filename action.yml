name: Rote
description: Run plain-English browser tests, record them once, and replay them with no model.
branding:
  icon: repeat
  color: green

inputs:
  tests:
    description: Test files, folders or globs, one on each line. By default, every `*_test.md` under the working directory.
  working-directory:
    description: Where `tests`, `start` and other paths begin, from the repository's root.
  name:
    description: Scopes the suite's packs, artifacts and comment. By default it comes from `tests`, `working-directory` and `viewport`. Set it when two jobs run the same tests.
  base-url:
    description: The app's address. Sets `{{base_url}}`, and must answer before the first test.
  start:
    description: A shell command that starts the app. It is stopped when the tests end.
  wait-for:
    description: A URL to wait for in place of `base-url`, such as a health check.
  start-timeout:
    description: Seconds to wait for the app.
    default: "60"
  variables:
    description: Literal `name=value` lines.
  secrets:
    description: Literal `name=value` lines whose values never reach a journal, a prompt, the log or the comment.
  variables-file:
    description: A JSON or YAML file of variables. `variables` and `secrets` override it.
  anthropic-api-key:
    description: For steps that need the model. Falls back to `ANTHROPIC_API_KEY`. Without it, such steps run only from a journal.
  signing-key:
    description: A secret of 32 characters or more that signs the journals, from `rote keygen`. Falls back to `ROTE_SIGNING_KEY`, then to a key derived from the API key.
  verify-key:
    description: The signing key's public half, with which forks and Dependabot replay. It is not a secret.
  secret-origins:
    description: Origins on which a secret may be typed, besides those that a test's steps name.
  strict:
    description: Fail a test whose recording is stale instead of healing it. Applies to pull requests and the merge queue.
    default: "false"
  refresh-cache:
    description: Record every test anew.
    default: "false"
  tags:
    description: Run only the tests that have one of these tags.
  title:
    description: Run only the tests whose title holds this text.
  shard:
    description: Run one part of the suite, such as `2/8`, and leave saving and commenting to a `merge` job.
  merge:
    description: Run no tests, and turn this run's shards into one verdict, one comment and one pack.
    default: "false"
  concurrency:
    description: How many tests run at once. By default one for each core, up to four.
  retries:
    description: How often a failed test is tried again. One that then passes is reported as flaky.
    default: "0"
  timeout:
    description: Seconds for a test.
    default: "120"
  step-timeout:
    description: Seconds for a step.
    default: "10"
  viewport:
    description: The browser window's size. By default `1280x720`.
  ignore-requests:
    description: Parts of URLs, with `*` for anything, whose requests are never a step's effects.
  budget-usd:
    description: The most that this job may spend on the model, in US dollars. Each shard has its own.
    default: "1"
  model:
    description: The large model, used on escalation.
    default: claude-sonnet-5-5
  small-model:
    description: The model that is asked first.
    default: claude-haiku-5-5
  model-timeout:
    description: Seconds for a model call.
    default: "60"
  prices:
    description: A JSON or YAML file of model prices that add to or replace the built-in ones.
  comment:
    description: Keep one comment on the pull request up to date.
    default: "true"
  report:
    description: Upload the HTML report as an artifact, and link it from the comment. It holds pictures of the pages that failed or healed.
    default: "true"
  github-token:
    description: Writes the comment, and finds merged pull requests and their artifacts.
    default: ${{ github.token }}

outputs:
  passed:
    description: Tests that passed.
  failed:
    description: Tests that did not pass, errors and timeouts included.
  hits:
    description: Tests that were replayed whole.
  misses:
    description: Tests that had no verified journal.
  healed:
    description: Tests in which a changed control or route was found again.
  stale:
    description: Tests that strict mode failed for a stale recording.
  model-calls:
    description: Calls to the model.
  cost-usd:
    description: Estimated spend in US dollars. Empty when a model has no known price.
  cost-delta-usd:
    description: "`cost-usd` less that of the base branch's last run. Empty when there is no baseline."

runs:
  using: node24
  main: dist/action.js
