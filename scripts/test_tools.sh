#!/bin/sh
# Install what the tests drive, where that can be done without asking. Tests that lack a tool say so and are skipped,
# except under CI=true, where they fail. With the argument "slow", it also installs what only the slow tests need.

missing=""
.venv/bin/python tests/tools.py chromium || missing="chromium fonts-dejavu-core"
.venv/bin/python tests/tools.py postgresql || missing="$missing postgresql"
if [ "${1:-}" = slow ]; then
    .venv/bin/python tests/tools.py firefox || missing="$missing firefox-esr"
    .venv/bin/python tests/tools.py webkit || missing="$missing webkit2gtk-driver xvfb"
fi
command -v npm >/dev/null || missing="$missing npm"

[ "$(id -u)" = 0 ] && admin="" || admin="sudo -n"
can_install() { command -v apt-get >/dev/null && $admin true 2>/dev/null; }
apt_install() { $admin env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }

if [ -n "$missing" ]; then
    if can_install; then
        echo "Installing $missing"
        $admin apt-get update -qq
        # shellcheck disable=SC2086
        apt_install $missing
    else
        echo "Some tests need these, which your package manager has: $missing"
        echo "For example: sudo apt-get install $missing. For another Chrome, set DRIFTBOARD_CHROMIUM to its path."
    fi
fi

# It only makes the browser tests quicker, and not every system has it.
if ! .venv/bin/python tests/tools.py headless_shell && can_install; then
    get_shell() { apt_install chromium-headless-shell 2>/dev/null; }
    get_shell || { $admin apt-get update -qq && get_shell; } || true
fi

# Only the program is taken from Caddy's package, since installing it would start a web server on port 80.
unpack_caddy() (
    work=$(mktemp -d) || exit
    trap 'rm -rf "$work"' EXIT
    fetch() (cd "$work" && apt-get download -qq caddy 2>/dev/null)
    fetch || { $admin apt-get update -qq && fetch; } || exit
    dpkg-deb --extract "$work"/caddy*.deb "$work/files" && cp "$work/files/usr/bin/caddy" .venv/bin/
)
if ! .venv/bin/python tests/tools.py caddy; then
    { command -v apt-get >/dev/null && unpack_caddy; } || echo "Some tests need caddy, which your package manager has."
fi
if command -v npm >/dev/null && [ ! -d node_modules/axe-core ]; then
    npm ci --silent
fi
