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
      "$root/README.md" "$root/CHANGELOG.md" "$root/CONTRIBUTING.md" "$root/docs" "$root/releng/org.lifebench.site" "$root/releng/org.lifebench.shipment" "$root/releng/plugin-template" \
      \( -name target -o -name test -o -name '*.tests' -o -name '.*' -o -name pom.tycho \) -prune -o \
      \( -type f -o -path '*/src/*' \) -newer "$stamp" -print | head -n 1
  )" ]
}

# unsign JAR
unsign() {
  unpacked=$(mktemp -d)
  (cd "$unpacked" && "$JAVA_HOME/bin/jar" --extract --file "$1" && rm -f META-INF/*.SF META-INF/*.RSA &&
    sed '/^[[:space:]]*$/q' META-INF/MANIFEST.MF >manifest && mv manifest META-INF/MANIFEST.MF &&
    "$JAVA_HOME/bin/jar" --create --no-manifest --no-compress --file "$1" .)
  rm -rf "$unpacked"
}

# quicken PRODUCT: has the JVM archive the classes of a small run, which it then maps at each start instead of parsing them.
# It archives nothing from a signed jar, so the two that it loads itself lose their signatures. The JVM matches each class
# by its checksum, so a stale archive is ignored and never runs old code.
quicken() {
  for jar in "$1"/plugins/org.eclipse.osgi_*.jar "$1"/plugins/org.eclipse.equinox.launcher_*.jar; do unsign "$jar"; done
  rm -f "$1/classes.jsa"
  trial=$(mktemp -d)
  for options in '' "-XX:ArchiveClassesAtExit=$trial/classes.jsa"; do
    echo '3o!' | LIFEBENCH_HOME=$trial LIFEBENCH_JAVA_OPTIONS=$options "$1/lifebench" run - -g 100 --json -o "$trial/a.rle" >/dev/null
  done
  if [ -f "$trial/classes.jsa" ]; then mv "$trial/classes.jsa" "$1"; fi
  rm -rf "$trial"
}

# build COMMAND...: runs a build, and dates the product from its start, so that an edit made meanwhile is not missed.
build() {
  started=$(mktemp)
  "$@" || { rm -f "$started" && return 1; }
  if find_launcher; then quicken "${launcher%/*}"; fi
  touch -r "$started" "$stamp"
  rm -f "$started"
}
