# shellcheck shell=sh
# Makes the Java runtime of an archive. The caller has sourced tools.sh.

# jdk_home JDK: on macOS the JDK proper is inside a bundle.
jdk_home() {
  if [ -d "$1/Contents/Home" ]; then echo "$1/Contents/Home"; else echo "$1"; fi
}

# release_field JDK NAME
release_field() {
  sed -n "s/^$2=\"\\(.*\\)\".*/\\1/p" "$(jdk_home "$1")/release" 2>/dev/null
}

# system_of JDK: prints the name of the archive that it is for.
system_of() {
  case $(release_field "$1" JAVA_VERSION) in
    2[5-9] | 2[5-9].* | [3-9][0-9] | [3-9][0-9].*) ;;
    *) give_up "$1 is not the folder of a JDK 25 or later" ;;
  esac
  case $(release_field "$1" OS_NAME)-$(release_field "$1" OS_ARCH) in
    Windows-x86_64 | Windows-amd64) echo windows-x86_64 ;;
    Darwin-x86_64) echo macos-x86_64 ;;
    Darwin-aarch64) echo macos-aarch64 ;;
    Linux-x86_64 | Linux-amd64) echo linux-x86_64 ;;
    Linux-aarch64) echo linux-aarch64 ;;
    *) give_up "$1 is a JDK for a system that has no archive" ;;
  esac
}

# link_runtime FOLDER OPTION...: only the modules that the product needs.
link_runtime() {
  "$JAVA_HOME/bin/jlink" --no-header-files --no-man-pages --output "$@" \
    --add-modules java.se,jdk.charsets,jdk.incubator.vector,jdk.management,jdk.unsupported,jdk.xml.dom,jdk.zipfs
}

# add_runtime SYSTEM FOLDER JDK...: from the JDK that is for this system, if there is one.
add_runtime() {
  wanted=$1
  runtime=$2
  shift 2
  for jdk; do
    [ "$(system_of "$jdk")" = "$wanted" ] || continue
    home=$(jdk_home "$jdk")
    # jlink takes only modules of its own version, and some JDKs come without any.
    if [ -d "$home/jmods" ] && [ "$(release_field "$jdk" JAVA_VERSION)" = "$(release_field "$JAVA_HOME" JAVA_VERSION)" ]; then
      link_runtime "$runtime" --module-path "$home/jmods"
    else
      mkdir -p "$runtime"
      cp -RL "$home/bin" "$home/conf" "$home/legal" "$home/lib" "$home/release" "$runtime"
      rm -f "$runtime/lib/src.zip"
    fi
    return
  done
  echo "lifebench: the archive for $wanted has no Java runtime, since no JDK was given for it" >&2
}
