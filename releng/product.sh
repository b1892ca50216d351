# shellcheck shell=sh
# Where the built product is, and whether it is older than its sources. The caller sets $root to the checkout.

# shellcheck disable=SC2154
built=$root/releng/org.lifebench.product/target
stamp=$built/built-from

# Sets $launcher to the product's start script, and fails if there is none.
find_launcher() {
  for launcher in "$built"/products/lifebench/*/*/*/lifebench "$built"/products/lifebench/*/*/*/*.app/Contents/Eclipse/lifebench; do
    [ -x "$launcher" ] && return 0
  done
  return 1
}

# Folders inside src count too, which notices a deleted file.
is_current() {
  [ -f "$stamp" ] && find_launcher && [ -z "$(
    find "$root/pom.xml" "$root/bundles" "$root/features" "$root/target-platform" "$root/releng/org.lifebench.product" \
      "$root/releng/org.lifebench.site" "$root/releng/org.lifebench.shipment" "$root/releng/plugin-template" \
      \( -name target -o -name test -o -name '*.tests' -o -name '.*' -o -name pom.tycho \) -prune -o \
      \( -type f -o -path '*/src/*' \) -newer "$stamp" -print | head -n 1
  )" ]
}

# build COMMAND...: runs a build, and dates the product from its start, so that an edit made meanwhile is not missed.
build() {
  started=$(mktemp)
  "$@" || { rm -f "$started" && return 1; }
  touch -r "$started" "$stamp"
  rm -f "$started"
}
