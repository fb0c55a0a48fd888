#!/bin/sh
# Double-click this to start Cheat Party from this folder.

# The python3 that comes with macOS is too old, so the usual homes of newer ones are tried first.
for python in \
  /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
  /opt/homebrew/bin/python3 /usr/local/bin/python3 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$(dirname "$0")/run.py" "$@"
  fi
done

echo "Cheat Party needs Python 3.11 or newer, which is free."
echo "  1. Open https://www.python.org/downloads/ and click the yellow Download button."
echo "  2. Open the file that it gives you, and install it."
echo "  3. Double-click this file again."
exit 1
