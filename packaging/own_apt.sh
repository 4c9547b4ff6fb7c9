# Fetching from Debian with lists of its own, which needs no root and leaves the system's packages alone.

# usage: own_apt FOLDER KIND RELEASE ARGUMENTS...
# Runs apt-get on the packages (KIND is deb) or the sources (deb-src) of that release, from this system's mirror.
# It takes nothing to be installed, and keeps what it downloads in FOLDER/archives.
own_apt() {
    local state=$1 kind=$2 release=$3
    shift 3
    mkdir -p "$state"/{lists,archives}/partial
    touch "$state/status"
    apt-get indextargets --format "$kind \$(REPO_URI) $release main" 'Origin: Debian' 'Codename: bookworm' |
        sort -u >"$state/sources.list"
    apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- -o Dir::State="$state" \
        -o Dir::State::status="$state/status" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" \
        -o Debug::NoLocking=true "$@"
}
