# Sourced from the project's root. Each function installs one thing on Debian or Ubuntu, unless it is already there.

# Last, so that the system's Node runs the tests and Node 24 only runs the Action.
export PATH="$PATH:$PWD/.tools/bin"

has() {
  command -v "$1" >/dev/null
}

apt_install() {
  local as_root=()
  if ! has apt-get; then
    echo "Install $1, then run this again." >&2
    return 1
  fi
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

need_packages() {
  # `npm ci` would empty the folder that a linked node_modules points to.
  [ -L node_modules ] || npm ls --include=dev &>/dev/null || npm ci --include=dev
}

need_browser() {
  local browser
  [ -z "${ROTE_BROWSER:-}" ] || return 0
  for browser in google-chrome chromium '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'; do
    if "$browser" --version &>/dev/null; then return; fi
  done
  if grep -qsx 'ID=debian' /etc/os-release; then
    apt_install chromium fonts-liberation
  else
    need_playwright_browser
  fi
}

# Ubuntu's chromium is a snap, which does not run in a container.
need_playwright_browser() {
  local playwright=./dist/vendor/playwright-core
  # Named outright, because tests have their own HOME and would not find it there.
  ROTE_BROWSER=$(node -p "require('$playwright').chromium.executablePath()")
  export ROTE_BROWSER
  [ -x "$ROTE_BROWSER" ] || node "$playwright/cli.js" install --with-deps chromium
}

need_action_tools() {
  has ip || ! has apt-get || apt_install iproute2
  if has act && has actionlint; then return; fi
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$PWD/.tools" --channel conda-forge act=0.2.87 actionlint=1.7 nodejs=24
  elif [ -n "${CI:-}" ]; then
    echo 'Install micromamba: it fetches act, actionlint and Node 24 from conda-forge.' >&2
    return 1
  else
    echo 'Skipping the tests that run the Action under act. To run them, install micromamba, which fetches act.' >&2
  fi
}
