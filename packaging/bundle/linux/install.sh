#!/bin/sh
# Adds this folder's Semantic Sort to your applications, to open .semsort and .semmodel files.
set -eu

bundle=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/semsort.desktop
types=$data/mime/packages/semsort.xml
icon=$data/icons/hicolor/scalable/apps/semsort.svg
# The entry goes through a link, since some launchers misread a path with a space or a % in it.
launcher=$data/semsort-launcher

# GLib looks for the program before it turns %% into %, so env stands in as the program.
quoted_for_exec() {
    case $1 in
    *[!A-Za-z0-9/._-]*)
        printf 'env "%s"' "$(printf %s "$1" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')" ;;
    *) printf %s "$1" ;;
    esac
}

add() {
    mkdir -p "${entry%/*}" "${types%/*}" "${icon%/*}"
    ln -sfn "$bundle/semsort" "$launcher"
    cp -f "$bundle/_internal/semsort_gui/resources/icon.svg" "$icon"
    cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Semantic Sort
Comment=Learn how one person relates words
Exec=$(quoted_for_exec "$launcher") %f
Icon=semsort
Categories=Education;Languages;
MimeType=application/x-semsort-study;application/x-semsort-model;
StartupWMClass=Semantic Sort
END
    cat >"$types" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-semsort-study">
    <comment>Semantic Sort study</comment>
    <icon name="semsort"/>
    <glob pattern="*.semsort"/>
  </mime-type>
  <mime-type type="application/x-semsort-model">
    <comment>Semantic Sort model</comment>
    <icon name="semsort"/>
    <glob pattern="*.semmodel"/>
  </mime-type>
</mime-info>
END
}

tell_the_desktop() {
    [ ! -d "$data/mime/packages" ] || update-mime-database "$data/mime"
    [ ! -d "$data/applications" ] || update-desktop-database "$data/applications"
    touch -c "$data/icons/hicolor"
}

if ! command -v update-mime-database >/dev/null || ! command -v update-desktop-database >/dev/null
then
    echo "Install the packages shared-mime-info and desktop-file-utils, and try again." >&2
    exit 1
fi

case $* in
"")
    add
    tell_the_desktop
    echo "Semantic Sort is among your applications. If you move its folder, run this again."
    ;;
--uninstall)
    rm -f "$entry" "$types" "$icon" "$launcher"
    tell_the_desktop
    echo "Semantic Sort is no longer among your applications. Your studies are untouched."
    ;;
*)
    echo "usage: install.sh [--uninstall]" >&2
    exit 2
    ;;
esac
