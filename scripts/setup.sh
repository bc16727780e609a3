# Sourced by the other scripts, with $root set: creates .venv and installs whatever is missing.
# Messages go to stderr, so that `scripts/run fit --json` prints only JSON.

venv="$root/.venv"

# What Qt's wheels expect the system to provide, under X11 and Wayland.
qt_packages="libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0
    libwayland-cursor0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1
    libxkbcommon-x11-0 fontconfig fonts-dejavu-core"

say() { echo "kmeans-gui: $*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Prints those of the given Debian packages that are not installed.
missing_packages() {
    # Newer releases renamed some libraries with a t64 suffix.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/t64$//; s/^installed //p')
    printf '%s\n' "$@" | grep -vxF "$installed" || true
}

install_packages() {
    say "installing system packages with apt-get:" "$@"
    as_root apt-get update -qq >&2 </dev/null || say "apt-get update failed; trying the lists already here"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

# Qt's libraries, a Chinese font and any further packages given.
ensure_system() {
    has_apt || return 0
    missing=$(missing_packages $qt_packages "$@")
    [ -n "$(fc-list :lang=zh 2>/dev/null)" ] || missing="$missing $(missing_packages fonts-wqy-microhei)"
    set -- $missing
    [ $# -eq 0 ] || install_packages "$@" ||
        say "going on without them; if the window does not open, run: sudo apt-get install $*"
}

is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 15))' 2>/dev/null; }

find_python() {
    for python in "${PYTHON:-python3}" python3.15; do
        is_new_enough "$python" && return 0
    done
    say "Python 3.15 or later is needed; install it, or name it in the PYTHON variable"
    return 1
}

create_venv() {
    find_python
    if ! "$python" -c 'import ensurepip' 2>/dev/null && has_apt; then
        install_packages "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
    fi
    say "creating $venv"
    "$python" -m venv --clear "$venv"
}

# Installs the project with the given extra, if any, unless that was done for this pyproject.toml.
ensure_python() {
    stamp="$venv/.installed${1:+-$1}"
    # The path counts too: an editable install points at the checkout.
    state="$root $(cksum <"$root/pyproject.toml")"
    if [ -x "$venv/bin/python" ] && grep -qsxF "$state" "$stamp"; then return 0; fi
    is_new_enough "$venv/bin/python" || create_venv
    # An environment that uv made has no pip.
    "$venv/bin/python" -c 'import pip' 2>/dev/null || "$venv/bin/python" -m ensurepip >/dev/null 2>&1 ||
        create_venv
    say "installing Python packages into $venv"
    (cd "$root" && "$venv/bin/python" -m pip install -q --disable-pip-version-check -e ".${1:+[$1]}" >&2 </dev/null)
    echo "$state" | tee "$venv/.installed" >"$stamp"
}

ensure_test_tools() {
    ensure_system xvfb xauth
    ensure_python test
    if command -v Xvfb >/dev/null; then QT_QPA_PLATFORM=xcb; else QT_QPA_PLATFORM=offscreen; fi
    export QT_QPA_PLATFORM
}
