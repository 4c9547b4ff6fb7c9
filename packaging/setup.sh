# How ./dev gets the compiler and the libraries: from apt where that can provide them, and else from conda-forge.
# ./dev sources this file. It keeps to bash 3.2 and the BSD tools, which are what macOS has.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nimscope
conda_prefix=$cache/conda

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Prints those of the Debian packages that are neither installed nor provided by one that is.
missing_packages() {
    local installed package
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr ',\n' '  ')
    for package in "$@"; do
        [[ $installed == *" $package "* ]] || echo "$package"
    done
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_has_recent_qt() {
    dpkg --compare-versions "$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/ *Candidate: \([0-9]\)/\1/p')" ge 6.4
}

has_packages() { [[ -e /etc/debian_version && -z $(missing_packages "$@") ]]; }

# Says why, and returns 1, if apt cannot.
# shellcheck disable=SC2086  # package names hold no spaces
apt_install() {
    local missing
    ! has_packages "$@" || return 0
    if [[ ! -e /etc/debian_version ]]; then
        echo "This system does not have Debian's packages." >&2
        return 1
    fi
    missing=$(missing_packages "$@" | xargs)
    echo "Installing missing packages: $missing"
    if ! as_root true 2>/dev/null; then
        echo "That needs root, who can run: apt-get install $missing" >&2
        return 1
    fi
    as_root apt-get update -qq
    if ! apt_has_recent_qt; then
        echo "apt has no Qt 6.4 or later." >&2
        return 1
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

create_conda_environment() {
    local file=$root/packaging/environment.yml tool
    ! cmp -s "$file" "$conda_prefix/environment.yml" || return 0
    tool=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | sed -n 1p) || true
    [[ $tool ]] || fail "The compiler and the libraries can come from conda-forge instead, which needs no root." \
        "Install micromamba, mamba or conda, and run this command again. micromamba is a single file, and on" \
        "macOS it is \"brew install micromamba\". The Miniforge installer has the other two."
    echo "Installing the compiler and the libraries from conda-forge into $conda_prefix"
    rm -rf "$conda_prefix"
    "$tool" env create --yes --quiet --prefix "$conda_prefix" --file "$file"
    cp "$file" "$conda_prefix/environment.yml"
}

# The three tools each have a command of their own for this, and all come to the same.
activate_conda_environment() {
    local script
    export CONDA_PREFIX=$conda_prefix PATH=$conda_prefix/bin:$PATH
    set +eu
    for script in "$conda_prefix"/etc/conda/activate.d/*.sh; do
        # shellcheck disable=SC1090
        source "$script"
    done
    set -eu
}

# For the commands that work only with Debian's packages.
need() {
    [[ ${NIMSCOPE_SETUP:-} == none ]] || apt_install "$@" || fail "This command needs Debian's packages."
}

# For the commands that work anywhere. Sets `preset` to the CMake preset that goes with what it has provided.
provide() {
    local apt_failed=$conda_prefix/apt-failed # so that sudo does not ask for a password at every run
    preset=release
    case ${NIMSCOPE_SETUP:-} in
        apt | none) need "$@" ;;
        conda) preset=conda ;;
        "")
            has_packages "$@" || { [[ ! -e $apt_failed ]] && apt_install "$@"; } || preset=conda
            ;;
        *) fail "NIMSCOPE_SETUP is \"$NIMSCOPE_SETUP\", and must be apt, conda or none." ;;
    esac
    if [[ $preset == conda ]]; then
        create_conda_environment
        [[ ${NIMSCOPE_SETUP:-} ]] || touch "$apt_failed"
        activate_conda_environment
    fi
}
