#!/bin/sh
# Adds Hanoi Classroom to this user's menu and opens .hanoi files with it. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons"
cp "$here/desktop/hanoi-classroom.xml" "$data/mime/packages/"
cp "$here/desktop/hanoi-classroom.png" "$data/icons/"
chmod u+w "$data/mime/packages/hanoi-classroom.xml" "$data/icons/hanoi-classroom.png"
{
    grep -v '^Exec=' "$here/desktop/hanoi-classroom.desktop"
    printf 'Exec="%s/hanoi-window" %%f\n' "$(printf %s "$here" | sed 's/["`$]/\\\\&/g; s/%/%%/g')"
} >"$data/applications/hanoi-classroom.desktop"
# Desktops without these tools notice the files at the next login.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "Hanoi Classroom is in your menu."
