# shellcheck shell=bash
# Finds or installs what the other scripts need. Source it; it writes to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
tools=${XDG_CACHE_HOME:-${HOME:-$(getent passwd "$(id -u)" | cut -d: -f6)}/.cache}/crosscheck/tools

say() { printf 'crosscheck: %s\n' "$*" >&2; }

die() {
  say "$*"
  exit 3
}

# Usage: need_packages PACKAGE...
need_packages() {
  command -v dpkg-query >/dev/null || die "this script needs Debian or Ubuntu. Elsewhere, install: $*"
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update >&2 </dev/null || say "apt-get update failed; trying the package lists at hand"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    die "could not install: ${missing[*]}. On Ubuntu, the universe and updates sources must be enabled"
}

# Usage: need_group NAME...   The groups are the rows of ci/packages.txt.
need_group() {
  local group packages=()
  for group; do
    mapfile -t -O "${#packages[@]}" packages < <(sed -n "s/^$group: *//p" "$root/ci/packages.txt" | tr ' ' '\n')
  done
  need_packages "${packages[@]}"
}

conda_program() {
  command -v micromamba || command -v mamba || command -v conda
}

# Usage: conda_install PREFIX SPEC...   Fails, without ending the script, when it cannot.
conda_install() {
  local prefix=$1 conda
  shift
  [[ -e $prefix/.complete ]] && return
  conda=$(conda_program) || return
  need_packages ca-certificates
  mkdir -p "$tools"
  (
    flock 9
    [[ -e $prefix/.complete ]] && exit
    say "installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    "$conda" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 </dev/null 9>&- ||
      die "$conda could not install $*"
    touch "$prefix/.complete"
  ) 9>"$tools/lock"
}

# Usage: download_bazel VERSION FILE
download_bazel() {
  local version=$1 file=$2 partial published
  local base=${CROSSCHECK_BAZEL_URL:-https://github.com/bazelbuild/bazel/releases/download}
  local url=$base/$version/bazel-$version-linux-x86_64
  command -v curl >/dev/null || need_packages curl
  [[ $url != https:* ]] || need_packages ca-certificates
  say "downloading $url"
  mkdir -p "$tools"
  published=$(curl -fsSL --retry 2 "$url.sha256") ||
    die "cannot fetch $url.sha256. Put Bazel $version or micromamba on PATH, or set CROSSCHECK_BAZEL_URL to a mirror"
  partial=$(mktemp "$file.XXXXXX")
  if ! curl -fsSL --retry 2 -o "$partial" "$url" ||
    [[ $(sha256sum <"$partial") != "${published%% *}  -" ]]; then
    rm -f "$partial"
    die "$url did not arrive, or does not match its published SHA-256"
  fi
  chmod 755 "$partial"
  mv "$partial" "$file"
}

# Sets the array `bazel` to a command that runs the version in .bazelversion.
# shellcheck disable=SC2034 # The caller uses it.
find_bazel() {
  local version candidate
  version=$(<"$root/.bazelversion")
  local prefix=$tools/bazel-$version release=$tools/bazel-$version-linux-x86_64

  for candidate in bazelisk bazel; do
    candidate=$(command -v "$candidate") || continue
    [[ $(cd "$root" && "$candidate" --version 2>/dev/null </dev/null) == "bazel $version"* ]] || continue
    prefix=${candidate%/bin/*}
    if [[ ! -d $prefix/conda-meta || ! -x $prefix/bin/bazel-real ]]; then
      bazel=("$candidate" --nosystem_rc)
      return
    fi
    break
  done

  if [[ $prefix != "$tools"/* ]] || { [[ ! -x $release ]] && conda_install "$prefix" "bazel=$version"; }; then
    # conda-forge's wrapper loses quoting, and its helpers only run under this output root.
    bazel=(env "JAVA_HOME=$prefix/lib/jvm" "$prefix/bin/bazel-real" --nosystem_rc
      "--output_user_root=$prefix/share/bazel")
    return
  fi
  [[ -x $release ]] || download_bazel "$version" "$release"
  bazel=("$release" --nosystem_rc)
}
